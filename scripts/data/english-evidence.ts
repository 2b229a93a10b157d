// Collects what the sources say about each English word. All words are without accents.
import { removeAccents } from './files.js';
import { mapFormsToLemmas, type Inflection, type Lemma } from './inflect.js';
import { readFrequencies, type Scowl } from './sources.js';
import { readWordNet, type Sense } from './wordnet.js';

/** Shorter words collide with abbreviations, names and typos in the subtitle corpus, so they need more evidence. */
export const MIN_LONG_WORD_LENGTH = 6;
/** The level of a word that SCOWL lacks. */
const UNRANKED_LEVEL = 70;

export interface WordEvidence {
  readonly word: string;
  /** The SCOWL level. */
  readonly level: number;
  /** The corpus count of `word` itself. */
  readonly count: number;
  /** How often `word` occurs in WordNet's glosses, a sample of written English. */
  readonly glossCount: number;
  /** Empty if WordNet lacks `word`. */
  readonly senses: readonly Sense[];
  /** The lemmas that `word` inflects. */
  readonly lemmas: readonly Inflection[];
  /** The inflections of `word`. */
  readonly forms: readonly (Inflection & { readonly form: string })[];
}

export type EvidenceByWord = ReadonlyMap<string, WordEvidence>;

/** Pairs each of `words` with its parts of speech. A word that WordNet lacks counts as both a noun and a verb. */
function listLemmas(words: ReadonlySet<string>, wordNet: ReadonlyMap<string, Sense[]>): Lemma[] {
  return [...words].flatMap((lemma) => {
    const partsOfSpeech = wordNet.get(lemma)?.map(({ partOfSpeech }) => partOfSpeech) ?? (['noun', 'verb'] as const);
    return Array.from(new Set(partsOfSpeech), (partOfSpeech) => ({ lemma, partOfSpeech }));
  });
}

function countGlossWords(wordNet: ReadonlyMap<string, Sense[]>): Map<string, number> {
  const glosses = new Set([...wordNet.values()].flat().map(({ gloss }) => gloss));
  const tokens = [...glosses].flatMap((gloss) => gloss.match(/\b[a-z]+\b/g) ?? []);
  return new Map(Array.from(Map.groupBy(tokens, String), ([token, { length }]) => [token, length]));
}

export function collectEvidence(spellings: readonly string[], { levels, names }: Scowl): EvidenceByWord {
  const [frequencies, wordNet] = [readFrequencies(names), readWordNet()];
  const glossCounts = countGlossWords(wordNet);
  const spellingsByWord = Map.groupBy(spellings, removeAccents);
  const words = new Set(spellingsByWord.keys());
  const lemmasByForm = mapFormsToLemmas(words, listLemmas(words, wordNet), 'data/en/irregular.txt');
  const allForms = [...lemmasByForm].flatMap(([form, lemmas]) => lemmas.map((inflection) => ({ ...inflection, form })));
  const formsByLemma = Map.groupBy(allForms, ({ lemma }) => lemma);
  const createEvidence = (word: string): WordEvidence => ({
    word,
    level: Math.min(...spellingsByWord.get(word)!.map((spelling) => levels.get(spelling) ?? UNRANKED_LEVEL)),
    count: frequencies.get(word) ?? 0,
    glossCount: glossCounts.get(word) ?? 0,
    senses: wordNet.get(word) ?? [],
    lemmas: lemmasByForm.get(word) ?? [],
    forms: formsByLemma.get(word) ?? [],
  });
  return new Map(Array.from(words, (word) => [word, createEvidence(word)]));
}
