import { randomUUID } from 'node:crypto';
import { describeStoresWithApi, withApi } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { parseCells, PENALTY_GAME } from '../support/games.js';
import { waitUntil } from '../support/processes.js';

const { tiles } = PENALTY_GAME;
const statusOf = async (...calls) => (await Promise.all(calls)).map(({ status }) => status);

describeStoresWithApi('a party', (api) => {
  test('people who join at one moment get a seat and a name each, and one key gets one', async () => {
    const { apiPath } = await api.createParty({}, []);
    const playerKey = randomUUID();
    const bodies = [{}, {}, {}, { playerKey }, { playerKey }, { playerKey }].map((more) => ({ name: 'Blue', ...more }));
    const replies = await Promise.all(bodies.map((body) => api.post(`${apiPath}/players`, body)));
    const { players } = (await api.get(apiPath)).body;
    expect(players.map(({ name }) => name)).toEqual(['Blue', 'Blue 2', 'Blue 3', 'Blue 4']);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 201, 201, 201, 201]);
    expect(new Set(replies.map(({ body }) => body.token)).size).toBe(4);
    for (const { body } of replies)
      expect(players).toContainEqual(expect.objectContaining({ playerId: body.playerId, name: body.name }));
  });

  test("a removed player's token and streams stop, also once their key has joined again", async () => {
    const {
      apiPath,
      host,
      players: [a],
      start,
    } = await api.createParty({ tiles }, ['a']);
    await start();
    const body = { name: 'b', playerKey: randomUUID() };
    const b = (await api.post(`${apiPath}/players`, body)).body;
    const [own, other] = await Promise.all(
      [b, a].map(({ token }) => api.openStream(`${apiPath}/events?token=${token}`)),
    );
    for (const player of [a, b]) await api.post(`${apiPath}/paths`, { word: 'farm' }, player);
    const address = `${apiPath}/players/${b.playerId}`;
    expect(
      await statusOf(api.delete(address), api.delete(address, a), api.delete(`${apiPath}/players/x`, host)),
    ).toEqual([401, 403, 404]);
    expect(await statusOf(api.delete(address, host))).toEqual([204]);
    await waitUntil(() => own.ended);
    expect([own.getEventTypes().at(-1), (await other.waitForEvent('left')).player.name]).toEqual(['left', 'b']);

    const again = await api.post(`${apiPath}/players`, body);
    expect(again).toMatchObject({ status: 201, body: { name: 'b' } });
    const tries = [
      api.get(apiPath, b),
      api.get(`${apiPath}/events`, b),
      api.post(`${apiPath}/paths`, { word: 'fool' }, b),
    ];
    expect(await statusOf(...tries)).toEqual([401, 401, 401]);
    expect((await api.get(apiPath, a)).body).toMatchObject({
      score: 1,
      words: [{ word: 'FARM' }],
      players: [{}, { score: 0 }],
    });
    other.close();
  });

  test('a player who has left does not keep the round from ending, and the end is told once', async () => {
    const {
      apiPath,
      players: [a, b],
      start,
    } = await api.createParty({ tiles }, ['a', 'b']);
    await start();
    const stream = await api.openStream(`${apiPath}/events`);
    await api.post(`${apiPath}/paths`, { word: 'farm' }, a);
    expect((await api.post(`${apiPath}/done`, { round: 1 }, a)).body).toMatchObject({
      status: 'playing',
      players: [{ done: true }, {}],
    });
    await api.delete(`${apiPath}/players/${b.playerId}`, b);
    expect((await stream.waitForEvent('ended')).board).toMatchObject({
      endReason: 'all-done',
      rounds: [{ players: [{ name: 'a', score: 1 }] }],
    });
    await api.post(`${apiPath}/players`, { name: 'c' });
    await api.delete(`${apiPath}/players/${a.playerId}`, a);
    await waitUntil(() => stream.events.length >= 7);
    expect(stream.getEventTypes()).toEqual(['snapshot', 'moved', 'done', 'left', 'ended', 'joined', 'left']);
    stream.close();
  });

  test('a guest is told that the host is away and takes over, and the maker can come back', async () => {
    const {
      apiPath,
      host,
      players: [a, b],
      start,
    } = await api.createParty({ takeover: true }, ['a', 'b']);
    const post = (action, who) => api.post(`${apiPath}/${action}`, undefined, who);
    api.advanceClock(15_000);
    expect(await statusOf(post('heartbeat', host), post('heartbeat', a), post('takeover'))).toEqual([200, 403, 401]);
    api.advanceClock(18_500);
    const stream = await api.openStream(`${apiPath}/events`);
    expect((await post('takeover', a)).body.code).toBe('host-present');
    expect((await stream.waitForEvent('host')).host).toEqual({ playerId: null, away: true });

    const statuses = await statusOf(post('takeover', a), post('takeover', b));
    const [heir, other] = statuses[0] === 200 ? [a, b] : [b, a];
    expect(statuses.sort()).toEqual([200, 409]);
    await waitUntil(() => stream.events.at(-1).host.playerId === heir.playerId);
    expect(await statusOf(start(), post('heartbeat', host), post('start', other))).toEqual([403, 403, 403]);
    expect(await statusOf(post('takeover', heir), post('heartbeat', heir), post('start', heir))).toEqual([
      200, 200, 200,
    ]);

    await api.delete(`${apiPath}/players/${heir.playerId}`, heir);
    expect((await api.get(apiPath)).body.host).toEqual({ playerId: null, away: true });
    await post('takeover', other);
    expect((await post('takeover', host)).body).toEqual({ playerId: null, away: false });
    expect(await statusOf(post('end', other), post('end', host))).toEqual([403, 200]);
    stream.close();
  });

  test('a short reply to a click has no word but the one that it found', async () => {
    const {
      apiPath,
      players: [a],
      start,
    } = await api.createParty({ tiles }, ['a']);
    await start();
    await api.post(`${apiPath}/paths`, { word: 'fool' }, a);
    const replies = [];
    for (const cell of parseCells('10 11 22 12 12'))
      replies.push((await api.post(`${apiPath}/clicks?short=true`, { cell }, a)).body);
    const board = (await api.get(apiPath, a)).body;
    expect(replies[3]).toMatchObject({ words: [], selection: { word: 'FARM' } });
    expect(replies[4]).toEqual({
      ...board,
      rounds: undefined,
      words: [board.words[1]],
      verdict: expect.objectContaining({ word: 'FARM' }),
    });
  });

  test('nobody takes over a game whose maker has not asked for that', async () => {
    const {
      apiPath,
      players: [a],
      roomCode,
    } = await api.createParty({}, ['a']);
    api.advanceClock(3600_000);
    expect(await statusOf(api.post(`${apiPath}/takeover`, undefined, a))).toEqual([403]);
    expect([(await api.get(apiPath)).body.host, roomCode]).toEqual([undefined, undefined]);
    expect(await statusOf(api.post('/boards', { takeover: true }), api.post('/boards', { roomCode: true }))).toEqual([
      400, 400,
    ]);
  });

  test('only the host adds bots, whose scores rise on the stream while their words stay secret', async () => {
    const {
      apiPath,
      host,
      players: [a],
      start,
    } = await api.createParty({ tiles: 'PERS/LATG/SINE/TERS', timeLimit: 60 }, ['a']);
    const add = (bot, who) => api.post(`${apiPath}/players`, { bot }, who);
    expect(await statusOf(add('hard'), add('hard', a))).toEqual([401, 403]);
    const bot = (await add('hard', host)).body;
    const started = await start();
    expect(await statusOf(add('easy', host), add('easy', host))).toEqual([201, 201]);
    expect([bot.name, ...(await statusOf(api.post(`${apiPath}/paths`, { word: 'set' }, bot)))]).toEqual([
      'Hard bot',
      400,
    ]);
    api.advanceClock(20_000);
    const stream = await api.openStream(`${apiPath}/events?token=${a.token}`);
    const [{ player }, before] = [await stream.waitForEvent('moved'), stream.events[0].board.players];
    expect(player.wordCount).toBeGreaterThan(before.find(({ playerId }) => playerId === player.playerId).wordCount);
    const late = (await api.post(`${apiPath}/players`, { name: 'late' })).body;
    const reads = await Promise.all(
      [host, late, bot].flatMap((who) => ['', '/image'].map((end) => api.get(apiPath + end, who))),
    );
    const seen = [started, stream, ...reads].map(({ text }) => text).join();

    const { players } = (await api.post(`${apiPath}/end`, {}, host)).body;
    expect(players.map((each) => each.bot)).toEqual([undefined, 'hard', 'easy', 'easy', undefined]);
    expect(players[1].words.length).toBeGreaterThan(3);
    expect(players[1].words.filter(({ word }) => seen.includes(`"${word}"`) || seen.includes(`>${word}<`))).toEqual([]);
    stream.close();
  });

  test('a room code finds its game, until a client has tried 100 wrong ones, which return at one every 6 s', async () => {
    const [{ id, roomCode }, gone] = await Promise.all([0, 1].map(() => api.createParty({ roomCode: true }, [])));
    const find = (code) => api.get(`/rooms/${encodeURIComponent(code)}`);
    expect(roomCode).toMatch(/^[^AEIOUY]{6}$/);
    expect((await find(roomCode.toLowerCase().replace(/^.../, '$& '))).body).toEqual({ id });
    expect(await statusOf(...Array(30).fill(roomCode).map(find))).toEqual(Array(30).fill(200));
    await api.delete(gone.apiPath, gone.host);
    const impossibleCodes = Array.from({ length: 120 }, (_, index) => ['BCDFG', 'HELLOO', '*'][index % 3]);
    expect(new Set(await statusOf(...impossibleCodes.map(find)))).toEqual(new Set([404]));
    expect(new Set(await statusOf(...Array(100).fill(gone.roomCode).map(find)))).toEqual(new Set([404]));
    // A slow run may have got a few guesses back meanwhile.
    await waitUntil(async () => (await find(gone.roomCode)).status === 429, 'a refusal', 0);
    const { status, headers } = await find(roomCode);
    expect([status, headers['retry-after'] <= 6]).toEqual([429, true]);
    api.advanceClock(headers['retry-after'] * 1000);
    expect(await statusOf(find(roomCode))).toEqual([200]);
  });
});

describe('after a restart', () => {
  const folder = useTempDirectory();
  test('a party has its code, its host, its rounds and the same bots, also on a large board', async () => {
    let now = Date.now();
    const options = { store: `file:${folder.path}`, clock: () => now };
    let party, before;
    await withApi(options, async (api) => {
      party = await api.createParty({ rows: 20, cols: 20, roomCode: true, takeover: true, timeLimit: 100 }, ['a']);
      const {
        apiPath,
        host,
        players: [a],
        start,
      } = party;
      await api.post(`${apiPath}/players`, { bot: 'hard' }, host);
      await start();
      now += 100_000;
      for (const action of ['takeover', 'reset', 'start']) await api.post(`${apiPath}/${action}`, {}, a);
      now += 15_000;
      before = (await api.get(apiPath)).body;
    });
    expect(Math.min(before.players[1].score, before.rounds[0].players[0].score)).toBeGreaterThan(0);
    await withApi(options, async (api) => {
      expect((await api.get(`/boards/${(await api.get(`/rooms/${party.roomCode}`)).body.id}`)).body).toEqual(before);
    });
  });
});
