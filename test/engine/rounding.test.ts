import * as fc from 'fast-check';
import {
  applyRules,
  createGame,
  Dictionary,
  parseBoard,
  play,
  scoreBoard,
  scorePath,
  solve,
} from '../../src/engine/index.js';
import { parseCells } from '../support/games.js';

const dictionary = Dictionary.fromWords(['cat']);

/** The points of CAT by the judge, by a preview, and by each search, on a board that has no other word. */
function scoreEveryWay(tiles, letterSum, multiplier) {
  const rules = { scoring: { letterValues: { C: letterSum }, lengthMultiplier: [multiplier] } };
  const board = parseBoard(tiles);
  const game = createGame(dictionary, { tiles, rules }, 0);
  const points = [
    play(game, { type: 'word', word: 'cat' }, dictionary, 0).verdict.points,
    scorePath(applyRules(board, dictionary, rules), parseCells('00 01 02')),
    solve(board, dictionary, rules).words[0].points,
    scoreBoard(board, dictionary, rules).totalPoints,
    game.deal.totals.points,
  ];
  return [...new Set(points)];
}

const SMALL_BOARD = 'C A T/X X X';
const LARGE_BOARD = `C A T${' X'.repeat(37)}/`;

test.each([
  { letterSum: 45, multiplier: 0.7, expected: 32 },
  { letterSum: 25, multiplier: 2.3, expected: 58 },
  { letterSum: 50, multiplier: 1.15, expected: 58 },
  { letterSum: 1, multiplier: 0.499999, expected: 0 },
  { letterSum: 0, multiplier: 1.5, expected: 0 },
  { letterSum: 45, multiplier: 0, expected: 0 },
])('$letterSum x $multiplier is $expected', ({ letterSum, multiplier, expected }) => {
  expect(scoreEveryWay(SMALL_BOARD, letterSum, multiplier)).toEqual([expected]);
  expect(scoreEveryWay(LARGE_BOARD, letterSum, multiplier)).toEqual([expected]);
});

test('points equal exact decimal arithmetic with halves rounded up, with and without a word bonus', async () => {
  const letterSum = fc.oneof(
    fc.nat(60).map((count) => 5 * count),
    fc.nat(300_000),
  );
  const millionths = fc.oneof(
    fc.nat(100).map((count) => 50_000 * count),
    fc.nat(1e9),
  );
  await fc.assert(
    fc.property(letterSum, millionths, fc.boolean(), (sum, numerator, hasBonus) => {
      const product = BigInt(sum) * (hasBonus ? 3n : 1n) * BigInt(numerator);
      const expected = Number((product + 500_000n) / 1_000_000n);
      const tiles = hasBonus ? SMALL_BOARD.replace('C', 'C:TW') : SMALL_BOARD;
      expect(scoreEveryWay(tiles, sum, numerator / 1e6)).toEqual([expected]);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
