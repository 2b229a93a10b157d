import * as fc from 'fast-check';
import { createQueries } from '../../src/database/queries.js';
import { toPuzzleRow } from '../../src/database/repositories/puzzles.js';
import { toSeriesRow } from '../../src/database/repositories/series.js';
import { createDailySeries } from '../../src/database/stored-series.js';
import { createGame, Dictionary } from '../../src/engine/index.js';
import { describeStores } from '../support/api.js';
import { withStore } from '../support/stores.js';

/** A Sunday, and the Monday and Tuesday after it. */
const DATES = ['2027-01-03', '2027-01-04', '2027-01-05'];
const game = createGame(Dictionary.fromWords(['cat']), { tiles: 'CA/TS' }, 0);

const step = fc.record({
  action: fc.constantFrom('enter', 'enter', 'enter', 'move', 'move', 'stale move', 'remove', 'erase'),
  date: fc.constantFrom(...DATES),
  player: fc.constantFrom(...'abcdefg'),
  // 128 and 129 are in one range of `standing_counts`, and 6400 and 6401 in one of `time_counts`.
  score: fc.constantFrom(-3, 0, 7, 128, 129, 2 ** 40),
  ms: fc.constantFrom(0, 63, 6400, 6401, 6528, 3e10),
});

/** Applies the steps to the database, and returns the attempts that should be listed. */
async function applySteps(queries, seriesId, steps) {
  const model = new Map();
  for (const { action, date, player, score, ms } of steps) {
    const [puzzleId, playerId] = [`${seriesId}-${date}`, `${seriesId}-${player}`];
    const id = `${puzzleId}-${player}`;
    const [known, key, columns] = [model.get(id), { puzzle_id: puzzleId, entry_id: player }, { score, ms }];
    if (action === 'enter') {
      const row = {
        ...{ ...key, ...columns, name: `é𐐀 ${player}`, word_count: 1, bonus_count: 0, hints_used: 0, ends_at: 1 },
        ...{
          player_id: playerId,
          game_id: id,
          series_id: seriesId,
          standings_date: date,
          created_at: 0,
          removed_at: null,
        },
      };
      const gameRow = { id, version: 0, state: JSON.stringify({ game }), state_version: 0, delete_after: 1 };
      expect(await queries.create({ game: gameRow, attempt: { row, puzzleRevision: 0 } })).toBe(
        known ? 'repeated' : 'saved',
      );
      if (!known) model.set(id, { row, version: 0, isListed: true });
    } else if (action === 'remove') {
      expect(await queries.removeAttempt(puzzleId, player, 1)).toBe(known?.isListed === true);
      if (known) known.isListed = false;
    } else if (action === 'erase') {
      const erasedIds = DATES.map((each) => `${seriesId}-${each}-${player}`).filter((each) => model.delete(each));
      expect(await queries.erasePlayer(playerId, 1)).toBe(erasedIds.length > 0);
    } else if (known) {
      const version = action === 'move' ? known.version : known.version + 1;
      const event = { changes: '[]', changeCount: 1, expiresAt: 1 };
      const { type } = await queries.updateGame({
        id,
        version,
        now: 0,
        event,
        attempt: { ...key, columns },
        keys: [],
        verdictsSince: 0,
      });
      expect(type).toBe(action === 'move' ? 'saved' : 'conflict');
      if (type === 'saved') Object.assign(known, { row: { ...known.row, ...columns }, version: version + 1 });
    }
  }
  return [...model.values()].flatMap(({ row, isListed }) => (isListed ? row : []));
}

/** Each way to select a page gives the players of `attempts` with their sums, in order and with the right ranks. */
async function expectRanking(readPage, attempts) {
  const sums = [...Map.groupBy(attempts, ({ player_id }) => player_id)].map(([player_id, own]) => {
    const sum = (column) => own.reduce((total, attempt) => total + attempt[column], 0);
    return { player_id, name: own[0].name, score: sum('score'), ms: sum('ms'), word_count: own.length };
  });
  const countBetter = ({ score, ms }) =>
    sums.filter((other) => other.score > score || (other.score === score && other.ms < ms)).length;
  const { rows, total } = await readPage({ limit: 100 });
  expect([total, rows.map(({ rank }) => rank)]).toEqual([sums.length, sums.map((sum) => 1 + countBetter(sum)).sort()]);
  for (const [offset, row] of rows.entries()) {
    expect(row).toMatchObject({
      ...sums.find(({ player_id }) => player_id === row.player_id),
      rank: 1 + countBetter(row),
    });
    expect(await readPage({ limit: 3, offset })).toEqual({
      rows: rows.slice(offset, offset + 3),
      total,
      hasMore: offset + 3 < total,
    });
    expect((await readPage({ limit: 3, after: row })).rows).toEqual(rows.slice(offset + 1, offset + 4));
    const start = Math.max(0, Math.min(offset - 1, total - 3));
    expect((await readPage({ limit: 3, around: row.entry_id })).rows).toEqual(rows.slice(start, start + 3));
  }
  expect(await readPage({ limit: 3, offset: total })).toMatchObject({ rows: [], total });
  expect((await readPage({ limit: 100, playerIds: ['none', ...sums.map(({ player_id }) => player_id)] })).rows).toEqual(
    rows,
  );
}

describeStores('leaderboards', (createStore) => {
  test('of a puzzle, of all time, of a week and of a range agree with sorted sums', async () =>
    withStore(await createStore(), async (connection) => {
      const queries = createQueries({ ...connection, eraseDeleted: async () => {} }, () => {});
      let seriesCount = 0;
      const property = fc.property(fc.array(step, { maxLength: 50, size: 'max' }), async (steps) => {
        const series = createDailySeries(`d${seriesCount++}`, 0);
        for (const date of DATES) {
          const puzzle = { id: `${series.id}-${date}`, title: 'a', salt: 'a', opensAt: 0, closesAt: 1, series, date };
          await queries.create({ series: toSeriesRow(series), puzzle: toPuzzleRow(puzzle) });
        }
        const listed = await applySteps(queries, series.id, steps);
        const puzzleId = `${series.id}-${DATES[0]}`;
        await expectRanking(
          (query) => queries.getPuzzleLeaderboard(puzzleId, query),
          listed.filter(({ puzzle_id }) => puzzle_id === puzzleId),
        );
        for (const [from, to] of [[], [DATES[1], '2027-01-10'], [DATES[0], DATES[1]]]) {
          const inRange = listed.filter(({ standings_date: date }) => !from || (date >= from && date <= to));
          await expectRanking((query) => queries.getSeriesLeaderboard(series.id, { ...query, from, to }, 0), inRange);
        }
      });
      await fc.assert(property, { seed: 1, numRuns: 15 });
    }));
});
