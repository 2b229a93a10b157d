// What users have stored. The fixtures were written by the release with format 1, and must never be written again.
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replayRecords } from '../../src/database/importers/legacy.js';
import { gameHints, gameSolutions, play, viewGame } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { hashToken } from '../../src/server/tokens.js';
import { withApi } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { captureError, listWords } from '../support/games.js';
import { describeWithDependency } from '../support/dependencies.js';
import { runCommand, useRedis } from '../support/stores.js';

const en = await loadDictionary('en');
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));
const { records, tokens, view } = fixture('format-1-game');

/** What a board holds follows the word list, which has changed since. All else is as it was. */
function withTotalsOf({ words }, old) {
  const possible = (some) => ({
    possibleWords: some.length,
    possiblePoints: some.reduce((sum, { points }) => sum + points, 0),
  });
  const { all, common } = old.progress;
  return {
    ...old,
    progress: {
      all: { ...all, ...possible(words) },
      common: { ...common, ...possible(words.filter((word) => word.common)) },
    },
  };
}

test('a game of format version 1 opens whole', () => {
  const { game, hostId } = replayRecords(records);
  expect(viewGame(game, en, 0, hashToken(tokens.player))).toMatchObject(withTotalsOf(gameSolutions(game, en, 0), view));
  expect(hostId).toBe(hashToken(tokens.host));
  expect(viewGame(game, en, 0)).toMatchObject({ round: 2, endReason: 'ended', endedAt: '2027-01-02T10:40:26.112Z' });
});

test('a later format is refused, not misread', () => {
  expect(() => replayRecords([records[0].replace('[1,', '[2,')])).toThrow(/later release/);
  expect(() => replayRecords(['a {"format":3}'])).toThrow(/later release/);
  expect(captureError(() => viewGame({ format: 4 }, en, 0)).message).toMatch(/later release/);
});

test.each(Object.entries(fixture('format-1-library-games')))(
  'a %s game that a program saved as JSON opens whole, and goes on',
  (_, { game, view, now, player }) => {
    const solutions = gameSolutions(play(game, { type: 'end' }, en, now).game, en, now);
    expect(viewGame(game, en, now, player)).toMatchObject(withTotalsOf(solutions, view));
    const next = play(game, { type: 'word', word: 'fool', player }, en, now).game;
    expect(listWords(viewGame(next, en, now, player))).toEqual([...listWords(view), 'FOOL']);
    expect(gameHints(next, en, player).remaining).toBe(gameHints(game, en, player).remaining - 1);
    expect(JSON.parse(JSON.stringify(next))).toStrictEqual(next);
  },
);

describeWithDependency('redis', 'what a server left in Redis:', () => {
  const redis = useRedis();
  const directory = useTempDirectory();
  const logs = fixture('format-1-logs');

  async function withOldGame({ id, now, records, replies }, body) {
    await redis.load([
      ['rpush', `wordgrid:game:{${id}}`, ...records],
      ['expire', `wordgrid:game:{${id}}`, 600],
      ...Object.entries(replies).map(([key, reply]) => ['set', `wordgrid:game:{${id}}:receipt:${key}`, reply]),
    ]);
    const store = `file:${mkdtempSync(join(directory.path, 'store-'))}`;
    await runCommand('migrate', '--from', redis.url, '--to', store);
    await body(`/boards/${id}`, (use) => withApi({ store, clock: () => now }, use));
  }

  test.each(Object.entries(logs))('%s', (name, old) =>
    withOldGame(old, async (apiPath, withServer) => {
      const [player, host] = [{ token: old.tokens.player }, { token: old.tokens.host }];
      let current;
      await withServer(async (api) => {
        const { body } = await api.get(apiPath, player);
        // The code of a hunt game now says that it strikes out shared words, as that game does.
        const { shareCode } = name.includes('hunt') ? body : old.board;
        const shared = shareCode && (await api.post('/boards', { shareCode })).headers.location;
        const board = shared ? withTotalsOf((await api.get(`${shared}/solutions`)).body, old.board) : old.board;
        expect(body).toMatchObject({ ...board, shareCode });
        if (old.next) expect((await api.post(`${apiPath}/paths`, { word: old.next }, player)).body.accepted).toBe(true);
        current = (await api.get(apiPath, player)).body;
      });
      await withServer(async (api) => {
        expect((await api.get(apiPath, player)).body).toEqual(current);
        expect((await api.post(`${apiPath}/reset`, {}, host)).body).toMatchObject({
          round: current.round + 1,
          rules: old.board.rules,
        });
      });
    }),
  );

  test('the saved reply to a move', () =>
    withOldGame(logs['solo, in the middle of a word'], (apiPath, withServer) =>
      withServer(async (api) => {
        const { body, headers } = await api.post(`${apiPath}/paths`, { word: 'farm' }, { key: 'first word' });
        expect([body.points, headers['idempotent-replayed']]).toEqual([7, 'true']);
      }),
    ));
});
