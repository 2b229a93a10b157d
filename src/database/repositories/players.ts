import { setImmediate } from 'node:timers/promises';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { DealtRound } from '../../engine/game/setup.js';
import { resolveRules } from '../../engine/rules/rules.js';
import { splitIntoChunks, runTransaction } from '../dialect.js';
import type { Tables, Db } from '../schema.js';
import { saveAttemptUpdates, type AttemptRow } from './attempts.js';
import { findSeries } from './series.js';
import { summarizeStreaks } from './streaks.js';

export type HistoryCursor = readonly [createdAt: number, puzzleId: string];
export type HistoryRow = AttemptRow & Pick<Tables['puzzles'], 'title' | 'date'>;

export interface HistoryQuery {
  readonly seriesId?: string;
  readonly puzzleId?: string;
  readonly hasEnded?: boolean;
  readonly before?: HistoryCursor;
  readonly limit: number;
}

export interface AttemptTotals {
  readonly attemptCount: number;
  readonly totalScore: number;
  readonly bestScore: number;
  readonly wordCount: number;
}

export interface SeriesTotals extends AttemptTotals {
  readonly id: string;
  readonly title: string;
  readonly streak?: number;
  readonly bestStreak?: number;
}

const BATCH_SIZE = 200;
/** Each costs a hash when a key's history is read. */
const MAX_IMPORTED_SALTS = 500;

export async function insertPlayers(trx: Db, rows: readonly Tables['players'][]): Promise<void> {
  if (rows.length > 0)
    await trx
      .insertInto('players')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** Selects a player's attempts whose puzzle and series have not expired. */
function selectLiveAttempts(db: Db, playerId: string, now: number): SelectQueryBuilder<Tables, 'attempts', object> {
  return db
    .selectFrom('attempts')
    .where('player_id', '=', playerId)
    .where(
      sql<boolean>`(
      select deleted_at is null and puzzles.expires_at > ${now} and coalesce(series.expires_at > ${now}, true)
      from puzzles left join series on series.id = puzzles.series_id where puzzles.id = attempts.puzzle_id)`,
    );
}

/** Newest first. */
export function listHistory(
  db: Db,
  playerId: string,
  { seriesId, puzzleId, hasEnded, before, limit }: HistoryQuery,
  now: number,
): Promise<HistoryRow[]> {
  const selectPuzzleColumn = <Value>(column: string): RawBuilder<Value> =>
    sql`(select ${sql.ref(column)} from puzzles where id = attempts.puzzle_id)`;
  return selectLiveAttempts(db, playerId, now)
    .selectAll()
    .select([selectPuzzleColumn<string>('title').as('title'), selectPuzzleColumn<string | null>('date').as('date')])
    .$if(seriesId !== undefined, (query) => query.where('series_id', '=', seriesId!))
    .$if(puzzleId !== undefined, (query) => query.where('puzzle_id', '=', puzzleId!))
    .$if(hasEnded !== undefined, (query) =>
      query.where(sql<boolean>`${sql.raw(hasEnded ? '' : 'not')} (end_reason is not null or ends_at <= ${now})`),
    )
    .$if(before !== undefined, (query) => query.where(sql<boolean>`(created_at, puzzle_id) < (${sql.join(before!)})`))
    .orderBy('created_at', 'desc')
    .orderBy('puzzle_id', 'desc')
    .limit(limit)
    .execute();
}

const TOTALS = [
  sql<number>`count(*)`.as('attemptCount'),
  sql<number>`cast(coalesce(sum(score), 0) as bigint)`.as('totalScore'),
  sql<number>`coalesce(max(score), 0)`.as('bestScore'),
  sql<number>`cast(coalesce(sum(word_count), 0) as bigint)`.as('wordCount'),
] as const;

/** Undefined if the player has no attempt. The name is that of the latest listed one. */
export async function getPlayerTotals(
  db: Db,
  playerId: string,
  now: number,
): Promise<(AttemptTotals & { name: string }) | undefined> {
  const attempts = selectLiveAttempts(db, playerId, now);
  const totals = await attempts.select(TOTALS).executeTakeFirstOrThrow();
  const latest = await attempts
    .select('name')
    .where('removed_at', 'is', null)
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return totals.attemptCount === 0 ? undefined : { ...totals, name: latest?.name ?? '' };
}

/** In the order of the series' ids, from the one after `afterId`. */
export async function listSeriesTotals(
  db: Db,
  playerId: string,
  { seriesId, afterId = '', limit }: { seriesId?: string; afterId?: string; limit: number },
  now: number,
): Promise<SeriesTotals[]> {
  const rows = await selectLiveAttempts(db, playerId, now)
    .select(['series_id', ...TOTALS, sql<number>`count(settled_streak)`.as('datedCount')])
    .where('series_id', '>', afterId)
    .$if(seriesId !== undefined, (query) => query.where('series_id', '=', seriesId!))
    .groupBy('series_id')
    .orderBy('series_id')
    .limit(limit)
    .execute();
  const list: SeriesTotals[] = [];
  for (const { series_id: id, datedCount, ...totals } of rows) {
    const days = db
      .selectFrom('attempts')
      .select(['standings_date', 'settled_streak'])
      .where('player_id', '=', playerId)
      .where('series_id', '=', id)
      .where('settled_streak', 'is not', null)
      .where('score', '>', 0)
      .orderBy('standings_date');
    const streaks = datedCount > 0 && summarizeStreaks(await days.execute(), now);
    list.push({ id: id!, title: (await findSeries(db, id!, now, true))?.title ?? '', ...totals, ...streaks });
  }
  return list;
}

/** The time for a player's new attempt. It follows that of any within the same second, so that their order is kept. */
export async function getNextAttemptTime(db: Db, playerId: string, now: number): Promise<number> {
  const latest = await db
    .selectFrom('attempts')
    .select('created_at')
    .where('player_id', '=', playerId)
    .where('created_at', '<', now + 1000)
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return Math.max(now, (latest?.created_at ?? -Infinity) + 1);
}

/** Changes the name on every listed attempt. */
export async function renamePlayer(db: Db, playerId: string, name: string): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('attempts')
    .set({ name })
    .where('player_id', '=', playerId)
    .where('removed_at', 'is', null)
    .where(
      'puzzle_id',
      'in',
      db
        .selectFrom('attempts')
        .select('puzzle_id')
        .where('player_id', '=', playerId)
        .where('removed_at', 'is', null)
        .where('name', '!=', name)
        .limit(BATCH_SIZE),
    )
    .executeTakeFirst();
  if (numUpdatedRows >= BATCH_SIZE) await setImmediate().then(() => renamePlayer(db, playerId, name));
}

