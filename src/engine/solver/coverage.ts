// Counts of a board's words, for hints. Making their paths and strings would take longer than the search.
import { getGrid } from '../board/grid.js';
import { WILDCARD } from '../dictionary/language.js';
import { LENGTH_MASK } from '../dictionary/layout.js';
import { doubleCapacity } from '../double-capacity.js';
import { forEachHit } from './every-path.js';
import { hasJoiningTile } from './joining-search.js';
import type { Search } from './search.js';
import * as worklist from './worklist.js';

const { FIRST_START, parents, stepCells, tags } = worklist;

export interface Coverage {
  readonly byLength: Int32Array;
  readonly byFirstLetter: ReadonlyMap<string, number>;
  /** For each cell, the words that have a path through it. */
  readonly byCell: Int32Array;
}

/** Counts the required words that are not among `found`. */
export function computeCoverage(search: Search, found: readonly string[]): Coverage {
  const { board, dictionary, rules } = search;
  const { cells } = getGrid(board, rules.adjacency);
  const tiles = board.tiles.flat();
  const hasJoining = dictionary.sources.some(({ graph }) => hasJoiningTile(board, graph));
  const [byCell, byFirstCell] = [new Int32Array(cells.length), new Int32Array(cells.length)];
  const byLength = new Int32Array(LENGTH_MASK + 1);
  const byFirstLetter = new Map<string, number>();
  function countFirstLetter(text: string, count: number): void {
    const letter = dictionary.language.splitLetters(text)[0]!;
    byFirstLetter.set(letter, (byFirstLetter.get(letter) ?? 0) + count);
  }
  // Each visited word gets a bit set of the cells that it has been counted in. Its `scratch` entry is that set's
  // offset in `rows`.
  const rowLength = Math.ceil(cells.length / 32);
  let rows: Int32Array = new Int32Array(16 * cells.length * rowLength);
  let used = 0;

  forEachHit(
    search,
    (last, id, steps, wordCache) => {
      const { stamps, stamp, scratch } = wordCache;
      const isNew = stamps[id] !== stamp;
      const row = isNew ? used : scratch[id]!;
      if (isNew && (used += rowLength) > rows.length) rows = doubleCapacity(rows);
      let cell = 0;
      for (let step = last; step < FIRST_START; step = parents[step]!) {
        cell = stepCells[step]!;
        // The small kernel notes the later letters of a tile as cells past the last.
        if (cell >= byCell.length) continue;
        byCell[cell]! += ~(rows[row + (cell >> 5)]! >>> cell) & 1;
        rows[row + (cell >> 5)]! |= 1 << cell;
      }
      if (!isNew) return;
      stamps[id] = stamp;
      scratch[id] = row;
      byLength[tags[last]! & LENGTH_MASK]!++;
      if (hasJoining || tiles[cell] === WILDCARD)
        countFirstLetter(wordCache.word(id, board, steps.getPath(last, cells)), 1);
      else byFirstCell[cell]!++;
    },
    found,
  );
  byFirstCell.forEach(
    (count, cell) => count > 0 && countFirstLetter(dictionary.language.normalize(tiles[cell]!), count),
  );
  return { byLength, byFirstLetter, byCell };
}
