// The timer options of the new-game dialog: a fixed time limit, or a mode that sets additional rules.
import type { Schemas } from '../client/index.js';

type Rules = Schemas['Rules'];
type Limits = Partial<Pick<Rules, 'clock' | 'maxMisses' | 'maxGuesses'>>;

interface TimerMode {
  readonly timeLimit?: number;
  readonly limits: Limits;
}

export const TIMER_MODES = {
  words: {
    timeLimit: 30,
    limits: { clock: { perWord: 8, perPoint: 1 } },
  },
  refill: {
    timeLimit: 30,
    limits: { clock: { perWord: 30, max: 30 } },
  },
  discipline: {
    timeLimit: 30,
    limits: { clock: { perWord: 8, perPoint: 1, perMiss: -9 } },
  },
  strikes: { limits: { maxMisses: 3 } },
  guesses: { limits: { maxGuesses: 30 } },
} satisfies Record<string, TimerMode>;

export type TimerModeName = keyof typeof TIMER_MODES;

/** A time limit in seconds (0 for none), the rule set's standard limit, or a mode's name. */
export type Timer = number | 'standard' | TimerModeName;

/** Overrides `clock.perPoint` with less than 1 s for the rule sets whose words score many points. */
const SECONDS_PER_POINT: Partial<Record<Rules['name'], number>> = { penalty: 0.2, puzzle: 0.2, bonus: 0.1, hunt: 0.01 };

export const TIMER_MODE_NAMES = Object.keys(TIMER_MODES) as TimerModeName[];

export const getTimerMode = (timer: Timer): TimerMode | undefined => (TIMER_MODES as Record<Timer, TimerMode>)[timer];

export function getModeLimits({ limits }: TimerMode, preset: Rules['name']): Limits {
  const { clock } = limits;
  return clock?.perPoint ? { clock: { ...clock, perPoint: SECONDS_PER_POINT[preset] ?? 1 } } : limits;
}

/** Returns the mode whose limits match these rules, if any. */
export function findTimerMode({ name, clock, maxMisses, maxGuesses }: Rules): TimerModeName | undefined {
  const serializedLimits = JSON.stringify({ clock, maxMisses, maxGuesses });
  const noLimits = { clock: null, maxMisses: null, maxGuesses: null };
  return TIMER_MODE_NAMES.find(
    (mode) => JSON.stringify({ ...noLimits, ...getModeLimits(TIMER_MODES[mode], name) }) === serializedLimits,
  );
}
