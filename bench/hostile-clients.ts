// Request patterns with which one client could degrade service for others without exceeding the default rate limit.
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { sendRequest } from './load.js';
import { createRange } from './measure.js';

export interface HostileClientContext {
  readonly url: string;
  /** Resolves to the response's `id`, if any. Waits 1 s after a 429, a 503 or a connection error. */
  readonly sendWithBackoff: (path: string, body?: object, key?: string) => Promise<string | undefined>;
  /** Runs `action` in `count` concurrent loops until the process exits. */
  readonly repeatAction: (count: number, action: (iteration: number) => Promise<unknown>) => Promise<unknown>;
}

const generateCjkWord = (): string =>
  String.fromCodePoint(...createRange(45).map(() => 0x4e00 + Math.floor(Math.random() * 20_000)));
const generateLatinWord = (): string =>
  String.fromCodePoint(...createRange(12).map(() => 97 + Math.floor(Math.random() * 26)));
const ALL_A_BOARD = { rows: 20, cols: 20, rules: { dice: ['A'] } };

const openSocket = (url: string): Socket =>
  connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
const formatGetRequest = (path: string, headers = ''): string =>
  `GET ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n`;

function sendMoveBursts(word: string): (context: HostileClientContext) => Promise<unknown> {
  return async ({ sendWithBackoff, repeatAction }) => {
    const id = await sendWithBackoff('/boards', ALL_A_BOARD);
    return repeatAction(1, () =>
      Promise.all(createRange(1000).map(() => sendWithBackoff(`/boards/${id}/paths`, { word }))),
    );
  };
}

/** Repeatedly opens `connectionCount` connections, writes `text` to all of them, and closes them all 1 s later. */
function floodConnections(connectionCount: number, text: string): (context: HostileClientContext) => Promise<unknown> {
  return ({ url, repeatAction }) =>
    repeatAction(1, async () => {
      const sockets = createRange(connectionCount).map(() => openSocket(url).resume());
      await sleep(1000);
      for (const socket of sockets) socket.write(text);
      await sleep(1000);
      for (const socket of sockets) socket.destroy();
    });
}

/** Sends moves to `gameCount` games as fast as they are answered, and ignores every `Retry-After`. */
function floodMoves(gameCount: number): (context: HostileClientContext) => Promise<unknown> {
  return async ({ url, sendWithBackoff, repeatAction }) => {
    const ids = await Promise.all(createRange(gameCount).map(() => sendWithBackoff('/boards', {})));
    return repeatAction(32, (iteration) =>
      sendRequest(url, {
        path: `/boards/${ids[iteration % gameCount]}/paths`,
        body: { word: 'zzz' },
        key: String(iteration),
      }),
    );
  };
}

export const HOSTILE_CLIENTS: Record<string, (context: HostileClientContext) => Promise<unknown>> = {
  'a flood of reads': ({ url, repeatAction }) => repeatAction(32, () => sendRequest(url, { path: '/rules' })),

  'a flood of moves in one game': floodMoves(1),

  'a flood of moves in 100 games': floodMoves(100),

  'games with 100 long allowed words, each read once': ({ sendWithBackoff, repeatAction }) =>
    repeatAction(8, async () =>
      sendWithBackoff(
        `/boards/${await sendWithBackoff('/boards', { allowWords: createRange(100).map(generateCjkWord) })}`,
      ),
    ),

  async '380 games with 1,000 allowed and banned words, in turn'({ sendWithBackoff, repeatAction }) {
    const ids: string[] = [];
    return repeatAction(8, async (iteration) => {
      const createGame = (): Promise<string | undefined> =>
        sendWithBackoff('/boards', {
          allowWords: createRange(1000).map(generateLatinWord),
          banWords: createRange(1000).map(generateLatinWord),
        });
      const id = ids.length < 380 && iteration % 2 === 0 ? await createGame() : undefined;
      if (id) ids.push(id);
      const apiPath = `/boards/${ids[iteration % ids.length]}`;
      return Promise.all([
        sendWithBackoff(apiPath),
        sendWithBackoff(`${apiPath}/paths`, { path: [{ row: 0, col: 0 }] }),
      ]);
    });
  },

  async 'words that grow 18 times when they are normalised'({ sendWithBackoff, repeatAction }) {
    const id = await sendWithBackoff('/boards', {});
    return repeatAction(8, (iteration) =>
      sendWithBackoff(`/boards/${id}/paths`, { word: '\ufdfa'.repeat(iteration % 2 ? 500 : 7) }, String(iteration)),
    );
  },

  '1,000 moves at once of 500 As, on a board of As': sendMoveBursts('A'.repeat(500)),

  'the same with 127 As, which are traced': sendMoveBursts('A'.repeat(127)),

  '33 hopeless targets at once on a board of As': ({ sendWithBackoff, repeatAction }) =>
    repeatAction(33, () =>
      sendWithBackoff('/boards', {
        ...ALL_A_BOARD,
        allowWords: ['a', 'aa', 'aaa', 'aaaa'],
        target: { minLongestWord: 40 },
      }),
    ),

  'a 20-letter word on 11x11': ({ sendWithBackoff, repeatAction }) =>
    repeatAction(8, () => sendWithBackoff('/boards', { rows: 11, cols: 11, target: { minLongestWord: 20 } })),

  async 'pipelined streams, then a closed socket'({ url, sendWithBackoff, repeatAction }) {
    const request = formatGetRequest(`/boards/${await sendWithBackoff('/boards', {})}/events`);
    return repeatAction(8, async () => {
      const socket = openSocket(url);
      socket.write(request + request);
      await sleep(50);
      socket.destroy();
    });
  },

  '2,000 connections that close at once': floodConnections(2000, ''),

  '10,000 pipelined requests on each of 20 connections': floodConnections(
    20,
    formatGetRequest('/rules').repeat(10_000),
  ),

  'unread bodies of 12 MB in chunks of one byte, on 20 connections': floodConnections(
    20,
    `${formatGetRequest('/rules', 'Transfer-Encoding: chunked\r\n')}${'1\r\n \r\n'.repeat(2e6)}`,
  ),

  '/solve with idempotency keys': ({ sendWithBackoff, repeatAction }) =>
    repeatAction(8, (iteration) => sendWithBackoff('/solve', { tiles: 'CA/TS' }, String(iteration))),

  'GET /dictionaries': ({ sendWithBackoff, repeatAction }) => repeatAction(8, () => sendWithBackoff('/dictionaries')),

  'unknown addresses': ({ sendWithBackoff, repeatAction }) =>
    repeatAction(8, (iteration) => sendWithBackoff(`/nowhere/${iteration}`)),
};
