// One client takes what it can, and another is not harmed. How long things take is for `npm run bench -- hostile`.
import { once, setMaxListeners } from 'node:events';
import { Agent } from 'node:http';
import { connect } from 'node:net';
import { createGame, Dictionary, rollBoard } from '../../src/engine/index.js';
import { searchStepCounter } from '../../src/engine/solver/worklist.js';
import { loadDictionary } from '../../src/node/index.js';
import { FairQueue } from '../../src/server/workers/fair-queue.js';
import { withApi } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { captureError } from '../support/games.js';
import { waitUntil } from '../support/processes.js';
import { sendRawRequest, testWithTwoClients } from '../support/raw-http.js';

const folder = useTempDirectory();
const OTHER = '127.0.0.2';
const portOf = ({ url }) => Number(new URL(url).port);
const pointsLeft = ({ headers }) => Number(/;r=(\d+)/.exec(headers.ratelimit)[1]);
const longWords = (count) =>
  Array.from({ length: count }, (_, index) => String.fromCodePoint(0x4e00 + index).repeat(45));

test('threads go to clients in turn, and never all to one', async () => {
  const queue = new FairQueue(2);
  const started = [];
  const leaving = new AbortController();
  const add = (client, signal = new AbortController().signal) =>
    queue.run(client, signal, () => new Promise((finish) => started.push({ client, finish })));
  const tasks = Promise.allSettled([
    add('a'),
    add('a'),
    add('a', leaving.signal),
    add('a'),
    add('b'),
    add('b'),
    add('c'),
  ]);
  await waitUntil(() => started.length === 2);
  leaving.abort();
  for (let next = 0; next < 6; next++) (await waitUntil(() => started[next])).finish();
  expect((await tasks).map(({ status }) => status[0]).join('')).toBe('ffrffff');
  expect([started.map(({ client }) => client).join(''), queue.taskCount]).toEqual(['ababca', 0]);
});

test('a search for a target has one budget of steps', async () => {
  const en = await loadDictionary('en');
  const onlyAs = { rows: 20, cols: 20, rules: { dice: ['A'] }, allowWords: ['a', 'aa', 'aaa', 'aaaa'] };
  const stepsOf = (search) => {
    const before = searchStepCounter.steps;
    expect(captureError(search).code).toMatch(/target-unreachable|work-limit/);
    return searchStepCounter.steps - before;
  };
  expect(stepsOf(() => createGame(en, { seed: 'x', ...onlyAs, target: { minLongestWord: 40 } }, 0))).toBeLessThan(
    170e6,
  );
  for (const target of [{ minLongestWord: 20 }, { include: ['jumping', 'blacksmith', 'wizardry', 'foxglove'] }]) {
    const rows = target.include ? 4 : 11;
    expect(stepsOf(() => rollBoard(en, { seed: 'x', rows, cols: rows, target, maxSteps: 60_000 }))).toBeLessThan(
      300_000,
    );
  }
});

testWithTwoClients("a full queue of one client's heavy work does not refuse another's", () =>
  withApi({ rateLimit: 1e6 }, async (api) => {
    const callers = new AbortController();
    setMaxListeners(0, callers.signal);
    const hard = { body: { rows: 20, cols: 20, target: { minWords: 900_000 } }, signal: callers.signal };
    const statuses = [];
    const send = () =>
      sendRawRequest(`${api.url}/boards`, hard).then(
        ({ status }) => statuses.push(status),
        () => {},
      );
    await waitUntil(() => Array.from({ length: 20 }, send) && statuses.includes(503));
    expect(
      (await sendRawRequest(`${api.url}/boards`, { body: { rows: 13, cols: 13 }, localAddress: OTHER })).status,
    ).toBe(201);
    expect(await api.readGauge('worker_tasks')).toBeGreaterThan(20);
    callers.abort();
  }),
);

testWithTwoClients('a client that has stored its share leaves the upper half of the store to others', () =>
  withApi({ rateLimit: 20_000, maxMemory: 0.1 }, async (api) => {
    const games = await Promise.all(Array.from({ length: 10 }, () => api.createGame({ tiles: 'CA/TS' })));
    let count = 0;
    const create = () => api.post('/boards', {});
    const move = () => api.post(`${games[count % 10].apiPath}/paths`, { word: 'tca' }, { key: String(count++) });
    const fillBy = (send) => waitUntil(async () => (await send()).body.detail, 'a refusal', 0);
    const refusal = expect.stringContaining('quota');
    const fullness = async () => Math.round((await api.readGauge('memory_store_bytes')) / 10_486);
    expect([await fillBy(create), await fullness()]).toEqual([refusal, 5]);
    expect([await fillBy(move), await fullness()]).toEqual([refusal, 7]);
    expect((await sendRawRequest(`${api.url}/boards`, { body: {}, localAddress: OTHER })).status).toBe(201);
  }),
);

