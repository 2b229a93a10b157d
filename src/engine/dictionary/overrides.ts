import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { stringSchema, transformSchema, arraySchema, optional, type FieldSchemas, type Schema } from '../validation.js';
import { normalizeUnicode, isSpellable, countLetters, type Language } from './language.js';
import { collapseSpaces, joinPhrase, normalizePhrase } from './phrases.js';

export interface WordOverrides {
  /** Words that count though the list lacks them. */
  readonly allowWords?: readonly string[];
  /** Words that are rejected. This takes precedence over `allowWords`. */
  readonly banWords?: readonly string[];
  /** Exactly the words that are required, whether or not the list has them. All others are bonus words. */
  readonly requiredWords?: readonly string[];
}

/** Overrides in the form that look-ups use. */
export interface OverrideIndex {
  /** As they were given, which is a form that can go to another thread. */
  readonly given: Required<WordOverrides>;
  /** Each allowed or required word that is not banned, with its given spellings, less what gets no tile. */
  readonly allowed: ReadonlyMap<string, readonly string[]>;
  /** The given spelling of each of those words, unless it is the word in lower case. */
  readonly displays: ReadonlyMap<string, string>;
  readonly banned: ReadonlySet<string>;
  /** Empty if the `required` rule selects the required words. */
  readonly required: ReadonlySet<string>;
}

export const NO_OVERRIDES: OverrideIndex = {
  given: { allowWords: [], banWords: [], requiredWords: [] },
  allowed: new Map(),
  displays: new Map(),
  banned: new Set(),
  required: new Set(),
};

export const createWordListSchema = (maxWords: number): Schema<string[]> =>
  arraySchema(transformSchema(stringSchema, collapseSpaces), 0, maxWords, `a list of up to ${maxWords} words`);

export const overrideFields: FieldSchemas<WordOverrides> = {
  allowWords: optional(createWordListSchema(LIMITS.overrideWords)),
  banWords: optional(createWordListSchema(LIMITS.overrideWords)),
  requiredWords: optional(createWordListSchema(LIMITS.overrideWords)),
};

/** Whether `text`, which normalises to `word`, can be a user's own word. */
export const isOwnWord = (text: string, word: string): boolean =>
  text.length <= LIMITS.typedLength && isSpellable(word) && countLetters(word) <= LIMITS.overrideLetters;

/** Normalises a list of words that a caller gave as the option at `pointer`. */
export function normalizeWords(words: readonly string[], language: Language, pointer: string): string[] {
  return words.map((text, index) => {
    const word = normalizePhrase(text, language);
    if (isOwnWord(text, word)) return word;
    const message = `"${text.slice(0, 100)}" must be 1 to ${LIMITS.overrideLetters} letters, with any spaces, hyphens and apostrophes.`;
    throw createInvalidOptionError(`${pointer}/${index}`, message, {
      code: 'error.word-invalid',
      params: { word: text.slice(0, 100) },
    });
  });
}

export const hasOverrides = ({ allowWords, banWords, requiredWords }: WordOverrides): boolean =>
  Boolean(allowWords?.length || banWords?.length || requiredWords?.length);

/** Merges `additions` into the `existing` overrides of a dictionary. */
export function indexOverrides(additions: WordOverrides, existing: OverrideIndex, language: Language): OverrideIndex {
  if (!hasOverrides(additions)) return existing;
  const mergeList = (list: keyof WordOverrides): string[] => [...(additions[list] ?? []), ...existing.given[list]];
  const given = {
    allowWords: mergeList('allowWords'),
    banWords: mergeList('banWords'),
    requiredWords: mergeList('requiredWords'),
  };
  const normalizeList = (list: keyof WordOverrides): string[] => normalizeWords(given[list], language, `/${list}`);
  const [banned, required] = [new Set(normalizeList('banWords')), normalizeList('requiredWords')];
  const spellings = [...given.allowWords, ...given.requiredWords];
  const allowed = new Map<string, string[]>();
  const displays = new Map<string, string>();
  [...normalizeList('allowWords'), ...required].forEach((word, index) => {
    if (banned.has(word)) return;
    const spelling = spellings[index]!;
    allowed.set(word, (allowed.get(word) ?? []).concat(joinPhrase(spelling)));
    if (spelling !== language.lowerCase(word)) displays.set(word, normalizeUnicode(spelling, 'NFC'));
  });
  return { given, allowed, displays, banned, required: new Set(required) };
}
