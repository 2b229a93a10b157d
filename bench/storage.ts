// Measures the size of a stored attempt, and compares the performance of a large store and an empty one.
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Schemas } from 'wordgrid/client';
import { compactGames } from '../src/database/compaction.js';
import type { Connection } from '../src/database/connection.js';
import { isSqlite } from '../src/database/dialect.js';
import { AggregateChanges } from '../src/database/repositories/aggregates.js';
import { insertAttempts } from '../src/database/repositories/attempts.js';
import { DAY_MS } from '../src/engine/game/calendar.js';
import { createId } from '../src/server/tokens.js';
import { printComparison, ROUND_COUNT, withServer, withStore, type PrintRow } from './comparison.js';
import { ENDPOINTS } from './endpoints.js';
import { PUZZLE_TILES, createPlayer } from './fixtures.js';
import {
  mapConcurrently,
  readServerMetrics,
  postJson,
  measureThroughput,
  requestJson,
  type RestartableServer,
  type Request,
} from './load.js';
import { createRange, printTable, type Settings } from './measure.js';
import { startPostgres } from './stores.js';

const [PLAYED_COUNT, WORD_COUNT] = [2000, 30];
const [PUZZLE_COUNT, PUZZLE_SIZE, SMALL_SIZE] = [4, 500_000, 100];

/** Plays attempts at a new puzzle over HTTP, with an idempotency key on each word. */
async function playPuzzle(url: string, count: number): Promise<{ id: string; games: string[] }> {
  const { words } = await postJson<Schemas['Solutions']>(url, '/solve', { tiles: PUZZLE_TILES });
  const { id } = await postJson<Schemas['SealedPuzzle']>(url, '/puzzles', { tiles: PUZZLE_TILES });
  const games = await mapConcurrently(createRange(count), async (index) => {
    const apiPath = `/boards/${(await postJson<Schemas['Board']>(url, `/puzzles/${id}/attempts`, createPlayer(index))).id}`;
    const firstWordIndex = randomInt(40);
    for (const iteration of createRange(WORD_COUNT))
      await requestJson(url, {
        path: `${apiPath}/paths`,
        body: { word: words[firstWordIndex + 40 * iteration]!.word },
        key: createId(),
      });
    await postJson(url, `${apiPath}/end`, {});
    return apiPath;
  });
  return { id, games };
}

/** The bytes in use, with indexes. PostgreSQL's dead rows are left out, since later rows reuse their space. */
async function measureBytes(connection: Connection): Promise<number> {
  if (isSqlite(connection.db)) return connection.getUsage().used;
  await sql`vacuum full`.execute(connection.db);
  return (await sql<{ size: number }>`select pg_database_size(current_database()) as size`.execute(connection.db))
    .rows[0]!.size;
}

async function measureAttemptSize(name: string, store: string, printRow: PrintRow): Promise<void> {
  const emptyBytes = await withStore(store, measureBytes);
  await withServer(store, ({ url }) => playPuzzle(url, PLAYED_COUNT));
  await withStore(store, async (connection) => {
    for (const [label, elapsedMs] of [
      ['for its first day', 60_000],
      ['after that', 2 * DAY_MS],
    ] as const) {
      while (await compactGames(connection.db, Date.now() + elapsedMs, Date.now() + elapsedMs));
      printRow(
        `bytes of a finished attempt of ${WORD_COUNT} words, ${label}`,
        name,
        '',
        ((await measureBytes(connection)) - emptyBytes) / PLAYED_COUNT,
        '',
      );
    }
  });
}

