// Imports the LMDB files that 0.2.0 left in a store's directory.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { resolvePackagePath } from '../../node/package-files.js';
import { throttleToTenths } from '../../node/progress.js';
import type { StoreAddress } from '../address.js';
import type { Log } from '../connection.js';
import { createDirectory, getLmdbFile } from '../directory.js';
import type { ImportSummary } from './legacy.js';

export interface ImportJob {
  readonly directory: string;
  readonly target: StoreAddress;
}

export type ImportMessage =
  { readonly fraction: number } | { readonly summary: ImportSummary } | { readonly error: string };

/** The data file is last, so that an interrupted move is finished by the next start. */
const LMDB_FILES = ['lock.mdb', 'server', 'server-lock', 'spare', 'data.mdb'];

export const createTwoStoresError = (): Error =>
  new Error(
    'the directory holds two different stores: data.mdb of 0.2.0, and wordgrid.db. Move one of them to another directory',
  );

/** LMDB ends its process on a damaged file, so the import runs in a child process. That also frees its memory. */
export async function importLmdb(job: ImportJob, onProgress: (fraction: number) => void): Promise<ImportSummary> {
  const { directory } = job;
  const describeDamage = (cause: string): string =>
    `${getLmdbFile(directory)} is damaged (${cause}). Restore it from a backup`;
  if (statSync(getLmdbFile(directory)).size === 0) throw new Error(describeDamage('it is empty'));
  const child = fork(resolvePackagePath('dist/database/importers/lmdb-process.js'), {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.send(job);
  let outcome: ImportMessage | undefined;
  child.on('message', (message: ImportMessage) =>
    'fraction' in message ? onProgress(message.fraction) : (outcome = message),
  );
  const [code, signal] = (await once(child, 'close')) as [number | null, string | null];
  if (outcome && 'summary' in outcome) return outcome.summary;
  if (outcome && 'error' in outcome) throw new Error(outcome.error);
  const isCrash = signal === 'SIGBUS' || signal === 'SIGSEGV' || signal === 'SIGABRT';
  throw new Error(
    isCrash
      ? describeDamage(`reading it ended in ${signal}`)
      : `the import of the LMDB store ended with ${signal ?? code}`,
  );
}

/** The directory must be locked. The LMDB files move to a subdirectory once the import has been verified. */
export async function importLmdbIfPresent(directory: string, log: Log): Promise<void> {
  if (!existsSync(getLmdbFile(directory))) return;
  const logProgress = throttleToTenths((percent) => log('info', `importing the LMDB store: ${percent}%`, { percent }));
  const summary = await importLmdb({ directory, target: { type: 'file', directory } }, logProgress).catch(
    (error: Error) => {
      throw error.message.startsWith('the target is not empty') ? createTwoStoresError() : error;
    },
  );
  const earlierCount = readdirSync(directory).filter((name) => name.startsWith('imported-lmdb')).length;
  const archive = join(directory, earlierCount === 0 ? 'imported-lmdb' : `imported-lmdb-${earlierCount + 1}`);
  createDirectory(archive);
  for (const name of LMDB_FILES)
    if (existsSync(join(directory, name))) renameSync(join(directory, name), join(archive, name));
  log(
    'info',
    `imported and verified the LMDB store; its files are in ${archive}, and are needed only to return to 0.2.0`,
    summary,
  );
}
