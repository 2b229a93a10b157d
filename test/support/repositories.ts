import { createQueries } from '../../src/database/queries.js';
import { openSqlite } from '../../src/database/sqlite.js';
import { createGame, Dictionary, play } from '../../src/engine/index.js';
import { GameCache } from '../../src/server/repositories/cache.js';
import { CreationRepository } from '../../src/server/repositories/creations.js';
import { GameRepository } from '../../src/server/repositories/games.js';
import { GameLoader } from '../../src/server/repositories/loader.js';
import { createId } from '../../src/server/tokens.js';
import { BoardViews } from '../../src/server/views/board.js';
import { waitUntil } from './processes.js';

export const WORDS = ['cat', 'act', 'sat', 'cats', 'cast', 'acts'];
const dictionary = Dictionary.fromWords(WORDS);
const dictionaries = { load: async () => dictionary, getLoaded: () => dictionary };

export const caller = { addStoredBytes() {} };

/** Wraps one server's `queries`, so that a test can pause a call before it runs or before its result is returned. */
function interceptQueries(queries) {
  const breakpoints = [];
  const database = { calls: [], queries: {} };
  /** A test may replace this, to delay every call. */
  database.interceptCall = async (method, phase) => {
    const index = breakpoints.findIndex((breakpoint) => breakpoint.method === method && breakpoint.phase === phase);
    if (index >= 0) await breakpoints.splice(index, 1)[0].wait();
  };
  for (const [method, query] of Object.entries(queries)) {
    database.queries[method] = async (...args) => {
      database.calls.push(method);
      await database.interceptCall(method, 'before');
      const result = await query(...args);
      await database.interceptCall(method, 'after');
      return result;
    };
  }
  /**
   * Pauses the next call of `method` at `phase`. `waitUntilPaused` resolves once it is paused. `release()` resumes
   * it, and `release(error)` rejects it.
   */
  database.pauseCall = (method, phase = 'before') => {
    let settle;
    const wait = () => new Promise((resolve, reject) => (settle = (error) => (error ? reject(error) : resolve())));
    breakpoints.push({ method, phase, wait });
    return {
      waitUntilPaused: () => waitUntil(() => settle, `a call of ${method}`, 1),
      release: (error) => settle(error),
    };
  };
  return database;
}

/**
 * Creates, for each test, one game and the repositories `a` and `b` of two servers that share a database. A test may
 * set a server's `onChange`, which receives the other server's notifications.
 */
export function useTwoRepositories(options) {
  const fixture = {};
  let connection;
  beforeEach(async () => {
    const clock = () => fixture.now;
    Object.assign(fixture, { now: 0, id: createId() });
    connection = openSqlite(undefined, {});
    await connection.prepare();
    for (const [name, otherName] of ['ab', 'ba']) {
      const notify = (ids) => fixture[otherName].onChange?.(ids);
      const database = interceptQueries(createQueries({ ...connection, notify }, () => {}));
      const [loader, cache] = [new GameLoader(dictionaries, clock), new GameCache(Infinity)];
      const games = new GameRepository(database.queries, cache, loader);
      /** Resolves to the verdict, which is marked `replayed` if the idempotency key was used before. */
      async function sendCommand(command, key) {
        const { decision, saved } = await games.update(fixture.id, caller, {
          decide: ({ game, now }) => play(game, command, dictionary, now),
          idempotency: key && {
            keyHashes: [key],
            createRecord: (_, { verdict }) => ({ verdict: JSON.stringify(verdict) }),
          },
        });
        return decision ? decision.verdict : { ...JSON.parse(saved.value), replayed: true };
      }
      const creations = new CreationRepository(database.queries, cache, clock);
      fixture[name] = { database, games, creations, loader, views: new BoardViews(), sendCommand };
    }
    const game = createGame(dictionary, { tiles: 'CA/TS', ...options }, 0);
    await fixture.a.creations.save({ game: { id: fixture.id, stored: { game, version: 0, expiresAt: 1e7 } } }, caller);
  });
  afterEach(() => connection.close());
  return fixture;
}
