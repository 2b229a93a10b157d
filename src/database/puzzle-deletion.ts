// Deletes a puzzle or a series, with their attempts. Those that are under way go on for up to a day, without a rank.
import { setImmediate } from 'node:timers/promises';
import { DAY_MS } from '../engine/game/calendar.js';
import { getClockAt } from '../engine/game/clock.js';
import { convertToAttempt } from '../engine/game/puzzle.js';
import { runTransaction } from './dialect.js';
import { listAttemptsAfter, deleteAttempts, type AttemptRow } from './repositories/attempts.js';
import { deleteGameRows, lockVersions, readStoredGame, rewriteAttemptGame } from './repositories/games.js';
import type { Db } from './schema.js';
import { computeExpiry } from './stored-game.js';

const BATCH_SIZE = 50;
/** Longer than the games of its attempts can last. */
const ROW_LIFETIME_MS = 3 * DAY_MS;

/** Limits a game in progress to one more day. Returns false if the game has ended or is gone. */
async function shortenGame(trx: Db, { game_id: id, player_id }: AttemptRow, now: number): Promise<boolean> {
  const stored = await readStoredGame(trx, id);
  if (!stored || getClockAt(stored.game.clock, now).status !== 'playing') return false;
  const game = convertToAttempt(stored.game, { closesAt: Math.min(stored.game.clock.closesAt!, now + DAY_MS) });
  await rewriteAttemptGame(trx, id, { ...stored, game, expiresAt: computeExpiry(game, now) });
  await trx.updateTable('games').set({ player_id }).where('id', '=', id).execute();
  return true;
}

/** Deletes a batch of attempts, and returns the ids of their games. */
async function deleteAttemptBatch(trx: Db, puzzleId: string, now: number): Promise<string[]> {
  const attempts = await listAttemptsAfter(trx, puzzleId, '', BATCH_SIZE);
  if (attempts.length === 0) return [];
  const gameIds = attempts.map(({ game_id }) => game_id);
  await lockVersions(trx, gameIds);
  const endedIds: string[] = [];
  for (const attempt of attempts)
    if (attempt.end_reason || !(await shortenGame(trx, attempt, now))) endedIds.push(attempt.game_id);
  await deleteGameRows(trx, endedIds);
  if (endedIds.length < gameIds.length)
    await trx
      .updateTable('puzzles')
      .set({ expires_at: now + ROW_LIFETIME_MS })
      .where('id', '=', puzzleId)
      .execute();
  await deleteAttempts(trx, attempts);
  return gameIds;
}

/**
 * Hides the puzzle at once, and then deletes its attempts in batches, between which other queries run. If it is
 * interrupted, the deletion of expired rows finishes it. `onChanged` gets the ids of each batch's games.
 */
export async function deletePuzzle(
  db: Db,
  id: string,
  now: number,
  onChanged?: (gameIds: readonly string[]) => void,
): Promise<void> {
  await db
    .updateTable('puzzles')
    .set({ deleted_at: now, expires_at: 0, title: '', slot: null, sync_cursor: null, report_at: null })
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .execute();
  for (;;) {
    const gameIds = await runTransaction(db, (trx) => deleteAttemptBatch(trx, id, now));
    if (gameIds.length === 0) break;
    onChanged?.(gameIds);
    await setImmediate();
  }
  await runTransaction(db, async (trx) => {
    for (const table of ['score_counts', 'time_counts', 'word_counts'] as const)
      await trx.deleteFrom(table).where('puzzle_id', '=', id).execute();
    await trx.updateTable('puzzles').set({ series_id: null }).where('id', '=', id).execute();
    await trx.deleteFrom('puzzles').where('id', '=', id).where('expires_at', '<=', now).execute();
  });
}

/** Hides the series at once, and then deletes its puzzles. If it is interrupted, the deletion of expired rows finishes it. */
export async function deleteSeries(
  db: Db,
  id: string,
  now: number,
  onChanged?: (gameIds: readonly string[]) => void,
): Promise<void> {
  await db.updateTable('series').set({ expires_at: 0, title: '' }).where('id', '=', id).execute();
  const nextPuzzle = db.selectFrom('puzzles').select('id').where('series_id', '=', id).limit(1);
  for (let puzzle = await nextPuzzle.executeTakeFirst(); puzzle; puzzle = await nextPuzzle.executeTakeFirst()) {
    await deletePuzzle(db, puzzle.id, now, onChanged);
    await setImmediate();
  }
  await db.deleteFrom('series').where('id', '=', id).where('expires_at', '=', 0).execute();
}
