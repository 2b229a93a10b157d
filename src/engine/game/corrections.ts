// Corrects a puzzle's words after it was made, and scores its attempts again.
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import { formatWord } from '../dictionary/hangul.js';
import { createWordListSchema, normalizeWords } from '../dictionary/overrides.js';
import { normalizePhrase } from '../dictionary/phrases.js';
import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { createConflictError } from '../rules/combinations.js';
import { resolveRules } from '../rules/rules.js';
import type { SearchOptions } from '../solver/search.js';
import { computeBoardTotals, sumWords } from '../solver/totals.js';
import { optional, objectSchema, omitUndefinedFields, validate } from '../validation.js';
import { getClockAt, validateTimestamp, endClock, startClock, type Clock } from './clock.js';
import { getContext } from './context.js';
import { puzzleSchema, convertToAttempt, type Puzzle } from './puzzle.js';
import { snapshotRequiredWords } from './required-words-snapshot.js';
import type { DealtRound } from './setup.js';
import { checkShareable } from './share-code.js';
import {
  getResult,
  SOLO_PLAYER,
  type Setup,
  type Result,
  type Corrections,
  type FoundWord,
  type Game,
} from './state.js';
import { checkGame } from './upgrade.js';

export interface WordCorrections {
  /** Words that count as bonus words from now on, whether they were unknown, banned or required. */
  readonly allowWords?: readonly string[];
  /** Words that no longer count. This takes precedence over `allowWords`. */
  readonly banWords?: readonly string[];
}

const wordListSchema = optional(createWordListSchema(LIMITS.overrideWords));
const correctionsSchema = objectSchema<WordCorrections>({ allowWords: wordListSchema, banWords: wordListSchema });

/** Returns the setup with the corrections merged into its word lists. */
function correctSetup(base: Dictionary, setup: Setup, { allowWords = [], banWords = [] }: WordCorrections): Setup {
  const { language, rules } = getContext(setup, base);
  const banned = new Set(normalizeWords(banWords, language, '/banWords'));
  const allowed = new Set(normalizeWords(allowWords, language, '/allowWords'));
  const corrected = new Set([...banned, ...allowed]);
  const removeCorrected = (words: readonly string[] = []): string[] =>
    words.filter((text) => !corrected.has(normalizePhrase(text, language)));
  const { pinnedWords, corrections } = setup;
  const listed = setup.requiredWords ?? pinnedWords?.words.split(',');
  const required = removeCorrected(listed);
  const option = banned.size > 0 ? 'banWords' : 'allowWords';
  if (rules.cover && required.length < listed!.length)
    throw createConflictError(rules, 'cover', 'a correction of one of its "requiredWords"', `/${option}`);
  // Without a list of required words, an allowed word cannot be made a bonus word.
  if (rules.afterWord !== 'keep' && allowed.size > 0)
    throw createConflictError(rules, 'afterWord', 'a correction by "allowWords"', '/allowWords');
  if (rules.afterWord === 'keep' && required.length === 0)
    throw createInvalidOptionError(`/${option}`, 'The correction would leave the puzzle with no required word.');
  const lists = {
    allowWords: [...removeCorrected(setup.allowWords), ...allowWords],
    banWords: [...removeCorrected(setup.banWords), ...banWords],
  };
  for (const [name, { length }] of Object.entries(lists)) {
    if (length > LIMITS.overrideWords)
      throw createInvalidOptionError(
        `/${name}`,
        `The puzzle would have ${length} "${name}" (limit: ${LIMITS.overrideWords}).`,
      );
  }
  // The rules may require an allowed word, so the list must apply from now on.
  const checksum = allowed.size > 0 ? undefined : pinnedWords?.checksum;
  return {
    ...setup,
    ...lists,
    ...(setup.requiredWords
      ? { requiredWords: required }
      : pinnedWords && { pinnedWords: omitUndefinedFields({ checksum, words: required.join() }) }),
    corrections: {
      banned: [...removeCorrected(corrections?.banned), ...banned],
      bonus: [...removeCorrected(corrections?.bonus), ...allowed],
    },
  };
}

