// Removes the header and the total of a table.
import { hasCountTitle, hasOnlyTitles, isOtherTitle, isTotalRow, isWordsTitle, type Row } from '../list-table.js';
import { findDelimiter, splitCells } from './cells.js';
import type { Line } from './lines.js';
import { createNote, type WordListNote } from './notes.js';

/** A header may have titles and another header row above it. */
const MAX_HEADER_INDEX = 5;

const LABEL_LANGUAGES = ['en', 'de', 'es', 'fr', 'nl'];
const TAUGHT_LANGUAGES = [...LABEL_LANGUAGES, 'ar', 'fa', 'hi', 'it', 'ja', 'ko', 'la', 'pt', 'ru', 'tr', 'zh'];
let languageNames: Set<string | undefined> | undefined;

/** Such as `Spanish` or `Inglés`, the title of a column in a table of translations. */
function isLanguageName(cell: string): boolean {
  languageNames ??= new Set(
    TAUGHT_LANGUAGES.flatMap((code) =>
      [...LABEL_LANGUAGES, code].map((locale) =>
        new Intl.DisplayNames(locale, { type: 'language' }).of(code)?.toLowerCase(),
      ),
    ),
  );
  return languageNames.has(cell.toLowerCase());
}

function isHeader([row = [], ...rowsBelow]: readonly Row[]): boolean {
  if (row.filter(Boolean).length < 2) return false;
  if (hasOnlyTitles(row)) return true;
  if (!rowsBelow.some((cells) => cells.length > 1)) return false;
  const hasOnlyLanguages = (cells: Row = []): boolean => cells.filter(Boolean).every(isLanguageName);
  if (hasOnlyLanguages(row) && !hasOnlyLanguages(rowsBelow[0])) return true;
  const hasTitle = row.some(isWordsTitle) || row.slice(1).some(isOtherTitle);
  return hasCountTitle(row, rowsBelow) || (hasTitle && !row.some((cell) => /^(?:an?|the|to|\S+ \S+ \S+) /.test(cell)));
}

/** The index of the first row with several cells if that is a header, or of the second row of a header of two. */
function findHeaderIndex(rows: readonly Row[], title: string | undefined): number {
  const topRows = rows.slice(0, MAX_HEADER_INDEX);
  const index = topRows.findIndex((row) => row.filter(Boolean).length > 1);
  if (title !== undefined) {
    const titleIndex = topRows.findIndex((row) => row.some((cell) => cell.toLowerCase() === title.toLowerCase()));
    return titleIndex >= 0 ? titleIndex : Math.max(index, 0);
  }
  if (index < 0) return -1;
  const [row = [], nextRow = []] = rows.slice(index);
  const hasHeader = isHeader(rows.slice(index));
  const hasSecondRow = hasOnlyTitles(nextRow) || (hasHeader && hasCountTitle(nextRow, rows.slice(index + 2)));
  if (hasSecondRow && nextRow.some(isWordsTitle) && !row.some(isWordsTitle)) return index + 1;
  return hasHeader ? index : -1;
}

/**
 * Splits off the header, which is the row with `title` if that is given. The header, the lines above it and its
 * repetitions get a note.
 */
export function splitHeader(
  lines: readonly Line[],
  title: string | undefined,
  notes: WordListNote[],
): { header?: Row; body: readonly Line[] } {
  const index = findHeaderIndex(
    lines.map(({ cells, layout }) =>
      layout === 'definition' && title === undefined && !hasOnlyTitles(cells) ? [] : cells,
    ),
    title,
  );
  const header = lines[index];
  const body = lines.filter((line, lineIndex) => {
    const isHeading = lineIndex <= index || line.text === header?.text;
    if (isHeading) notes.push(createNote('heading-skipped', line));
    return !isHeading;
  });
  const delimiter = header && !header.isTabbed ? findDelimiter(header.text) : '\t';
  // In a CSV file, a tab is part of a cell.
  const splitAsHeader = (line: Line): Line =>
    line.isTabbed ? { ...line, cells: splitCells(line.text, delimiter) } : line;
  return { header: header?.cells, body: delimiter === '\t' ? body : body.map(splitAsHeader) };
}

/** Returns `lines` without a last row such as `Total,,15`, which gets a note. */
export function skipTotal(lines: readonly Line[], notes: WordListNote[]): readonly Line[] {
  const rows = lines.map(({ cells }) => cells);
  if (!isTotalRow(rows.pop() ?? [], rows)) return lines;
  notes.push(createNote('text-skipped', lines.at(-1)!));
  return lines.slice(0, -1);
}
