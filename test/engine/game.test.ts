import * as fc from 'fast-check';
import {
  createGame,
  Dictionary,
  drawPicture,
  gameHints,
  gameSolutions,
  parseBoard,
  play,
  resolveRules,
  viewGame,
} from '../../src/engine/index.js';
import { createPathScorer } from '../../src/engine/rules/scoring.js';
import { loadDictionary } from '../../src/node/index.js';
import { parseCells, captureError, PENALTY_GAME, listWords } from '../support/games.js';

const en = await loadDictionary('en');

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** A game whose state is frozen JSON at every step. */
function table(options, dictionary = en) {
  const self = {
    now: 0,
    game: createGame(dictionary, options, 0),
    play(command) {
      const outcome = play(deepFreeze(JSON.parse(JSON.stringify(self.game))), command, dictionary, self.now);
      self.game = outcome.game;
      return outcome.verdict;
    },
    path: (text) => self.play({ type: 'path', path: parseCells(text) }),
    word: (word, player) => self.play({ type: 'word', word, player }),
    view: (player) => viewGame(self.game, dictionary, self.now, player),
    solutions: () => gameSolutions(self.game, dictionary, self.now),
    hints: () => gameHints(self.game, dictionary),
  };
  return self;
}

test('the penalty game', () => {
  const game = table({ tiles: PENALTY_GAME.tiles, rules: 'penalty' });
  expect(game.view().message).toBe('New Game');
  for (const [path, verdict] of PENALTY_GAME.moves) expect(game.path(path)).toEqual(verdict);
  expect(listWords(game.view())).toEqual(['FARM', 'FROM', 'FOOL']);
  expect(game.path('00 10 20').score).toBe(-2);
  expect(game.word('zebra')).toMatchObject({ reason: 'not-on-board', points: 0, score: -2 });
});

test.each([
  ['classic', [1, 1, 2, 3, 5, 11, 11, 11]],
  ['super', [1, 1, 2, 3, 5, 11, 18, 20]],
  ['hunt', [100, 400, 800, 1400, 1800, 2200, 2600, 3000]],
])('%s scores 3 to 10 letters', (name, points) => {
  const pointsOf = createPathScorer(parseBoard('AAAAAAAAAA/'), resolveRules(name).scoring);
  const row = parseCells('00 01 02 03 04 05 06 07 08 09');
  expect(points.map((_, index) => pointsOf(row.slice(0, index + 3)))).toEqual(points);
});

test.each([
  ['00 02 00', 'not-adjacent'],
  ['10 11 10', 'reuses-cell'],
  ['00 00 01', 'reuses-cell'],
  ['10 11', 'blocked-cell'],
  ['00 01', 'too-short'],
  ['10 00 01 02 12', 'too-long'],
  ['02 01 00', 'not-a-word'],
])('the path %s is refused as %s, and says why', (path, reason) => {
  const verdict = table({ tiles: 'CAT/S#S', rules: { maxLength: 4 } }).path(path);
  expect(verdict).toMatchObject({ accepted: false, reason, points: 0, score: 0 });
  expect(verdict.message).not.toMatch(/points/);
});

test('a game is the same after a trip through JSON', () => {
  const { game } = play(createGame(en, { tiles: 'CA/TS' }, 0), { type: 'word', word: 'cat' }, en, 0);
  expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game);
});

test('a repeat by another path is already found', () => {
  const game = table({ tiles: 'EBE/EFE' });
  expect([game.path('01 00 10').accepted, game.path('01 02 12').reason]).toEqual([true, 'already-found']);
});

test('Qu is two letters, and is typed as two', () => {
  const game = table({ tiles: 'QuI/TE' });
  expect([game.word(' quite ').points, game.word('qit').reason]).toEqual([2, 'not-on-board']);
});

