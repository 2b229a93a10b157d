// 1,000 players at one IP address play a puzzle with the same requests as the page, on a server with default
// settings.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Schemas } from 'wordgrid/client';
import { DEFAULT_RATE_LIMIT } from '../src/server/options.js';
import { sendRequest, postJson, launchBenchServer, type Request } from './load.js';
import { computePercentile, createRange, printTable, type Settings } from './measure.js';

const PLAYER_COUNT = 1000;
const WORD_INTERVAL_MS = 5000;
const FLOODS = ['none', 'a flood of reads', 'a flood of moves in one game', 'a flood of moves in 100 games'];

interface RequestStats {
  readonly moveLatencies: number[];
  rejectedMoveCount: number;
  rejectedOtherCount: number;
}

interface PlayerContext {
  readonly url: string;
  readonly puzzleId: string;
  readonly classSize: number;
  readonly words: readonly Schemas['Word'][];
  readonly stats: RequestStats;
}

/** Starts an attempt as the page does. Resolves to a function that plays it for `seconds`. */
async function startPlayer({
  url,
  puzzleId,
  classSize,
  words,
  stats,
}: PlayerContext): Promise<(seconds: number) => Promise<void>> {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  async function sendCountedRequest(request: Request): Promise<string> {
    const { status, text } = await sendRequest(url, request, agent);
    if (status >= 400) stats.rejectedOtherCount++;
    return text;
  }
  const leaderboard = { path: `/puzzles/${puzzleId}/leaderboard` };
  await Promise.all([{ path: '/dictionaries' }, { path: `/puzzles/${puzzleId}` }, leaderboard].map(sendCountedRequest));
  const attempt = await sendCountedRequest({
    path: `/puzzles/${puzzleId}/attempts`,
    body: { name: 'Pupil', playerKey: randomUUID() },
  });
  const apiPath = `/boards/${(JSON.parse(attempt) as Schemas['Board']).id}`;
  const [stream] = (await once(get(`${url}${apiPath}/events?heartbeat=1`, { agent }), 'response')) as [IncomingMessage];
  if (stream.on('error', () => undefined).resume().statusCode !== 200) stats.rejectedOtherCount++;
  const pollServer = (): Promise<unknown> => Promise.all([{ path: apiPath }, leaderboard].map(sendCountedRequest));
  await pollServer();

  return async (seconds) => {
    await sleep(Math.random() * WORD_INTERVAL_MS);
    const poller = setInterval(
      () => void pollServer().catch(() => undefined),
      1000 * Math.min(Math.max(classSize, 10), 60),
    );
    for (const { path } of words.slice(0, (seconds * 1000) / WORD_INTERVAL_MS)) {
      const [sentAt, interval] = [performance.now(), sleep(WORD_INTERVAL_MS)];
      const { status } = await sendRequest(
        url,
        { path: `${apiPath}/paths`, body: { path, round: 1 }, key: randomUUID() },
        agent,
      );
      stats.moveLatencies.push(performance.now() - sentAt);
      if (status !== 200) stats.rejectedMoveCount++;
      await interval;
    }
    clearInterval(poller);
    agent.destroy();
  };
}

export async function benchmarkSchool({ hostileSeconds: seconds, only }: Settings): Promise<void> {
  const printRow = printTable(
    `${PLAYER_COUNT} pupils for ${seconds} s`,
    'one more pupil sends',
    'class size',
    'moves',
    'refused',
    'other requests refused',
    'p99 of a move, ms',
  );
  const scenarios = [['none', 20] as const, ...FLOODS.map((flood) => [flood, PLAYER_COUNT] as const)];
  for (const [flood, classSize] of scenarios.filter(([name]) => name.includes(only))) {
    const server = await launchBenchServer([], { rateLimit: DEFAULT_RATE_LIMIT });
    const { url } = server;
    try {
      const stats: RequestStats = { moveLatencies: [], rejectedMoveCount: 0, rejectedOtherCount: 0 };
      const tiles = 'PERS/LATG/SINE/TERS';
      const { words } = await postJson<Schemas['Solutions']>(url, '/solve', { tiles });
      const players = [];
      while (players.length < PLAYER_COUNT) {
        const { id: puzzleId } = await postJson<Schemas['SealedPuzzle']>(url, '/puzzles', { tiles, rules: 'puzzle' });
        players.push(
          ...(await Promise.all(
            createRange(classSize).map(() => startPlayer({ url, puzzleId, classSize, words, stats })),
          )),
        );
      }
      const command = ['-n', '19', process.execPath, 'build/bench/hostile-client.js', url, flood, String(seconds)];
      const floodExit = flood === 'none' ? undefined : once(spawn('nice', command, { stdio: 'inherit' }), 'exit');
      await Promise.all([floodExit, ...players.map((play) => play(seconds))]);
      const { moveLatencies, rejectedMoveCount, rejectedOtherCount } = stats;
      printRow(
        flood,
        classSize,
        moveLatencies.length,
        rejectedMoveCount,
        rejectedOtherCount,
        computePercentile(moveLatencies, 0.99),
      );
      if (rejectedMoveCount > 0 || (flood === 'none' && rejectedOtherCount > 0)) process.exitCode = 1;
    } finally {
      await server.stop();
    }
  }
}
