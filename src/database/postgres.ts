import { CompiledQuery, Kysely, PostgresDialect, sql, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Connection, ConnectionOptions, Log } from './connection.js';
import { StoreError } from './errors.js';
import { migrateSchema } from './migrations/index.js';
import { Notifications } from './postgres-notifications.js';
import type { Db, Tables } from './schema.js';

const TIMEOUT_MS = 5000;
/** Releases the row locks of a server that has frozen or lost its network in a transaction. */
const IDLE_TRANSACTION_TIMEOUT = "set idle_in_transaction_session_timeout = '10s'";

const DISK_FULL = '53100';
/** SQLSTATE classes that mean a wrong query: data, constraint, syntax and limit errors. 42501 is a missing privilege. */
const BUG = /^(?:22|23|54|42(?!501))/;
/** Errors that a later try may not get: a lost connection, too many connections, a shutdown, or a read-only replica. */
const TRANSIENT = /^(?:08|53|57|25006|ECONN|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|EPIPE)/;

/** Every `bigint` column holds a safe integer. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (oid, format) =>
    oid === pg.types.builtins.INT8 ? Number : (pg.types.getTypeParser(oid, format) as unknown),
};

/** An error from the driver or the network, as opposed to one that PostgreSQL has sent. */
class ConnectionError extends Error {
  readonly code: string | undefined;

  constructor(cause: Error & { code?: string }) {
    super(cause.message || cause.code, { cause });
    this.code = cause.code;
  }
}

function throwDriverError(error: unknown): never {
  throw error instanceof pg.DatabaseError ? error : new ConnectionError(error as Error);
}

/** `pg` leaves a query running after its timeout, so this closes such a connection instead of reusing it. */
function createPool(config: pg.PoolConfig): PostgresPool {
  const pool = new pg.Pool(config);
  // A lost connection fails its query, if it has one. Without listeners it would also end the thread.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch(throwDriverError);
    let failure: Error | undefined;
    async function query(text: string, parameters: unknown[]): Promise<unknown> {
      if (failure) throwDriverError(failure);
      return client.query(text, parameters).catch((error: Error) => {
        if (!(error instanceof pg.DatabaseError)) failure = error;
        throwDriverError(error);
      });
    }
    return { query, release: (discards?: boolean) => client.release(failure ?? discards) } as PostgresPoolClient;
  }
  return { connect, end: () => pool.end(), options: config };
}

const createDb = (config: pg.PoolConfig): Db =>
  new Kysely<Tables>({ dialect: new PostgresDialect({ pool: createPool(config) }) });

async function warnOfLostCommits(db: Db, log: Log): Promise<void> {
  const query = sql<{
    name: string;
  }>`select name from pg_settings where name in ('fsync', 'synchronous_commit') and setting = 'off'`;
  for (const { name } of (await query.execute(db)).rows)
    log('warn', `PostgreSQL has ${name} = off, so a crash can lose acknowledged moves`);
}

export function openPostgres(url: string, { hasTimeouts, onChange, log }: ConnectionOptions): Connection {
  const config = {
    connectionString: url,
    types,
    application_name: 'wordgrid',
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
  };
  const timeouts = {
    query_timeout: TIMEOUT_MS,
    onConnect: (client: pg.ClientBase) => client.query(IDLE_TRANSACTION_TIMEOUT),
  };
  const db = createDb(hasTimeouts ? { ...config, ...timeouts } : config);
  const notifications = onChange && new Notifications(db, { ...config, query_timeout: TIMEOUT_MS }, onChange, log);

  function toStoreError(error: unknown): StoreError | undefined {
    if (!(error instanceof ConnectionError || error instanceof pg.DatabaseError) || BUG.test(error.code ?? ''))
      return undefined;
    return new StoreError(
      error.code === DISK_FULL ? 'store-full' : 'store-unavailable',
      `PostgreSQL: ${error.message}`,
    );
  }

  return {
    db,
    async prepare() {
      // A migration, or the wait for another server's, may take longer than a query's timeout.
      const untimed = createDb(config);
      try {
        await migrateSchema(untimed);
        await warnOfLostCommits(untimed, log);
      } catch (error) {
        const { code, message } = error as pg.DatabaseError;
        const isTransient = code === undefined ? /timeout|terminated/i.test(message) : TRANSIENT.test(code);
        throw (isTransient && toStoreError(error)) || new Error(message, { cause: error });
      } finally {
        await untimed.destroy();
      }
      notifications?.start();
    },
    getUsage: () => ({ used: 0, total: Infinity }),
    toStoreError,
    async checkWritable() {
      const { rows } = await db.executeQuery<{ transaction_read_only: string }>(
        CompiledQuery.raw('show transaction_read_only'),
      );
      if (rows[0]!.transaction_read_only === 'on')
        throw new StoreError('store-unavailable', 'PostgreSQL is a read-only replica');
    },
    notify: (gameIds) => notifications?.publish(gameIds),
    // PostgreSQL keeps a deleted row until it is vacuumed and its space is reused.
    eraseDeleted: async () => undefined,
    async close() {
      await notifications?.close();
      await db.destroy();
    },
  };
}
