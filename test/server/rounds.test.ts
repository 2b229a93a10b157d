import { describeStoresWithApi, startApi, withResources } from '../support/api.js';
import { parseCells, parseRows } from '../support/games.js';

const MINUTE = 60_000;

describeStoresWithApi('rounds', (api) => {
  test('are counted and timed, and a word has its time', async () => {
    const { apiPath, startedAt } = await api.createGame({ tiles: 'PERS/LATG/SINE/TERS', timeLimit: 600 });
    api.advanceClock(MINUTE);
    const words = (await api.get(`${apiPath}/solutions`)).body.words.slice(0, 20);
    for (const { word, common } of words)
      expect((await api.post(`${apiPath}/paths`, { word })).body.common).toBe(common);
    api.advanceClock(10 * MINUTE);
    const { body } = await api.get(apiPath);
    expect(body).toMatchObject({ round: 1, startedAt, endedAt: body.endsAt, endReason: 'time' });
    expect(body.words.map((word) => Math.floor(word.at / MINUTE))).toEqual(Array(20).fill(1));
    expect((await api.post(`${apiPath}/reset`)).body).toMatchObject({ round: 2, endedAt: null, endReason: null });
  });

  test('a request for another round is a 409 that changes nothing', async () => {
    const { apiPath, host, players } = await api.createParty({ rules: 'penalty' }, ['a']);
    await api.post(`${apiPath}/reset`, { tiles: 'CA/TS', round: 1 }, host);
    expect((await api.post(`${apiPath}/start`, { round: 1 }, host)).body.code).toBe('wrong-round');
    const { body: before } = await api.post(`${apiPath}/start`, { round: 2 }, host);
    for (const [action, body, who] of [
      ['paths', { word: 'tca' }, players[0]],
      ['paths', { path: parseCells('33') }, players[0]],
      ['clicks', { cell: parseCells('00')[0] }, players[0]],
      ['end', {}, host],
      ['reset', {}, host],
    ]) {
      const reply = await api.post(`${apiPath}/${action}`, { ...body, round: 1 }, who);
      expect([reply.status, reply.body.code]).toEqual([409, 'wrong-round']);
    }
    expect((await api.get(apiPath, host)).body).toEqual(before);
  });

  test('a reset takes options, which later resets keep, and streams follow it', async () => {
    const { apiPath } = await api.createGame();
    const stream = await api.openStream(`${apiPath}/events`);
    const { body } = await api.post(`${apiPath}/reset`, {
      rules: 'big',
      timeLimit: 'standard',
      seed: 's',
      dictionary: 'nl',
    });
    const twin = await api.createGame({ rules: 'big', seed: 's', dictionary: 'nl' });
    const kept = { rows: 5, rules: twin.rules, timeLimit: 180, dictionary: 'nl' };
    expect(body).toMatchObject({ ...kept, tiles: twin.tiles, progress: twin.progress });
    expect((await stream.waitForEvent('reset')).board).toEqual(body);
    expect((await api.post(`${apiPath}/reset`)).body).toMatchObject({ ...kept, round: 3 });
    await api.post(`${apiPath}/reset`, { tiles: 'KA/TS', rules: 'classic', timeLimit: null });
    expect((await api.post(`${apiPath}/paths`, { word: 'kast' })).body.accepted).toBe(true);
    expect((await api.get(apiPath)).body).toMatchObject({ tiles: parseRows('K A/T S'), endsAt: null });
    stream.close();
  });

  test("a move's key holds for the whole round, and just past its end", async () => {
    const { apiPath } = await api.createGame({ tiles: 'CA/TS', rules: 'penalty' });
    const word = () => api.post(`${apiPath}/paths`, { word: 'cat' }, { key: 'word' });
    const click = () => api.post(`${apiPath}/clicks`, { cell: parseCells('00')[0] }, { key: 'click' });
    const first = await word();
    await click();
    api.advanceClock(16 * MINUTE);
    await api.post(`${apiPath}/paths`, { word: 'act' }, { key: 'last' });
    await api.post(`${apiPath}/clicks`, { cell: parseCells('01')[0] });
    expect(await word()).toMatchObject({ text: first.text, headers: { 'idempotent-replayed': 'true' } });
    expect((await click()).headers['idempotent-replayed']).toBe('true');
    expect((await api.post(`${apiPath}/paths`, { word: 'sat' }, { key: 'word' })).status).toBe(422);
    expect((await api.get(apiPath)).body).toMatchObject({ score: 10, selection: { word: 'A' } });
    await api.post(`${apiPath}/reset`, { tiles: 'CA/TS' });
    await api.post(`${apiPath}/paths`, { word: 'act' }, { key: 'last' });
    expect((await api.get(apiPath)).body.score).toBe(0);
  });

  test('the rules of any reply are valid in any request', async () => {
    const { rules: presets } = (await api.get('/rules')).body;
    const { apiPath, rules: own } = await api.createGame({ dictionary: 'nl', rules: { dice: ['A B'], maxLength: 5 } });
    for (const rules of [...presets, own]) {
      // A cover cannot be solved or dealt without its words.
      const options = rules.cover ? { rules, tiles: 'CA/TS', requiredWords: ['cats'] } : { rules };
      expect((await api.post('/solve', { tiles: 'CA/TS', ...options })).status).toBe(200);
      expect((await api.post(`${apiPath}/reset`, options)).body.rules).toEqual(rules);
      expect((await api.createGame({ shareCode: (await api.createGame(options)).shareCode })).rules).toEqual(rules);
    }
  });
});

test('a repeated reset gets its first reply, though dealing again would fail', async () => {
  const api = await startApi();
  const { apiPath } = await api.createGame();
  const reset = () => api.post(`${apiPath}/reset`, { seed: 'x', target: { include: ['cat'] } }, { key: 'k' });
  const first = await reset();
  await api.post(`${apiPath}/reset`, { banWords: ['cat'], target: {} });
  expect([first.status, (await reset()).text]).toEqual([200, first.text]);
  await api.close();
});

test('a plain reset does not undo a change of rules that overtakes it', () =>
  withResources({}, async (api, { games }) => {
    const { apiPath } = await api.createGame();
    games.update = async (...args) => {
      delete games.update;
      await api.post(`${apiPath}/reset`, { rules: 'big' });
      return games.update(...args);
    };
    expect([(await api.post(`${apiPath}/reset`)).body.code, (await api.get(apiPath)).body.rules.name]).toEqual([
      'wrong-round',
      'big',
    ]);
  }));
