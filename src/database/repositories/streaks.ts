// The days in a row on which a player has scored in a series.
// Three dates can be open at once, and in any order. So a streak is read from the attempts of the last three, and each
// attempt carries the streak up to the day before those, which can no longer change.
import { subtractDays, DAY_MS, formatIsoDate } from '../../engine/game/calendar.js';
import { getDateSlot } from '../../engine/game/series.js';
import type { Db } from '../schema.js';
import type { AttemptRow } from './attempts.js';

const OPEN_DATES = 3;

/** An attempt at a dated puzzle that has scored. */
export type ScoredDay = Pick<AttemptRow, 'standings_date' | 'settled_streak'>;

/** The player's attempts on `date` and the days before it, latest first, with undefined for a day without a score. */
async function listDays(db: Db, seriesId: string, playerId: string, date: string): Promise<(ScoredDay | undefined)[]> {
  const dates = Array.from({ length: OPEN_DATES + 1 }, (_, days) => subtractDays(date, days));
  const puzzleIds = db.selectFrom('puzzles').select('id').where('series_id', '=', seriesId).where('slot', 'in', dates);
  const days = await db
    .selectFrom('attempts')
    .select(['standings_date', 'settled_streak'])
    .where('player_id', '=', playerId)
    .where('puzzle_id', 'in', puzzleIds)
    .where('score', '>', 0)
    .execute();
  return dates.map((each) => days.find(({ standings_date }) => standings_date === each));
}

function countStreak(days: readonly (ScoredDay | undefined)[]): number {
  const gapIndex = days.slice(0, OPEN_DATES).indexOf(undefined);
  return gapIndex >= 0 ? gapIndex : OPEN_DATES + days[0]!.settled_streak!;
}

export async function getSettledStreak(db: Db, seriesId: string, playerId: string, date: string): Promise<number> {
  return countStreak(await listDays(db, seriesId, playerId, subtractDays(date, OPEN_DATES)));
}

/** Until the player scores on this date, the streak is that of the day before. */
export async function getStreak(db: Db, seriesId: string, playerId: string, date: string): Promise<number> {
  const days = await listDays(db, seriesId, playerId, date);
  return countStreak(days[0] ? days : days.slice(1));
}

/** `days` are a player's in one series, in order. A streak is current while the next date can still extend it. */
export function summarizeStreaks(days: readonly ScoredDay[], now: number): { streak: number; bestStreak: number } {
  let [length, bestStreak, lastTime] = [0, 0, -Infinity];
  for (const { standings_date, settled_streak } of days) {
    const time = Date.parse(standings_date);
    length = time - lastTime === DAY_MS ? length + 1 : 1;
    // The streak may be older than the attempts that are still stored.
    if (length >= OPEN_DATES) length = Math.max(length, OPEN_DATES + settled_streak!);
    [bestStreak, lastTime] = [Math.max(bestStreak, length), time];
  }
  const isCurrent = length > 0 && now < getDateSlot(formatIsoDate(lastTime + DAY_MS)).closesAt;
  return { streak: isCurrent ? length : 0, bestStreak };
}
