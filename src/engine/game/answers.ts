import type { Dictionary } from '../dictionary/dictionary.js';
import { createNotStartedError, WordgridError } from '../errors.js';
import { resolveRules } from '../rules/rules.js';
import { computeCoverage } from '../solver/coverage.js';
import type { Search, SearchOptions } from '../solver/search.js';
import { listWords, type Solution, type Solutions } from '../solver/solve.js';
import { validateTimestamp, getClockAt } from './clock.js';
import { applyRequestedSpelling, getContext } from './context.js';
import { checkHintCountsAllowed } from './hints.js';
import { getCurrentBoard, type Game } from './state.js';
import { validateViewArguments, getViewerResult } from './view.js';

export type GameSolutions = Solutions<Solution & { readonly found: boolean }>;

/** Counts of the required words that are still to be found. */
export interface Hints {
  readonly remaining: number;
  readonly byLength: Readonly<Record<string, number>>;
  readonly byFirstLetter: Readonly<Record<string, number>>;
  /** For each cell, the words that some path takes through it. */
  readonly byCell: readonly (readonly number[])[];
}

/** The part of a game that its solutions and hints depend on, which is cheap to send to another thread. */
export interface AnswerQuery extends Pick<Game, 'setup' | 'deal' | 'changedBoard'> {
  readonly found: readonly string[];
}

function createAnswerQuery(game: Game, player?: string): AnswerQuery {
  if (game.clock.status === 'waiting') throw createNotStartedError();
  const { setup, deal, changedBoard } = game;
  return { setup, deal, changedBoard, found: getViewerResult(game, player).words.map(({ word }) => word) };
}

export function createHintCountsQuery(game: Game, player?: string): AnswerQuery {
  checkHintCountsAllowed(resolveRules(game.setup.rules));
  return createAnswerQuery(game, player);
}

export function areSolutionsHidden({ setup, clock }: Game, now: number): boolean {
  return Boolean(setup.multiplayer || setup.sealed) && getClockAt(clock, now).status === 'playing';
}

export function createSolutionsQuery(game: Game, now: number, player?: string): AnswerQuery {
  if (areSolutionsHidden(game, validateTimestamp(now))) {
    throw new WordgridError(
      'game-not-over',
      'The solutions are unavailable until the game is over: its status is "playing".',
    );
  }
  return createAnswerQuery(game, player);
}

/** A solo game's solutions are always open, and those of a multiplayer game or an attempt once it is over. */
export function gameSolutions(game: Game, dictionary: Dictionary, now: number, player?: string): GameSolutions {
  return computeSolutionsForQuery(
    dictionary,
    createSolutionsQuery(validateViewArguments(game, dictionary, player), now, player),
  );
}

export function gameHints(game: Game, dictionary: Dictionary, player?: string): Hints {
  return computeHintsForQuery(
    dictionary,
    createHintCountsQuery(validateViewArguments(game, dictionary, player), player),
  );
}

function createSearch(base: Dictionary, query: AnswerQuery, options?: SearchOptions): Search {
  const { dictionary, rules } = getContext(query.setup, base);
  return { board: getCurrentBoard(query), dictionary, rules, maxSteps: options?.maxSteps };
}

export function computeSolutionsForQuery(base: Dictionary, query: AnswerQuery, options?: SearchOptions): GameSolutions {
  const solutions = listWords(createSearch(base, query, options));
  const found = new Set(query.found);
  const context = getContext(query.setup, base);
  // The solver made these objects for this call alone, so they need no copying.
  const words = solutions.words.map((word) =>
    Object.assign(applyRequestedSpelling(word, query.setup, context), { found: found.has(word.word) }),
  );
  return { ...solutions, words };
}

export function computeHintsForQuery(base: Dictionary, query: AnswerQuery, options?: SearchOptions): Hints {
  const search = createSearch(base, query, options);
  const { board, dictionary } = search;
  const { byLength, byFirstLetter, byCell } = computeCoverage(search, query.found);
  return {
    remaining: byLength.reduce((sum, count) => sum + count),
    byLength: Object.fromEntries([...byLength.entries()].filter(([, count]) => count > 0)),
    byFirstLetter: Object.fromEntries([...byFirstLetter].sort(([a], [b]) => dictionary.language.compare(a, b))),
    byCell: board.tiles.map((line, row) => line.map((_, col) => byCell[row * board.cols + col]!)),
  };
}
