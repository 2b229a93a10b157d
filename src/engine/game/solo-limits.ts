// The limits that can end a solo round: a clock that words extend, and maximum counts of misses and guesses.
import { omitUndefinedFields } from '../validation.js';
import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Rules } from '../rules/rules.js';
import type { MoveChange } from './changes.js';
import type { Clock, EndReason } from './clock.js';
import type { RemainingLimits, Verdict } from './judge.js';
import type { Result } from './state.js';

type LimitUsage = Pick<MoveChange, 'endsAt' | 'misses' | 'guesses'>;

const SOLO_RULES = ['clock', 'maxMisses', 'maxGuesses'] as const;

export const hasSoloLimits = (rules: Rules): boolean => (rules.clock ?? rules.maxMisses ?? rules.maxGuesses) !== null;

export function checkNoSoloLimits(rules: Rules): void {
  const name = SOLO_RULES.find((rule) => rules[rule] !== null);
  if (name)
    throw createInvalidOptionError(
      `/rules/${name}`,
      `"rules/${name}" applies to solo games only, and cannot be combined with "multiplayer".`,
    );
}

function computeExtendedDeadline(
  { clock: rule }: Rules,
  { endsAt, closesAt = Infinity }: Clock,
  verdict: Verdict,
  now: number,
): number | undefined {
  if (!rule || endsAt === undefined) return undefined;
  const { perWord = 0, perPoint = 0, perMiss = 0, max = LIMITS.seconds } = rule;
  const gain = verdict.accepted ? perWord + perPoint * verdict.points : perMiss;
  return Math.min(Math.max(endsAt + Math.round(gain * 1000), now), now + max * 1000, closesAt);
}

/** The deadline and the counts after a word. One that was already found changes none of them. */
export function computeLimitUsage(
  verdict: Verdict,
  result: Result,
  clock: Clock,
  rules: Rules,
  now: number,
): LimitUsage {
  if (verdict.reason === 'already-found') return {};
  const { misses = 0, guesses = 0 } = result;
  return omitUndefinedFields({
    endsAt: computeExtendedDeadline(rules, clock, verdict, now),
    misses: rules.maxMisses === null ? undefined : misses + (verdict.accepted ? 0 : 1),
    guesses: rules.maxGuesses === null ? undefined : guesses + 1,
  });
}

export function getRemainingLimits({ endsAt, misses = 0, guesses = 0 }: LimitUsage, rules: Rules): RemainingLimits {
  return omitUndefinedFields({
    endsAt: rules.clock && endsAt !== undefined ? new Date(endsAt).toISOString() : undefined,
    missesLeft: rules.maxMisses === null ? undefined : rules.maxMisses - misses,
    guessesLeft: rules.maxGuesses === null ? undefined : rules.maxGuesses - guesses,
  });
}

/** Returns the end reason if `usage` has reached a limit. */
export function findExhaustedLimit(usage: LimitUsage, rules: Rules, now: number): EndReason | undefined {
  if (usage.misses === rules.maxMisses) return 'misses';
  if (usage.guesses === rules.maxGuesses) return 'guesses';
  return usage.endsAt === now ? 'time' : undefined;
}
