// How keys move the focus between the cells of a grid.
import type { Adjacency } from '../../engine/board/adjacency.js';
import type { Cell, Size } from '../../engine/board/board.js';
import type { TextDirection } from '../../engine/messages/direction.js';

/** The [row, column] offset by which each key moves the focus. With Ctrl, Home and End move it to a corner. */
const OFFSETS_BY_KEY: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const MIRRORED_KEYS: Readonly<Record<string, string>> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' };

const clamp = (index: number, count: number): number => Math.min(Math.max(index, 0), count - 1);

/**
 * Undefined for any other key. A hexagon has two neighbours above and two below: the arrow keys follow its column, and
 * with Shift they take the other one.
 */
export function getFocusTarget(
  { key, ctrlKey, shiftKey }: KeyboardEvent,
  from: Cell,
  size: Size,
  adjacency: Adjacency,
  direction: TextDirection,
): Cell | undefined {
  const [rowOffset, colOffset] = OFFSETS_BY_KEY[(direction === 'rtl' && MIRRORED_KEYS[key]) || key] ?? [];
  if (rowOffset === undefined || colOffset === undefined) return undefined;
  const row = clamp(from.row + (ctrlKey && !Number.isFinite(colOffset) ? colOffset : rowOffset), size.rows);
  const takesOtherNeighbour = adjacency === 'hex' && shiftKey && colOffset === 0 && row !== from.row;
  const col = takesOtherNeighbour ? from.col + (from.row % 2 === 0 ? -1 : 1) : from.col + colOffset;
  return { row, col: clamp(col, size.cols) };
}
