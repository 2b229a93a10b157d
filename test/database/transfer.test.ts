// `wordgrid backup` and `wordgrid migrate` between SQLite and PostgreSQL.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createApiClient, describeStores, usePostgres, withApi } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { listWords } from '../support/games.js';
import { describeWithDependency } from '../support/dependencies.js';
import { queryPostgres } from '../support/postgres.js';
import { CLI_PATH, findFreePort, launchProcess, launchServer } from '../support/processes.js';
import { countRows, runCommand } from '../support/stores.js';

const tiles = 'PERS/LATG/SINE/TERS';
const scratch = useTempDirectory();
const createDirectory = () => mkdtempSync(join(scratch.path, 'copy-'));

describeStores(
  'a backup',
  (createStore) => {
    test('that is taken under load opens whole, 20 times of 20', async () => {
      const store = await createStore();
      const server = await launchServer(['--store', store, '--rate-limit', '0']);
      const api = createApiClient(server.url);
      const words = listWords((await api.post('/solve', { tiles })).body);
      const { body: puzzle } = await api.post('/puzzles', { tiles });
      const attempts = [];
      let isLoading = true;
      async function play() {
        while (isLoading) {
          const { body } = await api.post(`/puzzles/${puzzle.id}/attempts`, { name: 'Pupil', playerKey: randomUUID() });
          const attempt = { apiPath: `/boards/${body.id}`, entryId: body.puzzle.entryId, wordCount: 0 };
          attempts.push(attempt);
          for (const word of words.slice(0, 40)) {
            await api.post(`${attempt.apiPath}/paths`, { word }, { key: word });
            attempt.wordCount++;
          }
          await api.post(`${attempt.apiPath}/end`);
        }
      }
      const load = Promise.all(Array.from({ length: 4 }, play));
      const backups = [];
      try {
        while (backups.length < 20) {
          const backup = { directory: createDirectory(), acknowledged: structuredClone(attempts.slice(-8)) };
          await runCommand('backup', '--store', store, backup.directory);
          backups.push(backup);
        }
      } finally {
        isLoading = false;
        await load.finally(server.stop);
      }

      expect(backups.at(-1).acknowledged).not.toEqual(backups.at(-2).acknowledged);
      for (const { directory, acknowledged } of backups) {
        expect(statSync(join(directory, 'wordgrid.db')).mode & 0o777).toBe(0o600);
        await withApi({ store: `file:${directory}` }, async (copy) => {
          for (const { apiPath, entryId, wordCount } of acknowledged) {
            const { body: board } = await copy.get(apiPath);
            const { body: entry } = await copy.get(`/puzzles/${puzzle.id}/entries/${entryId}`, {
              token: puzzle.ownerToken,
            });
            expect(listWords(board)).toEqual(words.slice(0, Math.max(wordCount, entry.wordCount)));
            expect(entry.score).toBe(board.score);
          }
        });
      }
    }, 240_000);
  },
  { inMemory: false },
);

test("a backup finds a port's default store, and overwrites nothing", async () => {
  const env = { HOME: scratch.path, XDG_STATE_HOME: scratch.path, PORT: String(await findFreePort()) };
  const server = await launchServer(['--port', env.PORT], { env });
  const { apiPath } = await createApiClient(server.url).createGame();
  const directory = join(scratch.path, 'new', 'backup');
  const backUp = () => launchProcess(process.execPath, [CLI_PATH, 'backup', directory], /Backed up/, { env });
  await backUp();
  await expect(backUp()).rejects.toThrow(/not empty/);
  await server.stop();
  await withApi({ store: `file:${directory}` }, async (api) => expect((await api.get(apiPath)).status).toBe(200));
});

describeWithDependency('postgres', 'wordgrid migrate', () => {
  const postgres = usePostgres();
  const migrate = (from, to) => runCommand('migrate', '--from', from, '--to', to);

  test('refuses a source database that holds no store, as a backup does, and writes nothing there', async () => {
    const [source, directory] = [await postgres.createDatabase(), join(scratch.path, 'unused')];
    await expect(migrate(source, `file:${directory}`)).rejects.toThrow(/holds no store/);
    await expect(runCommand('backup', '--store', source, directory)).rejects.toThrow(/holds no store/);
    expect([existsSync(directory), await queryPostgres(source, 'select * from pg_stat_user_tables')]).toEqual([
      false,
      [],
    ]);
  });

  test('copies everything from SQLite to PostgreSQL and back', async () => {
    const stores = [`file:${createDirectory()}`, postgres.url, `file:${createDirectory()}`];
    const clock = () => Date.parse('2027-01-31T11:00:00Z');
    let readAll, expected;
    await withApi({ store: stores[0], clock }, async (api) => {
      const party = await api.createParty({ tiles, roomCode: true }, ['Red', 'é 𐐀']);
      await party.start();
      const { body: daily } = await api.get('/daily/2027-01-31');
      await Promise.all(
        Array.from({ length: 520 }, () =>
          api.post(`/puzzles/${daily.id}/attempts`, { name: 'Pupil', playerKey: randomUUID() }),
        ),
      );
      const move = (server) =>
        server.post(`${party.apiPath}/paths`, { word: 'late' }, { ...party.players[0], key: 'late' });
      await move(api);
      readAll = async (server) => {
        const paths = [
          party.apiPath,
          `/rooms/${party.roomCode}`,
          '/daily/2027-01-31',
          `/puzzles/${daily.id}/leaderboard?offset=500`,
        ];
        return (await Promise.all([move(server), ...paths.map((path) => server.get(path))])).map(({ body }) => body);
      };
      expected = await readAll(api);
      await expect(migrate(stores[0], stores[1])).rejects.toThrow(/in use by another server/);
    });
    for (const index of [1, 2]) {
      expect((await migrate(stores[index - 1], stores[index])).stdout).toContain(
        'Games: 521, puzzles: 1, attempts: 520.',
      );
      expect(await countRows(stores[index])).toEqual(await countRows(stores[0]));
      await withApi({ store: stores[index], clock }, async (api) => expect(await readAll(api)).toEqual(expected));
    }
    await expect(migrate(stores[0], stores[1])).rejects.toThrow(/the target is not empty/);

    // The secret has been copied, so the next daily is the same in each store.
    const nextDailies = [];
    for (const store of stores)
      await withApi({ store, clock }, async (api) => nextDailies.push((await api.get('/daily/2027-02-01')).body));
    expect(nextDailies).toEqual(Array(3).fill(nextDailies[0]));
  });
});
