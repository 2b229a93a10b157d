import type { Language } from '../dictionary/language.js';
import type { LetterInfo } from '../dictionary/layout.js';

const FACES = 6;
const VOWEL_SHARE = 3 / 8;

/** `total` faces, shared among the letters in proportion to their weights, heaviest letter first. */
export function apportionFaces(
  letters: readonly LetterInfo[],
  getWeight: (info: LetterInfo) => number,
  total: number,
): string[] {
  const sum = letters.reduce((all, info) => all + getWeight(info), 0);
  const shares = letters
    .toSorted((a, b) => getWeight(b) - getWeight(a))
    .map((info) => ({ letter: info.letter, exact: (getWeight(info) * total) / sum, faces: 0 }));
  let remainingCount = total;
  for (const share of shares) remainingCount -= share.faces = Math.floor(share.exact);
  for (const share of shares.toSorted((a, b) => (b.exact % 1) - (a.exact % 1)).slice(0, remainingCount)) share.faces++;
  return shares.flatMap(({ letter, faces }) => new Array<string>(faces).fill(letter));
}

/**
 * Dice for a language that has no retail set. Faces follow the letters of the list's short words, which are the
 * ones that boards hold. Vowels have dice of their own, so no roll lacks them, and copies of a letter share a die,
 * so few rolls repeat it.
 */
export function deriveDice(letters: readonly LetterInfo[], language: Language, count: number): string[][] {
  const shortLetters = letters.reduce((sum, { shortCount }) => sum + shortCount, 0);
  const allLetters = letters.reduce((sum, { count: all }) => sum + all, 0);
  // The term for all words gives every letter of a tiny list a non-zero weight.
  const getWeight = ({ shortCount, count: all }: LetterInfo): number =>
    (3 * shortCount) / (shortLetters || 1) + all / allLetters;
  const vowels = letters.filter(({ letter }) => language.isVowel(letter));
  const consonants = letters.filter(({ letter }) => !language.isVowel(letter));
  const vowelDice = vowels.length === 0 ? 0 : consonants.length === 0 ? count : Math.round(count * VOWEL_SHARE);

  const vowelFaces = apportionFaces(vowels, getWeight, vowelDice * FACES);
  const consonantFaces = apportionFaces(consonants, getWeight, (count - vowelDice) * FACES);
  return [...distributeFaces(vowelFaces), ...distributeFaces(consonantFaces)];
}

/** Gives each die half its faces from the common end and half from the rare end, so no die is all rare letters. */
function distributeFaces(faces: readonly string[]): string[][] {
  const half = FACES / 2;
  return Array.from({ length: faces.length / FACES }, (_, die) => [
    ...faces.slice(die * half, (die + 1) * half),
    ...faces.slice(faces.length - (die + 1) * half, faces.length - die * half),
  ]);
}
