import { getNeighbours, type Adjacency } from './adjacency.js';
import type { Cell, Size } from './board.js';

/** The cells and neighbour lists for one size and adjacency. Inside the engine a cell is its row-major index. */
export interface Grid extends Size {
  readonly adjacency: Adjacency;
  /** Frozen, so that all paths can share them. */
  readonly cells: readonly Cell[];
  readonly neighbours: readonly (readonly number[])[];
}

const MAX_CACHED_GRIDS = 16;
const cachedGrids: Grid[] = [];

function createGrid(size: Size, adjacency: Adjacency): Grid {
  const { rows, cols } = size;
  const cells = Array.from({ length: rows * cols }, (_, index) =>
    Object.freeze({ row: Math.floor(index / cols), col: index % cols }),
  );
  return { rows, cols, adjacency, cells, neighbours: cells.map((cell) => getNeighbours(cell, size, adjacency)) };
}

export function getGrid({ rows, cols }: Size, adjacency: Adjacency): Grid {
  for (const grid of cachedGrids)
    if (grid.rows === rows && grid.cols === cols && grid.adjacency === adjacency) return grid;
  if (cachedGrids.unshift(createGrid({ rows, cols }, adjacency)) > MAX_CACHED_GRIDS) cachedGrids.pop();
  return cachedGrids[0]!;
}
