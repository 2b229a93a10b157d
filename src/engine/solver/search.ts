import { hasWildcard, type Board } from '../board/board.js';
import { getGrid } from '../board/grid.js';
import { checkBoard } from '../board/validation.js';
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import type { WordGraph } from '../dictionary/word-graph.js';
import { spanningWordSchema, resolveCover } from '../rules/cover.js';
import { reparseBoard } from '../rules/parse-board.js';
import { resolveRules, type Rules } from '../rules/rules.js';
import type { RulesInput } from '../rules/schema.js';
import { validate, objectSchema, limitSchema, optional, type FieldSchemas } from '../validation.js';
import { filterCoverHits } from './cover-hits.js';
import { searchGeneral } from './general-kernel.js';
import { hasJoiningTile, searchJoining } from './joining-search.js';
import { searchPlain } from './plain-search.js';
import { dropRudeHits } from './rude-hits.js';
import { searchSmall, SMALL_STEPS } from './small-kernel.js';
import { currentGraph, type HitListener } from './worklist.js';

export interface SearchOptions {
  /** Search steps after which to throw `work-limit`. Default: 2,000,000 and 20,000 more a cell. */
  readonly maxSteps?: number;
}

export interface SolveOptions extends SearchOptions {
  /** Under the rule `cover`, for a board whose cover is not known yet. */
  readonly spanningWord?: string;
}

/** The validated input of a search. */
export interface Search extends SearchOptions {
  readonly board: Board;
  readonly dictionary: Dictionary;
  readonly rules: Rules;
}

export const searchFields: FieldSchemas<SearchOptions> = { maxSteps: optional(limitSchema) };
const optionsSchema = objectSchema<SolveOptions>({ ...searchFields, spanningWord: spanningWordSchema });

const NO_OPTIONS: SolveOptions = {};

/** Checks the arguments of `solve` and `scoreBoard`. */
export function checkSearch(
  input: Board,
  dictionary: Dictionary,
  rulesInput?: RulesInput,
  options?: SolveOptions,
): Search {
  checkBoard(input);
  const rules = resolveRules(rulesInput, checkDictionary(dictionary));
  const { maxSteps, spanningWord } = options === undefined ? NO_OPTIONS : validate(optionsSchema, options);
  const board = reparseBoard(input, dictionary, rules);
  if (!rules.cover && !board.cover && spanningWord === undefined) return { board, dictionary, rules, maxSteps };
  return { ...resolveCover(board, dictionary, rules, spanningWord), rules, maxSteps };
}

/** Reports every path on the board that spells a word of the graph, through the fastest search that can take it. */
export function searchGraph({ board, rules, maxSteps }: Search, graph: WordGraph, onHits: HitListener): void {
  const { adjacency, familySafe } = rules;
  const onAllowedHits: HitListener = familySafe ? (count, steps) => onHits(dropRudeHits(count, graph), steps) : onHits;
  const listener = board.cover ? filterCoverHits(board, adjacency, graph, onAllowedHits) : onAllowedHits;
  if (currentGraph.edges !== graph.edges) currentGraph.edges = graph.edges;
  const stepLimit = maxSteps ?? 2_000_000 + 20_000 * board.rows * board.cols;
  if (hasJoiningTile(board, graph)) return searchJoining(board, getGrid(board, adjacency), graph, stepLimit, listener);
  const hitCount = adjacency === 'line' ? -1 : searchSmall(board, adjacency, graph, stepLimit);
  if (hitCount >= 0) return listener(hitCount, SMALL_STEPS);
  const search = adjacency === 'wrap' || adjacency === 'line' || hasWildcard(board) ? searchPlain : searchGeneral;
  search(board, getGrid(board, adjacency), graph, stepLimit, listener);
}
