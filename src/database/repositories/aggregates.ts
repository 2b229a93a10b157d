// The tables that are derived from `attempts`. They change in the same transaction, so they cannot disagree with it.
import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { getWeekStart } from '../../engine/game/calendar.js';
import { splitIntoChunks } from '../dialect.js';
import { PRIMARY_KEYS, type Tables, type Db } from '../schema.js';
import { CountChanges, getRangeStart, sortByKey } from './counts.js';

export type StandingRow = Tables['standings'];

/** The `period` of the standings over all of a series. */
export const ALL_TIME = 'all';
const SUMMED_COLUMNS = ['score', 'ms', 'word_count', 'bonus_count', 'attempt_count'] as const;

/** A player's entry in the standings of a series. It does not link to the player's id or to any other entry. */
export const getSeriesEntryId = (seriesId: string, playerId: string): string =>
  hash('sha256', `${seriesId}\n${playerId}`, 'buffer').toString('base64url', 0, 16);

export function createEmptyStanding(series_id: string, period: string, player_id: string): StandingRow {
  const entry_id = getSeriesEntryId(series_id, player_id);
  return { series_id, period, entry_id, player_id, score: 0, ms: 0, word_count: 0, bonus_count: 0, attempt_count: 0 };
}

export function addToStanding(
  standing: StandingRow,
  attempt: Pick<Tables['attempts'], 'score' | 'ms' | 'word_count' | 'bonus_count'>,
  sign: 1 | -1,
): void {
  standing.score += sign * attempt.score;
  standing.ms += sign * attempt.ms;
  standing.word_count += sign * attempt.word_count;
  standing.bonus_count += sign * attempt.bonus_count;
  standing.attempt_count += sign;
}

const getStandingKey = ({
  series_id,
  period,
  player_id,
}: Pick<StandingRow, 'series_id' | 'period' | 'player_id'>): string => `${series_id} ${period} ${player_id}`;

/** Collects a transaction's changes to those tables, and writes them at its end. */
export class AggregateChanges {
  readonly #scores = new CountChanges('score_counts');
  readonly #times = new CountChanges('time_counts');
  readonly #words = new CountChanges('word_counts');
  readonly #standings = new Map<string, StandingRow>();

  /** Adds an attempt with `words`, or with `sign` -1 subtracts it. One that was removed counts nowhere. */
  add(attempt: Tables['attempts'], sign: 1 | -1, words: readonly string[] = []): void {
    const { puzzle_id, series_id, player_id, standings_date, score, ms } = attempt;
    if (attempt.removed_at !== null) return;
    this.#scores.add({ puzzle_id, score }, sign);
    this.#times.add({ puzzle_id, score, min_ms: getRangeStart(ms) }, sign);
    if (standings_date === '') return;
    for (const word of words) this.#words.add({ puzzle_id, word }, sign);
    if (series_id === null) return;
    for (const period of [ALL_TIME, getWeekStart(standings_date)]) {
      const key = getStandingKey({ series_id, period, player_id });
      addToStanding(
        this.#standings.getOrInsertComputed(key, () => createEmptyStanding(series_id, period, player_id)),
        attempt,
        sign,
      );
    }
  }

  async write(trx: Db): Promise<void> {
    for (const counts of [this.#scores, this.#times, this.#words]) await counts.write(trx);
    const ranges = new CountChanges('standing_counts');
    const changes = sortByKey(this.#standings).filter((change) =>
      SUMMED_COLUMNS.some((column) => change[column] !== 0),
    );
    for (const chunk of splitIntoChunks(changes, 100)) await this.#writeStandings(trx, chunk, ranges);
    await ranges.write(trx);
  }

  async #writeStandings(
    trx: Db,
    changes: readonly StandingRow[],
    ranges: CountChanges<'standing_counts'>,
  ): Promise<void> {
    const sums = Object.fromEntries(
      SUMMED_COLUMNS.map((column) => [column, sql.raw(`standings.${column} + excluded.${column}`)]),
    );
    const rows = await trx
      .insertInto('standings')
      .values(changes)
      .onConflict((conflict) => conflict.columns(PRIMARY_KEYS.standings).doUpdateSet(sums))
      .returning(['series_id', 'period', 'entry_id', 'player_id', 'score', 'attempt_count'])
      .execute();
    for (const row of rows) {
      const { series_id, period, entry_id, score, attempt_count } = row;
      const change = this.#standings.get(getStandingKey(row))!;
      if (attempt_count > change.attempt_count)
        ranges.add({ series_id, period, min_score: getRangeStart(score - change.score) }, -1);
      if (attempt_count > 0) ranges.add({ series_id, period, min_score: getRangeStart(score) }, 1);
      else
        await trx
          .deleteFrom('standings')
          .where((eb) => eb.and({ series_id, period, entry_id }))
          .execute();
    }
  }
}
