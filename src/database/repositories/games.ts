import type { Insertable } from 'kysely';
import { lockRows, splitIntoChunks } from '../dialect.js';
import {
  applyEvent,
  compressState,
  computeDeleteAfter,
  decompressState,
  getPendingDeadline,
  parseState,
  serializeState,
  type GameEvent,
} from '../game-state.js';
import type { Db, Tables } from '../schema.js';
import type { StoredGame } from '../stored-game.js';

/** A row of `games` whose `state` is not compressed yet. */
export type NewGame = Omit<Insertable<Tables['games']>, 'state'> & { readonly state: string };

/** What a reader lacks: the events after its version, and before them the state if those events are gone. */
export interface GameDelta {
  readonly state?: string;
  readonly puzzleState: string | null;
  readonly events: readonly GameEvent[];
}

/** `puzzleId` is for an attempt whose puzzle is in the database. */
export function toNewGame(id: string, stored: StoredGame, puzzleId: string | null = null): NewGame {
  const { version, game } = stored;
  return {
    id,
    version,
    puzzle_id: puzzleId,
    state: serializeState(stored, puzzleId !== null),
    state_version: version,
    compact_at: getPendingDeadline(game),
    delete_after: computeDeleteAfter(stored),
    ends_at: getPendingDeadline(game),
  };
}

/** Returns the ids of those that did not exist yet. */
export async function insertGames(db: Db, games: readonly NewGame[]): Promise<string[]> {
  if (games.length === 0) return [];
  const rows = games.map((game) => ({ ...game, state: compressState(game.state) }));
  const inserted = await db
    .insertInto('games')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  return inserted.map(({ id }) => id);
}

export function selectEvents(db: Db, id: string, fromVersion: number): Promise<(GameEvent & { created_at: number })[]> {
  return db
    .selectFrom('game_events')
    .select(['from_version', 'changes', 'expires_at', 'created_at'])
    .where('game_id', '=', id)
    .where('from_version', '>=', fromVersion)
    .orderBy('from_version')
    .execute();
}

export async function selectState(
  db: Db,
  id: string,
): Promise<{ state: string; puzzleState: string | null; version: number; stateVersion: number } | undefined> {
  const row = await db
    .selectFrom('games')
    .leftJoin('puzzles', 'puzzles.id', 'games.puzzle_id')
    .select(['games.state', 'puzzles.state as puzzleState', 'version', 'state_version as stateVersion'])
    .where('games.id', '=', id)
    .executeTakeFirst();
  return row && { ...row, state: decompressState(row.state) };
}

/** Undefined if there is no such game. */
export async function readGame(db: Db, id: string, knownVersion?: number): Promise<GameDelta | undefined> {
  if (knownVersion !== undefined) {
    const row = await db.selectFrom('games').select('version').where('id', '=', id).executeTakeFirst();
    if (!row) return undefined;
    const events = row.version > knownVersion ? await selectEvents(db, id, knownVersion) : [];
    if (row.version === knownVersion || events[0]?.from_version === knownVersion) return { puzzleState: null, events };
  }
  // A compaction between the two queries deletes events that this state lacks, and then it is read again.
  for (let previousStateVersion: number | undefined; ;) {
    const row = await selectState(db, id);
    if (!row) return undefined;
    const { state, puzzleState, version, stateVersion } = row;
    const events = version > stateVersion ? await selectEvents(db, id, stateVersion) : [];
    if (version === stateVersion || events[0]?.from_version === stateVersion) return { state, puzzleState, events };
    if (stateVersion === previousStateVersion)
      throw new Error(`game_events lacks the row after version ${stateVersion} of a game.`);
    previousStateVersion = stateVersion;
  }
}

/** The game with all its events applied, whether or not it has expired. */
export async function readStoredGame(db: Db, id: string): Promise<StoredGame | undefined> {
  const delta = await readGame(db, id);
  return delta?.events.reduce(
    (before, event) => applyEvent(before, event),
    parseState(delta.state!, delta.puzzleState),
  );
}

/** Replaces a locked attempt's state. The new version has no event, so each server reads the state again. */
export async function rewriteAttemptGame(trx: Db, id: string, stored: StoredGame): Promise<void> {
  const row = toNewGame(id, { ...stored, version: stored.version + 1 }, stored.attempt!.puzzle);
  await trx
    .updateTable('games')
    .set({ ...row, state: compressState(row.state) })
    .where('id', '=', id)
    .execute();
  await trx.deleteFrom('game_events').where('game_id', '=', id).execute();
}

/** The version of each of these games that exists. */
export async function listVersions(db: Db, ids: readonly string[]): Promise<Map<string, number>> {
  const versions = new Map<string, number>();
  for (const chunk of splitIntoChunks(ids)) {
    const rows = await db.selectFrom('games').select(['id', 'version']).where('id', 'in', chunk).execute();
    for (const { id, version } of rows) versions.set(id, version);
  }
  return versions;
}

/** The same, with the rows locked. Every transaction locks games first, and in the order of their ids. */
export async function lockVersions(trx: Db, ids: readonly string[]): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map();
  const rows = await lockRows(
    trx,
    trx.selectFrom('games').select(['id', 'version']).where('id', 'in', ids).orderBy('id'),
  ).execute();
  return new Map(rows.map(({ id, version }) => [id, version]));
}

/** With their events and idempotency keys. */
export async function deleteGameRows(trx: Db, ids: readonly string[]): Promise<void> {
  if ((await lockVersions(trx, ids)).size === 0) return;
  await trx.deleteFrom('games').where('id', 'in', ids).execute();
  await trx.deleteFrom('game_events').where('game_id', 'in', ids).execute();
  await trx.deleteFrom('idempotency_keys').where('game_id', 'in', ids).execute();
}
