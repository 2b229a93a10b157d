// The budgets of one address: a school's pupils share it, and no pupil can take another's moves.
import { once } from 'node:events';
import { Agent } from 'node:http';
import { connect } from 'node:net';
import express from 'express';
import { pino } from 'pino';
import { createApp } from '../../src/server/index.js';
import { getClientKey } from '../../src/server/limits/client-address.js';
import { createApiClient, withApi } from '../support/api.js';
import { waitUntil } from '../support/processes.js';
import { sendRawRequest } from '../support/raw-http.js';

const agent = new Agent({ keepAlive: true, maxSockets: 32 });
afterAll(() => agent.destroy());

const getRemaining = ({ headers }) => Number(/;r=(\d+)/.exec(headers.ratelimit)[1]);

/** How many of `count` requests got each status. */
async function countStatuses(api, count, createRequest) {
  const requests = Array.from({ length: count }, (_, index) => createRequest(index));
  const replies = await Promise.all(
    requests.map(([path, body, headers]) => sendRawRequest(api.url + path, { body, headers, agent })),
  );
  return Object.fromEntries(
    Map.groupBy(replies, ({ status }) => status)
      .entries()
      .map(([status, list]) => [status, list.length]),
  );
}

test('each operation has a fixed cost, whatever its work or size', () =>
  withApi({ rateLimit: 20_000 }, async (api) => {
    let remaining = 20_000;
    async function getCost(path, body) {
      const before = remaining;
      remaining = getRemaining(await (body ? api.post(path, body) : api.get(path)));
      return before - remaining;
    }
    const requiredWords = 'apple brain cloud dance eagle flame grape house igloo juice'.split(' ');
    expect([
      await getCost('/rules'),
      await getCost('/solve', { tiles: 'PERSLATGSINETERS'.repeat(25) }),
      await getCost('/boards', {}),
      await getCost('/boards', { target: { minWords: 5000 } }),
      await getCost('/boards', { banWords: Array(1000).fill('a'.repeat(45)) }),
      await getCost('/puzzles', { requiredWords, target: { smallest: true } }),
    ]).toEqual([1, 1, 5, 5, 5, 5]);
  }));

test('a flood of reads, or of moves for no game, costs no player a move', () =>
  withApi({ rateLimit: 100 }, async (api) => {
    const { apiPath } = await api.createGame({ tiles: 'CA/TS' });
    const party = await api.createParty({}, []);
    const strangers = [(index) => [`/boards/${String(index).padStart(22, 'x')}/paths`, { word: 'cat' }]];
    strangers.push(
      (index) => [`${party.apiPath}/paths`, { word: 'cat' }, { Authorization: `Bearer ${index}` }],
      () => [apiPath],
    );
    for (const createRequest of strangers)
      expect((await countStatuses(api, 400, createRequest))[429]).toBeGreaterThan(300);
    const move = await api.post(`${apiPath}/paths`, { word: 'cat' });
    expect([move.body.accepted, move.headers.ratelimit]).toEqual([
      true,
      expect.stringMatching(/^"player-moves";r=29;/),
    ]);
  }));

test('a player who floods moves uses up only their own budget, whatever token they send', () =>
  withApi({ rateLimit: 200 }, async (api) => {
    const [flooder, classmate] = [await api.createGame({ tiles: 'CA/TS' }), await api.createGame({ tiles: 'CA/TS' })];
    const flood = (index) => [`${flooder.apiPath}/paths`, { word: 'tca' }, { Authorization: `Bearer ${index}` }];
    expect(await countStatuses(api, 1000, flood)).toEqual({ 200: 60, 429: 940 });
    expect(await countStatuses(api, 60, () => [`${classmate.apiPath}/paths`, { word: 'tca' }])).toEqual({ 200: 60 });
    expect((await api.get(classmate.apiPath)).status).toBe(200);
  }));

test("floods of several games leave each player a reserve, and the client's budget bounds them all", () =>
  withApi({ rateLimit: 1000 }, async (api) => {
    const games = [];
    for (let index = 0; index < 80; index++) games.push(await api.createGame({ tiles: 'CA/TS' }));
    const play = (list, count) =>
      countStatuses(api, count, (index) => [`${list[index % list.length].apiPath}/paths`, { word: 'tca' }]);
    expect(await play(games.slice(0, 15), 4500)).toEqual({ 200: 1500, 429: 3000 });
    expect(await play([games[15]], 40)).toEqual({ 200: 30, 429: 10 });
    expect(await play(games.slice(16), 64 * 30)).toEqual({ 200: 1470, 429: 450 });
  }));

