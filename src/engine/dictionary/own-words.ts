// Reads a user's own words from typed or pasted text.
import { stringSchema, validate } from '../validation.js';
import type { Language } from './language.js';
import { doMostMatch, isWordsTitle } from './list-table.js';
import { selectCells, takeNamedColumns, type Column } from './own-words/columns.js';
import { collectWords } from './own-words/entries.js';
import { skipTotal, splitHeader } from './own-words/header.js';
import { skipHeadings } from './own-words/headings.js';
import { splitLines, type Line } from './own-words/lines.js';
import { type WordListNote, type SourceText } from './own-words/notes.js';
import { readSpacedLines, splitAtSpaces } from './own-words/spaces.js';

export type { WordListNote };

export interface ParsedWordList {
  /** As typed, in order, without duplicates. */
  readonly words: string[];
  /** In the order of their lines. */
  readonly notes: WordListNote[];
}

const hasOnlySpaces = (lines: readonly Line[]): boolean => lines.every(({ layout }) => layout === 'single');

function findWordCells(text: string, column: Column | undefined, notes: WordListNote[]): SourceText[] {
  const allLines = splitLines(text, column !== undefined, notes);
  const hasSpacedColumns =
    column !== undefined &&
    hasOnlySpaces(allLines) &&
    doMostMatch(
      allLines.map((line) => line.text),
      / /,
      0.9,
    );
  const title = typeof column === 'string' && column !== 'all' ? column : undefined;
  const { header, body } = splitHeader(hasSpacedColumns ? allLines.map(splitAtSpaces) : allLines, title, notes);
  const lines = skipTotal(header ? body : skipHeadings(body, notes), notes);
  const namedColumn = column ?? header?.find(isWordsTitle);
  if (namedColumn !== undefined) return takeNamedColumns(lines, header, namedColumn, notes);
  const spacedCells = !header && hasOnlySpaces(lines) ? readSpacedLines(lines, notes) : undefined;
  return spacedCells ?? selectCells(lines, header, notes);
}

/** `parseWordList` for a caller that can name the `column` with the words, or the `language` that decides which are duplicates. */
export function parseWordColumn(text: string, column: Column | undefined, language?: Language): ParsedWordList {
  const notes: WordListNote[] = [];
  const words = collectWords(findWordCells(text, column, notes), notes, language);
  // A line that could be a heading may since have been skipped, as part of another column.
  const wordSet = new Set(words);
  const isCurrent = (note: WordListNote): boolean =>
    note.code !== 'ambiguous' || note.reading.some((word) => wordSet.has(word));
  return { words, notes: notes.filter(isCurrent).sort((a, b) => a.line - b.line) };
}

/** Reads words as people type or paste them. The notes tell what was left out, and what has a second reading. */
export function parseWordList(text: string): ParsedWordList {
  return parseWordColumn(validate(stringSchema, text, '/text'), undefined);
}