describe.each([
  // The selection before, the click, then the selection and the word submitted under each table.
  ['any cell, nothing selected', '', '10', ['10'], ['10']],
  ['an unused neighbour', '10 11', '22', ['10 11 22'], ['10 11 22']],
  ['the last cell again', '10 11 22', '22', ['', 'FAR'], ['10 11 22 22']],
  ['another used cell', '10 11 22', '11', [''], ['10 11 22 11']],
  ['a distant cell', '10 11', '33', [''], ['10 11 33']],
  ['outside the grid', '10 11 22', '', ['10 11 22'], ['', 'FAR']],
  ['outside the grid, nothing selected', '', '', [''], ['']],
])('a click on %s', (_, before, click, classic, penalty) => {
  test.each([
    ['classic', classic],
    ['penalty', penalty],
  ])('under %s', (rules, [after, submitted]) => {
    const game = table({ tiles: PENALTY_GAME.tiles, rules });
    for (const cell of parseCells(before)) game.play({ type: 'click', cell });
    const verdict = game.play({ type: 'click', cell: parseCells(click)[0] ?? null });
    const { selection, message } = game.view();
    expect([selection.path, verdict?.word]).toEqual([parseCells(after), submitted]);
    expect(message).toBe(verdict?.message ?? (before + click === '' ? 'New Game' : selection.word));
  });
});

describe('the end', () => {
  test('comes with the deadline', () => {
    const game = table({ tiles: 'CA/TS', timeLimit: 'standard' });
    game.now = 179_999;
    expect([game.word('cat').accepted, game.view().endsAt]).toEqual([true, '1970-01-01T00:03:00.000Z']);
    game.now = 180_000;
    expect([captureError(() => game.word('act')).code, game.view().status]).toEqual(['game-over', 'ended']);
  });

  test('cannot be dodged by leaving out the time', () => {
    const { game } = table({ tiles: 'CA/TS', timeLimit: 5 });
    expect(captureError(() => play(game, { type: 'word', word: 'cat' }, en)).details.pointer).toBe('/now');
  });

  test('comes with the last word', () => {
    const game = table({ tiles: 'CA/TS' }, Dictionary.fromWords(['cat', 'act']));
    expect(['cat', 'act'].map((word) => game.word(word) && game.view().status)).toEqual(['playing', 'ended']);
  });

  test('is undone by a reset, which keeps size, rules and time', () => {
    const game = table({ tiles: 'CAT/SAT', rules: 'hunt', timeLimit: 10 });
    game.word('cat');
    game.play({ type: 'end' });
    game.now = 60_000;
    game.play({ type: 'reset', seed: 'next' });
    expect(game.view()).toMatchObject({
      status: 'playing',
      rows: 2,
      cols: 3,
      score: 0,
      words: [],
      message: 'New Game',
      seed: 'next',
      rules: { name: 'hunt' },
      endsAt: '1970-01-01T00:01:10.000Z',
    });
  });

  test.each([0, -1, 2147484, 1.5])('cannot be set %d seconds away', (timeLimit) => {
    expect(captureError(() => table({ seed: 'x', timeLimit })).details.pointer).toBe('/timeLimit');
  });
});

