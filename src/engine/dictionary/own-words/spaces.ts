// Decides whether spaces join phrases or separate words, in a text that has no other separator.
import { doMostMatch } from '../list-table.js';
import { countTokens, createAmbiguityNote, toCells } from './entries.js';
import type { Line } from './lines.js';
import type { SourceText, WordListNote } from './notes.js';

/** The second word of `cat a small pet`. */
const DEFINITION_START = /^\S+ (?:an?|to) \S/i;
/** Such as `Rio de Janeiro`. */
const NAME = /^\p{Lu}\p{Ll}.* \p{Lu}\S*$/u;

export const splitAtSpaces = (line: Line): Line => ({ ...line, cells: line.text.split(' '), layout: 'table' });
const listTokens = (lines: readonly Line[]): SourceText[] =>
  lines.flatMap((line) => toCells(line, line.text.split(' ')));

/** Two words are taken for a phrase, and more for a list. Up to three could be either. */
function readOnlyLine(line: Line, notes: WordListNote[]): SourceText[] {
  const tokens = listTokens([line]);
  if (tokens.length === 1 || tokens.length > 3) return tokens;
  const [reading, alternative] = tokens.length === 2 || NAME.test(line.text) ? [[line], tokens] : [tokens, [line]];
  notes.push(createAmbiguityNote('phrase', line, reading, alternative));
  return reading;
}

/** The entries of `lines`, each of which is one cell. Returns undefined if each line is one entry. */
export function readSpacedLines(lines: readonly Line[], notes: WordListNote[]): SourceText[] | undefined {
  const [first] = lines;
  if (!first) return undefined;
  if (lines.length === 1) return first.marker || first.text.includes('"') ? undefined : readOnlyLine(first, notes);
  const texts = lines.map(({ text }) => text);
  const hasDefinitions = doMostMatch(texts, DEFINITION_START);
  const hasRows =
    !first.marker &&
    !doMostMatch(texts, NAME) &&
    texts.slice(0, -1).every((text) => countTokens(text) > 2) &&
    doMostMatch(texts, / /);
  if (!hasDefinitions && !hasRows) return undefined;
  const reading = hasDefinitions ? lines.flatMap((line) => toCells(line, line.text.split(' ', 1))) : listTokens(lines);
  notes.push(createAmbiguityNote('columns', first, reading, lines));
  return reading;
}
