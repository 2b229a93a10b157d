// A puzzle is one deal that many people play, each in a solo game of their own: an attempt.
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import { createInvalidOptionError, WordgridError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { validate, objectSchema, isRecord, optional, createSchema, boundedStringSchema } from '../validation.js';
import { DAY_MS, isCalendarDate, formatIsoTime } from './calendar.js';
import { validateTimestamp } from './clock.js';
import { dealRound } from './deal.js';
import { cleanName } from './names.js';
import { roundFields, type RoundOptions } from './options.js';
import { snapshotRequiredWords } from './required-words-snapshot.js';
import { createGameFromDeal } from './rounds.js';
import type { DealtRound } from './setup.js';
import { getResult, SOLO_PLAYER, type Game } from './state.js';
import { checkGame } from './upgrade.js';

/** Times are milliseconds since 1970. */
export interface PuzzleMetadata {
  readonly title: string;
  readonly opensAt: number;
  readonly closesAt: number;
}

/** Plain JSON, stored as it stands. Its setup and deal are those of `GAME_FORMAT`. */
export interface Puzzle extends DealtRound, PuzzleMetadata {}

/** Times are in ISO 8601, with a zone. */
export interface PuzzleMetadataOptions {
  readonly title?: string;
  /** Default now. */
  readonly opensAt?: string;
  /** Default 30 days after it opens. */
  readonly closesAt?: string;
}

export interface PuzzleOptions extends RoundOptions, PuzzleMetadataOptions {}

/** What a leaderboard shows of an attempt. More points come first, and then fewer `ms`. */
export interface AttemptResult {
  readonly name: string;
  readonly score: number;
  readonly wordCount: number;
  /** From the start to the last word that scored. */
  readonly ms: number;
}

const DEFAULT_OPEN_DAYS = 30;
const TIME = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/i;

export function parseTimeOption(options: PuzzleMetadataOptions, name: 'opensAt' | 'closesAt'): number | undefined {
  const input = options[name];
  if (input === undefined) return undefined;
  if (isCalendarDate(TIME.exec(input)?.[1] ?? '') && !Number.isNaN(Date.parse(input))) return Date.parse(input);
  throw createInvalidOptionError(`/${name}`, `"${name}" must be a time with its zone, such as 2027-01-31T09:00:00Z.`);
}

export function resolvePuzzleMetadata(options: PuzzleMetadataOptions, now: number): PuzzleMetadata {
  const latest = now + LIMITS.puzzleDays * DAY_MS;
  const opensAt = parseTimeOption(options, 'opensAt') ?? now;
  if (opensAt >= latest)
    throw createInvalidOptionError(
      '/opensAt',
      `"opensAt" is ${formatIsoTime(opensAt)}, and must be within ${LIMITS.puzzleDays} days from now.`,
    );
  const from = Math.max(opensAt, now);
  const closesAt = parseTimeOption(options, 'closesAt') ?? Math.min(from + DEFAULT_OPEN_DAYS * DAY_MS, latest);
  if (closesAt <= from || closesAt > latest) {
    throw createInvalidOptionError(
      '/closesAt',
      `"closesAt" is ${formatIsoTime(closesAt)}, and must be after ${formatIsoTime(from)} and within ${LIMITS.puzzleDays} days from now.`,
    );
  }
  return { title: cleanName(options.title ?? 'Puzzle', 'title'), opensAt, closesAt };
}

const optionsSchema = objectSchema<PuzzleOptions>({
  ...roundFields,
  title: optional(boundedStringSchema(1, LIMITS.titleLength)),
  opensAt: optional(boundedStringSchema(0, 100)),
  closesAt: optional(boundedStringSchema(0, 100)),
});
export const puzzleSchema = createSchema<Puzzle>(
  (value) => isRecord(value) && isRecord(value.setup) && isRecord(value.deal) && typeof value.closesAt === 'number',
  'a puzzle from createPuzzle or createDaily',
);
const nameSchema = boundedStringSchema(1, LIMITS.nameLength);

/** A new puzzle from a `seed`, from `tiles` or from a `shareCode`. */
export function createPuzzle(dictionary: Dictionary, options: PuzzleOptions, now: number): Puzzle {
  const { title, opensAt, closesAt, ...round } = validate(optionsSchema, options ?? {});
  const metadata = resolvePuzzleMetadata({ title, opensAt, closesAt }, validateTimestamp(now));
  return { ...snapshotRequiredWords(dictionary, dealRound(checkDictionary(dictionary), round)), ...metadata };
}

/** Applies a change of title or times. A `closesAt` in the past closes the puzzle now. */
export function changePuzzleMetadata(
  current: PuzzleMetadata,
  options: PuzzleMetadataOptions,
  now: number,
): PuzzleMetadata {
  const opensAt = parseTimeOption(options, 'opensAt') ?? current.opensAt;
  const requestedEnd = parseTimeOption(options, 'closesAt') ?? current.closesAt;
  const closesAt = Math.max(requestedEnd, Math.min(current.closesAt, now));
  if (
    (options.opensAt ?? options.closesAt) !== undefined &&
    (closesAt < opensAt || closesAt > now + LIMITS.puzzleDays * DAY_MS)
  ) {
    throw createInvalidOptionError(
      options.closesAt === undefined ? '/opensAt' : '/closesAt',
      `"closesAt" (${formatIsoTime(closesAt)}) must be after "opensAt" (${formatIsoTime(opensAt)}) and within ${LIMITS.puzzleDays} days from now.`,
    );
  }
  return { title: options.title === undefined ? current.title : cleanName(options.title, 'title'), opensAt, closesAt };
}

export const getPuzzleStatusAt = (
  { opensAt, closesAt }: PuzzleMetadata,
  now: number,
): 'scheduled' | 'open' | 'closed' => (now < opensAt ? 'scheduled' : now < closesAt ? 'open' : 'closed');

/** Makes a solo round an attempt that ends at `closesAt`, if not before. */
export function convertToAttempt(game: Game, { closesAt }: Pick<PuzzleMetadata, 'closesAt'>): Game {
  const { setup, clock } = game;
  const limitsDeadline = clock.status === 'playing' && clock.endsAt !== undefined;
  return {
    ...game,
    setup: { ...setup, sealed: true },
    clock: { ...clock, closesAt, ...(limitsDeadline && { endsAt: Math.min(clock.endsAt, closesAt) }) },
  };
}

export function checkPuzzleOpen(puzzle: PuzzleMetadata, now: number): void {
  const status = getPuzzleStatusAt(puzzle, now);
  if (status === 'scheduled')
    throw new WordgridError('not-open', `The puzzle opens at ${formatIsoTime(puzzle.opensAt)}.`);
  if (status === 'closed') throw new WordgridError('closed', `The puzzle closed at ${formatIsoTime(puzzle.closesAt)}.`);
}

/** An attempt without a name, whose clock starts now. */
export function createAttempt(puzzle: Puzzle, now: number): Game {
  checkPuzzleOpen(puzzle, now);
  return convertToAttempt(createGameFromDeal({ setup: puzzle.setup, deal: puzzle.deal }, now), puzzle);
}

/** A solo game whose clock starts now. */
export function startAttempt(input: Puzzle, name: string, now: number): Game {
  const puzzle = validate(puzzleSchema, input, '/puzzle');
  const players = [{ id: SOLO_PLAYER.id, name: cleanName(validate(nameSchema, name, '/name')) }];
  return { ...createAttempt(puzzle, validateTimestamp(now)), players };
}

export function resultOfAttempt(attempt: Game): AttemptResult {
  const game = checkGame(attempt);
  const { score, words } = getResult(game, SOLO_PLAYER.id);
  const ms = words.findLast(({ points }) => points > 0)?.at ?? 0;
  return { name: game.players[0]?.name ?? '', score, wordCount: words.length, ms };
}
