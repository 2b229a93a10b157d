// The server among other software: nginx in front, compressing middleware around it, and gzip both ways.
import { once } from 'node:events';
import { connect } from 'node:net';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import compression from 'compression';
import express from 'express';
import { createApp } from '../../src/server/index.js';
import { createApiClient, useApi, withApi } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { describeWithDependency } from '../support/dependencies.js';
import { findFreePort, launchProcess, launchServer, waitUntil } from '../support/processes.js';
import { EXTERNAL_DEPENDENCIES } from '../support/programs.js';
import { sendRawRequest, testWithTwoClients } from '../support/raw-http.js';

const folder = useTempDirectory();
const deployment = readFileSync('docs/deployment.md', 'utf8');
const GZIP = { 'Accept-Encoding': 'gzip' };

describe('gzip', () => {
  const api = useApi();
  const solve = (body, headers) => sendRawRequest(`${api.url}/solve`, { body, headers });

  test('is used for a large reply, if the caller accepts it', async () => {
    const body = { tiles: 'PERS/LATG/SINE/TERS' };
    const [plain, zipped, small] = [await solve(body), await solve(body, GZIP), await solve({ tiles: 'CA/TS' }, GZIP)];
    expect([plain, zipped, small].map(({ headers }) => headers['content-encoding'])).toEqual([
      undefined,
      'gzip',
      undefined,
    ]);
    expect([gunzipSync(zipped.bytes).equals(plain.bytes), zipped.headers.vary]).toEqual([true, 'Accept-Encoding']);
    expect(zipped.bytes.length).toBeLessThan(plain.bytes.length / 5);
  });

  test.each([
    ['gzip', gzipSync('{"tiles":"CA/TS"}'), 200],
    ['gzip', gzipSync(' '.repeat(5e6)), 413],
    ['gzip', Buffer.from('{"tiles":"CA/TS"}'), 400],
    ['br', Buffer.from('{}'), 415],
  ])('in a body (%s, %#) is read, or refused for its cause', async (encoding, body, status) => {
    expect((await solve(body, { 'Content-Encoding': encoding })).status).toBe(status);
  });
});

test('events arrive through compressing middleware', async () => {
  const wordgrid = createApp();
  const server = express().use(compression(), wordgrid).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const api = createApiClient(`http://127.0.0.1:${server.address().port}`);
  const response = await fetch(`${api.url}${(await api.createGame()).apiPath}/events`, { headers: GZIP });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = ''; !text.includes('event: snapshot');) text += (await reader.read()).value;
  expect((await api.post('/solve', { tiles: 'PERS/LATG/SINE/TERS' })).body.wordCount).toBeGreaterThan(1000);
  await Promise.all([reader.cancel(), wordgrid.close()]);
  server.close().closeAllConnections();
});

test('an EventSource is told to come back where another caller gets a 503', () =>
  withApi({ maxStreams: 0 }, async (api) => {
    const headers = { Accept: 'text/event-stream' };
    const { apiPath } = await api.createGame();
    expect(await api.get(`${apiPath}/events`, { headers })).toMatchObject({ status: 200, text: 'retry: 1000\n\n' });
    expect([
      (await api.get(`${apiPath}/events`)).status,
      (await api.get('/boards/x/events', { headers })).status,
    ]).toEqual([503, 404]);
  }));

test('an idle connection stays open for as long as --keep-alive says', async () => {
  const server = await launchServer(['--keep-alive', '620']);
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').setEncoding('utf8');
  socket.write('GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n');
  expect((await once(socket, 'data'))[0]).toContain('Keep-Alive: timeout=620');
  await server.stop();
});

test('the image runs as a numbered user with its games on a volume, and compose trusts its proxy', () => {
  expect(readFileSync('Dockerfile', 'utf8')).toMatch(/WORDGRID_STORE=file:(\S+)[^]*^VOLUME \1$[^]*^USER \d+:\d+$/m);
  expect(readFileSync('compose.yaml', 'utf8')).toMatch(/WORDGRID_TRUST_PROXY: 1/);
});

describeWithDependency('nginx', 'behind nginx, set up as the docs say', () => {
  const direct = useApi(() => ({
    trustProxy: Number(/--trust-proxy (\d)\n```\n\n```nginx/.exec(deployment)[1]),
    rateLimit: 2000,
  }));
  let nginx;
  let api;
  beforeAll(async () => {
    const port = await findFreePort();
    const [, location] = /```nginx\n([^]*?)```/.exec(deployment);
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (use) => `${use}_temp_path ${folder.path};`,
    );
    const settings = folder.write(
      'nginx.conf',
      `daemon off; master_process off; pid ${folder.path}/pid; error_log stderr notice; events {}
       http { access_log ${folder.path}/access.log; gzip on; gzip_types *; ${temporary.join(' ')}
         server { listen 127.0.0.1:${port}; ${location.replace('http://127.0.0.1:3000', direct.url)} } }`,
    );
    nginx = await launchProcess(EXTERNAL_DEPENDENCIES.nginx.path, ['-e', 'stderr', '-c', settings], /nginx\//);
    api = createApiClient(`http://127.0.0.1:${port}/games`);
    await waitUntil(() => api.get('/healthz').catch(() => undefined));
  });
  afterAll(() => nginx.stop());

  test('a new game has its address under the prefix, and its events arrive', async () => {
    const { headers, body } = await api.post('/boards', { tiles: 'CA/TS' });
    expect(headers.location).toBe(`/games/boards/${body.id}`);
    const stream = await api.openStream(`/boards/${body.id}/events`);
    await api.post(`/boards/${body.id}/paths`, { word: 'cat' });
    expect((await stream.waitForEvent('moved')).own.found.word).toBe('CAT');
    stream.close();
  });

  test('no game id is logged, and the metrics are not served', async () => {
    const { id, apiPath } = await api.createGame();
    await api.get(apiPath);
    for (const path of ['/metrics', '/METRICS/', '/%6detrics'])
      expect((await sendRawRequest(api.url + path)).status).toBe(404);
    expect(readFileSync(`${folder.path}/access.log`, 'utf8') + nginx.getOutput()).not.toContain(id);
  });

  testWithTwoClients('each client has a limit of its own, whatever it claims to be', async () => {
    const leftFor = async (localAddress, headers) =>
      (await sendRawRequest(`${api.url}/rules`, { localAddress, headers })).headers.ratelimit;
    expect([
      await leftFor('127.0.0.2'),
      await leftFor('127.0.0.2', { 'X-Forwarded-For': '192.0.2.1' }),
      await leftFor('127.0.0.3'),
    ]).toEqual([1999, 1998, 1999].map((points) => expect.stringContaining(`r=${points};`)));
  });
});

test('a prefix that is not a path is not followed', () =>
  withApi({}, async (api) => {
    const { headers, body } = await api.post('/boards', {}, { headers: { 'X-Forwarded-Prefix': '//evil.example' } });
    expect(headers.location).toBe(`/boards/${body.id}`);
  }));
