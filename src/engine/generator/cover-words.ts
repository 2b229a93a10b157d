// The words of a generated cover.
import { toShuffled, type Random } from '../dice/random.js';
import { formatWord } from '../dictionary/hangul.js';
import type { Language } from '../dictionary/language.js';
import { createInvalidOptionError } from '../errors.js';
import { searchStepCounter } from '../solver/worklist.js';
import { isContainedInAny } from './blocked-words.js';

const STEPS_PER_SUBSET = 100;

export function checkNoContainedWord(words: readonly string[], language: Language): void {
  for (const word of words) {
    const container = words.find((other) => other !== word && isContainedInAny([other], word, language));
    if (container)
      throw createInvalidOptionError(
        '/requiredWords',
        `${formatWord(word)} can be read inside ${formatWord(container)}, forwards or backwards, so it would have two paths on a cover. Leave one of them out.`,
        { code: 'error.word-contained', params: { word: formatWord(word), container: formatWord(container) } },
      );
  }
}

export interface PickOptions {
  readonly required: readonly string[];
  readonly candidates: readonly string[];
  /** The preferred number of tiles of the picked words. */
  readonly tileCount: number;
  readonly language: Language;
  readonly countTiles: (word: string) => number;
  /** Whether picked words of this many tiles would fill some board. */
  readonly fillsBoard: (tileCount: number) => boolean;
  readonly random: Random;
}

/** Picks candidates at random, whose tiles are as near to `tileCount` as can be. It prefers a count that fills a board. */
export function pickWords({ required, candidates, tileCount, language, countTiles, fillsBoard, random }: PickOptions): {
  words: string[];
  tileCount: number;
} {
  // A word that can be read along another would always have a second path.
  const overlaps = (a: string, b: string): boolean =>
    isContainedInAny([a], b, language) || isContainedInAny([b], a, language);
  // Subset sum. Each sum keeps the first subset that reaches it, so the shuffle decides which words are picked.
  const subsetsBySum = new Map<number, string[]>([[0, []]]);
  for (const word of toShuffled(candidates, random)) {
    if (subsetsBySum.has(tileCount)) break;
    if (required.some((other) => overlaps(word, other))) continue;
    for (const [sum, subset] of [...subsetsBySum]) {
      const nextSum = sum + countTiles(word);
      if (sum < tileCount && !subsetsBySum.has(nextSum) && !subset.some((other) => overlaps(word, other)))
        subsetsBySum.set(nextSum, [...subset, word]);
    }
    searchStepCounter.steps += subsetsBySum.size * STEPS_PER_SUBSET;
  }
  const sums = [...subsetsBySum.keys()].sort((a, b) => Math.abs(a - tileCount) - Math.abs(b - tileCount));
  const sum = sums.find(fillsBoard) ?? sums[0]!;
  return { words: subsetsBySum.get(sum)!, tileCount: sum };
}
