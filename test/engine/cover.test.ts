import * as fc from 'fast-check';
import * as wordgrid from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { captureError, listWords } from '../support/games.js';
import { listPaths } from '../support/naive-search.js';

const { createGame, gameHints, gameSolutions, parseBoard, play, rollBoard, solve, viewGame } = wordgrid;
const en = await loadDictionary('en');
const commonWords = [...(await loadDictionary('en-common')).words()].filter(
  (word) => word.length >= 4 && word.length <= 9,
);
const FARM = ['farmyard', 'goat', 'lamb', 'horse', 'duck', 'piglet', 'rooster', 'pony', 'donkey'];
const rollTheme = (requiredWords, options = {}) =>
  rollBoard(en.withOverrides({ requiredWords }), { seed: 'a', rules: 'theme', ...options });

/** Checks a generated cover against the definition, with a search of its own. */
function expectValidCover({ tiles, rows, cols, cover }, adjacency = 'all') {
  const formatCells = (cells) => cells.toSorted((a, b) => a - b).join();
  const paths = cover.map(({ path }) => path.map(({ row, col }) => row * cols + col));
  expect(formatCells(paths.flat())).toBe(formatCells([...tiles.flat().keys()]));
  cover.forEach(({ word, path, spanning }, index) => {
    const allPaths = listPaths(word, tiles.flat(), cols, adjacency);
    expect(allPaths).toContainEqual(paths[index]);
    expect([word, ...new Set(allPaths.map(formatCells))]).toEqual([word, formatCells(paths[index])]);
    const touchesBoth = (axis, size) => [0, size - 1].every((edge) => path.some((cell) => cell[axis] === edge));
    if (spanning) expect(touchesBoth('row', rows) || touchesBoth('col', cols)).toBe(true);
  });
  // Two steps cross if they have the same midpoint.
  const midpoints = cover.flatMap(({ path }) =>
    path.slice(1).map(({ row, col }, at) => `${row + path[at].row} ${col + path[at].col}`),
  );
  expect(new Set(midpoints).size).toBe(midpoints.length);
}

test('a generated cover is valid, and its share code plays to the end on the same cells', async () => {
  let coverCount = 0;
  const cases = fc.record({
    words: fc.uniqueArray(
      fc.noBias(fc.nat(commonWords.length - 1)).map((index) => commonWords[index]),
      { minLength: 1, maxLength: 10, size: 'max' },
    ),
    adjacency: fc.constantFrom('all', 'all', 'hex', 'orthogonal'),
    bonuses: fc.constantFrom({}, { DW: 2, TL: 1 }),
    hasSpanningWord: fc.boolean(),
    seed: fc.string(),
  });
  await fc.assert(
    fc.property(cases, ({ words, adjacency, bonuses, hasSpanningWord, seed }) => {
      const spanningWord = hasSpanningWord ? words.toSorted((a, b) => b.length - a.length)[0] : undefined;
      let game;
      try {
        game = createGame(
          en,
          { seed, requiredWords: words, spanningWord, rules: { extends: 'theme', adjacency, bonuses } },
          0,
        );
      } catch (error) {
        return void expect(error.message).toMatch(/fill no board: add|To span|can be read inside/);
      }
      coverCount++;
      expectValidCover(game.deal, adjacency);
      expect(game.deal.cover.filter(({ spanning }) => spanning).map(({ word }) => word)).toEqual(
        [spanningWord ?? []].flat(),
      );
      const copy = createGame(en, { shareCode: viewGame(game, en, 0).shareCode }, 0);
      expectValidCover(copy.deal, adjacency);
      expect(gameHints(copy, en).byCell.flat()).toEqual(game.deal.tiles.flat().map(() => 1));
      const finished = game.deal.cover.reduce(
        (before, { path }) => play(before, { type: 'path', path }, en, 0).game,
        copy,
      );
      expect(viewGame(finished, en, 0)).toMatchObject({
        endReason: 'all-found',
        score: gameSolutions(game, en, 0).totalPoints,
      });
    }),
    { seed: 29, numRuns: 200 },
  );
  expect(coverCount).toBeGreaterThan(100);
});

