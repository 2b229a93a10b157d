import { createGame, Dictionary, gameHints, parseBoard, play, resolveRules, viewGame } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { captureError, parseRows } from '../support/games.js';

const [en, nl] = await Promise.all([loadDictionary('en'), loadDictionary('nl')]);
const iso = (ms) => new Date(ms).toISOString();
const word = (text, player) => ({ type: 'word', word: text, player });

/** Plays a command each second, from a game made at the time 1000. */
function run(options, commands, dictionary = en) {
  let now = 1000;
  const game = commands.reduce(
    (before, command) => play(before, command, dictionary, (now += 1000)).game,
    createGame(dictionary, options, now),
  );
  return { game, view: viewGame(game, dictionary, now) };
}

const PARTY = [{ type: 'join', player: 'a', name: 'A' }, { type: 'join', player: 'b', name: 'B' }, { type: 'start' }];

describe("a round's clock", () => {
  const small = Dictionary.fromWords(['cat', 'act']);
  test.each([
    [null, {}, [word('cat')], null],
    ['ended', {}, [word('cat'), { type: 'end' }, { type: 'end' }], iso(3000)],
    ['all-found', {}, [word('cat'), word('act')], iso(3000)],
    ['time', { timeLimit: 2 }, [word('cat'), { type: 'end' }, { type: 'end' }], iso(3000)],
  ])('gives the end reason %s', (endReason, options, commands, endedAt) => {
    expect(run({ tiles: 'CA/TS', ...options }, commands, small).view).toMatchObject({
      round: 1,
      startedAt: iso(1000),
      endedAt,
      endReason,
      words: expect.arrayContaining([expect.objectContaining({ word: 'CAT', at: 1000 })]),
    });
  });

  test('starts with the start of a multiplayer game', () => {
    expect(run({ tiles: 'CA/TS', multiplayer: true }, []).view.startedAt).toBeNull();
    const { view } = run({ tiles: 'CA/TS', multiplayer: true }, [...PARTY, word('cat', 'b'), { type: 'end' }]);
    expect([view.startedAt, view.players[1].words[0].at]).toEqual([iso(4000), 1000]);
  });
});

test.each([
  word('cat'),
  { type: 'click', cell: null },
  { type: 'start' },
  { type: 'end' },
  { type: 'reset', seed: 'x' },
])('%j is refused in another round', (command) => {
  const { game } = run({ tiles: 'CA/TS' }, [{ type: 'reset', tiles: 'CA/TS', round: 1 }]);
  for (const round of [1, 3])
    expect(captureError(() => play(game, { ...command, round }, en, 0)).code).toBe('wrong-round');
  expect(play(game, { ...word('cat'), round: 2 }, en, 0).verdict.accepted).toBe(true);
});

describe('a reset', () => {
  const FIRST = { seed: 'a', rows: 3, timeLimit: 60, allowWords: ['zzz'], target: { include: ['zzz'] } };
  const after = (options) => run(FIRST, [{ type: 'reset', seed: 'b', ...options }]).view;
  const like = (options) => ({ ...run({ ...FIRST, seed: 'b', ...options }, []).view, round: 2 });
  const untimed = (view) => ({ ...view, startedAt: null, endsAt: view.endsAt && 'set' });

  test.each([
    [{}, {}],
    [{ cols: 5 }, { cols: 5 }],
    [{ rules: 'hunt', timeLimit: 'standard' }],
    [{ timeLimit: null }],
    [{ rules: { minLength: 2 } }],
    [{ target: {}, allowWords: [], banWords: ['cat'] }],
    [{ rules: { size: 5 } }, { rules: { size: 5 }, rows: 5 }],
    [
      { seed: undefined, tiles: 'CA/TS' },
      { seed: undefined, target: undefined, rows: undefined, tiles: 'CA/TS' },
    ],
  ])('with %j gives the game that those options would', (options, same = options) => {
    expect(untimed(after(options))).toEqual(untimed(like(same)));
  });

  test('takes a share code, which replaces the whole setup', () => {
    const { view } = run({ tiles: 'KA/TS', rules: 'hunt' }, [], nl);
    const { game } = play(run(FIRST, []).game, { type: 'reset', shareCode: view.shareCode }, nl, 1000);
    expect(viewGame(game, nl, 1000)).toEqual({ ...view, round: 2 });
  });

  test('changes the dictionary only if it names the new one', () => {
    const { game } = run({ seed: 'a' }, []);
    expect(captureError(() => play(game, { type: 'reset', seed: 'b' }, nl, 0)).details.pointer).toBe('/dictionary');
    expect(play(game, { type: 'reset', seed: 'b', dictionary: 'nl' }, nl, 0).game.setup.dictionary).toBe('nl');
  });

  test('reads a board as its own dictionary does, and can drop the target beside it', () => {
    const { view, game } = run(
      { seed: 'x', target: { minWords: 1 } },
      [{ type: 'reset', deal: parseBoard('QA/TS'), target: {} }],
      nl,
    );
    expect([view.tiles[0][0], game.setup.target]).toEqual(['Q', undefined]);
  });

  test("with another game's deal has its own share code and totals", () => {
    const classic = run({ tiles: 'CA/TS' }, []).game;
    const { view } = run({ seed: 'x', rules: 'hunt' }, [{ type: 'reset', deal: classic.deal }]);
    expect(untimed(view)).toEqual(untimed({ ...run({ tiles: 'CA/TS', rules: 'hunt' }, []).view, round: 2 }));
  });

  test("adds the final scores of a round that ended to the players' totals", () => {
    const again = [{ type: 'reset', tiles: 'CA/TS' }, { type: 'start' }];
    const commands = [
      ...[...PARTY, word('cat', 'a'), word('cat', 'b'), word('act', 'a'), { type: 'end' }],
      ...[...again, word('cat', 'b')],
      ...[...again, word('cats', 'a'), word('sat', 'b')],
    ];
    const totals = (more) =>
      run({ tiles: 'CA/TS', multiplayer: true }, [...commands, ...more]).view.players.map(({ total }) => total);
    expect([totals([]), totals([{ type: 'end' }])]).toEqual([
      [1, 0],
      [2, 1],
    ]);
  });
});

