// Selects a seed whose board is fit to play, for callers that give no seed.
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import { createWorkLimitError, WordgridError } from '../errors.js';
import { resolveRules } from '../rules/rules.js';
import type { Search } from '../solver/search.js';
import { computeBoardTotals } from '../solver/totals.js';
import { searchStepCounter } from '../solver/worklist.js';
import { validate } from '../validation.js';
import { createRudeWordFinder } from './blocked-words.js';
import { FIT_COVER_SUFFIX } from './cover-board.js';
import { rollBoard, rollOptionsSchema, getRequestedSize, type RolledBoard, type RollOptions } from './roll.js';

export interface BoardWithSeed extends RolledBoard {
  /** The one for which `rollBoard` gives this board. */
  readonly seed: string;
}

/** 80 tries on 4x4 and 35 on 6x6. Beyond 8x8 hardly any roll is free of rude words, so there is one try. */
const [CELL_BUDGET, MAX_CELLS] = [1280, 64];
/** No further try begins after this many steps, which only a target takes. */
const MAX_STEPS = 2_000_000;

/** Ten on 4x4. Small boards hold far fewer. */
const getMinWordCount = (cells: number): number => Math.ceil(10 * Math.min(cells / 16, (cells / 16) ** 2));

/** 0 for a fit board. Too few words is penalised more than any number of rude words. */
function computePenalty(search: Search, hasTarget: boolean): number {
  const { board, dictionary, rules, maxSteps } = search;
  const rude = rules.familySafe ? 0 : createRudeWordFinder(dictionary.offensive, rules, maxSteps)(board).length;
  // A target or a list of required words sets the word count itself.
  if (hasTarget || dictionary.overrides.required.size > 0) return rude;
  const { words, commonWords } = computeBoardTotals(search);
  const shortfall = getMinWordCount(board.rows * board.cols) - (dictionary.marksCommon ? commonWords : words);
  return rude + (shortfall > 0 ? 1000 * shortfall : 0);
}

/** Falls back to any cover, if the words always spell a rude one. */
function rollFitCover(seed: string, rollWithSeed: (seed: string) => BoardWithSeed): BoardWithSeed {
  try {
    return rollWithSeed(seed + FIT_COVER_SUFFIX);
  } catch (error) {
    if (!(error instanceof WordgridError) || error.code !== 'target-unreachable') throw error;
    return rollWithSeed(seed);
  }
}

/**
 * Returns the first roll of `seed`, or of a seed derived from it, that has enough words and no rude word. If there is
 * none, returns the roll with the lowest penalty.
 */
export function rollFitBoard(dictionary: Dictionary, rollOptions: RollOptions): BoardWithSeed {
  const options = validate(rollOptionsSchema, rollOptions ?? {});
  const rules = resolveRules(options.rules, checkDictionary(dictionary));
  const { target, maxSteps } = options;
  const { rows, cols } = getRequestedSize(options, rules);
  const rollWithSeed = (seed: string): BoardWithSeed => ({
    ...rollBoard(dictionary, { ...options, rules, seed }),
    seed,
  });
  if (rules.cover && !rules.familySafe) return rollFitCover(options.seed, rollWithSeed);
  if (rows * cols > MAX_CELLS) return rollWithSeed(options.seed);

  const firstStep = searchStepCounter.steps;
  let best = { board: undefined as BoardWithSeed | undefined, penalty: Infinity };
  for (let tryIndex = 0; best.penalty > 0 && tryIndex < CELL_BUDGET / Math.max(16, rows * cols); tryIndex++) {
    const usedSteps = searchStepCounter.steps - firstStep;
    if (usedSteps > (maxSteps ?? Infinity)) throw createWorkLimitError();
    if (usedSteps > MAX_STEPS) break;
    try {
      const board = rollWithSeed(tryIndex === 0 ? options.seed : `${options.seed}.${tryIndex}`);
      const penalty = computePenalty({ board, dictionary, rules, maxSteps }, target !== undefined);
      if (penalty < best.penalty) best = { board, penalty };
    } catch (error) {
      // If a later seed misses its target, an earlier board still stands, unless the caller's `maxSteps` was the
      // cause.
      if (!best.board || maxSteps !== undefined || !(error instanceof WordgridError)) throw error;
    }
  }
  return best.board!;
}
