// Where cells are drawn. Lengths are in cell widths, from the board's top left corner.
import type { Adjacency } from './adjacency.js';
import type { Cell, Size } from './board.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A hexagon has a corner at its top, so its rows overlap by a quarter of its height. */
const HEX_HEIGHT = 2 / Math.sqrt(3);
const HEX_ROW_PITCH = 0.75 * HEX_HEIGHT;

/** Clockwise from the top, relative to the centre. */
export const HEX_CORNERS: readonly Point[] = [
  { x: 0, y: -HEX_HEIGHT / 2 },
  { x: 0.5, y: -HEX_HEIGHT / 4 },
  { x: 0.5, y: HEX_HEIGHT / 4 },
  { x: 0, y: HEX_HEIGHT / 2 },
  { x: -0.5, y: HEX_HEIGHT / 4 },
  { x: -0.5, y: -HEX_HEIGHT / 4 },
];

export function getCellCentre({ row, col }: Cell, adjacency: Adjacency): Point {
  return adjacency === 'hex'
    ? { x: col + 0.5 + (row & 1) / 2, y: row * HEX_ROW_PITCH + HEX_HEIGHT / 2 }
    : { x: col + 0.5, y: row + 0.5 };
}

export function getBoardExtent({ rows, cols }: Size, adjacency: Adjacency): { width: number; height: number } {
  return adjacency === 'hex'
    ? { width: cols + (rows > 1 ? 0.5 : 0), height: (rows - 1) * HEX_ROW_PITCH + HEX_HEIGHT }
    : { width: cols, height: rows };
}

export const getDistance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The cell whose centre is nearest to `point`, which may lie outside the board. */
export function findNearestCell(point: Point, { rows, cols }: Size, adjacency: Adjacency): Cell {
  const cells = Array.from({ length: rows }, (_, row) => {
    const col = Math.round(point.x - getCellCentre({ row, col: 0 }, adjacency).x);
    return { row, col: Math.min(Math.max(col, 0), cols - 1) };
  });
  const measureDistance = (cell: Cell): number => getDistance(point, getCellCentre(cell, adjacency));
  return cells.reduce((nearest, cell) => (measureDistance(cell) < measureDistance(nearest) ? cell : nearest));
}
