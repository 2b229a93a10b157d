import { Migrator } from 'kysely/migration';
import { parseStoreAddress } from '../../src/database/address.js';
import { isSqlite } from '../../src/database/dialect.js';
import { compressState } from '../../src/database/game-state.js';
import { createInitialSchema } from '../../src/database/migrations/0001-initial.js';
import { openConnection } from '../../src/database/open-connection.js';
import { createPuzzle, play, startAttempt } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { deriveId } from '../../src/server/tokens.js';
import { describeStores, withResources } from '../support/api.js';

const [DATE, KEY, SECRET] = ['2027-01-31', 'a-key-of-16-or-more', 'secret'];
const now = Date.parse(DATE);
const [puzzleId, gameId, salt] = [deriveId('daily', 'en', DATE), 'g'.repeat(22), deriveId(SECRET, 'salt')];

/** A daily with one attempt, in the tables of migration 1. */
async function createFirstSchema(store) {
  const connection = await openConnection(parseStoreAddress(store), {});
  const migration = { up: (db) => createInitialSchema(db, isSqlite(db)) };
  await new Migrator({
    db: connection.db,
    provider: { getMigrations: async () => ({ '0001-initial': migration }) },
  }).migrateToLatest();
  const dictionary = await loadDictionary('en');
  const puzzle = createPuzzle(dictionary, { tiles: 'CA/TS' }, now);
  const { game } = play(startAttempt(puzzle, 'Ann', now), { type: 'word', word: 'cat' }, dictionary, now);
  const [entryId, end] = [deriveId(salt, 'entry', KEY), puzzle.closesAt];
  const stored = { game, attempt: { puzzle: puzzleId, entryId }, version: 1, expiresAt: end };
  const result = { puzzle_id: puzzleId, score: 1 };
  const rows = {
    settings: { name: 'daily_secret', value: SECRET },
    puzzles: {
      id: puzzleId,
      title: 'a',
      salt,
      date: DATE,
      opens_at: now,
      closes_at: end,
      expires_at: end,
      state: JSON.stringify({ setup: puzzle.setup, deal: puzzle.deal }),
    },
    games: {
      id: gameId,
      version: 1,
      state_version: 1,
      puzzle_id: puzzleId,
      delete_after: end,
      state: compressState(JSON.stringify(stored)),
    },
    attempts: {
      ...result,
      entry_id: entryId,
      game_id: gameId,
      name: 'Ann',
      word_count: 1,
      ms: 0,
      settled_streak: 0,
      created_at: now,
    },
    score_counts: { ...result, count: 1 },
    time_counts: { ...result, min_ms: 0, count: 1 },
  };
  for (const [table, row] of Object.entries(rows)) await connection.db.insertInto(table).values(row).execute();
  await connection.close();
}

describeStores(
  'migration 2',
  (createStore) => {
    test('puts a daily into its series, with its standings, statistics and streak', async () => {
      const store = await createStore();
      await createFirstSchema(store);
      await withResources({ store, clock: () => now }, async (api, { maintenance }) => {
        maintenance.stop();
        while (await maintenance.runOnce());
        expect((await api.get(`/daily/${DATE}`, { token: KEY })).body).toMatchObject({
          id: puzzleId,
          attempt: { id: gameId, status: 'playing' },
        });
        expect((await api.get('/players/me', { token: KEY })).body.series).toMatchObject([
          { id: 'daily-en', streak: 1 },
        ]);
        expect((await api.get('/series/daily-en/leaderboard')).body).toMatchObject({
          total: 1,
          entries: [{ name: 'Ann', score: 1 }],
        });
        await api.post(`/boards/${gameId}/end`);
        expect((await api.get(`/puzzles/${puzzleId}/stats`, { token: KEY })).body.words).toContainEqual({
          word: 'CAT',
          foundCount: 1,
        });
      });
    });
  },
  { inMemory: false },
);
