// An untimed attempt ends with its last required word, and then still accepts bonus words until its puzzle closes.
import { resolveRules } from '../rules/rules.js';
import type { GameContext } from './context.js';
import { hasSoloLimits } from './solo-limits.js';
import type { Game } from './state.js';

export function acceptsBonusWords({ setup, deal, clock }: Game, now: number): boolean {
  const isUntimedAttempt = setup.sealed === true && clock.endsAt === undefined;
  return (
    clock.endReason === 'all-found' &&
    isUntimedAttempt &&
    Boolean(deal.totals.bonusWords) &&
    now < (clock.closesAt ?? Infinity)
  );
}

/** The context for a move after the end, which must not change the score or use up a limit. */
export function removeCosts(context: GameContext): GameContext {
  const { rules, base } = context;
  if (!rules.penalty && !hasSoloLimits(rules)) return context;
  return {
    ...context,
    rules: resolveRules({ ...rules, penalty: false, clock: null, maxMisses: null, maxGuesses: null }, base),
  };
}
