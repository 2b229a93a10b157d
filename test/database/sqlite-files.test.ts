import { chmodSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { createApp } from '../../src/server/index.js';
import { startApi, withApi } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { runCommand } from '../support/stores.js';

const scratch = useTempDirectory();

async function createStore() {
  const directory = mkdtempSync(join(scratch.path, 'store-'));
  const store = `file:${directory}`;
  await withApi({ store }, (api) => Promise.all(Array.from({ length: 100 }, () => api.createGame())));
  return { store, file: join(directory, 'wordgrid.db') };
}

test.each([
  ['empty', () => Buffer.alloc(0)],
  ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['without its first page', (bytes) => bytes.fill(0, 0, 4096)],
  ['without its last page', (bytes) => bytes.fill(0, bytes.length - 4096)],
])('a file that is %s stops start-up and a backup, and stays as it is', async (_, damage) => {
  const { store, file } = await createStore();
  const bytes = damage(readFileSync(file));
  writeFileSync(file, bytes);
  await expect(startApi({ store })).rejects.toThrow(/wordgrid\.db is damaged .*backup/);
  const target = mkdtempSync(join(scratch.path, 'backup-'));
  await expect(runCommand('backup', '--store', store, target)).rejects.toThrow(/damaged|malformed/);
  expect([readFileSync(file).equals(bytes), readdirSync(target)]).toEqual([true, []]);
});

test('a file that a later release has migrated is refused', async () => {
  const { store, file } = await createStore();
  const database = new DatabaseSync(file);
  database.exec("insert into kysely_migration values ('9999-later', '2099-01-01T00:00:00.000Z')");
  database.close();
  await expect(startApi({ store })).rejects.toThrow(/a later release/);
});

(process.platform === 'win32' ? test.skip : test)("only the server's user can read the files", async () => {
  const directory = mkdtempSync(join(scratch.path, 'store-'));
  chmodSync(directory, 0o755);
  await withApi({ store: `file:${directory}` }, async (api) => {
    await api.createGame();
    const modes = readdirSync(directory).map((name) => [name, statSync(join(directory, name)).mode & 0o777]);
    expect(modes.sort()).toEqual(
      ['api-key', 'wordgrid.db', 'wordgrid.db-shm', 'wordgrid.db-wal', 'wordgrid.lock'].map((name) => [name, 0o600]),
    );
  });
});

test('a directory is not opened twice in one process', async () => {
  const { store } = await createStore();
  await withApi({ store }, async () => {
    for (let count = 0; count < 2; count++) expect(() => createApp({ store })).toThrow(/in use by another server/);
  });
  await createApp({ store }).close();
});

test.each([
  [{ store: 'redis://localhost' }, /wordgrid migrate --from redis/],
  [{ allowEviction: true }, /wordgrid migrate --from redis/],
  [{ store: { update() {} } }, /Store object is no longer taken.*CHANGELOG/],
])('the option %j stops start-up with the step to take', (options, expected) => {
  expect(() => createApp(options)).toThrow(expected);
});
