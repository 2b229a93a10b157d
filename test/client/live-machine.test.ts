// The live game's state machine alone, where time is an argument.
import * as fc from 'fast-check';
import { reduceState } from '../../src/client/live/machine.js';
import { createInitialState } from '../../src/client/live/state.js';
import { getNextChangeTime, createLiveView } from '../../src/client/live/view.js';
import { createGame, Dictionary, play, viewGame } from '../../src/engine/index.js';

const dictionary = Dictionary.fromWords(['cat', 'act', 'cats', 'sat', 'at']);
const gameOf = (options) => createGame(dictionary, { tiles: 'CA/TS', ...options }, 0);
const heard = (...events) => ({ type: 'events-received', events });
const snapshot = (game) => heard({ type: 'snapshot', board: viewGame(game, dictionary, 0) });
const typed = (word) => ({ type: 'action', key: word, action: { type: 'word', word } });
const problem = (code) => ({ problem: { code, status: 409, detail: code } });

/** Each step is an input, or a number that sets the time. */
function run(game, ...steps) {
  let now = 0;
  let state = createInitialState({ hasToken: false, saved: true }, now);
  for (const step of [{ type: 'visibility', visible: true }, snapshot(game), ...steps]) {
    if (typeof step === 'number') now = step;
    else state = reduceState(deepFreeze(state), step, now);
  }
  return { state, ...createLiveView(state, now) };
}

function deepFreeze(value) {
  if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

test.each(['classic', 'penalty'])(
  'clicks select and hand in what they would in the engine, under %s',
  async (rules) => {
    const click = fc.option(fc.record({ row: fc.nat(1), col: fc.nat(2) }), { freq: 5 });
    let handedIn = 0;
    await fc.assert(
      fc.property(fc.array(click, { maxLength: 30, size: 'max' }), (cells) => {
        const start = gameOf({ rules, tiles: 'CAX/TSX' });
        const outcomes = [];
        for (const cell of cells)
          outcomes.push(play(outcomes.at(-1)?.game ?? start, { type: 'click', cell }, dictionary, 0));
        const clicks = cells.map((cell, key) => ({
          type: 'action',
          key: String(key),
          action: { type: 'click', cell },
        }));
        const { selection, words } = run(start, ...clicks);
        handedIn += words.length;
        expect(selection).toEqual(viewGame(outcomes.at(-1)?.game ?? start, dictionary, 0).selection.path);
        expect(words.map(({ word }) => word)).toEqual(outcomes.flatMap(({ verdict }) => verdict?.word ?? []));
      }),
      { seed: 1 },
    );
    expect(handedIn).toBeGreaterThan(50);
  },
);

test('trouble shows within 3 s of a silence or of a wait, and clears at once', () => {
  const connectionAfter = (...steps) => run(gameOf(), ...steps).connection;
  const answered = { type: 'response', key: 'cat', response: problem('game-over') };
  expect([
    connectionAfter(2000),
    connectionAfter(2900),
    connectionAfter(2900, heard()),
    connectionAfter(typed('cat'), 2900, heard()),
    connectionAfter(typed('cat'), typed('act'), 2900, heard(), answered, 4000),
    connectionAfter({ type: 'visibility', visible: false }, 60_000, { type: 'visibility', visible: true }),
  ]).toEqual(['online', 'offline', 'online', 'offline', 'online', 'online']);
  expect(getNextChangeTime(run(gameOf()).state, 0)).toBeLessThan(3000);
});

test('a view is the same object until something in it changes', () => {
  const { state } = run(gameOf(), typed('cat'));
  const view = createLiveView(state, 0);
  expect(createLiveView(reduceState(state, heard(), 1000), 1000, view)).toBe(view);
  expect(createLiveView(state, 5000, view).words).toBe(view.words);
});

test.each([
  ['its verdict first', (verdict, event) => [verdict, event]],
  ['its event first', (verdict, event) => [event, verdict]],
  ['its verdict alone', (verdict) => [verdict]],
])('a word counts once, with %s', (_, order) => {
  const { game, verdict } = play(gameOf(), { type: 'word', word: 'cat' }, dictionary, 0);
  const { words, score, progress, selection, message } = viewGame(game, dictionary, 0);
  const event = heard({ type: 'moved', player: { score }, own: { selection, message, found: words[0] } });
  const { board } = run(
    gameOf(),
    typed('cat'),
    ...order({ type: 'response', key: 'cat', response: { verdict } }, event),
  );
  expect([board.words.map(({ word, path }) => [word, path]), board.score, board.progress]).toEqual([
    [['CAT', words[0].path]],
    1,
    progress,
  ]);
});

test('only the word that may have been sent before the server forgot its keys is in doubt', () => {
  const late = (key) => ({ type: 'response', key, response: problem('wrong-round') });
  const doubts = (wait) =>
    run(gameOf(), typed('cat'), typed('act'), wait, late('cat'), late('act')).words.map(({ status, uncertain }) => [
      status,
      uncertain,
    ]);
  expect([doubts(60_000), doubts(16 * 60_000)]).toEqual([
    [
      ['late', undefined],
      ['late', undefined],
    ],
    [
      ['late', true],
      ['late', undefined],
    ],
  ]);
});

test("the deadline goes by the server's clock", () => {
  const dated = (date) => ({ type: 'server-time', date, sentAt: 0 });
  const game = gameOf({ timeLimit: 60 });
  expect(
    [run(game, 100, dated(0), 59_900), run(game, 60_000), run(game, 100, dated(30_000), 30_200)].map(
      ({ canPlay }) => canPlay,
    ),
  ).toEqual([true, false, false]);
});

test('words keep their order when the clock is put back', () => {
  const { state } = run(gameOf(), 5000, typed('sat'), 0, typed('act'));
  const loaded = run(gameOf(), { type: 'loaded', entries: state.entries.toReversed() });
  expect(loaded.words.map(({ word }) => word)).toEqual(['SAT', 'ACT']);
});

test('the event of an earlier word does not bring back its tiles', () => {
  const start = gameOf({ tiles: 'SAT/XXX/CAT', rules: { afterWord: 'drop' } });
  const first = play(start, { type: 'word', word: 'cat' }, dictionary, 0);
  const second = play(first.game, { type: 'word', word: 'sat' }, dictionary, 0);
  const { tiles, bonuses, values, revision } = first.verdict;
  const { board } = run(
    start,
    ...[first, second].flatMap(({ verdict }) => [
      typed(verdict.word),
      { type: 'response', key: verdict.word, response: { verdict } },
    ]),
    heard({ type: 'moved', player: { score: 1 }, own: { tiles, bonuses, values, revision } }),
  );
  expect(board).toMatchObject({ tiles: second.verdict.tiles, revision: 2 });
});
