// Times are milliseconds since 1970.
import { resolveRules, type Rules } from '../rules/rules.js';
import type { RulesInput } from '../rules/schema.js';
import { validate, createSchema } from '../validation.js';

export type Status = 'waiting' | 'playing' | 'ended';

export type EndReason = 'time' | 'ended' | 'all-found' | 'all-done' | 'misses' | 'guesses' | 'no-words';

/** A round's times. A deadline passes without a change, so read a clock through `getClockAt`. */
export interface Clock {
  readonly status: Status;
  /** A game upgraded from format 1 may lack the time of a start or an end that it has had. */
  readonly startedAt?: number;
  /** The deadline of a timed round. */
  readonly endsAt?: number;
  /** When the puzzle of an attempt closes, which ends an untimed round too. */
  readonly closesAt?: number;
  readonly endedAt?: number;
  readonly endReason?: EndReason;
}

export const WAITING: Clock = { status: 'waiting' };

/** Within the years 0 to 9999, so that a view can show the time and its deadline as a date. */
const timeSchema = createSchema<number>(
  (value) => typeof value === 'number' && value > -6.2e13 && value < 2.5e14,
  'the time in milliseconds, such as Date.now()',
);

export const validateTimestamp = (now: unknown): number => validate(timeSchema, now, '/now');

/** The seconds with which a round starts. With the `clock` rule, the default is the standard time. */
export function getInitialSeconds(timeLimit: number | undefined, { clock, standardTime }: Rules): number | undefined {
  return clock ? Math.min(timeLimit ?? standardTime, clock.max ?? Infinity) : timeLimit;
}

export function startClock(now: number, { timeLimit, rules }: { timeLimit?: number; rules: RulesInput }): Clock {
  const seconds = getInitialSeconds(timeLimit, resolveRules(rules));
  return { status: 'playing', startedAt: now, ...(seconds !== undefined && { endsAt: now + seconds * 1000 }) };
}

export function endClock(clock: Clock, endedAt: number, endReason: EndReason): Clock {
  return { ...clock, status: 'ended', endedAt, endReason };
}

/** Returns the time at which the round times out, or undefined if it has no limit. */
export const getDeadline = ({ endsAt, closesAt }: Clock): number | undefined => endsAt ?? closesAt;

export function getClockAt(clock: Clock, now: number): Clock {
  const { status } = clock;
  const endsAt = getDeadline(clock);
  return status === 'playing' && endsAt !== undefined && now >= endsAt ? endClock(clock, endsAt, 'time') : clock;
}

/** Whole milliseconds, and never below 0, though the server that started the round may have had a faster clock. */
export function getElapsedMs({ startedAt }: Clock, now: number): number | undefined {
  return startedAt === undefined ? undefined : Math.max(0, Math.round(now - startedAt));
}
