import { once } from 'node:events';
import { connect } from 'node:net';
import express from 'express';
import { getClientKey } from '../../src/server/limits/client-address.js';
import { createApp } from '../../src/server/index.js';
import { createApiClient, withApi } from '../support/api.js';
import { waitUntil } from '../support/processes.js';

const HARD = { rows: 20, cols: 20, target: { minWords: 900_000 } };

describe('the rate limit', () => {
  async function statuses(api, count, headers = () => ({})) {
    const replies = [];
    for (let index = 0; index < count; index++)
      replies.push((await api.get('/rules', { headers: headers(index) })).status);
    return replies;
  }
  const forwarded = (index) => ({ 'X-Forwarded-For': `192.0.2.${index}` });

  test('answers 429, whatever address a caller claims, and spares health checks', () =>
    withApi({ rateLimit: 3 }, async (api) => {
      expect(await statuses(api, 5, forwarded)).toEqual([200, 200, 200, 429, 429]);
      expect(Number((await api.post('/boards')).headers['retry-after'])).toBeLessThanOrEqual(60);
      expect((await api.get('/healthz')).status).toBe(200);
    }));

  test('is exact under a burst', () =>
    withApi({ rateLimit: 450 }, async (api) => {
      const replies = await Promise.all(Array.from({ length: 470 }, () => api.get('/rules')));
      expect(replies.filter(({ status }) => status === 200)).toHaveLength(450);
    }));

  test('counts forwarded addresses from a trusted proxy', () =>
    withApi({ rateLimit: 1, trustProxy: 'loopback' }, async (api) => {
      expect(await statuses(api, 4, (index) => forwarded(index >> 1))).toEqual([200, 429, 200, 429]);
    }));

  test('takes an IPv6 network for one client, and no other text for an address', () => {
    expect(['2001:db8::1', '2001:db8::2:3', '::ffff:192.0.2.1', '192.0.2.1:5000', '{x}\n'].map(getClientKey)).toEqual([
      '2001:db8:0:0',
      '2001:db8:0:0',
      '192.0.2.1',
      '192.0.2.1',
      'unknown',
    ]);
  });
});

test('a full store refuses new games, and keeps the live ones playable', () =>
  withApi({ maxMemory: 0.02 }, async (api) => {
    const { apiPath } = await api.createGame({ tiles: 'CA/TS' });
    const refusal = await waitUntil(async () => (await api.post('/boards')).body.code);
    expect([refusal, (await api.post(`${apiPath}/paths`, { word: 'cat' })).body.score]).toEqual(['store-full', 1]);
  }));

test('the queue of heavy work is bounded, and work stops when its caller leaves', () =>
  withApi({}, async (api) => {
    const callers = new AbortController();
    const refusals = [];
    const send = () =>
      fetch(`${api.url}/boards`, { method: 'POST', body: JSON.stringify(HARD), signal: callers.signal }).then(
        ({ status }) => refusals.push(status),
        () => {},
      );
    await waitUntil(() => Array.from({ length: 20 }, send) && refusals.includes(503));
    expect(await api.readGauge('worker_tasks')).toBeGreaterThan(25);
    expect((await api.post('/boards')).status).toBe(201);
    callers.abort();
    // Left to run, these would take far longer than the timeout of `waitUntil`.
    await waitUntil(async () => (await api.readGauge('worker_tasks')) === 0);
    expect((await api.post('/boards', { rows: 20, cols: 20 })).status).toBe(201);
  }));

describe('streams', () => {
  test('are limited in number', () =>
    withApi({ maxStreams: 1 }, async (api) => {
      const { apiPath } = await api.createGame();
      const first = await api.openStream(`${apiPath}/events`);
      expect((await api.get(`${apiPath}/events`)).body.code).toBe('busy');
      first.close();
      await waitUntil(async () => (await api.readGauge('open_streams')) === 0);
    }));

  test('cut off a reader that does not read', () =>
    withApi({}, async (api) => {
      const allowWords = Array.from({ length: 1000 }, (_, index) =>
        [...String(index).padStart(45, '0')].map((digit) => 'あいうえおかきくけこ'[digit]).join(''),
      );
      const { apiPath } = await api.createGame({ banWords: allowWords });
      const socket = connect(Number(new URL(api.url).port), '127.0.0.1')
        .on('error', () => {})
        .pause();
      socket.write(`GET ${apiPath}/events HTTP/1.1\r\nHost: localhost\r\n\r\n`);
      await waitUntil(async () => (await api.readGauge('open_streams')) === 1);
      await waitUntil(async () => (await api.post(`${apiPath}/reset`)) && (await api.readGauge('open_streams')) === 0);
      expect((await api.get(apiPath)).status).toBe(200);
      socket.destroy();
    }));
});

test('replies have security headers, and other origins may call', () =>
  withApi({}, async (api) => {
    const headers = {
      Origin: 'https://front.example',
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': 'idempotency-key',
    };
    const preflight = await fetch(`${api.url}/boards`, { method: 'OPTIONS', headers });
    expect([preflight.status, preflight.headers.get('access-control-allow-headers')]).toEqual([204, 'idempotency-key']);
    expect((await api.post('/boards', { bad: 1 }, { headers })).headers).toMatchObject({
      'access-control-allow-origin': '*',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
    const page = await api.get('/');
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'self'(?!.*upgrade)/);
    expect((await api.get('/', { headers: { 'If-None-Match': page.headers.etag } })).status).toBe(304);
    expect((await api.get('/metrics')).text).toContain('route="/boards",status="400"');
  }));

test('origins can be restricted', () =>
  withApi({ corsOrigins: ['https://a.example'] }, async (api) => {
    const allowed = async (Origin) =>
      (await api.get('/rules', { headers: { Origin } })).headers['access-control-allow-origin'];
    expect([await allowed('https://a.example'), await allowed('https://b.example')]).toEqual([
      'https://a.example',
      undefined,
    ]);
  }));

test("it mounts under a prefix in someone's own app", async () => {
  const wordgrid = createApp();
  const host = express()
    .use(express.json())
    .use('/games', wordgrid)
    .get('/games/mine', (_, response) => response.send('mine'));
  const server = host.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const api = createApiClient(`http://127.0.0.1:${server.address().port}/games`);
  const { headers, body } = await api.post('/boards', { tiles: 'CA/TS' });
  expect(headers.location).toBe(`/games/boards/${body.id}`);
  expect((await api.post(`/boards/${body.id}/paths`, '{"word":"cat"}')).body.accepted).toBe(true);
  expect([await (await fetch(`${api.url}/mine`)).text(), (await fetch(api.url)).url]).toEqual(['mine', `${api.url}/`]);
  server.close().closeAllConnections();
  await wordgrid.close();
});

test.each(['http://[', 'http://a:b/x', '*', '//', '/%'])('a request for %s is answered, and harms nothing', (target) =>
  withApi({}, async (api) => {
    const socket = connect(Number(new URL(api.url).port), '127.0.0.1').setEncoding('utf8');
    socket.write(`GET ${target} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
    expect((await once(socket, 'data'))[0]).toMatch(/^HTTP\/1.1 40[04]/);
    socket.destroy();
  }),
);
