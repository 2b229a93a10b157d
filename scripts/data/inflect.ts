// English inflections: by rule, and from WordNet's list of irregular forms.
import { readLines } from './files.js';
import type { PartOfSpeech } from './wordnet.js';

export interface Lemma {
  readonly lemma: string;
  readonly partOfSpeech: PartOfSpeech;
}

export interface Inflection extends Lemma {
  readonly isIrregular: boolean;
}

function addSSuffix(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [word.slice(0, -1) + 'ies'];
  if (/(s|x|z|sh)$/.test(word)) return [word + 'es'];
  return /(o|ch)$/.test(word) ? [word + 's', word + 'es'] : [word + 's'];
}

/** Returns the possible spellings of `word` with `suffix`, which is `ed`, `ing`, `er` or `est`. */
function addSuffix(word: string, suffix: string): string[] {
  if (suffix === 'ing' && word.endsWith('ie')) return [word.slice(0, -2) + 'ying'];
  if (suffix === 'ing' && /[eoy]e$/.test(word)) return [word + suffix];
  if (word.endsWith('e')) return [word.slice(0, -1) + suffix];
  if (suffix !== 'ing' && /[^aeiou]y$/.test(word)) return [word.slice(0, -1) + 'i' + suffix];
  if (!/(qu|[^aeiou])[aeiou][^aeiouwxy]$/.test(word)) return [word + suffix];
  // A one-syllable word always doubles its last letter, so HOPED is not a form of HOP. For longer words, doubling is
  // optional.
  const doubled = word + word.at(-1)! + suffix;
  return /[aeiouy][^aeiouy]+[aeiou].$/.test(word) ? [word + suffix, doubled] : [doubled];
}

function generateRegularForms({ lemma, partOfSpeech }: Lemma): string[] {
  if (partOfSpeech === 'noun') return [...addSSuffix(lemma), ...(lemma.endsWith('man') ? [lemma.slice(0, -2) + 'en'] : [])];
  if (partOfSpeech === 'verb') return [...addSSuffix(lemma), ...addSuffix(lemma, 'ed'), ...addSuffix(lemma, 'ing')];
  return partOfSpeech === 'adjective' ? [...addSuffix(lemma, 'er'), ...addSuffix(lemma, 'est')] : [];
}

/** Maps each of `words` that is an inflection to the entries of `lemmas` that it inflects. */
export function mapFormsToLemmas(words: ReadonlySet<string>, lemmas: Iterable<Lemma>, irregularsFile: string): Map<string, Inflection[]> {
  const irregularFormsByLemma = new Map<string, string[]>();
  for (const line of readLines(irregularsFile)) {
    const [lemma, partOfSpeech, ...forms] = line.split(' ');
    irregularFormsByLemma.set(`${lemma} ${partOfSpeech}`, forms);
  }
  const lemmasByForm = new Map<string, Inflection[]>();
  for (const entry of lemmas) {
    const irregularForms = irregularFormsByLemma.get(`${entry.lemma} ${entry.partOfSpeech}`) ?? [];
    for (const form of new Set([...generateRegularForms(entry), ...irregularForms])) {
      if (form === entry.lemma || !words.has(form)) continue;
      lemmasByForm.set(form, [...(lemmasByForm.get(form) ?? []), { ...entry, isIrregular: irregularForms.includes(form) }]);
    }
  }
  return lemmasByForm;
}
