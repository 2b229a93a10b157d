import * as fc from 'fast-check';
import { createSeededRandom, toShuffled } from '../../src/engine/dice/random.js';
import { isContainedInAny } from '../../src/engine/generator/blocked-words.js';
import { applyRules, optimizeBoard, rollBoard, scoreBoard, solve, traceWord } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { captureError, listWords } from '../support/games.js';

const en = await loadDictionary('en');
const everyday = [...(await loadDictionary('en-common')).words()].filter(({ length }) => length >= 5 && length <= 8);
const listOf = (count, seed) => toShuffled(everyday, createSeededRandom(`list ${seed}`)).slice(0, count);
const lacking = (board, words, rules) => words.filter((word) => !traceWord(applyRules(board, en, rules), word));

test.each([
  [8, 'classic'],
  [9, 'puzzle'],
])('20 common words fit a side of %i under %s', (side, rules) => {
  for (const include of [0, 1, 2].map((seed) => listOf(20, seed))) {
    const board = rollBoard(en, { seed: 'a', rules, rows: side, cols: side, target: { include } });
    expect(listWords(solve(board, en, rules))).toEqual(expect.arrayContaining(include));
    expect(
      rules === 'puzzle' && solve(board, en).words.some(({ word, rude }) => rude && !isContainedInAny(include, word)),
    ).toBe(false);
  }
});

test('100 words fit, and 101 are refused', () => {
  const roll = (include) => rollBoard(en, { seed: 'a', rows: 20, cols: 20, target: { include } });
  expect(lacking(roll(listOf(100, 1)), listOf(100, 1))).toEqual([]);
  expect(captureError(() => roll(listOf(101, 1))).details.pointer).toBe('/target/include');
});

test.each([
  [['cats', 'act'], 2],
  [['planet', 'plant', 'leap'], 3],
  [['uncopyrightable'], 4],
])('the smallest board for %j has a side of %i', (include, side) => {
  const dictionary = en.withOverrides({ allowWords: include });
  const board = rollBoard(dictionary, { seed: 'a', target: { include, smallest: true } });
  expect([
    board.rows,
    board.cols,
    lacking(
      board,
      include.map((word) => word.toUpperCase()),
    ),
  ]).toEqual([side, side, []]);
});

test('the words that are missing from the nearest board are exactly those named', () => {
  const include = listOf(30, 2);
  const { message, details } = captureError(() =>
    rollBoard(en, { seed: 'a', rows: 6, cols: 6, target: { include }, maxSteps: 3e6 }),
  );
  const { missing, tiles } = details.nearest;
  expect(lacking({ rows: 6, cols: 6, tiles }, include)).toEqual(missing);
  expect([missing.length < 24, message.includes(missing[0])]).toEqual([true, true]);
});

test('under any rules, a board has the words to plant and none that is excluded', async () => {
  const exclude = ['tea', 'ten', 'net', 'eat', 'sea'];
  const rules = fc.record({
    extends: fc.constantFrom('classic', 'bonus', 'puzzle', 'super'),
    adjacency: fc.constantFrom('all', 'orthogonal', 'wrap'),
    wildcards: fc.nat(1),
  });
  const holds = (asked, seed) => {
    const include = ['QUILT', 'MONKEY', 'WHISK', 'PLUMS'];
    const board = rollBoard(en, { seed, rules: asked, rows: 5, cols: 5, target: { include, exclude } });
    const unwanted = exclude.map((word) => word.toUpperCase());
    expect(lacking(board, [...include, ...unwanted], asked)).toEqual(unwanted);
    expect(board.tiles.flat().filter((tile) => tile === '?')).toHaveLength(asked.wildcards);
  };
  await fc.assert(fc.property(rules, fc.string(), holds), { seed: 1, numRuns: 40 });
});

test('a target counts the required words', () => {
  const target = { minWords: 30, maxWords: 70, minLongestWord: 8, noDeadTiles: true };
  for (let day = 0; day < 20; day++) {
    const board = rollBoard(en, { seed: `day ${day}`, rules: 'puzzle', target });
    const required = solve(board, en, 'puzzle').words.filter(({ bonus }) => !bonus);
    expect(required.length >= 30 && required.length <= 70 && required.some(({ word }) => word.length >= 8)).toBe(true);
  }
});

test('the optimiser keeps the bonuses and wildcards of its rules', () => {
  const rules = { extends: 'bonus', wildcards: 1 };
  const best = optimizeBoard(en, { seed: 'a', rules, rows: 3, cols: 3, maxBoards: 400 });
  expect([best.bonuses.length, best.tiles.flat().filter((tile) => tile === '?').length]).toEqual([4, 1]);
  expect(scoreBoard({ rows: 3, cols: 3, ...best }, en, rules).totalPoints).toBe(best.totalPoints);
});
