import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';
import {
  stringSchema,
  selectSchema,
  validate,
  objectSchema,
  isRecord,
  isIntegerInRange,
  arraySchema,
  nullable,
  enumSchema,
  createSchema,
  looseObjectSchema,
  integerSchema,
  type Schema,
} from '../validation.js';
import { createBoard, type Board, type Bonus, type Cell, type Path, type Tiles } from './board.js';
import { BONUS_TYPES, isBonusType } from './bonuses.js';

const TILES_FORMS = 'text, or an array of rows of tiles';
const rowsSchema = arraySchema(
  arraySchema(stringSchema, 1, LIMITS.boardCells, 'an array of tiles'),
  1,
  LIMITS.boardCells,
  TILES_FORMS,
);
const textSchema = createSchema<string>((value) => typeof value === 'string', TILES_FORMS);

export const tilesSchema = selectSchema<string | Tiles>((value) => (Array.isArray(value) ? rowsSchema : textSchema));

const cellSchema = looseObjectSchema<Cell>(
  { row: integerSchema(0), col: integerSchema(0) },
  'a cell such as {"row":0,"col":1}',
);

const bonusSchema = /* @__PURE__ */ objectSchema<Bonus>(
  { row: integerSchema(0), col: integerSchema(0), type: enumSchema(BONUS_TYPES) },
  'a bonus such as {"row":0,"col":1,"type":"TL"}',
);

export const bonusesSchema = /* @__PURE__ */ arraySchema(bonusSchema, 0, LIMITS.boardCells, 'a list of bonuses');

/** `null` is a click outside the grid. */
export const clickSchema = nullable(cellSchema);

export const createPathSchema = (minLength: number): Schema<Path> =>
  arraySchema(cellSchema, minLength, LIMITS.pathCells, `a list of ${minLength} to ${LIMITS.pathCells} cells`);

export function checkSize(rows: number, cols: number, maxCells: number, pointer: string): void {
  if (rows * cols <= maxCells) return;
  throw createInvalidOptionError(
    pointer,
    `A ${rows}x${cols} board has ${rows * cols} cells, which exceeds the limit of ${maxCells} cells.`,
    { code: 'error.board-too-large', params: { limit: maxCells } },
  );
}

const isCellOnBoard = (cell: unknown, rows: number, cols: number): cell is Record<string, unknown> =>
  isRecord(cell) && isIntegerInRange(cell.row, 0, rows - 1) && isIntegerInRange(cell.col, 0, cols - 1);

function areBonusesOnBoard(bonuses: unknown, rows: number, cols: number): boolean {
  return (
    Array.isArray(bonuses) && bonuses.every((bonus) => isCellOnBoard(bonus, rows, cols) && isBonusType(bonus.type))
  );
}

function isCoverOnBoard(cover: unknown, rows: number, cols: number): boolean {
  const isCoverWord = (entry: unknown): boolean =>
    isRecord(entry) &&
    typeof entry.word === 'string' &&
    Array.isArray(entry.path) &&
    entry.path.every((cell) => isCellOnBoard(cell, rows, cols));
  return Array.isArray(cover) && cover.every(isCoverWord);
}

/** This runs before every search, so it is a plain loop that copies nothing. */
function isBoard(value: unknown): value is Board {
  if (!isRecord(value)) return false;
  const { rows, cols, tiles, bonuses, cover } = value;
  if (!Array.isArray(tiles) || tiles.length !== rows || !isIntegerInRange(cols, 1, Infinity)) return false;
  for (const line of tiles as unknown[]) {
    if (!Array.isArray(line) || line.length !== cols) return false;
    for (let col = 0; col < cols; col++) if (typeof line[col] !== 'string') return false;
  }
  return (
    rows > 0 &&
    rows * cols <= LIMITS.boardCells &&
    (bonuses === undefined || areBonusesOnBoard(bonuses, rows, cols)) &&
    (cover === undefined || isCoverOnBoard(cover, rows, cols))
  );
}

export const boardSchema = createSchema<Board>(
  isBoard,
  `a board from parseBoard or rollBoard, of up to ${LIMITS.boardCells} cells`,
);

export const checkBoard = (value: unknown): Board => (isBoard(value) ? value : validate(boardSchema, value, '/board'));

export const tileRowsSchema = createSchema<Tiles>(
  (value) => Array.isArray(value) && Array.isArray(value[0]) && isBoard(createBoard(value as Tiles)),
  'the rows of tiles of a board',
);

export function checkOnBoard({ rows, cols }: Board, { row, col }: Cell, pointer: string): void {
  if (row < rows && col < cols) return;
  throw createInvalidOptionError(
    pointer,
    `Row ${row}, column ${col} is outside the ${rows}x${cols} board, where both count from 0.`,
  );
}

export function checkPathOnBoard(board: Board, path: Path): void {
  path.forEach((cell, index) => checkOnBoard(board, cell, `/path/${index}`));
}
