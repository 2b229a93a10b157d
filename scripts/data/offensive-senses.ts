// Decides which WordNet senses are offensive: by WordNet's labels, by the wording of the gloss, or by a list of keys.
import { FILE_NAMES, type Sense } from './wordnet.js';

const OFFENSIVE_USAGES: ReadonlySet<string> = new Set(['obscenity', 'ethnic_slur', 'disparagement']);

const OFFENSIVE_GLOSS_PATTERNS: readonly RegExp[] = [
  // A usage label in the gloss instead of a usage-domain pointer.
  /\b(?:offensive (?:term|name|word|slang)|ethnic slur|(?:obscene|vulgar|derogatory|disparaging|pejorative|insulting) (?:term|word|slang|name|ref)|\((?:offensive|vulgar|derogatory|disparaging|pejorative))/,
  /\b(?:terms of abuse for|contemptuous term)\b/,
  // Neutral demonyms are capitalised, so a lower-case lemma with this gloss is an ethnic nickname.
  /^an? (?:person|man|woman) of [A-Z]\w+ descent$/,
  // Demeaning terms for ethnic groups, religious groups and disabilities.
  /\b(?:Negro|Eskimo|Moslem|Romanism|primitive (?:tribe|people)|uncivilized people)/,
  /\b(?:mental(?:ly)? (?:retard|deficien)|mental age of|subnormal intelligence|feeble-?minded|crippled)/,
];

/** Returns the key of a sense of `word`: the word, WordNet's data file and the synset offset, as `frog.noun.09728044`. */
export const formatSenseKey = (word: string, { partOfSpeech, synsetOffset }: Sense): string =>
  `${word}.${FILE_NAMES[partOfSpeech]}.${synsetOffset}`;

/**
 * Returns a predicate for the offensive senses of a word. The `gloss` of a sense must not include its examples.
 * Throws if an entry of `excludedKeys` is not the key of a sense in `wordNet`.
 */
export function createOffensiveSenseMatcher(
  wordNet: ReadonlyMap<string, readonly Sense[]>,
  excludedKeys: readonly string[],
): (word: string, sense: Sense) => boolean {
  const unmatchedKeys = excludedKeys.filter((key) => {
    const word = key.split('.')[0]!;
    return !wordNet.get(word)?.some((sense) => formatSenseKey(word, sense) === key);
  });
  if (unmatchedKeys.length > 0) throw new Error(`excludedKeys match no WordNet sense: ${unmatchedKeys.join(', ')}`);

  const excludedKeySet = new Set(excludedKeys);
  return (word, sense) =>
    excludedKeySet.has(formatSenseKey(word, sense)) ||
    sense.usages.some((usage) => OFFENSIVE_USAGES.has(usage)) ||
    OFFENSIVE_GLOSS_PATTERNS.some((pattern) => pattern.test(sense.gloss));
}
