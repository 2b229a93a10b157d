import { sql } from 'kysely';
import { DAY_MS } from '../../engine/game/calendar.js';
import { lockRows, runTransaction } from '../dialect.js';
import type { Tables, Db } from '../schema.js';
import {
  getDailyDictionary,
  createDailySeries,
  DEFAULT_RETENTION_MS,
  NEVER,
  type StoredSeries,
  type SeriesSettings,
} from '../stored-series.js';

export type SeriesRow = Tables['series'];

export function toSeriesRow(series: StoredSeries): SeriesRow {
  return {
    id: series.id,
    title: series.title,
    owner_id: series.ownerId,
    template: JSON.stringify(series.template),
    schedule: series.schedule && JSON.stringify(series.schedule),
    is_private: series.isPrivate ? 1 : 0,
    is_sequential: series.isSequential ? 1 : 0,
    max_players: series.maxPlayers,
    retention_days: series.retentionDays,
    created_at: series.createdAt,
    expires_at: series.expiresAt,
  };
}

function parseSeriesRow(row: SeriesRow): StoredSeries {
  return {
    id: row.id,
    title: row.title,
    ownerId: row.owner_id,
    template: JSON.parse(row.template) as StoredSeries['template'],
    schedule: JSON.parse(row.schedule ?? 'null') as StoredSeries['schedule'],
    isPrivate: row.is_private === 1,
    isSequential: row.is_sequential === 1,
    maxPlayers: row.max_players,
    retentionDays: row.retention_days,
    createdAt: row.created_at,
    expiresAt: row.expires_at,
  };
}

/** A series that exists already stays as it is. */
export async function insertSeries(db: Db, rows: readonly SeriesRow[]): Promise<void> {
  if (rows.length > 0)
    await db
      .insertInto('series')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** With `includesDaily`, a built-in daily that has no row yet is found with its defaults. */
export async function findSeries(
  db: Db,
  id: string,
  now: number,
  includesDaily: boolean,
): Promise<StoredSeries | undefined> {
  const row = await db.selectFrom('series').selectAll().where('id', '=', id).executeTakeFirst();
  if (row) return row.expires_at > now ? parseSeriesRow(row) : undefined;
  const dictionary = getDailyDictionary(id);
  return includesDaily && dictionary ? createDailySeries(dictionary, now) : undefined;
}

/** Undefined if the series is gone or is being deleted. */
export async function lockSeries(trx: Db, id: string): Promise<StoredSeries | undefined> {
  const row = await lockRows(
    trx,
    trx.selectFrom('series').selectAll().where('id', '=', id).where('expires_at', '>', 0),
  ).executeTakeFirst();
  return row && parseSeriesRow(row);
}

/** Keeps a series for `DEFAULT_RETENTION_MS` after `usedAt`. The extra day spares a write for each attempt. */
export async function extendSeriesLife(trx: Db, id: string, usedAt: number): Promise<void> {
  const expiresAt = usedAt + DEFAULT_RETENTION_MS;
  await trx
    .updateTable('series')
    .set({ expires_at: expiresAt + DAY_MS })
    .where('id', '=', id)
    .where('expires_at', '>', 0)
    .where('expires_at', '<', expiresAt)
    .execute();
}

/** `series` is inserted first if it has no row. Returns undefined if it is being deleted. */
export function updateSeries(
  db: Db,
  series: StoredSeries,
  changes: Partial<SeriesSettings>,
): Promise<StoredSeries | undefined> {
  return runTransaction(db, async (trx) => {
    if (series.ownerId === null) await insertSeries(trx, [toSeriesRow(series)]);
    const before = await lockSeries(trx, series.id);
    if (!before) return undefined;
    const after = { ...before, ...changes };
    await trx.updateTable('series').set(toSeriesRow(after)).where('id', '=', after.id).execute();
    if (after.retentionDays !== before.retentionDays) {
      const expires_at =
        after.retentionDays === null ? NEVER : sql<number>`closes_at + ${after.retentionDays * DAY_MS}`;
      await trx
        .updateTable('puzzles')
        .set({ expires_at })
        .where('series_id', '=', after.id)
        .where('deleted_at', 'is', null)
        .execute();
    }
    return after;
  });
}

/** Newest first. `before` is the `createdAt` and the id of the last one of the previous page. */
export async function listSeries(
  db: Db,
  now: number,
  limit: number,
  before?: readonly [number, string],
): Promise<StoredSeries[]> {
  const rows = await db
    .selectFrom('series')
    .selectAll()
    .where(sql<number>`expires_at + 0`, '>', now)
    .$if(before !== undefined, (query) => query.where(sql<boolean>`(created_at, id) < (${sql.join(before!)})`))
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  return rows.map(parseSeriesRow);
}
