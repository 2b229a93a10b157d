// The built-in daily series.
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import { LIMITS } from '../limits.js';
import { objectSchema, boundedStringSchema, validate } from '../validation.js';
import { dateSchema } from './calendar.js';
import type { RoundOptions } from './options.js';
import type { Puzzle } from './puzzle.js';
import { dealSlot, getSlotMetadata, getDateSlot } from './series.js';

export interface DailyOptions {
  /** Such as `2027-01-31`. */
  readonly date: string;
  /** The letters can be computed from this, so it must stay secret. */
  readonly seed: string;
}

export const DAILY_TITLE = 'Daily puzzle';
export const DAILY_TEMPLATE: RoundOptions = {
  rules: 'puzzle',
  target: { minWords: 30, maxWords: 70, minLongestWord: 8, noDeadTiles: true },
};

const optionsSchema = objectSchema<DailyOptions>({ date: dateSchema, seed: boundedStringSchema(0, LIMITS.seedLength) });

export function createDaily(dictionary: Dictionary, options: DailyOptions): Puzzle {
  const { date, seed } = validate(optionsSchema, options ?? {});
  const dealt = dealSlot(checkDictionary(dictionary), { template: DAILY_TEMPLATE, slotKey: date, secretSeed: seed });
  return { ...dealt, ...getSlotMetadata(DAILY_TITLE, getDateSlot(date)) };
}
