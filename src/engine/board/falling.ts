// How a board changes under the rule `afterWord`. Blocked cells and bonuses fall with the tiles.
import { BLOCKED, createBoard, isSameCell, type Board, type Cell, type Path } from './board.js';

/** How many rows the tile at `cell` falls when the tiles of `removed` go. */
export const countFallenRows = ({ row, col }: Cell, removed: Path): number =>
  removed.filter((other) => other.col === col && other.row > row).length;

/** The cells at the top of their columns that `removed` leaves empty. */
export const listEmptiedCells = (removed: Path): Cell[] =>
  removed.map((cell) => ({ row: countFallenRows(cell, removed), col: cell.col }));

/** Removes the tiles of `path`, lets those above fall, and blocks the emptied cells. */
export function dropTiles({ tiles, bonuses }: Board, path: Path): Board {
  const dropped = tiles.map((line) => [...line]);
  for (const col of new Set(path.map((cell) => cell.col))) {
    const kept = tiles.flatMap((line, row) => (path.some((cell) => isSameCell(cell, { row, col })) ? [] : line[col]!));
    dropped.forEach((line, row) => (line[col] = kept[row - (tiles.length - kept.length)] ?? BLOCKED));
  }
  const keptBonuses = bonuses
    ?.filter((bonus) => !path.some((cell) => isSameCell(cell, bonus)))
    .map((bonus) => ({ ...bonus, row: bonus.row + countFallenRows(bonus, path) }))
    .sort((a, b) => a.row - b.row || a.col - b.col);
  return createBoard(dropped, keptBonuses);
}
