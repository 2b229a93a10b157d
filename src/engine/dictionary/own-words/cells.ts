// Splits one line into cells, and a cell into entries.
import { BULLET, ITEM_NUMBER } from '../list-marks.js';
import { collapseSpaces } from '../phrases.js';

export interface SplitLine {
  readonly cells: readonly string[];
  /** Each cell of a `list` is an entry. Cells of a `table` may be columns. A `definition` has a term and the rest. */
  readonly layout: 'single' | 'list' | 'table' | 'definition';
}

export const QUOTED_CELL = '"[^"]*(?:""[^"]*)*"';
/** Separators that no program writes columns with, such as the commas of Chinese, Arabic, Amharic and Armenian. */
const LIST_SEPARATOR = new RegExp(`[，、､﹐﹑；،؛፣፤՝၊]|${BULLET}| [/·] `, 'gu');
const DEFINITION_SEPARATOR = /[:：=—→]| [-–]|[-–] | (?=\([^()]*\) \p{L})/u;
const INLINE_NUMBER = new RegExp(`(?<=[\\s,;])${ITEM_NUMBER}(?= ?\\p{L})|(?<=\\s)\\d{1,3}(?= \\p{L})`, 'u');

const cellPatterns = new Map<string, RegExp>();

/** Splits `text` at the character `delimiter`, except inside a quoted cell or parentheses. */
export function splitCells(text: string, delimiter: string): string[] {
  if (!cellPatterns.has(delimiter)) {
    const plainCell = `(?:[^${delimiter}(]+|\\([^()\\t]*\\)|\\()*`;
    const pattern = `[${delimiter}](?: *(${QUOTED_CELL}) *(?![^${delimiter}])|(${plainCell}))`;
    cellPatterns.set(delimiter, new RegExp(pattern, 'g'));
  }
  return Array.from((delimiter + text).matchAll(cellPatterns.get(delimiter)!), ([, quotedCell, plainCell]) =>
    collapseSpaces(plainCell ?? quotedCell!.slice(1, -1).replaceAll('""', '"')),
  );
}

/** A tab, or else the first comma, semicolon or bar, since a later cell may contain the others. */
export const findDelimiter = (text: string): string =>
  text.includes('\t') ? '\t' : (/^(?:"[^"]*")?[^,;|"]*([,;|])|([,;|])/.exec(text)?.[0].at(-1) ?? '\t');

/** Splits a cell that has several entries. */
export const splitEntries = (cell: string): string[] =>
  splitCells(cell.replace(LIST_SEPARATOR, ',').replaceAll(';', ','), ',').filter(Boolean);

/** Splits `cat: a pet` or `cat (noun)`. The definition is empty if `text` has none. */
export function splitDefinition(text: string): [term: string, definition: string] {
  const indexes = [text.search(DEFINITION_SEPARATOR), text.search(/ [([]|（/)].filter((index) => index > 0);
  const end = Math.min(text.length, ...indexes);
  return [text.slice(0, end).trim(), text.slice(end).replace(/^[ :：=—→–-]+/, '')];
}

/** `isNumbered` tells that the line had a number, so that further numbers start further entries. */
export function splitLine(rawText: string, isNumbered: boolean): SplitLine {
  const text = collapseSpaces(rawText);
  const numberedCells = isNumbered ? text.split(INLINE_NUMBER) : [];
  // `1. week: 7 days` has a number in its definition.
  if (numberedCells.length > 1 && (!/[:=,;\t]|\s[-–—]\s/.test(rawText) || /\d[.)]/.test(text)))
    return { cells: numberedCells.map(collapseSpaces), layout: 'list' };
  const delimiter = findDelimiter(rawText);
  const cells = splitCells(rawText, delimiter);
  if (!rawText.includes('\t') && !text.startsWith('"') && DEFINITION_SEPARATOR.test(cells[0]!)) {
    if (cells.length > 1 && cells.every((cell) => DEFINITION_SEPARATOR.test(cell))) return { cells, layout: 'list' };
    if (/^\S+(?: [-–—] \S+){2,}$/.test(text)) return { cells: text.split(/ [-–—] /), layout: 'list' };
    return { cells: splitDefinition(text), layout: 'definition' };
  }
  // A CSV row with an empty last cell also ends with a comma, but has no space after the others.
  const isWrapped = text.endsWith(',') && text.includes(', ');
  if (isWrapped || (cells.length === 1 && splitEntries(cells[0]!).length > 1)) return { cells, layout: 'list' };
  return { cells, layout: cells.length > 1 ? 'table' : 'single' };
}
