// The one definition of which cells are adjacent. Move validation, click handling, path tracing and every search use
// it.
import { isSameCell, type Cell, type Path, type Size } from './board.js';

export const ADJACENCIES = ['all', 'orthogonal', 'wrap', 'hex', 'line'] as const;

/**
 * `all` has eight directions, `orthogonal` has no diagonals, and `wrap` is `all` with opposite edges adjacent. `hex` has
 * six, with odd rows half a cell to the right. `line` is `all` for a path that keeps its direction.
 */
export type Adjacency = (typeof ADJACENCIES)[number];

/** In reading order. Seeded searches walk neighbours in this order, so it must not change. */
const STEPS: readonly Cell[] = [
  { row: -1, col: -1 },
  { row: -1, col: 0 },
  { row: -1, col: 1 },
  { row: 0, col: -1 },
  { row: 0, col: 1 },
  { row: 1, col: -1 },
  { row: 1, col: 0 },
  { row: 1, col: 1 },
];

/** Returns the cell that `step` reaches from `from`, or undefined if `adjacency` does not allow that step. */
function applyStep(step: Cell, from: Cell, { rows, cols }: Size, adjacency: Adjacency): Cell | undefined {
  if (adjacency === 'orthogonal' && step.row !== 0 && step.col !== 0) return undefined;
  if (adjacency === 'hex' && step.row !== 0 && step.col === (from.row % 2 === 0 ? 1 : -1)) return undefined;
  const [row, col] = [from.row + step.row, from.col + step.col];
  if (row >= 0 && row < rows && col >= 0 && col < cols) return { row, col };
  const wrapped = { row: (row + rows) % rows, col: (col + cols) % cols };
  return adjacency === 'wrap' && !isSameCell(wrapped, from) ? wrapped : undefined;
}

/** The step that leads from one cell to another, if they are adjacent. It crosses an edge only if it must. */
export function getStepBetween(from: Cell, to: Cell, size: Size, adjacency: Adjacency): Cell | undefined {
  const toUnitStep = (distance: number): number => (Math.abs(distance) > 1 ? -Math.sign(distance) : distance);
  const step = { row: toUnitStep(to.row - from.row), col: toUnitStep(to.col - from.col) };
  const reached = isSameCell(from, to) ? undefined : applyStep(step, from, size, adjacency);
  return reached && isSameCell(reached, to) ? step : undefined;
}

/** The indexes of the cells that are adjacent to `from`, each once. */
export function getNeighbours(from: Cell, size: Size, adjacency: Adjacency): number[] {
  const neighbours: number[] = [];
  for (const step of STEPS) {
    const to = applyStep(step, from, size, adjacency);
    if (to && !neighbours.includes(to.row * size.cols + to.col)) neighbours.push(to.row * size.cols + to.col);
  }
  return neighbours;
}

/** Whether a path that has come from `previous`, if any, to `from` may go on to its neighbour `to`. */
export function isTurnAllowed(previous: Cell | undefined, from: Cell, to: Cell, adjacency: Adjacency): boolean {
  if (adjacency !== 'line' || !previous) return true;
  return to.row - from.row === from.row - previous.row && to.col - from.col === from.col - previous.col;
}

/** Whether `cell` may follow the first `length` cells of `path`. This does not check that it is unused. */
export function canFollow(path: Path, cell: Cell, size: Size, adjacency: Adjacency, length = path.length): boolean {
  const last = path[length - 1];
  return (
    !last ||
    (getStepBetween(last, cell, size, adjacency) !== undefined &&
      isTurnAllowed(path[length - 2], last, cell, adjacency))
  );
}

/** The cells from `from` to `to`, if they are in one row, column or diagonal. */
export function getStraightPath(from: Cell, to: Cell): Path | undefined {
  const [rowDistance, colDistance] = [to.row - from.row, to.col - from.col];
  if (rowDistance !== 0 && colDistance !== 0 && Math.abs(rowDistance) !== Math.abs(colDistance)) return undefined;
  return Array.from({ length: 1 + Math.max(Math.abs(rowDistance), Math.abs(colDistance)) }, (_, index) => ({
    row: from.row + index * Math.sign(rowDistance),
    col: from.col + index * Math.sign(colDistance),
  }));
}
