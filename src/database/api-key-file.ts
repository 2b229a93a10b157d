import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from './connection.js';
import { createPrivateFile } from './directory.js';

/** Reads the API key that is kept beside a SQLite store, and first generates it if there is none. The directory must be locked. */
export function loadApiKeyFile(directory: string, log: Log): { path: string; key: string } | undefined {
  const path = join(directory, 'api-key');
  const readKey = (): string => readFileSync(path, 'utf8').trim();
  try {
    createPrivateFile(path);
    if (readKey() === '') writeFileSync(path, `${randomBytes(24).toString('hex')}\n`);
    return { path, key: readKey() };
  } catch (error) {
    // A server on a full disk must still start.
    log('warn', `the server has no API key, since ${path} cannot be used`, { cause: (error as Error).message });
    return undefined;
  }
}
