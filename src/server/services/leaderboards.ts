// The leaderboard of a puzzle, and the standings of a series.
import type { Schemas } from '../../contract/schemas.js';
import { MAX_WAITING_SUMS, MAX_RANGE_ATTEMPTS, MAX_RANGE_PUZZLES } from '../../database/leaderboards/range-sums.js';
import type { PageQuery, RankedPage } from '../../database/leaderboards/ranking.js';
import type { SeriesEntryRow } from '../../database/leaderboards/series-leaderboard.js';
import type { AttemptRow } from '../../database/repositories/attempts.js';
import { DELETED } from '../../database/stored-game.js';
import { createInvalidOptionError } from '../../engine/errors.js';
import { dateSchema } from '../../engine/game/calendar.js';
import { getResult, SOLO_PLAYER } from '../../engine/game/state.js';
import { objectSchema, optional, omitUndefinedFields, validate } from '../../engine/validation.js';
import { decodeCursor, DEFAULT_PAGE_SIZE, encodeCursor } from '../cursors.js';
import { createEntryNotFoundError, ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import { isId } from '../tokens.js';
import { createEntryView } from '../views/attempt.js';
import { isPrivatePuzzle } from '../views/puzzle.js';
import { isOwner, checkMaySeeWords, checkOwner } from './ownership.js';
import type { Resources } from './resources.js';

export interface LeaderboardParameters {
  readonly limit?: number;
  readonly offset?: number;
  readonly cursor?: string;
  readonly around?: string;
  readonly players?: readonly string[];
}

export type LeaderboardReader = (parameters: LeaderboardParameters) => Promise<Schemas['Leaderboard']>;

const [MAX_EXPORTED_ENTRIES, EXPORT_BATCH_SIZE] = [10_000, 250];

const dateRangeSchema = objectSchema<{ from?: string; to?: string }>({
  from: optional(dateSchema),
  to: optional(dateSchema),
});

function toPageQuery({ limit, offset, cursor, around, players }: LeaderboardParameters): PageQuery {
  const [first, second] = Object.keys(omitUndefinedFields({ offset, cursor, around }));
  if (second) throw createInvalidOptionError(`/${second}`, `"${second}" cannot be given together with "${first}".`);
  if (around !== undefined && !isId(around)) throw createEntryNotFoundError();
  const key = decodeCursor<[number, number, string]>(cursor, ['integer', 'integer', 'id']);
  const after = key && { score: key[0], ms: key[1], entry_id: key[2] };
  return {
    limit: limit ?? Math.max(DEFAULT_PAGE_SIZE, players?.length ?? 0),
    offset,
    after,
    around,
    playerIds: players?.filter(isId),
  };
}

function toLeaderboard(
  page: RankedPage<AttemptRow | SeriesEntryRow> | undefined,
  showsNames: boolean,
  now: number,
): Schemas['Leaderboard'] {
  if (!page) throw createEntryNotFoundError();
  const last = page.hasMore ? page.rows.at(-1) : undefined;
  return {
    total: page.total,
    entries: page.rows.map((row) => createEntryView(row, showsNames, now)),
    nextCursor: last && encodeCursor([last.score, last.ms, last.entry_id]),
  };
}

/** For a download: without `limit` or `around`, it has up to `MAX_EXPORTED_ENTRIES` instead of one page. */
export async function exportLeaderboard(
  read: LeaderboardReader,
  parameters: LeaderboardParameters,
): Promise<Schemas['Leaderboard']> {
  if ((parameters.limit ?? parameters.around) !== undefined) return read(parameters);
  let all = await read({ ...parameters, limit: EXPORT_BATCH_SIZE });
  while (all.nextCursor !== undefined && all.entries.length < MAX_EXPORTED_ENTRIES) {
    const page = await read({ players: parameters.players, cursor: all.nextCursor, limit: EXPORT_BATCH_SIZE });
    all = { ...page, entries: [...all.entries, ...page.entries] };
  }
  return all;
}

export class LeaderboardService {
  constructor(private readonly resources: Resources) {}

  async openForPuzzle(id: string, caller: Caller): Promise<LeaderboardReader> {
    const { puzzles, database, clock } = this.resources;
    const puzzle = await puzzles.read(id);
    const showsNames = !isPrivatePuzzle(puzzle) || isOwner(puzzle, caller);
    return async (parameters) =>
      toLeaderboard(await database.queries.getPuzzleLeaderboard(id, toPageQuery(parameters)), showsNames, clock());
  }

  /** One private puzzle hides the names of the whole series, since its players are in these standings too. */
  async openForSeries(
    id: string,
    { from, to }: { from?: string; to?: string },
    caller: Caller,
  ): Promise<LeaderboardReader> {
    const {
      puzzles,
      database: { queries },
      clock,
    } = this.resources;
    validate(dateRangeSchema, { from, to });
    if (from && to && from > to) throw createInvalidOptionError('/to', `"to" (${to}) is before "from" (${from}).`);
    const series = await puzzles.readSeries(id);
    const showsNames = isOwner(series, caller) || !(series.isPrivate || (await queries.hasPrivatePuzzle(id)));
    return async (parameters) => {
      const page = await queries.getSeriesLeaderboard(id, { ...toPageQuery(parameters), from, to }, clock());
      if (page === 'busy')
        throw new ApiError('busy', `The queue of date ranges to sum is full (limit: ${MAX_WAITING_SUMS}).`);
      if (page !== 'too-large') return toLeaderboard(page, showsNames, clock());
      throw new ApiError(
        'work-limit',
        `The range exceeds the limit of ${MAX_RANGE_ATTEMPTS} attempts or ${MAX_RANGE_PUZZLES} puzzles. All time, and a week from Monday to Sunday, have no limit.`,
      );
    };
  }

  async getEntry(puzzleId: string, entryId: string, caller: Caller): Promise<Schemas['LeaderboardEntry']> {
    const {
      puzzles,
      database: { queries },
      clock,
    } = this.resources;
    const puzzle = await puzzles.read(puzzleId);
    await checkMaySeeWords(this.resources, puzzle, caller);
    const { attempt, rank } = isId(entryId) ? await queries.getAttemptStanding(puzzleId, entryId) : {};
    if (!attempt || !rank) throw createEntryNotFoundError();
    const stored = await queries.readStoredGame(attempt.game_id);
    const words = stored && stored.expiresAt !== DELETED ? getResult(stored.game, SOLO_PLAYER.id).words : undefined;
    return {
      ...createEntryView({ ...attempt, rank }, !isPrivatePuzzle(puzzle) || isOwner(puzzle, caller), clock()),
      words,
      playerId: caller.isOperator ? attempt.player_id : undefined,
    };
  }

  async removeEntry(puzzleId: string, entryId: string, caller: Caller): Promise<void> {
    const { puzzles, database, clock } = this.resources;
    const puzzle = await puzzles.read(puzzleId);
    if (!caller.isTrusted) checkOwner(puzzle, caller);
    if (!isId(entryId) || !(await database.queries.removeAttempt(puzzleId, entryId, clock())))
      throw createEntryNotFoundError();
  }
}
