// Builds the table that `src/node/definitions.ts` reads, from WordNet and from glosses.txt for words that WordNet
// lacks.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { readLines, removeAccents, readWords } from './data/files.js';
import { mapFormsToLemmas, type Inflection } from './data/inflect.js';
import { createOffensiveSenseMatcher } from './data/offensive-senses.js';
import { readWordNet, type PartOfSpeech, type Sense } from './data/wordnet.js';

type Entry = Pick<Sense, 'partOfSpeech' | 'gloss' | 'uses'>;

const [MAX_SENSES, MAX_SENSES_PER_PART_OF_SPEECH] = [4, 2];

/** Matches the WordNet gloss that counts Pluto as a planet. */
const OUTDATED_GLOSS_PATTERN = /nine large celestial bodies/;
/** Matches glosses with adult content, which are appropriate for a rude word but not for other words. */
const ADULT_GLOSS_PATTERN =
  /\b(?:sexual(?:ly)?\b|sex[ -](?:appeal|organ)|suggest sex|venereal|street names?|marijuana|cocaine|in the buttocks|man's testicles|lustful|have sex|penis|vagina|vulva|genital|prostitut|masturb|orgasm|copulat|erotic|whore|promiscuous|oral sex|sex act)/;

/** Returns `gloss` without its trailing example sentences. */
const stripExamples = (gloss: string): string =>
  gloss
    .replace(/[;:]?\s*(?:e\.g\.,? )?"(?<=(?:[;:]\s*|\.,? )").*/, '')
    .replaceAll('`', "'")
    .replace(/[;:\s]+$/, '');

const toAmericanSpelling = (word: string): string =>
  word
    .replace(/(?<=..)our/, 'or')
    .replace(/(?<=[bgt])re$/, 'er')
    .replace(/(?<=[iy])s(?=e[dr]?$|ation$|ing$)/, 'z')
    .replace(/ence$/, 'ense')
    .replace(/^grey/, 'gray');

/**
 * Returns the senses of `word` in the order of its American spelling. WordNet's frequencies come from American texts,
 * so the senses of a British spelling are unordered.
 */
function getSensesByFrequency(word: string, wordNet: ReadonlyMap<string, Sense[]>): Sense[] {
  const sharedSenses = (wordNet.get(toAmericanSpelling(word)) ?? []).filter(({ synonyms }) => synonyms.includes(word));
  return [
    ...sharedSenses,
    ...wordNet.get(word)!.filter((sense) => !sharedSenses.some(({ gloss }) => gloss === sense.gloss)),
  ];
}

/** Selects the first sense of each part of speech, then the most frequent others, up to `MAX_SENSES`. */
function selectSenses(senses: readonly Entry[]): Entry[] {
  const getSenseIndex = (sense: Entry): number =>
    senses.filter(({ partOfSpeech }) => partOfSpeech === sense.partOfSpeech).indexOf(sense);
  const primarySenses = senses.filter((sense) => getSenseIndex(sense) === 0);
  const secondarySenses = senses.filter(
    (sense) => getSenseIndex(sense) > 0 && getSenseIndex(sense) < MAX_SENSES_PER_PART_OF_SPEECH,
  );
  const selectedSenses = new Set(
    [...primarySenses, ...secondarySenses].slice(0, Math.max(MAX_SENSES, primarySenses.length)),
  );
  return senses.filter((sense) => selectedSenses.has(sense));
}

function readSenses(words: ReadonlySet<string>, rude: ReadonlySet<string>): Map<string, Entry[]> {
  const sensesByWord = new Map<string, Entry[]>();
  for (const line of readLines('data/en/labels/glosses.txt').filter((text) => !text.startsWith('#'))) {
    const [, word, partOfSpeech, gloss] = /^(\S+) (\S+) (.+)/.exec(line)!;
    sensesByWord.set(word!, [
      ...(sensesByWord.get(word!) ?? []),
      { partOfSpeech: partOfSpeech as PartOfSpeech, gloss: gloss!, uses: 1000 },
    ]);
  }
  const wordNet = readWordNet();
  const isOffensive = createOffensiveSenseMatcher(wordNet, readWords('en/labels/offensive-senses.txt'));
  for (const word of wordNet.keys()) {
    const senses = getSensesByFrequency(word, wordNet).map((sense) => ({
      ...sense,
      gloss: stripExamples(sense.gloss),
    }));
    const inoffensiveSenses = senses.filter(
      (sense) => !isOffensive(word, sense) && !OUTDATED_GLOSS_PATTERN.test(sense.gloss),
    );
    const nonAdultSenses = inoffensiveSenses.filter(({ gloss }) => !ADULT_GLOSS_PATTERN.test(gloss));
    // A word that is not rude keeps an adult sense only if it has no other sense, as for UROLOGY.
    const allowedSenses = rude.has(word)
      ? inoffensiveSenses
      : nonAdultSenses.length > 0 || sensesByWord.has(word)
        ? nonAdultSenses
        : inoffensiveSenses.slice(0, 1);
    if (words.has(word) && allowedSenses.length > 0)
      sensesByWord.set(word, selectSenses([...(sensesByWord.get(word) ?? []), ...allowedSenses]));
  }
  return sensesByWord;
}

export function buildDefinitions(file: string): void {
  const words = new Set(readWords('en/words.txt').map(removeAccents));
  const sensesByWord = readSenses(words, new Set(readWords('en/rude.txt')));
  const lemmas = [...sensesByWord].flatMap(([lemma, senses]) =>
    Array.from(new Set(senses.map(({ partOfSpeech }) => partOfSpeech)), (partOfSpeech) => ({ lemma, partOfSpeech })),
  );
  const lemmasByForm = mapFormsToLemmas(
    words,
    lemmas.filter(({ lemma }) => lemma.length > 1),
    'data/en/irregular.txt',
  );
  const sumUses = (senses: readonly Entry[]): number => senses.reduce((sum, { uses }) => sum + uses, 0);

  function formatLine(word: string): string[] {
    const ownSenses = sensesByWord.get(word) ?? [];
    // Detects accidental suffix matches: BED is not an inflection of BE, nor OWNER of OWN.
    const isFalseInflection = ({ isIrregular }: Inflection): boolean =>
      !isIrregular && /(?:ed|er|est)$/.test(word) && ownSenses.some(({ partOfSpeech }) => partOfSpeech !== 'adjective');
    const references = (lemmasByForm.get(word) ?? []).filter((inflection) => !isFalseInflection(inflection));
    const groups = [
      { uses: sumUses(ownSenses), texts: ownSenses.map(({ partOfSpeech, gloss }) => `${partOfSpeech} ${gloss}`) },
      ...references.map(({ lemma, partOfSpeech }) => ({
        uses: sumUses(sensesByWord.get(lemma)!.filter((sense) => sense.partOfSpeech === partOfSpeech)),
        texts: [`${partOfSpeech} =${lemma}`],
      })),
    ];
    const texts = groups.sort((a, b) => b.uses - a.uses).flatMap((group) => group.texts);
    return texts.length === 0 ? [] : [[word, ...texts].join('\t') + '\n'];
  }
  writeFileSync(file, gzipSync([...words].sort().flatMap(formatLine).join(''), { level: 9 }));
}
