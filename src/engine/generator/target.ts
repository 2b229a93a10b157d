import { BLOCKED } from '../board/board.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { normalizeWords, createWordListSchema } from '../dictionary/overrides.js';
import { createInvalidOptionError, type Nearest } from '../errors.js';
import { LIMITS } from '../limits.js';
import { createRequirementError } from '../rules/combinations.js';
import type { Rules } from '../rules/rules.js';
import { forEachPath } from '../solver/every-path.js';
import { countBoardWords } from '../solver/score.js';
import type { Search } from '../solver/search.js';
import { listWords } from '../solver/solve.js';
import { objectSchema, booleanSchema, optional, integerSchema } from '../validation.js';
import { isContainedInAny } from './blocked-words.js';
import { validateRequiredWordsOption, validateWordsToPlant } from './required-words.js';

/** Constraints on a board. Counts, lengths and dead tiles refer to the required words. */
export interface Target {
  readonly minWords?: number;
  readonly maxWords?: number;
  readonly minPoints?: number;
  readonly maxPoints?: number;
  readonly minLongestWord?: number;
  /** Words to plant. */
  readonly include?: readonly string[];
  /** Under the rule `cover`: further words, of which as many are picked as fill the board. */
  readonly pickFrom?: readonly string[];
  /** Words that the board must not spell. */
  readonly exclude?: readonly string[];
  /** Whether to take the smallest square, up to `rows` and `cols`, that is found to hold the words to plant. */
  readonly smallest?: boolean;
  /** Whether every cell that is not blocked must be on a path of some word. */
  readonly noDeadTiles?: boolean;
}

export interface TargetDistance {
  /** 0 when the target is met. */
  readonly distance: number;
  /** Cells that no word uses, if the target has `noDeadTiles`. */
  readonly deadCells: readonly number[];
}

const countSchema = optional(integerSchema(0));

export const targetSchema = objectSchema<Target>({
  minWords: countSchema,
  maxWords: countSchema,
  minPoints: countSchema,
  maxPoints: countSchema,
  minLongestWord: countSchema,
  include: optional(createWordListSchema(LIMITS.plantedWords)),
  pickFrom: optional(createWordListSchema(LIMITS.overrideWords)),
  exclude: optional(createWordListSchema(LIMITS.overrideWords)),
  smallest: optional(booleanSchema),
  noDeadTiles: optional(booleanSchema),
});

export interface TargetWords {
  readonly planted: readonly string[];
  readonly excluded: readonly string[];
}

/** Checks that a target can make sense with this dictionary and these rules. Required words are planted too. */
export function checkTarget(target: Target, dictionary: Dictionary, rules: Rules): TargetWords {
  for (const unit of ['Words', 'Points'] as const) {
    if ((target[`min${unit}`] ?? 0) > (target[`max${unit}`] ?? Infinity)) {
      throw createInvalidOptionError(
        `/target/max${unit}`,
        `"target/max${unit}" (${target[`max${unit}`]}) is below "target/min${unit}" (${target[`min${unit}`]}).`,
      );
    }
  }
  if (target.pickFrom) throw createRequirementError('target/pickFrom', '"cover"');
  const included = validateWordsToPlant(target.include ?? [], '/target/include', dictionary, rules);
  const planted = [...new Set([...included, ...validateRequiredWordsOption(dictionary, rules)])];
  if (planted.length > LIMITS.plantedWords) {
    throw createInvalidOptionError(
      '/requiredWords',
      `A roll can plant up to ${LIMITS.plantedWords} words, not ${planted.length}.`,
      { code: 'error.too-many-words', params: { limit: LIMITS.plantedWords } },
    );
  }
  if (target.smallest && planted.length === 0)
    throw createInvalidOptionError(
      '/target/smallest',
      '"target/smallest" requires words to plant, in "requiredWords" or "target/include".',
    );
  const excluded = normalizeWords(target.exclude ?? [], dictionary.language, '/target/exclude');
  const conflictIndex = excluded.findIndex((word) => isContainedInAny(planted, word, dictionary.language));
  if (conflictIndex >= 0)
    throw createInvalidOptionError(
      `/target/exclude/${conflictIndex}`,
      `${excluded[conflictIndex]} cannot be excluded: a word to plant spells it.`,
    );
  return { planted, excluded };
}

/** How far `value` lies outside a range, from 0 to 1. */
function getRangeDistance(value: number, min = 0, max = Infinity): number {
  return value < min ? (min - value) / min : value > max ? (value - max) / (value + 1) : 0;
}

/** A board that is further off than `maxDistance` is not measured in full. */
export function measureTargetDistance(search: Search, target: Target, maxDistance: number): TargetDistance {
  const { board } = search;
  const { wordCount, totalPoints, bonusCount = 0 } = countBoardWords(search);
  const distance =
    getRangeDistance(wordCount - bonusCount, target.minWords, target.maxWords) +
    getRangeDistance(totalPoints, target.minPoints, target.maxPoints);
  if (distance > maxDistance || (!target.noDeadTiles && !target.minLongestWord)) return { distance, deadCells: [] };

  const isUsed = new Uint8Array(board.rows * board.cols);
  let longest = 0;
  let pathsOfLongest = 0;
  forEachPath(search, (word, path) => {
    for (const { row, col } of path) isUsed[row * board.cols + col] = 1;
    const length = search.dictionary.language.countLetters(word);
    if (length > longest) [longest, pathsOfLongest] = [length, 0];
    if (length === longest) pathsOfLongest++;
  });
  const deadCells = target.noDeadTiles
    ? board.tiles.flat().flatMap((tile, cell) => (isUsed[cell] || tile === BLOCKED ? [] : cell))
    : [];
  // Length is an integer, and so gives no gradient. More paths of the longest length make a longer word likelier,
  // which gives one.
  const smoothedLength = longest + pathsOfLongest / (pathsOfLongest + 4);
  return {
    distance: distance + getRangeDistance(smoothedLength, target.minLongestWord) + deadCells.length / isUsed.length,
    deadCells,
  };
}

export function describeNearestBoard(search: Search): Nearest {
  const { words, totalPoints } = listWords(search);
  const required = words.filter(({ bonus }) => !bonus);
  const longestWord = required.reduce(
    (longest, { word }) => Math.max(longest, search.dictionary.language.countLetters(word)),
    0,
  );
  const { tiles, bonuses } = search.board;
  return { tiles, ...(bonuses && { bonuses }), wordCount: required.length, totalPoints, longestWord };
}
