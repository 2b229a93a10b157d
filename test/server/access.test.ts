// Who may call: pages of other origins, callers of a private server, and callers with an unknown query parameter.
import { createApp } from '../../src/server/index.js';
import { useApi } from '../support/api.js';
import { operations } from '../support/contract.js';

describe('an unknown query parameter', () => {
  const api = useApi();

  test('is a 400 that names it, on every API operation', async () => {
    const apiOperations = operations.filter(({ tags }) => !tags.includes('Service'));
    for (const { method, path } of apiOperations) {
      const { status, body } = await api.sendRequest(method, `${path.replace(/\{\w+\}/g, '2027-01-01')}?language=nl`);
      expect({ path, status, pointer: body.errors?.[0].pointer }).toEqual({ path, status: 400, pointer: '/language' });
    }
    expect(apiOperations.length).toBeGreaterThan(30);
  });

  test('is ignored by the pages and the health checks', async () => {
    for (const path of ['/', '/docs', '/healthz']) expect((await api.get(`${path}?utm_source=a`)).status).toBe(200);
  });
});

describe('with corsOrigins', () => {
  const api = useApi(() => ({ corsOrigins: ['https://A.test:443/', 'capacitor://localhost'] }));
  const createFrom = (headers) => api.post('/boards', '{}', { headers: { 'Content-Type': 'text/plain', ...headers } });

  test('a POST or DELETE from another origin is a 403, and changes nothing', async () => {
    const { apiPath } = await api.createGame();
    for (const Origin of ['https://b.test', 'http://a.test', 'null']) {
      expect((await createFrom({ Origin })).body).toMatchObject({ status: 403, code: 'forbidden' });
      expect((await api.delete(apiPath, { headers: { Origin } })).status).toBe(403);
    }
    expect((await api.get(apiPath)).status).toBe(200);
  });

  test('a listed origin matches in the form that browsers send', async () => {
    for (const Origin of ['https://a.test', 'capacitor://localhost']) {
      expect(await createFrom({ Origin })).toMatchObject({
        status: 201,
        headers: { 'access-control-allow-origin': Origin },
      });
    }
  });

  test("the server's own page and callers without an origin are let in", async () => {
    const Origin = 'https://games.test';
    const ownPages = [
      { Origin: api.url },
      { Origin, 'Sec-Fetch-Site': 'same-origin' },
      { Origin, 'X-Forwarded-Host': 'games.test' },
    ];
    for (const headers of [{}, ...ownPages]) expect((await createFrom(headers)).status).toBe(201);
  });

  test('text that is no origin stops start-up', () => {
    for (const text of ['a.test', 'https://*.a.test'])
      expect(() => createApp({ corsOrigins: [text] })).toThrow('"corsOrigins/0" must be an origin');
  });
});

describe('on a private server', () => {
  const api = useApi(() => ({ private: true, apiKeys: ['secret'] }));
  const backend = { headers: { 'X-Api-Key': 'secret' } };

  test('joining under a name takes the API key', async () => {
    const { id, hostToken: token } = (await api.post('/boards', { multiplayer: true, roomCode: true }, backend)).body;
    const join = async (body, options) => (await api.post(`/boards/${id}/players`, body, options)).status;
    expect([await join({ name: 'Blue' }), await join({ name: 'Blue', bot: 'easy' }, { token })]).toEqual([401, 401]);
    expect([await join({ name: 'Blue' }, backend), await join({ bot: 'easy' }, { token })]).toEqual([201, 201]);
  });
});
