// Decides whether people use an inflection of a common English word.
import type { EvidenceByWord, WordEvidence } from './english-evidence.js';
import type { Inflection } from './inflect.js';
import type { PartOfSpeech } from './wordnet.js';

/** WordNet's categories of nouns that are mostly countable: animal, artifact, body, object, person, plant and shape. */
const COUNTABLE_CATEGORIES = new Set([5, 6, 8, 17, 18, 20, 25]);
/** A form with this corpus count is in use. So is a verb or an adjective whose forms sum to it. */
const MIN_FORM_COUNT = 4;
/** In a secondary part of speech, typos explain a smaller share of the lemma's count, as in THERES for "there's". */
const MIN_FORM_SHARE = 1 / 1000;
/** A form above this SCOWL level, such as CATTED, needs `MIN_FORM_COUNT`, unless it is a plural at its lemma's level. */
const MAX_FORM_LEVEL = 50;
/** For a noun with at least this count, a plural that is absent from the corpus is evidence of disuse. */
const MIN_FREQUENT_NOUN_COUNT = 40;

const sumCounts = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);
const getAttestationCount = ({ count, glossCount }: WordEvidence): number => count + glossCount;

/** Whether no other part of speech has a more frequent sense. True for a word that WordNet lacks. */
const hasPrimaryUseAs = ({ senses }: WordEvidence, partOfSpeech: PartOfSpeech): boolean =>
  senses.length === 0 || senses.some((sense) => sense.partOfSpeech === partOfSpeech && sense.uses === senses[0]!.uses);

/** Only a countable noun needs no attested plural. A frequent noun needs one more attestation than others. */
function isPluralUsed(plural: WordEvidence, noun: WordEvidence): boolean {
  // A noun that is itself a form of a verb, such as DRINKING, is rarely countable.
  const isGerund = noun.word.endsWith('ing') && noun.lemmas.length > 0;
  if (isGerund || !hasPrimaryUseAs(noun, 'noun')) return false;
  const firstSense = noun.senses.find(({ partOfSpeech }) => partOfSpeech === 'noun');
  const isCountable = firstSense ? COUNTABLE_CATEGORIES.has(firstSense.category) : noun.lemmas.length === 0;
  return getAttestationCount(plural) >= (isCountable ? 0 : 1) + (noun.count < MIN_FREQUENT_NOUN_COUNT ? 0 : 1);
}

/** A verb's forms are in use if both -ed and -ing are attested, or if WordNet's tagged texts have the verb. */
function isVerbUsed(verb: WordEvidence, formCounts: readonly number[]): boolean {
  const isTagged = verb.senses.some(({ partOfSpeech, uses }) => partOfSpeech === 'verb' && uses > 0);
  const isOnlyVerb = verb.senses.length > 0 && verb.senses.every(({ partOfSpeech }) => partOfSpeech === 'verb');
  if (sumCounts(formCounts) < MIN_FORM_COUNT) return isTagged && isOnlyVerb;
  return isTagged || isOnlyVerb || formCounts.filter((count) => count > 0).length >= 2;
}

/** Whether `form` is in use as the given inflection. `evidenceByWord` has the lemma and its other forms. */
export function isInflectionUsed(form: WordEvidence, { lemma, partOfSpeech }: Inflection, evidenceByWord: EvidenceByWord): boolean {
  const base = evidenceByWord.get(lemma)!;
  const typoCount = hasPrimaryUseAs(base, partOfSpeech) ? 0 : base.count * MIN_FORM_SHARE;
  if (form.count >= Math.max(MIN_FORM_COUNT, typoCount)) return true;
  const isRegularPlural = partOfSpeech === 'noun' && form.word.endsWith('s');
  if (form.level > Math.max(MAX_FORM_LEVEL, isRegularPlural ? base.level : 0)) return false;
  if (partOfSpeech === 'noun') return isPluralUsed(form, base);
  // A form in -s can be a plural, so it does not show use as a verb.
  const formCounts = base.forms
    .filter((entry) => entry.partOfSpeech === partOfSpeech && !entry.form.endsWith('s'))
    .map((entry) => getAttestationCount(evidenceByWord.get(entry.form)!));
  if (partOfSpeech === 'verb') return isVerbUsed(base, formCounts);
  return getAttestationCount(form) > 0 && sumCounts(formCounts) >= MIN_FORM_COUNT;
}
