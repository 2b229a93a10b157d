// The directory of a SQLite store. A solo game's id is its key, so only the server's user may read these files.
import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

const SQLITE_BUSY = 5;

export const getDatabaseFile = (directory: string): string => join(directory, 'wordgrid.db');

/** The data file of the LMDB store of 0.2.0. */
export const getLmdbFile = (directory: string): string => join(directory, 'data.mdb');

/** One level at a time: Node's own `recursive` never returns where the system refuses with ENOENT, as /proc does. */
export function createDirectory(path: string): void {
  if (existsSync(path) || path === dirname(path)) return;
  createDirectory(dirname(path));
  try {
    mkdirSync(path, { mode: 0o700 });
  } catch (error) {
    // A server on another port may have created the same parent just now.
    if (!existsSync(path)) throw error;
  }
}

/** SQLite gives its `-wal` and `-shm` files the mode of the database file. */
export function createPrivateFile(path: string): void {
  // Closing any descriptor of an existing file would release this process's locks on it.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
}

/**
 * Creates the directory and locks it, and returns a function that unlocks it. The lock is an exclusive transaction on an
 * empty database, so the operating system releases it when its process dies, and it works across containers.
 */
export function lockDirectory(directory: string): () => void {
  createDirectory(directory);
  const path = join(directory, 'wordgrid.lock');
  createPrivateFile(path);
  const lock = new DatabaseSync(path);
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    throw (error as { errcode?: number }).errcode === SQLITE_BUSY
      ? new Error('the directory is in use by another server')
      : error;
  }
  return () => lock.close();
}
