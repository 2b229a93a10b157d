import { describeStoresWithApi } from '../support/api.js';
import { parseCells, PENALTY_GAME, parseRows, listWords } from '../support/games.js';

const DAY = 24 * 3600_000;

describeStoresWithApi('a solo game', (api) => {
  test('is rolled, read, solved, played and deleted', async () => {
    const created = await api.post('/boards');
    const apiPath = created.headers.location;
    expect([created.status, apiPath]).toEqual([201, `/boards/${created.body.id}`]);
    expect(created.body).toMatchObject({
      status: 'playing',
      rows: 4,
      dictionary: 'en',
      score: 0,
      message: 'New Game',
      endsAt: null,
    });
    expect((await api.get(apiPath)).body).toEqual(created.body);
    expect((await api.createGame({ seed: created.body.seed })).tiles).toEqual(created.body.tiles);

    const [first] = (await api.get(`${apiPath}/solutions`)).body.words;
    expect((await api.post(`${apiPath}/paths`, { path: first.path })).body).toMatchObject({
      accepted: true,
      word: first.word,
    });
    expect((await api.get(`${apiPath}/solutions`)).body.words.filter(({ found }) => found)).toEqual([
      { ...first, found: true },
    ]);
    expect((await api.delete(apiPath)).status).toBe(204);
    expect([(await api.get(apiPath)).status, (await api.post(`${apiPath}/paths`, { word: 'cat' })).status]).toEqual([
      404, 404,
    ]);
  });

  test('plays the penalty game by paths and by clicks', async () => {
    const [byPath, byClick] = [
      await api.createGame({ tiles: PENALTY_GAME.tiles, rules: 'penalty' }),
      await api.createGame({ tiles: PENALTY_GAME.tiles, rules: 'penalty' }),
    ];
    for (const [path, verdict] of PENALTY_GAME.moves) {
      expect((await api.post(`${byPath.apiPath}/paths`, { path: parseCells(path) })).body).toEqual(verdict);
      for (const cell of parseCells(path))
        expect((await api.post(`${byClick.apiPath}/clicks`, { cell })).body.verdict).toBeUndefined();
      expect((await api.post(`${byClick.apiPath}/clicks`, { cell: null })).body).toMatchObject({
        verdict,
        score: verdict.score,
        selection: { word: '' },
      });
    }
    expect(listWords((await api.get(byPath.apiPath)).body)).toEqual(['FARM', 'FROM', 'FOOL']);
  });

  test('ends at its deadline, and a reset starts afresh', async () => {
    const { apiPath, tiles } = await api.createGame({ tiles: 'PERS/LATG/SINE/TERS', timeLimit: 60 });
    api.advanceClock(50_000);
    expect((await api.post(`${apiPath}/paths`, { word: 'late' })).body.accepted).toBe(true);
    api.advanceClock(10_000);
    expect(await api.post(`${apiPath}/clicks`, { cell: null })).toMatchObject({
      status: 409,
      body: { code: 'game-over' },
    });
    expect((await api.post(`${apiPath}/end`)).body).toMatchObject({ status: 'ended', score: 1 });
    const { body } = await api.post(`${apiPath}/reset`);
    expect(body).toMatchObject({ status: 'playing', score: 0, words: [], timeLimit: 60 });
    expect(body.tiles).not.toEqual(tiles);
    expect((await api.post(`${apiPath}/end`)).body.status).toBe('ended');
  });

  test('expires a day after its last move', async () => {
    const { apiPath } = await api.createGame({ tiles: 'CA/TS' });
    api.advanceClock(DAY - 10_000);
    await api.post(`${apiPath}/paths`, { word: 'cat' });
    api.advanceClock(DAY - 10_000);
    expect(Date.parse((await api.get(apiPath)).body.expiresAt) - api.now()).toBeLessThanOrEqual(10_000);
    api.advanceClock(10_000);
    expect([(await api.post(`${apiPath}/paths`, { word: 'act' })).status, (await api.get(apiPath)).status]).toEqual([
      404, 404,
    ]);
  });

  test('keeps its results for a day after its deadline', async () => {
    const { apiPath } = await api.createGame({ timeLimit: 86_400 });
    api.advanceClock(2 * DAY - 10_000);
    expect((await api.get(apiPath)).body).toMatchObject({ status: 'ended', endReason: 'time' });
    api.advanceClock(10_000);
    expect((await api.get(apiPath)).status).toBe(404);
  });

  test('is shared by a code that outlives it', async () => {
    const original = await api.createGame({
      tiles: 'QU I/T E',
      dictionary: 'en-common',
      rules: { minLength: 4 },
      timeLimit: 30,
      allowWords: ['tique'],
      banWords: ['quit'],
    });
    await api.delete(original.apiPath);
    const copy = await api.createGame({ shareCode: original.shareCode });
    expect(copy).toMatchObject({
      tiles: parseRows('QU I/T E'),
      rules: original.rules,
      dictionary: 'en-common',
      timeLimit: 30,
    });
    expect(listWords((await api.get(`${copy.apiPath}/solutions`)).body)).toEqual(['QUIET', 'QUITE', 'TIQUE']);
    expect((await api.get(`${copy.apiPath}/hints`)).body.remaining).toBe(3);
  });

  test('keeps every word of a long game, all sent at once', async () => {
    const { apiPath } = await api.createGame({ tiles: 'PERS/LATG/SINE/TERS' });
    const words = (await api.get(`${apiPath}/solutions`)).body.words.slice(0, 300);
    const sent = [...words, ...Array(20).fill(words[0])];
    const verdicts = await Promise.all(sent.map(({ word }) => api.post(`${apiPath}/paths`, { word })));
    expect(verdicts.filter(({ body }) => body.accepted)).toHaveLength(300);
    expect(listWords((await api.get(apiPath)).body).sort()).toEqual(listWords({ words }));
  });

  test('is drawn', async () => {
    const { apiPath } = await api.createGame({ tiles: 'CA/TS' });
    await api.post(`${apiPath}/paths`, { word: '<b>&\u0001' });
    const { text } = await api.get(`${apiPath}/image?cellSize=60`);
    expect(text).toContain('width="60" height="60"');
    expect(text).toContain('&#60;B&#62;&#38;\ufffd is not on the board');
  });
});

