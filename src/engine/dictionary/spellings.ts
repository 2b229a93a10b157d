// How words are properly written, where their tiles do not show it.
import { decomposeHangul, formatWord } from './hangul.js';
import { normalizeUnicode, type Language } from './language.js';
import { HAS_SPELLING, MANY_SPELLINGS, type GraphTables } from './layout.js';
import type { MinimalGraph } from './minimize.js';

const HANGUL = /[ㄱ-ㅣ]/;

export const isCapitalised = (entry: string): boolean => /^\p{Lu}.*(?!ß)\p{Ll}/u.test(entry);

/** Undefined where it is the word in lower case. */
export function getProperSpelling(entry: string, word: string, language: Language): string | undefined {
  const keepsCase = language.capitalisesNouns && isCapitalised(entry);
  if (!keepsCase && /^[a-z]+$/.test(entry)) return undefined;
  // NFKC splits the Thai and Lao vowel AM in two, which is not how it is written.
  const normalized = normalizeUnicode(
    keepsCase ? entry : language.lowerCase(entry),
    /[\u0e33\u0eb3]/.test(entry) ? 'NFC' : 'NFKC',
  );
  const spelling = HANGUL.test(word) ? formatWord(decomposeHangul(normalized)) : normalized;
  return spelling === language.lowerCase(word) ? undefined : spelling;
}

/** Of several spellings (cote, côte, côté) the plain one comes first, and the others by code point. */
export function buildSpellingTables(
  spellingsByWord: readonly (string | undefined)[],
  { idsByWord, wordsById }: MinimalGraph,
  getPlainSpelling: (id: number) => string,
): Omit<GraphTables, 'edges' | 'labels'> {
  const hasPlain = new Uint8Array(wordsById.length);
  const textsById = new Map<number, string>();
  spellingsByWord.forEach((spelling, word) => {
    const id = idsByWord[word]!;
    const others = textsById.get(id)?.split(' ');
    if (spelling === undefined) hasPlain[id] = 1;
    else textsById.set(id, others ? [...new Set([...others, spelling])].sort().join(' ') : spelling);
  });

  const flags = new Uint8Array(wordsById.length);
  const spelledIds = Int32Array.from(textsById.keys()).sort();
  const texts = Array.from(spelledIds, (id) => {
    const text = (hasPlain[id] ? `${getPlainSpelling(id)} ` : '') + textsById.get(id)!;
    flags[id] = (hasPlain[id] ? 0 : HAS_SPELLING) | (text.includes(' ') ? MANY_SPELLINGS : 0);
    return text + '\n';
  });
  const spellings = new TextEncoder().encode(texts.join(''));
  let end = -1;
  return { flags, spelledIds, spellingEnds: spelledIds.map(() => (end = spellings.indexOf(10, end + 1))), spellings };
}

/** Which of a word's spellings a text stands for, if any. */
export function matchSpelling(text: string, spellings: readonly string[], language: Language): string | undefined {
  const normalized = normalizeUnicode(text, 'NFC');
  return [normalized, language.lowerCase(normalized)].find((spelling) => spellings.includes(spelling));
}
