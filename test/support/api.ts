import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { pino } from 'pino';
import supertest from 'supertest';
import { buildApp } from '../../src/server/app.js';
import { startServer } from '../../src/server/index.js';
import { Resources } from '../../src/server/services/resources.js';
import { assertReplyMatchesContract, findSchemaViolation, createSchemaReference } from './contract.js';
import { useTempDirectory } from './files.js';
import { describeWithDependency } from './dependencies.js';
import { launchPostgres } from './postgres.js';
import { waitUntil } from './processes.js';
import { EXTERNAL_DEPENDENCIES } from './programs.js';

function parseText(response, done) {
  let text = '';
  response.setEncoding('utf8');
  response.on('data', (chunk) => (text += chunk));
  response.on('end', () => done(null, text));
}

/** Creates a client for the server at `url`, which validates every response against the contract. */
export function createApiClient(url) {
  async function sendRequest(method, path, body, { token, key, headers, skipsContract } = {}) {
    const request = supertest(url)[method](path);
    request
      .buffer()
      .parse(parseText)
      .set(headers ?? {});
    if (token) request.set('Authorization', `Bearer ${token}`);
    if (key) request.set('Idempotency-Key', key);
    const {
      status,
      headers: responseHeaders,
      body: rawBody,
    } = await (body === undefined ? request : request.send(body));
    const text = typeof rawBody === 'string' ? rawBody : '';
    if (!skipsContract) assertReplyMatchesContract(method, path, { status, headers: responseHeaders, text });
    return {
      status,
      headers: responseHeaders,
      text,
      body: /json/.test(responseHeaders['content-type']) ? JSON.parse(text) : undefined,
    };
  }

  const api = {
    url,
    sendRequest,
    readGauge: async (name) =>
      Number(new RegExp(`^wordgrid_${name} (\\d+)`, 'm').exec((await api.get('/metrics')).text)[1]),
    get: (path, options) => sendRequest('get', path, undefined, options),
    post: (path, body, options) => sendRequest('post', path, body, options),
    patch: (path, body, options) => sendRequest('patch', path, body, options),
    delete: (path, options) => sendRequest('delete', path, undefined, options),

    /** Creates a game. Resolves to its board, with `apiPath` set to `/boards/{id}`. */
    async createGame(options = {}) {
      const { status, body } = await api.post('/boards', options);
      if (status !== 201) throw new Error(body.detail);
      return { ...body, apiPath: `/boards/${body.id}` };
    },

    async createParty(options, names) {
      const game = await api.createGame({ ...options, multiplayer: true });
      const players = [];
      for (const name of names) players.push((await api.post(`${game.apiPath}/players`, { name })).body);
      const host = { token: game.hostToken };
      return { ...game, host, players, start: () => api.post(`${game.apiPath}/start`, {}, host) };
    },

    /** Opens an event stream, and resolves once its snapshot event has arrived. */
    async openStream(path, headers = {}) {
      const stream = { text: '', events: [], ended: false };
      const request = get(url + path, { headers }, (response) => {
        let pendingText = '';
        response
          .setEncoding('utf8')
          .on('error', () => {})
          .on('close', () => (stream.ended = true));
        response.on('data', (chunk) => {
          stream.text += chunk;
          const blocks = (pendingText + chunk).split('\n\n');
          pendingText = blocks.pop();
          for (const block of blocks.filter((lines) => /^data: /m.test(lines))) {
            const getField = (name) => new RegExp(`^${name}: ([^\n]*)`, 'm').exec(block)[1];
            const event = JSON.parse(getField('data'));
            const violation =
              findSchemaViolation(createSchemaReference('GameEvent'), event) ??
              (getField('event') === event.type ? undefined : 'wrong name');
            if (violation) throw new Error(`An event is outside the contract: ${violation}`);
            stream.events.push({ ...event, id: Number(getField('id')) });
          }
        });
      }).on('error', () => {});
      const waitForEvent = (type) =>
        waitUntil(() => stream.events.findLast((event) => event.type === type), `the event ${type}`);
      await waitForEvent('snapshot');
      return Object.assign(stream, {
        waitForEvent,
        close: () => request.destroy(),
        getEventTypes: () => stream.events.map(({ type }) => type),
      });
    },
  };
  return api;
}

export async function startApi(options = {}) {
  const server = await startServer({ port: 0, rateLimit: 0, logger: pino({ level: 'silent' }), ...options });
  return { ...createApiClient(server.url), close: server.close };
}

export async function withApi(options, body) {
  const api = await startApi(options);
  await body(api).finally(api.close);
}

/** Starts a server for the tests of one file or block. `api.advanceClock(ms)` moves its clock forward. */
export function useApi(options = () => ({})) {
  let clockOffsetMs = 0;
  const api = { advanceClock: (ms) => (clockOffsetMs += ms), now: () => Date.now() + clockOffsetMs };
  beforeAll(async () => void Object.assign(api, await startApi({ clock: api.now, ...(await options()) })));
  afterAll(() => api.close());
  return api;
}

/** Like `withApi`, for a test that accesses server internals. `body` also receives the server's `Resources`. */
export async function withResources(options, body) {
  const resources = new Resources({ rateLimit: 0, logger: pino({ level: 'silent' }), ...options });
  const server = buildApp(resources).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await body(createApiClient(`http://127.0.0.1:${server.address().port}`), resources).finally(() => {
    server.close().closeAllConnections();
    return resources.close();
  });
}

/** Starts a PostgreSQL server for the tests of one file or block. `url` is the URL of an empty database on it. */
export function usePostgres(settings) {
  const postgres = {};
  beforeAll(async () => {
    Object.assign(postgres, await launchPostgres(EXTERNAL_DEPENDENCIES.postgres.path, settings));
    postgres.url = await postgres.createDatabase();
  });
  afterAll(() => postgres.remove());
  return postgres;
}

/** Runs the same tests on each kind of store. `body` receives a function that resolves to a new, empty store. */
export function describeStores(name, body, { inMemory = true } = {}) {
  if (inMemory) describe(`${name}, in memory`, () => body(async () => 'memory'));
  describe(`${name}, in a file`, () => {
    const directory = useTempDirectory();
    body(async () => `file:${mkdtempSync(join(directory.path, 'store-'))}`);
  });
  describeWithDependency('postgres', `${name}, on PostgreSQL`, () => {
    const postgres = usePostgres();
    body(() => postgres.createDatabase());
  });
}

/** Like `describeStores`, but `body` receives the client of one server that all its tests share. */
export function describeStoresWithApi(name, body) {
  describeStores(name, (createStore) => body(useApi(async () => ({ store: await createStore() }))));
}