test('under hunt, a word that two players find scores for both', () => {
  const commands = [...PARTY, word('pat', 'a'), word('pat', 'b'), { type: 'end' }];
  const { view } = run({ tiles: 'PA/TS', rules: 'hunt', multiplayer: true }, commands);
  expect(view.players.map(({ score }) => score)).toEqual([100, 100]);
});

test.each(['classic', 'penalty', 'super', { extends: 'hunt', dice: ['A B', ['TH']], maxLength: 5 }])(
  'the rules of a view of %j make the same game again',
  (rules) => {
    for (const dictionary of [en, nl]) {
      const { view } = run({ seed: 'x', rules }, [], dictionary);
      for (const again of [view.rules, JSON.parse(JSON.stringify(view.rules))]) {
        expect(run({ seed: 'x', rules: again }, [], dictionary).view).toEqual({
          ...view,
          shareCode: expect.any(String),
        });
      }
    }
  },
);

test('rules are checked whatever they look like, and once checked cannot change', () => {
  const classic = resolveRules('classic');
  expect(resolveRules({ name: 'big' })).toEqual(resolveRules('big'));
  expect(resolveRules({ ...classic, scoring: 'hunt' }).scoring).toEqual(resolveRules('hunt').scoring);
  expect(captureError(() => resolveRules({ ...classic, minLength: 'x' })).details.pointer).toBe('/rules/minLength');
  expect(captureError(() => resolveRules({ ...classic, extends: 'big' })).details.pointer).toBe('/rules/name');
  const own = resolveRules({ scoring: { byLength: [1] } });
  expect(resolveRules(own)).toBe(own);
  expect(() => own.scoring.byLength.push(2)).toThrow(/not extensible/);
});

describe('a game that goes on under another edition of its dictionary', () => {
  const base = Dictionary.fromWords(['cat', 'act', 'sat']);
  function finish(edition, words) {
    let { game } = run({ tiles: 'CA/TS' }, [word('cat')], base);
    return words.map((text) => {
      ({ game } = play(game, word(text), edition, 9000));
      const { status, progress } = viewGame(game, edition, 9000);
      expect(progress.all.possibleWords - progress.all.foundWords).toBe(gameHints(game, edition).remaining);
      return status;
    });
  }

  test('ends only when the added words are found too', () => {
    const statuses = finish(base.withOverrides({ allowWords: ['tas', 'sac'] }), ['act', 'sat', 'tas', 'sac']);
    expect(statuses).toEqual(['playing', 'playing', 'playing', 'ended']);
  });

  test('does not count a found word that has gone', () => {
    expect(finish(base.withOverrides({ banWords: ['cat'] }), ['act', 'sat'])).toEqual(['playing', 'ended']);
  });
});

test('a game refuses a dictionary of another name or language, but takes its own list under any name', () => {
  const [english, french] = ['en', 'fr'].map((locale) => Dictionary.fromWords(['cat'], { locale }));
  for (const [own, other] of [
    [en, nl],
    [english, french],
  ]) {
    const { game } = run({ tiles: 'CA/TS' }, [], own);
    for (const use of [
      () => play(game, word('cat'), other, 0),
      () => viewGame(game, other, 0),
      () => gameHints(game, other),
    ]) {
      expect(captureError(use).details.pointer).toBe('/dictionary');
    }
    expect(viewGame(game, Dictionary.fromBytes(own.toBytes(), 'copy'), 0).tiles).toEqual(parseRows('C A/T S'));
  }
});

test('any text can be the id of a player', () => {
  const ids = ['__proto__', 'constructor', ''];
  const joins = ids.map((player) => ({ type: 'join', player, name: 'x' }));
  const { view } = run({ tiles: 'CA/TS', multiplayer: true }, [
    ...joins,
    { type: 'start' },
    word('cat', ''),
    word('act', ids[0]),
  ]);
  expect([view.players.map(({ score }) => score), view.words]).toEqual([[1, 0, 1], []]);
});
