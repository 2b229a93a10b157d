import { LONG_WORD_LENGTH } from '../dictionary/dice-weights.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import type { LetterInfo } from '../dictionary/layout.js';

/** The letters that a generated board can have, with the counts by which they are drawn. */
export function getDiceLetters({ letters, language }: Dictionary, minLength: number): readonly LetterInfo[] {
  if (language.letterUnit === 'code-point') return letters;
  const weighted = letters.flatMap(({ diceWeights, ...info }) => {
    const weight = diceWeights?.[minLength < LONG_WORD_LENGTH ? 0 : 1];
    return weight ? { ...info, count: weight, shortCount: weight } : [];
  });
  // A bare mark is a letter only where a malformed entry starts with one.
  const bases = (weighted.length > 0 ? weighted : letters).filter(({ letter }) => !/^\p{M}/u.test(letter));
  return bases.length > 0 ? bases : letters;
}
