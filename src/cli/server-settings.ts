// The settings by which `serve` and `backup` find a server's store.
import { globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Option, type Command } from 'commander';
import envPaths from 'env-paths';
import { createIntegerParser } from './options.js';

const DEFAULT_PORT = 3000;

/** An option that can also be set by a `WORDGRID_` variable. */
export function createSetting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`WORDGRID_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

/** Kubernetes sets WORDGRID_PORT to `tcp://HOST:PORT` in every pod beside a service named wordgrid. */
const parsePort = (text: string): number | undefined =>
  /^tcp:\/\//.test(text) ? undefined : createIntegerParser(0, 65_535)(text);

export const createPortSetting = (description: string): Option =>
  createSetting('--port <n>', `${description} (default: ${DEFAULT_PORT})`).argParser(parsePort);

/** It has no parser, since Commander would repeat a bad value, and this one may hold a password. */
export const createStoreSetting = (forms: string): Option =>
  createSetting('--store <store>', `${forms} (default: a directory for the port, in the user's state directory)`);

export function getPort(command: Command, port: number | undefined): number {
  const { PORT } = process.env;
  try {
    return typeof port === 'number' ? port : ((PORT ? parsePort(PORT) : undefined) ?? DEFAULT_PORT);
  } catch (error) {
    return command.error(`error: PORT value '${PORT}' is invalid. ${(error as Error).message}`);
  }
}

function getStateDirectory(): string {
  const { data, log } = envPaths('wordgrid', { suffix: '' });
  // What env-paths calls `log` is the XDG state directory. macOS and Windows have none, and do keep logs there.
  return process.platform === 'darwin' || process.platform === 'win32' ? data : log;
}

/** A directory for each port, so that two servers do not share one. A port that is not fixed has no games to return to. */
export const getDefaultStore = (port: number): string =>
  port === 0 ? 'memory' : `file:${join(getStateDirectory(), `port-${port}`)}`;

export function listOtherDefaultStores(port: number): string[] {
  if (port === 0) return [];
  const files = globSync('port-*/{wordgrid.db,data.mdb}', { cwd: getStateDirectory() });
  const stores = new Set(files.sort().map((file) => `file:${join(getStateDirectory(), dirname(file))}`));
  stores.delete(getDefaultStore(port));
  return [...stores];
}
