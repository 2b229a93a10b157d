import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createClient } from '../../src/client/index.js';
import { useApi } from '../support/api.js';

const api = useApi();

test('problems arrive as values', async () => {
  const client = createClient({ baseUrl: `${api.url}/` });
  expect((await client.POST('/boards', { body: { tiles: 'CA/TS' } })).data.rows).toBe(2);
  expect((await client.GET('/boards/{id}', { params: { path: { id: 'a/b' } } })).error).toMatchObject({
    status: 404,
    code: 'not-found',
  });
});

test('a move whose reply was lost is sent again, and counts once', async () => {
  const { id, apiPath } = await api.createGame({ tiles: 'CA/TS', rules: 'penalty' });
  const losses = [
    () => Promise.reject(new TypeError('fetch failed')),
    () => new Response('Bad gateway', { status: 502 }),
    () => new Response(new ReadableStream({ pull: (stream) => stream.error(new Error('cut off')) })),
  ];
  const client = createClient({ baseUrl: api.url, fetch: (request) => fetch(request).then(losses.shift()) });
  const { data } = await client.POST('/boards/{id}/paths', { params: { path: { id } }, body: { word: 'cat' } });
  expect([losses.length, data.accepted, (await api.get(apiPath)).body.score]).toEqual([0, true, 5]);
});

test("it gives up after its retries, and does not take a proxy's page for a problem", async () => {
  let tries = 0;
  const client = createClient({
    baseUrl: api.url,
    retries: 1,
    fetch: async () => new Response(`<h1>${tries++}`, { status: 504 }),
  });
  await expect(client.GET('/rules')).rejects.toThrow(/status 504/);
  expect(tries).toBe(2);
});

test('events carry the token, and survive a broken connection', async () => {
  const {
    id,
    apiPath,
    host,
    players: [{ token }],
    start,
  } = await api.createParty({ tiles: 'CA/TS' }, ['a']);
  let connection;
  const breakable = (request) => fetch(request, { signal: (connection = new AbortController()).signal });
  const steps = {
    'snapshot waiting': start,
    'started playing': () => connection.abort(),
    disconnected: () => api.post(`${apiPath}/paths`, { word: 'cat' }, { token }),
    'snapshot playing CAT': () => api.delete(apiPath, host),
    deleted: () => {},
  };
  const seen = [];
  for await (const { type, board } of createClient({ baseUrl: api.url, token, fetch: breakable }).events(id)) {
    seen.push([type, board?.status, board?.words[0]?.word].filter(Boolean).join(' '));
    await steps[seen.at(-1)]();
  }
  expect(seen).toEqual(Object.keys(steps));
  expect((await createClient({ baseUrl: api.url }).events(id).next()).value.problem.code).toBe('not-found');
});

test('against a silent server, timeouts and aborts fire even after a garbage collection', async () => {
  const program = `
    import { once } from 'node:events';
    import { createServer } from 'node:http';
    import { createClient } from './dist/client/index.js';
    let open = 0;
    const server = createServer((request, response) => {
      open++;
      request.socket.on('close', () => open--);
      if (request.url.includes('half')) response.writeHead(200).write(':');
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const baseUrl = 'http://127.0.0.1:' + server.address().port;
    // The watchdog of a stream waits 45 s, which is too long for a test.
    const { setTimeout: wait } = globalThis;
    globalThis.setTimeout = (action, ms) => wait(action, ms === 45000 ? 600 : ms);
    setInterval(gc, 20);
    const caller = new AbortController();
    wait(() => caller.abort(), 400);
    const nameOf = ({ name }) => name;
    const client = (timeout) => createClient({ baseUrl, retries: 0, timeout });
    const outcomes = await Promise.all([
      ...['/rules', '/half'].map((path) => client(400).GET(path).catch(nameOf)),
      client(Infinity).GET('/rules', { signal: caller.signal }).catch(nameOf),
      ...['mute', 'half'].map(async (id) => (await client().events(id).next()).value.type),
      client().events('half', { signal: caller.signal }).next().then(({ done }) => done),
    ]);
    while (open > 0) await new Promise((done) => wait(done, 20));
    console.log(outcomes.join());
    process.exit();`;
  const args = ['--expose-gc', '--input-type=module', '--eval', program];
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 30_000 });
  expect(stdout).toBe('TimeoutError,TimeoutError,AbortError,disconnected,disconnected,true\n');
});
