// Properties of a path's shape, for the rule `cover`.
import type { Cell, Path, Size } from './board.js';

/**
 * For a diagonal step, the index of the top left cell of its 2x2 block, and otherwise -1. Two steps that share no cell
 * cross if they have the same index.
 */
export const getDiagonalIndex = (from: Cell, to: Cell, cols: number): number =>
  Math.abs(from.row - to.row) === 1 && Math.abs(from.col - to.col) === 1
    ? Math.min(from.row, to.row) * cols + Math.min(from.col, to.col)
    : -1;

export const listDiagonalIndexes = (path: Path, cols: number): number[] =>
  path
    .slice(1)
    .map((cell, index) => getDiagonalIndex(path[index]!, cell, cols))
    .filter((diagonal) => diagonal >= 0);

/** By how many cells a path falls short of touching two opposite edges. */
export function measureSpanShortfall(path: Path, { rows, cols }: Size): number {
  let [top, bottom, left, right] = [rows, -1, cols, -1];
  for (const { row, col } of path) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, col), Math.max(right, col)];
  }
  return Math.min(top + rows - 1 - bottom, left + cols - 1 - right);
}
