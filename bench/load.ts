// Starts servers on loopback, and generates load for them.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Schemas } from 'wordgrid/client';
import { CLI_PATH, findFreePort, launchProcess, waitUntil, extractUrl } from '../test/support/processes.js';
import { createRange } from './measure.js';

export interface Request {
  readonly method?: string;
  readonly path: string;
  readonly body?: unknown;
  readonly token?: string;
  readonly key?: string;
}

export interface BenchGame extends Omit<Schemas['Board'], 'words'> {
  readonly apiPath: string;
  /** The board's solutions. */
  readonly words: Schemas['Word'][];
}

export interface Server {
  readonly url: string;
  stop(): Promise<unknown>;
}

const sharedAgent = new Agent({ keepAlive: true });

export function sendRequest(
  url: string,
  { path, body, token, key, method = body ? 'POST' : 'GET' }: Request,
  agent = sharedAgent,
): Promise<{ status: number; text: string }> {
  return new Promise((resolve, reject) => {
    const headers = {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { 'Idempotency-Key': key }),
    };
    request(url + path, { method, agent, headers }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
      response.on('end', () => resolve({ status: response.statusCode!, text }));
    })
      .on('error', reject)
      .end(body ? JSON.stringify(body) : undefined);
  });
}

/** Resolves to the parsed response body. Throws if the status is 300 or higher. */
export async function requestJson<Reply>(url: string, requestOptions: Request): Promise<Reply> {
  const { status, text } = await sendRequest(url, requestOptions);
  if (status >= 300) throw new Error(`${requestOptions.path}: ${text}`);
  return JSON.parse(text || 'null') as Reply;
}

export const postJson = <Reply>(url: string, path: string, body: object, token?: string): Promise<Reply> =>
  requestJson(url, { path, body, token });

/** Maps `items` through `mapItem`, with a concurrency of 32. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  mapItem: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  await Promise.all(
    createRange(32).map(async () => {
      for (const [index, item] of queue) results[index] = await mapItem(item);
    }),
  );
  return results;
}

export function createGames(url: string, count: number, options: Schemas['NewBoard'] = {}): Promise<BenchGame[]> {
  return mapConcurrently(createRange(count), async () => {
    const board = await postJson<Schemas['Board']>(url, '/boards', options);
    const { words } = await requestJson<Schemas['Solutions']>(url, { path: `/boards/${board.id}/solutions` });
    return { ...board, apiPath: `/boards/${board.id}`, words };
  });
}

export async function createParty(
  url: string,
  playerCount: number,
  options: Schemas['NewBoard'],
): Promise<BenchGame & { tokens: string[] }> {
  const { id, hostToken } = await postJson<Schemas['Board']>(url, '/boards', { ...options, multiplayer: true });
  const apiPath = `/boards/${id}`;
  const tokens = await mapConcurrently(
    createRange(playerCount),
    async (index) => (await postJson<Schemas['Credentials']>(url, `${apiPath}/players`, { name: `p${index}` })).token,
  );
  const board = await postJson<Schemas['Board']>(url, `${apiPath}/start`, {}, hostToken);
  return {
    ...board,
    apiPath,
    tokens,
    hostToken,
    words: (await postJson<Schemas['Solutions']>(url, '/solve', { tiles: board.tiles })).words,
  };
}

/** Measures requests per second with wrk. Throws on any error status or socket error, unless `allowErrors` is set. */
export async function measureThroughput(
  url: string,
  requests: readonly Request[],
  seconds: number,
  { connections = 32, allowErrors = false } = {},
): Promise<number> {
  const directory = mkdtempSync(join(tmpdir(), 'wordgrid-bench-'));
  const lines = requests.map(({ path, body, token = '', key = '', method = body ? 'POST' : 'GET' }) =>
    [method, path, token, key, body ? JSON.stringify(body) : ''].join('\t'),
  );
  writeFileSync(join(directory, 'requests'), lines.join('\n'));
  const args = [
    '-t1',
    `-c${connections}`,
    `-d${seconds}s`,
    '--timeout',
    '30s',
    '-s',
    'bench/requests.lua',
    url,
    '--',
    join(directory, 'requests'),
  ];
  const { stdout } = await promisify(execFile)('wrk', args).finally(() => rmSync(directory, { recursive: true }));
  if (!allowErrors && /Non-2xx|Socket errors/.test(stdout)) throw new Error(`${requests[0]!.path}: ${stdout}`);
  return Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)![1]);
}

/**
 * Reads the server's resident memory in MB, and the longest time in ms that its event loop was blocked since the last
 * call.
 */
export async function readServerMetrics(
  url: string,
  agent?: Agent,
): Promise<{ residentMb: number; maxBlockedMs: number }> {
  const { text } = await sendRequest(url, { path: '/metrics' }, agent);
  const getMetric = (name: string): number => Number(new RegExp(`^${name} (\\S+)`, 'm').exec(text)![1]);
  // The delay is measured from one tick of a 10 ms timer to the next.
  return {
    residentMb: Math.round(getMetric('process_resident_memory_bytes') / 1e6),
    maxBlockedMs: getMetric('nodejs_eventloop_lag_max_seconds') * 1000 - 10,
  };
}

export interface RestartableServer extends Server {
  /** Kills the server and starts it again. Resolves to the milliseconds until it is ready. */
  restart(): Promise<number>;
}

/**
 * Starts the server in its production configuration: validation, a log file, the rate limiter, and the default store
 * unless `args` specifies one.
 */
export async function launchBenchServer(
  args: string[] = [],
  { rateLimit = 1e9, nodeArgs = [] as string[] } = {},
): Promise<RestartableServer> {
  const directory = mkdtempSync(join(tmpdir(), 'wordgrid-bench-'));
  const port = await findFreePort();
  const url = `http://127.0.0.1:${port}`;
  const command = [...nodeArgs, CLI_PATH, 'serve', '--port', String(port), '--rate-limit', String(rateLimit), ...args];
  const env = { ...process.env, WORDGRID_STORE: `file:${join(directory, 'games')}` };
  async function spawnServer(): Promise<ChildProcess> {
    const log = openSync(join(directory, 'log'), 'w');
    const started = spawn(process.execPath, command, { env, stdio: ['ignore', log, 'inherit'] });
    closeSync(log);
    await waitUntil(() => requestJson(url, { path: '/readyz' }).catch(() => undefined), 'the server');
    return started;
  }
  let child = await spawnServer();
  const killServer = (signal: NodeJS.Signals): unknown => child.kill(signal) && once(child, 'close');
  return {
    url,
    async restart() {
      await killServer('SIGKILL');
      const started = performance.now();
      child = await spawnServer();
      return performance.now() - started;
    },
    async stop() {
      await killServer('SIGTERM');
      rmSync(directory, { recursive: true });
    },
  };
}

export async function launchBaselineServer(kind: 'usual' | 'textbook'): Promise<Server> {
  const server = await launchProcess(process.execPath, ['build/bench/baseline-server.js', kind], /http:\S+\n/);
  return { url: extractUrl(server.getOutput()), stop: () => server.stop() };
}