test('the storage quota counts real bytes, and its Retry-After is the time until it resets', async () => {
  let now = Date.now();
  await withApi({ maxMemory: 2, rateLimit: 20_000, apiKeys: ['k'], clock: () => now }, async (api) => {
    const backend = { headers: { 'X-Api-Key': 'k' } };
    const filler = { tiles: 'CA/TS', banWords: Array(1000).fill('z'.repeat(45)) };
    while ((await api.readGauge('memory_store_bytes')) < 1.1e6) await api.post('/puzzles', filler, backend);
    const closesAt = new Date(now + 360 * 86_400_000).toISOString();
    const { id } = (await api.post('/puzzles', { tiles: 'CA/TS', closesAt })).body;
    const start = (index) => [`/puzzles/${id}/attempts`, { name: 'Pupil', playerKey: String(index).padStart(16, '0') }];
    expect(await countStatuses(api, 100, start)).toEqual({ 201: 100 });

    now += 3600_000;
    const refusal = await waitUntil(async () => {
      const reply = await api.post('/boards', filler);
      return reply.status !== 201 && reply;
    });
    expect([refusal.body.detail, refusal.headers['retry-after']]).toEqual([
      expect.stringContaining('quota'),
      String(23 * 3600),
    ]);
    now += 23 * 3600_000 - 1;
    expect((await api.post('/boards')).status).toBe(429);
    now += 1;
    expect((await api.post('/boards')).status).toBe(201);
  });
});

test("a client at its memory limit gets no large reply, and its players' moves still count", () =>
  withApi({ rateLimit: 20_000 }, async (api) => {
    const { apiPath } = await api.createGame({
      tiles: 'PERS/LATG/SINE/TERS',
      banWords: Array(1000).fill('z'.repeat(45)),
    });
    const sockets = Array.from({ length: 260 }, () =>
      connect(Number(new URL(api.url).port), '127.0.0.1').on('error', () => {}),
    );
    for (const socket of sockets)
      socket.write('POST /solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 262144\r\n\r\n{');
    await waitUntil(async () => (await api.get(`${apiPath}/solutions`)).status === 429);
    expect((await api.post(`${apiPath}/paths`, { word: 'sine' })).body.accepted).toBe(true);
    const end = () => api.post(`${apiPath}/end`, {}, { key: 'end' });
    await expect(end()).rejects.toMatchObject({ code: 'ECONNRESET' });
    for (const socket of sockets) socket.destroy();
    await waitUntil(async () => (await api.get(apiPath)).status === 200);
    expect(await end()).toMatchObject({ body: { status: 'ended' }, headers: { 'idempotent-replayed': 'true' } });
  }));

test('a forwarded address may have a port, also in IPv6', () => {
  const addresses = ['[2001:db8::1]:443', '[2001:db8:0:1::1]', '[::ffff:192.0.2.1]:443', '192.0.2.1:443'];
  expect(addresses.map(getClientKey)).toEqual(['2001:db8:0:0', '2001:db8:0:1', '192.0.2.1', '192.0.2.1']);
});

test.each([
  { trustProxy: undefined, expectedCount: 1 },
  { trustProxy: '192.0.2.0/24', expectedCount: 1 },
  { trustProxy: 1, expectedCount: 0 },
])(
  'with trustProxy $trustProxy, forwarded requests log $expectedCount warning',
  async ({ trustProxy, expectedCount }) => {
    const lines = [];
    const logger = pino({ level: 'warn' }, { write: (line) => lines.push(line) });
    await withApi({ rateLimit: 100, trustProxy, logger }, async (api) => {
      for (let index = 0; index < 3; index++)
        await api.get('/rules', { headers: { 'X-Forwarded-For': '198.51.100.1' } });
    });
    expect(lines.filter((line) => line.includes('--trust-proxy'))).toHaveLength(expectedCount);
  },
);

test.each([
  { name: 'app.use', mount: (wordgrid) => express().use('/g', wordgrid) },
  { name: 'a Router', mount: (wordgrid) => express().use(express.Router().use('/g', wordgrid)) },
])("mounted with $name, it passes on other paths and follows the parent's trust proxy", async ({ mount }) => {
  const wordgrid = createApp({ rateLimit: 1 });
  const parent = mount(wordgrid).set('trust proxy', 1);
  parent.get(['/g/mine', '/g/boards/1/mine', '/g/assets/mine.css'], (request, response) =>
    response.json({ isOwnApp: request.app === parent }),
  );
  const server = parent.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const api = createApiClient(`http://127.0.0.1:${server.address().port}/g`);
  const getStatus = async (address) => (await api.get('/rules', { headers: { 'X-Forwarded-For': address } })).status;
  expect([await getStatus('192.0.2.1'), await getStatus('192.0.2.1'), await getStatus('192.0.2.2')]).toEqual([
    200, 429, 200,
  ]);
  for (const path of ['/mine', '/boards/1/mine', '/assets/mine.css']) {
    const reply = await fetch(api.url + path);
    expect([await reply.json(), reply.headers.get('cache-control')]).toEqual([{ isOwnApp: true }, null]);
  }
  server.close().closeAllConnections();
  await wordgrid.close();
});
