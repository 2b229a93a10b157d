import * as layout from '../dictionary/layout.js';
import * as bestHits from './best-hits.js';
import * as lengthTable from './length-table.js';
import * as worklist from './worklist.js';
import type { Board } from '../board/board.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { getRequirement } from '../rules/required.js';
import type { RulesInput } from '../rules/schema.js';
import { checkSearch, searchGraph, type Search, type SolveOptions } from './search.js';
import type { Totals } from './solve.js';
import { computeBoardTotals } from './totals.js';
import { beginSearch, type WordCache } from './word-cache.js';

const { ID_MASK, LENGTH_BITS, LENGTH_MASK } = layout;
const { allowedLengths, pointsByLength } = lengthTable;
const { hitPoints, selectWordHits, loadScoring } = bestHits;
const { hits, tags } = worklist;

function addNewWords(totals: { wordCount: number; totalPoints: number }, wordCache: WordCache, hitCount: number): void {
  const { stamps, stamp } = wordCache;
  let { wordCount, totalPoints } = totals;
  for (let index = 0; index < hitCount; index++) {
    const tag = tags[hits[index]!]!;
    const id = (tag >>> LENGTH_BITS) & ID_MASK;
    const newMask = ((0 - (stamps[id]! ^ stamp)) | 0) >> 31;
    stamps[id] = stamp;
    wordCount = (wordCount + (allowedLengths[tag & LENGTH_MASK]! & newMask)) | 0;
    totalPoints += pointsByLength[tag & LENGTH_MASK]! & newMask;
  }
  totals.wordCount = wordCount;
  totals.totalPoints = totalPoints;
}

export function countBoardWords(search: Search): Totals {
  const { dictionary, rules } = search;
  const scoredBy = loadScoring(search);
  if (scoredBy === 'path' || getRequirement(rules, dictionary) !== 'all') {
    const { words, points: totalPoints, bonusWords: bonusCount } = computeBoardTotals(search);
    return bonusCount === undefined
      ? { wordCount: words, totalPoints }
      : { wordCount: words + bonusCount, totalPoints, bonusCount };
  }
  const totals = { wordCount: 0, totalPoints: 0 };
  for (const source of dictionary.sources) {
    const wordCache = beginSearch(source);
    searchGraph(search, source.graph, (hitCount, steps) => {
      if (scoredBy === 'length') return addNewWords(totals, wordCache, hitCount);
      const kept = selectWordHits(scoredBy, hitCount, wordCache, steps);
      totals.wordCount += kept;
      for (let index = 0; index < kept; index++) totals.totalPoints += hitPoints[index]!;
    });
  }
  return totals;
}

/** The number of words on the board and their points, without listing them: the fastest way. */
export function scoreBoard(board: Board, dictionary: Dictionary, rules?: RulesInput, options?: SolveOptions): Totals {
  return countBoardWords(checkSearch(board, dictionary, rules, options));
}
