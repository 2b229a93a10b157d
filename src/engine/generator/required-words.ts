// The words that a board must hold: a target's `include`, and the `requiredWords`.
import type { Board } from '../board/board.js';
import { findPath } from '../board/trace.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { formatWord } from '../dictionary/hangul.js';
import type { Segmentation } from '../dictionary/letters.js';
import { normalizeWords } from '../dictionary/overrides.js';
import { createInvalidOptionError } from '../errors.js';
import type { MessageParams } from '../messages/message.js';
import { isWordAllowed, findLengthViolation, type Rules } from '../rules/rules.js';

/** Normalises the list at `pointer`, and refuses a word that would not count. */
export function validateWordsToPlant(
  list: readonly string[],
  pointer: string,
  dictionary: Dictionary,
  rules: Rules,
): string[] {
  const words = normalizeWords(list, dictionary.language, pointer);
  words.forEach((word, index) => {
    const shownWord = formatWord(word);
    const createError = (cause: string, code?: string, params?: MessageParams): Error =>
      createInvalidOptionError(
        `${pointer}/${index}`,
        `${shownWord} is ${cause}.`,
        code === undefined ? undefined : { code, params: { word: shownWord, ...params } },
      );
    if (dictionary.overrides.banned.has(word)) throw createError('among the banWords');
    const entry = dictionary.lookUp(word);
    if (!entry) throw createError('not in the dictionary; allowWords can add it', 'game.not-a-word');
    if (!isWordAllowed(rules, entry)) throw createError('rude, and the rules are familySafe', 'error.word-rude');
    const { minLength, maxLength } = rules;
    const cause = findLengthViolation(rules, dictionary.language.countLetters(word));
    if (cause === 'too-short')
      throw createError(`too short for these rules, whose minLength is ${minLength}`, 'error.word-too-short', {
        minLength,
      });
    if (cause)
      throw createError(`too long for these rules, whose maxLength is ${maxLength}`, 'error.word-too-long', {
        maxLength: maxLength!,
      });
  });
  return [...new Set(words)];
}

export const validateRequiredWordsOption = (dictionary: Dictionary, rules: Rules): string[] =>
  validateWordsToPlant(dictionary.overrides.given.requiredWords, '/requiredWords', dictionary, rules);

export const findMissingWords = (
  board: Board,
  words: readonly string[],
  { adjacency }: Rules,
  segmentation?: Segmentation,
): string[] => words.filter((word) => !findPath(board, word, adjacency, undefined, segmentation));