test('a seed gives one board, whose words wind, and whose spanning word goes anywhere', () => {
  expect(rollTheme(FARM)).toEqual(rollTheme(FARM));
  const boards = Array.from({ length: 30 }, (_, seed) =>
    rollTheme(FARM, { seed: `${seed}`, spanningWord: 'Farmyard' }),
  );
  const countDirections = (path) =>
    new Set(path.slice(1).map(({ row, col }, at) => `${row - path[at].row} ${col - path[at].col}`)).size;
  expect(Math.min(...boards.flatMap(({ cover }) => cover.map(({ path }) => countDirections(path))))).toBeGreaterThan(1);
  expect(new Set(boards.map(({ cover }) => cover[0].path[3].row)).size).toBeGreaterThan(5);
  expect(boards.filter(({ cover }) => cover[0].path.filter(({ row }) => row === 0 || row === 7).length > 4)).toEqual(
    [],
  );
});

test.each([
  { words: FARM, options: {}, size: [8, 6] },
  { words: FARM.slice(0, -1), options: {}, size: [7, 6] },
  { words: FARM, options: { rows: 4 }, size: [4, 12] },
  { words: FARM, options: { rows: 6, cols: 8 }, size: [6, 8] },
  { words: ['lamb', 'goat'], options: {}, size: [4, 2] },
])('$words.length words with $options fill $size', ({ words, options, size }) => {
  const { rows, cols } = rollTheme(words, options);
  expect([rows, cols]).toEqual(size);
});

test('a list that cannot fill 8x6 fills the nearest board that it can', () => {
  const pickFrom = ['mars', 'venus', 'earth', 'saturn', 'pluto', 'comet', 'uranus', 'moon'];
  const { rows, cols } = rollTheme(['solarsystem'], { target: { pickFrom } });
  expect([45, 51]).toContain(rows * cols);
  expect(captureError(() => rollTheme([], { target: { pickFrom: ['moon', 'r2d2'] } })).details.pointer).toBe(
    '/target/pickFrom/1',
  );
});

test('a cover of 400 cells is valid', () => {
  const board = rollBoard(en, {
    seed: 'a',
    rules: 'theme',
    rows: 20,
    cols: 20,
    target: { pickFrom: commonWords.filter((_, index) => index % 100 === 0) },
  });
  expectValidCover(board);
  expect(board.tiles.flat()).toHaveLength(400);
});

test('a family-safe cover spells no rude or excluded word', () => {
  for (const seed of ['a', 'b', 'c', 'd', 'e']) {
    const board = rollTheme(FARM.with(5, 'heifer'), {
      seed,
      rules: { extends: 'theme', familySafe: true },
      target: { exclude: ['road', 'toes'] },
    });
    expect(
      solve(board, en, { minLength: 1 }).words.filter(({ word, rude }) => rude || ['ROAD', 'TOES'].includes(word)),
    ).toEqual([]);
  }
});

test('a fit cover spells no rude word, and its seed gives it again', () => {
  const dictionary = en.withOverrides({ requiredWords: FARM.with(5, 'heifer') });
  for (const seed of ['a', 'b', 'c']) {
    const board = wordgrid.rollFitBoard(dictionary, { seed, rules: 'theme' });
    expect(solve(board, en).words.filter(({ rude }) => rude)).toEqual([]);
    expect(rollBoard(dictionary, { seed: board.seed, rules: 'theme' }).tiles).toEqual(board.tiles);
  }
});

