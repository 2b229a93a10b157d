// Removes borders, quotes and code fences from a pasted board, and splits the rest into lines of tokens.
import { normalizeUnicode } from '../dictionary/language.js';
import { createInvalidOptionError } from '../errors.js';

export interface SplitText {
  /** What a first line such as `4 4` or `4x4` says. */
  readonly size?: { readonly rows: number; readonly cols: number };
  /** For each line that is not blank, the text between its separators. */
  readonly lines: string[][];
  /** Whether the text is an array of rows in a programming language, whose tokens are literal tiles. */
  readonly isArray: boolean;
}

const LINE_BREAK = /[/\r\n\u2028\u2029]/;
/** Quotes and brackets come from spreadsheets and code, and bars and box-drawing characters from tables. */
const SEPARATORS = /[\s,;"'`‘’“”|[\]\u2500-\u257f]+/;
const SIZE = /^(\d+)[ xX×]+(\d+)$/;
const FENCE = /^(?:`{3,}|~{3,})[\w-]*[ \t]*[\r\n]([^]*)[\r\n][ \t]*(?:```+|~~~+)$/;
/** A token of a table's border, such as `+---+` or `:--:`. */
const BORDER = /^[-+=:]+$/;
const DASH = /^[-–—]$/;

const INVISIBLE = /[\u200b\u2060\ufeff]/g;
/** The first line by which a CSV file tells Excel its delimiter. */
const SEPARATOR_LINE = /^sep=.[\r\n]/;
/** As in `const board = [`. */
const ASSIGNMENT = /^[\w\s]{1,40}=(?=\s*\[)/;

const splitTokens = (line: string): string[] => line.split(SEPARATORS).filter(Boolean);

/** In a single line, dashes between letters separate. Anywhere else a dash may stand for a cell, so it is an error. */
function splitAtDashes(tokens: string[]): string[] {
  const parts = tokens.flatMap((token) => token.split(/([-–—])/).filter(Boolean));
  const alternates = parts.length % 2 === 1 && parts.every((part, index) => DASH.test(part) === (index % 2 === 1));
  return alternates ? parts.filter((part) => !DASH.test(part)) : tokens;
}

/**
 * Throws on an empty cell inside a row, since skipping it would change adjacency. Empty leading and trailing columns
 * are ignored.
 */
function checkNoEmptyCell(lines: readonly string[]): void {
  const rows = lines.map((line) => line.split(/[,;|\t]/).map((cell) => splitTokens(cell).length > 0));
  const margin = rows.reduce((least, filled) => Math.min(least, filled.indexOf(true)), Infinity);
  const hasGap = (filled: boolean[]): boolean =>
    filled.indexOf(true) < filled.lastIndexOf(true) && filled.slice(margin, filled.lastIndexOf(true)).includes(false);
  const row = rows.findIndex(hasGap);
  if (row >= 0)
    throw createInvalidOptionError('/tiles', `Row ${row + 1} has an empty cell. Write # for a blocked cell.`, {
      code: 'error.board-empty-cell',
      params: { row: row + 1 },
    });
}

export function splitText(input: string): SplitText {
  const whole = normalizeUnicode(input, 'NFC').replace(INVISIBLE, '');
  const text = (FENCE.exec(whole.trim())?.[1] ?? whole).replace(SEPARATOR_LINE, '').replace(ASSIGNMENT, '');
  const isArray = /^\s*\[\s*\[/.test(text);
  const isBorder = (tokens: string[]): boolean =>
    tokens.every((token) => BORDER.test(token)) && (tokens.length === 0 || tokens.some(({ length }) => length > 1));
  const texts = text.split(isArray ? ']' : LINE_BREAK).filter((line) => !isBorder(splitTokens(line)));
  const lines = texts.map(splitTokens);
  const [, rows, cols] = SIZE.exec(lines[0]?.join(' ') ?? '') ?? [];
  const size = rows === undefined ? undefined : { rows: Number(rows), cols: Number(cols) };
  if (size) lines.shift();
  if (!isArray && lines.length > 1) checkNoEmptyCell(texts.slice(size ? 1 : 0));
  return { size, lines: lines.length === 1 ? [splitAtDashes(lines[0]!)] : lines, isArray };
}