test.each(['\ufdfa'.repeat(500), 'A'.repeat(128)])(
  'a word that no board could spell is not echoed or stored (%#)',
  (word) =>
    withApi({}, async (api) => {
      const { apiPath } = await api.createGame({ tiles: 'A'.repeat(400) });
      const before = await api.readGauge('memory_store_bytes');
      const { status, text } = await api.post(`${apiPath}/paths`, { word }, { key: 'k' });
      expect([status, text.length < 400, await api.readGauge('memory_store_bytes')]).toEqual([400, true, before]);
    }),
);

test('/solve stores nothing', () =>
  withApi({}, async (api) => {
    await api.post('/solve', { tiles: 'CA/TS' }, { key: 'k' });
    expect(await api.readGauge('memory_store_bytes')).toBe(0);
  }));

test('requests for what is not there cost a point, and replies say what is left', () =>
  withApi({ rateLimit: 4 }, async (api) => {
    const first = await api.get('/nowhere');
    expect(first.headers).toMatchObject({
      'ratelimit-policy': '"points";q=4;w=60',
      ratelimit: expect.stringMatching(/^"points";r=3;t=(59|60)$/),
    });
    await api.sendRequest('put', '/boards');
    await api.get('/assets/nothing.js');
    expect(pointsLeft(await api.get('/rules'))).toBe(0);
    expect((await sendRawRequest(`${api.url}/nowhere`)).status).toBe(429);
    expect((await sendRawRequest(`${api.url}/boards`, { method: 'OPTIONS' })).status).toBe(204);
  }));

testWithTwoClients('a burst on many connections beside another client is answered in full', () =>
  withApi({ rateLimit: 1e6 }, async (api) => {
    const agent = new Agent({ keepAlive: true });
    const body = { tiles: 'CA/TS' };
    for (const localAddress of [undefined, OTHER, undefined])
      await sendRawRequest(`${api.url}/rules`, { localAddress });
    for (let round = 0; round < 3; round++) {
      const requests = Array.from({ length: 200 }, (_, index) =>
        index % 50 ? { body, agent } : { body, localAddress: OTHER },
      );
      const replies = await Promise.all(requests.map((request) => sendRawRequest(`${api.url}/solve`, request)));
      expect(replies.filter(({ status }) => status !== 200)).toEqual([]);
    }
    agent.destroy();
  }),
);

test('pipelined requests for streams give their places back when the connection closes', () =>
  withApi({}, async (api) => {
    const { apiPath } = await api.createGame();
    const socket = connect(portOf(api), '127.0.0.1').resume();
    socket.write(`GET ${apiPath}/events HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(3));
    await waitUntil(async () => (await api.readGauge('open_streams')) === 3);
    socket.destroy();
    await waitUntil(async () => (await api.readGauge('open_streams')) === 0);
  }));

testWithTwoClients('bodies that never finish count against their client alone, until it leaves', () =>
  withApi({ rateLimit: 1e6 }, async (api) => {
    const sockets = Array.from({ length: 260 }, () => connect(portOf(api), '127.0.0.1').on('error', () => {}));
    for (const socket of sockets)
      socket.write('POST /boards HTTP/1.1\r\nHost: localhost\r\nContent-Length: 262144\r\n\r\n{');
    await waitUntil(async () => (await api.post('/boards')).status === 429);
    expect(
      (await sendRawRequest(`${api.url}/boards`, { body: { banWords: longWords(999) }, localAddress: OTHER })).status,
    ).toBe(201);
    await Promise.all(sockets.map((socket) => once(socket.destroy(), 'close')));
    await waitUntil(async () => (await api.post('/boards')).status === 201);
  }),
);

test('listing the dictionaries builds no large list, and a broken one hides no other', () => {
  const large = folder.write('large.txt', 'Haus\n'.repeat(60_000));
  const [broken, small] = [folder.write('broken.txt', 'cat'), Dictionary.fromWords(['cat'])];
  return withApi({ dictionaries: { de: large, broken, small } }, async (api) => {
    folder.write('broken.txt', '');
    const listed = async () => (await api.get('/dictionaries')).body.dictionaries.slice(3);
    expect(await listed()).toEqual([
      { name: 'de', language: 'de', foldAccents: true, licence: null, marksRude: true },
      expect.objectContaining({ name: 'small', size: 1 }),
    ]);
    await api.get('/dictionaries/de/words/haus');
    expect((await listed())[0].size).toBe(1);
  });
});
