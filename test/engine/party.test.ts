import * as fc from 'fast-check';
import { createGame, Dictionary, play, viewGame } from '../../src/engine/index.js';
import { captureError } from '../support/games.js';

const dictionary = Dictionary.fromWords(['cat', 'cats', 'act', 'acts', 'cast']);
const join = (player, name = player) => ({ type: 'join', player, name });
const word = (player, text) => ({ type: 'word', player, word: text });
const leave = (player) => ({ type: 'leave', player });
const done = (player, isDone) => ({ type: 'done', player, done: isDone });
const [START, END, RESET] = [{ type: 'start' }, { type: 'end' }, { type: 'reset', tiles: 'CA/TS' }];
const ABC = [join('a'), join('b'), join('c'), START];

/** A game goes through JSON after each command, as it would in a store. */
const after = (game, command, now = 0) => JSON.parse(JSON.stringify(play(game, command, dictionary, now).game));
const newGame = (options) => createGame(dictionary, { tiles: 'CA/TS', multiplayer: true, ...options }, 0);
const gameOf = (commands, options) => commands.reduce((game, command) => after(game, command), newGame(options));
const viewOf = (commands, options) => viewGame(gameOf(commands, options), dictionary, 0);
const column = ({ players }, field) => players.map((player) => player[field]);

test('a name that is taken, or looks it, gets a number', () => {
  const long = '𐐀'.repeat(40);
  const names = ['Blue', 'Blue', 'blue ', 'Blue 2', 'Bl\u200bue', long, long];
  expect(column(viewOf(names.map((name, index) => join(`p${index}`, name))), 'name')).toEqual([
    ...['Blue', 'Blue 2', 'blue 3', 'Blue 2 2', 'Bl\u200bue 4'],
    ...[long, `${'𐐀'.repeat(38)} 2`],
  ]);
});

test('one who joins in a round plays the rest of it, and one who joins after its end has no rank in it', () => {
  const wrong = { type: 'path', player: 'a', path: [{ row: 0, col: 0 }] };
  const view = viewOf([join('a'), START, join('b'), wrong, word('b', 'cat'), END, join('c')], { rules: 'penalty' });
  expect([column(view, 'score'), column(view, 'rank')]).toEqual([
    [-2, 5, 0],
    [2, 1, undefined],
  ]);
  expect(column(view.rounds[0], 'name')).toEqual(['b', 'a']);
});

test('words go with one who leaves in a round, and strike nothing out', () => {
  const view = viewOf([...ABC, word('a', 'cat'), word('b', 'cat'), word('c', 'act'), leave('a'), END]);
  expect([column(view, 'name'), column(view, 'score')]).toEqual([
    ['b', 'c'],
    [1, 1],
  ]);
});

test.each([
  ['all are done', [done('a'), done('b'), done('c')], 'all-done'],
  ['one has taken it back', [done('a'), done('b'), done('a', false), done('c')], null],
  ['the last who was not done leaves', [done('a'), done('b'), leave('c')], 'all-done'],
  ['only a bot is not done', [{ type: 'join', player: 'd', bot: 'easy' }, done('a'), done('b'), done('c')], 'all-done'],
  ['a latecomer is not done', [done('a'), done('b'), join('d'), done('c')], null],
  ['everyone has left', [leave('a'), leave('b'), leave('c')], null],
  [
    'the others are done, and one finds all',
    [done('b'), done('c'), ...[...dictionary.words()].map((text) => word('a', text))],
    'all-done',
  ],
  [
    'those who lacked words leave',
    [...[...dictionary.words()].map((text) => word('a', text)), leave('b'), leave('c')],
    'all-found',
  ],
])('when %s, the end reason is as it should be', (_, commands, endReason) => {
  expect(viewOf([...ABC, ...commands]).endReason).toBe(endReason);
});

test('rounds add up under changing rules, and the last 50 stay readable', () => {
  const first = [...ABC, word('a', 'cat'), word('b', 'cat'), word('b', 'act'), done('c'), END];
  const second = [{ ...RESET, rules: 'hunt' }, RESET, START, word('a', 'cat'), leave('b')];
  expect(viewOf([...first, ...second]).players[1]).toEqual({
    playerId: 'c',
    name: 'c',
    wordCount: 0,
    score: 0,
    total: 0,
  });
  const view = viewOf([...first, ...second, END]);
  expect(column(view, 'total')).toEqual([100, 0]);
  expect(
    view.rounds.map(({ round, players }) => [
      round,
      ...players.map(({ name, score, rank }) => `${rank} ${name} ${score}`),
    ]),
  ).toEqual([
    [1, '1 b 1', '2 a 0', '2 c 0'],
    [3, '1 a 100', '2 c 0'],
  ]);
  const long = viewOf([
    join('a'),
    ...Array(60)
      .fill([START, word('a', 'cat'), END, RESET])
      .flat(),
  ]);
  expect([long.rounds.length, long.rounds[0].round, column(long, 'total')]).toEqual([50, 11, [60]]);
});

test.each([
  [[], { type: 'join', player: 'a' }, 'invalid-request'],
  [[], leave('a'), 'invalid-request'],
  [[join('a')], done('a'), 'not-started'],
  [[...ABC, END], done('a'), 'game-over'],
  [[...ABC, END, leave('a')], join('a'), 'invalid-request'],
  [ABC, { ...done('a'), round: 2 }, 'wrong-round'],
  [[{ type: 'join', player: 'a', bot: 'easy' }, START], word('a', 'cat'), 'invalid-request'],
])('a command out of place is refused (%#)', (commands, command, code) => {
  expect(captureError(() => after(gameOf(commands), command)).code).toBe(code);
});

test('whoever comes or goes, nobody else changes, and totals are the sum of the rounds', async () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd');
  const command = fc.oneof(
    id.map((player) => join(player, 'Same')),
    id.map((player) => ({ type: 'join', player, bot: 'hard' })),
    id.map(leave),
    id.map((player) => done(player)),
    fc.tuple(id, fc.constantFrom(...dictionary.words())).map((pair) => word(...pair)),
    fc.constantFrom(START, START, END, RESET),
  );
  await fc.assert(
    fc.property(fc.array(command, { minLength: 30, maxLength: 80 }), (commands) => {
      let game = newGame({ timeLimit: 60 });
      const joinedIn = {};
      for (const [turn, next] of commands.entries()) {
        const now = turn * 7000;
        const before = viewGame(game, dictionary, now);
        try {
          game = after(game, next, now);
        } catch (error) {
          if (error.name !== 'WordgridError') throw error;
        }
        const view = viewGame(game, dictionary, now);
        expect(new Set(column(view, 'name')).size).toBe(view.players.length);
        if (['join', 'leave'].includes(next.type) && view.status === before.status) {
          const others = ({ players }) => players.filter(({ playerId }) => playerId !== next.player);
          expect([others(view), view.rounds]).toEqual([others(before), before.rounds]);
        }
        for (const { playerId, total } of view.players) {
          const { firstRound, seat } = game.players.find((player) => player.id === playerId);
          joinedIn[seat] = before.players.some((player) => player.playerId === playerId)
            ? joinedIn[seat]
            : (firstRound ?? view.round);
          const lines = view.rounds.filter(({ round }) => round >= joinedIn[seat]).flatMap(({ players }) => players);
          expect(total).toBe(lines.reduce((sum, line) => sum + (line.playerId === playerId ? line.score : 0), 0));
        }
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});
