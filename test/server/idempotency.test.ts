// Idempotency keys of the requests whose reply holds a new id or token.
import { randomUUID } from 'node:crypto';
import { useApi } from '../support/api.js';

const api = useApi(() => ({ trustProxy: 1, apiKeys: ['secret'] }));
const from = (address) => ({ 'X-Forwarded-For': address });

async function getRequests() {
  const { apiPath } = await api.createParty({}, []);
  return [
    ['/boards', {}],
    ['/boards', { multiplayer: true }],
    ['/puzzles', {}],
    [`${apiPath}/players`, { name: 'Blue' }],
  ];
}

test('a retry from a new address gets the first reply', async () => {
  for (const [path, body] of await getRequests()) {
    const key = randomUUID();
    const first = await api.post(path, body, { key, headers: from('192.0.2.1') });
    const retry = await api.post(path, body, { key, headers: from('192.0.2.2') });
    expect([retry.status, retry.body, retry.headers['idempotent-replayed']]).toEqual([201, first.body, 'true']);
    expect(retry.headers.location).toBe(first.headers.location);
  }
});

test("a short key never gives one caller another's secret", async () => {
  for (const [index, [path, body]] of (await getRequests()).entries()) {
    const send = (address) => api.post(path, body, { key: String(index), headers: from(address) });
    const [first, second, elsewhere] = [await send('192.0.2.1'), await send('192.0.2.1'), await send('192.0.2.2')];
    expect(second.body).toMatchObject({ status: 422, detail: expect.stringContaining('16 characters') });
    expect([first.status, elsewhere.status, elsewhere.text === first.text]).toEqual([201, 201, false]);
  }
});

test('a short key is enough beside an API key or a playerKey', async () => {
  const { apiPath } = await api.createParty({}, []);
  const requests = [
    ['/boards', { multiplayer: true }, { key: 'a', headers: { 'X-Api-Key': 'secret' } }],
    [`${apiPath}/players`, { name: 'Blue', playerKey: randomUUID() }, { key: 'a' }],
  ];
  for (const request of requests) expect((await api.post(...request)).body).toEqual((await api.post(...request)).body);
  expect((await api.get(apiPath)).body.players).toHaveLength(1);
});
