// What the commands `backup` and `migrate` do.
import { existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceAddress, StoreAddress } from './address.js';
import type { Log } from './connection.js';
import { copyTables, countRows } from './copy.js';
import { createDirectory, createPrivateFile, getDatabaseFile, getLmdbFile, lockDirectory } from './directory.js';
import { createNoStoreError } from './errors.js';
import { importLegacy, type ImportSummary } from './importers/legacy.js';
import { createTwoStoresError, importLmdb } from './importers/lmdb.js';
import { withConnection } from './open-connection.js';
import type { Db } from './schema.js';
import { createSqliteDb, openDatabaseFile } from './sqlite.js';

const PARTIAL_NAME = '.wordgrid-partial';

export interface TransferOptions {
  readonly log: Log;
  /** Gets a fraction from 0 to 1. */
  readonly onProgress: (fraction: number) => void;
}

const hasFile = (address: SourceAddress, getFile: (directory: string) => string): boolean =>
  address.type === 'file' && existsSync(getFile(address.directory));

function checkSource(address: SourceAddress): void {
  const fileCount = [getDatabaseFile, getLmdbFile].filter((getFile) => hasFile(address, getFile)).length;
  if (address.type === 'file' && fileCount !== 1) throw fileCount === 0 ? createNoStoreError() : createTwoStoresError();
}

/** The directories are locked meanwhile, so no server can be using them. */
export async function migrateStore(
  from: SourceAddress,
  to: StoreAddress,
  { log, onProgress }: TransferOptions,
): Promise<ImportSummary> {
  checkSource(from);
  if (hasFile(to, getLmdbFile)) throw new Error('the target is not empty: it holds a store of 0.2.0');
  using cleanup = new DisposableStack();
  function lock(address: SourceAddress): void {
    if (address.type === 'file') cleanup.defer(lockDirectory(address.directory));
  }
  function withTarget(use: (db: Db) => Promise<ImportSummary>): Promise<ImportSummary> {
    lock(to);
    return withConnection(to, log, ({ db }) => use(db));
  }
  if (from.type === 'redis') {
    const source = cleanup.use(await (await import('./importers/redis-source.js')).openRedisSource(from.url));
    return await withTarget((target) => importLegacy(target, source, onProgress));
  }
  if (from.type === 'file' && hasFile(from, getLmdbFile)) {
    lock(to);
    return await importLmdb({ directory: from.directory, target: to }, onProgress);
  }
  lock(from);
  return await withConnection(from, log, ({ db }) => withTarget((target) => copyTables(db, target, onProgress)), {
    mustExist: true,
  });
}

/** One read transaction, so the copy is consistent while a server writes. */
function copySqliteFile(sourceFile: string, targetFile: string): void {
  using source = openDatabaseFile(sourceFile, { readOnly: true, maxCheckedBytes: 0 });
  createPrivateFile(targetFile);
  source.prepare('vacuum into ?').run(targetFile);
}

/** Reads every page, and throws if one is damaged. */
async function checkBackup(file: string): Promise<ImportSummary> {
  using database = openDatabaseFile(file, { maxCheckedBytes: Infinity });
  return await countRows(createSqliteDb(database));
}

/** The backup gets its name only once it is complete and checked, so an interrupted one cannot be mistaken for it. */
export async function backUpStore(
  from: StoreAddress,
  directory: string,
  options: TransferOptions,
): Promise<ImportSummary> {
  checkSource(from);
  const isNew = !existsSync(directory);
  if (!isNew && (!statSync(directory).isDirectory() || readdirSync(directory).some((name) => name !== PARTIAL_NAME)))
    throw new Error('the backup directory is not empty, or is a file');
  const partial = join(directory, PARTIAL_NAME);
  rmSync(partial, { recursive: true, force: true });
  try {
    createDirectory(partial);
    if (from.type === 'file' && hasFile(from, getDatabaseFile))
      copySqliteFile(getDatabaseFile(from.directory), getDatabaseFile(partial));
    else await migrateStore(from, { type: 'file', directory: partial }, options);
    const summary = await checkBackup(getDatabaseFile(partial));
    renameSync(getDatabaseFile(partial), getDatabaseFile(directory));
    return summary;
  } finally {
    rmSync(isNew && !existsSync(getDatabaseFile(directory)) ? directory : partial, { recursive: true, force: true });
  }
}
