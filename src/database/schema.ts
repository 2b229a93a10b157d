// The tables as Kysely sees them. `migrations/` creates them. Times are milliseconds since 1970.
import type { Kysely } from 'kysely';
import type { EndReason } from '../engine/game/clock.js';

/** SQLite has no boolean type. */
export type Flag = 0 | 1;

export interface Tables {
  games: {
    id: string;
    /** How many changes the game has had. Each write compares it first. */
    version: number;
    /** For an attempt, whose `state` then leaves out the puzzle's setup and deal. */
    puzzle_id: string | null;
    /** A `StoredGame` as deflated JSON, as it was at `state_version`. */
    state: Uint8Array;
    state_version: number;
    /** When the events should be folded into `state`. */
    compact_at: number | null;
    /** The game's expiry rounded up to the hour, so that most moves leave its index alone. */
    delete_after: number;
    /** When the round times out, while it is in progress. */
    ends_at: number | null;
    /** For a player's game that has no row in `attempts`: a practice attempt, or one whose puzzle was deleted. */
    player_id: string | null;
  };
  /** The changes since a game's `state`, a row for each write. */
  game_events: {
    game_id: string;
    from_version: number;
    /** A JSON array of `StoredChange`. */
    changes: string;
    created_at: number;
    /** When the game expires after these changes. */
    expires_at: number;
  };
  idempotency_keys: {
    /** Empty for a request that creates something. */
    game_id: string;
    key_hash: string;
    reply: string | null;
    verdict: string | null;
    created_at: number;
  };
  room_codes: { code: string; game_id: string; expires_at: number };
  series: {
    id: string;
    title: string;
    /** Null for a built-in daily. */
    owner_id: string | null;
    /** The JSON of its template and schedule. */
    template: string;
    schedule: string | null;
    is_private: Flag;
    is_sequential: Flag;
    max_players: number | null;
    retention_days: number | null;
    created_at: number;
    /** 0 once it is being deleted. */
    expires_at: number;
  };
  puzzles: {
    id: string;
    /** The JSON of its setup and deal. */
    state: string;
    title: string;
    owner_id: string | null;
    salt: string;
    date: string | null;
    setter_id: string | null;
    opens_at: number;
    closes_at: number;
    /** When its answers were first served because it had closed. It stays closed if the clock then goes back. */
    revealed_at: number | null;
    /** The row of a deleted puzzle stays while games that were under way need its `state`. */
    deleted_at: number | null;
    expires_at: number;
    series_id: string | null;
    /** The key of its slot, which is unique in its series. */
    slot: string | null;
    /** Orders the puzzles of a series that have the same `opens_at`. */
    position: number;
    /** The date under which it counts in standings: `date`, or else that of `opens_at`. */
    standings_date: string;
    is_private: Flag;
    /** Counts its changes. */
    revision: number;
    /** While its attempts are being brought up to date after a change: the last `entry_id` that is. */
    sync_cursor: string | null;
    /** `closes_at`, until the `puzzle.closed` webhook is in the outbox. */
    report_at: number | null;
    /** Whether it came from 0.2.0, and so may have attempts that no key has claimed. */
    is_imported: Flag;
  };
  players: { id: string; created_at: number };
  /** One row for each key that has started a puzzle. Its game stays as long as the row, for its words. */
  attempts: {
    puzzle_id: string;
    entry_id: string;
    /** An imported attempt has its `entry_id` here, until its key claims it. */
    player_id: string;
    game_id: string;
    name: string;
    score: number;
    word_count: number;
    ms: number;
    bonus_count: number;
    hints_used: number;
    /** When it ended, or else its deadline. */
    ends_at: number;
    /** Null until its end is saved. */
    end_reason: EndReason | null;
    /** These two are its puzzle's. The date is empty until the attempt is counted in `word_counts` and `standings`. */
    series_id: string | null;
    standings_date: string;
    /** For a dated puzzle: the streak up to the last day that had closed when it started. */
    settled_streak: number | null;
    created_at: number;
    /** When it was taken off the leaderboard. */
    removed_at: number | null;
  };
  /** How many listed attempts have each score, and within a score each range of `ms`. Ranks are sums of these. */
  score_counts: { puzzle_id: string; score: number; count: number };
  time_counts: { puzzle_id: string; score: number; min_ms: number; count: number };
  /** How many listed attempts have found each word. */
  word_counts: { puzzle_id: string; word: string; count: number };
  /** The sums of a player's listed attempts in a series. */
  standings: {
    series_id: string;
    /** `all`, or the Monday of a week. */
    period: string;
    entry_id: string;
    player_id: string;
    score: number;
    ms: number;
    word_count: number;
    bonus_count: number;
    attempt_count: number;
  };
  /** How many rows of `standings` are in each range of scores. */
  standing_counts: { series_id: string; period: string; min_score: number; count: number };
  /** The outbox. A row is deleted once it is delivered. */
  webhooks: {
    id: string;
    payload: string;
    /** The player whom it names, if any. */
    player_id: string | null;
    try_count: number;
    send_at: number;
    created_at: number;
  };
  settings: { name: string; value: string };
}

export type Db = Kysely<Tables>;

/** The primary key of each table. */
export const PRIMARY_KEYS: { readonly [Table in keyof Tables]: readonly (keyof Tables[Table] & string)[] } = {
  settings: ['name'],
  series: ['id'],
  puzzles: ['id'],
  players: ['id'],
  attempts: ['puzzle_id', 'entry_id'],
  score_counts: ['puzzle_id', 'score'],
  time_counts: ['puzzle_id', 'score', 'min_ms'],
  word_counts: ['puzzle_id', 'word'],
  standings: ['series_id', 'period', 'entry_id'],
  standing_counts: ['series_id', 'period', 'min_score'],
  webhooks: ['id'],
  games: ['id'],
  game_events: ['game_id', 'from_version'],
  idempotency_keys: ['game_id', 'key_hash'],
  room_codes: ['code'],
};
