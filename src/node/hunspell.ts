// Expands a Hunspell dictionary into the words that stand alone. Compounds that only its rules make are not among them.
import { readFile } from 'node:fs/promises';
import type { IterableHunspellReader } from 'hunspell-reader';
import { isSpellable, type Language } from '../engine/dictionary/language.js';
import type { HunspellFiles } from './find-hunspell.js';
import { openHunspellFiles } from './hunspell-files.js';
import { ALL_AFFIXES, type LoadOptions } from './load-options.js';

type Reader = IterableHunspellReader;
type Form = ReturnType<Reader['aff']['applyRulesToDicEntry']>[number];

export interface HunspellForms {
  /** Every form, generated lazily. It can be iterated once. */
  readonly forms: Iterable<string>;
  /** The forms without a prefix of the entries whose stem, in lower case, is in `selectedStems`. */
  readonly inflectStems: (selectedStems: readonly string[]) => string[];
}

const MAX_FORMS = 8_000_000;
const SAMPLED_STEMS = 500;
const STEMS_BETWEEN_REPORTS = 1000;

const getStem = (line: string): string => line.split(/[\s/]/, 1)[0]!;

const isSpellableAffix = (letters: string): boolean => letters === '' || isSpellable(letters);

/** Elisions and clitics, such as l' and -se, make most of some languages' forms, and no board can spell them. */
function dropUnspellableAffixes({ aff: { affInfo } }: Reader, language: Language): void {
  for (const affix of [...(affInfo.PFX?.values() ?? []), ...(affInfo.SFX?.values() ?? [])]) {
    for (const { substitutionsGroupedByRemove: groups } of affix.substitutionsForRegExps) {
      for (const [removed, group] of groups) {
        groups.set(
          removed,
          group.filter(({ attach }) => isSpellableAffix(language.normalize(attach))),
        );
      }
    }
  }
}

/** A form that is forbidden in one entry is forbidden whichever other entry makes it. */
function findForbiddenForms({ aff, dic }: Reader, affixes: number): Set<string> {
  const { FORBIDDENWORD: flag, AF: aliases } = aff.affInfo;
  const candidates = flag === undefined ? [] : dic.filter((line) => aliases || line.split('/')[1]?.includes(flag));
  const forbidden = candidates.filter((line) => aff.applyRulesToDicEntry(line, 0)[0]?.flags.isForbiddenWord);
  return new Set(forbidden.flatMap((line) => aff.applyRulesToDicEntry(line, affixes)).map(({ word }) => word));
}

function isStandaloneWord({ word, base, flags }: Form, mayStripAll: boolean, { code }: Language): boolean {
  // French marks only unit symbols with KEEPCASE, while Dutch marks words such as mei. Ordinals such as 2ᵉ have raised
  // letters.
  const isSymbol = (flags.isKeepCase && code === 'fr') || /[ʰ-ʸˡ-ˣᴬ-ᵡᶜ-ᶿ]/.test(word);
  // The library lets an affix replace a whole stem, which Hunspell does only if it is told to.
  const hasNoStem = base === '' && !mayStripAll;
  return !(flags.isOnlyAllowedInCompound || flags.isForbiddenWord || isSymbol || hasNoStem);
}

/** Whether a sample of the stems suggests more than `MAX_FORMS`. It stops as soon as it does. */
function isTooLarge({ aff }: Reader, stems: readonly string[], affixes: number): boolean {
  const step = Math.ceil(stems.length / SAMPLED_STEMS);
  for (let [index, forms] = [0, 0]; index < stems.length; index += step) {
    if ((forms += step * aff.applyRulesToDicEntry(stems[index]!, affixes).length) > MAX_FORMS) return true;
  }
  return false;
}

function createTooLargeError(maxAffixes: number): Error {
  const limit = `it has more than ${MAX_FORMS / 1e6} million forms, which is the limit.`;
  if (maxAffixes < 0) return new Error(limit);
  const kept =
    maxAffixes === 0
      ? 'only the words that it lists'
      : `the forms with up to ${maxAffixes} ${maxAffixes === 1 ? 'affix' : 'affixes'}`;
  return new Error(`${limit} Add the option affixes=${maxAffixes} to take ${kept}, or use a word list.`);
}

/** Checks the dictionary and its size at once. The forms are made as they are read. */
export async function readHunspell(
  files: HunspellFiles,
  language: Language,
  options: LoadOptions,
): Promise<HunspellForms> {
  const { affixes = ALL_AFFIXES, dropNames, onProgress } = options;
  const reader = await openHunspellFiles(files, options.encoding);
  const mayStripAll = /^FULLSTRIP/m.test(await readFile(files.aff, 'latin1'));
  dropUnspellableAffixes(reader, language);
  // In a language that capitalises nouns, only a capital after the first letter marks an abbreviation.
  const name = dropNames === false ? /(?!)/ : (dropNames ?? !language.capitalisesNouns) ? /\p{Lu}/u : /.\p{Lu}/u;
  const stems = reader.dic.filter((line) => /^[^\s/]+(?:$|\/|\t| +\w\w:)/.test(line) && !name.test(getStem(line)));
  // One affix at a time, since a single stem can have millions of forms.
  for (let count = 0; count <= affixes; count++)
    if (isTooLarge(reader, stems, count)) throw createTooLargeError(count - 1);

  let forbidden: Set<string> | undefined;
  function expandEntry(line: string): Form[] {
    const forbiddenWords = (forbidden ??= findForbiddenForms(reader, affixes));
    return reader.aff
      .applyRulesToDicEntry(line, affixes)
      .filter(
        (form) =>
          isStandaloneWord(form, mayStripAll, language) && !forbiddenWords.has(form.word) && !name.test(form.word),
      );
  }

  function inflectStems(selectedStems: readonly string[]): string[] {
    const selected = new Set(selectedStems);
    const forms = stems.filter((line) => selected.has(language.lowerCase(getStem(line)))).flatMap(expandEntry);
    // A prefix usually derives another word, as Spanish `empollas` from `pollas`.
    return forms.filter(({ prefix }) => prefix === '').map(({ word }) => word);
  }

  function* generateForms(): Generator<string> {
    let forms = 0;
    for (const [index, stem] of stems.entries()) {
      if (index % STEMS_BETWEEN_REPORTS === 0) onProgress?.(index / stems.length);
      const words = expandEntry(stem);
      // The sample can miss a few stems with very many forms.
      if ((forms += words.length) > 1.5 * MAX_FORMS) throw createTooLargeError(affixes - 1);
      for (const { word } of words) yield word;
    }
    onProgress?.(1);
  }
  return { forms: generateForms(), inflectStems };
}
