// What a word scores. Moves, previews, solutions and totals all get their points from `computeWordPoints`.
import { getPathLetters, type Board, type BonusType, type Path } from '../board/board.js';
import { BONUS_FACTORS, indexBonusesByCell } from '../board/bonuses.js';
import { getSegmentation } from '../dictionary/letters.js';
import { LIMITS } from '../limits.js';

export interface LengthScoring {
  /** Points for a word of 1, 2, 3... letters. */
  readonly byLength: readonly number[];
  /** Added to the last of `byLength` for each letter beyond it. Default 0. */
  readonly perExtraLetter?: number;
}

export interface VowelScoring {
  readonly consonant: number;
  readonly vowel: number;
}

export interface ValueScoring {
  /** Those of the dictionary's language, or a value for each letter. A letter that is not listed has none. */
  readonly letterValues: 'standard' | Readonly<Record<string, number>>;
  /** For a word of 1, 2, 3... letters. The last entry applies to longer words too. */
  readonly lengthBonus?: readonly number[];
  readonly lengthMultiplier?: readonly number[];
}

export type Scoring = LengthScoring | VowelScoring | ValueScoring;

/** Rows of what each tile is worth, before any bonus. */
export type Values = readonly (readonly number[])[];

/** The terms of a word's points that depend on its length. */
export interface LengthTerms {
  readonly base: number;
  readonly multiplier: number;
  readonly bonus: number;
}

export function getLengthTerms(scoring: Scoring, length: number): LengthTerms {
  const {
    byLength = [],
    perExtraLetter = 0,
    lengthBonus,
    lengthMultiplier,
  } = scoring as Partial<LengthScoring & ValueScoring>;
  const getEntry = (list?: readonly number[]): number | undefined => list?.[Math.min(length, list.length) - 1];
  return {
    base: (getEntry(byLength) ?? 0) + Math.max(0, length - byLength.length) * perExtraLetter,
    multiplier: getEntry(lengthMultiplier) ?? 1,
    bonus: getEntry(lengthBonus) ?? 0,
  };
}

/** Letter bonuses count only with letter values. */
export const getLetterFactor = (scoring: Scoring, type: BonusType): number =>
  'letterValues' in scoring ? BONUS_FACTORS[type].letter : 1;

const MAX_POINTS = LIMITS.wordPoints;
/** Above the product of any word's bonuses. It keeps the product finite on a refused path of 1,000 cells. */
const MAX_WORD_FACTOR = 1e100;

/**
 * Rounds `points * multiplier` to the nearest integer, halves up. The floating-point product can fall just below an
 * exact half (45 * 0.7), so this compares `multiplier` with the quotient that gives the half. Division and decimal
 * parsing both round correctly, so equal values compare equal. It is exact for multipliers of up to six decimals.
 */
function roundProduct(points: number, multiplier: number): number {
  const floor = Math.floor(points * multiplier);
  return floor + +(multiplier >= (floor + 0.5) / points);
}

/** `sum` is the path's values with their letter bonuses, and `factor` the product of its word bonuses. */
export function computeWordPoints(sum: number, factor: number, { base, multiplier, bonus }: LengthTerms): number {
  return Math.min(roundProduct((sum + base) * factor, multiplier) + bonus, MAX_POINTS);
}

/** What a path on this board scores, whether or not it spells a word. */
export function createPathScorer(
  board: Board,
  scoring: Scoring,
  values?: Values | null,
  { countLetters } = getSegmentation(),
): (path: Path) => number {
  const bonuses = board.bonuses && indexBonusesByCell(board);
  return (path) => {
    let [sum, factor] = [0, 1];
    for (const { row, col } of path) {
      const type = bonuses?.get(row * board.cols + col);
      sum += (values?.[row]![col] ?? 0) * (type ? getLetterFactor(scoring, type) : 1);
      if (type) factor = Math.min(factor * BONUS_FACTORS[type].word, MAX_WORD_FACTOR);
    }
    return computeWordPoints(sum, factor, getLengthTerms(scoring, countLetters(getPathLetters(board, path))));
  };
}
