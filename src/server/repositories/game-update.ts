// What the database is given for a batch of changes.
import { isDeepStrictEqual } from 'node:util';
import { EVENT_RETENTION_MS, getVerdictsSince } from '../../database/compaction.js';
import { computeDeleteAfter, getPendingDeadline } from '../../database/game-state.js';
import { toResultColumns, type AttemptUpdate } from '../../database/repositories/attempts.js';
import type { WebhookEvent } from '../../database/repositories/webhooks.js';
import { isLongGame, type StoredChange, type StoredGame } from '../../database/stored-game.js';
import type { GameUpdate } from '../../database/writes.js';
import { getRoundScores, rankPlayers } from '../../engine/game/standings.js';
import { getResult, SOLO_PLAYER, type Game } from '../../engine/game/state.js';
import { resolveRules } from '../../engine/rules/rules.js';
import type { Batch } from './batch.js';

/** These changes end a round, or leave an outdated name in the stored state. */
const COMPACTED_AFTER: ReadonlySet<StoredChange['type']> = new Set(['ended', 'reset', 'left']);
const CHANGES_PER_COMPACTION = 256;

/** An attempt's result follows from its game alone, so the two cannot disagree. Undefined if its row stays as it is. */
function getAttemptUpdate({ after, changes, attemptName, before }: Batch): AttemptUpdate | undefined {
  if (!after.attempt) return undefined;
  const columns = { ...toResultColumns(after.game), ...(attemptName !== undefined && { name: attemptName }) };
  const addedWords = changes.flatMap((change) => (change.type === 'moved' && change.found ? change.found.word : []));
  if (addedWords.length === 0 && isDeepStrictEqual(columns, toResultColumns(before.game))) return undefined;
  return { puzzle_id: after.attempt.puzzle, entry_id: after.attempt.entryId, columns, addedWords };
}

/** Ranking a long round would block the event loop, so its event has no `players`. */
function toRoundEvent(id: string, game: Game): WebhookEvent {
  const { round, setup, clock } = game;
  const { score, words } = getResult(game, SOLO_PLAYER.id);
  const results = !setup.multiplayer
    ? { score, wordCount: words.length }
    : !isLongGame(game) && getRoundScores(game, rankPlayers(game, resolveRules(setup.rules)));
  return {
    type: 'round.ended',
    time: clock.endedAt!,
    data: { boardId: id, round, endReason: clock.endReason, ...results },
  };
}

/** Undefined if the time that is saved still holds. */
function getCompactionTime({ before, after, changes }: Batch): number | undefined {
  const getPeriod = ({ version }: StoredGame): number => Math.floor(version / CHANGES_PER_COMPACTION);
  const hasManyEvents = getPeriod(before) !== getPeriod(after) && !isLongGame(after.game);
  if (hasManyEvents || changes.some(({ type }) => COMPACTED_AFTER.has(type)))
    return Math.ceil(before.now) + EVENT_RETENTION_MS;
  return changes.some(({ type }) => type === 'started') ? (getPendingDeadline(after.game) ?? undefined) : undefined;
}

function getChangedSchedule(batch: Batch): GameUpdate['schedule'] {
  const { before, after } = batch;
  const [compact_at, delete_after, ends_at] = [
    getCompactionTime(batch),
    computeDeleteAfter(after),
    getPendingDeadline(after.game),
  ];
  if (compact_at !== undefined) return { compact_at, delete_after, ends_at };
  const isSame = delete_after === computeDeleteAfter(before) && ends_at === getPendingDeadline(before.game);
  return isSame ? undefined : { delete_after, ends_at };
}

export function toGameUpdate(batch: Batch, hasWebhooks: boolean): GameUpdate {
  const { before, after, changes, keys } = batch;
  const { id, version, now } = before;
  const hasChanges = changes.length > 0;
  return {
    id,
    version,
    now: Math.floor(now),
    event: hasChanges
      ? { changes: JSON.stringify(changes), changeCount: changes.length, expiresAt: Math.ceil(after.expiresAt) }
      : undefined,
    schedule: hasChanges ? getChangedSchedule(batch) : undefined,
    attempt: getAttemptUpdate(batch),
    webhooks:
      hasWebhooks && !after.game.setup.sealed ? batch.endedRounds.map((game) => toRoundEvent(id, game)) : undefined,
    keys,
    verdictsSince: getVerdictsSince(after, now),
  };
}
