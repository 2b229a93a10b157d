// The writes that requests wait for. Any number of them share one transaction, with a few statements for all.
import { sql } from 'kysely';
import { saveCreations, type Creation, type CreationResult } from './creations.js';
import { AggregateChanges } from './repositories/aggregates.js';
import { updateAttempts, type AttemptUpdate } from './repositories/attempts.js';
import { lockVersions } from './repositories/games.js';
import { getKeyName, getSavedValue, selectKeys, upsertKeys, type KeyRow } from './repositories/idempotency-keys.js';
import { insertWebhooks, toAttemptEvent, type WebhookEvent } from './repositories/webhooks.js';
import type { Db, Tables } from './schema.js';

/** What is saved under an idempotency key. With neither value, the key is only looked up. */
export interface KeyRecord {
  readonly keyHash: string;
  readonly reply?: string;
  readonly verdict?: string;
}

export interface GameUpdate {
  readonly id: string;
  /** Nothing is written unless the game still has this version. */
  readonly version: number;
  readonly now: number;
  readonly event?: { readonly changes: string; readonly changeCount: number; readonly expiresAt: number };
  /** The columns that have changed, which they seldom do. */
  readonly schedule?: Partial<Pick<Tables['games'], 'compact_at' | 'delete_after' | 'ends_at'>>;
  readonly attempt?: AttemptUpdate;
  readonly webhooks?: readonly WebhookEvent[];
  /** Nothing is written if any of them has a saved value. */
  readonly keys: readonly KeyRecord[];
  /** Verdicts that were saved before this time no longer count. */
  readonly verdictsSince: number;
}

export type UpdateResult =
  | { readonly type: 'saved' | 'gone' | 'conflict' }
  /** By the hash of each key that has one. */
  | { readonly type: 'repeated'; readonly savedValues: ReadonlyMap<string, string> };

async function checkUpdates(trx: Db, updates: readonly GameUpdate[]): Promise<UpdateResult[]> {
  const versions = await lockVersions(
    trx,
    updates.map(({ id }) => id),
  );
  const keyRows = await selectKeys(
    trx,
    updates.flatMap(({ id, keys }) => keys.map(({ keyHash }) => [id, keyHash] as const)),
  );
  return updates.map(({ id, version, now, keys, verdictsSince }) => {
    if (versions.get(id) !== version) return { type: versions.has(id) ? 'conflict' : 'gone' };
    const saved = keys.flatMap(({ keyHash }) => {
      const value = getSavedValue(keyRows.get(getKeyName(id, keyHash)), now, verdictsSince);
      return value === undefined ? [] : [[keyHash, value] as const];
    });
    return saved.length > 0 ? { type: 'repeated', savedValues: new Map(saved) } : { type: 'saved' };
  });
}

async function saveUpdates(
  trx: Db,
  updates: readonly GameUpdate[],
  aggregates: AggregateChanges,
  hasWebhooks: boolean,
): Promise<void> {
  const changed = updates.filter(({ event }) => event);
  for (const [changeCount, group] of Map.groupBy(changed, ({ event }) => event!.changeCount)) {
    const ids = group.map(({ id }) => id);
    await trx
      .updateTable('games')
      .set({ version: sql`version + ${changeCount}` })
      .where('id', 'in', ids)
      .execute();
  }
  for (const { id, schedule } of changed)
    if (schedule) await trx.updateTable('games').set(schedule).where('id', '=', id).execute();
  const events = changed.map(({ id, version, now, event }) => {
    return {
      game_id: id,
      from_version: version,
      changes: event!.changes,
      created_at: now,
      expires_at: event!.expiresAt,
    };
  });
  if (events.length > 0) await trx.insertInto('game_events').values(events).execute();
  const keyRows = updates.flatMap(({ id, now, keys }) =>
    keys.map(({ keyHash, reply = null, verdict = null }): KeyRow => ({
      game_id: id,
      key_hash: keyHash,
      reply,
      verdict,
      created_at: now,
    })),
  );
  await upsertKeys(
    trx,
    keyRows.filter(({ reply, verdict }) => (reply ?? verdict) !== null),
  );
  const finished = await updateAttempts(
    trx,
    updates.flatMap(({ attempt }) => attempt ?? []),
    aggregates,
  );
  if (hasWebhooks)
    await insertWebhooks(trx, [...finished.map(toAttemptEvent), ...updates.flatMap(({ webhooks = [] }) => webhooks)]);
}

/** `updates` must be for different games. */
export async function saveWrites(
  trx: Db,
  updates: readonly GameUpdate[],
  creations: readonly Creation[],
  hasWebhooks: boolean,
): Promise<[UpdateResult[], CreationResult[]]> {
  const aggregates = new AggregateChanges();
  const updateResults = await checkUpdates(trx, updates);
  await saveUpdates(
    trx,
    updates.filter((_, index) => updateResults[index]!.type === 'saved'),
    aggregates,
    hasWebhooks,
  );
  const creationResults = creations.length > 0 ? await saveCreations(trx, creations, aggregates) : [];
  await aggregates.write(trx);
  return [updateResults, creationResults];
}
