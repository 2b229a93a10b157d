// Reads filter out what has expired. This deletes it later, in batches.
import { sql } from 'kysely';
import { lockRows, runTransaction } from './dialect.js';
import { deletePuzzle, deleteSeries } from './puzzle-deletion.js';
import { deleteGameRows } from './repositories/games.js';
import { REPLY_LIFETIME_MS } from './repositories/idempotency-keys.js';
import { lockLivePuzzles } from './repositories/puzzles.js';
import type { Db } from './schema.js';
import { NEVER } from './stored-series.js';

/** Deletion goes by the earlier of two readings of the clock that are this far apart. */
export const READING_INTERVAL_MS = 60 * 60_000;
const BATCH_SIZE = 200;

/** An attempt's game stays for as long as its puzzle, for its words. */
function deleteExpiredGames(db: Db, cutoff: number): Promise<number> {
  return runTransaction(db, async (trx) => {
    const query = trx
      .selectFrom('games')
      .select(['id', 'puzzle_id'])
      .where('delete_after', '<=', cutoff)
      .limit(BATCH_SIZE);
    const games = await lockRows(trx, query).execute();
    const livePuzzles = await lockLivePuzzles(
      trx,
      games.flatMap(({ puzzle_id }) => puzzle_id ?? []),
    );
    const { kept = [], deleted = [] } = Object.groupBy(games, ({ puzzle_id }) =>
      livePuzzles.has(puzzle_id ?? '') ? 'kept' : 'deleted',
    );
    await deleteGameRows(
      trx,
      deleted.map(({ id }) => id),
    );
    if (kept.length > 0) {
      const ids = kept.map(({ id }) => id);
      await trx.updateTable('games').set({ delete_after: NEVER, ends_at: null }).where('id', 'in', ids).execute();
      await trx.deleteFrom('idempotency_keys').where('game_id', 'in', ids).execute();
    }
    return games.length;
  });
}

async function deleteExpiredKeys(db: Db, cutoff: number): Promise<number> {
  // A literal, so that the query matches the partial index.
  const isCreationKey = sql<boolean>`game_id = ''`;
  const expired = db
    .selectFrom('idempotency_keys')
    .select('key_hash')
    .where(isCreationKey)
    .where('created_at', '<=', cutoff - REPLY_LIFETIME_MS);
  const result = await db
    .deleteFrom('idempotency_keys')
    .where(isCreationKey)
    .where('key_hash', 'in', expired.limit(BATCH_SIZE))
    .executeTakeFirst();
  return Number(result.numDeletedRows);
}

async function deleteExpiredRooms(db: Db, cutoff: number): Promise<number> {
  const expired = db.selectFrom('room_codes').select('code').where('expires_at', '<=', cutoff).limit(BATCH_SIZE);
  return Number((await db.deleteFrom('room_codes').where('code', 'in', expired).executeTakeFirst()).numDeletedRows);
}

/** Deletes a batch of each kind of row that had expired by `cutoff`. Returns whether there may be more. */
export async function deleteExpired(db: Db, cutoff: number): Promise<boolean> {
  const counts = [
    await deleteExpiredGames(db, cutoff),
    await deleteExpiredKeys(db, cutoff),
    await deleteExpiredRooms(db, cutoff),
  ];
  // Puzzles are last, since a game needs its puzzle's row.
  if (counts.includes(BATCH_SIZE)) return true;
  for (const [table, deleteRow] of [
    ['puzzles', deletePuzzle],
    ['series', deleteSeries],
  ] as const) {
    const row = await db.selectFrom(table).select('id').where('expires_at', '<=', cutoff).limit(1).executeTakeFirst();
    if (!row) continue;
    await deleteRow(db, row.id, cutoff);
    return true;
  }
  return false;
}
