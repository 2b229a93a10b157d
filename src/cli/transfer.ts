// The commands `backup` and `migrate`.
import { resolve } from 'node:path';
import { Command } from 'commander';
import { describeAddress, parseSourceAddress, parseStoreAddress, type SourceAddress } from '../database/address.js';
import type { ImportSummary } from '../database/importers/legacy.js';
import type { TransferOptions } from '../database/transfer.js';
import { createInvalidOptionError } from '../engine/errors.js';
import { throttleToTenths } from '../node/progress.js';
import { createPortSetting, createStoreSetting, getDefaultStore, getPort } from './server-settings.js';

/** A transfer that takes less than this shows no progress. */
const QUIET_MS = 1000;

function parseFlag<Address extends SourceAddress>(
  flag: string,
  text: string,
  parse: (text: string) => Address,
): Address {
  try {
    if (text === 'memory') throw new Error('cannot be memory, which only its own server can read.');
    if (!/^(?:file|postgres(?:ql)?|rediss?):/.test(text))
      throw new Error('must be file:DIRECTORY or a postgres:// URL.');
    return parse(text);
  } catch (error) {
    throw createInvalidOptionError('', `${flag} ${(error as Error).message}`);
  }
}

const formatSummary = ({ games, puzzles, attempts }: ImportSummary): string =>
  `Games: ${games}, puzzles: ${puzzles}, attempts: ${attempts}.`;

function createTransferOptions(): TransferOptions {
  const startedAt = performance.now();
  const printProgress = throttleToTenths((percent) => console.error(`wordgrid: copying: ${percent}%`));
  return {
    log: (_level, message) => console.error(message),
    onProgress: (fraction) => void (performance.now() - startedAt > QUIET_MS && printProgress(fraction)),
  };
}

async function backUp(directory: string, flags: { store?: string; port?: number }, command: Command): Promise<void> {
  const from = parseFlag('--store', flags.store ?? getDefaultStore(getPort(command, flags.port)), parseStoreAddress);
  // The other commands take a directory with this prefix.
  const target = resolve(directory.replace(/^file:/, ''));
  const { backUpStore } = await import('../database/transfer.js');
  const summary = await backUpStore(from, target, createTransferOptions()).catch((error: Error) => {
    throw new Error(`Cannot back up ${describeAddress(from)} to ${target}: ${error.message}.`, { cause: error });
  });
  console.log(`Backed up ${describeAddress(from)} to ${target}. ${formatSummary(summary)}`);
}

async function migrate(flags: { from: string; to: string }): Promise<void> {
  const [from, to] = [
    parseFlag('--from', flags.from, parseSourceAddress),
    parseFlag('--to', flags.to, parseStoreAddress),
  ];
  const route = `from ${describeAddress(from)} to ${describeAddress(to)}`;
  if (describeAddress(from) === describeAddress(to) && (from.type === 'file' || flags.from === flags.to))
    throw createInvalidOptionError('', '--from and --to name the same store.');
  const { migrateStore } = await import('../database/transfer.js');
  const summary = await migrateStore(from, to, createTransferOptions()).catch((error: Error) => {
    throw new Error(`Cannot migrate ${route}: ${error.message}.`, { cause: error });
  });
  console.log(`Copied ${route}. ${formatSummary(summary)}`);
}

export function createBackupCommand(): Command {
  return new Command('backup')
    .description('copy a store while its server runs; serve the copy with --store file:DIRECTORY')
    .argument('<directory>', 'a new or empty directory')
    .addOption(createStoreSetting('file:DIRECTORY or a postgres:// URL'))
    .addOption(createPortSetting('the port whose default store is copied'))
    .action(backUp);
}

export function createMigrateCommand(): Command {
  return new Command('migrate')
    .description('copy everything from one store to an empty one; stop the servers first')
    .requiredOption('--from <store>', 'file:DIRECTORY, a postgres:// URL, or the redis:// URL of an earlier release')
    .requiredOption('--to <store>', 'file:DIRECTORY or a postgres:// URL')
    .action(migrate);
}
