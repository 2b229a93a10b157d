// Starts a dedicated PostgreSQL server on loopback for a test file or a benchmark.
import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findFreePort, launchProcess, type RunningProcess } from './processes.js';

export const POSTGRES_PASSWORD = 'open-sesame';
/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
export const UNPRIVILEGED_USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

export interface TestPostgres {
  readonly port: number;
  /** The server's data directory. */
  readonly directory: string;
  /** Resolves to the URL of a new, empty database. */
  createDatabase(): Promise<string>;
  /** Stops the server without a checkpoint, so that its next start runs crash recovery. */
  crash(): Promise<unknown>;
  restart(): Promise<void>;
  /** Suspends all its processes, and resolves to a function that resumes them. */
  suspend(): Promise<() => void>;
  remove(): Promise<void>;
}

export async function queryPostgres<Row extends object>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<Row>(text).finally(() => client.end())).rows;
}

/** `program` is the path of `postgres`. Each of `settings` is `NAME=VALUE`. */
export async function launchPostgres(program: string, settings: readonly string[] = []): Promise<TestPostgres> {
  const port = await findFreePort();
  const parentDirectory = mkdtempSync(join(tmpdir(), 'wordgrid-postgres-'));
  const [directory, passwordFile] = [join(parentDirectory, 'data'), join(parentDirectory, 'password')];
  const options = { ...UNPRIVILEGED_USER, cwd: parentDirectory };
  if (UNPRIVILEGED_USER) chownSync(parentDirectory, UNPRIVILEGED_USER.uid, UNPRIVILEGED_USER.gid);
  writeFileSync(passwordFile, POSTGRES_PASSWORD);
  const initFlags = ['--no-sync', '--no-locale', '-E', 'UTF8', '-U', 'wordgrid', '-A', 'scram-sha-256'];
  execFileSync(join(dirname(program), 'initdb'), [...initFlags, '--pwfile', passwordFile, directory], options);
  const args = [
    '-D',
    directory,
    '-h',
    '127.0.0.1',
    '-p',
    String(port),
    '-k',
    '',
    ...settings.flatMap((setting) => ['-c', setting]),
  ];
  const startProcess = (): Promise<RunningProcess> => launchProcess(program, args, /ready to accept/, options);
  const getUrl = (name: string): string => `postgres://wordgrid:${POSTGRES_PASSWORD}@127.0.0.1:${port}/${name}`;
  let serverProcess = await startProcess();
  let databaseCount = 0;
  return {
    port,
    directory,
    async createDatabase() {
      const name = `test${databaseCount++}`;
      await queryPostgres(getUrl('postgres'), `create database ${name}`);
      return getUrl(name);
    },
    crash: () => serverProcess.stop('SIGQUIT'),
    restart: async () => void (serverProcess = await startProcess()),
    async suspend() {
      const rows = await queryPostgres<{ pid: number }>(
        getUrl('postgres'),
        'select pid from pg_stat_activity where pid <> pg_backend_pid()',
      );
      const pids = [serverProcess.child.pid!, ...rows.map(({ pid }) => pid)];
      for (const pid of pids) process.kill(pid, 'SIGSTOP');
      return () => pids.forEach((pid) => process.kill(pid, 'SIGCONT'));
    },
    async remove() {
      await serverProcess.stop('SIGQUIT');
      rmSync(parentDirectory, { recursive: true });
    },
  };
}
