// Starts child processes that listen on loopback, for the tests and the benchmarks.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const CLI_PATH = resolve('dist/cli/main.js');

export async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((done) => server.close(done));
  return port;
}

export async function waitUntil<Value>(
  predicate: () => Value | Promise<Value>,
  description = 'a condition',
  intervalMs = 15,
): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(intervalMs)) {
    const value = await predicate();
    if (value) return value;
  }
  throw new Error(`Timed out after 90 s waiting for ${description}.`);
}

export interface RunningProcess {
  readonly child: ChildProcess;
  getOutput(): string;
  /** Resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Spawns `command`, and waits until its output matches `readyPattern`. */
export async function launchProcess(
  command: string,
  args: string[],
  readyPattern: RegExp,
  options = {},
): Promise<RunningProcess> {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let output = '';
  const appendOutput = (bytes: Buffer): unknown => output.length < 4_000_000 && (output += bytes.toString());
  child.stdout.on('data', appendOutput);
  child.stderr.on('data', appendOutput);
  const closed = once(child, 'close');
  await waitUntil(() => readyPattern.test(output) || child.exitCode !== null, `${command} to start`);
  if (!readyPattern.test(output)) throw new Error(`${command} did not start: ${output}`);
  return {
    child,
    getOutput: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await closed;
      return child.exitCode;
    },
  };
}

export const extractUrl = (output: string): string => /http:\/\/[\d.:]+/.exec(output)![0];

export async function launchServer(args: string[] = [], options = {}): Promise<RunningProcess & { url: string }> {
  const server = await launchProcess(
    process.execPath,
    [CLI_PATH, 'serve', '--port', '0', ...args],
    /listening on \S+"/,
    options,
  );
  return { ...server, url: extractUrl(server.getOutput()) };
}

export async function launchRedis(program: string, settings: string[] = []): Promise<RunningProcess & { url: string }> {
  const port = await findFreePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...settings];
  return {
    ...(await launchProcess(program, args, /Ready to accept/, { cwd: tmpdir() })),
    url: `redis://127.0.0.1:${port}`,
  };
}
