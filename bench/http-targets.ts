// The HTTP measurements that have performance targets. Runs are interleaved and each result is a median, since
// machine speed varies over time.
import { rollBoard, solve } from 'wordgrid';
import type { Schemas } from 'wordgrid/client';
import { loadDictionary } from 'wordgrid/node';
import { ENDPOINTS, createLongGames, createMoveRequests, createSolveRequests } from './endpoints.js';
import { measureThroughput, requestJson, launchBenchServer, launchBaselineServer } from './load.js';
import {
  computePercentile,
  createRange,
  formatRatio,
  assertEqualTotals,
  printTable,
  measureCallRate,
  type Settings,
} from './measure.js';
import { startPostgres } from './stores.js';

const ROUND_COUNT = 5;
const WARM_UP_SECONDS = 15;
const BASELINE_MOVE_REQUESTS = [
  { path: '/boards/id/paths', body: { path: createRange(4).map((col) => ({ row: 0, col })) } },
];

type Row = readonly [name: string, measure: () => Promise<number>, baselineName?: string];

export async function benchmarkHttpTargets({ seconds, only }: Settings): Promise<void> {
  const postgres = await startPostgres();
  const servers = await Promise.all([
    launchBaselineServer('usual'),
    launchBaselineServer('textbook'),
    launchBenchServer(['--store', 'memory']),
    launchBenchServer(),
    launchBenchServer(postgres ? ['--store', postgres.url] : []),
  ]);
  const [middlewareServer, textbookServer, memoryServer, sqliteServer, postgresServer] = servers;
  const solveRequests = createSolveRequests(4, 2000);
  const measureEndpoint =
    (name: string, { url } = memoryServer) =>
    async () =>
      measureThroughput(url, await ENDPOINTS[name]!(url), seconds);
  const measureMovesAfter = (foundWordCount: number, durationSeconds: number) => async () =>
    measureThroughput(
      memoryServer.url,
      createMoveRequests(
        await createLongGames(memoryServer.url, 100, foundWordCount),
        foundWordCount,
        foundWordCount + 400 * durationSeconds,
      ),
      durationSeconds,
    );

  const measureClicksAfter = (foundWordCount: number, query: string) => async () => {
    const games = await createLongGames(memoryServer.url, 4, foundWordCount);
    // These two cells are not adjacent, so each click starts or clears a selection, and none submits a word.
    const cells = [0, 5].map((col) => ({ row: 0, col }));
    const clicks = cells.flatMap((cell) =>
      games.map(({ apiPath }) => ({ path: `${apiPath}/clicks${query}`, body: { cell } })),
    );
    return measureThroughput(memoryServer.url, clicks, seconds);
  };
  const en = await loadDictionary('en');
  const largeBoards = createRange(100).map((seed) => rollBoard(en, { seed: String(seed), rows: 20, cols: 20 }));

  const [LIBRARY_BASELINE, CLICK_BASELINE] = ['solve on 20x20, in the library', 'clicks on 20x20, before any word'];
  const [MIDDLEWARE_BASELINE, SOLVER_BASELINE, MOVE_BASELINE] = [
    'the usual stack, playing nothing',
    'stock Express, textbook solver',
    'paths on 20x20, first words',
  ];
  const allRows: Row[] = [
    [MIDDLEWARE_BASELINE, () => measureThroughput(middlewareServer.url, BASELINE_MOVE_REQUESTS, seconds)],
    ['paths', measureEndpoint('paths'), MIDDLEWARE_BASELINE],
    ['paths, one game', measureEndpoint('paths, one game'), MIDDLEWARE_BASELINE],
    ['paths, on SQLite', measureEndpoint('paths', sqliteServer), MIDDLEWARE_BASELINE],
    ['paths, with keys, on SQLite', measureEndpoint('paths, with keys', sqliteServer), MIDDLEWARE_BASELINE],
    ['paths, one game, on SQLite', measureEndpoint('paths, one game', sqliteServer), MIDDLEWARE_BASELINE],
    ['POST /boards', measureEndpoint('POST /boards'), MIDDLEWARE_BASELINE],
    ...(postgres
      ? ['paths', 'paths, with keys'].map(
          (name) => [`${name}, on PostgreSQL`, measureEndpoint(name, postgresServer), MIDDLEWARE_BASELINE] as const,
        )
      : []),
    [SOLVER_BASELINE, () => measureThroughput(textbookServer.url, solveRequests, seconds)],
    ['solutions', measureEndpoint('solutions'), SOLVER_BASELINE],
    ['/solve', measureEndpoint('/solve'), SOLVER_BASELINE],
    [LIBRARY_BASELINE, async () => measureCallRate(largeBoards, (board) => solve(board, en).wordCount).perSecond],
    ['solutions on 20x20', measureEndpoint('solutions, 20x20'), LIBRARY_BASELINE],
    [CLICK_BASELINE, measureClicksAfter(0, '')],
    ['clicks on 20x20, after 1,000 words', measureClicksAfter(1000, ''), CLICK_BASELINE],
    ['clicks on 20x20, after 1,000 words, with a short reply', measureClicksAfter(1000, '?short=true'), CLICK_BASELINE],
    [MOVE_BASELINE, measureMovesAfter(0, 1)],
    // 5 s is long enough for each game to be compacted, so the result includes that cost.
    ['paths on 20x20, after 1,000 words', measureMovesAfter(1000, 5), MOVE_BASELINE],
  ];
  const selectedRows = allRows.filter(([name]) => name.includes(only));
  const rows = allRows.filter(([name]) =>
    selectedRows.some(([selectedName, , baselineName]) => name === selectedName || name === baselineName),
  );
  try {
    const replies = await Promise.all(
      [memoryServer, textbookServer].map(({ url }) => requestJson<Schemas['Solutions']>(url, solveRequests[0]!)),
    );
    assertEqualTotals('/solve', ...replies.map(({ totalPoints }) => totalPoints));
    // The middleware baseline needs about 10 s of load to reach full throughput. The wordgrid servers get the same
    // warm-up.
    await measureThroughput(middlewareServer.url, BASELINE_MOVE_REQUESTS, WARM_UP_SECONDS);
    for (const { url } of [memoryServer, sqliteServer, postgresServer])
      await measureThroughput(url, await ENDPOINTS['paths']!(url), WARM_UP_SECONDS);
    const rates = new Map(rows.map(([name]) => [name, [] as number[]]));
    for (let round = 0; round < ROUND_COUNT; round++)
      for (const [name, measure] of rows) rates.get(name)!.push(await measure());
    const getMedian = (name: string): number => computePercentile(rates.get(name)!, 0.5);
    const printRow = printTable(
      `HTTP against baselines, medians of ${ROUND_COUNT} rounds`,
      'request',
      'a second',
      'ratio',
      'to',
    );
    for (const [name, , baselineName] of rows)
      printRow(
        name,
        getMedian(name),
        baselineName ? formatRatio(getMedian(name), getMedian(baselineName)) : '',
        baselineName ?? '',
      );
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await postgres?.remove();
  }
}
