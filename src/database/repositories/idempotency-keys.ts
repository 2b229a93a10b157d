import { sql } from 'kysely';
import { splitIntoChunks } from '../dialect.js';
import type { Db, Tables } from '../schema.js';

export const REPLY_LIFETIME_MS = 15 * 60_000;

export type KeyRow = Tables['idempotency_keys'];

export const getKeyName = (gameId: string, keyHash: string): string => `${gameId} ${keyHash}`;

/** The rows that exist, by `getKeyName`. */
export async function selectKeys(
  db: Db,
  keys: readonly (readonly [gameId: string, keyHash: string])[],
): Promise<Map<string, KeyRow>> {
  const found = new Map<string, KeyRow>();
  for (const chunk of splitIntoChunks(keys)) {
    // Both databases look up each pair by the primary key when it is joined, which they do not for a list of pairs.
    const pairs = sql.join(chunk.map(([gameId, keyHash]) => sql`(${gameId}, ${keyHash})`));
    const query = sql<KeyRow>`select idempotency_keys.* from (values ${pairs}) as pairs
      join idempotency_keys on game_id = pairs.column1 and key_hash = pairs.column2`;
    for (const row of (await query.execute(db)).rows) found.set(getKeyName(row.game_id, row.key_hash), row);
  }
  return found;
}

/** The row's reply while that lasts, or else its verdict if it was saved from `verdictsSince`. */
export function getSavedValue(row: KeyRow | undefined, now: number, verdictsSince = 0): string | undefined {
  if (!row) return undefined;
  if (row.reply !== null && now < row.created_at + REPLY_LIFETIME_MS) return row.reply;
  return row.created_at >= verdictsSince ? (row.verdict ?? undefined) : undefined;
}

/** Replaces rows whose values have lapsed. The caller holds their games' locks. */
export async function upsertKeys(trx: Db, rows: readonly KeyRow[]): Promise<void> {
  for (const chunk of splitIntoChunks(rows)) {
    await trx
      .insertInto('idempotency_keys')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.columns(['game_id', 'key_hash']).doUpdateSet((eb) => ({
          reply: eb.ref('excluded.reply'),
          verdict: eb.ref('excluded.verdict'),
          created_at: eb.ref('excluded.created_at'),
        })),
      )
      .execute();
  }
}

/** The saved reply of a request that created something, with the first of `keyHashes` that has one. */
export async function findCreationReply(
  db: Db,
  keyHashes: readonly string[],
  now: number,
): Promise<{ keyHash: string; value: string } | undefined> {
  const rows = await selectKeys(
    db,
    keyHashes.map((keyHash) => ['', keyHash]),
  );
  return keyHashes.flatMap((keyHash) => {
    const value = getSavedValue(rows.get(getKeyName('', keyHash)), now);
    return value === undefined ? [] : { keyHash, value };
  })[0];
}

/** Saves the reply unless the key has one that still lasts. Returns whether it did. */
export async function claimCreationKey(trx: Db, keyHash: string, reply: string, now: number): Promise<boolean> {
  const claimed = await trx
    .insertInto('idempotency_keys')
    .values({ game_id: '', key_hash: keyHash, reply, verdict: null, created_at: now })
    .onConflict((conflict) =>
      conflict
        .columns(['game_id', 'key_hash'])
        .doUpdateSet({ reply, created_at: now })
        .where('idempotency_keys.created_at', '<=', now - REPLY_LIFETIME_MS),
    )
    .returning('key_hash')
    .execute();
  return claimed.length > 0;
}
