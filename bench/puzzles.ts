// Compares throughput for a puzzle with many attempts and one with few, and for moves in attempts and in solo games.
import type { Schemas } from 'wordgrid/client';
import { createPuzzleFixture, PUZZLE_TILES as TILES, type PuzzleFixture } from './fixtures.js';
import { mapConcurrently, postJson, measureThroughput, type Request } from './load.js';
import { computePercentile, createRange, formatRatio, printTable, type Settings } from './measure.js';
import { forEachStore } from './stores.js';

const [SMALL_ATTEMPT_COUNT, LARGE_ATTEMPT_COUNT, ACTIVE_GAME_COUNT] = [100, 100_000, 3000];
const ROUND_COUNT = 5;
/** Exceeds the number of words that one benchmark round can play in each game. */
const WORDS_PER_ROUND = 40;

async function measureStore(
  store: string,
  url: string,
  seconds: number,
  printRow: (...cells: (string | number)[]) => void,
): Promise<void> {
  const { words } = await postJson<Schemas['Solutions']>(url, '/solve', { tiles: TILES });
  const [smallPuzzle, largePuzzle] = [
    await createPuzzleFixture(url, SMALL_ATTEMPT_COUNT),
    await createPuzzleFixture(url, LARGE_ATTEMPT_COUNT),
  ];
  const soloPaths = await mapConcurrently(
    createRange(ACTIVE_GAME_COUNT),
    async () => `/boards/${(await postJson<Schemas['Board']>(url, '/boards', { tiles: TILES })).id}`,
  );
  const createPageRequests = ({ apiPath, attemptPaths }: PuzzleFixture): Request[] =>
    createRange(100).map((index) => ({
      path: `${apiPath}/leaderboard?offset=${Math.floor((index * (attemptPaths.length - 20)) / 100)}`,
    }));
  // Uses the last attempts, which play no further words.
  const createRankRequests = ({ attemptPaths }: PuzzleFixture): Request[] =>
    attemptPaths.slice(-SMALL_ATTEMPT_COUNT).map((path) => ({ path }));
  const createMoveRequests = (attemptPaths: readonly string[], round: number): Request[] =>
    words
      .slice(round * WORDS_PER_ROUND, (round + 1) * WORDS_PER_ROUND)
      .flatMap(({ path }) =>
        attemptPaths.slice(0, ACTIVE_GAME_COUNT).map((game) => ({ path: `${game}/paths`, body: { path } })),
      );
  const comparisons: [name: string, baselineName: string, requests: (round: number) => [Request[], Request[]]][] = [
    [
      'a leaderboard page',
      'the same with 100',
      () => [createPageRequests(largePuzzle), createPageRequests(smallPuzzle)],
    ],
    [
      'a Board with its rank',
      'the same with 100',
      () => [createRankRequests(largePuzzle), createRankRequests(smallPuzzle)],
    ],
    [
      'a move',
      'an ordinary one',
      (round) => [createMoveRequests(largePuzzle.attemptPaths, round), createMoveRequests(soloPaths, round)],
    ],
  ];
  for (const [name, baselineName, requests] of comparisons) {
    const rates: [number[], number[]] = [[], []];
    for (const round of createRange(ROUND_COUNT))
      for (const [index, list] of requests(round).entries())
        rates[index]!.push(await measureThroughput(url, list, seconds));
    const [measuredRate, baselineRate] = [computePercentile(rates[0], 0.5), computePercentile(rates[1], 0.5)];
    printRow(name, store, measuredRate, formatRatio(measuredRate, baselineRate), baselineName);
  }
}

export async function benchmarkPuzzles({ seconds, only }: Settings): Promise<void> {
  const printRow = printTable(
    `A puzzle with 100,000 attempts, medians of ${ROUND_COUNT} rounds`,
    'request',
    'store',
    'a second',
    'ratio',
    'to',
  );
  await forEachStore(only, (store, url) => measureStore(store, url, seconds, printRow));
}
