import { sql, type SelectQueryBuilder } from 'kysely';
import type { DealtRound } from '../../engine/game/setup.js';
import { omitUndefinedFields } from '../../engine/validation.js';
import { isSqlite } from '../dialect.js';
import type { Db, Tables } from '../schema.js';
import { computePuzzleExpiry, getStandingsDate, type StoredPuzzle } from '../stored-puzzle.js';
import type { StoredSeries } from '../stored-series.js';
import { findSeries, extendSeriesLife } from './series.js';

export type PuzzleRow = Tables['puzzles'];

/** `now` is left out for a puzzle whose closing is to be reported even if it lies in the past. */
export function toPuzzleRow(puzzle: StoredPuzzle, now = -Infinity): PuzzleRow {
  const {
    id,
    setup,
    deal,
    title,
    salt,
    series,
    ownerId = null,
    date = null,
    setterId = null,
    slot = null,
    revision = 0,
  } = puzzle;
  const closesAt = Math.ceil(puzzle.closesAt);
  return {
    id,
    title,
    salt,
    date,
    state: JSON.stringify({ setup, deal }),
    owner_id: ownerId,
    setter_id: setterId,
    opens_at: Math.floor(puzzle.opensAt),
    closes_at: closesAt,
    revealed_at: null,
    deleted_at: null,
    expires_at: Math.ceil(computePuzzleExpiry(puzzle)),
    series_id: series?.id ?? null,
    slot,
    position: 0,
    standings_date: getStandingsDate(puzzle),
    is_private: puzzle.isPrivate ? 1 : 0,
    revision,
    sync_cursor: null,
    report_at: closesAt > now ? closesAt : null,
    is_imported: 0,
  };
}

export function parsePuzzleRow(row: PuzzleRow, series?: StoredSeries): StoredPuzzle {
  const { id, title, salt, state, revision, opens_at: opensAt, closes_at: closesAt } = row;
  return omitUndefinedFields({
    ...(JSON.parse(state) as DealtRound),
    ...{ id, title, salt, opensAt, closesAt, revision, series },
    ownerId: row.owner_id ?? undefined,
    date: row.date ?? undefined,
    setterId: row.setter_id ?? undefined,
    slot: row.slot ?? undefined,
    isRevealed: row.revealed_at !== null,
    isPrivate: row.is_private === 1,
  });
}

/** Returns false if its id or its slot is taken. The caller holds the lock on its series, if it has one. */
export async function insertPuzzle(trx: Db, row: PuzzleRow): Promise<boolean> {
  const position = sql<number>`(select coalesce(max(position) + 1, 0) from puzzles where series_id = ${row.series_id} and opens_at = ${row.opens_at})`;
  const inserted = await trx
    .insertInto('puzzles')
    .values({ ...row, position })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  return inserted.length > 0;
}

/** Selects the puzzles that have not expired. Adding 0 keeps the planner from reading them by their expiry. */
export const selectLivePuzzles = (db: Db, now: number): SelectQueryBuilder<Tables, 'puzzles', object> =>
  db
    .selectFrom('puzzles')
    .where(sql<number>`puzzles.expires_at + 0`, '>', now)
    .where('deleted_at', 'is', null);

/** Joins a row with its series. Undefined if that has expired. */
export async function loadPuzzle(db: Db, row: PuzzleRow | undefined, now: number): Promise<StoredPuzzle | undefined> {
  if (!row?.series_id) return row && parsePuzzleRow(row);
  const series = await findSeries(db, row.series_id, now, true);
  return series && parsePuzzleRow(row, series);
}

export async function findPuzzle(db: Db, id: string, now: number): Promise<StoredPuzzle | undefined> {
  return loadPuzzle(db, await selectLivePuzzles(db, now).selectAll().where('id', '=', id).executeTakeFirst(), now);
}

/** The revision of each of `ids` that is not being deleted. Until the transaction ends, none of them can change. */
export async function lockLivePuzzles(trx: Db, ids: readonly string[]): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map();
  const query = trx
    .selectFrom('puzzles')
    .select(['id', 'revision'])
    .where('id', 'in', ids)
    .where('deleted_at', 'is', null);
  return new Map(
    (await (isSqlite(trx) ? query : query.forShare()).execute()).map(({ id, revision }) => [id, revision]),
  );
}

export async function markRevealed(db: Db, id: string, now: number): Promise<void> {
  await db
    .updateTable('puzzles')
    .set({ revealed_at: now })
    .where('id', '=', id)
    .where('revealed_at', 'is', null)
    .execute();
}

/**
 * Saves a change unless the puzzle has had another since `before` was read, and returns whether it did. If the change
 * concerns its attempts, it sets `sync_cursor` for `syncAttempts`.
 */
export async function updatePuzzle(trx: Db, before: StoredPuzzle, after: StoredPuzzle): Promise<boolean> {
  const old = toPuzzleRow(before);
  const { state, title, opens_at, closes_at, expires_at, standings_date, is_private } = toPuzzleRow(after);
  const movesEnd = closes_at !== old.closes_at;
  if (after.series && movesEnd) await extendSeriesLife(trx, after.series.id, closes_at);
  const updated = await trx
    .updateTable('puzzles')
    .set({ state, title, opens_at, closes_at, standings_date, is_private, revision: old.revision + 1 })
    .set(movesEnd ? { expires_at, report_at: closes_at } : {})
    .set(movesEnd || state !== old.state || standings_date !== old.standings_date ? { sync_cursor: '' } : {})
    .where('id', '=', old.id)
    .where('revision', '=', old.revision)
    .where('deleted_at', 'is', null)
    .$if(movesEnd, (query) => query.where('revealed_at', 'is', null))
    .returning('id')
    .execute();
  return updated.length > 0;
}