describeStoresWithApi('an Idempotency-Key', (api) => {
  test('makes a repeated click or path count once', async () => {
    const { apiPath } = await api.createGame({ tiles: 'CA/TS', rules: 'penalty' });
    const replies = await Promise.all(
      [1, 2, 3].map(() => api.post(`${apiPath}/paths`, { word: 'tca' }, { key: 'one' })),
    );
    await api.post(`${apiPath}/clicks`, { cell: parseCells('00')[0] }, { key: 'two' });
    await api.post(`${apiPath}/clicks`, { cell: parseCells('00')[0] }, { key: 'two' });
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect((await api.get(apiPath)).body).toMatchObject({ score: -5, selection: { word: 'C' } });
  });

  test('with another request is a 422 that changes nothing', async () => {
    const { apiPath } = await api.createGame({ tiles: 'CA/TS' });
    for (const [path, first, second] of [
      [`${apiPath}/paths`, { word: 'cat' }, { word: 'act' }],
      ['/boards', {}, { seed: 'x' }],
    ]) {
      expect((await api.post(path, first, { key: path })).status).toBeLessThan(300);
      expect((await api.post(path, second, { key: path })).body.code).toBe('idempotency-key-reused');
    }
    expect((await api.post(`${apiPath}/end`, {}, { key: `${apiPath}/paths` })).status).toBe(422);
    expect((await api.get(apiPath)).body).toMatchObject({ score: 1, status: 'playing' });
  });

  test('gives back a large reply whole', async () => {
    const { apiPath } = await api.createGame({ tiles: 'PERS/LATG/SINE/TERS' });
    for (const { word } of (await api.get(`${apiPath}/solutions`)).body.words.slice(0, 40))
      await api.post(`${apiPath}/paths`, { word });
    const click = () => api.post(`${apiPath}/clicks`, { cell: parseCells('00')[0] }, { key: 'k' });
    expect((await click()).text).toBe((await click()).text);
  });

  test('gives the first reply even once the game is over', async () => {
    const { apiPath } = await api.createGame({ tiles: 'CA/TS', timeLimit: 60 });
    const first = await api.post(`${apiPath}/paths`, { word: 'cat' }, { key: 'k' });
    api.advanceClock(60_000);
    expect(await api.post(`${apiPath}/paths`, { word: 'cat' }, { key: 'k' })).toMatchObject({
      text: first.text,
      headers: { 'idempotent-replayed': 'true' },
    });
  });

  test('makes one game, one player and one reset', async () => {
    const twice = async (...request) => {
      const [first, second] = await Promise.all([api.post(...request), api.post(...request)]);
      expect([second.status, second.text, second.headers.location]).toEqual([
        first.status,
        first.text,
        first.headers.location,
      ]);
      return first.body;
    };
    const { id, hostToken } = await twice('/boards', { multiplayer: true }, { key: 'a-random-key-for-a-game' });
    await twice(`/boards/${id}/players`, { name: 'a' }, { key: 'a-random-key-for-a-join' });
    await twice(`/boards/${id}/start`, {}, { key: 'start', token: hostToken });
    expect((await twice(`/boards/${id}/reset`, {}, { key: 'reset', token: hostToken })).players).toHaveLength(1);
  });

  test("does not give one player another's reply", async () => {
    const { apiPath, players, start } = await api.createParty({ tiles: 'CA/TS' }, ['a', 'b']);
    await start();
    for (const [index, word] of ['CAT', 'ACT'].entries()) {
      expect((await api.post(`${apiPath}/paths`, { word }, { key: '1', token: players[index].token })).body.word).toBe(
        word,
      );
    }
    expect((await api.post(`${apiPath}/paths`, { word: 'CAT' }, { key: '1' })).status).toBe(401);
  });
});
