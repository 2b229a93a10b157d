// Dice for an alphabet of clusters. Hindi has 1,500, so tiles that are drawn by frequency would rarely spell a word.
import type { LetterInfo } from './layout.js';
import { countCodePoints } from './letters.js';
import type { WordPool } from './word-pool.js';

const MIN_ALPHABET_SIZE = 64;
const MAX_WEIGHTED_LETTERS = 48;
/** The least length of the words that count towards the second of the `diceWeights`. The first starts one below it. */
export const LONG_WORD_LENGTH = 4;
const MAX_WORD_LENGTH = 6;
const BOARD_CELLS = 16;
/** About the probability that two cells of a 4x4 board touch. */
const ADJACENCY_PROBABILITY = 0.5;
/** Each further pass gives more words a board, but fewer distinct words over many boards. */
const [SHORT_WORD_PASSES, LONG_WORD_PASSES] = [2, 6];
const WEIGHT_SCALE = 10_000;

/** For each letter, its share of the letters of `words`, where a word counts by the product of its `factors`. */
function computeShares({ letters, starts }: WordPool, words: Int32Array, factors: Float64Array): Float64Array {
  const sums = new Float64Array(factors.length);
  for (const word of words) {
    const indexes = letters.subarray(starts[word], starts[word + 1]);
    const product = indexes.reduce((partial, index) => partial * factors[index]!, 1);
    for (const index of indexes) sums[index]! += product;
  }
  const total = sums.reduce((sum, value) => sum + value, 0) || 1;
  return sums.map((sum) => sum / total);
}

/** Each pass weights a word by the estimated probability that a board with the previous pass's shares holds it. */
function computeWeights(pool: WordPool, words: Int32Array, alphabetSize: number, passCount: number): Float64Array {
  const toFactor = (share: number): number => (ADJACENCY_PROBABILITY * BOARD_CELLS * share) / (1 + BOARD_CELLS * share);
  let shares = computeShares(pool, words, new Float64Array(alphabetSize).fill(1));
  for (let pass = 0; pass < passCount; pass++) shares = computeShares(pool, words, shares.map(toFactor));
  const minShare = shares.toSorted().at(-MAX_WEIGHTED_LETTERS)!;
  return shares.map((share) => (share < minShare ? 0 : Math.round(WEIGHT_SCALE * share)));
}

/** In a large alphabet of clusters, gives `diceWeights` to the letters that spell most words together. */
export function addDiceWeights(alphabet: LetterInfo[], pool: WordPool, words: Int32Array): LetterInfo[] {
  if (alphabet.length < MIN_ALPHABET_SIZE || alphabet.every(({ letter }) => countCodePoints(letter) === 1))
    return alphabet;
  const selectWords = (minLength: number): Int32Array =>
    words.filter((word) => {
      const length = pool.starts[word + 1]! - pool.starts[word]!;
      return length >= minLength && length <= MAX_WORD_LENGTH;
    });
  const short = computeWeights(pool, selectWords(LONG_WORD_LENGTH - 1), alphabet.length, SHORT_WORD_PASSES);
  const long = computeWeights(pool, selectWords(LONG_WORD_LENGTH), alphabet.length, LONG_WORD_PASSES);
  return alphabet.map((info, index) =>
    short[index]! + long[index]! > 0 ? { ...info, diceWeights: [short[index]!, long[index]!] } : info,
  );
}
