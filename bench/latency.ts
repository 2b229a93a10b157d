import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntil } from '../test/support/processes.js';
import { createMoveRequests, createSolveRequests } from './endpoints.js';
import {
  createGames,
  createParty,
  mapConcurrently,
  postJson,
  measureThroughput,
  requestJson,
  launchBenchServer,
  type Request,
} from './load.js';
import { formatNumber, computePercentile, createRange, formatRatio, printTable } from './measure.js';

const DURATION_SECONDS = 10;

/** Sends one request a millisecond, whether or not earlier ones have been answered. */
async function measureOpenLoopLatencies(url: string, requests: Request[], seconds: number): Promise<number[]> {
  const latencies: Promise<number>[] = [];
  for (const start = performance.now(); latencies.length < seconds * 1000; await sleep(1)) {
    while (latencies.length < performance.now() - start) {
      const sentAt = performance.now();
      latencies.push(requestJson(url, requests.pop()!).then(() => performance.now() - sentAt));
    }
  }
  return Promise.all(latencies);
}

export async function benchmarkLatency(): Promise<void> {
  const server = await launchBenchServer();
  try {
    const { url } = server;
    const moves = createMoveRequests(await createGames(url, 400)).reverse();
    const solves = createSolveRequests(100, 4);
    const targets = [{ path: '/boards', body: { target: { minWords: 5000 } } }];
    const generateHeavyLoad = (seconds: number): Promise<number[]> =>
      Promise.all([
        measureThroughput(url, solves, seconds, { connections: 2 }),
        measureThroughput(url, targets, seconds, { connections: 1, allowErrors: true }),
      ]);
    await Promise.all([generateHeavyLoad(3), measureOpenLoopLatencies(url, moves, 3)]);
    await sleep(1000);

    const idleLatencies = await measureOpenLoopLatencies(url, moves, DURATION_SECONDS);
    const [[solveRate, searchRate], loadedLatencies] = await Promise.all([
      generateHeavyLoad(DURATION_SECONDS + 1),
      sleep(500).then(() => measureOpenLoopLatencies(url, moves, DURATION_SECONDS)),
    ]);
    const printRow = printTable('paths at a steady 1,000 a second', 'beside it', 'median, ms', 'p99, ms');
    printRow('nothing', computePercentile(idleLatencies, 0.5), computePercentile(idleLatencies, 0.99));
    printRow(
      `${formatNumber(solveRate!)} solves of 100x100 and ${formatNumber(searchRate!)} unreachable targets a second`,
      computePercentile(loadedLatencies, 0.5),
      computePercentile(loadedLatencies, 0.99),
    );
    console.log(
      `\nThe p99 grows ${formatRatio(computePercentile(loadedLatencies, 0.99), computePercentile(idleLatencies, 0.99))}.`,
    );
  } finally {
    await server.stop();
  }
}

export async function benchmarkStreams(): Promise<void> {
  const server = await launchBenchServer();
  try {
    const { url } = server;
    const { apiPath, tokens, words, hostToken } = await createParty(url, 100, { rows: 10, cols: 10 });
    const printRow = printTable('1,000 open streams on a game of 100 players', 'until every stream has', 'ms');
    const eventCounts = { snapshot: 0, moved: 0, ended: 0 };
    const timeDelivery = async (
      label: string,
      action: () => unknown,
      type: keyof typeof eventCounts,
      count: number,
    ): Promise<void> => {
      const start = performance.now();
      await action();
      await waitUntil(() => eventCounts[type] >= count, label, 1);
      printRow(label, performance.now() - start);
    };
    const openStream = (index: number): void => {
      get(`${url}${apiPath}/events?token=${tokens[index % 100]}`, (response) => {
        let tail = '';
        response.setEncoding('latin1').on('data', (chunk: string) => {
          // An event's name may be split across two chunks.
          const text = tail + chunk;
          tail = text.slice(-12);
          for (const [, type] of text.matchAll(/event: (snapsh|moved\n|ended\n)/g))
            eventCounts[type === 'snapsh' ? 'snapshot' : (type!.trim() as 'moved')]++;
        });
      });
    };
    const sendMove = (index: number): Promise<unknown> =>
      postJson(url, `${apiPath}/paths`, { path: words[index % words.length]!.path }, tokens[index % 100]);
    await timeDelivery('its snapshot', () => createRange(1000).forEach(openStream), 'snapshot', 1000);
    await timeDelivery('one move', () => sendMove(1000), 'moved', 1000);
    await timeDelivery('1,000 moves', () => mapConcurrently(createRange(1000), sendMove), 'moved', 1_001_000);
    await timeDelivery('the final standings', () => postJson(url, `${apiPath}/end`, {}, hostToken), 'ended', 1000);
  } finally {
    await server.stop();
  }
}
