// The outbox. An event is inserted in the transaction of the change that causes it, so there is one row for it.
import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { DAY_MS, formatIsoTime } from '../../engine/game/calendar.js';
import { splitIntoChunks, runTransaction } from '../dialect.js';
import { READING_INTERVAL_MS } from '../expiry.js';
import type { Tables, Db } from '../schema.js';
import type { AttemptRow } from './attempts.js';
import { countListed } from './statistics.js';

export type WebhookRow = Tables['webhooks'];

export interface WebhookEvent {
  readonly type: 'attempt.finished' | 'round.ended' | 'puzzle.closed';
  /** When it happened. */
  readonly time: number;
  readonly data: object;
  readonly playerId?: string;
}

/** Bounds for times that the clock has passed. See `selectDue`. */
export interface DueTimes {
  readonly now: number;
  /** That of `deleteExpired`. */
  readonly cutoff: number;
}

/** An event is dropped once it has failed for this long, and an older closing is not reported. */
export const WEBHOOK_LIFETIME_MS = 3 * DAY_MS;
export const MAX_RETRY_DELAY_MS = 60 * 60_000;
const BATCH_SIZE = 100;

export function toAttemptEvent(attempt: AttemptRow): WebhookEvent {
  const data = {
    puzzleId: attempt.puzzle_id,
    series: attempt.series_id,
    entryId: attempt.entry_id,
    playerId: attempt.player_id,
    name: attempt.name,
    score: attempt.score,
    wordCount: attempt.word_count,
    bonusCount: attempt.bonus_count,
    hintsUsed: attempt.hints_used,
    ms: attempt.ms,
    endReason: attempt.end_reason,
  };
  return { type: 'attempt.finished', time: attempt.ends_at, data, playerId: attempt.player_id };
}

export async function insertWebhooks(trx: Db, events: readonly WebhookEvent[]): Promise<void> {
  const rows = events.map(({ type, time, data, playerId = null }) => ({
    id: `msg_${randomBytes(16).toString('hex')}`,
    payload: JSON.stringify({ type, timestamp: formatIsoTime(time), data }),
    player_id: playerId,
    try_count: 0,
    send_at: Math.floor(time),
    created_at: Math.floor(time),
  }));
  for (const chunk of splitIntoChunks(rows)) await trx.insertInto('webhooks').values(chunk).execute();
}

/** Returns up to `limit` that are due. No server takes them again for `leaseMs`, unless they are rescheduled. */
export async function leaseWebhooks(db: Db, now: number, leaseMs: number, limit: number): Promise<WebhookRow[]> {
  // A time beyond the longest delay was set while the clock had jumped ahead.
  const conditions = [sql<boolean>`send_at <= ${now}`, sql<boolean>`send_at > ${now + 2 * MAX_RETRY_DELAY_MS}`];
  const dueIds: string[] = [];
  for (const condition of conditions) {
    const query = db.selectFrom('webhooks').select('id').where(condition).orderBy('send_at');
    dueIds.push(...(await query.limit(limit - dueIds.length).execute()).map(({ id }) => id));
  }
  if (dueIds.length === 0) return [];
  // The second test of the conditions leaves out the rows that another server has leased since.
  return db
    .updateTable('webhooks')
    .set({ send_at: now + leaseMs, try_count: sql`try_count + 1` })
    .where('id', 'in', dueIds)
    .where((eb) => eb.or(conditions))
    .returningAll()
    .execute();
}

/** Reschedules an event, or without `retryAt` deletes it. */
export async function settleWebhook(db: Db, id: string, retryAt: number | undefined): Promise<void> {
  if (retryAt === undefined) await db.deleteFrom('webhooks').where('id', '=', id).execute();
  else await db.updateTable('webhooks').set({ send_at: retryAt }).where('id', '=', id).execute();
}

/** A time more than an hour ago may be the effect of a clock that has jumped ahead, so it waits for the `cutoff`. */
async function selectDue(
  db: Db,
  table: 'games' | 'puzzles',
  column: 'ends_at' | 'report_at',
  { now, cutoff }: DueTimes,
): Promise<string[]> {
  const ids: string[] = [];
  for (const [from, to] of [
    [now - READING_INTERVAL_MS, now],
    [0, cutoff],
  ]) {
    const query = sql<{ id: string }>`
      select id from ${sql.table(table)} where ${sql.ref(column)} between ${from} and ${to} order by ${sql.ref(column)} limit ${BATCH_SIZE}`;
    ids.push(...(await query.execute(db)).rows.map(({ id }) => id));
  }
  return [...new Set(ids)];
}

/** A batch of the games whose round has timed out, and is not saved as ended. */
export const listTimedOutGames = (db: Db, times: DueTimes): Promise<string[]> =>
  selectDue(db, 'games', 'ends_at', times);

/** Takes games that cannot be read off the list of `listTimedOutGames`. */
export async function clearDeadlines(db: Db, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) await db.updateTable('games').set({ ends_at: null }).where('id', 'in', ids).execute();
}

/** Inserts the events of a batch of puzzles that have closed. Returns whether there were any. */
export async function reportClosedPuzzles(db: Db, times: DueTimes): Promise<boolean> {
  const ids = await selectDue(db, 'puzzles', 'report_at', times);
  if (ids.length === 0) return false;
  await runTransaction(db, async (trx) => {
    const closed = await trx
      .updateTable('puzzles')
      .set({ report_at: null })
      .where('id', 'in', ids)
      .where('report_at', '<=', times.now)
      .returning(['id', 'series_id', 'date', 'title', 'closes_at'])
      .execute();
    const events: WebhookEvent[] = [];
    for (const { id, series_id, date, title, closes_at } of closed) {
      if (times.now - closes_at > WEBHOOK_LIFETIME_MS) continue;
      const data = { puzzleId: id, series: series_id, date, title, playerCount: await countListed(trx, id) };
      events.push({ type: 'puzzle.closed', time: closes_at, data });
    }
    await insertWebhooks(trx, events);
  });
  return true;
}
