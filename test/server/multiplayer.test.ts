import { describeStoresWithApi } from '../support/api.js';
import { operations } from '../support/contract.js';
import { parseCells, PENALTY_GAME } from '../support/games.js';
import { waitUntil } from '../support/processes.js';

const { tiles } = PENALTY_GAME;

describeStoresWithApi('a multiplayer game', (api) => {
  /** Everything that a viewer can read, as one text. */
  async function allSeenBy(apiPath, token, stream) {
    const reads = operations.filter(
      ({ method, path }) => method === 'get' && path.startsWith('/boards/') && !path.endsWith('events'),
    );
    const replies = await Promise.all(
      reads.map(({ path }) => api.get(path.replace('/boards/{id}', apiPath), { token })),
    );
    return replies.map(({ text }) => text).join() + stream.text;
  }

  test('is played, ranked and played again', async () => {
    const {
      apiPath,
      host,
      players: [a, b],
      start,
    } = await api.createParty({ tiles }, ['Red', 'Blue']);
    const stream = await api.openStream(`${apiPath}/events?token=${a.token}`);
    await api.post(`${apiPath}/players`, { name: 'Late' });
    await start();
    for (const [player, word] of [
      [a, 'farm'],
      [a, 'frame'],
      [b, 'farm'],
      [b, 'fool'],
    ])
      await api.post(`${apiPath}/paths`, { word }, player);
    await api.post(`${apiPath}/clicks`, { cell: parseCells('00')[0] }, b);
    await api.post(`${apiPath}/end`, {}, host);

    const { board } = await stream.waitForEvent('ended');
    expect(board).toEqual((await api.get(apiPath, a)).body);
    expect(board.players.map(({ name, score, rank }) => [name, score, rank])).toEqual([
      ['Red', 2, 1],
      ['Blue', 1, 2],
      ['Late', 0, 3],
    ]);
    expect(board.players[1].words.map(({ word, struck }) => [word, struck])).toEqual([
      ['FARM', true],
      ['FOOL', false],
    ]);
    expect((await api.get(`${apiPath}/solutions`, b)).body.words.filter(({ found }) => found)).toHaveLength(2);

    await api.post(`${apiPath}/reset`, {}, host);
    expect((await stream.waitForEvent('reset')).board).toMatchObject({
      status: 'waiting',
      tiles: null,
      players: [{ name: 'Red', score: 0 }, {}, {}],
    });
    await api.delete(apiPath, host);
    await waitUntil(() => stream.ended);
    expect(stream.getEventTypes()).toEqual([
      'snapshot',
      'joined',
      'started',
      'moved',
      'moved',
      'moved',
      'moved',
      'ended',
      'reset',
      'deleted',
    ]);
    expect(stream.events.filter(({ own }) => own).map(({ own }) => own.found.word)).toEqual(['FARM', 'FRAME']);
  });

  test('leaks no tiles before the start, no word of a rival before the end, and no token ever', async () => {
    const game = await api.createParty(
      { seed: 'secret-seed', allowWords: ['wonderful'], target: { include: ['wonderful'] } },
      ['a', 'b'],
    );
    const {
      apiPath,
      host,
      players: [a, b],
    } = game;
    const twin = await api.createGame({ seed: 'secret-seed', target: { include: ['wonderful'] } });
    const viewers = await Promise.all(
      [undefined, host.token, b.token].map(async (token) => [
        token,
        await api.openStream(`${apiPath}/events${token ? `?token=${token}` : ''}`),
      ]),
    );
    const seen = async () =>
      (await Promise.all(viewers.map(([token, stream]) => allSeenBy(apiPath, token, stream)))).join();
    const leaked = (secrets) => seen().then((text) => secrets.filter((secret) => text.includes(secret)));
    const tokens = [host.token, a.token, b.token];
    const letters = [JSON.stringify(twin.tiles[0]), 'secret-seed', '<svg', 'byCell', 'possibleWords', '"shareCode":"'];

    expect(game).toMatchObject({ tiles: null, seed: null, shareCode: null, progress: null });
    expect(await leaked([...letters, 'WONDERFUL', ...tokens])).toEqual([]);
    await game.start();
    await api.post(`${apiPath}/paths`, { word: 'wonderful' }, a);
    await api.post(`${apiPath}/clicks`, { cell: parseCells('33')[0] }, a);
    await Promise.all(viewers.map(([, stream]) => stream.waitForEvent('moved')));
    expect(await leaked([...letters, 'WONDERFUL', '"row"', ...tokens])).toEqual(letters);
    await api.post(`${apiPath}/end`, {}, host);
    expect(await leaked(['WONDERFUL', ...tokens])).toEqual(['WONDERFUL']);
    for (const [, stream] of viewers) stream.close();
  });

  test('takes the right token at the right moment', async () => {
    const {
      apiPath,
      host,
      players: [a],
      start,
    } = await api.createParty({ tiles }, ['a']);
    const codes = (...calls) => Promise.all(calls).then((replies) => replies.map(({ body }) => body.code));
    const move = (who) => api.post(`${apiPath}/paths`, { word: 'farm' }, who);
    for (const action of ['start', 'end', 'reset']) {
      expect(await codes(api.post(`${apiPath}/${action}`), api.post(`${apiPath}/${action}`, {}, a))).toEqual([
        'unauthorized',
        'forbidden',
      ]);
    }
    expect(await codes(api.delete(apiPath), api.delete(apiPath, a), api.get(apiPath, { token: a.playerId }))).toEqual([
      'unauthorized',
      'forbidden',
      'unauthorized',
    ]);
    expect(await codes(move(a), api.get(`${apiPath}/hints`), api.post(`${apiPath}/end`, {}, host))).toEqual(
      Array(3).fill('not-started'),
    );
    await start();
    expect(await codes(move(), move(host), start(), api.get(`${apiPath}/solutions`, host))).toEqual([
      'unauthorized',
      'forbidden',
      'already-started',
      'game-not-over',
    ]);
    expect(await codes(api.post(`${(await api.createGame()).apiPath}/players`, { name: 'a' }))).toEqual([
      'not-multiplayer',
    ]);
  });

  test('takes 100 players', async () => {
    const { apiPath } = await api.createParty({}, []);
    const replies = await Promise.all(
      Array.from({ length: 102 }, (_, index) => api.post(`${apiPath}/players`, { name: `p${index}` })),
    );
    expect(replies.filter(({ status }) => status !== 201).map(({ body }) => body.code)).toEqual([
      'game-full',
      'game-full',
    ]);
  });

  test('ends on time though nobody moves', async () => {
    const { apiPath, start } = await api.createParty({ timeLimit: 1 }, ['a']);
    const stream = await api.openStream(`${apiPath}/events`);
    await start();
    expect((await stream.waitForEvent('ended')).board.players[0].rank).toBe(1);
    stream.close();
  });

  test('a reconnect misses nothing, and a long game has no gaps', async () => {
    const {
      apiPath,
      players: [a],
      start,
    } = await api.createParty({ tiles: 'PERS/LATG/SINE/TERS' }, ['a']);
    const words = (await api.post('/solve', { tiles: 'PERS/LATG/SINE/TERS' })).body.words.slice(0, 120);
    await start();
    const steady = await api.openStream(`${apiPath}/events`);
    for (const { word } of words) await api.post(`${apiPath}/paths`, { word }, a);
    const returning = await api.openStream(`${apiPath}/events?token=${a.token}`);
    expect(returning.events[0].board.words).toHaveLength(120);
    await waitUntil(() => steady.events.length === 121);
    expect(steady.events.slice(1).map(({ player }) => player.wordCount)).toEqual(words.map((_, index) => index + 1));
    for (const stream of [steady, returning]) stream.close();
  });

  test('a name made of markup stays text in the image and the stream', async () => {
    const name = '<script>"&\u2028data: x';
    const { apiPath, start } = await api.createParty({}, [name]);
    await start();
    const stream = await api.openStream(`${apiPath}/events`);
    expect(stream.events[0].board.players[0].name).toBe(name);
    expect((await api.get(`${apiPath}/image`)).text).toContain('&#60;script&#62;&#34;&#38;');
    stream.close();
  });
});
