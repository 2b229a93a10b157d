import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import { parseStoreAddress } from '../../src/database/address.js';
import { countRows as countTableRows } from '../../src/database/copy.js';
import { withConnection } from '../../src/database/open-connection.js';
import { CLI_PATH, launchRedis } from './processes.js';
import { EXTERNAL_DEPENDENCIES } from './programs.js';

/** Runs `wordgrid`. It rejects with the command's stderr if that fails. */
export const runCommand = (...args) => promisify(execFile)(process.execPath, [CLI_PATH, ...args]);

/** Calls `body` with a direct connection to `store`. */
export const withStore = (store, body) => withConnection(parseStoreAddress(store), () => {}, body);

/** The row count of each table that has rows, apart from the settings. */
export async function countRows(store) {
  const counts = await withStore(store, ({ db }) => countTableRows(db));
  return Object.fromEntries(Object.entries(counts).filter(([table, count]) => table !== 'settings' && count > 0));
}

/** Starts a Redis server to import from. `load` flushes it, then runs `commands`. */
export function useRedis() {
  const redis = {
    async load(commands) {
      const client = new Redis(redis.url);
      await client.pipeline([['flushall'], ...commands]).exec();
      client.disconnect();
    },
  };
  beforeAll(async () => void Object.assign(redis, await launchRedis(EXTERNAL_DEPENDENCIES.redis.path)));
  afterAll(() => redis.stop());
  return redis;
}
