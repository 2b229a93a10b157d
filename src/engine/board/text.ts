// Interprets a text's lines and tokens as rows, as tiles, or as one run: a string of letters without separators.
import { countLetters, type Language } from '../dictionary/language.js';
import { createInvalidOptionError, type WordgridError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Message } from '../messages/message.js';
import { BLOCKED, createBoard, createBoardFromFlatTiles, type Board, type Tiles } from './board.js';
import { removeBonusSuffixes } from './bonuses.js';
import { splitText } from './split-text.js';
import { readTileRows, readTokenTile, readRunTiles, TOO_LARGE_MESSAGE, type TileReader } from './tiles.js';

export interface BoardShape {
  readonly rows?: number;
  readonly cols?: number;
}

/** Far above the largest board's text, and small enough to reject quickly. */
export const MAX_TEXT_LENGTH = 1 << 20;

const createTilesError = (message: string, playerMessage?: Message): WordgridError =>
  createInvalidOptionError('/tiles', message, playerMessage);
const UNCLEAR_ROWS_MESSAGE: Message = { code: 'error.board-rows' };
const formatRowName = (index: number): string => `Row ${index + 1}`;
/** Whether `token` is longer than any tile of the retail dice, and so is more likely a row or a word. */
const isLongToken = (token: string): boolean => countLetters(removeBonusSuffixes(token)) > 2;

/** The commonest length of a row, and how many rows have another. */
function measureRowLengths(rows: Tiles): { commonLength: number; irregularRowCount: number } {
  if (rows.every(({ length }) => length === rows[0]!.length))
    return { commonLength: rows[0]!.length, irregularRowCount: 0 };
  const rowCountsByLength = new Map<number, number>();
  for (const { length } of rows) rowCountsByLength.set(length, (rowCountsByLength.get(length) ?? 0) + 1);
  const [commonLength, count] = [...rowCountsByLength].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return { commonLength, irregularRowCount: rows.length - count };
}

function getRowLengthAdvice(row: readonly string[], index: number, commonLength: number, plainQ: boolean): string {
  if (row.length < commonLength && !plainQ && row.includes('QU')) {
    return ' Qu counts as one tile. For a Qu tile and then a U, write QuU. For a Q that stands alone, give the rule plainQ.';
  }
  if (row.length > commonLength && row.at(-1) === BLOCKED) return ' A full stop counts as a blocked cell.';
  return row.length > commonLength && index === 0 ? ' If it is a title, remove it.' : '';
}

function toRectangularBoard(rows: Tiles, { plainQ }: TileReader): Board {
  const { commonLength, irregularRowCount } = measureRowLengths(rows);
  if (irregularRowCount === 0 && commonLength > 0) return createBoard(rows);
  if (irregularRowCount === 0) throw createTilesError('Row 1 has no letters.');
  const irregularIndex = rows.findIndex((row) => row.length !== commonLength);
  const regularIndex = rows.findIndex((row) => row.length === commonLength);
  const { length } = rows[irregularIndex]!;
  const advice = getRowLengthAdvice(rows[irregularIndex]!, irregularIndex, commonLength, plainQ);
  throw createTilesError(
    `${formatRowName(irregularIndex)} has ${length} tiles, but row ${regularIndex + 1} has ${commonLength}.${advice}`,
    {
      code: 'error.board-row-length',
      params: { row: irregularIndex + 1, count: length, otherRow: regularIndex + 1, expected: commonLength },
    },
  );
}

/** The number of columns that `count` tiles make, if they make a board. */
function inferColumnCount(count: number, { rows, cols }: BoardShape): number | undefined {
  const columns = cols ?? (rows === undefined ? Math.sqrt(count) : count / rows);
  const isWhole = count > 0 && Number.isInteger(columns) && count % columns === 0;
  return isWhole && (rows ?? count / columns) === count / columns ? columns : undefined;
}

function splitIntoRows(run: string[], shape: BoardShape): Board {
  const cols = inferColumnCount(run.length, shape);
  if (cols !== undefined) return createBoardFromFlatTiles(run, cols);
  throw createTilesError(
    shape.rows === undefined && shape.cols === undefined
      ? `Row 1 is the only row, and its ${run.length} tiles make no square. Split rows with "/", or give rows and cols.`
      : `Row 1 is the only row, and its ${run.length} tiles do not make ${shape.rows ?? 'whole'} rows of ${shape.cols ?? 'equal length'}.`,
    UNCLEAR_ROWS_MESSAGE,
  );
}

/** Parses one run of letters. QU is one tile or two, whichever gives a tile count that fits `shape`. */
function readRun(run: string, shape: BoardShape, reader: TileReader): Board {
  const tiles = readRunTiles(run, 'The board', reader);
  if (inferColumnCount(tiles.length, shape) !== undefined) return splitIntoRows(tiles, shape);
  const alternativeTiles = readRunTiles(run, 'The board', { ...reader, joinQu: !reader.joinQu });
  return splitIntoRows(
    inferColumnCount(alternativeTiles.length, shape) === undefined ? tiles : alternativeTiles,
    shape,
  );
}

