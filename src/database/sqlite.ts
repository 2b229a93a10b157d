import { existsSync, renameSync, rmSync, statfsSync, statSync } from 'node:fs';
import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, sql, SqliteAdapter, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Connection, ConnectionOptions, Usage } from './connection.js';
import { createPrivateFile, getDatabaseFile } from './directory.js';
import { StoreError } from './errors.js';
import { migrateSchema } from './migrations/index.js';
import type { Db } from './schema.js';

/** A larger file is not read whole at start-up. Damage in it is reported when a query meets it, and by a backup. */
const MAX_CHECKED_BYTES = 64 << 20;
/** Deletions within this time share one checkpoint. */
const ERASE_DELAY_MS = 50;

const [SQLITE_ERROR, SQLITE_CORRUPT, SQLITE_FULL, SQLITE_CONSTRAINT, SQLITE_NOTADB] = [1, 11, 13, 19, 26];
/** What a write past a quota or a file size limit gives. */
const SQLITE_IOERR_WRITE = 778;

const FILE_PRAGMAS = [
  'journal_mode = wal',
  // Flushes each commit.
  'synchronous = full',
  // Overwrites deleted rows, and keeps copies of them out of temporary files.
  'secure_delete = on',
  'temp_store = memory',
  // 16 MB of cached pages, and a checkpoint for each 32 MB of log.
  'cache_size = -16000',
  'wal_autocheckpoint = 8000',
  'journal_size_limit = 67108864',
];
/** Small pages keep the size of a small memory store accurate, and are slower. */
const MAX_BYTES_WITH_SMALL_PAGES = 16 << 20;

/** SQLite can roll back schema changes, which Kysely's adapter does not assume. */
class TransactionalSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class NodeSqliteDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalSqliteAdapter();
  }
}

/** Kysely on `node:sqlite`, with prepared statements cached. */
export function createSqliteDb(database: DatabaseSync): Db {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 500,
    maxSize: 500_000,
    sizeCalculation: (_, text) => text.length,
    memoMethod(text) {
      const statement = database.prepare(text);
      return {
        reader: statement.columns().length > 0,
        all: (parameters) => statement.all(...(parameters as SQLInputValue[])),
        run: (parameters) => statement.run(...(parameters as SQLInputValue[])),
        iterate: (parameters) => statement.iterate(...(parameters as SQLInputValue[])),
      };
    },
  });
  const adapter: SqliteDatabase = {
    prepare: (text) => statements.memo(text),
    close: () => database.close(),
    get inTransaction() {
      return database.isTransaction;
    },
  };
  return new Kysely({ dialect: new NodeSqliteDialect({ database: adapter }) });
}

const getResultCode = (error: unknown): number | undefined => (error as { errcode?: number }).errcode;
const isDamage = (error: unknown): boolean =>
  [SQLITE_CORRUPT, SQLITE_NOTADB].includes((getResultCode(error) ?? 0) & 0xff);
const describeDamage = (file: string, cause: string): string =>
  `${file} is damaged (${cause}). Restore it from a backup`;

/** Opens a file that exists, and throws if it is damaged. Up to `maxCheckedBytes`, every page is checked. */
export function openDatabaseFile(
  file: string,
  { readOnly = false, maxCheckedBytes = MAX_CHECKED_BYTES } = {},
): DatabaseSync {
  const { size } = statSync(file);
  if (size === 0) throw new Error(describeDamage(file, 'it is empty'));
  const database = new DatabaseSync(file, { readOnly, timeout: readOnly ? 5000 : 0 });
  try {
    database.exec('select count(*) from sqlite_schema');
    const result =
      size <= maxCheckedBytes ? String(database.prepare('pragma quick_check(1)').get()!.quick_check) : 'ok';
    if (result !== 'ok') throw new Error(describeDamage(file, result.replaceAll('\n', ' ')));
    return database;
  } catch (error) {
    database.close();
    throw isDamage(error) ? new Error(describeDamage(file, (error as Error).message)) : error;
  }
}

/** It gets its name once it has a header, so that an empty file is always a damaged one. */
function createDatabaseFile(file: string): void {
  if (existsSync(`${file}-wal`)) throw new Error(describeDamage(file, 'it is missing, and its -wal file is not'));
  const partial = `${file}.partial`;
  rmSync(partial, { force: true });
  createPrivateFile(partial);
  const database = new DatabaseSync(partial);
  database.exec('pragma user_version = 1');
  database.close();
  renameSync(partial, file);
}

/** Without a `directory` the database is in memory. */
export function openSqlite(directory: string | undefined, { maxBytes = Infinity }: ConnectionOptions): Connection {
  const file = directory && getDatabaseFile(directory);
  if (file && !existsSync(file)) createDatabaseFile(file);
  const database = file ? openDatabaseFile(file) : new DatabaseSync(':memory:');
  const pragmas = file
    ? FILE_PRAGMAS
    : ['temp_store = memory', `page_size = ${maxBytes > MAX_BYTES_WITH_SMALL_PAGES ? 4096 : 1024}`];
  for (const pragma of pragmas) database.exec(`pragma ${pragma}`);
  const db = createSqliteDb(database);
  const readPragma = (name: string): number => Number(database.prepare(`pragma ${name}`).get()![name]);
  const pageSize = readPragma('page_size');
  const [pageCount, freeCount] = ['page_count', 'freelist_count'].map((name) => database.prepare(`pragma ${name}`));
  let schemaBytes = 0;
  let erasing: Promise<void> | undefined;

  function getUsage(): Usage {
    const [size, free] = [Number(pageCount!.get()!.page_count), Number(freeCount!.get()!.freelist_count)];
    const used = (size - free) * pageSize - schemaBytes;
    const disk = directory === undefined ? undefined : statfsSync(directory);
    return { used, total: disk ? size * pageSize + disk.bavail * disk.bsize : maxBytes };
  }

  async function checkpoint(): Promise<void> {
    await sleep(ERASE_DELAY_MS);
    erasing = undefined;
    // The rows are deleted already, so a full disk or a backup in progress only postpones this to a later checkpoint.
    await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => undefined);
  }

  return {
    db,
    async prepare() {
      await migrateSchema(db);
      if (file || maxBytes === Infinity) return;
      schemaBytes = getUsage().used;
      database.exec(`pragma max_page_count = ${Math.ceil((schemaBytes + maxBytes) / pageSize)}`);
    },
    getUsage,
    toStoreError(error) {
      const [code, { message }] = [getResultCode(error), error as Error];
      if (code === undefined || [SQLITE_ERROR, SQLITE_CONSTRAINT].includes(code & 0xff)) return undefined;
      if (code === SQLITE_FULL || code === SQLITE_IOERR_WRITE) {
        return new StoreError(
          'store-full',
          file ? `the disk refused a write, and may be full (${message})` : '--max-memory is reached',
        );
      }
      return new StoreError('store-unavailable', isDamage(error) ? describeDamage(file!, message) : message);
    },
    // A full disk leaves games readable, so the server stays ready.
    checkWritable: async () => undefined,
    notify: () => undefined,
    eraseDeleted: async () => (file ? (erasing ??= checkpoint()) : undefined),
    async close() {
      await db.destroy();
      if (database.isOpen) database.close();
    },
  };
}
