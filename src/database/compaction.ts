// Folds a game's events into its state: when a round has ended, and now and then during a long one.
import { setImmediate } from 'node:timers/promises';
import { DAY_MS } from '../engine/game/calendar.js';
import { getClockAt } from '../engine/game/clock.js';
import { runTransaction } from './dialect.js';
import { READING_INTERVAL_MS } from './expiry.js';
import { applyEvent, compressState, getPendingDeadline, parseState, serializeState } from './game-state.js';
import { lockVersions, selectEvents, selectState } from './repositories/games.js';
import { REPLY_LIFETIME_MS } from './repositories/idempotency-keys.js';
import type { Db } from './schema.js';
import { countWords, type StoredGame } from './stored-game.js';

/** Events stay for this long, so that other servers can send them to their streams one by one. */
export const EVENT_RETENTION_MS = 5000;
/** A round's idempotency keys stay for this long after its end, as long as an ordinary game does. */
const KEY_RETENTION_MS = DAY_MS;
/** A larger state would block the event loop when it is parsed, so such a round keeps its events. */
const MAX_STATE_WORDS = 30_000;
const BATCH_SIZE = 50;

interface Compaction {
  readonly id: string;
  /** The game's version when it was read. */
  readonly version: number;
  readonly stateVersion: number;
  /** Undefined if no event is folded. */
  readonly state: Uint8Array | undefined;
  readonly compactAt: number | null;
  /** Idempotency keys from before this time are deleted. */
  readonly keysSince: number;
}

/** A move's key lasts for its round. The margin keeps the last keys of the round before for as long as any reply. */
export function getVerdictsSince({ game: { clock } }: StoredGame, now: number): number {
  return Math.floor((clock.status === 'waiting' ? now : (clock.startedAt ?? 0)) - REPLY_LIFETIME_MS);
}

async function planCompaction(db: Db, id: string, now: number, cutoff: number): Promise<Compaction | undefined> {
  const row = await selectState(db, id);
  if (!row) return undefined;
  const events = await selectEvents(db, id, row.stateVersion);
  let stored = parseState(row.state, row.puzzleState);
  let foldedCount = 0;
  for (const event of events) {
    if (event.from_version !== stored.version || Math.abs(now - event.created_at) < EVENT_RETENTION_MS) break;
    stored = applyEvent(stored, event);
    if (++foldedCount % 100 === 0) await setImmediate();
  }
  const plan = {
    id,
    version: row.version,
    stateVersion: row.stateVersion,
    state: undefined,
    compactAt: null,
    keysSince: 0,
  };
  if (countWords(stored.game) > MAX_STATE_WORDS) return plan;
  const state = foldedCount > 0 ? compressState(serializeState(stored, row.puzzleState !== null)) : undefined;
  const folded = { ...plan, state, stateVersion: stored.version };
  if (foldedCount < events.length) return { ...folded, compactAt: now + EVENT_RETENTION_MS };

  const { endedAt } = getClockAt(stored.game.clock, now);
  const keysExpireAt = Math.ceil((endedAt ?? Infinity) + KEY_RETENTION_MS);
  if (cutoff >= keysExpireAt) return { ...folded, keysSince: cutoff - REPLY_LIFETIME_MS };
  const compactAt =
    endedAt === undefined ? getPendingDeadline(stored.game) : Math.max(keysExpireAt, now) + READING_INTERVAL_MS;
  return { ...folded, compactAt, keysSince: getVerdictsSince(stored, cutoff) };
}

async function saveCompaction(
  trx: Db,
  { id, version, stateVersion, state, compactAt, keysSince }: Compaction,
  currentVersion: number,
  now: number,
): Promise<void> {
  // A write since the read may have set `compact_at` for its own changes.
  const compact_at = currentVersion === version ? compactAt : now + EVENT_RETENTION_MS;
  const columns = state ? { compact_at, state, state_version: stateVersion } : { compact_at };
  await trx.updateTable('games').set(columns).where('id', '=', id).where('state_version', '<=', stateVersion).execute();
  if (state)
    await trx.deleteFrom('game_events').where('game_id', '=', id).where('from_version', '<', stateVersion).execute();
  if (keysSince > 0)
    await trx.deleteFrom('idempotency_keys').where('game_id', '=', id).where('created_at', '<', keysSince).execute();
}

/** Compacts a batch of the games that are due. `cutoff` is that of `deleteExpired`. Returns whether there may be more. */
export async function compactGames(db: Db, now: number, cutoff: number): Promise<boolean> {
  const due = await db
    .selectFrom('games')
    .select('id')
    .where('compact_at', '<=', now)
    .orderBy('compact_at')
    .limit(BATCH_SIZE)
    .execute();
  const compactions: Compaction[] = [];
  for (const { id } of due) {
    const compaction = await planCompaction(db, id, now, cutoff);
    if (compaction) compactions.push(compaction);
    await setImmediate();
  }
  if (compactions.length === 0) return false;
  await runTransaction(db, async (trx) => {
    const versions = await lockVersions(
      trx,
      compactions.map(({ id }) => id),
    );
    for (const compaction of compactions) {
      if (versions.has(compaction.id)) await saveCompaction(trx, compaction, versions.get(compaction.id)!, now);
    }
  });
  return due.length === BATCH_SIZE;
}
