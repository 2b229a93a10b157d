// The headers, columns and totals of a table. The readers of dictionaries and of a user's own words share them.
import { createInvalidOptionError } from '../errors.js';

export type Row = readonly string[];

export const NUMBER = /^[-+]?\d[\d., ]*(?:e[-+]?\d+)?[%)]?$/i;
const WORDS_TITLE =
  /^(?:words?|wordlist|lemma|term|entry|token|headword|spelling|wort|wörter|mots?|palabras?|parol[ae]|woord(?:en)?|słowo|слово|λέξη)$/iu;
const OTHER_TITLE =
  /^(?:meaning|definition|description|sentence|example|translation|clue|hint|note|part of speech|pos|level|count|freq(?:uency)?|rank|id|bedeutung|übersetzung|définition|traduction|significado|definición|traducción|betekenis|vertaling)s?$/iu;
const COUNT_TITLE = /^(?!(?:nan?|null|none|inf)$|.* \d)\p{L}[^/]*$/iu;
const TOTAL_LABEL = /^(?:(?:grand )?totals?|sum|summe|gesamt|totaal|totale|somme|suma):?$/iu;
const CAPITALISED = /^\p{Lu}/u;

/** Whether `cell` is a usual title of the column that has the words. */
export const isWordsTitle = (cell: string): boolean => WORDS_TITLE.test(cell);
/** Whether `cell` is a usual title of a column beside the words. */
export const isOtherTitle = (cell: string): boolean => OTHER_TITLE.test(cell);

export const doMostMatch = (texts: readonly string[], pattern: RegExp, share = 0.5): boolean =>
  texts.filter((text) => pattern.test(text)).length > texts.length * share;

/** The cells of each column that are not empty. */
export function listColumns(rows: readonly Row[]): string[][] {
  const columns: string[][] = [];
  for (const row of rows)
    row.forEach((cell, index) => {
      columns[index] ??= [];
      if (cell) columns[index].push(cell);
    });
  return columns;
}

export const findMatchingColumns = (rows: readonly Row[], pattern: RegExp): number[] =>
  listColumns(rows).flatMap((cells, index) => (doMostMatch(cells, pattern) ? index : []));

/** Whether `row` has text above a column of numbers. */
export const hasCountTitle = (row: Row, rowsBelow: readonly Row[]): boolean =>
  findMatchingColumns(rowsBelow, NUMBER).some((column) => COUNT_TITLE.test(row[column] ?? ''));

/** Whether `row` is a header even with no row below it, such as `Word,Meaning`. */
export function hasOnlyTitles(row: Row): boolean {
  const hasKnownTitles = row.some(isWordsTitle) && row.some(isOtherTitle);
  return hasKnownTitles && row.every((cell) => !/^\p{Ll}/u.test(cell) || isWordsTitle(cell) || isOtherTitle(cell));
}

/** The indexes of the columns with `title`. There are several if lists stand side by side. */
export function findTitledColumns(header: Row, title: string): number[] {
  const columns = header.flatMap((cell, index) => (cell.toLowerCase() === title.toLowerCase() ? index : []));
  if (columns.length > 0) return columns;
  const message = `it has no column with the title "${title}". Its titles are ${header.slice(0, 10).join(', ')}.`;
  throw createInvalidOptionError('/column', message);
}

/** Reads 1,200 and 1.200 as thousands, and 0,5 as a half. Returns 0 for a cell that has no number. */
export const parseCount = (row: Row, column: number): number =>
  parseFloat((row[column] ?? '').replace(/(?<!^0)[., ](?=\d{3}(?!\d))/g, '').replace(',', '.')) || 0;

/**
 * Whether a table's `lastRow` is a total, such as `Total,,15`. TOTAL is also a word, so the row must differ from
 * `rowsAbove` by an empty cell or by its capital, or have a number that is at least their sum.
 */
export function isTotalRow(lastRow: Row, rowsAbove: readonly Row[]): boolean {
  const [label = '', ...values] = lastRow.filter(Boolean);
  if (!TOTAL_LABEL.test(label) || values.length === 0 || !values.every((value) => NUMBER.test(value))) return false;
  return listColumns(rowsAbove).some((cells, column) => {
    const cell = lastRow[column];
    if (!cell) return cells.length * 2 > rowsAbove.length;
    if (cell === label) return CAPITALISED.test(label) && !doMostMatch(cells, CAPITALISED);
    const sum = cells.reduce((total, count) => total + parseCount([count], 0), 0);
    return cells.length > 1 && parseCount(lastRow, column) >= sum;
  });
}

/** A lone `word` above `words` is a title only if its case or the sort order sets it apart. */
export function isLoneTitle(cell: string, words: readonly string[]): boolean {
  if (!isWordsTitle(cell)) return false;
  const lastUnsorted = words.findLastIndex((word, index) => word.localeCompare(words[index - 1] ?? cell) < 0);
  const otherCase = /\p{Lu}/u.test(cell) ? /^\P{Lu}*$/u : /\p{Lu}/u;
  return doMostMatch(words, otherCase) || (words.length > 1 && lastUnsorted === 0);
}