/** Returns the corrected setup, and the deal with its new totals. */
export function correctRound(
  base: Dictionary,
  dealt: DealtRound,
  corrections: WordCorrections,
  options?: SearchOptions,
): DealtRound {
  const setup = correctSetup(base, snapshotRequiredWords(base, dealt, options).setup, corrections);
  checkShareable(setup, dealt.deal);
  const { dictionary, rules, checksum, language } = getContext(setup, base);
  const deal = { ...dealt.deal, tiles: dealt.deal.tiles.map((row) => row.map(language.normalize)), checksum };
  return {
    setup,
    deal: { ...deal, totals: computeBoardTotals({ board: deal, dictionary, rules, maxSteps: options?.maxSteps }) },
  };
}

/** Returns the puzzle with corrected words. `rescoreAttempt` brings an earlier attempt up to date. */
export function correctPuzzle(dictionary: Dictionary, puzzle: Puzzle, corrections: WordCorrections): Puzzle {
  validate(puzzleSchema, puzzle, '/puzzle');
  return { ...puzzle, ...correctRound(checkDictionary(dictionary), puzzle, validate(correctionsSchema, corrections)) };
}

function rescoreResult(result: Result, corrections: Corrections): Result {
  const [banned, bonus] = [new Set(corrections.banned), new Set(corrections.bonus)];
  const words = result.words
    .filter(({ word }) => !banned.has(word))
    .map((found): FoundWord => (bonus.has(found.word) ? { ...found, points: 0, bonus: true } : found));
  // A hint stays in `hintsUsed`, but no longer shows a word that is not required.
  const hints = result.hints?.map((hint) =>
    banned.has(hint.word) || bonus.has(hint.word) ? { ...hint, cells: [] } : hint,
  );
  const lostPoints = sumWords(result.words).points - sumWords(words).points;
  const lastWord = result.words.at(-1)?.word ?? '';
  const message = banned.has(lastWord)
    ? { code: 'game.banned', params: { word: formatWord(lastWord) } }
    : result.message;
  return { ...result, words, message, score: result.score - lostPoints, ...(hints && { hints }) };
}

/** Gives a running clock back the time that an earlier `closesAt` has cut off. */
function restoreTimeLimit(clock: Clock, setup: Setup): Clock {
  if (clock.status !== 'playing' || clock.endsAt === undefined || clock.endsAt !== clock.closesAt) return clock;
  return { ...clock, endsAt: Math.max(clock.endsAt, startClock(clock.startedAt!, setup).endsAt!) };
}

/**
 * Applies a puzzle's corrections and closing time to one of its attempts. An attempt that now has every required word
 * ends. Applying it twice changes nothing more.
 */
export function rescoreAttempt(attempt: Game, puzzle: Puzzle, now: number): Game {
  const { setup, deal, closesAt } = validate(puzzleSchema, puzzle, '/puzzle');
  const { results, clock } = checkGame(attempt);
  const { corrections } = setup;
  const game = convertToAttempt(
    {
      ...attempt,
      setup,
      deal,
      results: corrections ? results.map((result) => rescoreResult(result, corrections)) : results,
      // A later `closesAt` must not reopen an attempt that has timed out.
      clock: clock.closesAt === closesAt ? clock : restoreTimeLimit(getClockAt(clock, validateTimestamp(now)), setup),
    },
    puzzle,
  );
  const hasAll =
    corrections &&
    resolveRules(setup.rules).afterWord === 'keep' &&
    sumWords(getResult(game, SOLO_PLAYER.id).words).words >= deal.totals.words;
  return hasAll && getClockAt(game.clock, now).status === 'playing'
    ? { ...game, clock: endClock(game.clock, now, 'all-found') }
    : game;
}
