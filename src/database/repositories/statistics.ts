import { sql } from 'kysely';
import type { Db } from '../schema.js';
import { ALL_TIME } from './aggregates.js';
import { sumOfCounts } from './counts.js';

export interface PuzzleCounts {
  /** In ascending order of score. */
  readonly histogram: readonly { readonly score: number; readonly count: number }[];
  readonly wordCounts: readonly { readonly word: string; readonly count: number }[];
}

export async function getPuzzleCounts(db: Db, puzzleId: string): Promise<PuzzleCounts> {
  return {
    histogram: await db
      .selectFrom('score_counts')
      .select(['score', 'count'])
      .where('puzzle_id', '=', puzzleId)
      .orderBy('score')
      .execute(),
    wordCounts: await db
      .selectFrom('word_counts')
      .select(['word', 'count'])
      .where('puzzle_id', '=', puzzleId)
      .execute(),
  };
}

/** How many attempts are on the puzzle's leaderboard. */
export async function countListed(db: Db, puzzleId: string): Promise<number> {
  const { rows } = await sql<{
    total: number;
  }>`select ${sumOfCounts} as total from score_counts where puzzle_id = ${puzzleId}`.execute(db);
  return rows[0]!.total;
}

/** How many players are in the standings of a series. */
export async function countSeriesPlayers(db: Db, seriesId: string, period = ALL_TIME): Promise<number> {
  const { rows } = await sql<{ total: number }>`
    select ${sumOfCounts} as total from standing_counts where series_id = ${seriesId} and period = ${period}`.execute(
    db,
  );
  return rows[0]!.total;
}
