import { toTile, type Board } from '../board/board.js';
import { getGrid } from '../board/grid.js';
import { checkSize } from '../board/validation.js';
import { pickRandom, createSeededRandom, swap } from '../dice/random.js';
import { getDiceLetters } from '../dice/dice-letters.js';
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import { WILDCARD } from '../dictionary/language.js';
import { createInvalidOptionError, WordgridError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { createConflictError } from '../rules/combinations.js';
import type { RuleValues } from '../rules/presets.js';
import { resolveRules, type Rules } from '../rules/rules.js';
import { countBoardWords } from '../solver/score.js';
import { validate, objectSchema } from '../validation.js';
import { generatorFields, type GeneratorOptions } from './options.js';
import { getRequestedSize } from './roll.js';
import { placeWildcardsAndBonuses } from './wildcards-and-bonuses.js';

/** The default of `maxBoards` is 1,000,000. */
export type OptimizeOptions = GeneratorOptions;

const optionsSchema = objectSchema(generatorFields);

export interface Optimum extends Pick<Board, 'tiles' | 'bonuses'> {
  readonly totalPoints: number;
  readonly boardsScored: number;
}

/** One search from a random start. Runs share nothing, so any number of threads gives the same result. */
export interface AnnealingRun {
  readonly seed: string;
  /** Not `Rules`, since a copy that has gone to another thread is no longer known as checked. */
  readonly rules: RuleValues;
  readonly rows: number;
  readonly cols: number;
  readonly maxBoards: number;
}

export const DEFAULT_MAX_BOARDS = 1_000_000;
/** The typical relative loss of score that a run accepts for a move on 16 cells, at its start and at its end. */
const INITIAL_TEMPERATURE = 0.035;
const FINAL_TEMPERATURE = 0.018;
const SWAPS_IN_TEN = 6;
/** Moves for each board of the budget. A move to a board that was met before costs no scoring. */
const MOVES_PER_BOARD = 6;
const MAX_CACHED_BOARDS = 1 << 16;
const CELLS_BETWEEN_REPORTS = 16_000;

/** Splits the budget into runs. Many short runs beat a long one, but larger boards take longer to settle. */
export function planRuns(dictionary: Dictionary, options: OptimizeOptions): AnnealingRun[] {
  const rules = resolveRules(options.rules, checkDictionary(dictionary));
  if (rules.cover) throw createConflictError(rules, 'cover', 'a search for the highest score');
  const { seed, maxBoards = DEFAULT_MAX_BOARDS } = options;
  const { rows, cols } = getRequestedSize(options, rules);
  checkSize(rows, cols, LIMITS.boardCells, '/rows');
  if (dictionary.letters.length === 0) throw createInvalidOptionError('/dictionary', 'The dictionary has no words.');
  const cells = rows * cols;
  const runLength = Math.max(2000, 10_000 * (cells / 16) * (cells / 16) * (cells / 16));
  // At least eight, so that large boards use several cores too.
  const count = Math.min(maxBoards, Math.max(8, Math.round(maxBoards / runLength)));
  return Array.from({ length: count }, (_, index) => ({
    seed: `${seed}/${index}`,
    rules,
    rows,
    cols,
    maxBoards: Math.floor((maxBoards + index) / count),
  }));
}

/** Every letter of the dice, the frequent ones many times over: they make the best boards. */
function createWeightedLetters(dictionary: Dictionary, { minLength, plainQ }: Rules): string[] {
  const letters = getDiceLetters(dictionary, minLength);
  const maxCount = letters.reduce((max, { count }) => Math.max(max, count), 0);
  return letters.flatMap(({ letter, count }) =>
    new Array<string>(Math.ceil((100 * count) / maxCount)).fill(toTile(letter, plainQ)),
  );
}

/** Simulated annealing. Yields its best so far now and then, and last of all. */
export function* runAnnealing(dictionary: Dictionary, run: AnnealingRun): Generator<Optimum> {
  const { seed, rows, cols, maxBoards } = run;
  const rules = resolveRules(run.rules);
  const random = createSeededRandom(seed);
  const { neighbours } = getGrid(run, rules.adjacency);
  const { wildcards, buildBoard } = placeWildcardsAndBonuses(seed, run, rules);
  const cells = rows * cols;
  const weightedLetters = createWeightedLetters(dictionary, rules);
  const scoreCache = new Map<string, number>();
  let best: Omit<Optimum, 'boardsScored'> = { tiles: [], totalPoints: -1 };
  let boardsScored = 0;

  /** A board past the work limit scores 0, so that the search moves away from it. */
  function computePoints(board: Board): number {
    try {
      return countBoardWords({ board, dictionary, rules }).totalPoints;
    } catch (error) {
      if (boardsScored > 0 && error instanceof WordgridError && error.code === 'work-limit') return 0;
      throw error;
    }
  }

  function scoreFaces(faces: readonly string[]): number {
    const key = faces.join();
    let points = scoreCache.get(key);
    if (points === undefined) {
      const board = buildBoard(faces);
      points = computePoints(board);
      boardsScored++;
      if (scoreCache.size * cells >= MAX_CACHED_BOARDS * 16) scoreCache.clear();
      scoreCache.set(key, points);
      const { tiles, bonuses } = board;
      if (points > best.totalPoints) best = { tiles, ...(bonuses && { bonuses }), totalPoints: points };
    }
    return points;
  }

  let faces = Array.from({ length: cells }, () => pickRandom(weightedLetters, random));
  for (const cell of wildcards) faces[cell] = WILDCARD;
  let points = scoreFaces(faces);
  const reportEvery = Math.ceil(CELLS_BETWEEN_REPORTS / cells);
  for (let move = 1; boardsScored < maxBoards && move < maxBoards * MOVES_PER_BOARD; move++) {
    const next = faces.slice();
    const cell = random(cells);
    // A wildcard can move, but not go.
    if (cells === 1 || random(10) >= SWAPS_IN_TEN)
      next[cell] = next[cell] === WILDCARD ? WILDCARD : pickRandom(weightedLetters, random);
    else swap(next, cell, random(2) === 0 ? pickRandom(neighbours[cell]!, random) : random(cells));
    const nextPoints = scoreFaces(next);
    const progress = Math.max(boardsScored, move / MOVES_PER_BOARD) / maxBoards;
    const temperature = ((INITIAL_TEMPERATURE + (FINAL_TEMPERATURE - INITIAL_TEMPERATURE) * progress) * 16) / cells;
    if (nextPoints >= points * (1 + temperature * Math.log((random(1 << 30) + 1) / (1 << 30))))
      [faces, points] = [next, nextPoints];
    if (move % reportEvery === 0) yield { ...best, boardsScored };
  }
  yield { ...best, boardsScored };
}

/** The best of several runs' results. The earlier run wins a tie. */
export function selectBestResult(results: readonly (Optimum | undefined)[]): Optimum {
  let best: Optimum = { tiles: [], totalPoints: -1, boardsScored: 0 };
  let boardsScored = 0;
  for (const result of results) {
    boardsScored += result?.boardsScored ?? 0;
    if (result && result.totalPoints > best.totalPoints) best = result;
  }
  return { ...best, boardsScored };
}

/** Searches for the highest-scoring board, on the calling thread. */
export function optimizeBoard(dictionary: Dictionary, options: OptimizeOptions): Optimum {
  const runs = planRuns(dictionary, validate(optionsSchema, options ?? {}));
  return selectBestResult(runs.map((run) => Array.from(runAnnealing(dictionary, run)).at(-1)));
}
