// Selects the cells that have words, where lines have several cells.
import { doMostMatch, findTitledColumns, isOtherTitle, listColumns, NUMBER, type Row } from '../list-table.js';
import { splitEntries } from './cells.js';
import { countTokens, createAmbiguityNote, toCells } from './entries.js';
import { isLabel } from './headings.js';
import type { Line } from './lines.js';
import { createNote, type SourceText, type WordListNote } from './notes.js';

/** The column with the words: its number from 1, its title, or `all`. */
export type Column = number | string;

/** Three or more words, or an article and a word. */
const DEFINITION = /^\S+ \S+ \S|^(?:an?|the|to) /i;
const CONJUNCTION = /(?:^| )(?:and|&|und|et|en|y) /;

const listAllCells = (lines: readonly Line[]): SourceText[] =>
  lines.flatMap((line) =>
    toCells(
      line,
      line.cells.filter((cell) => !NUMBER.test(cell)),
    ),
  );

/** The cells of `columns`. Any other text of a line gets a note. */
function takeColumns(lines: readonly Line[], columns: readonly number[], notes: WordListNote[] = []): SourceText[] {
  const indexes = new Set(columns);
  return lines.flatMap((line) => {
    const otherCells = line.cells.filter((cell, index) => !indexes.has(index) && /\p{L}/u.test(cell));
    if (otherCells.length > 0) notes.push(createNote('text-skipped', { ...line, text: otherCells.join(', ') }));
    return toCells(
      line,
      line.cells.filter((_, index) => indexes.has(index)),
    );
  });
}

/** The cells of the given `column`, or of the columns that `header` names as those of words. */
export function takeNamedColumns(
  lines: readonly Line[],
  header: Row = [],
  column: Column,
  notes: WordListNote[],
): SourceText[] {
  if (column === 'all') return listAllCells(lines);
  return takeColumns(lines, typeof column === 'number' ? [column - 1] : findTitledColumns(header, column), notes);
}

/** The columns that could have words: not numbers, definitions, or categories that repeat. */
function findWordColumns(rows: readonly Row[], header: Row = []): number[] {
  const columns = listColumns(rows);
  const textColumns = columns.flatMap((cells, index) =>
    doMostMatch(cells, /^\P{N}*\p{L}\P{N}*$/u) && !isOtherTitle(header[index] ?? '') ? index : [],
  );
  const variedColumns = textColumns.filter((index) => new Set(columns[index]).size * 2 > columns[index]!.length);
  const [first, ...others] = variedColumns.length > 0 ? variedColumns : textColumns;
  if (first === undefined) return [0];
  const pattern = doMostMatch(columns[first]!, / /) ? DEFINITION : /[ .()]/;
  return [first, ...others.filter((index) => !doMostMatch(columns[index]!, pattern))];
}

/** The cells of a list such as `cat, dog and emu`, whose last one could also be a phrase. */
function readList(line: Line, notes: WordListNote[]): SourceText[] {
  const cells = toCells(line, line.cells.flatMap(splitEntries)).filter(({ text }) => text !== 'etc.');
  const last = cells.at(-1);
  if (!last || cells.length < 2 || !CONJUNCTION.test(last.text)) return cells;
  const parts = toCells(line, last.text.split(CONJUNCTION));
  const otherCells = cells.slice(0, -1);
  if (parts.length === 1) return [...otherCells, ...parts];
  const hasPhrases = otherCells.some(({ text }) => countTokens(text) > 1);
  const [reading, alternative] = hasPhrases ? [[last], parts] : [parts, [last]];
  notes.push(createAmbiguityNote('phrase', last, reading, alternative));
  return [...otherCells, ...reading];
}

/** The term of `cat: a pet`, or the words of `Week 1: cat, dog`. */
function readDefinition(line: Line, isOnlyDefinition: boolean, notes: WordListNote[]): SourceText[] {
  const [term = '', rest = ''] = line.cells;
  const entries = splitEntries(rest);
  const isList = entries.length > 1 && !/^\(|^(?:an?|the|to) /i.test(rest) && !doMostMatch(entries, / /, 0.49);
  const isHeading = isLabel(term) || /^(?:words|spellings?|vocabulary)$/i.test(term);
  if (!isList && !isHeading) return takeColumns([line], [0], notes);
  if (isHeading || (isOnlyDefinition && entries.length > 2)) {
    notes.push(createNote('heading-skipped', { ...line, text: term }));
    return readList({ ...line, cells: entries }, notes);
  }
  notes.push(createAmbiguityNote('columns', line, toCells(line, entries), toCells(line, [term])));
  return toCells(line, entries);
}

/** The cells with words of a table. Returns undefined if `lines` are lists, in which every cell is an entry. */
function readTable(lines: readonly Line[], header: Row | undefined, notes: WordListNote[]): SourceText[] | undefined {
  const tableLines = lines.filter(({ layout }) => layout === 'table');
  if (!header && tableLines.length * 2 <= lines.length) return undefined;
  const columns = findWordColumns(
    lines.map(({ cells }) => cells),
    header,
  );
  if (lines.length === 1 && !header) {
    const { cells, isTabbed } = lines[0]!;
    return isTabbed && cells.length === 2 && DEFINITION.test(cells[1]!) ? takeColumns(lines, [0], notes) : undefined;
  }
  const widths = new Set(lines.map(({ cells }) => cells.findLastIndex(Boolean)));
  const isProse =
    !header && lines.every(({ text, isTabbed, layout }) => layout !== 'table' || (!isTabbed && text.includes(', ')));
  if (isProse && (widths.size > 1 || !widths.has(1)) && columns.length > 1) return undefined;
  if (columns.length === 1) return takeColumns(lines, columns, notes);
  const [firstColumn, allColumns] = [takeColumns(lines, columns.slice(0, 1)), takeColumns(lines, columns, notes)];
  // Two full columns are usually words and their translations.
  const isPairs = header !== undefined || (columns.length === 2 && widths.size === 1);
  const [reading, alternative] = isPairs ? [firstColumn, allColumns] : [allColumns, firstColumn];
  notes.push(createAmbiguityNote('columns', tableLines[0] ?? lines[0]!, reading, alternative));
  if (isPairs)
    notes.push(
      createAmbiguityNote('columns', tableLines[0] ?? lines[0]!, reading, takeColumns(lines, columns.slice(1, 2))),
    );
  return reading;
}

/** The cells with words of `lines`, for which no column was named. */
export function selectCells(lines: readonly Line[], header: Row | undefined, notes: WordListNote[]): SourceText[] {
  const isOnlyDefinition = lines.filter(({ layout }) => layout === 'definition').length === 1;
  return (
    readTable(lines, header, notes) ??
    lines.flatMap((line) =>
      line.layout === 'definition' ? readDefinition(line, isOnlyDefinition, notes) : readList(line, notes),
    )
  );
}
