import type { StoreAddress } from './address.js';
import type { Connection, ConnectionOptions, Log } from './connection.js';
import { createNoStoreError, StoreError } from './errors.js';

/** The directory of a `file` store must be locked. Each driver is loaded only when it is used. */
export async function openConnection(address: StoreAddress, options: ConnectionOptions): Promise<Connection> {
  if (address.type === 'postgres') return (await import('./postgres.js')).openPostgres(address.url, options);
  return (await import('./sqlite.js')).openSqlite(address.type === 'file' ? address.directory : undefined, options);
}

/** Opens and migrates a database for `use`, and then closes it. With `mustExist`, one without wordgrid's tables is refused. */
export async function withConnection<Result>(
  address: StoreAddress,
  log: Log,
  use: (connection: Connection) => Promise<Result>,
  { mustExist = false } = {},
): Promise<Result> {
  const connection = await openConnection(address, { log });
  try {
    if (mustExist && !(await connection.db.introspection.getTables()).some(({ name }) => name === 'game_events'))
      throw createNoStoreError();
    await connection.prepare();
    return await use(connection);
  } catch (error) {
    throw error instanceof StoreError ? new Error(error.reason, { cause: error }) : error;
  } finally {
    await connection.close();
  }
}
