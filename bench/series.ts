// Whether a year of dailies with 10,000 players a day costs more to read than a small series, and holds up moves.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Schemas } from 'wordgrid/client';
import { isSqlite } from '../src/database/dialect.js';
import { ALL_TIME } from '../src/database/repositories/aggregates.js';
import { CountChanges, getRangeStart } from '../src/database/repositories/counts.js';
import type { Db } from '../src/database/schema.js';
import { formatIsoDate, subtractDays, getWeekStart } from '../src/engine/game/calendar.js';
import { createId } from '../src/server/tokens.js';
import { printComparison, ROUND_COUNT, withServer, withStore, type PrintRow } from './comparison.js';
import { createPlayer } from './fixtures.js';
import { mapConcurrently, measureThroughput, postJson, requestJson, type Request } from './load.js';
import { computePercentile, createRange, printTable, type Settings } from './measure.js';
import { startPostgres } from './stores.js';

/** Each day's players are a different third of three times as many. */
const SIZES = [
  { dayCount: 30, dailyPlayerCount: 30 },
  { dayCount: 365, dailyPlayerCount: 10_000 },
];
const TILES = 'TROS/FAME/OORI/NLED';
const TODAY = formatIsoDate(Date.now());
const LAST_MONDAY = subtractDays(getWeekStart(TODAY), 7);

type Size = (typeof SIZES)[number];

interface SeriesFixture {
  readonly id: string;
  readonly ownerToken: string;
  readonly playerKey: string;
  readonly playerId: string;
  readonly todayId: string;
  /** Those of the earlier days, latest first. */
  readonly puzzleIds: readonly string[];
}

async function createSeries(url: string, { dayCount }: Size): Promise<SeriesFixture> {
  const { id, ownerToken } = await postJson<Schemas['Series']>(url, '/series', { template: { tiles: TILES } });
  const [todayId, ...puzzleIds] = await mapConcurrently(createRange(dayCount + 1), async (days) => {
    return (
      await postJson<Schemas['SealedPuzzle']>(
        url,
        '/puzzles',
        { series: id, date: subtractDays(TODAY, days) },
        ownerToken,
      )
    ).id;
  });
  const player = createPlayer(-dayCount);
  await postJson(url, `/puzzles/${todayId}/attempts`, player);
  const { id: playerId } = await requestJson<Schemas['PlayerProfile']>(url, {
    path: '/players/me',
    token: player.playerKey,
  });
  return { id, ownerToken: ownerToken!, playerKey: player.playerKey, playerId, todayId: todayId!, puzzleIds };
}

/** Writes the attempts of the earlier days without their games, which none of the measured requests reads. */
async function addAttempts(
  db: Db,
  { id, playerId, puzzleIds }: SeriesFixture,
  { dailyPlayerCount }: Size,
): Promise<void> {
  for (const [day, puzzleId] of puzzleIds.entries()) {
    const date = subtractDays(TODAY, day + 1);
    const [time, playerNumber] = [
      sql.lit(Date.parse(date)),
      sql`(n + ${sql.lit(day * 777)}) % ${sql.lit(3 * dailyPlayerCount)}`,
    ];
    await sql`
      with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n + 1 < ${sql.lit(dailyPlayerCount)})
      insert into attempts (puzzle_id, entry_id, player_id, game_id, name, score, word_count, ms, settled_streak, created_at, ends_at, series_id, standings_date)
      select ${puzzleId}, 'entry-of-a-day-' || (1000000 + n), case when n = 0 then ${playerId} else ${id.slice(7)} || (1000000 + ${playerNumber}) end,
        ${puzzleId}, 'Player', (n * 7919 + ${sql.lit(day * 131)}) % 151 + (n * 31 + ${sql.lit(day * 17)}) % 149, 30, n * 104729 % 600011, 0, ${time}, ${time}, ${id}, ${date}
      from numbers`.execute(db);
    await sql`insert into score_counts select puzzle_id, score, count(*) from attempts where puzzle_id = ${puzzleId} group by puzzle_id, score`.execute(
      db,
    );
  }
}

/** Sums the attempts of `puzzleIds` into the stored standings of `period`. */
async function addStandings(db: Db, seriesId: string, period: string, puzzleIds: readonly string[]): Promise<void> {
  const sums = await sql<{ score: number }>`
    insert into standings
    select ${seriesId}, ${period}, player_id, player_id, sum(score), sum(ms), sum(word_count), 0, count(*)
    from attempts where puzzle_id in (${sql.join(puzzleIds)}) group by player_id returning score`.execute(db);
  const ranges = new CountChanges('standing_counts');
  for (const { score } of sums.rows) ranges.add({ series_id: seriesId, period, min_score: getRangeStart(score) }, 1);
  await ranges.write(db);
}

