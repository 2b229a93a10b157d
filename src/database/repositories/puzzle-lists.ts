// Finds and lists puzzles by their series. Their order is by `opens_at`, and then by creation.
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Tables, Db } from '../schema.js';
import type { StoredPuzzle } from '../stored-puzzle.js';
import type { StoredSeries } from '../stored-series.js';
import { selectLivePuzzles, parsePuzzleRow, loadPuzzle, type PuzzleRow } from './puzzles.js';
import { findSeries } from './series.js';

export type PuzzleCursor = readonly [opensAt: number, position: number, id: string];

export interface PuzzleListQuery {
  /** Without it, the list has every puzzle. */
  readonly seriesId?: string;
  /** Whether to leave out those that have not opened. */
  readonly isOpenedOnly: boolean;
  readonly isNewestFirst: boolean;
  readonly after?: PuzzleCursor;
  readonly limit: number;
}

function sortPuzzles<Row>(
  query: SelectQueryBuilder<Tables, 'puzzles', Row>,
  direction: 'asc' | 'desc',
): SelectQueryBuilder<Tables, 'puzzles', Row> {
  return query.orderBy('opens_at', direction).orderBy('position', direction).orderBy('id', direction);
}

/** `next` is present if there may be more. */
export async function listPuzzles(
  db: Db,
  { seriesId, isOpenedOnly, isNewestFirst, after, limit }: PuzzleListQuery,
  now: number,
): Promise<{ puzzles: StoredPuzzle[]; next?: PuzzleCursor }> {
  const rows = await sortPuzzles(selectLivePuzzles(db, now).selectAll(), isNewestFirst ? 'desc' : 'asc')
    .$if(seriesId !== undefined, (query) => query.where('series_id', '=', seriesId!))
    .$if(isOpenedOnly, (query) => query.where('opens_at', '<=', now))
    .$if(after !== undefined, (query) =>
      query.where(sql<boolean>`(opens_at, position, id) ${sql.raw(isNewestFirst ? '<' : '>')} (${sql.join(after!)})`),
    )
    .limit(limit + 1)
    .execute();
  const puzzles: StoredPuzzle[] = [];
  const seriesById = new Map<string, Promise<StoredSeries | undefined>>();
  for (const row of rows.slice(0, limit)) {
    const series =
      row.series_id === null
        ? undefined
        : await seriesById.getOrInsertComputed(row.series_id, (id) => findSeries(db, id, now, true));
    if (series || row.series_id === null) puzzles.push(parsePuzzleRow(row, series));
  }
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { puzzles, next: last && [last.opens_at, last.position, last.id] };
}

export async function findSlotPuzzle(
  db: Db,
  seriesId: string,
  slotKey: string,
  now: number,
): Promise<StoredPuzzle | undefined> {
  const query = selectLivePuzzles(db, now).selectAll().where('series_id', '=', seriesId).where('slot', '=', slotKey);
  return loadPuzzle(db, await query.executeTakeFirst(), now);
}

const selectOpenPuzzles = (db: Db, seriesId: string, now: number): SelectQueryBuilder<Tables, 'puzzles', PuzzleRow> =>
  selectLivePuzzles(db, now)
    .selectAll()
    .where('series_id', '=', seriesId)
    .where('opens_at', '<=', now)
    .where('closes_at', '>', now);

export async function findLastOpenPuzzle(db: Db, seriesId: string, now: number): Promise<StoredPuzzle | undefined> {
  return loadPuzzle(
    db,
    await sortPuzzles(selectOpenPuzzles(db, seriesId, now), 'desc')
      .limit(1)
      .executeTakeFirst(),
    now,
  );
}

/** The first open puzzle at which the player has no attempt that has ended. */
export async function findFirstUnfinishedPuzzle(
  db: Db,
  seriesId: string,
  playerId: string,
  now: number,
): Promise<StoredPuzzle | undefined> {
  const query = selectOpenPuzzles(db, seriesId, now).where(
    sql<boolean>`not exists (select 1 from attempts where player_id = ${playerId} and puzzle_id = puzzles.id and (end_reason is not null or ends_at <= ${now}))`,
  );
  return loadPuzzle(db, await sortPuzzles(query, 'asc').limit(1).executeTakeFirst(), now);
}

export async function hasPrivatePuzzle(db: Db, seriesId: string): Promise<boolean> {
  return (
    (
      await db
        .selectFrom('puzzles')
        .select('id')
        .where('series_id', '=', seriesId)
        .where('is_private', '=', 1)
        .limit(1)
        .execute()
    ).length > 0
  );
}
