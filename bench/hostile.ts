// Measures a normal player's latency while each hostile client runs, on a server with default settings and a 512 MB
// heap.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Schemas } from 'wordgrid/client';
import { DEFAULT_RATE_LIMIT } from '../src/server/options.js';
import { HOSTILE_CLIENTS } from './hostile-clients.js';
import { sendRequest, readServerMetrics, launchBenchServer, type Request } from './load.js';
import { computePercentile, createRange, formatRatio, printTable, type Settings } from './measure.js';

const REQUESTS_PER_SECOND = 100;
/** A browser's connection limit for one server. */
const CONNECTION_COUNT = 6;
const agent = new Agent({ keepAlive: true, maxSockets: CONNECTION_COUNT, localAddress: '127.0.0.2' });

interface PlayerResult {
  readonly latencies: number[];
  readonly errorCount: number;
}

/** Sends moves with idempotency keys, reads, and once per second a new game large enough to need a worker thread. */
async function simulatePlayer(url: string, seconds: number): Promise<PlayerResult> {
  const requestJson = async <Reply>(request: Request): Promise<Reply> =>
    JSON.parse((await sendRequest(url, request, agent)).text) as Reply;
  const apiPath = `/boards/${(await requestJson<Schemas['Board']>({ path: '/boards', body: { rows: 10, cols: 10 } })).id}`;
  const { words } = await requestJson<Schemas['Solutions']>({ path: `${apiPath}/solutions` });
  await Promise.all(createRange(CONNECTION_COUNT).map(() => requestJson({ path: apiPath })));
  function createRequest(iteration: number): Request {
    if (iteration % REQUESTS_PER_SECOND === 0) return { path: '/boards', body: { rows: 13, cols: 13 } };
    return iteration % 10 === 5
      ? { path: apiPath }
      : { path: `${apiPath}/paths`, body: { path: words[iteration % 100]!.path }, key: randomUUID() };
  }
  const replies: Promise<{ ms: number; failed: boolean }>[] = [];
  const start = performance.now();
  for (const iteration of createRange(seconds * REQUESTS_PER_SECOND)) {
    await sleep(Math.max(0, start + (iteration * 1000) / REQUESTS_PER_SECOND - performance.now()));
    const sentAt = performance.now();
    const reply = sendRequest(url, createRequest(iteration), agent).catch(() => ({ status: 500 }));
    replies.push(reply.then(({ status }) => ({ ms: performance.now() - sentAt, failed: status >= 300 })));
  }
  const results = await Promise.all(replies);
  return { latencies: results.map(({ ms }) => ms), errorCount: results.filter(({ failed }) => failed).length };
}

export async function benchmarkHostileClients({ hostileSeconds: seconds, only }: Settings): Promise<void> {
  const columns = [
    'errors',
    'quiet p99, ms',
    'p99, ms',
    'ratio',
    'slowest, ms',
    'longest hold, ms',
    'resident MB at each quarter',
  ];
  const printRow = printTable(
    `An honest player beside a hostile client for ${seconds} s`,
    'hostile client',
    ...columns,
  );
  for (const name of Object.keys(HOSTILE_CLIENTS).filter((key) => key.includes(only))) {
    const server = await launchBenchServer([], {
      rateLimit: DEFAULT_RATE_LIMIT,
      nodeArgs: ['--max-old-space-size=512'],
    });
    try {
      const { url } = server;
      await simulatePlayer(url, 3);
      const baselineP99 = computePercentile((await simulatePlayer(url, Math.min(seconds, 10))).latencies, 0.99);
      await readServerMetrics(url, agent);
      // The client simulates a remote machine, so it runs at the lowest priority to leave the CPU to the server and
      // the player.
      const client = spawn(
        'nice',
        ['-n', '19', process.execPath, 'build/bench/hostile-client.js', url, name, String(seconds)],
        {
          stdio: 'inherit',
        },
      );
      const [{ latencies, errorCount }, metricSamples, [code]] = await Promise.all([
        simulatePlayer(url, seconds),
        Promise.all(
          [1, 2, 3, 4].map((quarter) => sleep(quarter * seconds * 250).then(() => readServerMetrics(url, agent))),
        ),
        once(client, 'exit') as Promise<[number]>,
      ]);
      const p99 = computePercentile(latencies, 0.99);
      printRow(
        name,
        errorCount,
        baselineP99,
        p99,
        formatRatio(p99, baselineP99),
        Math.max(...latencies),
        Math.max(...metricSamples.map(({ maxBlockedMs }) => maxBlockedMs)),
        metricSamples.map(({ residentMb }) => residentMb).join(', '),
      );
      if (errorCount > 0 || code !== 0) process.exitCode = 1;
    } finally {
      await server.stop();
    }
  }
}
