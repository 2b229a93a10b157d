import { canFollow } from '../board/adjacency.js';
import { BLOCKED, getPathLetters, hasSameCells, isSameCell, type Board, type Path } from '../board/board.js';
import { formatWord } from '../dictionary/hangul.js';
import { matchesPattern, WILDCARD } from '../dictionary/language.js';
import { normalizePhrase } from '../dictionary/phrases.js';
import type { WordEntry } from '../dictionary/word-graph.js';
import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { ENGLISH } from '../messages/english.js';
import type { MessageFields, MessageParams } from '../messages/message.js';
import { toMessageFields } from '../messages/translator.js';
import { isBonusWord } from '../rules/required.js';
import { findBestPath, computePathPoints, findCoverWord, type RuledBoard } from '../rules/ruled-board.js';
import { isWordAllowed, findLengthViolation, type Rules } from '../rules/rules.js';
import type { Solution } from '../solver/solve.js';
import type { CurrentTiles } from './after-word.js';
import type { GameContext } from './context.js';
import { hasFoundWord } from './found-words.js';
import type { Result } from './state.js';

/** The remaining time, misses and guesses. Each field is present only if its rule is set. */
export interface RemainingLimits {
  /** In ISO 8601. */
  readonly endsAt?: string;
  readonly missesLeft?: number;
  readonly guessesLeft?: number;
}

export type Reason =
  | 'not-adjacent'
  | 'reuses-cell'
  | 'blocked-cell'
  | 'not-on-board'
  | 'too-short'
  | 'too-long'
  | 'not-a-word'
  | 'already-found'
  | 'wrong-cells';

/** Under the rule `afterWord` it has the tiles after the move. */
export interface Verdict extends MessageFields, RemainingLimits, Partial<CurrentTiles> {
  readonly accepted: boolean;
  readonly word: string;
  /** Negative for a penalty. */
  readonly points: number;
  readonly score: number;
  /** If refused. */
  readonly reason?: Reason;
  /** If accepted: whether the dictionary marks it as an everyday word. */
  readonly common?: boolean;
  /** If accepted, but not required. */
  readonly bonus?: true;
  /** If accepted, for a cover's `spanningWord`. */
  readonly spanning?: true;
}

export interface JudgedWord {
  readonly verdict: Verdict;
  readonly solution?: Solution;
}

const createMessageFields = (code: string, params: MessageParams): MessageFields =>
  toMessageFields({ code, params }, ENGLISH);

function getRejectionParams(reason: Reason, word: string, { adjacency, minLength, maxLength }: Rules): MessageParams {
  if (reason === 'not-adjacent') return { adjacency };
  if (reason === 'reuses-cell' || reason === 'blocked-cell') return {};
  if (reason === 'too-short') return { word, minLength };
  return reason === 'too-long' ? { word, maxLength: maxLength! } : { word };
}

type PlayedBoard = Board & RuledBoard;

function findPathViolation(board: PlayedBoard, path: Path): Reason | undefined {
  const { tiles, cols, rules } = board;
  // The same cell twice in a row is a reuse, not a jump.
  const jumps = path.some(
    (cell, index) => !canFollow(path, cell, board, rules.adjacency, index) && !isSameCell(path[index - 1]!, cell),
  );
  if (jumps) return 'not-adjacent';
  if (new Set(path.map(({ row, col }) => row * cols + col)).size < path.length) return 'reuses-cell';
  return path.some(({ row, col }) => tiles[row]![col] === BLOCKED) ? 'blocked-cell' : undefined;
}

function rejectWord(
  word: string,
  reason: Reason,
  cost: number,
  { score }: Result,
  rules: Rules,
  spelling = formatWord(word),
): JudgedWord {
  const message =
    cost > 0
      ? createMessageFields('game.penalty', { points: cost })
      : createMessageFields(`game.${reason}`, getRejectionParams(reason, spelling, rules));
  return { verdict: { accepted: false, word, points: 0 - cost, score: score - cost, ...message, reason } };
}

/**
 * Selects the word for `letters` with wildcards. It prefers a word that is not found yet, then a required one, then a
 * common one.
 */
