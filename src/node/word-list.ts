// Finds the words in a list as people have it, or says why that is unclear.
import { parse } from 'csv-parse/sync';
import { COMMENTS, removeListMarkers } from '../engine/dictionary/list-marks.js';
import {
  doMostMatch,
  findMatchingColumns,
  findTitledColumns,
  hasCountTitle,
  hasOnlyTitles,
  isLoneTitle,
  isTotalRow,
  isWordsTitle,
  NUMBER,
  type Row,
} from '../engine/dictionary/list-table.js';
import { isRecord } from '../engine/validation.js';
import { ColumnError } from './column-error.js';

const SAMPLE = 200;
const LENIENT = { relax_quotes: true, relax_column_count: true, record_delimiter: ['\n', '\r'] };
const JSON_START = /^\s*(?:\[\s*["[{\]]|\{\s*")/;
const ANY_TITLE = /^(?:\p{L}\S*|\p{Lu}\S*(?: \S+){1,2})$/u;
/** One word, or several split by commas. */
const WORDS = /^[\p{L}\p{M}]+(?:, *[\p{L}\p{M}]+)*,?$/u;

export const isJsonList = (text: string): boolean => JSON_START.test(text.replace(COMMENTS, ''));

function getJsonItems(json: unknown): unknown[] {
  if (!isRecord(json)) return json as unknown[];
  if (Array.isArray(json.words)) return json.words;
  if (Object.values(json).some(Array.isArray)) throw new Error('its JSON has no list "words".');
  return Object.entries(json);
}

function toJsonRow(item: unknown, index: number, title = 'word'): Row {
  const row = isRecord(item) ? [item[title], ...Object.values(item)] : [item].flat();
  if (typeof row[0] === 'string') return row.map(String);
  throw new ColumnError(`item ${index + 1} of its JSON has no "${title}".`, 'Name its field with column=.');
}

/** The separator is the first in most lines, since a definition may hold the others. */
function parseTextRows(text: string): IteratorObject<Row> {
  const lines = text.trim().split(/\s*[\r\n]\s*/, SAMPLE);
  // Spaces split only where nearly all lines have one, so `ice cream` stays a phrase.
  const bySpaces =
    doMostMatch(lines, /^[^\s;,|:"]+ +(?:\(|[^\s;,|:]+(?: [^\t]*)?$)/, 0.9) ||
    doMostMatch(lines, /^[^\s;,|]+ +[\d.,]+$/);
  const delimiter = [...'\t;,|:'].find((mark) => doMostMatch(lines, RegExp(`^("[^"]*")?[^"\t;,|:]*[${mark}]`)));
  if (bySpaces || !delimiter)
    return text
      .matchAll(/\S(?:.*\S)?/g)
      .map(([line]) => (bySpaces ? line.split(/\s+/) : [line.replace(/^"(.*)"$/, '$1')]));
  // Outside CSV, a quotation mark is part of a definition.
  const quote = ',;'.includes(delimiter) || /^"/m.test(text) ? '"' : null;
  const rows = parse(text, { delimiter, quote, ...LENIENT }).map((row) => row.map((field) => field.trim()));
  return rows.values().filter((row) => row.some(Boolean));
}

function isHeader([row = [], ...below]: Row[]): boolean {
  if (hasCountTitle(row, below) || hasOnlyTitles(row)) return true;
  if (!row.some(isWordsTitle) || below.length === 0) return false;
  return row.length > 1
    ? doMostMatch(row.filter(Boolean), ANY_TITLE)
    : isLoneTitle(
        row[0]!,
        below.flatMap(([word]) => word || []),
      );
}

/** Takes off the header, which may have two rows, and the titles above it. */
function takeHeader(rows: Row[], title?: string): Row {
  const top = rows.findIndex((row) => row.filter(Boolean).length > 1 || (WORDS.test(row[0]!) && !rows.at(-1)![1]));
  if (top < 0 || !(title || isHeader(rows.slice(top)))) return [];
  const last = !rows[top]!.some(isWordsTitle) && isHeader(rows.slice(top + 1)) ? top + 1 : top;
  return rows.splice(0, last + 1)[last]!;
}

function findColumns(header: Row, body: Row[], title = header.find(isWordsTitle)): number[] {
  if (title) return findTitledColumns(header, title);
  const [first = 0] = findMatchingColumns(body, /^\p{L}|\p{L}{2}/u);
  const second = findMatchingColumns(body, WORDS).find((column) => column !== first);
  // Punctuation marks a definition, which spaces may have split.
  const lines = body.map((row) => row.join('\t'));
  if (second === undefined || doMostMatch(lines, /[();"[\]]|[,–—-]\t/)) return [first];
  throw new ColumnError(
    `its words could be in column ${first + 1} or ${second + 1}.`,
    'Give column=N, a title, or all.',
  );
}

/** Yields the rows of `sample` and then of `rest`, except for a last one that is a total. */
function* omitTotalRow(sample: Row[], rest: Iterable<Row>): Generator<Row> {
  let previous: Row | undefined;
  for (const part of [sample, rest])
    for (const row of part) {
      if (previous) yield previous;
      previous = row;
    }
  if (
    previous &&
    !isTotalRow(
      previous,
      sample.filter((row) => row !== previous),
    )
  )
    yield previous;
}

/** `columnOption` is a number from 1, a title, or `all`. `selectRows` filters the rows. */
export function* listEntries(
  source: string,
  columnOption?: number | string,
  selectRows?: (rows: Row[]) => Row[],
): Generator<string> {
  const text = removeListMarkers(source).replace(COMMENTS, '');
  const title = typeof columnOption === 'string' && columnOption !== 'all' ? columnOption : undefined;
  const json = JSON_START.test(text) ? getJsonItems(JSON.parse(text)) : undefined;
  const rows = json?.values().map((item, index) => toJsonRow(item, index, title)) ?? parseTextRows(text);
  const sample = Array.from({ length: SAMPLE }, () => rows.next().value as Row).filter(Boolean);
  const isAll = columnOption === 'all' || (!columnOption && !json && sample.length === 1);
  const header = json && !Array.isArray(json[0]) ? [title ?? 'word'] : takeHeader(sample, title);
  if (sample.length === 0 && header.length > 1)
    throw new Error(`it has a header (${header.slice(0, 10).join(', ')}), and no rows below it.`);
  const columns =
    typeof columnOption === 'number' ? [columnOption - 1] : isAll ? [] : findColumns(header, sample, title);
  const body = omitTotalRow(sample, rows);
  for (const row of selectRows ? selectRows([...body]) : body) {
    // Stacked tables repeat the header.
    if (header[1] && row[1] === header[1] && row[0] === header[0]) continue;
    for (const field of row.filter((text, at) => text && (isAll ? !NUMBER.test(text) : columns.includes(at))))
      if (field.includes(',') && WORDS.test(field)) yield* field.match(/[^, ]+/g)!;
      else yield field;
  }
}
