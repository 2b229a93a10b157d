// Compaction, expiry and deletion, with clocks that jump.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPuzzle, updatePuzzle } from '../../src/database/repositories/puzzles.js';
import { correctPuzzle } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { describeStores, withApi, withResources } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { listWords } from '../support/games.js';
import { countRows, withStore } from '../support/stores.js';

const [MINUTE, HOUR, DAY] = [60_000, 3600_000, 86_400_000];
const START = Date.parse('2027-01-31T11:00:00Z');
const tiles = 'PERS/LATG/SINE/TERS';
let now;
const clock = () => now;
beforeEach(() => void (now = START));

async function startAttempt(api, puzzleId, name = 'Pupil') {
  const { body } = await api.post(`/puzzles/${puzzleId}/attempts`, {
    name,
    playerKey: name.padEnd(16, '-').replaceAll(' ', '-'),
  });
  return { ...body, apiPath: `/boards/${body.id}` };
}

/** `body` also gets a function that sets the clock, and then does all the maintenance that is due. */
function withMaintenance(store, body) {
  return withResources({ store, clock }, (api, { maintenance }) => {
    maintenance.stop();
    return body(api, async (time) => {
      now = time;
      while (await maintenance.runOnce());
    });
  });
}

describeStores(
  'rows',
  (createStore) => {
    test('of a round that has ended are compacted, and its keys last for a day', async () => {
      const store = await createStore();
      let game, expected;
      await withMaintenance(store, async (api, maintainAt) => {
        game = await api.createGame({ tiles, rules: 'penalty' });
        for (const word of ['late', 'sine']) await api.post(`${game.apiPath}/paths`, { word }, { key: word });
        expected = (await api.post(`${game.apiPath}/end`)).body;
        await maintainAt(START + MINUTE);
      });
      expect(await countRows(store)).toEqual({ games: 1, idempotency_keys: 2 });
      await withApi({ store, clock }, async (api) => {
        expect((await api.get(game.apiPath)).body).toEqual(expected);
        expect((await api.post(`${game.apiPath}/paths`, { word: 'late' }, { key: 'late' })).body.accepted).toBe(true);
      });
    });

    test('of an unfinished attempt are compacted when its puzzle closes', async () => {
      const store = await createStore();
      let attempt;
      await withMaintenance(store, async (api, maintainAt) => {
        const { body: puzzle } = await api.post('/puzzles', { tiles, closesAt: new Date(START + HOUR).toISOString() });
        attempt = await startAttempt(api, puzzle.id);
        await api.post(`${attempt.apiPath}/paths`, { word: 'late' });
        await maintainAt(START + HOUR - 1);
      });
      expect((await countRows(store)).game_events).toBe(1);
      await withMaintenance(store, (_, maintainAt) => maintainAt(START + HOUR));
      expect((await countRows(store)).game_events).toBeUndefined();
      await withApi({ store, clock }, async (api) => {
        expect((await api.get(attempt.apiPath)).body).toMatchObject({ status: 'ended', words: [{ word: 'LATE' }] });
      });
    });

    test("of a finished attempt's keys are deleted long before its game", async () => {
      const store = await createStore();
      await withMaintenance(store, async (api, maintainAt) => {
        const { apiPath } = await startAttempt(api, (await api.post('/puzzles', { tiles })).body.id);
        await api.post(`${apiPath}/paths`, { word: 'late' }, { key: 'late' });
        await api.post(`${apiPath}/end`);
        for (let hours = 1; hours <= 27; hours++) await maintainAt(START + hours * HOUR);
      });
      expect(await countRows(store)).toEqual({
        games: 1,
        puzzles: 1,
        players: 1,
        attempts: 1,
        score_counts: 1,
        time_counts: 1,
        word_counts: 1,
      });
    });

    test('that have expired are all deleted, also by a server that never runs for an hour', async () => {
      const store = await createStore();
      await withMaintenance(store, async (api) => {
        await api.createParty({ roomCode: true }, ['Red']);
        const { body: puzzle } = await api.post('/puzzles', { tiles }, { key: 'a key of sixteen characters' });
        const { body: series } = await api.post('/series', { schedule: 'daily', template: { tiles } });
        await startAttempt(api, (await api.get(`/series/${series.id}/current`)).body.id);
        await api.post(`${(await startAttempt(api, puzzle.id)).apiPath}/paths`, { word: 'late' }, { key: 'late' });
      });
      for (const days of [400, 401]) await withMaintenance(store, (_, maintainAt) => maintainAt(START + days * DAY));
      expect(await countRows(store)).toEqual({});
    });

    test('of a deleted puzzle are freed: at once if an attempt has ended, and otherwise within days', async () => {
      const store = await createStore();
      let underWay;
      await withMaintenance(store, async (api) => {
        const { body: puzzle } = await api.post('/puzzles', { tiles });
        const attempts = await Promise.all(
          Array.from({ length: 60 }, (_, index) => startAttempt(api, puzzle.id, `p${index}`)),
        );
        await Promise.all(attempts.map(({ apiPath }) => api.post(`${apiPath}/paths`, { word: 'late' })));
        underWay = attempts.pop();
        await Promise.all(attempts.map(({ apiPath }) => api.post(`${apiPath}/end`)));
        const stream = await api.openStream(`${attempts[0].apiPath}/events`);
        await api.delete(`/puzzles/${puzzle.id}`, { token: puzzle.ownerToken });
        await stream.waitForEvent('deleted');
        expect((await api.get(attempts[1].apiPath)).status).toBe(404);
        expect((await api.post(`${underWay.apiPath}/paths`, { word: 'sine' })).body.accepted).toBe(true);
      });
      expect(await countRows(store)).toEqual({ games: 1, game_events: 1, puzzles: 1 });
      await withMaintenance(store, async (api, maintainAt) => {
        for (const hours of [1, 2, 24]) await maintainAt(START + hours * HOUR);
        const { body } = await api.get(underWay.apiPath);
        expect([body.status, listWords(body), body.expiresAt]).toEqual([
          'ended',
          ['LATE', 'SINE'],
          '2027-02-02T11:00:00.000Z',
        ]);
        for (const hours of [72, 73]) await maintainAt(START + hours * HOUR);
      });
      expect(await countRows(store)).toEqual({});
    });

    test('of an attempt keep its words after its game has expired', async () =>
      withMaintenance(await createStore(), async (api, maintainAt) => {
        const { body: puzzle } = await api.post('/puzzles', { tiles });
        const attempt = await startAttempt(api, puzzle.id);
        for (const word of ['late', 'sine']) await api.post(`${attempt.apiPath}/paths`, { word });
        for (const days of [100, 101, 102]) await maintainAt(START + days * DAY);
        await api.patch(`/puzzles/${puzzle.id}`, { banWords: ['late'] }, { token: puzzle.ownerToken });
        const { body: entry } = await api.get(`/puzzles/${puzzle.id}/entries/${attempt.puzzle.entryId}`);
        expect([(await api.get(attempt.apiPath)).status, entry.score, listWords(entry)]).toEqual([404, 1, ['SINE']]);
      }));

    test('of a correction that was interrupted are finished by the next server', async () => {
      const store = await createStore();
      let puzzle;
      await withApi({ store, clock }, async (api) => {
        puzzle = (await api.post('/puzzles', { tiles })).body;
        for (let index = 0; index < 30; index++)
          await api.post(`${(await startAttempt(api, puzzle.id, `p${index}`)).apiPath}/paths`, { word: 'late' });
      });
      await withStore(store, async ({ db }) => {
        const before = await findPuzzle(db, puzzle.id, now);
        await updatePuzzle(db, before, correctPuzzle(await loadDictionary('en'), before, { banWords: ['late'] }));
      });
      await withMaintenance(store, async (api, maintainAt) => {
        await maintainAt(START);
        expect((await api.get(`/puzzles/${puzzle.id}/stats`, { token: puzzle.ownerToken })).body.histogram).toEqual([
          { score: 0, count: 30 },
        ]);
      });
    });

    test('of a round that timed out keep it ended through a restart with an earlier clock', async () => {
      const store = await createStore();
      let attempt;
      await withApi({ store, clock }, async (api) => {
        attempt = await startAttempt(api, (await api.post('/puzzles', { tiles, timeLimit: 60 })).body.id);
        now += 61_000;
        expect((await api.get(`${attempt.apiPath}/solutions`)).status).toBe(200);
      });
      now -= 2 * MINUTE;
      await withApi({ store, clock }, async (api) => {
        expect((await api.post(`${attempt.apiPath}/paths`, { word: 'late' })).body.code).toBe('game-over');
        expect((await api.get(attempt.apiPath)).body).toMatchObject({ status: 'ended', endReason: 'time' });
      });
    });
  },
  { inMemory: false },
);

