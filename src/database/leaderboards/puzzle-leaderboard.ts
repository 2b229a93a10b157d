// Counting the attempts ahead of one would take time in proportion to its rank. So listed attempts are counted by score,
// and within a score by range of time, and a rank is two short sums and a count within one range.
import { sql } from 'kysely';
import { findAttempt, findPlayerAttempt, type AttemptRow } from '../repositories/attempts.js';
import { getRangeStart, sumOfCounts, findGroup } from '../repositories/counts.js';
import { countListed } from '../repositories/statistics.js';
import { getStreak } from '../repositories/streaks.js';
import type { Db } from '../schema.js';
import {
  RankIndex,
  readRankedPage,
  createArrayRanking,
  type RankKey,
  type Ranking,
  type PageQuery,
  type RankedPage,
} from './ranking.js';

export interface AttemptStanding {
  /** Undefined if the attempt was deleted with its puzzle. */
  readonly attempt?: AttemptRow;
  /** Undefined unless it is on the leaderboard. */
  readonly rank?: number;
  readonly total: number;
  /** For a dated puzzle. */
  readonly streak?: number;
}

async function getRankAndTotal(
  db: Db,
  puzzleId: string,
  { score, ms }: RankKey,
): Promise<{ rank: number; total: number }> {
  const rangeStart = getRangeStart(ms);
  const { rows } = await sql<{ rank: number; total: number }>`
    select
      1 + coalesce(sum(case when score > ${score} then count end), 0)
        + (select ${sumOfCounts} from time_counts where puzzle_id = ${puzzleId} and score = ${score} and min_ms < ${rangeStart})
        + (select count(*) from attempts
           where puzzle_id = ${puzzleId} and score = ${score} and ms >= ${rangeStart} and ms < ${ms} and removed_at is null) as rank,
      ${sumOfCounts} as total
    from score_counts where puzzle_id = ${puzzleId}`.execute(db);
  return rows[0]!;
}

/** Finds the score and the range of time at `offset` from the counts, so that only rows of that range are skipped. */
async function listFromOffset(
  db: Db,
  puzzleId: string,
  index: RankIndex<AttemptRow>,
  offset: number,
  limit: number,
): Promise<AttemptRow[]> {
  if (offset === 0) return index.list(sql`true`, limit);
  const scores = db
    .selectFrom('score_counts')
    .select(['score', 'count'])
    .where('puzzle_id', '=', puzzleId)
    .orderBy('score', 'desc');
  const inScore = findGroup(await scores.limit(offset + 1).execute(), offset);
  if (!inScore) return [];
  const { score } = inScore.group;
  const ranges = db
    .selectFrom('time_counts')
    .select(['min_ms', 'count'])
    .where('puzzle_id', '=', puzzleId)
    .where('score', '=', score)
    .orderBy('min_ms');
  const inRange = findGroup(await ranges.execute(), inScore.offset);
  const sameScore = await index.list(sql`score = ${score} and ms >= ${inRange?.group.min_ms ?? 0}`, limit, {
    offset: (inRange ?? inScore).offset,
  });
  return [...sameScore, ...(await index.list(sql`score < ${score}`, limit - sameScore.length))];
}

function createPuzzleRanking(db: Db, puzzleId: string): Ranking<AttemptRow> {
  const index = new RankIndex<AttemptRow>(
    db,
    sql`select * from attempts where puzzle_id = ${puzzleId} and removed_at is null`,
  );
  return {
    countRows: () => countListed(db, puzzleId),
    getRank: async (key) => (await getRankAndTotal(db, puzzleId, key)).rank,
    async findEntry(entryId) {
      const attempt = await findAttempt(db, puzzleId, entryId);
      return attempt?.removed_at === null ? attempt : undefined;
    },
    listFromOffset: (offset, limit) => listFromOffset(db, puzzleId, index, offset, limit),
    listAdjacent: (...args) => index.listAdjacent(...args),
  };
}

export async function getPuzzleLeaderboard(
  db: Db,
  puzzleId: string,
  query: PageQuery,
): Promise<RankedPage<AttemptRow> | undefined> {
  if (!query.playerIds) return readRankedPage(createPuzzleRanking(db, puzzleId), query);
  const attempts: AttemptRow[] = [];
  for (const playerId of new Set(query.playerIds)) {
    const attempt = await findPlayerAttempt(db, puzzleId, playerId);
    if (attempt?.removed_at === null) attempts.push(attempt);
  }
  return readRankedPage(createArrayRanking(attempts), query);
}

export async function getAttemptStanding(db: Db, puzzleId: string, entryId: string): Promise<AttemptStanding> {
  const attempt = await findAttempt(db, puzzleId, entryId);
  const isDated = attempt?.series_id && attempt.settled_streak !== null;
  return {
    attempt,
    ...(attempt?.removed_at === null
      ? await getRankAndTotal(db, puzzleId, attempt)
      : { total: await countListed(db, puzzleId) }),
    streak: isDated ? await getStreak(db, attempt.series_id!, attempt.player_id, attempt.standings_date) : undefined,
  };
}
