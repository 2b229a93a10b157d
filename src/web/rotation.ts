// Rotates the board clockwise in 90° steps. Only the display rotates: the game's cell coordinates do not change.
import type { Cell } from '../engine/board/board.js';

type Rows<Item> = readonly (readonly Item[])[];

export function rotateRows<Item>(rows: Rows<Item>, quarterTurns: number): Rows<Item> {
  if (quarterTurns % 4 === 0) return rows;
  const rotated = rows[0]!.map((_, col) => rows.map((row) => row[col]!).reverse());
  return rotateRows(rotated, quarterTurns - 1);
}

/** Returns the coordinates of a cell of `rows` after `quarterTurns` rotations. */
export function rotateCell({ row, col }: Cell, rows: Rows<unknown>, quarterTurns: number): Cell {
  const [flippedRow, flippedCol] = [rows.length - 1 - row, rows[0]!.length - 1 - col];
  const rotatedCells = [
    { row, col },
    { row: col, col: flippedRow },
    { row: flippedRow, col: flippedCol },
    { row: flippedCol, col: row },
  ];
  return rotatedCells[quarterTurns % 4]!;
}
