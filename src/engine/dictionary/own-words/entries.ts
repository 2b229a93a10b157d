// Turns cells into words.
import { createLanguage, normalizeUnicode, type Language } from '../language.js';
import { isOwnWord } from '../overrides.js';
import { joinPhrase, normalizePhrase } from '../phrases.js';
import { splitDefinition, splitEntries } from './cells.js';
import { createNote, type AmbiguityNote, type SourceText, type WordListNote } from './notes.js';

const DEFAULT_LANGUAGE = /* @__PURE__ */ createLanguage();
/** Quotation marks, brackets, emphasis and sentence punctuation around an entry. */
const LEADING_PUNCTUATION = /^[ "“”„«»「*_[¡¿]+/;
const TRAILING_PUNCTUATION = /(?<![ "“”«»」*_\].!?…。．！？؟۔।])[ "“”«»」*_\].!?…。．！？؟۔।]+$/;

const trimPunctuation = (text: string): string =>
  text.replace(LEADING_PUNCTUATION, '').replace(TRAILING_PUNCTUATION, '');

/** Single quotes are removed only in pairs, since `'tis` and `dogs'` have an apostrophe. */
const removePunctuation = (entry: string): string =>
  trimPunctuation(trimPunctuation(entry).replace(/^['‘`](.+)['’`]$|^\((.+)\)$/, '$1$2'));

/** The words of `cells`, without duplicates. Adds a note for whatever it leaves out. */
export function collectWords(cells: readonly SourceText[], notes: WordListNote[] = [], language?: Language): string[] {
  const wordsByKey = new Map<string, string>();
  for (const { line, text: cell } of cells)
    for (const entry of splitEntries(cell)) {
      const [term, definition] = splitDefinition(entry);
      const text = removePunctuation(term);
      // Without a language, accents are not folded: año and ano are two words.
      const key = language ? normalizePhrase(text, language) : normalizeUnicode(joinPhrase(text), 'NFKC').toLowerCase();
      if (text === '') continue;
      if (!isOwnWord(text, normalizePhrase(text, DEFAULT_LANGUAGE)))
        notes.push(createNote('not-a-word', { line, text }));
      else if (wordsByKey.has(key)) notes.push(createNote('duplicate-skipped', { line, text }));
      else wordsByKey.set(key, text);
      if (definition) notes.push(createNote('text-skipped', { line, text: definition }));
    }
  return [...wordsByKey.values()];
}

export function createAmbiguityNote(
  kind: AmbiguityNote['kind'],
  { line, text }: SourceText,
  reading: readonly SourceText[],
  alternative: readonly SourceText[],
): AmbiguityNote {
  return {
    code: 'ambiguous',
    kind,
    line,
    text,
    reading: collectWords(reading),
    alternative: collectWords(alternative),
  };
}

export const countTokens = (text: string): number => text.split(' ').length;

/** `texts` as cells of `source`'s line, without the empty ones. */
export const toCells = ({ line }: SourceText, texts: readonly string[]): SourceText[] =>
  texts.filter(Boolean).map((text) => ({ line, text }));
