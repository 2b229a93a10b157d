import type { Path } from '../board/board.js';
import { getGrid } from '../board/grid.js';
import { ID_MASK, LENGTH_BITS, LENGTH_MASK } from '../dictionary/layout.js';
import { createWorkLimitError } from '../errors.js';
import { createBonusPredicate } from '../rules/required.js';
import { allowedLengths, loadRules } from './length-table.js';
import { searchGraph, type Search } from './search.js';
import { BANNED, beginSearch, type WordCache } from './word-cache.js';
import { searchStepCounter, hits, tags, type StepReader } from './worklist.js';

/** Making a path and visiting it takes about as long as this many steps, which count against a given `maxSteps`. */
const STEPS_PER_PATH = 30;

type HitVisitor = (step: number, id: number, steps: StepReader, wordCache: WordCache) => void;

/** Visits the last step of every path of every required word but the `skipped`. `visit` must not start another search. */
export function forEachHit(search: Search, visit: HitVisitor, skipped: readonly string[] = []): void {
  const { dictionary, rules } = search;
  const lastStep = searchStepCounter.steps + (search.maxSteps ?? Infinity);
  loadRules(rules);
  for (const source of dictionary.sources) {
    const wordCache = beginSearch(source, skipped);
    const isBonus = createBonusPredicate(source, rules, dictionary);
    searchGraph(search, source.graph, (hitCount, steps) => {
      if ((searchStepCounter.steps += hitCount * STEPS_PER_PATH) > lastStep) throw createWorkLimitError();
      if (hitCount > 0) steps.fillStepCells?.(hits[hitCount - 1]!);
      for (let index = 0; index < hitCount; index++) {
        const step = hits[index]!;
        const id = (tags[step]! >>> LENGTH_BITS) & ID_MASK;
        const isBanned = wordCache.stamps[id] === wordCache.stamp && wordCache.scratch[id] === BANNED;
        if (allowedLengths[tags[step]! & LENGTH_MASK] && !isBanned && !isBonus?.(id)) visit(step, id, steps, wordCache);
      }
    });
  }
}

export function forEachPath(search: Search, visit: (word: string, path: Path) => void): void {
  const { cells } = getGrid(search.board, search.rules.adjacency);
  forEachHit(search, (step, id, steps, wordCache) => {
    const path = steps.getPath(step, cells);
    visit(wordCache.word(id, search.board, path), path);
  });
}
