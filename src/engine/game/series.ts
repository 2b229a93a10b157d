// A series is an ordered set of puzzles. Its template gives their options, and its schedule their times.
import type { Dictionary } from '../dictionary/dictionary.js';
import { WordgridError } from '../errors.js';
import { omitUndefinedFields, validate } from '../validation.js';
import { addSecretRefillSeed } from './after-word.js';
import { DAY_MS, dateSchema, formatIsoDate, formatIsoTime } from './calendar.js';
import { dealRound } from './deal.js';
import type { RoundOptions } from './options.js';
import type { PuzzleMetadata } from './puzzle.js';
import { snapshotRequiredWords } from './required-words-snapshot.js';
import type { DealtRound } from './setup.js';
import { parseShareCode } from './share-code.js';

export type Schedule = 'daily' | { readonly everySeconds: number };

/** A time span of a schedule, which holds at most one puzzle. */
export interface Slot {
  /** Unique in its series: the date, or else the interval in ISO 8601. */
  readonly key: string;
  readonly date?: string;
  readonly opensAt: number;
  readonly closesAt: number;
}

const HOUR_MS = 60 * 60_000;
/** A date begins first at UTC+14, and ends last at UTC-12. */
const [EARLIEST_START, LATEST_END] = [-14 * HOUR_MS, DAY_MS + 12 * HOUR_MS];

export function getDateSlot(date: string): Slot {
  const midnight = Date.parse(validate(dateSchema, date, '/date'));
  return { key: date, date, opensAt: midnight + EARLIEST_START, closesAt: midnight + LATEST_END };
}

/** The slot that holds `time`. A daily schedule goes by the date in UTC, and intervals count from `startsAt`. */
export function getSlotAt(schedule: Schedule, startsAt: number, time: number): Slot {
  if (schedule === 'daily') return getDateSlot(formatIsoDate(time));
  const intervalMs = schedule.everySeconds * 1000;
  const opensAt = startsAt + Math.floor((time - startsAt) / intervalMs) * intervalMs;
  return { key: `${formatIsoTime(opensAt)}/PT${schedule.everySeconds}S`, opensAt, closesAt: opensAt + intervalMs };
}

export function getSlotMetadata(seriesTitle: string, { date, opensAt, closesAt }: Slot): PuzzleMetadata {
  return { title: date === undefined ? seriesTitle : `${seriesTitle}, ${date}`, opensAt, closesAt };
}

/** The options that describe one board, as opposed to how any board is played. */
const BOARD_OPTIONS: readonly string[] = [
  'tiles',
  'bonuses',
  'seed',
  'rows',
  'cols',
  'target',
  'requiredWords',
  'spanningWord',
  'refillSeed',
];

/** A puzzle with words of its own takes none from its template's cover. */
function omitCoverWords({ spanningWord: _, target, ...options }: RoundOptions): RoundOptions {
  return target ? { ...options, target: omitUndefinedFields({ ...target, pickFrom: undefined }) } : options;
}

/** `options` override the `template`. Options that give the letters in another way replace its board options. */
export function applyTemplate(template: RoundOptions, options: RoundOptions): RoundOptions {
  if (options.shareCode !== undefined) return options;
  const { shareCode, ...others } = template;
  const base = shareCode === undefined ? others : { ...parseShareCode(shareCode), ...others };
  const replacesBoard =
    options.tiles !== undefined || (base.tiles !== undefined && (options.seed ?? options.target) !== undefined);
  const inherited = Object.entries(base).filter(([name]) => !replacesBoard || !BOARD_OPTIONS.includes(name));
  const defaults: RoundOptions = Object.fromEntries(inherited);
  return { ...(options.requiredWords ? omitCoverWords(defaults) : defaults), ...options };
}

/** A dictionary that cannot meet the target gets the nearest board, so that no slot stays empty. */
function dealNearest(dictionary: Dictionary, options: RoundOptions, freshSeed: string): DealtRound {
  try {
    return dealRound(dictionary, options, undefined, { freshSeed });
  } catch (error) {
    if (!(error instanceof WordgridError) || !error.details.nearest) throw error;
    const { tiles, bonuses } = error.details.nearest;
    const { seed: _, target: __, rows: ___, cols: ____, ...others } = options;
    return dealRound(dictionary, { ...others, tiles, bonuses });
  }
}

export interface SlotDealOptions {
  readonly template: RoundOptions;
  readonly slotKey: string;
  /** Used unless the template gives the letters. They can be computed from it, so views do not show it. */
  readonly secretSeed: string;
}

/** Deals a slot's puzzle. A template's own `seed` is combined with the slot's key, so that each slot has other letters. */
export function dealSlot(dictionary: Dictionary, { template, slotKey, secretSeed }: SlotDealOptions): DealtRound {
  const options = template.seed === undefined ? template : { ...template, seed: `${template.seed}/${slotKey}` };
  const {
    setup: { target: _, ...setup },
    deal,
  } = addSecretRefillSeed(dealNearest(dictionary, options, secretSeed), secretSeed);
  return snapshotRequiredWords(dictionary, { setup, deal: { ...deal, seed: null } });
}
