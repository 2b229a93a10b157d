import { DAY_MS } from '../engine/game/calendar.js';
import { DAILY_TITLE, DAILY_TEMPLATE } from '../engine/game/daily.js';
import type { RoundOptions } from '../engine/game/options.js';
import type { Schedule } from '../engine/game/series.js';

/** The expiry of what is kept until it is deleted: the end of the year 9999. */
export const NEVER = 253_402_300_799_000;
/** How long a lone puzzle is kept after it closes, and a series after its last use. */
export const DEFAULT_RETENTION_MS = 365 * DAY_MS;
const DAILY_PREFIX = 'daily-';

/** What the owner of a series can set. */
export interface SeriesSettings {
  readonly title: string;
  readonly template: RoundOptions;
  readonly schedule: Schedule | null;
  readonly isPrivate: boolean;
  readonly isSequential: boolean;
  readonly maxPlayers: number | null;
  readonly retentionDays: number | null;
}

export interface StoredSeries extends SeriesSettings {
  readonly id: string;
  /** The hash of the owner's token. A built-in daily has none. */
  readonly ownerId: string | null;
  readonly createdAt: number;
  readonly expiresAt: number;
}

export const DEFAULT_SERIES_SETTINGS: SeriesSettings = {
  title: 'Series',
  template: {},
  schedule: null,
  isPrivate: false,
  isSequential: false,
  maxPlayers: null,
  retentionDays: null,
};

export const getDailySeriesId = (dictionary: string): string => DAILY_PREFIX + dictionary;

/** Undefined unless `id` has the form of a built-in daily's. */
export const getDailyDictionary = (id: string): string | undefined =>
  /^daily-[\w.-]{1,64}$/.test(id) ? id.slice(DAILY_PREFIX.length) : undefined;

/** A built-in daily as it is until the API key edits it. */
export function createDailySeries(dictionary: string, now: number): StoredSeries {
  return {
    ...DEFAULT_SERIES_SETTINGS,
    id: getDailySeriesId(dictionary),
    title: DAILY_TITLE,
    template: { ...DAILY_TEMPLATE, dictionary },
    schedule: 'daily',
    ownerId: null,
    createdAt: Math.floor(now),
    expiresAt: NEVER,
  };
}
