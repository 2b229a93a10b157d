// The command's default store, in real processes that are killed, share a directory, or run out of disk.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '../../src/client/index.js';
import { createApiClient } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { listWords } from '../support/games.js';
import { CLI_PATH, findFreePort, launchProcess, launchServer, waitUntil, extractUrl } from '../support/processes.js';

const folder = useTempDirectory();
const env = { HOME: folder.path, XDG_STATE_HOME: join(folder.path, 'state') };
const tiles = 'PERS/LATG/SINE/TERS';
const gamesIn = (server) => JSON.parse(/.*listening.*/.exec(server.getOutput())[0]).games;

test('20 rounds of SIGKILL under load lose no acknowledged move, and repeat none', async () => {
  const args = ['--port', String(await findFreePort())];
  let server = await launchServer(args, { env });
  expect(gamesIn(server)).toMatch(new RegExp(`^${folder.path}.*wordgrid.port-${args[1]}$`));
  const api = createApiClient(server.url);
  const client = createClient({ baseUrl: server.url, retries: 0 });
  const words = listWords((await api.post('/solve', { tiles })).body).slice(0, 1000);
  const games = await Promise.all(Array.from({ length: 8 }, () => api.createGame({ tiles, rules: 'penalty' })));
  let [acknowledged, failures, killing] = [0, 0, true];

  async function player({ id }, parity) {
    const verdicts = [];
    for (let index = parity; killing && index < words.length; index += 2) {
      const params = { path: { id }, header: { 'Idempotency-Key': randomUUID() } };
      const send = () => client.POST('/boards/{id}/paths', { params, body: { word: words[index] } }).catch(() => ({}));
      verdicts.push(await waitUntil(async () => (await send()).data ?? void failures++, 'a verdict', 50));
      acknowledged++;
    }
    return verdicts;
  }
  const load = Promise.all(games.map(async (game) => (await Promise.all([player(game, 0), player(game, 1)])).flat()));
  for (let round = 0; round < 20; round++) {
    const enough = acknowledged + 40 + 5 * round;
    await waitUntil(() => acknowledged >= enough, 'moves', 1);
    await server.stop('SIGKILL');
    server = await launchServer(args, { env });
  }
  killing = false;

  // Under these rules a move that counted twice would be a refused repeat, and would cost points.
  for (const [index, verdicts] of (await load).entries()) {
    const { body } = await api.get(games[index].apiPath);
    expect(verdicts.filter(({ accepted }) => !accepted)).toEqual([]);
    expect(listWords(body).sort()).toEqual(listWords({ words: verdicts }).sort());
    expect(body.score).toBe(verdicts.reduce((sum, { points }) => sum + points, 0));
  }
  expect(failures).toBeGreaterThan(20);
  await server.stop();
}, 180_000);

test('start-up says that another port has a store of its own', async () => {
  const options = { env: { XDG_STATE_HOME: join(folder.path, 'two ports'), HOME: join(folder.path, 'two ports') } };
  const outputs = [];
  const ports = [await findFreePort(), await findFreePort()];
  for (const port of ports) {
    const server = await launchServer(['--port', String(port)], options);
    await server.stop();
    outputs.push(server.getOutput());
  }
  expect(outputs[0]).not.toContain('another port');
  expect(outputs[1]).toMatch(new RegExp(`another port has one.*--store file:.*port-${ports[0]}"`));
});

test('with port 0, games are in memory only', async () => {
  const home = join(folder.path, 'unused');
  const server = await launchServer([], { env: { HOME: home, XDG_STATE_HOME: home } });
  await server.stop();
  expect([gamesIn(server), readdirSync(folder.path).includes('unused')]).toEqual(['memory only', false]);
});

test('a directory that is in use or cannot be written stops start-up, and names the way out', async () => {
  const store = ['--store', `file:${join(folder.path, 'my.games')}`];
  const first = await launchServer(store);
  const { apiPath } = await createApiClient(first.url).createGame();
  await expect(launchServer(store)).rejects.toThrow(
    /my\.games .*: the directory is in use by another server.*--store file:DIRECTORY/,
  );
  await expect(launchServer(['--store', `file:${folder.write('a file', '')}/games`])).rejects.toThrow(
    /Cannot keep games in .*a file.*--store memory/,
  );
  if (process.platform === 'linux')
    await expect(launchServer(['--store', 'file:/proc/games'])).rejects.toThrow(/Cannot keep/);
  expect(await first.stop()).toBe(0);
  const second = await launchServer(store);
  expect((await createApiClient(second.url).get(apiPath)).status).toBe(200);
  await second.stop();
});

(process.platform === 'linux' ? test : test.skip)('a full disk is a 503 that loses nothing', async () => {
  const args = [CLI_PATH, 'serve', '--port', '0', '--store', `file:${join(folder.path, 'small')}`, '--rate-limit', '0'];
  // A limit on the size of files makes writes fail as a full disk does, and needs no privileges.
  const server = await launchProcess(
    'prlimit',
    ['--fsize=600000:unlimited', process.execPath, ...args],
    /listening on \S+"/,
  );
  const api = createApiClient(extractUrl(server.getOutput()));
  const { apiPath } = await api.createGame({ tiles, rules: 'penalty' });
  const words = listWords((await api.post('/solve', { tiles })).body);
  const move = (word) => api.post(`${apiPath}/paths`, { word }, { key: word });
  let saved = 0;
  const refusal = await waitUntil(async () => (await move(words[saved])).body.code ?? void saved++, 'a full disk', 0);
  expect([refusal, listWords((await api.get(apiPath)).body)]).toEqual(['store-full', words.slice(0, saved)]);
  await waitUntil(() => server.getOutput().includes('the disk refused a write'));

  execFileSync('prlimit', ['--pid', String(server.child.pid), '--fsize=unlimited']);
  expect((await move(words[saved])).body.accepted).toBe(true);
  await server.stop('SIGKILL');
  const again = await launchServer(args.slice(4));
  expect(listWords((await createApiClient(again.url).get(apiPath)).body)).toEqual(words.slice(0, saved + 1));
  await again.stop();
});
