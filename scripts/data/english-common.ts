// Selects the common English words: those that a typical adult knows and uses. See data/README.md for the method.
import { collectEvidence, MIN_LONG_WORD_LENGTH, type EvidenceByWord, type WordEvidence } from './english-evidence.js';
import { isInflectionUsed } from './english-forms.js';
import { readLabels, readPatternMatcher } from './files.js';
import type { Scowl } from './sources.js';

/** For words up to each SCOWL level, the minimum corpus count at which a short and a long word are common. */
type Thresholds = readonly (readonly [maxLevel: number, shortMinCount: number, longMinCount: number])[];

const DEFAULT_THRESHOLDS: Thresholds = [
  [20, 0, 0],
  [35, 3, 0],
  [50, 12, 4],
  [70, 60, 20],
  [Infinity, Infinity, 60],
];
/** People know the name of a thing, such as ARGON or MEERKAT, far more often than they say it. */
const CONCRETE_NOUN_THRESHOLDS: Thresholds = [
  [35, 0, 0],
  [50, 2, 0],
  [60, 4, 2],
  [70, 8, 3],
  [Infinity, 20, 4],
];
/** WordNet's categories animal, artifact, body, food, object, plant, shape and substance. */
const CONCRETE_CATEGORIES = new Set([5, 6, 8, 13, 17, 20, 25, 27]);
/** SCOWL gives a low (well-known) level to some artificial words, such as SAUNAED. They need this count. */
const MIN_ATTESTED_COUNT = 3;
const DERIVATIVE_PATTERN = /(?:er|ness)$/;
const MIN_COMPOUND_PART_LENGTH = 3;
/** Each part of a compound needs this corpus count. */
const MIN_COMPOUND_PART_COUNT = 100;

/** Sums the counts of a word and its inflections, except those with a lower SCOWL level: HAS does not count for HA. */
function getFamilyCount({ count, level, forms }: WordEvidence, evidenceByWord: EvidenceByWord): number {
  const inflections = Array.from(new Set(forms.map(({ form }) => form)), (form) => evidenceByWord.get(form)!);
  return inflections.reduce((sum, inflection) => sum + (inflection.level >= level ? inflection.count : 0), count);
}

/** Whether `word` is a frequent word followed by a frequent concrete noun, as COUNTERTOP is. */
function isConcreteCompound(word: string, evidenceByWord: EvidenceByWord): boolean {
  const isPart = (text: string): boolean => text.length >= MIN_COMPOUND_PART_LENGTH && (evidenceByWord.get(text)?.count ?? 0) >= MIN_COMPOUND_PART_COUNT;
  const isHead = (text: string): boolean => isPart(text) && evidenceByWord.get(text)!.senses.some(({ category }) => CONCRETE_CATEGORIES.has(category));
  return Array.from(word).some((_, index) => isPart(word.slice(0, index)) && isHead(word.slice(index)));
}

function isConcreteNoun({ word, senses }: WordEvidence, evidenceByWord: EvidenceByWord): boolean {
  return senses.length === 0 ? isConcreteCompound(word, evidenceByWord) : senses.some(({ category }) => CONCRETE_CATEGORIES.has(category));
}

/** Whether the sources show that the word is common in its own right, and not as an inflection. */
function isCommonLemma(evidence: WordEvidence, evidenceByWord: EvidenceByWord): boolean {
  const { word, level, count, senses, lemmas } = evidence;
  const familyCount = getFamilyCount(evidence, evidenceByWord);
  const meetsThreshold = (thresholds: Thresholds): boolean => {
    const [, shortMinCount, longMinCount] = thresholds.find(([maxLevel]) => level <= maxLevel)!;
    return familyCount >= (word.length < MIN_LONG_WORD_LENGTH ? shortMinCount : longMinCount);
  };
  // An inflection with no WordNet entry is classified by its lemma, unless its own count is at least 20.
  if (senses.length === 0 && lemmas.length > 0) return count >= 20 && meetsThreshold(DEFAULT_THRESHOLDS);
  const needsAttestation = senses.length === 0 || (DERIVATIVE_PATTERN.test(word) && senses[0]!.uses === 0);
  if (needsAttestation && level > 20 && familyCount < MIN_ATTESTED_COUNT) return false;
  return meetsThreshold(DEFAULT_THRESHOLDS) || (meetsThreshold(CONCRETE_NOUN_THRESHOLDS) && isConcreteNoun(evidence, evidenceByWord));
}

/** Returns the common words among `spellings`, without accents. */
export function selectCommonWords(spellings: readonly string[], scowl: Scowl): Set<string> {
  const [everyday, rare, added] = [readLabels('en', 'everyday'), readLabels('en', 'rare'), readLabels('en', 'added')];
  const isRude = readPatternMatcher('en/labels/rude.txt');
  const evidenceByWord = collectEvidence(spellings, scowl);
  const candidates = [...evidenceByWord.values()].filter(({ word }) => !rare.has(word) && !isRude(word));
  const commonLemmas = new Set(candidates.filter((evidence) => everyday.has(evidence.word) || isCommonLemma(evidence, evidenceByWord)).map(({ word }) => word));
  const isCommonForm = (form: WordEvidence): boolean =>
    form.lemmas.some(
      (inflection) =>
        commonLemmas.has(inflection.lemma) && ((everyday.has(inflection.lemma) && added.has(form.word)) || isInflectionUsed(form, inflection, evidenceByWord)),
    );
  return commonLemmas.union(new Set(candidates.filter(isCommonForm).map(({ word }) => word)));
}