/** A row a line: either a run of letters, or tiles between separators. */
function readRows(lines: readonly (readonly string[])[], reader: TileReader): Board {
  const readRowsWith = (rowReader: TileReader): Tiles =>
    lines.map((tokens, row) =>
      tokens.length === 1
        ? readRunTiles(tokens[0]!, formatRowName(row), rowReader)
        : tokens.map((token) => readTokenTile(token, formatRowName(row), rowReader)),
    );
  const rows = readRowsWith(reader);
  const { irregularRowCount } = measureRowLengths(rows);
  if (reader.joinQu || irregularRowCount === 0) return toRectangularBoard(rows, reader);
  // With a plain Q, QU is one tile only if that makes the rows more even.
  const joined = readRowsWith({ ...reader, joinQu: true });
  return toRectangularBoard(measureRowLengths(joined).irregularRowCount < irregularRowCount ? joined : rows, reader);
}

const readRuns = (runs: readonly string[], reader: TileReader): Board =>
  readRows(
    runs.map((run) => [run]),
    reader,
  );

/** One line of several tokens: either tiles (`A B QU D`) or rows (`PERS LATG SINE TERS`). */
function readLine(tokens: string[], shape: BoardShape, reader: TileReader): Board {
  const sizes = tokens.map((token) => reader.language.countLetters(removeBonusSuffixes(token).replace(/qu/gi, 'q')));
  const areTiles =
    shape.rows !== undefined && shape.cols !== undefined
      ? tokens.length === shape.rows * shape.cols
      : sizes.includes(1) && sizes.filter((size) => size > 2).length * 2 < sizes.length;
  if (!areTiles) return readRuns(tokens, reader);
  return splitIntoRows(
    tokens.map((token, index) => readTokenTile(token, `Tile ${index + 1}`, reader)),
    shape,
  );
}

/** Parses several lines. Each is normally a row, but a line of long tokens is either a title or several rows. */
function readLines(lines: string[][], shape: BoardShape, reader: TileReader): Board {
  const [first = [], ...others] = lines;
  const separated = lines.filter(({ length }) => length > 1).flat();
  const longCount = separated.filter(isLongToken).length;
  if (longCount < 2 || shape.rows === lines.length) return readRows(lines, reader);
  const tokens = lines.flat();
  const isSquare = tokens
    .map(removeBonusSuffixes)
    .every((token) =>
      [token, token.replace(/qu/gi, 'q')].some((run) => reader.language.countLetters(run) === tokens.length),
    );
  if (isSquare || shape.rows === tokens.length) return readRuns(tokens, reader);
  if (first.filter(isLongToken).length === longCount && others.length > 0) {
    throw createTilesError(
      `Row 1 ("${first.join(' ')}") looks like a title, not tiles. Remove it, or give the rows as arrays.`,
      { code: 'error.board-title' },
    );
  }
  if (longCount * 2 <= separated.length) return readRows(lines, reader);
  throw createTilesError(
    `"${separated.find(isLongToken)}" could be a tile or a row. Put each row on a line of its own, or give the rows as arrays.`,
    UNCLEAR_ROWS_MESSAGE,
  );
}

export function readBoardText(text: string, language: Language, plainQ: boolean, requestedShape: BoardShape): Board {
  if (text.length > MAX_TEXT_LENGTH)
    throw createTilesError(
      `"tiles" is too long: ${text.length} characters (limit: ${MAX_TEXT_LENGTH}), for a board of up to ${LIMITS.boardCells} cells.`,
      TOO_LARGE_MESSAGE,
    );
  const reader = { language, plainQ, joinQu: !plainQ };
  // A fast path for the two forms of bulk input, which would take longer to split than to solve.
  if (/^[a-z]+$/i.test(text)) return readRun(text, requestedShape, reader);
  if (requestedShape.cols !== 1 && /^[a-z]+(?:\/[a-z]+)+$/i.test(text)) return readRuns(text.split('/'), reader);

  const { size, lines, isArray } = splitText(text);
  const shape = size ?? requestedShape;
  const [first] = lines;
  if (!first) throw createTilesError('The board has no tiles.');
  const isOneRow = text.includes('/') && shape.rows === undefined && shape.cols === undefined;

  let board: Board;
  if (isArray) {
    board = readTileRows(lines, language);
  } else if (shape.cols === 1 && lines.length > 1 && lines.every((line) => line.length === 1)) {
    board = createBoard(lines.map(([token], row) => [readTokenTile(token!, formatRowName(row), reader)]));
  } else if (lines.length > 1 || isOneRow) {
    board = readLines(lines, shape, reader);
  } else {
    board = first.length === 1 ? readRun(first[0]!, shape, reader) : readLine(first, shape, reader);
  }
  if (size && (board.rows !== size.rows || board.cols !== size.cols)) {
    throw createTilesError(
      `The first line says ${size.rows} rows of ${size.cols}, but ${board.rows} rows of ${board.cols} follow.`,
    );
  }
  return board;
}
