// Real server processes that race each other, and are killed.
import { randomUUID } from 'node:crypto';
import { createClient, localDate } from '../../src/client/index.js';
import { createApiClient, usePostgres } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { listWords } from '../support/games.js';
import { describeWithDependency } from '../support/dependencies.js';
import { findFreePort, launchServer, waitUntil } from '../support/processes.js';

const tiles = 'PERS/LATG/SINE/TERS';

async function withServers(count, store, body) {
  const flags = [];
  while (flags.length < count)
    flags.push(['--port', String(await findFreePort()), '--store', store, '--api-key', 'k', '--private']);
  const servers = await Promise.all(flags.map((args) => launchServer(args)));
  const clients = servers.map(({ url }) => createClient({ baseUrl: url, apiKey: 'k', retries: 0 }));
  async function kill(index) {
    await servers[index].stop('SIGKILL');
    servers[index] = await launchServer(flags[index]);
  }
  await body({ clients, kill, api: createApiClient(servers[0].url) }).finally(() =>
    Promise.all(servers.map((server) => server.stop())),
  );
}

/** Players come and walk away all the time, and none retries a move, so a half-saved one would stay so. */
async function entriesMatchScores({ clients, kill, api }) {
  const { data: puzzle } = await clients[0].POST('/puzzles', { body: { tiles } });
  const words = listWords((await clients[0].POST('/solve', { body: { tiles } })).data);
  const keys = [];
  let [moves, killing] = [0, true];
  const send = (turn, path, id, body) =>
    clients[turn % clients.length].POST(path, { params: { path: { id } }, body }).catch(() => ({}));
  const enter = (playerKey, turn = 0) =>
    send(turn, '/puzzles/{id}/attempts', puzzle.id, { name: playerKey, playerKey });
  async function players() {
    while (killing) {
      const key = keys[keys.push(randomUUID()) - 1];
      const { id } = await waitUntil(async () => (await enter(key, moves)).data, 'an attempt', 50);
      for (
        let turn = 0;
        turn < 12 && (await send(turn, '/boards/{id}/paths', id, { word: words[moves++ % words.length] })).data;
      )
        turn++;
    }
  }
  const load = Promise.all(Array.from({ length: 8 }, players));
  for (let round = 0; round < 6; round++) {
    const enough = moves + 100;
    await waitUntil(() => moves >= enough, 'moves', 1);
    await kill(round % clients.length);
  }
  killing = false;
  await load;

  const entries = [];
  while (entries.length < keys.length) {
    const { body } = await api.get(`/puzzles/${puzzle.id}/leaderboard?limit=100&offset=${entries.length}`);
    expect(body.total).toBe(keys.length);
    entries.push(...body.entries);
  }
  for (const { name, score, wordCount, rank } of entries) {
    const { data, response } = await enter(name);
    expect([response.status, data.score, data.words.length, data.puzzle.rank]).toEqual([200, score, wordCount, rank]);
  }
}

describe('a SQLite file', () => {
  const folder = useTempDirectory();
  test('keeps each score and its entry together through kills', () =>
    withServers(1, `file:${folder.path}`, entriesMatchScores));
});

describeWithDependency('postgres', 'two servers on one PostgreSQL', () => {
  const postgres = usePostgres();
  test('keep each score and its entry together through kills', () => withServers(2, postgres.url, entriesMatchScores));

  test('make one daily, and give a key that asks both at once one attempt', () =>
    withServers(2, postgres.url, async ({ clients }) => {
      const dailies = await Promise.all(
        clients.map((client) => client.GET('/daily/{date}', { params: { path: { date: localDate() } } })),
      );
      expect(dailies[0].data).toEqual(dailies[1].data);
      const params = { path: { id: dailies[0].data.id } };
      for (let player = 1; player <= 20; player++) {
        const body = { name: 'a', playerKey: randomUUID() };
        const [a, b] = await Promise.all(
          clients.map((client) => client.POST('/puzzles/{id}/attempts', { params, body })),
        );
        expect([a.response.status + b.response.status, a.data.puzzle.playerCount]).toEqual([401, player]);
        expect(a.data).toEqual(b.data);
      }
    }));
});
