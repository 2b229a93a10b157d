// Real server processes around a real PostgreSQL.
import { randomUUID } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import { createClient } from '../../src/client/index.js';
import { createApiClient, usePostgres } from '../support/api.js';
import { listWords } from '../support/games.js';
import { describeWithDependency } from '../support/dependencies.js';
import { POSTGRES_PASSWORD, queryPostgres } from '../support/postgres.js';
import { launchServer, waitUntil } from '../support/processes.js';

const tiles = 'PERS/LATG/SINE/TERS';

describeWithDependency('postgres', 'two servers on one PostgreSQL', () => {
  const postgres = usePostgres();
  const servers = [];
  const apis = [];
  let words;

  async function startServer(index) {
    servers[index] = await launchServer(['--store', postgres.url, '--rate-limit', '1000000']);
    apis[index] = createApiClient(servers[index].url);
  }
  beforeAll(async () => {
    await Promise.all([0, 1].map(startServer));
    words = listWords((await apis[0].post('/solve', { tiles })).body);
  });
  afterAll(() => Promise.all(servers.map((server) => server.stop())));

  test('50 words at once all count, and one word 50 times counts once', async () => {
    const { apiPath } = await apis[0].createGame({ tiles });
    const sendAll = async (list) =>
      (await Promise.all(list.map((word, index) => apis[index % 2].post(`${apiPath}/paths`, { word })))).filter(
        ({ body }) => body.accepted,
      );
    expect(await sendAll(words.slice(0, 50))).toHaveLength(50);
    expect(await sendAll(Array(50).fill(words[50]))).toHaveLength(1);
    expect((await apis[1].get(apiPath)).body.words).toHaveLength(51);
  });

  test('100 players join, leave and move at once, and both servers end with the same standings', async () => {
    const { apiPath, host, start, roomCode, id } = await apis[0].createParty({ tiles, roomCode: true }, []);
    const streams = await Promise.all(apis.map((api) => api.openStream(`${apiPath}/events`)));
    await start();
    const wordsOfPlayer = (index) => words.slice(index * 5, index * 5 + 7);
    const seats = await Promise.all(
      Array.from({ length: 100 }, async (_, index) => {
        let turn = index;
        const api = () => apis[turn++ % 2];
        const seat = (await api().post(`${apiPath}/players`, { name: 'Blue' })).body;
        for (const word of wordsOfPlayer(index)) await api().post(`${apiPath}/paths`, { word }, seat);
        if (index % 3 > 0) return { ...seat, found: wordsOfPlayer(index) };
        expect((await api().delete(`${apiPath}/players/${seat.playerId}`, index % 2 ? seat : host)).status).toBe(204);
      }),
    );
    await apis[1].post(`${apiPath}/end`, {}, host);
    const boards = await Promise.all([
      ...apis.map(async (api) => (await api.get(apiPath)).body),
      ...streams.map(async (stream) => (await stream.waitForEvent('ended')).board),
    ]);
    const { players } = boards[0];
    expect(boards).toEqual(Array(4).fill(boards[0]));
    expect(new Map(players.map((player) => [player.playerId, [player.name, listWords(player)]]))).toEqual(
      new Map(seats.filter(Boolean).map(({ playerId, name, found }) => [playerId, [name, found]])),
    );
    expect(new Set(players.map(({ name }) => name)).size).toBe(66);
    expect((await apis[1].get(`/rooms/${roomCode}`)).body).toEqual({ id });
    for (const stream of streams) stream.close();
  });

  test('a guest on one server hears that the host on the other is away, and takes over', async () => {
    const {
      apiPath,
      host,
      players: [guest],
    } = await apis[0].createParty({ tiles, takeover: true, timeLimit: 60 }, ['guest']);
    const streams = await Promise.all(apis.map((api) => api.openStream(`${apiPath}/events`)));
    await apis[0].post(`${apiPath}/players`, { bot: 'hard' }, host);
    await apis[0].post(`${apiPath}/start`, {}, host);
    await apis[0].post(`${apiPath}/heartbeat`, undefined, host);
    expect((await streams[1].waitForEvent('host')).host.away).toBe(true);
    expect((await apis[1].post(`${apiPath}/takeover`, undefined, guest)).status).toBe(200);
    const { players } = (await apis[0].post(`${apiPath}/end`, {}, guest)).body;
    expect((await apis[1].get(apiPath)).body.players).toEqual(players);
    for (const stream of streams) {
      expect((await stream.waitForEvent('moved')).player).toMatchObject({ bot: 'hard' });
      stream.close();
    }
  });

  test('100 players send at once: no conflict, each word once, and both streams agree', async () => {
    const { apiPath, host, players, start } = await apis[0].createParty(
      { tiles },
      Array.from({ length: 100 }, (_, index) => `p${index}`),
    );
    const streams = await Promise.all(apis.map((api) => api.openStream(`${apiPath}/events`)));
    await start();
    const wordsOfPlayer = (index) => words.slice(index * 5, index * 5 + 8);
    await Promise.all(
      players.map(async ({ token }, index) => {
        for (const [turn, word] of wordsOfPlayer(index).entries()) {
          expect(await apis[(index + turn) % 2].post(`${apiPath}/paths`, { word }, { token, key: word })).toMatchObject(
            {
              status: 200,
              body: { accepted: true },
            },
          );
        }
      }),
    );
    const { body } = await apis[1].post(`${apiPath}/end`, {}, host);
    expect(body.players.map(listWords)).toEqual(players.map((_, index) => wordsOfPlayer(index)));
    await Promise.all(streams.map((stream) => stream.waitForEvent('ended')));
    expect(streams[0].events).toHaveLength(803);
    expect(streams[1].events).toEqual(streams[0].events);
    for (const stream of streams) stream.close();
  });

  test('SIGKILL of a server and a crash of PostgreSQL, under load, loses no move and repeats none', async () => {
    const { id, apiPath } = await apis[0].createGame({ tiles, rules: 'penalty' });
    const stream = await apis[1].openStream(`${apiPath}/events`);
    const queue = words.slice(0, 600);
    const verdicts = [];
    let failures = 0;
    async function player() {
      for (let word; (word = queue.shift());) {
        const params = { path: { id }, header: { 'Idempotency-Key': randomUUID() } };
        let turn = queue.length;
        const attempt = () =>
          createClient({ baseUrl: servers[turn++ % 2].url, retries: 0 }).POST('/boards/{id}/paths', {
            params,
            body: { word },
          });
        verdicts.push(await waitUntil(async () => (await attempt().catch(() => ({}))).data ?? void failures++));
      }
    }
    const load = Promise.all(Array.from({ length: 16 }, player));

    await waitUntil(() => verdicts.length > 60);
    await Promise.all([servers[0].stop('SIGKILL'), waitUntil(() => verdicts.length > 120)]);
    await postgres.crash();
    expect([
      (await apis[1].get(apiPath)).body.code,
      (await apis[1].get('/readyz')).status,
      (await apis[1].get('/healthz')).status,
    ]).toEqual(['store-unavailable', 503, 200]);
    await Promise.all([postgres.restart(), startServer(0)]);
    await load;

    // Under these rules a move that counted twice would be a refused repeat, and would cost points.
    const { body } = await apis[0].get(apiPath);
    expect([failures > 0, verdicts.filter(({ accepted }) => !accepted)]).toEqual([true, []]);
    expect(listWords(body).sort()).toEqual(words.slice(0, 600));
    expect(body.score).toBe(verdicts.reduce((sum, { points }) => sum + points, 0));
    await waitUntil(
      () => stream.events.some(({ player, board }) => (player?.wordCount ?? board?.words.length) === 600),
      'the stream to catch up',
    );
    stream.close();
  });

  test('neither the database nor the logs hold a secret, and a deleted game leaves nothing', async () => {
    const { body: game } = await apis[0].post('/boards', { multiplayer: true }, { key: 'my-create-key' });
    const apiPath = `/boards/${game.id}`;
    const { body: player } = await apis[1].post(`${apiPath}/players`, { name: 'a' }, { key: 'my-join-key' });
    (await apis[0].openStream(`${apiPath}/events?token=${player.token}`)).close();
    await apis[0].get(`${apiPath}/nowhere`);

    async function dumpTables() {
      const tables = ['games', 'game_events', 'idempotency_keys', 'room_codes'];
      const rows = (
        await Promise.all(tables.map((table) => queryPostgres(postgres.url, `select * from ${table}`)))
      ).flat();
      return JSON.stringify(rows.map((row) => ({ ...row, state: row.state && inflateRawSync(row.state).toString() })));
    }
    const stored = await dumpTables();
    expect([game.id, game.hostToken, player.token, 'my-join-key'].filter((secret) => stored.includes(secret))).toEqual([
      game.id,
    ]);
    await apis[1].delete(apiPath, { token: game.hostToken });
    expect((await dumpTables()).includes(game.id)).toBe(false);

    await waitUntil(() => servers[1].getOutput().includes('"DELETE"') && servers[0].getOutput().includes('unmatched'));
    const logs = servers.map((server) => server.getOutput()).join();
    expect(
      [game.id, game.hostToken, player.token, POSTGRES_PASSWORD, 'PostgreSQL: '].filter((text) => logs.includes(text)),
    ).toEqual(['PostgreSQL: ']);
  });

  test('a PostgreSQL that hangs gives a 503, and the retry counts once', async () => {
    const { apiPath } = await apis[0].createGame({ tiles, rules: 'penalty' });
    const move = () => apis[0].post(`${apiPath}/paths`, { word: 'late' }, { key: 'k' });
    await apis[0].get(apiPath);
    const resume = await postgres.suspend();
    const { status } = await move().finally(resume);
    const verdict = await waitUntil(async () => (await move()).body.message);
    expect([status, verdict, (await apis[0].get(apiPath)).body.score]).toEqual([503, '+ 6 points for LATE', 6]);
  });
});
