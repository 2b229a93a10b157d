// Brings a puzzle's attempts up to date with its row: after a correction, a change of its times, or an import.
import { setImmediate } from 'node:timers/promises';
import { rescoreAttempt } from '../engine/game/corrections.js';
import { runTransaction } from './dialect.js';
import {
  toResultColumns,
  listFoundWords,
  listAttemptsAfter,
  saveAttemptUpdates,
  type AttemptRow,
  type AttemptUpdate,
} from './repositories/attempts.js';
import { readStoredGame, rewriteAttemptGame, lockVersions } from './repositories/games.js';
import { parsePuzzleRow, type PuzzleRow } from './repositories/puzzles.js';
import { insertWebhooks, toAttemptEvent } from './repositories/webhooks.js';
import type { Db } from './schema.js';
import { DELETED, computeExpiry } from './stored-game.js';

const BATCH_SIZE = 20;

/** What the changes that the database thread makes by itself need from their caller. */
export interface ChangeContext {
  readonly now: number;
  readonly hasWebhooks: boolean;
  /** Gets the ids of games that were changed or deleted. */
  readonly onChanged: (gameIds: readonly string[]) => void;
}

/** Saves the attempt's rescored game, if it has one, and returns the update of its row. */
async function syncAttempt(trx: Db, attempt: AttemptRow, row: PuzzleRow, now: number): Promise<AttemptUpdate> {
  const { puzzle_id, entry_id, game_id } = attempt;
  const puzzleColumns = { series_id: row.series_id, standings_date: row.standings_date };
  const before = await readStoredGame(trx, game_id);
  if (!before?.attempt) return { puzzle_id, entry_id, columns: puzzleColumns };
  let after = before;
  if (row.revision > 0) {
    const game = rescoreAttempt(before.game, parsePuzzleRow(row), now);
    after = { ...before, game, expiresAt: before.expiresAt === DELETED ? DELETED : computeExpiry(game, now) };
    await rewriteAttemptGame(trx, game_id, after);
  }
  const columns = { ...puzzleColumns, ...toResultColumns(after.game) };
  return { puzzle_id, entry_id, columns, removedWords: listFoundWords(before), addedWords: listFoundWords(after) };
}

/** Does the batch after the puzzle's `sync_cursor`, and returns its games' ids. Undefined if nothing was left to do. */
export async function syncAttemptBatch(
  trx: Db,
  puzzleId: string,
  now: number,
  hasWebhooks: boolean,
): Promise<string[] | undefined> {
  const readRow = (): Promise<PuzzleRow | undefined> =>
    trx.selectFrom('puzzles').selectAll().where('id', '=', puzzleId).executeTakeFirst();
  const { sync_cursor: cursor = null, revision } = (await readRow()) ?? {};
  if (cursor === null) return undefined;
  const attempts = await listAttemptsAfter(trx, puzzleId, cursor, BATCH_SIZE);
  const gameIds = attempts.map(({ game_id }) => game_id);
  await lockVersions(trx, gameIds);
  // Read again, since the pass of a later change may have held these locks first.
  const row = await readRow();
  if (!row || row.deleted_at !== null) return undefined;
  const updates: AttemptUpdate[] = [];
  for (const attempt of attempts) updates.push(await syncAttempt(trx, attempt, row, now));
  const finished = await saveAttemptUpdates(trx, updates);
  if (hasWebhooks) await insertWebhooks(trx, finished.map(toAttemptEvent));
  await trx
    .updateTable('puzzles')
    .set({ sync_cursor: attempts[BATCH_SIZE - 1]?.entry_id ?? null })
    .where('id', '=', puzzleId)
    .where('revision', '=', revision!)
    .where('sync_cursor', '=', cursor)
    .execute();
  return gameIds;
}

/** Other queries run between the batches. If this is interrupted, `resumeAttemptSync` finishes it. */
export async function syncAttempts(
  db: Db,
  puzzleId: string,
  { now, hasWebhooks, onChanged }: ChangeContext,
): Promise<void> {
  for (;;) {
    const gameIds = await runTransaction(db, (trx) => syncAttemptBatch(trx, puzzleId, now, hasWebhooks));
    if (!gameIds) return;
    onChanged(gameIds);
    await setImmediate();
  }
}

/** Does one batch for any puzzle that has a `sync_cursor`. Returns whether there was one. */
export async function resumeAttemptSync(db: Db, { now, hasWebhooks, onChanged }: ChangeContext): Promise<boolean> {
  const puzzle = await db
    .selectFrom('puzzles')
    .select('id')
    .where('sync_cursor', 'is not', null)
    .limit(1)
    .executeTakeFirst();
  if (puzzle) onChanged((await runTransaction(db, (trx) => syncAttemptBatch(trx, puzzle.id, now, hasWebhooks))) ?? []);
  return puzzle !== undefined;
}
