import { DatabaseSync } from 'node:sqlite';
import { migrateSchema } from '../../src/database/migrations/index.js';
import { createQueries } from '../../src/database/queries.js';
import { createSqliteDb } from '../../src/database/sqlite.js';

const key = { score: 1, ms: 1, entry_id: 'a' };
const page = { limit: 20 };

/** Each query with the indexes that it must use. */
test.each([
  [
    'listHistory',
    ['p', { ...page, before: [1, 'a'], hasEnded: true }, 0],
    ['attempts_by_player (player_id=? AND (created_at'],
  ],
  [
    'listHistory',
    ['p', { ...page, seriesId: 's', before: [1, 'a'] }, 0],
    ['attempts_by_series (player_id=? AND series_id=? AND (created_at'],
  ],
  ['listHistory', ['p', { ...page, puzzleId: 'a' }, 0], ['attempts_by_puzzle_player (player_id=? AND puzzle_id=?)']],
  ['renamePlayer', ['p', 'Ann'], ['attempts_by_puzzle_player (player_id=? AND puzzle_id=?)']],
  ['claimAttempts', ['p', ['a', 'b'], 0], ['(player_id=?)']],
  ['listSeriesTotals', ['p', page, 0], ['attempts_by_series']],
  ['listPuzzles', [{ ...page, seriesId: 's', isOpenedOnly: true, after: [1, 1, 'a'] }, 0], ['puzzles_by_series']],
  ['listPuzzles', [{ ...page, isNewestFirst: true, after: [1, 1, 'a'] }, 0], ['puzzles_by_opening']],
  ['listSeries', [0, 20, [1, 'a']], ['series_by_age']],
  [
    'getPuzzleLeaderboard',
    ['p', { ...page, after: key }],
    ['attempts_by_rank (puzzle_id=? AND score=? AND (ms', 'attempts_by_rank (puzzle_id=? AND score<?)'],
  ],
  [
    'getPuzzleLeaderboard',
    ['p', { ...page, playerIds: ['a'] }],
    ['attempts_by_puzzle_player (player_id=? AND puzzle_id=?)'],
  ],
  [
    'getSeriesLeaderboard',
    ['s', { ...page, after: key }, 0],
    ['standings_by_rank (series_id=? AND period=? AND score=? AND (ms'],
  ],
  ['getSeriesLeaderboard', ['s', { ...page, from: '2027-01-01' }, 0], ['puzzles_by_date']],
  [
    'getSettledStreak',
    ['s', 'p', '2027-01-01'],
    ['attempts_by_puzzle_player (player_id=? AND puzzle_id=?)', 'puzzles_by_slot'],
  ],
  ['findSlotPuzzle', ['s', 'a', 0], ['puzzles_by_slot']],
  ['findFirstUnfinishedPuzzle', ['s', 'p', 0], ['puzzles_by_series', 'attempts_by_puzzle_player']],
  ['hasPrivatePuzzle', ['s'], ['puzzles_by_visibility']],
  ['listImportedSalts', [], ['imported_puzzles']],
  ['resumeAttemptSync', [0], ['puzzles_by_sync_cursor']],
  ['listTimedOutGames', [{ now: 0, cutoff: 0 }], ['games_by_ends_at']],
  ['reportClosedPuzzles', [{ now: 0, cutoff: 0 }], ['puzzles_by_report_at']],
  ['leaseWebhooks', [0, 1, 1], ['webhooks_by_send_at']],
])('%s neither scans a table nor sorts (%#)', async (name, args, indexes) => {
  const database = new DatabaseSync(':memory:');
  const db = createSqliteDb(database);
  await migrateSchema(db);
  const steps = [];
  const prepare = database.prepare.bind(database);
  database.prepare = (text) => {
    steps.push(
      ...prepare(`explain query plan ${text}`)
        .all()
        .map(({ detail }) => detail),
    );
    return prepare(text);
  };
  await createQueries({ db, eraseDeleted: async () => {} }, () => {})[name](...args);
  expect(steps.filter((step) => /^SCAN (?!.*imported_puzzles)|TEMP B-TREE/.test(step))).toEqual([]);
  for (const index of indexes) expect(steps.join('\n')).toContain(index);
  await db.destroy();
});
