// Splits typed or pasted text into lines, without their comments and list markers.
import { BULLET, COMMENTS, ITEM_NUMBER, removeListMarkers } from '../list-marks.js';
import { doMostMatch, isWordsTitle } from '../list-table.js';
import { collapseSpaces } from '../phrases.js';
import { QUOTED_CELL, splitLine, type SplitLine } from './cells.js';
import { createNote, type SourceText, type WordListNote } from './notes.js';

export interface Line extends SourceText, SplitLine {
  /** The bullet or the digits that the line started with, or an empty string. */
  readonly marker: string;
  readonly isTabbed: boolean;
}

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
/** A line with its line break. A quoted cell may have further line breaks. */
const RECORD = new RegExp(`(?:(?<![^\\t,;\\n])${QUOTED_CELL}(?![^\\t,;\\n])|[^\\n"]+|")*\\n?`, 'g');
/** Markers that could be part of an entry, and so count only if two lines have one. Word writes `o`, `§` and `Ø`. */
const REPEATED_MARKER =
  /^\s*(?:(?:\p{L}|[ivx]{2,4}|الف)[.)]\s|\p{Nd}{1,3}(?: ?[-–:] ?| )(?=\p{L})|[-*–](?=\p{L})|[oØü§]\t)/iu;
/** Beside other bullets, one second-level bullet is enough. */
const [FIRST_LEVEL_BULLET, SECOND_LEVEL_BULLET] = [new RegExp(`^\\s*${BULLET}`, 'u'), /^\s*[oØü§]\t/];
const MARKED_COLUMN = new RegExp(`\\p{L} *\\t+ *(?:${BULLET}|${ITEM_NUMBER})`, 'u');
/** Spaces that separate columns if most lines have them: a run, before a count, after a headword in capitals, or around a line's only slash. */
const COLUMN_SPACES = [
  /(?<=[^\s,;:.)|=–-]) {2,}(?=[^\s,;|:=–-])/gu,
  / (?<=\p{L} )(?=\d[\d.,]* *$)/gu,
  / (?<=^\p{Lu}{2,} )(?=\p{Ll})/gu,
  / \/ (?<=^[^/]*\/ )(?![^/]*\/)/gu,
];

function splitRecords(source: string): SourceText[] {
  const text = source
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}/gu, ' ');
  let nextLine = 1;
  return text.match(RECORD)!.map((record) => {
    const line = nextLine;
    nextLine += record.split('\n').length - 1;
    return { line, text: record.replace(/\n$/, '').replaceAll('\n', ' ') };
  });
}

function removeComment({ line, text }: SourceText, notes: WordListNote[]): SourceText {
  // `#` can be the title of a column of numbers, and a row that starts with `;` can have an empty first cell.
  const comment = /^#[\t,;]|^;\S/.test(text) ? undefined : text.match(COMMENTS)?.[0];
  if (comment === undefined) return { line, text };
  const [rest, content] = [text.slice(0, -comment.length), comment.replace(/^\s*(?:```.*|sep=.|[#/;%]+)/, '')];
  if (/\p{L}/u.test(content))
    notes.push(createNote(rest ? 'text-skipped' : 'heading-skipped', { line, text: collapseSpaces(content) }));
  return { line, text: rest };
}

/** `keepsColumns` keeps an empty cell in place of a marker that a tab follows. */
function removeMarker(text: string, hasRepeatedMarkers: boolean, keepsColumns: boolean): Pick<Line, 'marker' | 'text'> {
  const isNumberedRun = /^1 \D+ 2 \D/.test(text);
  const bulleted = (hasRepeatedMarkers || isNumberedRun ? text.replace(REPEATED_MARKER, '•') : text).replace(
    /^\d{1,3}(?=\t)/,
    '•',
  );
  const rest = removeListMarkers(bulleted);
  if (rest.trimStart()[0] === text.trimStart()[0]) return { marker: '', text: rest };
  const marker = /^\s*\(?(\d+)/.exec(text)?.[1] ?? '•';
  if (keepsColumns) return { marker, text: rest };
  // A list that is set in columns has a marker in each.
  return { marker, text: MARKED_COLUMN.test(text) ? rest.trim().replace(/\t+/g, ' • ') : rest.trimStart() };
}

/** The lines of `source` that have any text. Adds a note for each comment. */
export function splitLines(source: string, hasColumnOption: boolean, notes: WordListNote[]): Line[] {
  const records = splitRecords(source)
    .map((record) => removeComment(record, notes))
    .filter(({ text }) => /[^\s,;|"[\]=_*—-]/.test(text));
  const countLines = (pattern: RegExp): number => records.filter(({ text }) => pattern.test(text)).length;
  const hasRepeatedMarkers =
    countLines(REPEATED_MARKER) > 1 || (countLines(SECOND_LEVEL_BULLET) > 0 && countLines(FIRST_LEVEL_BULLET) > 0);
  const hasTabbedHeader = records.some(
    ({ text }) => text.includes('\t') && text.split('\t').slice(1).some(isWordsTitle),
  );
  const keepsColumns = hasColumnOption || hasTabbedHeader;
  const items = records.map(({ line, text }) => ({ line, ...removeMarker(text, hasRepeatedMarkers, keepsColumns) }));
  // The first line may be a title.
  const untabbedTexts = items.slice(1).map(({ text }) => (text.includes('\t') ? '' : text));
  const columnSpaces = COLUMN_SPACES.find(({ source }) => doMostMatch(untabbedTexts, new RegExp(source, 'u'), 0.6));
  return items
    .map(({ line, marker, text }) => ({
      line,
      marker,
      isTabbed: text.includes('\t'),
      text: collapseSpaces(text),
      ...splitLine(columnSpaces ? text.replace(columnSpaces, '\t') : text, /\d/.test(marker)),
    }))
    .filter(({ text }) => text !== '');
}
