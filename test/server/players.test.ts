import { sql } from 'kysely';
import { PRIMARY_KEYS } from '../../src/database/schema.js';
import { findFreePort } from '../support/processes.js';
import { withStore } from '../support/stores.js';
import { describeStores, useApi } from '../support/api.js';
import { API_KEY, createSeriesHelpers, OPERATOR } from '../support/series.js';

const DAY = 86_400_000;
const template = { tiles: 'CA/TS' };

describeStores('a player', (createStore) => {
  let store;
  // Nothing listens at the webhook's URL, so its events stay in the outbox.
  const api = useApi(async () => ({
    store: (store = await createStore()),
    apiKeys: [API_KEY],
    webhookUrl: `http://127.0.0.1:${await findFreePort()}/`,
    webhookSecret: 'whsec_c2VjcmV0',
  }));
  const { createSeries, createPuzzle, addPuzzle, createPlayer, enter, getDate, listLines, listPages } =
    createSeriesHelpers(api);

  async function dumpTables() {
    return withStore(store, async ({ db }) => {
      const tables = Object.keys(PRIMARY_KEYS).map((table) => sql`select * from ${sql.table(table)}`.execute(db));
      return JSON.stringify((await Promise.all(tables)).map(({ rows }) => rows));
    });
  }

  test('is not created by a look-up', async () => {
    const [ann, puzzle] = [createPlayer('Ann'), await createPuzzle()];
    expect((await api.get('/players/me')).status).toBe(401);
    expect((await api.get('/players/me/attempts', ann)).body).toEqual({ attempts: [], nextCursor: null });
    expect([
      (await api.patch('/players/me', { name: 'A' }, ann)).status,
      (await api.delete('/players/me', ann)).status,
    ]).toEqual([404, 204]);
    expect([(await api.get('/players/me', ann)).status, (await api.get(puzzle.apiPath)).body.playerCount]).toEqual([
      404, 0,
    ]);
  });

  test('has a history, with totals, bests and streaks by series', async () => {
    const [series, ann] = [await createSeries({ title: 'Morning', schedule: 'daily', template }), createPlayer('Ann')];
    const dates = [];
    for (const words of [['cat'], ['cat', 'act', 'sat'], [], ['cat']]) {
      api.advanceClock(DAY);
      dates.unshift(getDate());
      await enter((await api.get(`${series.apiPath}/current`)).body, ann, ...words);
    }
    const lone = await createPuzzle({ title: 'Lone' });
    const attempt = await enter(lone, ann, 'cat');
    await attempt.end();
    expect((await api.get('/players/me', ann)).body).toMatchObject({
      ...{ name: 'Ann', attemptCount: 5, totalScore: 6, bestScore: 3 },
      series: [
        { id: series.id, title: 'Morning', attemptCount: 4, totalScore: 5, bestScore: 3, streak: 1, bestStreak: 2 },
      ],
    });
    const list = async (query) => (await listPages(`/players/me/attempts?limit=2${query}`, 'attempts', ann)).flat();
    expect((await list('')).map(({ date, title }) => date ?? title)).toEqual(['Lone', ...dates]);
    expect((await list(`&series=${series.id}`)).map(({ score }) => score)).toEqual([1, 0, 3, 1]);
    expect(await list(`&puzzle=${lone.id}`)).toMatchObject([{ id: attempt.id, status: 'ended' }]);
    api.advanceClock(3 * DAY);
    const playing = await enter(await createPuzzle(), ann);
    expect([(await list('&status=playing')).map(({ id }) => id), (await list('&status=ended')).length]).toEqual([
      [playing.id],
      5,
    ]);
    expect((await api.get('/players/me', ann)).body.series[0].streak).toBe(0);
  });

  test('changes the name on all entries, which a later move leaves as it is', async () => {
    const [series, ann] = [await createSeries({ template }), createPlayer('Ann')];
    const [first, second, removed] = [await addPuzzle(series), await createPuzzle(), await createPuzzle()];
    const attempts = [await enter(first, ann), await enter(second, ann), await enter(removed, ann)];
    await api.delete(`${removed.apiPath}/entries/${attempts[2].puzzle.entryId}`, removed.owner);
    expect((await api.patch('/players/me', { name: 'FUCK' }, ann)).status).toBe(400);
    expect((await api.patch('/players/me', { name: ' Anna ' }, ann)).body.name).toBe('Anna');
    await attempts[0].play('cat');
    expect(await Promise.all([first, second, series, removed].map((each) => listLines(each)))).toEqual([
      ['1 Anna 1'],
      ['1 Anna 0'],
      ['1 Anna 1'],
      [],
    ]);
  });

  test('is found by the API key through an entry, and once erased is in no saved reply', async () => {
    const game = await api.createGame(template);
    await api.post(`${game.apiPath}/end`);
    const { name, token } = createPlayer('Erasmus');
    const challenge = () => api.post(`${game.apiPath}/challenge`, { name, playerKey: token }, { key: 'once' });
    const { body: puzzle } = await challenge();
    const { body: leaderboard } = await api.get(`/puzzles/${puzzle.id}/leaderboard`);
    const readEntry = async (options) =>
      (await api.get(`/puzzles/${puzzle.id}/entries/${leaderboard.entries[0].entryId}`, options)).body;
    expect([puzzle.setBy.name, (await readEntry({ token: puzzle.ownerToken })).playerId]).toEqual([name, undefined]);
    expect((await api.delete(`/players/${(await readEntry(OPERATOR)).playerId}`, OPERATOR)).status).toBe(204);
    expect((await challenge()).body).toEqual({ ...puzzle, setBy: undefined });
  });

  test('has an id that no public reply shows, and entries that share no id', async () => {
    const ann = createPlayer('Ann');
    const texts = [];
    for (let day = 0; day < 2; day++) {
      api.advanceClock(DAY);
      const { body: daily } = await api.get(`/daily/${getDate()}`);
      await enter(daily, ann);
      texts.push((await api.get(`/puzzles/${daily.id}/leaderboard`)).text);
    }
    const { id } = (await api.get('/players/me', ann)).body;
    texts.push((await api.get(`/series/daily-en/leaderboard?players=${id}`)).text);
    expect(texts.join()).not.toContain(id);
    expect(new Set(texts.map((text) => JSON.parse(text).entries[0].entryId)).size).toBe(3);
  });

  test.each(['their key', 'the API key'])(
    'is erased from every table, standing and statistic by %s',
    async (method) => {
      const series = await createSeries({ template });
      const [first, second, deleted] = [await addPuzzle(series), await addPuzzle(series), await createPuzzle()];
      const [ann, bo] = ['Erased Name', 'Bo'].map(createPlayer);
      await enter(first, bo, 'cat');
      const attempts = [
        await enter(first, ann, 'cat', 'cats'),
        await enter(second, ann, 'act'),
        await enter(deleted, ann),
      ];
      await attempts[0].end();
      await api.delete(attempts[1].apiPath);
      await api.delete(deleted.apiPath, deleted.owner);
      const identity = { name: ann.name, playerKey: ann.token };
      const { body: practice } = await api.post(
        `${first.apiPath}/attempts`,
        { ...identity, practice: true },
        series.owner,
      );
      const { apiPath } = await api.createGame(template);
      await api.post(`${apiPath}/end`);
      const { body: challenge } = await api.post(`${apiPath}/challenge`, identity);
      const {
        id,
        series: [{ entryId }],
      } = (await api.get('/players/me', ann)).body;
      const stream = await api.openStream(`${attempts[0].apiPath}/events`);
      const traces = new RegExp(
        [id, entryId, ann.name, practice.id, ...attempts.flatMap((each) => [each.id, each.puzzle.entryId])].join('|'),
      );
      if (store !== 'memory') expect(await dumpTables()).toMatch(/attempt\.finished[^}]*Erased Name/);

      expect((await api.delete(`/players/${id}`, ann)).status).toBe(401);
      expect(
        (await (method === 'their key' ? api.delete('/players/me', ann) : api.delete(`/players/${id}`, OPERATOR)))
          .status,
      ).toBe(204);
      await stream.waitForEvent('deleted');
      if (store !== 'memory') expect(await dumpTables()).not.toMatch(traces);
      for (const path of ['/players/me', ...[practice, ...attempts].map((each) => `/boards/${each.id}`)])
        expect((await api.get(path, ann)).status).toBe(404);
      expect([await listLines(first), await listLines(series), await listLines(series, `?from=${getDate()}`)]).toEqual(
        Array(3).fill(['1 Bo 1']),
      );
      const listFound = async (puzzle) =>
        (await api.get(`${puzzle.apiPath}/stats`, series.owner)).body.words.filter(({ foundCount }) => foundCount);
      expect([await listFound(first), await listFound(second)]).toEqual([[{ word: 'CAT', foundCount: 1 }], []]);
      expect((await api.get(`/puzzles/${challenge.id}`)).body.setBy).toBeUndefined();
      expect((await api.delete(`/players/${id}`, OPERATOR)).status).toBe(404);
    },
  );
});
