// Tells headings from words.
import { doMostMatch, isLoneTitle } from '../list-table.js';
import { countTokens, createAmbiguityNote, toCells } from './entries.js';
import type { Line } from './lines.js';
import { createNote, type WordListNote } from './notes.js';

const MAX_HEADING_LINES = 5;
/** A line of this many words above shorter lines is a sentence or a title. */
const MIN_SENTENCE_TOKENS = 4;
/** Parts of usual headings in English, Dutch, French, German and Spanish. */
const HEADING_KEYWORD =
  /(?<!\p{L})(?:words|spellings?|vocab\p{L}*|list[ae]?|week|unit|lesson|mots|semaine|palabras|semana|woche|wortschatz)(?!\p{L})|woorden|wörter|\d|___/iu;
const CAPITALISED = /^[*_]*\p{Lu}/u;

/** Whether `text` is like `Spelling words` or `Week 12`. */
export const isLabel = (text: string): boolean =>
  CAPITALISED.test(text) && text.includes(' ') && HEADING_KEYWORD.test(text);

const listFilledCells = ({ cells }: Line): string[] => cells.filter(Boolean);
const hasSeveralCells = (line: Line): boolean => line.layout === 'list' || listFilledCells(line).length > 1;
const isMost = (lines: readonly Line[], predicate: (line: Line) => boolean): boolean =>
  lines.filter(predicate).length * 2 > lines.length;

/** Whether the layout of `first` sets it apart from the lines `below` it. */
function hasOtherLayout(first: Line, below: readonly Line[]): boolean {
  if (first.layout === 'definition') return !below.some(({ layout }) => layout === 'definition');
  const [second, third] = below as [Line, Line?];
  const isAboveBlankLine =
    second.line > first.line + 1 && (!third || third.line - second.line < second.line - first.line);
  const isLong = ({ text }: Line): boolean => countTokens(text) >= MIN_SENTENCE_TOKENS;
  return isAboveBlankLine || isMost(below, hasSeveralCells) || isLong(first) !== isMost(below, isLong);
}

function classifyFirstLine(first: Line, below: readonly Line[]): 'heading' | 'ambiguous' | 'words' {
  const [text = ''] = listFilledCells(first);
  const firstItem = below.slice(0, MAX_HEADING_LINES).find(({ marker }) => marker);
  if (first.marker || below.length === 0 || (firstItem === below[0] && firstItem!.marker === '2')) return 'words';
  // Copying a list from a word processor can lose the first bullet.
  if (firstItem && isMost(below.slice(below.indexOf(firstItem)), ({ marker }) => marker !== ''))
    return /^\p{Ll}+$/u.test(first.text) && firstItem.marker !== '1' ? 'ambiguous' : 'heading';
  if (hasSeveralCells(first) && first.layout !== 'definition') return 'words';
  const textsBelow = below.map((line) => listFilledCells(line)[0] ?? '');
  const isSetApart = hasOtherLayout(first, below);
  const hasOtherCase =
    (CAPITALISED.test(text) && doMostMatch(textsBelow, /^\p{Ll}/u)) ||
    (/^\p{Lu}\P{Ll}+$/u.test(text) && text.includes(' ') && doMostMatch(textsBelow, /\p{Ll}/u));
  if (first.layout === 'definition')
    return isSetApart && (hasOtherCase || isLabel(first.text)) && !first.cells[1]?.includes(',') ? 'heading' : 'words';
  const hasCapitalsBelow = !text.includes(' ') && textsBelow.some((textBelow) => CAPITALISED.test(textBelow));
  if (isLabel(text) || isLoneTitle(text, textsBelow) || (isSetApart && hasOtherCase && !hasCapitalsBelow))
    return 'heading';
  if (/^\p{Ll}/u.test(text)) return 'words';
  const isOnlyPhrase = text.includes(' ') && !textsBelow.some((textBelow) => textBelow.includes(' '));
  return isSetApart || hasOtherCase || isOnlyPhrase ? 'ambiguous' : 'words';
}

/** Removes the headings of later parts, such as `Challenge words:`. */
function skipSubheadings(lines: readonly Line[], notes: WordListNote[]): Line[] {
  const endsWithColon = ({ text }: Line): boolean => /[:：][*_]*$/.test(text);
  const hasColonHeadings = !isMost(lines, endsWithColon);
  return lines.filter((line, index) => {
    const [previous, next] = [lines[index - 1], lines[index + 1]];
    if (line.marker || !next) return true;
    const startsPart =
      previous && (line.line > previous.line + 1 || next.marker === '1' || /\d|words/i.test(line.text));
    const isHeading =
      (hasColonHeadings && endsWithColon(line)) ||
      (startsPart && !hasSeveralCells(line) && (isLabel(line.text) || (previous.marker && next.marker)));
    if (isHeading) notes.push(createNote('heading-skipped', line));
    return !isHeading;
  });
}

/** Returns `lines` without their headings, each of which gets a note. A line that may be a word stays, with a note. */
export function skipHeadings(lines: readonly Line[], notes: WordListNote[]): Line[] {
  const body = skipSubheadings(lines, notes);
  const hasColonHeading = body[0] !== lines[0];
  for (let count = 0; count < MAX_HEADING_LINES && body.length > 0 && !hasColonHeading; count++) {
    const [first, ...below] = body as [Line, ...Line[]];
    const verdict = classifyFirstLine(first, below);
    if (verdict === 'ambiguous' && count === 0)
      notes.push(createAmbiguityNote('heading', first, toCells(first, first.cells), []));
    if (verdict !== 'heading') break;
    notes.push(createNote('heading-skipped', body.shift()!));
  }
  return body;
}
