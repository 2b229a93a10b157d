import { stringSchema, booleanSchema, optional, createSchema, type FieldSchemas } from '../validation.js';
import { createInvalidOptionError } from '../errors.js';
import { createLanguage, isSpellable, type Language, type LanguageOptions, type LanguageSettings } from './language.js';
import { LIMITS } from '../limits.js';
import { encodeGraph } from './binary.js';
import { addDiceWeights } from './dice-weights.js';
import { dependsOnLetterUnit } from './letter-unit.js';
import { COMMON, RUDE, type LetterInfo } from './layout.js';
import { minimize } from './minimize.js';
import { packGraph } from './pack.js';
import { isCapitalised, getProperSpelling, buildSpellingTables } from './spellings.js';
import { WordPool } from './word-pool.js';

export interface DictionaryOptions extends LanguageOptions {
  /** Leave out entries that start with a capital and go on in lower case, such as `Paris`. */
  readonly dropNames?: boolean;
  /** Words of the list to mark as `common`. */
  readonly common?: Iterable<string>;
  /** Words to mark as `rude`, which are never common. A family-safe board spells none, even if the list lacks it. */
  readonly rude?: Iterable<string>;
  readonly licence?: string;
}

/** A string is iterable too, but would give a list of its letters. */
export const entriesSchema = createSchema<Iterable<string>>(
  (value) => typeof value === 'object' && value !== null && Symbol.iterator in value,
  'a list of words',
);

export const dictionaryFields: FieldSchemas<DictionaryOptions> = {
  locale: optional(stringSchema),
  foldAccents: optional(booleanSchema),
  dropNames: optional(booleanSchema),
  common: optional(entriesSchema),
  rude: optional(entriesSchema),
  licence: optional(stringSchema),
};

/** A list may be too long to copy, so its entries are checked as they are read. */
function trimEntry(entry: unknown, pointer: string): string {
  if (typeof entry === 'string') return entry.trim();
  throw createInvalidOptionError(pointer, `Every entry of "${pointer.slice(1)}" must be text.`);
}

/** The word that a list entry stands for, unless it is to be left out. */
export function toPlayableWord(entry: string, language: Language, dropNames = false): string | undefined {
  if (dropNames && isCapitalised(entry)) return undefined;
  const word = language.normalize(entry);
  const isTooLong = word.length > LIMITS.wordLetters && language.countLetters(word) > LIMITS.wordLetters;
  return !isTooLong && isSpellable(word) ? word : undefined;
}

/** For each letter, its `count` and `shortCount`. */
export type LetterWeights = Readonly<Record<string, readonly number[]>>;

function applyWeights(letters: LetterInfo[], weights: LetterWeights): LetterInfo[] {
  return letters.map((info) => ({
    ...info,
    count: weights[info.letter]?.[0] ?? 0,
    shortCount: weights[info.letter]?.[1] ?? 0,
  }));
}

/**
 * Compiles words to the binary form. The result depends neither on their order nor on duplicates. Dice are derived
 * from letter counts, so a list whose seeds must survive an edit passes its old counts as `weights`.
 */
export function compileWords(
  entries: Iterable<string>,
  options: DictionaryOptions & LanguageSettings,
  weights?: LetterWeights,
): Uint8Array {
  const language = createLanguage(options);
  const normalizeEntries = (marked: Iterable<string> | undefined, pointer: string): Set<string> =>
    new Set(Array.from(marked ?? [], (entry) => language.normalize(trimEntry(entry, pointer))));
  const [common, rude] = [normalizeEntries(options.common, '/common'), normalizeEntries(options.rude, '/rude')];
  const pool = new WordPool(language);
  const marks: [word: number, flag: number][] = [];
  const spellingsByWord: (string | undefined)[] = [];
  let skipped = 0;

  for (const raw of entries) {
    const entry = trimEntry(raw, '/words');
    const word = toPlayableWord(entry, language, options.dropNames);
    if (word === undefined) {
      if (entry) skipped++;
      continue;
    }
    if (rude.size > 0 && rude.has(word)) marks.push([pool.size, RUDE]);
    else if (common.size > 0 && common.has(word)) marks.push([pool.size, COMMON]);
    spellingsByWord.push(getProperSpelling(entry, word, language));
    pool.add(word);
  }

  const alphabet = pool.sortAlphabet();
  const graph = minimize(pool, alphabet.length);
  const counted = pool.countLetters(alphabet, graph.wordsById);
  const letters = weights ? applyWeights(counted, weights) : addDiceWeights(counted, pool, graph.wordsById);
  const getPlainSpelling = (id: number): string => language.lowerCase(pool.getWord(graph.wordsById[id]!, alphabet));
  const tables = buildSpellingTables(spellingsByWord, graph, getPlainSpelling);
  for (const [word, mark] of marks) tables.flags[graph.idsByWord[word]!]! |= mark;

  const { locale, foldAccents } = language;
  const offensive = rude.size > 0 ? [...rude].filter(isSpellable).sort() : undefined;
  const letterUnit =
    language.letterUnit === 'grapheme' && dependsOnLetterUnit(letters, language.code) ? 'grapheme' : undefined;
  return encodeGraph(
    { locale, foldAccents, licence: options.licence ?? null, skipped, letters, offensive, letterUnit },
    { ...packGraph(graph, letters), ...tables },
  );
}
