// The shape of the board that a cover's letters fill.
import type { Size } from '../board/board.js';
import { createInvalidOptionError } from '../errors.js';
import { formatCount } from '../format-count.js';
import { LIMITS } from '../limits.js';

/** The rows and columns that were asked for. */
export type RequestedSize = { readonly [Side in keyof Size]?: number | undefined };

/** Without a requested side, a board is at most three times as long as it is wide, or else within these bounds. */
const [MIN_SHORT_SIDE, MAX_LONG_SIDE] = [3, 20];

function listShapes(cellCount: number, requested: RequestedSize): Size[] {
  const shapes: Size[] = [];
  for (let rows = 1; rows <= cellCount && cellCount <= LIMITS.gameCells; rows++) {
    const cols = cellCount / rows;
    const [shortSide, longSide] = [Math.min(rows, cols), Math.max(rows, cols)];
    const isPlayable = longSide <= 3 * shortSide || (shortSide >= MIN_SHORT_SIDE && longSide <= MAX_LONG_SIDE);
    const isRequested = (requested.rows ?? rows) === rows && (requested.cols ?? cols) === cols;
    if (Number.isInteger(cols) && isRequested && (isPlayable || (requested.rows ?? requested.cols) !== undefined))
      shapes.push({ rows, cols });
  }
  return shapes;
}

/** Of the shapes with `cellCount` cells, the one whose proportions are nearest to those of `preferred`. */
export function findShape(cellCount: number, requested: RequestedSize, preferred: Size): Size | undefined {
  const measureDifference = ({ rows, cols }: Size): number =>
    Math.max((rows * preferred.cols) / (cols * preferred.rows), (cols * preferred.rows) / (rows * preferred.cols));
  return listShapes(cellCount, requested).sort(
    (a, b) => measureDifference(a) - measureDifference(b) || b.rows - a.rows,
  )[0];
}

/** Throws an error that says how many letters to add or drop, if `letterCount` fills no board. */
export function getCoverSize(
  letterCount: number,
  requested: RequestedSize,
  preferred: Size,
  unit: 'letter' | 'tile',
): Size {
  const size = findShape(letterCount, requested, preferred);
  if (size) return size;
  /** The smallest change in this direction that fills a board. Its `count` is 0 if there is none. */
  function findChange(sign: 1 | -1): { count: number; advice: string[] } {
    for (let count = 1; count <= Math.max(letterCount, LIMITS.gameCells); count++) {
      const shape = findShape(letterCount + sign * count, requested, preferred);
      if (shape)
        return {
          count,
          advice: [`${sign > 0 ? 'add' : 'drop'} ${formatCount(count, unit)} for ${shape.rows}x${shape.cols}`],
        };
    }
    return { count: 0, advice: [] };
  }
  const [add, drop] = [findChange(1), findChange(-1)];
  throw createInvalidOptionError(
    '/requiredWords',
    `The words have ${formatCount(letterCount, unit)}, which fill no board${(requested.rows ?? requested.cols) === undefined ? '' : ' of the given size'}: ${[...add.advice, ...drop.advice].join(', or ')}.`,
    { code: 'error.cover-size', params: { count: letterCount, add: add.count, drop: drop.count } },
  );
}
