// Whoever holds a `playerKey`, which is the token of these operations.
import type { Schemas } from '../../contract/schemas.js';
import { getSeriesEntryId } from '../../database/repositories/aggregates.js';
import type { HistoryCursor } from '../../database/repositories/players.js';
import { cleanName } from '../../engine/game/names.js';
import { decodeCursor, toPage, DEFAULT_PAGE_SIZE } from '../cursors.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import { isId } from '../tokens.js';
import { createAttemptView } from '../views/attempt.js';
import { checkNameNotRude } from './name-filter.js';
import { checkOperator } from './ownership.js';
import type { Resources } from './resources.js';

export interface HistoryParameters {
  readonly series?: string;
  readonly puzzle?: string;
  readonly status?: Schemas['AttemptStatus'];
  readonly limit?: number;
  readonly cursor?: string;
}

const SERIES_PAGE_SIZE = 100;

const createPlayerNotFoundError = (): ApiError =>
  new ApiError('not-found', 'There is no such player. A key becomes a player with its first attempt.');

export class PlayerService {
  constructor(private readonly resources: Resources) {}

  async get(
    { series: seriesId, limit = SERIES_PAGE_SIZE, cursor }: HistoryParameters,
    caller: Caller,
  ): Promise<Schemas['PlayerProfile']> {
    const {
      database: { queries },
      clock,
    } = this.resources;
    const id = await this.#identify(caller);
    const [afterId] = decodeCursor<[string]>(cursor, ['id']) ?? [];
    const [totals, list] = await Promise.all([
      queries.getPlayerTotals(id, clock()),
      queries.listSeriesTotals(id, { seriesId, afterId, limit: limit + 1 }, clock()),
    ]);
    if (!totals) throw createPlayerNotFoundError();
    const { items, nextCursor } = toPage(list, limit, (series) => [series.id]);
    return {
      id,
      ...totals,
      series: items.map((series) => ({ ...series, entryId: getSeriesEntryId(series.id, id) })),
      nextCursor,
    };
  }

  /** A key that has not played has an empty list. */
  async listAttempts(
    { series, puzzle, status, limit = DEFAULT_PAGE_SIZE, cursor }: HistoryParameters,
    caller: Caller,
  ): Promise<Schemas['AttemptList']> {
    const { database, clock } = this.resources;
    const [id, before] = [await this.#identify(caller), decodeCursor<HistoryCursor>(cursor, ['integer', 'id'])];
    const query = {
      seriesId: series,
      puzzleId: puzzle,
      hasEnded: status && status === 'ended',
      before,
      limit: limit + 1,
    };
    const now = clock();
    const { items, nextCursor } = toPage(await database.queries.listHistory(id, query, now), limit, (row) => [
      row.created_at,
      row.puzzle_id,
    ]);
    return { attempts: items.map((row) => createAttemptView(row, now)), nextCursor };
  }

  async rename(name: string, caller: Caller): Promise<Schemas['PlayerProfile']> {
    const {
      database: { queries },
      dictionaries,
    } = this.resources;
    const [id, cleanedName, english] = [await this.#identify(caller), cleanName(name), await dictionaries.load('en')];
    // The name goes on every entry, and only the latest are looked at. So the English filter always applies.
    const names = (await queries.listFamilySafeDictionaries(id)).filter((each) => dictionaries.names.includes(each));
    for (const each of names.length > 0 ? names : ['en'])
      checkNameNotRude(name, { dictionary: await dictionaries.load(each), english }, caller);
    await queries.renamePlayer(id, cleanedName);
    return this.get({}, caller);
  }

  async erase(caller: Caller): Promise<void> {
    await this.resources.database.queries.erasePlayer(await this.#identify(caller), this.resources.clock());
  }

  async eraseById(id: string, caller: Caller): Promise<void> {
    checkOperator(caller);
    if (!isId(id) || !(await this.resources.database.queries.erasePlayer(id, this.resources.clock())))
      throw createPlayerNotFoundError();
  }

  #identify({ token }: Caller): Promise<string> {
    if (!token) throw new ApiError('unauthorized', 'Send the "playerKey" as "Authorization: Bearer".');
    return this.resources.players.identify(token);
  }
}