describe('what counts', () => {
  const dictionary = Dictionary.fromWords(['at', 'cat', 'cats'], { common: ['cats'] });
  test.each([
    [{ rules: { minLength: 4 } }, 'too-short'],
    [{ banWords: ['Cat'] }, 'not-a-word'],
  ])('%j leaves CATS alone', (options, reason) => {
    const game = table({ tiles: 'CA/TS', ...options }, dictionary);
    expect(game.solutions()).toMatchObject({
      words: [{ word: 'CATS', common: true, found: false }],
      wordCount: 1,
      totalPoints: 1,
    });
    expect(game.hints()).toEqual({
      remaining: 1,
      byLength: { 4: 1 },
      byFirstLetter: { C: 1 },
      byCell: [
        [1, 1],
        [1, 1],
      ],
    });
    expect(game.view().progress.all.possibleWords).toBe(1);
    expect(game.word('cat').reason).toBe(reason);
  });

  test('hints count every path of a word, once a cell', () => {
    const game = table({ tiles: 'EBE/EFE' }, Dictionary.fromWords(['bee', 'fee', 'beef']));
    game.word('fee');
    expect(game.hints().byCell).toEqual([
      [2, 2, 2],
      [2, 1, 2],
    ]);
  });

  test('totals follow a word list that has changed since the deal', () => {
    const { game } = table({ tiles: 'CA/TS' }, dictionary);
    expect(viewGame(game, Dictionary.fromWords(['cat', 'act', 'sat']), 0).progress.all.possibleWords).toBe(3);
  });

  test('solutions, hints, totals and the path check always agree', async () => {
    const options = fc.record({
      seed: fc.string(),
      rules: fc.constantFrom('classic', 'penalty', 'modern', 'big', 'super', 'hunt', { maxLength: 4 }),
      rows: fc.integer({ min: 2, max: 4 }),
    });
    await fc.assert(
      fc.property(options, fc.boolean(), (plain, typed) => {
        const unchanged = table(plain);
        const allowed = unchanged.view().tiles[0].slice(0, 3).join('').replaceAll('#', 'X');
        let game = createGame(
          en,
          { ...plain, allowWords: [allowed, 'zzzzzz'], banWords: listWords(unchanged.solutions()).slice(0, 3) },
          0,
        );
        const { words, wordCount, totalPoints } = gameSolutions(game, en, 0);
        expect(gameHints(game, en).remaining).toBe(wordCount);
        for (const { word, path, points } of words) {
          const outcome = play(
            game,
            typed ? { type: 'word', word: word.toLowerCase() } : { type: 'path', path },
            en,
            0,
          );
          expect(outcome.verdict).toMatchObject({ accepted: true, word, points });
          game = outcome.game;
        }
        const { score, progress, status } = viewGame(game, en, 0);
        expect([score, status, gameHints(game, en).remaining]).toEqual([
          totalPoints,
          wordCount > 0 ? 'ended' : 'playing',
          0,
        ]);
        for (const counts of Object.values(progress))
          expect([counts.foundWords, counts.foundPoints]).toEqual([counts.possibleWords, counts.possiblePoints]);
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});

describe('multiplayer', () => {
  function race(rules) {
    const game = table({ tiles: 'CA/TS', multiplayer: true, rules });
    for (const player of ['a', 'b', 'c']) game.play({ type: 'join', player, name: player });
    game.play({ type: 'start' });
    for (const [player, word] of [
      ['a', 'cat'],
      ['a', 'act'],
      ['b', 'cat'],
      ['c', 'sat'],
    ])
      game.word(word, player);
    game.play({ type: 'end' });
    return game.view().players.map(({ score, rank }) => [score, rank]);
  }

  test('shared words are struck out, and equal scores share a rank', () =>
    expect(race()).toEqual([
      [1, 1],
      [0, 3],
      [1, 1],
    ]));
  test('cancelShared: false keeps them', () =>
    expect(race({ cancelShared: false })).toEqual([
      [2, 1],
      [1, 2],
      [1, 2],
    ]));
});

describe('the picture', () => {
  test('has the grid, the selection in its colours, and grows with the list', () => {
    const game = table({ tiles: PENALTY_GAME.tiles });
    const heightOf = (svg) => Number(/height="(\d+)"/.exec(svg)[1]);
    const empty = drawPicture(game.view());
    game.word('farm');
    for (const cell of parseCells('00 01')) game.play({ type: 'click', cell });
    const svg = drawPicture(game.view());
    expect(svg.match(/<rect [^>]*width="30" height="30"/g)).toHaveLength(16);
    expect(
      [...svg.matchAll(/font-size="20pt"[^>]* fill="(\w+)">(\w)/g)].slice(0, 3).map((match) => match.slice(1)),
    ).toEqual([
      ['green', 'T'],
      ['blue', 'R'],
      ['black', 'O'],
    ]);
    expect([...svg.matchAll(/font-size="14">([^<]*)/g)].map((match) => match[1])).toEqual(['Score: 1', 'TR', 'FARM']);
    expect(heightOf(svg)).toBeGreaterThan(heightOf(empty));
  });
});

test.each([
  [{ rules: 'chess' }, '/rules'],
  [{ rules: 'constructor' }, '/rules'],
  [{ rules: { minLength: 0 } }, '/rules/minLength'],
  [{ rules: { maxLength: 2 } }, '/rules/maxLength'],
  [{ rules: { scoring: { vowel: 1 } } }, '/rules/scoring'],
  [{ rules: { dice: ['A 7'] } }, '/rules/dice/0'],
  [{ rules: { name: 'chess' } }, '/rules/name'],
  [{ rows: 21, cols: 20 }, '/rows'],
  [{ tiles: 'CA/TS' }, '/seed'],
  [{ allowWords: ['ok', 'not ok!'] }, '/allowWords/1'],
])('the options %j are refused at %s', (options, pointer) => {
  expect(captureError(() => table({ seed: 'x', ...options })).details.pointer).toBe(pointer);
});
