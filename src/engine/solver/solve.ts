import * as layout from '../dictionary/layout.js';
import * as bestHits from './best-hits.js';
import * as worklist from './worklist.js';
import type { Board, Path } from '../board/board.js';
import { getGrid } from '../board/grid.js';
import type { Dictionary, WordSource } from '../dictionary/dictionary.js';
import type { WordEntry } from '../dictionary/word-graph.js';
import { isBonusWord, getRequirement } from '../rules/required.js';
import type { RulesInput } from '../rules/schema.js';
import { checkSearch, searchGraph, type Search, type SolveOptions } from './search.js';
import { reserveIdTable, sortById } from './sort-by-id.js';
import { beginSearch } from './word-cache.js';

const { COMMON, HAS_SPELLING, ID_MASK, LENGTH_BITS, MANY_SPELLINGS, RUDE } = layout;
const { hitPoints, selectWordHits, loadScoring } = bestHits;
const { hits, tags } = worklist;

export interface Solution extends WordEntry {
  readonly points: number;
  readonly path: Path;
  /** For a word that is not required, and so has no points. */
  readonly bonus?: true;
  /** For a cover's `spanningWord`. */
  readonly spanning?: true;
}

export interface Totals {
  readonly wordCount: number;
  readonly totalPoints: number;
  /** How many of the words are bonus words, unless every word is required. */
  readonly bonusCount?: number;
}

export interface Solutions<Word extends Solution = Solution> extends Totals {
  /** In alphabetical order. */
  readonly words: readonly Word[];
}

type Draft = { -readonly [Field in keyof Solution]: Solution[Field] };

const NO_PATH: Path = [];

function solveSource(search: Search, source: WordSource): Draft[] {
  const { board, rules } = search;
  const { graph } = source;
  const { flags } = graph.compiled;
  const scoredBy = loadScoring(search);
  const wordCache = beginSearch(source);
  const words: Draft[] = [];
  let batches = 0;

  searchGraph(search, graph, (hitCount, steps) => {
    batches++;
    const { cells } = getGrid(board, rules.adjacency);
    const kept = selectWordHits(scoredBy, hitCount, wordCache, steps);
    const first = words.length;
    const ids = reserveIdTable(first + kept);
    // Two passes: without the paths' unpredictable loops, the first one waits for many cache misses at once.
    for (let index = 0; index < kept; index++) {
      const tag = tags[hits[index]!]!;
      const id = (tag >>> LENGTH_BITS) & ID_MASK;
      const word = wordCache.getCachedWord(id) ?? '';
      const points = hitPoints[index]!;
      const common = (flags[id]! & COMMON) !== 0;
      ids[first + index] = id;
      if (flags[id]! & (RUDE | MANY_SPELLINGS)) words.push({ points, path: NO_PATH, ...graph.entry(id, word) });
      else if (flags[id]! & HAS_SPELLING)
        words.push({ word, points, path: NO_PATH, common, display: wordCache.spelling(id) });
      else words.push({ word, points, path: NO_PATH, common });
    }
    for (let index = 0; index < kept; index++) {
      const solution = words[first + index]!;
      solution.path = steps.getPath(hits[index]!, cells);
      if (solution.word === '') solution.word = wordCache.word(ids[first + index]!, board, solution.path);
    }
  });
  const sorted = sortById(words, graph.size);
  // A later batch can have a better path for a word, and the sort keeps their order.
  return scoredBy === 'path' && batches > 1
    ? sorted.filter(({ word }, index) => word !== sorted[index + 1]?.word)
    : sorted;
}

export function listWords(search: Search): Solutions {
  const { dictionary, rules } = search;
  const { sources, language } = dictionary;
  let words = solveSource(search, sources[0]!);
  if (sources[1]) {
    words = words.concat(solveSource(search, sources[1])).sort((a, b) => language.compare(a.word, b.word));
  }
  if (dictionary.overrides.displays.size > 0) {
    for (const solution of words) {
      const display = dictionary.getGivenDisplay(solution.word);
      if (display !== undefined) solution.display = display;
    }
  }
  for (const coverWord of search.board.cover ?? [])
    Object.assign(words.find(({ word }) => word === coverWord.word) ?? {}, coverWord);
  const hasBonusWords = getRequirement(rules, dictionary) !== 'all';
  let [totalPoints, bonusCount] = [0, 0];
  for (const solution of words) {
    if (hasBonusWords && isBonusWord(solution, rules, dictionary)) {
      solution.points = 0;
      solution.bonus = true;
      bonusCount++;
    }
    totalPoints += solution.points;
  }
  const solutions = { words, wordCount: words.length, totalPoints };
  return hasBonusWords ? { ...solutions, bonusCount } : solutions;
}

/** Every word on the board, with its best path and that path's points. */
export function solve(board: Board, dictionary: Dictionary, rules?: RulesInput, options?: SolveOptions): Solutions {
  return listWords(checkSearch(board, dictionary, rules, options));
}