function findBestMatch(letters: string, { words }: Result, { rules, dictionary }: GameContext): WordEntry | undefined {
  const getRank = (entry: WordEntry): number =>
    (hasFoundWord(words, entry.word) ? 8 : 0) +
    (isBonusWord(entry, rules, dictionary) ? 4 : 0) +
    (entry.rude ? 2 : entry.common ? 0 : 1);
  const matches = dictionary.matches(letters).filter((entry) => isWordAllowed(rules, entry));
  return matches.sort((a, b) => getRank(a) - getRank(b))[0];
}

/** `spelled` is the path's letters, with or without its wildcards filled in. */
function judgeLetters(
  board: PlayedBoard,
  path: Path,
  spelledWord: string,
  result: Result,
  context: GameContext,
): JudgedWord {
  const { rules, dictionary } = context;
  const pathPoints = computePathPoints(board, path);
  const cost = rules.penalty ? pathPoints : 0;
  const violation =
    findPathViolation(board, path) ?? findLengthViolation(rules, context.language.countLetters(spelledWord));
  if (violation) return rejectWord(spelledWord, violation, cost, result, rules);
  const entry = spelledWord.includes(WILDCARD)
    ? findBestMatch(spelledWord, result, context)
    : dictionary.lookUp(spelledWord);
  const isWord = entry && (entry.word === spelledWord || spelledWord.includes(WILDCARD)) && isWordAllowed(rules, entry);
  if (!isWord) return rejectWord(spelledWord, 'not-a-word', cost, result, rules);
  const { word, common } = entry;
  const { score } = result;
  const spelling = entry.display?.toLocaleUpperCase(context.language.code) ?? formatWord(word);
  if (hasFoundWord(result.words, word)) return rejectWord(word, 'already-found', cost, result, rules, spelling);
  if (isBonusWord(entry, rules, dictionary)) {
    const message = createMessageFields('game.bonus', { word: spelling });
    return {
      verdict: { accepted: true, word, points: 0, score, ...message, common, bonus: true },
      solution: { points: 0, path, ...entry, bonus: true },
    };
  }
  const coverWord = findCoverWord(board, word);
  if (coverWord && !hasSameCells(coverWord.path, path))
    return rejectWord(word, 'wrong-cells', cost, result, rules, spelling);
  const message = createMessageFields('game.accepted', { word: spelling, points: pathPoints });
  const spanning = coverWord?.spanning && { spanning: coverWord.spanning };
  return {
    verdict: { accepted: true, word, points: pathPoints, score: score + pathPoints, ...message, common, ...spanning },
    solution: { points: pathPoints, path, ...entry, ...coverWord },
  };
}

function readWord(text: string, { language }: GameContext): string {
  const word = normalizePhrase(text, language);
  if (word === '') throw createInvalidOptionError('/word', 'The word is empty.');
  if (language.countLetters(word) > LIMITS.wordLetters) {
    throw createInvalidOptionError(
      '/word',
      `"word" has ${language.countLetters(word)} letters (limit: ${LIMITS.wordLetters}).`,
    );
  }
  return word;
}

/** `intendedWord` is the word that the player means by the path. */
export function judgePath(
  board: PlayedBoard,
  path: Path,
  result: Result,
  context: GameContext,
  intendedWord?: string,
): JudgedWord {
  const letters = getPathLetters(board, path);
  const word = intendedWord === undefined ? letters : readWord(intendedWord, context);
  if (word !== letters && !matchesPattern(word, letters, context.language)) {
    throw createInvalidOptionError(
      '/word',
      `The path spells ${letters.slice(0, LIMITS.wordLetters)}, which cannot be ${word}.`,
    );
  }
  return judgeLetters(board, path, word, result, context);
}

/** Judges a typed word. One that is not on the board has no path, and so no penalty. */
export function judgeWord(board: PlayedBoard, text: string, result: Result, context: GameContext): JudgedWord {
  const word = readWord(text, context);
  const path = findBestPath(board, word);
  return path
    ? judgeLetters(board, path, word, result, context)
    : rejectWord(word, 'not-on-board', 0, result, context.rules);
}
