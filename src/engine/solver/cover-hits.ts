import type { Adjacency } from '../board/adjacency.js';
import { hasSameCells, type Board } from '../board/board.js';
import { getGrid } from '../board/grid.js';
import { ID_MASK, LENGTH_BITS } from '../dictionary/layout.js';
import type { WordGraph } from '../dictionary/word-graph.js';
import { hits, tags, type HitListener } from './worklist.js';

/** Returns a listener that passes on all hits, except those of a cover's word on other cells than its own. */
export function filterCoverHits(
  board: Board,
  adjacency: Adjacency,
  graph: WordGraph,
  listener: HitListener,
): HitListener {
  const { cells } = getGrid(board, adjacency);
  const pathsById = new Map(board.cover!.map(({ word, path }) => [graph.findId(word), path]));
  return (hitCount, steps) => {
    let kept = 0;
    for (let index = 0; index < hitCount; index++) {
      const step = hits[index]!;
      const ownPath = pathsById.get((tags[step]! >>> LENGTH_BITS) & ID_MASK);
      if (!ownPath || hasSameCells(ownPath, steps.getPath(step, cells))) hits[kept++] = step;
    }
    listener(kept, steps);
  };
}
