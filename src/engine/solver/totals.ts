import * as layout from '../dictionary/layout.js';
import * as bestHits from './best-hits.js';
import * as worklist from './worklist.js';
import { createBonusPredicate } from '../rules/required.js';
import { searchGraph, type Search } from './search.js';
import type { Solution } from './solve.js';
import { reserveIdTable } from './sort-by-id.js';
import { beginSearch } from './word-cache.js';

const { COMMON, ID_MASK, LENGTH_BITS } = layout;
const { hitPoints, selectWordHits, loadScoring } = bestHits;
const { hits, tags } = worklist;

/** The number of some required words and their points, and the same for the common ones among them. */
export interface WordTotals {
  words: number;
  points: number;
  commonWords: number;
  commonPoints: number;
  /** How many other words there are, unless every word is required. */
  bonusWords?: number;
}

const COUNTED = -1;

const createEmptyTotals = (): WordTotals => ({ words: 0, points: 0, commonWords: 0, commonPoints: 0 });

/** `common` is 1 or 0. */
function addWord(totals: WordTotals, points: number, common: number, isBonus: boolean | undefined): void {
  if (isBonus) return void (totals.bonusWords = (totals.bonusWords ?? 0) + 1);
  totals.words++;
  totals.points += points;
  totals.commonWords += common;
  totals.commonPoints += common * points;
}

export function sumWords(words: readonly Solution[]): WordTotals {
  const totals = createEmptyTotals();
  for (const { points, common, bonus } of words) addWord(totals, points, common ? 1 : 0, bonus);
  return totals;
}

/** The totals of a board's solutions, apart from the `skipped` words, without listing them. */
export function computeBoardTotals(search: Search, skipped?: readonly string[]): WordTotals {
  const { dictionary, rules } = search;
  const scoredBy = loadScoring(search);
  const totals = createEmptyTotals();
  for (const source of dictionary.sources) {
    const wordCache = beginSearch(source, skipped);
    const { flags } = source.graph.compiled;
    const isBonus = createBonusPredicate(source, rules, dictionary);
    if (isBonus) totals.bonusWords ??= 0;
    // A word's best path is known only after the last batch of hits.
    let pendingCount = 0;
    searchGraph(search, source.graph, (hitCount, steps) => {
      const kept = selectWordHits(scoredBy, hitCount, wordCache, steps);
      const ids = reserveIdTable(pendingCount + kept);
      for (let index = 0; index < kept; index++) {
        const tag = tags[hits[index]!]!;
        const id = (tag >>> LENGTH_BITS) & ID_MASK;
        if (scoredBy === 'path') ids[pendingCount++] = id;
        else addWord(totals, hitPoints[index]!, flags[id]! & COMMON, isBonus?.(id));
      }
    });
    for (let index = 0, ids = reserveIdTable(pendingCount); index < pendingCount; index++) {
      const id = ids[index]!;
      const { scratch: points } = wordCache;
      if (points[id] !== COUNTED) addWord(totals, points[id]!, flags[id]! & COMMON, isBonus?.(id));
      points[id] = COUNTED;
    }
  }
  return totals;
}
