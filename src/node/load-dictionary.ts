import { parse } from 'node:path';
import { crc32 } from 'node:zlib';
import { isCompiled } from '../engine/dictionary/binary.js';
import { toPlayableWord, type DictionaryOptions } from '../engine/dictionary/compile.js';
import { Dictionary } from '../engine/dictionary/dictionary.js';
import { createLanguage } from '../engine/dictionary/language.js';
import { WordgridError } from '../engine/errors.js';
import { stringSchema, validate } from '../engine/validation.js';
import { ColumnError } from './column-error.js';
import { findHunspell, isHunspell, isLanguageCode, type HunspellFiles } from './find-hunspell.js';
import { readBytes } from './list-file.js';
import { loadOptionsSchema, type LoadOptions } from './load-options.js';
import { resolvePackagePath } from './package-files.js';
import { addRudeForms, findRudeListName, loadRudeList } from './rude-words.js';

export const BUNDLED_DICTIONARIES: readonly string[] = ['en', 'en-common', 'nl'];

/** A dictionary that is ready, or a way to build one whose source has been checked. */
type Contents = Dictionary | (() => Promise<Dictionary>);

const SAMPLED_ENTRIES = 20_000;
const LANGUAGE_NAME = /^[a-z]{2}(?:[-_](?:[A-Z]{2}|[A-Z][a-z]{3}|\d{3}))*$/;

export function getLocale({ locale, name = '' }: LoadOptions): string | undefined {
  return locale ?? (LANGUAGE_NAME.test(name) ? name : undefined);
}

function createLoadError(source: string, cause: string): WordgridError {
  return new WordgridError('invalid-dictionary', `Cannot load the word list "${source}": ${cause}`, {
    pointer: '/source',
  });
}

function openCompiled(bytes: Uint8Array, name: string, options: LoadOptions): Dictionary {
  const { locale, foldAccents, dropNames, common, rude } = options;
  const dictionary = Dictionary.open(bytes, name, crc32);
  const { language } = dictionary;
  if (
    createLanguage({ locale: locale ?? language.locale }).code !== language.code ||
    (foldAccents ?? language.foldAccents) !== language.foldAccents ||
    (dropNames ?? common ?? rude)
  ) {
    throw new Error(
      `it is compiled, for "${language.locale}", so its language, accents, names and marks cannot be changed. ` +
        `To keep more words out of a game, use banWords and a target's exclude.`,
    );
  }
  return dictionary;
}

/** Called with a sample of the entries that no board can spell. */
type SkipListener = (entries: readonly string[]) => void;

/**
 * Throws if most entries are unplayable, which means that the file was misread, unless `column` was given. Returns
 * the entries that it has consumed.
 */
function checkEntries(entries: Iterator<string>, options: LoadOptions, onSkipped?: SkipListener): string[] {
  const language = createLanguage(options);
  const [sampled, unplayable]: [string[], string[]] = [[], []];
  let hasWord = false;
  while (!hasWord || sampled.length < SAMPLED_ENTRIES) {
    const next = entries.next();
    if (next.done) break;
    sampled.push(next.value);
    if (toPlayableWord(next.value, language) === undefined) unplayable.push(next.value);
    if (toPlayableWord(next.value, language, options.dropNames)) hasWord = true;
  }
  const example = unplayable.length > 0 ? `, such as ${JSON.stringify(unplayable.at(-1)!.slice(0, 60))}` : '';
  if (!hasWord)
    throw new Error(
      `it is empty of words that a board could spell${example && `, and has other entries${example}`}. ` +
        'If it is a table, name the column with column=N. Is it plain text or CSV, and is its encoding right?',
    );
  if (3 * unplayable.length > 2 * sampled.length && options.column === undefined)
    throw new Error(
      `most of its entries are not words that a board could spell${example}. ` +
        'If it is a table, name the column with column=N. To take the rest as it is, give column=1.',
    );
  onSkipped?.(unplayable);
  return sampled;
}

/** The options that the compiler takes, with the words of any files that they name. */
async function loadCompileOptions(options: LoadOptions): Promise<DictionaryOptions> {
  const { locale, foldAccents, dropNames, licence } = options;
  async function loadWords(option: 'common' | 'rude'): Promise<string[] | undefined> {
    const given = options[option];
    if (typeof given !== 'string') return given && [...given];
    try {
      const { decodeText } = await import('./decode-text.js');
      const text = decodeText(await readBytes(given), options[`${option}Encoding`], `${option}-encoding`);
      if (option === 'common') return (await import('./frequency-list.js')).listMostFrequent(text);
      return [...(await import('./word-list.js')).listEntries(text)];
    } catch (error) {
      // `column=` is for the list itself, so it would not help here.
      const message =
        error instanceof ColumnError ? `${error.problem} Give the words the title "word".` : (error as Error).message;
      throw new Error(`its ${option} words, ${given}: ${message}`, { cause: error });
    }
  }
  return { locale, foldAccents, dropNames, licence, common: await loadWords('common'), rude: await loadWords('rude') };
}

