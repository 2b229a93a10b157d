// The standings of a series. Those of all time and of each week are stored, and any other range is summed on request.
import { sql, type RawBuilder } from 'kysely';
import { getWeekStart, subtractDays } from '../../engine/game/calendar.js';
import { ALL_TIME, getSeriesEntryId, type StandingRow } from '../repositories/aggregates.js';
import type { AttemptRow } from '../repositories/attempts.js';
import { getRangeStart, getRangeWidth, sumOfCounts, findGroup } from '../repositories/counts.js';
import { countSeriesPlayers } from '../repositories/statistics.js';
import type { Db, Tables } from '../schema.js';
import type { RangeSums, RangeRefusal } from './range-sums.js';
import {
  RankIndex,
  readRankedPage,
  createArrayRanking,
  type PageQuery,
  type Ranking,
  type RankedPage,
} from './ranking.js';

export interface SeriesPageQuery extends PageQuery {
  /** Dates, both included. */
  readonly from?: string;
  readonly to?: string;
}

/** With the columns of the player's latest listed attempt. */
export type SeriesEntryRow = StandingRow & Pick<AttemptRow, 'name' | 'ends_at' | 'end_reason'>;

function getStoredPeriod({ from, to }: SeriesPageQuery): string | undefined {
  if (from === undefined || to === undefined) return from === to ? ALL_TIME : undefined;
  return from === getWeekStart(from) && subtractDays(to, 6) === from ? from : undefined;
}

async function selectEntries(
  db: Db,
  seriesId: string,
  period: string,
  entryIds: readonly string[],
): Promise<StandingRow[]> {
  if (entryIds.length === 0) return [];
  return db
    .selectFrom('standings')
    .selectAll()
    .where('series_id', '=', seriesId)
    .where('period', '=', period)
    .where('entry_id', 'in', entryIds)
    .execute();
}

/** A rank is a sum over the higher ranges of scores, and a count within one range. */
function createStoredRanking(db: Db, seriesId: string, period: string): Ranking<StandingRow> {
  const inPeriod = sql`series_id = ${seriesId} and period = ${period}`;
  const index = new RankIndex<StandingRow>(db, sql`select * from standings where ${inPeriod}`);
  const getRangeEnd = (score: number): number => getRangeStart(score) + getRangeWidth(score);
  return {
    countRows: () => countSeriesPlayers(db, seriesId, period),
    async getRank({ score, ms }) {
      const { rows } = await sql<{ rank: number }>`
        select 1 + ${sumOfCounts}
          + (select count(*) from standings where ${inPeriod} and score > ${score} and score < ${getRangeEnd(score)})
          + (select count(*) from standings where ${inPeriod} and score = ${score} and ms < ${ms}) as rank
        from standing_counts where ${inPeriod} and min_score > ${score}`.execute(db);
      return rows[0]!.rank;
    },
    findEntry: async (entryId) => (await selectEntries(db, seriesId, period, [entryId]))[0],
    async listFromOffset(offset, limit) {
      if (offset === 0) return index.list(sql`true`, limit);
      const ranges = sql<
        Tables['standing_counts']
      >`select * from standing_counts where ${inPeriod} order by min_score desc`;
      const found = findGroup((await ranges.execute(db)).rows, offset);
      return found
        ? index.list(sql`score < ${getRangeEnd(found.group.min_score)}`, limit, { offset: found.offset })
        : [];
    },
    listAdjacent: (...args) => index.listAdjacent(...args),
  };
}

/** Leaves out a player whose last attempt has been deleted since the rows were read. */
async function addLatestAttempts<Row extends StandingRow>(
  db: Db,
  seriesId: string,
  rows: readonly Row[],
): Promise<(Row & SeriesEntryRow)[]> {
  if (rows.length === 0) return [];
  const selectLatest = (column: string): RawBuilder<unknown> => sql`(
    select ${sql.ref(column)} from attempts where player_id = ids.column1 and series_id = ${seriesId} and removed_at is null
    order by created_at desc limit 1) as ${sql.ref(column)}`;
  const { rows: latest } = await sql<Pick<SeriesEntryRow, 'player_id' | 'name' | 'ends_at' | 'end_reason'>>`
    select ids.column1 as player_id, ${sql.join(['name', 'ends_at', 'end_reason'].map(selectLatest))}
    from (values ${sql.join(rows.map(({ player_id }) => sql`(${player_id})`))}) as ids`.execute(db);
  const latestByPlayer = new Map(latest.map((attempt) => [attempt.player_id, attempt]));
  return rows.map((row) => ({ ...row, ...latestByPlayer.get(row.player_id)! })).filter(({ name }) => name !== null);
}

/** Undefined if `around` is not in the standings. */
export async function getSeriesLeaderboard(
  db: Db,
  rangeSums: RangeSums,
  seriesId: string,
  query: SeriesPageQuery,
  now: number,
): Promise<RankedPage<SeriesEntryRow> | RangeRefusal | undefined> {
  const period = getStoredPeriod(query);
  const entryIds = query.playerIds?.map((playerId) => getSeriesEntryId(seriesId, playerId));
  const rows =
    period === undefined
      ? await rangeSums.sum(seriesId, query, now)
      : entryIds && (await selectEntries(db, seriesId, period, entryIds));
  if (typeof rows === 'string') return rows;
  const page = await readRankedPage(
    rows ? createArrayRanking(rows) : createStoredRanking(db, seriesId, period!),
    query,
  );
  return page && { ...page, rows: await addLatestAttempts(db, seriesId, page.rows) };
}
