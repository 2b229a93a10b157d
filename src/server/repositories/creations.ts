import type { Creation, CreationResult, NewAttempt } from '../../database/creations.js';
import type { Queries } from '../../database/queries.js';
import { toResultColumns, listFoundWords } from '../../database/repositories/attempts.js';
import { toNewGame } from '../../database/repositories/games.js';
import { toPuzzleRow } from '../../database/repositories/puzzles.js';
import { toSeriesRow } from '../../database/repositories/series.js';
import type { StoredGame } from '../../database/stored-game.js';
import { getStandingsDate, type StoredPuzzle } from '../../database/stored-puzzle.js';
import type { StoredSeries } from '../../database/stored-series.js';
import { createSeriesNotFoundError, createPuzzleNotFoundError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import type { GameCache } from './cache.js';
import type { IdempotencyKey, Reply } from './idempotency.js';

/** About what an attempt or a series takes in its tables and indexes, apart from its JSON. */
const ROW_BYTES = 1000;

/** The parts of a new attempt that its game lacks. */
export interface AttemptEntry {
  readonly puzzle: StoredPuzzle;
  readonly playerId: string;
  readonly name: string;
  readonly createdAt: number;
  readonly settledStreak: number | null;
}

export interface NewItems {
  readonly series?: StoredSeries;
  readonly puzzle?: StoredPuzzle;
  /** `entry` is for an attempt, and `playerId` for a practice attempt. */
  readonly game?: {
    readonly id: string;
    readonly stored: StoredGame;
    readonly entry?: AttemptEntry;
    readonly playerId?: string;
  };
}

function toNewAttempt(
  gameId: string,
  stored: StoredGame,
  { puzzle, playerId, name, createdAt, settledStreak }: AttemptEntry,
): NewAttempt {
  const row = {
    ...toResultColumns(stored.game),
    puzzle_id: puzzle.id,
    entry_id: stored.attempt!.entryId,
    player_id: playerId,
    game_id: gameId,
    name,
    series_id: puzzle.series?.id ?? null,
    standings_date: getStandingsDate(puzzle),
    settled_streak: settledStreak,
    created_at: createdAt,
    removed_at: null,
  };
  return {
    row,
    words: listFoundWords(stored),
    puzzleRevision: puzzle.revision ?? 0,
    maxPlayers: puzzle.series?.maxPlayers,
  };
}

function toRows({ series, puzzle, game }: NewItems, now: number): Creation {
  return {
    series: series && toSeriesRow(series),
    puzzle: puzzle && toPuzzleRow(puzzle, now),
    game: game && { ...toNewGame(game.id, game.stored, game.stored.attempt?.puzzle), player_id: game.playerId ?? null },
    attempt: game?.entry && toNewAttempt(game.id, game.stored, game.entry),
  };
}

/** Saves new games, puzzles, series and attempts, each in one transaction with the reply that a repeat of its request gets. */
export class CreationRepository {
  constructor(
    private readonly queries: Queries,
    private readonly cache: GameCache,
    private readonly clock: () => number,
  ) {}

  async findReply<Value>(key: IdempotencyKey): Promise<Reply<Value> | undefined> {
    const saved = await this.queries.findCreationReply(key.hashes, Math.floor(this.clock()));
    return saved && key.decode<Value>(saved).reply;
  }

  async save(
    items: NewItems,
    caller: Caller,
    idempotency?: { key: IdempotencyKey; reply: Reply<unknown> },
  ): Promise<Exclude<CreationResult, 'gone'>> {
    const now = Math.floor(this.clock());
    const { series, puzzle, game, attempt } = toRows(items, now);
    const key = idempotency && {
      keyHash: idempotency.key.hash,
      reply: idempotency.key.encodeReply(idempotency.reply),
      now,
    };
    const result = await this.queries.create({ series, puzzle, game, attempt, key });
    if (result === 'gone') throw puzzle ? createSeriesNotFoundError() : createPuzzleNotFoundError();
    if (result !== 'saved') return result;
    if (game) this.cache.set(game.id, { stored: items.game!.stored, jsonLength: game.state.length });
    const textLengths = [series?.template, puzzle?.state, game?.state, key?.reply].map((text) => text?.length ?? 0);
    caller.addStoredBytes(textLengths.reduce((sum, length) => sum + length, attempt || series ? ROW_BYTES : 0));
    return result;
  }
}
