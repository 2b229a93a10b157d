import type { FoundWord } from './state.js';

type Words = readonly FoundWord[];

const MAX_UNINDEXED_WORDS = 16;

/**
 * A set of a long list's words, moved from each list to its successor so that a look-up stays O(1). Lists are
 * immutable, so a set cannot become stale.
 */
const indexes = new WeakMap<Words, Set<string>>();

export function hasFoundWord(words: Words, word: string): boolean {
  if (words.length <= MAX_UNINDEXED_WORDS) return words.some((found) => found.word === word);
  let index = indexes.get(words);
  if (!index) indexes.set(words, (index = new Set(words.map((found) => found.word))));
  return index.has(word);
}

export function appendFoundWord(words: Words, found: FoundWord): Words {
  const longer = [...words, found];
  const index = indexes.get(words);
  if (index) {
    indexes.delete(words);
    indexes.set(longer, index.add(found.word));
  }
  return longer;
}
