// Deletes a game, an entry of a leaderboard, or all that a player has.
import { setImmediate } from 'node:timers/promises';
import { getClockAt, endClock } from '../engine/game/clock.js';
import { SOLO_PLAYER } from '../engine/game/state.js';
import type { ChangeContext } from './attempt-sync.js';
import { runTransaction } from './dialect.js';
import {
  findAttempt,
  saveAttemptUpdates,
  toResultColumns,
  listFoundWords,
  deleteAttempts,
} from './repositories/attempts.js';
import { lockVersions, readStoredGame, deleteGameRows, rewriteAttemptGame } from './repositories/games.js';
import { insertWebhooks, toAttemptEvent } from './repositories/webhooks.js';
import type { Db } from './schema.js';
import { DELETED } from './stored-game.js';

const BATCH_SIZE = 20;

/** An attempt's game ends and becomes unreadable, but keeps its words for corrections and for the statistics. */
export function deleteGame(db: Db, id: string, { now, hasWebhooks }: ChangeContext): Promise<void> {
  return runTransaction(db, async (trx) => {
    await lockVersions(trx, [id]);
    const row = await trx.selectFrom('games').select('puzzle_id').where('id', '=', id).executeTakeFirst();
    const stored = row?.puzzle_id ? await readStoredGame(trx, id) : undefined;
    const attempt = stored?.attempt && (await findAttempt(trx, stored.attempt.puzzle, stored.attempt.entryId));
    if (!attempt) return deleteGameRows(trx, [id]);
    const clock = getClockAt(stored.game.clock, now);
    const game = {
      ...stored.game,
      players: [SOLO_PLAYER],
      clock: clock.status === 'playing' ? endClock(clock, now, 'ended') : clock,
    };
    await rewriteAttemptGame(trx, id, { ...stored, game, expiresAt: DELETED });
    await trx.deleteFrom('idempotency_keys').where('game_id', '=', id).execute();
    const finished = await saveAttemptUpdates(trx, [{ ...attempt, columns: toResultColumns(game) }]);
    if (hasWebhooks) await insertWebhooks(trx, finished.map(toAttemptEvent));
  });
}

/** Takes an attempt off its leaderboard for good, and erases its name there. Returns false if it was not on it. */
export function removeAttempt(db: Db, puzzleId: string, entryId: string, now: number): Promise<boolean> {
  return runTransaction(db, async (trx) => {
    const attempt = await findAttempt(trx, puzzleId, entryId);
    if (attempt?.removed_at !== null) return false;
    await lockVersions(trx, [attempt.game_id]);
    const removedWords = listFoundWords(await readStoredGame(trx, attempt.game_id));
    await saveAttemptUpdates(trx, [{ ...attempt, columns: { removed_at: now }, removedWords }]);
    return true;
  });
}

/** Returns the ids of the games that it has deleted. */
async function erasePlayerBatch(trx: Db, playerId: string): Promise<string[]> {
  const attempts = await trx
    .selectFrom('attempts')
    .selectAll()
    .where('player_id', '=', playerId)
    .limit(BATCH_SIZE)
    .execute();
  const otherGames = await trx
    .selectFrom('games')
    .select('id')
    .where('player_id', '=', playerId)
    .limit(BATCH_SIZE)
    .execute();
  const gameIds = [...attempts.map(({ game_id }) => game_id), ...otherGames.map(({ id }) => id)];
  await lockVersions(trx, gameIds);
  const wordsByGame = new Map<string, string[]>();
  for (const { game_id, puzzle_id, entry_id } of attempts) {
    wordsByGame.set(game_id, listFoundWords(await readStoredGame(trx, game_id)));
    await trx
      .updateTable('puzzles')
      .set({ setter_id: null })
      .where('id', '=', puzzle_id)
      .where('setter_id', '=', entry_id)
      .execute();
  }
  await deleteGameRows(trx, gameIds);
  if (attempts.length > 0) await deleteAttempts(trx, attempts, wordsByGame);
  await trx.deleteFrom('webhooks').where('player_id', '=', playerId).execute();
  return gameIds;
}

/** Other queries run between the batches. If this is interrupted, a repeat finishes it. Returns whether the player existed. */
export async function erasePlayer(db: Db, playerId: string, { onChanged }: ChangeContext): Promise<boolean> {
  for (let hasErased = false; ; hasErased = true) {
    const gameIds = await runTransaction(db, (trx) => erasePlayerBatch(trx, playerId));
    if (gameIds.length === 0) return hasErased;
    onChanged(gameIds);
    await setImmediate();
  }
}