/** The dictionaries of the family-safe puzzles among the player's latest attempts. */
export async function listFamilySafeDictionaries(db: Db, playerId: string): Promise<string[]> {
  const latest = db
    .selectFrom('attempts')
    .select('puzzle_id')
    .where('player_id', '=', playerId)
    .orderBy('created_at', 'desc')
    .limit(BATCH_SIZE);
  const setups = (await db.selectFrom('puzzles').select('state').where('id', 'in', latest).execute()).map(
    ({ state }) => (JSON.parse(state) as DealtRound).setup,
  );
  return [...new Set(setups.filter(({ rules }) => resolveRules(rules).familySafe).map(({ dictionary }) => dictionary))];
}

/** The salts of the latest lone puzzles from 0.2.0, and whether any puzzle came from there. */
export async function listImportedSalts(db: Db): Promise<{ salts: string[]; hasImports: boolean }> {
  const imported = db
    .selectFrom('puzzles')
    .select('salt')
    .where(sql<boolean>`is_imported = 1`)
    .orderBy('closes_at', 'desc');
  const rows = await imported.where('date', 'is', null).limit(MAX_IMPORTED_SALTS).execute();
  return { salts: rows.map(({ salt }) => salt), hasImports: (await imported.limit(1).execute()).length > 0 };
}

/** Gives the player the unclaimed attempts that have one of `entryIds`. */
export async function claimAttempts(db: Db, playerId: string, entryIds: readonly string[], now: number): Promise<void> {
  const keys = await db
    .selectFrom('attempts')
    .select(['puzzle_id', 'entry_id'])
    .where('player_id', 'in', entryIds)
    .execute();
  for (const chunk of splitIntoChunks(keys, BATCH_SIZE)) {
    await runTransaction(db, async (trx) => {
      await saveAttemptUpdates(
        trx,
        chunk.map((key) => ({ ...key, columns: { player_id: playerId } })),
      );
      await insertPlayers(trx, [{ id: playerId, created_at: now }]);
    });
  }
}