describeStores('a clock', (createStore) => {
  test.each([DAY + 3 * HOUR, 365 * DAY])(
    'that jumps %d ms ahead and returns loses nothing, and expiry goes on',
    async (jump) =>
      withMaintenance(await createStore(), async (api, maintainAt) => {
        const game = await api.createGame({ tiles, rules: 'penalty', timeLimit: 600 });
        const move = () => api.post(`${game.apiPath}/paths`, { word: 'late' }, { key: 'late' });
        await move();
        const party = await api.createParty({ roomCode: true }, ['Red']);
        const { body: daily } = await api.get('/daily/2027-01-31');
        const attempt = await startAttempt(api, daily.id);
        const paths = [
          game.apiPath,
          party.apiPath,
          `/rooms/${party.roomCode}`,
          attempt.apiPath,
          `/puzzles/${daily.id}/leaderboard`,
        ];
        const readAll = () => Promise.all(paths.map(async (path) => (await api.get(path)).body));
        const expected = await readAll();

        for (const ms of [0, 1000, 2000]) await maintainAt(START + jump + ms);
        await readAll();
        await maintainAt(START);
        expect(await readAll()).toEqual(expected);
        expect((await move()).headers['idempotent-replayed']).toBe('true');

        for (const hours of [26, 27, 28]) await maintainAt(START + hours * HOUR);
        now = START;
        expect((await api.get(game.apiPath)).status).toBe(404);
      }),
  );

  test('that goes back does not reopen a puzzle whose answers were served', async () =>
    withApi({ store: await createStore(), clock }, async (api) => {
      const { body: puzzle } = await api.post('/puzzles', { tiles, closesAt: new Date(START + HOUR).toISOString() });
      now += HOUR;
      expect((await api.get(`/puzzles/${puzzle.id}/solutions`)).status).toBe(200);
      now -= 2 * MINUTE;
      expect([(await api.get(`/puzzles/${puzzle.id}`)).body.status, (await startAttempt(api, puzzle.id)).code]).toEqual(
        ['closed', 'closed'],
      );
    }));
});

describe('a SQLite file', () => {
  const directory = useTempDirectory();
  const isInFiles = (text) =>
    readdirSync(directory.path).some(
      (name) => name !== 'wordgrid.lock' && readFileSync(join(directory.path, name)).includes(text),
    );

  test('holds no name once its entry and its game are deleted', () =>
    withApi({ store: `file:${directory.path}` }, async (api) => {
      const { body: puzzle } = await api.post('/puzzles', { tiles });
      const attempt = await startAttempt(api, puzzle.id, 'First Name');
      for (const word of listWords((await api.post('/solve', { tiles })).body).slice(0, 20))
        await api.post(`${attempt.apiPath}/paths`, { word });
      await api.post(`${attempt.apiPath}/name`, { name: 'Second Name' }, { key: 'rename' });
      expect(['First Name', 'Second Name'].map(isInFiles)).toEqual([true, true]);
      await api.delete(`/puzzles/${puzzle.id}/entries/${attempt.puzzle.entryId}`, { token: puzzle.ownerToken });
      await api.delete(attempt.apiPath);
      expect(['First Name', 'Second Name'].map(isInFiles)).toEqual([false, false]);
    }));
});
