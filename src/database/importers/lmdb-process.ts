// The child process of `importLmdb`. Its job arrives as a message, since a URL in its arguments could show a password.
import { once } from 'node:events';
import { withConnection } from '../open-connection.js';
import { importLegacy } from './legacy.js';
import { readLmdb } from './lmdb-source.js';
import type { ImportJob, ImportMessage } from './lmdb.js';

const parentId = process.ppid;

function reportProgress(fraction: number): void {
  // The lock on the directory ends with the parent. SQLite's calls never yield, so no `disconnect` event would arrive.
  if (process.ppid !== parentId) process.exit(1);
  process.send!({ fraction } satisfies ImportMessage);
}

async function runJob({ directory, target }: ImportJob): Promise<ImportMessage> {
  const source = await readLmdb(directory);
  reportProgress(0);
  return {
    summary: await withConnection(
      target,
      () => undefined,
      ({ db }) => importLegacy(db, source, reportProgress),
    ),
  };
}

const [job] = (await once(process, 'message')) as [ImportJob];
const outcome = await runJob(job).catch((error: Error): ImportMessage => ({ error: error.message }));
process.send!(outcome, () => process.exit());