/** Adds attempts with random scores and times, each with a copy of a finished game. */
async function addAttempts({ db }: Connection, puzzle_id: string, count: number): Promise<void> {
  const game = await db.selectFrom('games').selectAll().where('puzzle_id', '=', puzzle_id).executeTakeFirstOrThrow();
  for (let addedCount = 0; addedCount < count; addedCount += 50_000) {
    await db.transaction().execute(async (trx) => {
      const counts = new AggregateChanges();
      for (let inserted = addedCount; inserted < Math.min(count, addedCount + 50_000); inserted += 100) {
        const attempts = createRange(100).map(() => ({
          ...{ puzzle_id, entry_id: createId(), player_id: createId(), game_id: createId(), name: 'Player' },
          ...{ score: randomInt(150) + randomInt(150), word_count: WORD_COUNT, ms: randomInt(600_000) },
          ...{ settled_streak: null, created_at: Date.now(), removed_at: null },
          ...{ bonus_count: 0, hints_used: 0, ends_at: 0, end_reason: null, series_id: null, standings_date: '' },
        }));
        await insertAttempts(trx, attempts);
        for (const attempt of attempts) counts.add(attempt, 1);
        await trx
          .insertInto('games')
          .values(attempts.map(({ game_id }) => ({ ...game, id: game_id, compact_at: null })))
          .execute();
      }
      await counts.write(trx);
    });
  }
}

async function measureLargeStore(
  name: string,
  emptyStore: string,
  store: string,
  seconds: number,
  printRow: PrintRow,
): Promise<void> {
  const [small, ...large] = await withServer(store, async ({ url }) => {
    const puzzles = await mapConcurrently(createRange(PUZZLE_COUNT + 1), () => playPuzzle(url, SMALL_SIZE));
    // Waits for the games to be compacted.
    await sleep(10_000);
    return puzzles;
  });
  await withStore(store, async (connection) => {
    if (isSqlite(connection.db)) await sql`pragma cache_size = -2000000`.execute(connection.db);
    for (const { id } of large) await addAttempts(connection, id, PUZZLE_SIZE - SMALL_SIZE);
    if (!isSqlite(connection.db)) await sql`vacuum analyze`.execute(connection.db);
  });
  await withServer(emptyStore, (empty) =>
    withServer(store, async (full) => {
      const compareStores = (label: string, measure: (server: RestartableServer) => Promise<number>): Promise<void> =>
        printComparison(printRow, `${label}: empty, and with 2,000,000 attempts`, name, [
          () => measure(empty),
          () => measure(full),
        ]);
      await compareStores('ms until ready', (server) => server.restart());
      await compareStores('resident MB', async ({ url }) => (await readServerMetrics(url)).residentMb);
      await compareStores('moves a second', async ({ url }) =>
        measureThroughput(url, await ENDPOINTS.paths!(url), seconds),
      );
      const comparePuzzles = (
        label: string,
        listRequests: (puzzle: { id: string; games: string[] }) => Request[],
      ): Promise<void> =>
        printComparison(
          printRow,
          `${label} a second: with 100 entries, and with 500,000`,
          name,
          [small!, large[0]!].map((puzzle) => () => measureThroughput(full.url, listRequests(puzzle), seconds)),
        );
      await comparePuzzles('Boards with a rank', ({ games }) => games.map((path) => ({ path })));
      await comparePuzzles('first pages', ({ id }) => [{ path: `/puzzles/${id}/leaderboard` }]);
    }),
  );
}

export async function benchmarkStorage({ seconds, only }: Settings): Promise<void> {
  const printRow = printTable(
    `Storage, medians of ${ROUND_COUNT} rounds`,
    'measure',
    'store',
    'small',
    'large',
    'ratio',
  );
  async function measure(name: string, emptyStore: string, store: string): Promise<void> {
    await measureAttemptSize(name, store, printRow);
    await measureLargeStore(name, emptyStore, store, seconds, printRow);
  }
  if ('SQLite'.includes(only)) {
    const directories = createRange(2).map(() => mkdtempSync(join(tmpdir(), 'wordgrid-bench-')));
    await measure('SQLite', `file:${directories[0]}`, `file:${directories[1]}`).finally(() =>
      directories.forEach((path) => rmSync(path, { recursive: true })),
    );
  }
  const [empty, full] = 'PostgreSQL'.includes(only) ? [await startPostgres(), await startPostgres()] : [];
  if (empty && full)
    await measure('PostgreSQL', empty.url, full.url).finally(() => Promise.all([empty.remove(), full.remove()]));
}
