import { sql } from 'kysely';
import { getDeadline } from '../../engine/game/clock.js';
import { resultOfAttempt } from '../../engine/game/puzzle.js';
import { getResult, SOLO_PLAYER, type Game } from '../../engine/game/state.js';
import { lockRows } from '../dialect.js';
import { PRIMARY_KEYS, type Tables, type Db } from '../schema.js';
import type { StoredGame } from '../stored-game.js';
import { AggregateChanges } from './aggregates.js';

export type AttemptRow = Tables['attempts'];
export type AttemptKey = Pick<AttemptRow, 'puzzle_id' | 'entry_id'>;
/** The columns that follow from an attempt's game. */
export type ResultColumns = Pick<
  AttemptRow,
  'score' | 'word_count' | 'bonus_count' | 'hints_used' | 'ms' | 'ends_at' | 'end_reason'
>;

export interface AttemptUpdate extends AttemptKey {
  readonly columns: Partial<AttemptRow>;
  readonly addedWords?: readonly string[];
  readonly removedWords?: readonly string[];
}

export function toResultColumns(game: Game): ResultColumns {
  const { score, wordCount, ms } = resultOfAttempt(game);
  const [{ words, hints = [] }, { clock }] = [getResult(game, SOLO_PLAYER.id), game];
  return {
    score,
    word_count: wordCount,
    bonus_count: words.filter(({ bonus }) => bonus).length,
    hints_used: hints.length,
    ms,
    ends_at: Math.floor(clock.endedAt ?? getDeadline(clock)!),
    end_reason: clock.endReason ?? null,
  };
}

export const listFoundWords = (stored: StoredGame | undefined): string[] =>
  stored ? getResult(stored.game, SOLO_PLAYER.id).words.map(({ word }) => word) : [];

/** Inserts those whose puzzle does not have their entry yet, and returns their games' ids. */
export async function insertAttempts(trx: Db, attempts: readonly AttemptRow[]): Promise<Set<string>> {
  if (attempts.length === 0) return new Set();
  const inserted = await trx
    .insertInto('attempts')
    .values(attempts)
    .onConflict((conflict) => conflict.doNothing())
    .returning('game_id')
    .execute();
  return new Set(inserted.map(({ game_id }) => game_id));
}

/** Returns the listed attempts that these updates have ended. The name of one that was removed stays empty. */
export async function updateAttempts(
  trx: Db,
  updates: readonly AttemptUpdate[],
  aggregates: AggregateChanges,
): Promise<AttemptRow[]> {
  const [rows, finished]: [AttemptRow[], AttemptRow[]] = [[], []];
  const changedColumns = new Set<keyof AttemptRow>();
  for (const [puzzleId, group] of Map.groupBy(updates, (update) => update.puzzle_id)) {
    const updatesByEntry = new Map(group.map((update) => [update.entry_id, update]));
    const query = trx
      .selectFrom('attempts')
      .selectAll()
      .where('puzzle_id', '=', puzzleId)
      .where('entry_id', 'in', [...updatesByEntry.keys()]);
    for (const before of await lockRows(trx, query).execute()) {
      const { columns, addedWords, removedWords } = updatesByEntry.get(before.entry_id)!;
      const after = { ...before, ...columns };
      if (after.removed_at !== null) after.name = '';
      aggregates.add(before, -1, removedWords);
      aggregates.add(after, 1, addedWords);
      for (const column of Object.keys(after) as (keyof AttemptRow)[])
        if (after[column] !== before[column]) changedColumns.add(column);
      rows.push(after);
      if (!before.end_reason && after.end_reason && before.standings_date !== '' && after.removed_at === null)
        finished.push(after);
    }
  }
  if (changedColumns.size === 0) return finished;
  // Every row exists and is locked, so this updates many rows in one statement. Naming a column rewrites its indexes.
  const newValues = Object.fromEntries(
    [...changedColumns].sort().map((column) => [column, sql.ref(`excluded.${column}`)]),
  );
  await trx
    .insertInto('attempts')
    .values(rows)
    .onConflict((conflict) => conflict.columns(PRIMARY_KEYS.attempts).doUpdateSet(newValues))
    .execute();
  return finished;
}

/** `updateAttempts` for a transaction that changes no other attempt. */
export async function saveAttemptUpdates(trx: Db, updates: readonly AttemptUpdate[]): Promise<AttemptRow[]> {
  const aggregates = new AggregateChanges();
  const finished = await updateAttempts(trx, updates, aggregates);
  await aggregates.write(trx);
  return finished;
}

/** Deletes attempts whose games are locked, and the players who have no other. `wordsByGame` leave the statistics. */
export async function deleteAttempts(
  trx: Db,
  keys: readonly AttemptKey[],
  wordsByGame?: ReadonlyMap<string, readonly string[]>,
): Promise<void> {
  const deleted = await trx
    .deleteFrom('attempts')
    .where((eb) => eb.or(keys.map(({ puzzle_id, entry_id }) => eb.and({ puzzle_id, entry_id }))))
    .returningAll()
    .execute();
  if (deleted.length === 0) return;
  const aggregates = new AggregateChanges();
  for (const attempt of deleted) aggregates.add(attempt, -1, wordsByGame?.get(attempt.game_id));
  await aggregates.write(trx);
  await trx
    .deleteFrom('players')
    .where(
      'id',
      'in',
      deleted.map(({ player_id }) => player_id),
    )
    .where((eb) =>
      eb.not(eb.exists(eb.selectFrom('attempts').select('entry_id').whereRef('player_id', '=', 'players.id'))),
    )
    .execute();
}

export function findAttempt(db: Db, puzzleId: string, entryId: string): Promise<AttemptRow | undefined> {
  return db
    .selectFrom('attempts')
    .selectAll()
    .where('puzzle_id', '=', puzzleId)
    .where('entry_id', '=', entryId)
    .executeTakeFirst();
}

export function findPlayerAttempt(db: Db, puzzleId: string, playerId: string): Promise<AttemptRow | undefined> {
  return db
    .selectFrom('attempts')
    .selectAll()
    .where('player_id', '=', playerId)
    .where('puzzle_id', '=', puzzleId)
    .executeTakeFirst();
}

/** Up to `limit` of a puzzle's attempts, in the order of their entry ids. */
export function listAttemptsAfter(db: Db, puzzleId: string, entryId: string, limit: number): Promise<AttemptRow[]> {
  return db
    .selectFrom('attempts')
    .selectAll()
    .where('puzzle_id', '=', puzzleId)
    .where('entry_id', '>', entryId)
    .orderBy('entry_id')
    .limit(limit)
    .execute();
}
