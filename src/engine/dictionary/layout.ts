/**
 * A word list is a minimal word graph (shared prefixes and suffixes) packed as a double array.
 * Each node has a unique `base`, and its edge for a letter sits at `base + code * EDGE_SIZE` in `edges`:
 *
 *   edges[slot + CHILD_LETTERS]  a bit for each letter that leaves the child
 *   edges[slot + CHILD_BASE]     the child's base
 *   edges[slot + TAG_STEP]       what this edge adds to a path's tag; the sign bit says that a word ends here
 *
 * A tag is the sum of the steps along a path: the word's alphabetical rank (its id), above its length.
 * Letter codes go by falling frequency. The root's base is 0.
 */
export const EDGE_SIZE = 3;
export const CHILD_LETTERS = 0;
export const CHILD_BASE = 1;
export const TAG_STEP = 2;

export const LENGTH_BITS = 7;
export const LENGTH_MASK = (1 << LENGTH_BITS) - 1;
export const ID_MASK = 0xffffff;
export const ENDS_WORD = 1 << 31;

/** Letters from this code on share the last bit of a mask, so their edges are confirmed by `labels`. */
export const FIRST_RARE_CODE = 31;

/** Alternates between the halves of a mask, which keeps both of the small kernel's look-up tables small. */
export function getMaskBit(code: number): number {
  return code < FIRST_RARE_CODE ? (code >> 1) + (code & 1) * 16 : 31;
}

export const COMMON = 1;
export const HAS_SPELLING = 2;
export const RUDE = 4;
/** Its text in `spellings` then has them all, split by spaces, and the first is the one to show. */
export const MANY_SPELLINGS = 8;

export interface GraphHeader {
  readonly locale: string;
  readonly foldAccents: boolean;
  readonly licence: string | null;
  /** Entries of the source list that were left out. */
  readonly skipped: number;
  /** In alphabetical order. */
  readonly letters: readonly LetterInfo[];
  /** What a family-safe board must not spell, whether or not the list has it. */
  readonly offensive?: readonly string[];
  /** Present if the letters depend on their unit, as `letter-unit.ts` defines. */
  readonly letterUnit?: 'grapheme';
}

export interface LetterInfo {
  readonly letter: string;
  readonly code: number;
  /** Occurrences in all words. */
  readonly count: number;
  /** Occurrences in words short enough to be likely on a board. */
  readonly shortCount: number;
  /** If any letter has these, dice are made from them alone: the first up to a `minLength` of 3, and else the second. */
  readonly diceWeights?: readonly [short: number, long: number];
}

export interface GraphTables {
  readonly edges: Int32Array;
  /** For each slot, the code of its letter plus one. */
  readonly labels: Uint16Array;
  /** For each word, `COMMON` and the other flags. */
  readonly flags: Uint8Array;
  /** Rising ids of the words with a proper spelling, and where each ends in the UTF-8 of `spellings`. */
  readonly spelledIds: Int32Array;
  readonly spellingEnds: Int32Array;
  readonly spellings: Uint8Array;
}
