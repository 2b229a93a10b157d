// Reads the values of the flags that take words, and reports the reader's notes.
import type { ParsedWordList } from '../engine/dictionary/own-words.js';
import type { AmbiguityNote, WordListNote } from '../engine/dictionary/own-words/notes.js';
import { createInvalidOptionError } from '../engine/errors.js';
import { LIMITS } from '../engine/limits.js';
import {
  createReadError,
  formatFileOption,
  isExistingFile,
  parseFileArgument,
  readText,
  type FileArgument,
} from './input.js';

/** Enough for `LIMITS.overrideWords` words with long definitions. */
const MAX_FILE_LENGTH = 1 << 22;
const MAX_EXAMPLES = 10;
const MAX_EXAMPLE_LENGTH = 60;
const SKIPPED_TEXT_NAMES = {
  'heading-skipped': 'as a heading',
  'text-skipped': 'as other text',
  'duplicate-skipped': 'as a duplicate',
} as const;

function quoteTexts(texts: readonly string[]): string {
  const examples = texts.slice(0, MAX_EXAMPLES).map((text) => JSON.stringify(text.slice(0, MAX_EXAMPLE_LENGTH)));
  return examples.join(', ') + (texts.length > MAX_EXAMPLES ? ` and ${texts.length - MAX_EXAMPLES} more` : '');
}

function describeAmbiguity({ kind, line, text, reading, alternative }: AmbiguityNote, sourceName: string): string {
  if (kind === 'heading')
    return `took ${quoteTexts([text])} for a word. If it is a heading, remove it or end it with a colon.`;
  if (kind === 'phrase')
    return `read ${quoteTexts(reading)}, and not ${quoteTexts(alternative)}. Put a comma after each word or phrase.`;
  return (
    `from line ${line}, the words could be ${quoteTexts(reading)}, or ${quoteTexts(alternative)}. ` +
    `Give ${formatFileOption(sourceName, 'column')}=N, a title, or all; or put each word or phrase on a line that ends with a comma.`
  );
}

/** Throws if the list is unusable, and otherwise writes its notes to stderr. */
function checkNotes({ words, notes }: ParsedWordList, sourceName: string): void {
  const listTexts = (code: WordListNote['code']): string[] =>
    notes.filter((note) => note.code === code).map(({ text }) => text);
  const ambiguities = notes.filter((note) => note.code === 'ambiguous');
  const columnAmbiguity = ambiguities.find(({ kind }) => kind === 'columns');
  if (columnAmbiguity) throw new Error(describeAmbiguity(columnAmbiguity, sourceName));
  const [invalidEntries, headings] = [listTexts('not-a-word'), listTexts('heading-skipped')];
  if (invalidEntries.length > 0) {
    const expected = `a word is 1 to ${LIMITS.overrideLetters} letters, with any spaces, hyphens and apostrophes`;
    throw new Error(`${expected}, so correct or remove ${quoteTexts(invalidEntries)}.`);
  }
  if (words.length === 0)
    throw new Error(`it has no words${headings.length > 0 ? `, only the heading ${quoteTexts(headings)}` : ''}.`);
  for (const [code, name] of Object.entries(SKIPPED_TEXT_NAMES)) {
    const texts = listTexts(code as keyof typeof SKIPPED_TEXT_NAMES);
    if (texts.length > 0) console.error(`wordgrid: ${sourceName}: skipped ${name}: ${quoteTexts(texts)}`);
  }
  for (const note of ambiguities) console.error(`wordgrid: ${sourceName}: ${describeAmbiguity(note, sourceName)}`);
}

async function parseWords(text: string, sourceName: string, column?: FileArgument['column']): Promise<string[]> {
  const { parseWordColumn } = await import('../engine/dictionary/own-words.js');
  const list = parseWordColumn(text, column);
  checkNotes(list, sourceName);
  return list.words;
}

async function readWordFile(file: FileArgument): Promise<string[]> {
  const { path, column } = file;
  const text = await readText(file, MAX_FILE_LENGTH);
  const { isJsonList, listEntries } = await import('../node/word-list.js');
  try {
    if (!isJsonList(text)) return await parseWords(text, path, column);
    // A bullet makes each item an entry, and never a heading.
    return await parseWords(Array.from(listEntries(text, column), (entry) => `• ${entry},`).join('\n'), path);
  } catch (error) {
    throw createReadError(path, (error as Error).message);
  }
}

/** A slash or an extension marks a path. The dot of `1.cat` does not. */
const isPathLike = (argument: string): boolean =>
  /[/\\](?! )|\.(?:txt|[ct]sv|json)$/i.test(argument) || (/\.\w+$/.test(argument) && !/^\d+\./.test(argument));

async function readWordsArgument(argument: string): Promise<string[]> {
  const file = parseFileArgument(argument);
  if (file.path !== argument || isPathLike(argument) || isExistingFile(argument)) return readWordFile(file);
  if (!/[^\s,;]/.test(argument)) return [];
  const sourceName = quoteTexts([argument]);
  return parseWords(argument, sourceName).catch((error: Error) => {
    throw createInvalidOptionError('', `Cannot read the words ${sourceName}: ${error.message}`);
  });
}

/** The words of a flag whose values are each a list of words or a file of them. */
export async function readWords(values: readonly string[] | undefined): Promise<string[] | undefined> {
  return values && (await Promise.all(values.map(readWordsArgument))).flat();
}
