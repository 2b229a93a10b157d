import { getStepBetween, type Adjacency } from './adjacency.js';
import type { Path, Size } from './board.js';
import { getCellCentre } from './geometry.js';

/** The distance in cells from a cell's centre to the board's edge, where a wrapping path's line ends. */
const EDGE_OFFSET = 0.5;

/** The lines that show a path, as lists of SVG points. A step across an edge ends one line and begins the next. */
export function getTrailLines(path: Path, size: Size, adjacency: Adjacency, cellSize = 1): string[] {
  function formatPoint(row: number, col: number): string {
    const { x, y } = getCellCentre({ row, col }, adjacency);
    return [x, y].map((coordinate) => Math.round(coordinate * cellSize * 100) / 100).join();
  }
  const lines: string[][] = [];
  path.forEach((cell, index) => {
    const from = path[index - 1];
    const step = from && getStepBetween(from, cell, size, adjacency);
    if (!from) {
      lines.push([]);
    } else if (step && (from.row + step.row !== cell.row || from.col + step.col !== cell.col)) {
      lines.at(-1)!.push(formatPoint(from.row + step.row * EDGE_OFFSET, from.col + step.col * EDGE_OFFSET));
      lines.push([formatPoint(cell.row - step.row * EDGE_OFFSET, cell.col - step.col * EDGE_OFFSET)]);
    }
    lines.at(-1)!.push(formatPoint(cell.row, cell.col));
  });
  return lines.map((line) => line.join(' '));
}
