// Rows of attempts and standings as the API's objects. They are built field by field, so that no player's id can leak.
import type { Schemas } from '../../contract/schemas.js';
import type { SeriesEntryRow } from '../../database/leaderboards/series-leaderboard.js';
import type { AttemptRow } from '../../database/repositories/attempts.js';
import type { HistoryRow } from '../../database/repositories/players.js';
import { formatIsoTime } from '../../engine/game/calendar.js';

const getStatus = (
  { end_reason, ends_at }: Pick<AttemptRow, 'end_reason' | 'ends_at'>,
  now: number,
): Schemas['AttemptStatus'] => (end_reason !== null || ends_at <= now ? 'ended' : 'playing');

/** An entry of a puzzle's leaderboard or a series' standings. Without `showsNames` its name is empty. */
export function createEntryView(
  row: (AttemptRow | SeriesEntryRow) & { rank: number },
  showsNames: boolean,
  now: number,
): Schemas['LeaderboardEntry'] {
  return {
    entryId: row.entry_id,
    rank: row.rank,
    name: showsNames ? row.name : '',
    score: row.score,
    wordCount: row.word_count,
    bonusCount: row.bonus_count,
    ms: row.ms,
    status: getStatus(row, now),
    ...('attempt_count' in row ? { attemptCount: row.attempt_count } : { hintsUsed: row.hints_used }),
  };
}

/** An attempt as its own player sees it. */
export function createAttemptView(row: HistoryRow, now: number): Schemas['Attempt'] {
  return {
    id: row.game_id,
    puzzleId: row.puzzle_id,
    entryId: row.entry_id,
    series: row.series_id ?? undefined,
    date: row.date ?? undefined,
    title: row.title,
    name: row.name,
    status: getStatus(row, now),
    score: row.score,
    wordCount: row.word_count,
    bonusCount: row.bonus_count,
    hintsUsed: row.hints_used,
    ms: row.ms,
    startedAt: formatIsoTime(row.created_at),
  };
}
