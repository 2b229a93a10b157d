// Splits text into letters. A letter is a grapheme cluster: a base with its marks, or an Indic conjunct.

/** `code-point` is for a file of format 1 or 2 whose marks and Hangul syllables are letters of their own. */
export const LETTER_UNITS = ['grapheme', 'code-point'] as const;
export type LetterUnit = (typeof LETTER_UNITS)[number];

export interface Segmentation {
  readonly letterUnit: LetterUnit;
  readonly splitLetters: (text: string) => string[];
  readonly countLetters: (text: string) => number;
}

/** A superset of the letters and marks that can share a grapheme cluster with a neighbour. */
const CLUSTER_PART =
  /[\p{M}\p{Grapheme_Extend}\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff]|[\u{11003}-\u{11fff}\u{16d40}-\u{16d7f}]|\u0d4e|\u200d/u;
/** Text without these has one letter for each UTF-16 unit. */
const FROM_FIRST_MARK = /[\u0300-\uffff]/;

let segmenter: Intl.Segmenter | undefined;

/** If false, each code point of `text` is a letter. `Intl.Segmenter` is many times slower than this test. */
export const mayHaveClusters = (text: string): boolean => FROM_FIRST_MARK.test(text) && CLUSTER_PART.test(text);

export function splitLetters(text: string): string[] {
  if (!mayHaveClusters(text)) return Array.from(text);
  return Array.from((segmenter ??= new Intl.Segmenter('en')).segment(text), ({ segment }) => segment);
}

export const countCodePoints = (text: string): number =>
  /[\ud800-\udbff]/.test(text) ? Array.from(text).length : text.length;

export function countLetters(text: string): number {
  if (!FROM_FIRST_MARK.test(text)) return text.length;
  return CLUSTER_PART.test(text) ? splitLetters(text).length : countCodePoints(text);
}

/** Whether a neighbouring tile can merge with `tile` into one letter, as with a bare vowel sign or a final virama. */
export const isJoiningTile = (tile: string): boolean =>
  mayHaveClusters(tile) && splitLetters(tile).some((letter) => countLetters(letter + letter) === 1);

const GRAPHEMES: Segmentation = { letterUnit: 'grapheme', splitLetters, countLetters };
const CODE_POINTS: Segmentation = {
  letterUnit: 'code-point',
  splitLetters: (text) => Array.from(text),
  countLetters: countCodePoints,
};

export const getSegmentation = (letterUnit?: LetterUnit): Segmentation =>
  letterUnit === 'code-point' ? CODE_POINTS : GRAPHEMES;
