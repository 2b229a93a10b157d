// Finds the board in each line of the input of `score`.
import type { Board, Bonus, Tiles } from '../engine/board/board.js';
import { MAX_TEXT_LENGTH } from '../engine/board/text.js';
import { findDelimiter, splitCells } from '../engine/dictionary/own-words/cells.js';
import { createInvalidOptionError } from '../engine/errors.js';
import { parseBoard, type ParseOptions } from '../engine/rules/parse-board.js';
import { formatBoardLine } from './output.js';

const MAX_HEADER_LINES = 10;
const BOARD_TITLE = /^(?:boards?|tiles|grids?|letters|puzzles?)$/i;
/** The points and the word count that `score` itself prints before a board. */
const SCORE_COLUMNS = /^\d+([\t,;])\d+\1(?=.)/;

export interface BoardLine {
  readonly board: Board;
  /** The board as it is printed. */
  readonly text: string;
}

/** A header, and the position of the boards in the rows below it. */
export interface Header {
  readonly lineIndex: number;
  readonly delimiter: string;
  /** Undefined if the header has one title, in which case a delimiter in a row separates tiles. */
  readonly column: number | undefined;
}

/** Finds a header such as `board` or `id,board,points` in the first `lines`. Titles may stand above it. */
export function findHeader(lines: readonly string[]): Header | undefined {
  for (const [lineIndex, line] of lines.slice(0, MAX_HEADER_LINES).entries()) {
    if (line.length > MAX_TEXT_LENGTH || /^[\p{L}#]+\/[\p{L}#]|^\{|^\d+\t/u.test(line)) return undefined;
    const delimiter = findDelimiter(line);
    const titles = splitCells(line, delimiter);
    const index = titles.findIndex((title) => BOARD_TITLE.test(title));
    const isTable = titles.filter(Boolean).length > 1;
    // GRID alone is also a 2x2 board.
    if (index >= 0 && (isTable || !/^grid$/i.test(titles[index]!)))
      return { lineIndex, delimiter, column: isTable ? index : undefined };
  }
  return undefined;
}

/** Whether `line` is empty, a Markdown fence or rule, or Excel's `sep=` line. */
export const isBlankLine = (line: string): boolean => !/[^\s,;]/.test(line) || /^(?:```|sep=|\|[ :]*---)/.test(line);

/** Reads a line that `score --json` or `roll --json` printed. */
function parseJsonLine(line: string, options: ParseOptions): BoardLine {
  let fields: { board?: string; tiles?: Tiles; bonuses?: Bonus[] };
  try {
    fields = JSON.parse(line) as typeof fields;
  } catch (error) {
    throw createInvalidOptionError('/tiles', `The line is not valid JSON: ${(error as Error).message}`);
  }
  const input = fields.board ?? fields.tiles;
  if (input === undefined) throw createInvalidOptionError('/tiles', 'The JSON object has no "board" or "tiles".');
  const board = parseBoard(input, { ...options, bonuses: fields.bonuses });
  return { board, text: typeof input === 'string' ? input : formatBoardLine(board) };
}

/** Returns undefined for a table's row whose board cell is empty, such as a total. */
export function parseBoardLine(line: string, header: Header | undefined, options: ParseOptions): BoardLine | undefined {
  // `parseBoard` reports a line that is too long, which trimming could hide.
  if (line.length > MAX_TEXT_LENGTH) return { board: parseBoard(line, options), text: line };
  if (line.trimStart().startsWith('{')) return parseJsonLine(line, options);
  const text =
    header?.column === undefined
      ? line.trim().replace(SCORE_COLUMNS, '')
      : splitCells(line, header.delimiter)[header.column];
  return text ? { board: parseBoard(text, options), text } : undefined;
}
