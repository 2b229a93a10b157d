import { describeStores, useApi } from '../support/api.js';
import { API_KEY, createSeriesHelpers, OPERATOR } from '../support/series.js';

const [SECOND, DAY] = [1000, 86_400_000];
const template = { tiles: 'CA/TS', rules: { scoring: { byLength: [1], perExtraLetter: 1 } } };

describeStores('a series', (createStore) => {
  const api = useApi(async () => ({ store: await createStore(), apiKeys: [API_KEY] }));
  const { createSeries, addPuzzle, createPlayer, enter, getDate, listLines, listPages } = createSeriesHelpers(api);
  const getDated = async (series, days, options?) =>
    (await api.get(`${series.apiPath}/puzzles/${getDate(days)}`, options)).body;

  test('takes puzzles from its owner only, whose options override the template', async () => {
    const series = await createSeries({ title: 'Class', template: { ...template, timeLimit: 60 } });
    for (const options of [{}, (await createSeries()).owner])
      expect((await api.post('/puzzles', { series: series.id }, options)).status).toBe(401);
    const [same, rolled, given] = [
      await addPuzzle(series),
      await addPuzzle(series, { seed: 'a' }),
      await addPuzzle(series, { tiles: 'DO/GS', timeLimit: null }),
    ];
    expect([same, rolled, given]).toMatchObject([
      {
        series: series.id,
        title: 'Class',
        timeLimit: 60,
        tiles: [
          ['C', 'A'],
          ['T', 'S'],
        ],
      },
      { rows: 4, seed: 'a', timeLimit: 60 },
      {
        timeLimit: null,
        tiles: [
          ['D', 'O'],
          ['G', 'S'],
        ],
        rules: template.rules,
      },
    ]);
    expect((await api.get(`${same.apiPath}/solutions`, series.owner)).status).toBe(200);
    expect((await api.get(`${series.apiPath}/current`)).body.id).toBe(given.id);
  });

  test.each([
    [{ template: { tiles: 'CA/T' } }, '/template/tiles'],
    [{ template: { dictionary: 'none' } }, '/template/dictionary'],
    [{ template: { multiplayer: true } }, '/template/multiplayer'],
    [{ schedule: 'daily', template: { target: { smallest: true } } }, '/template/target/smallest'],
    [{ schedule: { everySeconds: 0 } }, '/schedule/everySeconds'],
    [{ title: 'a\u0000' }, '/title'],
  ])('refuses %j', async (body, pointer) => {
    expect((await api.post('/series', body)).body.errors[0].pointer).toBe(pointer);
  });

  test('has one puzzle a date: a hand-made one, or else one that is generated once', async () => {
    const series = await createSeries({
      title: 'Morning',
      schedule: 'daily',
      template: { rules: 'big', seed: 'fixed' },
    });
    const handMade = await addPuzzle(series, { date: getDate(), tiles: 'CAST/XXXX' });
    expect((await api.get(`${series.apiPath}/current`)).body).toMatchObject({
      id: handMade.id,
      title: `Morning, ${getDate()}`,
    });
    const again = await api.post(
      '/puzzles',
      { series: series.id, date: getDate() },
      { ...series.owner, key: 'a-key-of-16-characters' },
    );
    const repeat = await api.post(
      '/puzzles',
      { series: series.id, date: getDate() },
      { ...series.owner, key: 'a-key-of-16-characters' },
    );
    expect([again.body.code, repeat.body.code]).toEqual(['slot-taken', 'slot-taken']);
    const generated = await Promise.all([-2, -2, -2, -3].map((days) => getDated(series, days, series.owner)));
    expect([
      new Set(generated.map(({ id }) => id)).size,
      new Set(generated.map(({ shareCode }) => shareCode)).size,
    ]).toEqual([2, 2]);
    expect(generated[0]).toMatchObject({ status: 'closed', rows: 5, date: getDate(-2), seed: null });
    expect([
      (await getDated(series, 2)).status,
      (await getDated(series, -40)).status,
      (await getDated(series, 2, series.owner)).status,
    ]).toEqual([404, 404, 'scheduled']);
    await api.delete(handMade.apiPath, series.owner);
    expect((await addPuzzle(series, { date: getDate() })).id).not.toBe(handMade.id);
  });

  test('lists the puzzles that have opened in pages, each with the attempt of a key', async () => {
    const series = await createSeries({ template });
    const opensAt = new Date(api.now()).toISOString();
    for (const title of 'abcde') await addPuzzle(series, { title, opensAt });
    await addPuzzle(series, { title: 'future', date: getDate(3) });
    const listTitles = async (query, options?) =>
      (await listPages(`${series.apiPath}/puzzles?limit=2${query}`, 'puzzles', options)).map((page) =>
        page.map(({ title }) => title).join(),
      );
    expect(await listTitles('')).toEqual(['a,b', 'c,d', 'e']);
    expect(await listTitles('&order=newest', series.owner)).toEqual(['future,e', 'd,c', 'b,a']);
    const ann = createPlayer('Ann');
    const attempt = await enter((await api.get(`${series.apiPath}/puzzles`)).body.puzzles[1], ann, 'cat');
    const { puzzles } = (await api.get(`${series.apiPath}/puzzles?limit=2`, ann)).body;
    expect(puzzles.map((puzzle) => puzzle.attempt)).toMatchObject([
      undefined,
      { id: attempt.id, score: 3, status: 'playing' },
    ]);
    expect((await api.get(`${series.apiPath}/puzzles?cursor=x`)).body.errors[0].pointer).toBe('/cursor');
  });

  test('sums scores over all time, a week and any range, and keeps a streak', async () => {
    api.advanceClock((((8 - new Date(api.now()).getUTCDay()) % 7) + 6) * DAY);
    const series = await createSeries({ schedule: 'daily', template });
    const [ann, bo] = ['Ann', 'Bo'].map(createPlayer);
    const streaks = [];
    // Sunday, Monday and Tuesday.
    for (const words of [['cats', 'cast'], ['cat'], ['cat']]) {
      const puzzle = await getDated(series, 0);
      streaks.push((await api.get((await enter(puzzle, ann, ...words)).apiPath)).body.puzzle.streak);
      await enter(puzzle, bo, 'cats');
      api.advanceClock(DAY);
    }
    expect(streaks).toEqual([1, 2, 3]);
    const listRange = (from, to) => listLines(series, `?from=${getDate(from)}&to=${getDate(to)}`);
    expect(await listLines(series)).toEqual(['1 Ann 14', '2 Bo 12']);
    expect(await listRange(-2, 4)).toEqual(['1 Bo 8', '2 Ann 6']);
    expect(await listRange(-3, -2)).toEqual(['1 Ann 11', '2 Bo 8']);
    expect(await listLines(series, `?from=${getDate(-1)}`)).toEqual(['1 Bo 4', '2 Ann 3']);
    expect(await listLines(series, `?to=${getDate(-3)}&players=${(await api.get('/players/me', bo)).body.id}`)).toEqual(
      ['1 Bo 4'],
    );
    for (const query of [`from=${getDate(1)}&to=${getDate()}`, 'from=2027-02-30'])
      expect((await api.get(`${series.apiPath}/leaderboard?${query}`)).status).toBe(400);
    expect((await api.get(`${series.apiPath}/leaderboard`)).body.entries[0]).toMatchObject({
      attemptCount: 3,
      wordCount: 4,
    });
  });

  test('admits `maxPlayers`, also when they arrive at once', async () => {
    const series = await createSeries({ template, maxPlayers: 2 });
    const [first, second] = [await addPuzzle(series), await addPuzzle(series)];
    const players = [...'abcdef'].map(createPlayer);
    const attempts = await Promise.all(players.map((player) => enter(first, player)));
    expect(attempts.map(({ code }) => code).sort()).toEqual([...Array(4).fill('game-full'), undefined, undefined]);
    expect(
      (await Promise.all(players.map((player) => enter(second, player)))).map(({ httpStatus }) => httpStatus),
    ).toEqual(attempts.map(({ httpStatus }) => httpStatus));
    await api.patch(series.apiPath, { maxPlayers: null }, series.owner);
    expect((await enter(first, createPlayer('g'))).httpStatus).toBe(201);
  });

  test('that is sequential takes each puzzle after the one before has ended or closed', async () => {
    const series = await createSeries({ template: { ...template, timeLimit: 60 }, sequential: true });
    const closesAt = new Date(api.now() + 100 * SECOND).toISOString();
    const rounds = [await addPuzzle(series, { closesAt }), await addPuzzle(series), await addPuzzle(series)];
    const [ann, late] = ['Ann', 'Late'].map(createPlayer);
    const tryRounds = async (player, ...indexes) => {
      const statuses = [];
      for (const index of indexes) statuses.push((await enter(rounds[index], player)).httpStatus);
      return statuses;
    };
    expect(await tryRounds(ann, 1, 0, 1)).toEqual([409, 201, 409]);
    api.advanceClock(61 * SECOND);
    expect((await api.get(`${series.apiPath}/current`, ann)).body.id).toBe(rounds[1].id);
    expect(await tryRounds(ann, 2, 1, 0)).toEqual([409, 201, 200]);
    api.advanceClock(40 * SECOND);
    expect([(await enter(rounds[2], late)).code, await tryRounds(late, 1)]).toEqual(['out-of-sequence', [201]]);
  });

  test('on a schedule of intervals has a new puzzle in each, which can be hand-made', async () => {
    const series = await createSeries({ schedule: { everySeconds: 150 }, template: { timeLimit: 120 } });
    const getCurrent = async () => (await api.get(`${series.apiPath}/current`)).body;
    const [first, next] = [await getCurrent(), await addPuzzle(series, { tiles: 'CA/TS' })];
    expect([first.opensAt, Date.parse(first.closesAt) - Date.parse(first.opensAt), next.opensAt]).toEqual([
      series.createdAt,
      150_000,
      first.closesAt,
    ]);
    api.advanceClock(100 * SECOND);
    expect((await enter(await getCurrent(), createPlayer('Ann'))).endsAt).toBe(first.closesAt);
    api.advanceClock(50 * SECOND);
    expect((await getCurrent()).id).toBe(next.id);
    api.advanceClock(150 * SECOND);
    expect((await getCurrent()).opensAt).toBe(next.closesAt);
  });

  test('has an open puzzle after its interval changes', async () => {
    const series = await createSeries({ schedule: { everySeconds: 10 }, template });
    await api.get(`${series.apiPath}/current`);
    api.advanceClock(11 * SECOND);
    await api.patch(series.apiPath, { schedule: { everySeconds: 3600 } }, series.owner);
    expect((await api.get(`${series.apiPath}/current`)).body.status).toBe('open');
  });

  test('says why a date has no puzzle', async () => {
    const [daily, plain] = [await createSeries({ schedule: 'daily', template }), await createSeries()];
    const getDetail = async ({ apiPath, owner }, days) =>
      (await api.get(`${apiPath}/puzzles/${getDate(days)}`, owner)).body.detail;
    expect(await getDetail(daily, -40)).toContain('over 30 days ago');
    expect(await getDetail(daily, 400)).toContain('over 366 days ahead');
    expect(await getDetail(plain, 0)).toContain('"schedule" is not "daily"');
    expect((await api.post('/series', { title: '' })).body.detail).toBe(
      '"title" must have at least 1 character, but has 0.',
    );
  });

  test('lets a closed puzzle, or its owner any, be practised outside every standing', async () => {
    const series = await createSeries({ schedule: 'daily', template });
    const [closed, open, ann] = [await getDated(series, -2), await getDated(series, 0), createPlayer('Ann')];
    const practise = ({ id }, options?) =>
      api.post(`/puzzles/${id}/attempts`, { name: 'Ann', playerKey: ann.token, practice: true }, options);
    expect((await practise(open)).status).toBe(403);
    for (const [puzzle, options] of [[closed], [open, series.owner]]) {
      const { body } = await practise(puzzle, options);
      expect(body).toMatchObject({ status: 'playing', puzzle: { id: puzzle.id, practice: true, rank: null } });
      expect((await api.post(`/boards/${body.id}/paths`, { word: 'cat' })).body.accepted).toBe(true);
      const stats = (await api.get(`/puzzles/${puzzle.id}/stats`, series.owner)).body;
      expect([stats.playerCount, stats.words.filter(({ foundCount }) => foundCount > 0)]).toEqual([0, []]);
    }
    expect([await listLines(series), (await api.get('/players/me', ann)).status]).toEqual([[], 404]);
    expect(await enter(open, ann)).toMatchObject({ httpStatus: 201, score: 0, puzzle: { streak: 0 } });
  });

  test('is deleted with its puzzles, by its owner only', async () => {
    const series = await createSeries({ template });
    const [puzzle, ann] = [await addPuzzle(series), createPlayer('Ann')];
    await enter(puzzle, ann, 'cat');
    for (const options of [{}, ann, puzzle.owner])
      expect([
        (await api.delete(series.apiPath, options)).status,
        (await api.patch(series.apiPath, {}, options)).status,
      ]).toEqual([401, 401]);
    expect((await api.delete(series.apiPath, series.owner)).status).toBe(204);
    for (const path of [series.apiPath, puzzle.apiPath, '/players/me'])
      expect((await api.get(path, ann)).status).toBe(404);
  });

  test('is what the built-in daily is, which the API key edits', async () => {
    const series = { id: 'daily-nl', apiPath: '/series/daily-nl', owner: OPERATOR };
    expect((await api.patch(series.apiPath, { title: 'Mine' })).status).toBe(401);
    const handMade = await addPuzzle(series, { date: getDate(), tiles: 'KA/TS' });
    const { body: daily } = await api.get(`/daily/${getDate()}?dictionary=nl`, OPERATOR);
    expect([daily.id, daily.series, daily.dictionary, daily.tiles]).toEqual([handMade.id, 'daily-nl', 'nl', undefined]);
    await api.patch(series.apiPath, { title: 'Dagpuzzel', template: { rules: 'big' } }, OPERATOR);
    expect((await api.get(`/daily/${getDate(-2)}?dictionary=nl`)).body).toMatchObject({
      title: `Dagpuzzel, ${getDate(-2)}`,
      rows: 5,
      dictionary: 'nl',
    });
    expect([
      (await api.get('/series/daily-none')).status,
      (await api.patch(series.apiPath, { schedule: null }, OPERATOR)).status,
    ]).toEqual([404, 400]);
  });

  test('replaces a built-in daily that was deleted while its attempts go on', async () => {
    const getDaily = async () => (await api.get(`/daily/${getDate()}`)).body;
    const first = await getDaily();
    const attempt = await enter(first, createPlayer('Ann'));
    await api.delete(`/puzzles/${first.id}`, OPERATOR);
    expect((await enter(await getDaily(), createPlayer('Bo'))).tiles).not.toEqual(attempt.tiles);
    expect((await api.get(attempt.apiPath)).body.tiles).toEqual(attempt.tiles);
  });

  test('keeps results for `retentionDays`, or while it is played, and a lone puzzle for a year', async () => {
    const [brief, played, idle] = [
      await createSeries({ template, retentionDays: 10 }),
      await createSeries({ schedule: 'daily', template }),
      await createSeries({ template }),
    ];
    const closesAt = new Date(api.now() + DAY).toISOString();
    const puzzles = [
      await addPuzzle(brief, { closesAt }),
      await addPuzzle(played, { closesAt }),
      await addPuzzle(idle, { closesAt }),
      await createSeriesHelpers(api).createPuzzle({ closesAt }),
    ];
    const getStatusesAfter = async (days) => {
      api.advanceClock(days * DAY);
      await enter(await getDated(played, 0), createPlayer('Ann'));
      return Promise.all([...puzzles, idle].map(async ({ apiPath }) => (await api.get(apiPath)).status));
    };
    expect(await getStatusesAfter(10)).toEqual([200, 200, 200, 200, 200]);
    expect(await getStatusesAfter(2)).toEqual([404, 200, 200, 200, 200]);
    expect(await getStatusesAfter(350)).toEqual([404, 200, 200, 200, 200]);
    expect(await getStatusesAfter(6)).toEqual([404, 200, 404, 404, 404]);
    await api.patch(played.apiPath, { retentionDays: 30 }, played.owner);
    expect((await api.get(puzzles[1].apiPath)).status).toBe(404);
  });
});