async function readList(source: string, options: LoadOptions, onSkipped?: SkipListener): Promise<Contents> {
  const name = options.name ?? parse(source).base.replace(/(?<=.)\..*/, '');
  const isBundled = BUNDLED_DICTIONARIES.includes(source);
  const bytes = await readBytes(isBundled ? resolvePackagePath(`dist/dictionaries/${source}.full.wgd`) : source);
  if (isCompiled(bytes)) return openCompiled(bytes, name, options);
  if (bytes.length === 0) throw new Error('it is empty.');
  const [{ listEntries }, { decodeText }] = await Promise.all([import('./word-list.js'), import('./decode-text.js')]);
  const entries = listEntries(decodeText(bytes, options.encoding), options.column);
  const resolved = { ...options, locale: getLocale(options) };
  const sampled = checkEntries(entries, resolved, onSkipped);
  const compileOptions = await loadCompileOptions(resolved);
  const rude = compileOptions.rude ?? (await loadRudeList(compileOptions.locale))?.words;
  function* all(): Generator<string> {
    yield* sampled;
    yield* entries;
  }
  return async () => Dictionary.fromWords(all(), { ...compileOptions, rude, name });
}

function getHunspellLocale(source: string, files: HunspellFiles, options: LoadOptions): string | undefined {
  // Such as the de_DE of de_DE_frami.
  const ownLocale = isLanguageCode(source) ? source : /^[a-z]{2}(?:[-_][a-zA-Z]{2})?(?![a-z])/.exec(files.name)?.[0];
  return options.locale ?? ownLocale ?? getLocale(options);
}

async function readHunspellSource(source: string, options: LoadOptions): Promise<Contents> {
  const files = findHunspell(source);
  const { name = files.name, licence = files.licence, affixes } = options;
  const locale = getHunspellLocale(source, files, options);
  const compileOptions = await loadCompileOptions({ ...options, locale, licence });
  const rudeList = compileOptions.rude ? undefined : await loadRudeList(locale);
  const { getCacheFile, readCache, writeCache } = await import('./cache.js');
  const cacheFile = await getCacheFile([files.aff, files.dic], {
    ...compileOptions,
    affixes,
    rudeList,
    encoding: options.encoding,
  });
  const cached = await readCache(cacheFile, name);
  if (cached) return cached;
  const { readHunspell } = await import('./hunspell.js');
  const language = createLanguage(compileOptions);
  const { forms, inflectStems } = await readHunspell(files, language, options);
  return async () => {
    const rude = rudeList ? addRudeForms(rudeList, inflectStems(rudeList.stems), language) : compileOptions.rude;
    const dictionary = Dictionary.fromWords(forms, { ...compileOptions, rude, name });
    if (dictionary.size === 0) throw new Error('it is empty of words that a board could spell.');
    await writeCache(cacheFile, dictionary);
    return dictionary;
  };
}

export const isHunspellSource = (source: string): boolean =>
  !BUNDLED_DICTIONARIES.includes(source) && isHunspell(source);

/** The `marksRude` of the dictionary that a word list or Hunspell `source` compiles to, without compiling it. */
export async function willMarkRude(source: string, options: LoadOptions): Promise<boolean> {
  const { rude } = await loadCompileOptions({ rude: options.rude, rudeEncoding: options.rudeEncoding });
  if (rude) return [...rude].length > 0;
  const locale = isHunspellSource(source)
    ? getHunspellLocale(source, findHunspell(source), options)
    : getLocale(options);
  return findRudeListName(locale) !== undefined;
}

/** Reads and validates a source, without compiling it. */
export async function readDictionary(
  source: string,
  options: LoadOptions = {},
  onSkipped?: SkipListener,
): Promise<Contents> {
  function fail(error: unknown): never {
    const missing = `no such file, and the bundled lists are ${BUNDLED_DICTIONARIES.join(', ')}.`;
    throw createLoadError(
      source,
      (error as NodeJS.ErrnoException).code === 'ENOENT' ? missing : (error as Error).message,
    );
  }
  const reading = isHunspellSource(source) ? readHunspellSource(source, options) : readList(source, options, onSkipped);
  const contents = await reading.catch(fail);
  return contents instanceof Dictionary ? contents : () => contents().catch(fail);
}

/** Loads a bundled dictionary by name, a Hunspell one by language code or path, or a list or compiled one by path. */
export async function loadDictionary(source = 'en', options: LoadOptions = {}): Promise<Dictionary> {
  const contents = await readDictionary(
    validate(stringSchema, source, '/source'),
    validate(loadOptionsSchema, options),
  );
  return contents instanceof Dictionary ? contents : contents();
}
