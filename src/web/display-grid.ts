import type { Schemas } from '../client/index.js';
import { createBoard, type BonusType, type Path } from '../engine/board/board.js';
import { indexBonusesByCell } from '../engine/board/bonuses.js';
import { getTextDirection, type TextDirection } from '../engine/messages/direction.js';
import { marksFoundWords, type RuledBoard } from '../engine/rules/ruled-board.js';
import type { Solution } from '../engine/solver/solve.js';

/** Everything rendered in one cell, so that a single grid can be rotated or cropped. */
export interface CellDisplay {
  readonly tile: string;
  readonly bonus: BonusType | undefined;
  /** The tile's points, or 0 to display none. */
  readonly value: number;
  /** For a cell of a word that stays marked, and of a word that a hint has revealed. */
  readonly mark?: 'found' | 'spanning' | 'hinted' | undefined;
}

export type DisplayGrid = readonly (readonly CellDisplay[])[];

/** Pass `values` only for per-letter scoring: the fixed values of vowels and consonants are not displayed. */
export function createDisplayGrid(
  { tiles, bonuses }: Omit<RuledBoard, 'rules'>,
  values?: RuledBoard['values'],
): DisplayGrid {
  const board = createBoard(tiles!, bonuses);
  const bonusesByCell = indexBonusesByCell(board);
  return board.tiles.map((rowTiles, row) =>
    rowTiles.map((tile, col) => ({
      tile,
      bonus: bonusesByCell.get(row * board.cols + col),
      value: values?.[row]![col] ?? 0,
    })),
  );
}

export const createGameDisplayGrid = (board: RuledBoard): DisplayGrid =>
  createDisplayGrid(board, 'letterValues' in board.rules.scoring ? board.values : undefined);

/** A board in a right-to-left script is mirrored, so that its first column is on the right, as its rows are written. */
export const getGridDirection = (cells: DisplayGrid): TextDirection =>
  getTextDirection(cells.flatMap((row) => row.map(({ tile }) => tile)).join(''));

export type MarkedWord = Pick<Solution, 'path' | 'spanning'>;

/** The found words that stay marked on the board. */
export function listMarkedWords({ rules, words }: Schemas['Board']): MarkedWord[] {
  return marksFoundWords(rules) ? words.filter(({ bonus }) => !bonus) : [];
}

/** A hint shows on a cell that an earlier word has marked too. */
export function markCells(
  cells: DisplayGrid,
  words: readonly MarkedWord[],
  hintCells: readonly Path[] = [],
): DisplayGrid {
  const marked = cells.map((row) => [...row]);
  function markPath(path: Path, mark: CellDisplay['mark']): void {
    for (const { row, col } of path) marked[row]![col] = { ...cells[row]![col]!, mark };
  }
  for (const { path, spanning } of words) markPath(path, spanning ? 'spanning' : 'found');
  for (const path of hintCells) markPath(path, 'hinted');
  return marked;
}