test('picks a subset that fills the board, and another after a reset', () => {
  const pickFrom = [
    'Zorblat',
    ...FARM.slice(2),
    'tractor',
    'barn',
    'plough',
    'harvest',
    'meadow',
    'chicken',
    'chick',
    'sheep',
  ];
  const game = createGame(
    en,
    { seed: 'a', rules: 'theme', requiredWords: ['farmyard'], spanningWord: 'farmyard', target: { pickFrom } },
    0,
  );
  const next = play(game, { type: 'reset', seed: 'b' }, en, 0).game;
  for (const { deal, setup } of [game, next]) {
    expectValidCover(deal);
    expect([deal.rows, deal.cols, deal.totals.words, deal.cover[0].spanning]).toEqual([8, 6, deal.cover.length, true]);
    expect(['farmyard', ...pickFrom]).toEqual(expect.arrayContaining(setup.requiredWords));
  }
  expect(next.setup.requiredWords.toSorted()).not.toEqual(game.setup.requiredWords.toSorted());
  const board = rollBoard(en, { seed: 'a', rules: 'theme', target: { pickFrom } });
  expect(listWords({ words: solve(board, en, 'theme').words.filter(({ bonus }) => !bonus) })).toEqual(
    board.cover.map(({ word }) => word).sort(),
  );
});

test.each([
  [
    { requiredWords: [...FARM.slice(0, -1), 'sheep'] },
    '47 letters, which fill no board: add 1 letter for 8x6, or drop 2 letters for 9x5',
  ],
  [{ requiredWords: FARM.slice(0, -1), rows: 8, cols: 6 }, 'add 6 letters for 8x6.'],
  [{ requiredWords: FARM, rows: 7, cols: 6 }, 'drop 6 letters for 7x6.'],
  [{ target: { pickFrom: ['goat', 'lamb'] }, rows: 3, cols: 3 }, 'add 1 letter for 3x3'],
  [{ requiredWords: ['ball', 'football'] }, 'BALL can be read inside FOOTBALL'],
  [{ requiredWords: FARM, spanningWord: 'goat' }, 'To span 8x6 it needs 6'],
  [{ requiredWords: FARM, spanningWord: 'tractor' }, 'TRACTOR, which is not among'],
  [{ requiredWords: ['aaaab', 'aaaac', 'aaaaad'] }, 'No cover was found'],
  [{}, '"cover" requires "requiredWords"'],
])('a roll of %j says why it has no cover', (options, message) => {
  expect(captureError(() => createGame(en, { seed: 'a', rules: 'theme', ...options }, 0)).message).toContain(message);
});

test.each([
  ['LAMB/TAOG', ['lamb', 'goats'], undefined, 'The words have 9 letters, and the board has 8 cells'],
  ['LAMB/TAOG', ['lamb', 'boat'], undefined, 'need 2 of the letter B, and the board has 1'],
  ['LAMB/TAGO', ['lamb', 'goat'], undefined, 'GOAT is not on the board'],
  ['LAMB/TAOG/####', ['lama', 'tbog'], undefined, 'TBOG is not on the board'],
  ['#LA#/#BM#/GOAT', ['lamb', 'goat'], 'lamb', 'no path of it touches two opposite edges'],
  ['ABCDEFGA/', ['abcd', 'defg'], undefined, 'need 2 of the letter D'],
  ['ABCDEFG#D/', ['abcd', 'defg'], undefined, 'some always share a cell'],
  ['LAM?/TAOG', ['lamb', 'goat'], undefined, 'cannot be combined with a wildcard'],
])('the tiles %s with %j say why they have no cover', (tiles, requiredWords, spanningWord, message) => {
  const solveTiles = () => solve(parseBoard(tiles), en.withOverrides({ requiredWords }), 'theme', { spanningWord });
  expect(captureError(solveTiles).message).toContain(message);
});

test('the cover of given tiles has no crossing if it can, and leaves blocked cells out', () => {
  const findPaths = (tiles, requiredWords) =>
    createGame(en, { tiles, requiredWords, rules: { cover: true, minLength: 2 } }, 0).deal.cover.map(({ path }) =>
      path.map(({ row, col }) => `${row}${col}`).join(' '),
    );
  expect(findPaths('AB#/XX#', ['bx', 'ax'])).toEqual(['01 11', '00 10']);
  expect(findPaths('AB/CD', ['ad', 'bc'])).toEqual(['00 11', '01 10']);
});
