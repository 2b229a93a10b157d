import { setTimeout as sleep } from 'node:timers/promises';
import { createApiClient, describeStores, startApi, usePostgres, withApi } from '../support/api.js';
import { describeWithDependency } from '../support/dependencies.js';
import { launchServer, waitUntil } from '../support/processes.js';
import { createSeriesHelpers } from '../support/series.js';
import { countRows } from '../support/stores.js';
import { startWebhookReceiver, WEBHOOK_SECRET } from '../support/webhook-receiver.js';

const [MINUTE, DAY] = [60_000, 86_400_000];
let [receiver, clockOffset] = [];
const clock = () => Date.now() + clockOffset;
const waitForCount = (count) => waitUntil(() => receiver.requests.length >= count, `${count} webhooks`);
const listEvents = (type) => receiver.requests.filter((request) => request.type === type).map(({ data }) => data);
beforeEach(async () => void ([receiver, clockOffset] = [await startWebhookReceiver(), 0]));
afterEach(() => receiver[Symbol.dispose]());

describeStores('webhooks', (createStore) => {
  test('report each end once, whether a request or the clock caused it', async () =>
    withApi({ store: await createStore(), clock, ...receiver.options }, async (api) => {
      const { createPuzzle, createPlayer, enter } = createSeriesHelpers(api);
      const puzzle = await createPuzzle({
        timeLimit: 60,
        requiredWords: ['cat', 'act'],
        closesAt: new Date(clock() + 10 * MINUTE).toISOString(),
      });
      const ann = createPlayer('Ann');
      await enter(puzzle, ann, 'cat', 'act');
      await enter(puzzle, createPlayer('Idle'), 'cat');
      const party = await api.createParty({ tiles: 'CA/TS', timeLimit: 60 }, ['Red']);
      await party.start();
      await api.post(`${party.apiPath}/paths`, { word: 'cat' }, party.players[0]);
      const solo = await api.createGame({ timeLimit: 60 });
      await waitForCount(1);
      clockOffset += 2 * MINUTE;
      await api.post(`${solo.apiPath}/reset`, { timeLimit: null });
      await waitForCount(4);
      clockOffset += 10 * MINUTE;
      await waitForCount(5);
      await api.post(`${party.apiPath}/reset`, {}, party.host);
      await sleep(700);
      expect(listEvents('attempt.finished')).toMatchObject([
        {
          puzzleId: puzzle.id,
          name: 'Ann',
          score: 2,
          endReason: 'all-found',
          playerId: (await api.get('/players/me', ann)).body.id,
        },
        { name: 'Idle', score: 1, endReason: 'time' },
      ]);
      expect(listEvents('round.ended').sort((a, b) => ('players' in a ? -1 : +('players' in b)))).toMatchObject([
        { boardId: party.id, round: 1, players: [{ name: 'Red', score: 1, rank: 1 }] },
        { boardId: solo.id, round: 1, endReason: 'time', score: 0 },
      ]);
      expect(listEvents('puzzle.closed')).toMatchObject([{ puzzleId: puzzle.id, playerCount: 2 }]);
    }));
});

describeStores(
  'a webhook',
  (createStore) => {
    test('survives a kill while it is being sent', async () => {
      const store = await createStore();
      const flags = [
        '--store',
        store,
        '--webhook-url',
        receiver.options.webhookUrl,
        '--webhook-secret',
        WEBHOOK_SECRET,
      ];
      receiver.respond = () => {};
      const first = await launchServer(flags);
      const api = createApiClient(first.url);
      await api.post(`${(await api.createGame()).apiPath}/end`);
      await waitForCount(1);
      await first.stop('SIGKILL');
      receiver.respond = (response) => response.end();
      const second = await launchServer(flags);
      await waitForCount(2).finally(() => sleep(500).then(() => second.stop()));
      expect([receiver.requests[1].id, (await countRows(store)).webhooks]).toEqual([
        receiver.requests[0].id,
        undefined,
      ]);
      expect(first.getOutput() + second.getOutput()).not.toMatch(/whsec|\/hook/);
    });
  },
  { inMemory: false },
);

test('a failure or a redirect is retried at the same URL, with growing delays', () =>
  withApi({ clock, ...receiver.options }, async (api) => {
    const statuses = [307, 500, 204];
    receiver.respond = (response) => response.writeHead(statuses.shift(), { Location: '/elsewhere' }).end();
    await api.post(`${(await api.createGame()).apiPath}/end`);
    await waitForCount(3);
    clockOffset += 10 * MINUTE;
    await sleep(700);
    const [first, second, third] = receiver.requests;
    expect(receiver.requests.map(({ id, path }) => [id, path])).toEqual(Array(3).fill([first.id, '/hook']));
    expect([second.receivedAt - first.receivedAt > 990, third.receivedAt - second.receivedAt > 1990]).toEqual([
      true,
      true,
    ]);
  }));

test('a clock that jumps ahead and returns ends nothing', () =>
  withApi({ clock, ...receiver.options }, async (api) => {
    const { createPuzzle, createPlayer, enter } = createSeriesHelpers(api);
    const attempt = await enter(await createPuzzle({ timeLimit: 600 }), createPlayer('Ann'));
    clockOffset = 40 * DAY;
    await sleep(1500);
    clockOffset = 0;
    expect([(await attempt.play('cat')).accepted, receiver.requests]).toEqual([true, []]);
  }));

test.each([
  [{ webhookUrl: 'http://127.0.0.1/' }, /--webhook-secret/],
  [{ webhookUrl: 'http://127.0.0.1/', webhookSecret: 'not base64!' }, /--webhook-secret/],
  [{ webhookSecret: WEBHOOK_SECRET }, /--webhook-url/],
  [{ webhookUrl: 'file:///tmp/a', webhookSecret: WEBHOOK_SECRET }, /--webhook-url/],
])('%j stops start-up', (options, message) => expect(startApi(options)).rejects.toThrow(message));

describeWithDependency('postgres', 'three servers', () => {
  const postgres = usePostgres();

  test('report each timeout and closing once', async () => {
    const servers = await Promise.all(
      [1, 2, 3].map(() => startApi({ store: postgres.url, clock, ...receiver.options })),
    );
    const { createPuzzle, createPlayer, enter } = createSeriesHelpers(servers[0]);
    const puzzle = await createPuzzle({ closesAt: new Date(clock() + 10 * MINUTE).toISOString() });
    const attempts = await Promise.all(Array.from({ length: 30 }, () => enter(puzzle, createPlayer('a'), 'cat')));
    clockOffset += 11 * MINUTE;
    await Promise.all(attempts.map(({ apiPath }, index) => servers[index % 3].get(index % 2 ? apiPath : '/healthz')));
    await waitForCount(31);
    await sleep(1000);
    await Promise.all(servers.map((server) => server.close()));
    expect([
      receiver.requests.length,
      new Set(listEvents('attempt.finished').map(({ entryId }) => entryId)).size,
    ]).toEqual([31, 30]);
  });
});