async function fillSeries(db: Db, series: SeriesFixture, size: Size, words: readonly string[]): Promise<void> {
  const { id, puzzleIds } = series;
  await addAttempts(db, series, size);
  await addStandings(db, id, ALL_TIME, puzzleIds);
  for (const [monday, ids] of Map.groupBy(puzzleIds, (_, day) => getWeekStart(subtractDays(TODAY, day + 1))))
    await addStandings(db, id, monday, ids);
  for (const puzzle_id of puzzleIds)
    await db
      .insertInto('word_counts')
      .values(words.map((word) => ({ puzzle_id, word, count: 1 })))
      .execute();
}

const READS: Record<string, (series: SeriesFixture) => Request> = {
  "a player's history": ({ playerKey }) => ({ path: '/players/me/attempts', token: playerKey }),
  "a player's totals": ({ playerKey }) => ({ path: '/players/me', token: playerKey }),
  "a puzzle's statistics": ({ puzzleIds, ownerToken }) => ({
    path: `/puzzles/${puzzleIds[3]}/stats`,
    token: ownerToken,
  }),
  'all-time standings': ({ id }) => ({ path: `/series/${id}/leaderboard` }),
  'all-time standings around an entry': ({ id, playerId }) => ({
    path: `/series/${id}/leaderboard?around=${playerId}`,
  }),
  "a week's standings": ({ id }) => ({
    path: `/series/${id}/leaderboard?from=${LAST_MONDAY}&to=${subtractDays(LAST_MONDAY, -6)}`,
  }),
  'any other seven days': ({ id }) => ({
    path: `/series/${id}/leaderboard?from=${subtractDays(LAST_MONDAY, 1)}&to=${subtractDays(LAST_MONDAY, -5)}`,
  }),
};

/** The 99th percentile in ms of one player's moves, while one client repeats each of `reads` in turn. */
async function measureMoveLatency(url: string, series: SeriesFixture, words: readonly string[]): Promise<number> {
  const { id } = await postJson<Schemas['Board']>(url, `/puzzles/${series.todayId}/attempts`, {
    name: 'Player',
    playerKey: createId(),
  });
  let isPlaying = true;
  async function readRepeatedly(): Promise<void> {
    while (isPlaying) for (const createRequest of Object.values(READS)) await requestJson(url, createRequest(series));
  }
  const reading = readRepeatedly();
  const times: number[] = [];
  for (const word of words.slice(1)) {
    const startedAt = performance.now();
    await postJson(url, `/boards/${id}/paths`, { word });
    times.push(performance.now() - startedAt);
  }
  isPlaying = false;
  await reading;
  return computePercentile(times, 0.99);
}

async function measureStore(name: string, store: string, seconds: number, printRow: PrintRow): Promise<void> {
  const [fixtures, words] = await withServer(
    store,
    async ({ url }) =>
      [
        await mapConcurrently(SIZES, (size) => createSeries(url, size)),
        (await postJson<Schemas['Solutions']>(url, '/solve', { tiles: TILES })).words.map(({ word }) => word),
      ] as const,
  );
  await withStore(store, async ({ db }) => {
    if (isSqlite(db)) await sql`pragma cache_size = -2500000`.execute(db);
    await db.transaction().execute(async (trx) => {
      for (const [index, size] of SIZES.entries()) await fillSeries(trx, fixtures[index]!, size, words);
    });
    if (!isSqlite(db)) await sql`vacuum analyze`.execute(db);
  });
  await withServer(store, async ({ url }) => {
    for (const [label, createRequest] of Object.entries(READS)) {
      const measurements = fixtures.map(
        (series) => () => measureThroughput(url, [createRequest(series)], seconds, { connections: 2 }),
      );
      await printComparison(printRow, `${label}, a second`, name, measurements);
    }
    await printComparison(
      printRow,
      'p99 of a move beside those reads, in ms',
      name,
      fixtures.map((series) => () => measureMoveLatency(url, series, words)),
    );
  });
}

export async function benchmarkSeries({ seconds, only }: Settings): Promise<void> {
  const printRow = printTable(
    `30 days of 30 players, and 365 days of 10,000: medians of ${ROUND_COUNT} rounds`,
    'request',
    'store',
    'small',
    'large',
    'ratio',
  );
  if ('SQLite'.includes(only)) {
    const directory = mkdtempSync(join(tmpdir(), 'wordgrid-bench-'));
    await measureStore('SQLite', `file:${directory}`, seconds, printRow).finally(() =>
      rmSync(directory, { recursive: true }),
    );
  }
  const postgres = 'PostgreSQL'.includes(only) ? await startPostgres() : undefined;
  if (postgres) await measureStore('PostgreSQL', postgres.url, seconds, printRow).finally(() => postgres.remove());
}
