// Measures how long the largest games block the event loop, in each operation that processes all their words.
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParty, mapConcurrently, readServerMetrics, postJson, requestJson, launchBenchServer } from './load.js';
import { createRange, printTable } from './measure.js';

const PLAYER_COUNT = 100;

/** Reads and discards a response, or an event stream up to the end of its first event. */
async function discardResponse(url: string): Promise<void> {
  const [response] = (await once(get(url), 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`${url}: ${response.statusCode}`);
  for await (const chunk of response) if (String((chunk as Buffer).subarray(-3)) === '}\n\n') return;
}

export async function benchmarkLongGame(): Promise<void> {
  const printRow = printTable(
    `A game of ${PLAYER_COUNT} players on 20x20`,
    'words each',
    'work',
    'ms',
    'longest hold, ms',
  );
  for (const wordCount of [300, 3000]) {
    const server = await launchBenchServer();
    const { url } = server;
    async function measureAction(name: string, action: () => Promise<unknown>): Promise<void> {
      await readServerMetrics(url);
      const startTime = performance.now();
      await action();
      const ms = performance.now() - startTime;
      await sleep(30);
      printRow(wordCount, name, ms, (await readServerMetrics(url)).maxBlockedMs);
    }
    try {
      const { apiPath, tokens, hostToken, words } = await createParty(url, PLAYER_COUNT, {
        seed: 'long',
        rows: 20,
        cols: 20,
      });
      const sendMove = (iteration: number): Promise<unknown> => {
        const [playerIndex, moveIndex] = [iteration % PLAYER_COUNT, Math.floor(iteration / PLAYER_COUNT)];
        return postJson(
          url,
          `${apiPath}/paths`,
          { path: words[(playerIndex * 17 + moveIndex) % words.length]!.path },
          tokens[playerIndex],
        );
      };
      await measureAction('all the moves', () => mapConcurrently(createRange(wordCount * PLAYER_COUNT), sendMove));
      await server.restart();
      await postJson(url, '/solve', { tiles: 'CA/TS' });
      await measureAction('the first read after a restart', () => discardResponse(url + apiPath));
      await measureAction('the end, with a key', () =>
        requestJson(url, { path: `${apiPath}/end`, body: {}, token: hostToken, key: 'k' }),
      );
      await measureAction('the results, read by four', () =>
        Promise.all(createRange(4).map(() => discardResponse(url + apiPath))),
      );
      await measureAction('the results on a stream', () => discardResponse(`${url + apiPath}/events`));
      await measureAction('the image', () => discardResponse(`${url + apiPath}/image`));
      await measureAction('a reset and a start', async () => {
        for (const command of ['reset', 'start']) await postJson(url, `${apiPath}/${command}`, {}, hostToken);
      });
    } finally {
      await server.stop();
    }
  }
}
