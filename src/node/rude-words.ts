// The words that are marked as rude by default: a language's list in `naughty-words`, corrected by `data/rude`.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { createLanguage, isSpellable, type Language } from '../engine/dictionary/language.js';
import { resolvePackagePath } from './package-files.js';

/** Languages with a list in `naughty-words` and a correction file. `no` also serves `nb` and `nn`. */
const CORRECTED_LISTS = ['cs', 'da', 'de', 'es', 'fi', 'fr', 'hu', 'it', 'no', 'pl', 'pt', 'ru', 'sv', 'tr'];
/** Languages with a bundled dictionary, whose rude words already include every inflected form. */
const BUNDLED_LISTS = ['en', 'nl'];

export interface RudeList {
  /** Marked as they are. */
  readonly words: readonly string[];
  /** Lower-case Hunspell stems whose inflected forms are marked too. */
  readonly stems: readonly string[];
  /** Inflected forms of `stems` that also spell a harmless word, and are not marked. */
  readonly excludedForms: readonly string[];
}

/** The name of the list for `locale`, or undefined if there is none. An undefined `locale` does not mean English. */
export function findRudeListName(locale: string | undefined): string | undefined {
  if (locale === undefined) return undefined;
  const name = createLanguage({ locale }).code.replace(/^n[bn]$/, 'no');
  return [...CORRECTED_LISTS, ...BUNDLED_LISTS].includes(name) ? name : undefined;
}

/** The default rude words for `locale`, or undefined if there is no list for it. */
export async function loadRudeList(locale: string | undefined): Promise<RudeList | undefined> {
  const name = findRudeListName(locale);
  if (name === undefined) return undefined;
  const text = await readFile(resolvePackagePath(`dist/rude-words/${name}.txt`), 'utf8');
  const entries = text.replace(/^#.*/gm, '').match(/\S+/g) ?? [];
  if (BUNDLED_LISTS.includes(name)) return { words: entries, stems: [], excludedForms: [] };

  // A correction is `word` to add, `-word` to remove from the package's list, or `!form` to exclude.
  const selectEntries = (prefix: string): string[] =>
    entries.filter((entry) => entry.startsWith(prefix)).map((entry) => entry.slice(prefix.length));
  const removed = new Set(selectEntries('-'));
  const packaged = (createRequire(import.meta.url)(`naughty-words/${name}.json`) as string[])
    .map(createLanguage({ locale }).lowerCase)
    .filter((word) => isSpellable(word) && !removed.has(word));
  const words = [...packaged, ...entries.filter((entry) => !/^[-!]/.test(entry))];
  return { words, stems: words, excludedForms: selectEntries('!') };
}

/** The words of `list`, and the `forms` of its stems except those that normalise to one of its `excludedForms`. */
export function addRudeForms(list: RudeList, forms: readonly string[], language: Language): string[] {
  const excluded = new Set(list.excludedForms.map(language.normalize));
  return [...list.words, ...forms.filter((form) => !excluded.has(language.normalize(form)))];
}
