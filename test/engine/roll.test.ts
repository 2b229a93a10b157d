import {
  createGame,
  gameHints,
  optimizeBoard,
  resolveRules,
  rollBoard,
  scoreBoard,
  solve,
} from '../../src/engine/index.js';
import { RETAIL_DICE } from '../../src/engine/dice/retail.js';
import { loadDictionary } from '../../src/node/index.js';
import { captureError, listWords } from '../support/games.js';

const [en, nl] = await Promise.all([loadDictionary('en'), loadDictionary('nl')]);
const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const text = ({ tiles }) => tiles.map((row) => row.join('')).join('/');

/** Whether each tile can be matched with a die of its own. */
function isRollOf({ tiles }, name, sets = 1) {
  const dice = Array(sets)
    .fill(RETAIL_DICE[name])
    .flat()
    .map((die) => die.split(' '));
  const tileOfDie = [];
  const match = (tile, tried) =>
    dice.some((faces, die) => {
      if (tried.has(die) || !faces.includes(tile)) return false;
      tried.add(die);
      return (tileOfDie[die] === undefined || match(tileOfDie[die], tried)) && (tileOfDie[die] = tile);
    });
  return tiles.flat().every((tile) => match(tile, new Set()));
}

// People keep seeds. A change to any of these breaks what they stored.
test.each([
  [{ rules: 'classic' }, 'EEOE/DCNN/RUIC/RLUE'],
  [{ rules: 'penalty' }, 'GBOT/FUDH/ONME/TJOM'],
  [{ rules: 'modern' }, 'MEPH/EETS/VRBF/RTSE'],
  [{ rules: 'big' }, 'EIHOI/THSNR/LOIEP/UMRQUN/MEAGE'],
  [{ rules: 'super' }, 'ABENWT/SGIPOE/AINAEI/QUZTCEN/DSOETU/RRNCTK'],
  [{ rules: 'hunt' }, 'SNAT/RCOI/ESGB/AIEI'],
  [{ rows: 3, cols: 7 }, 'KITMCDE/LUYLLIM/LAANLES'],
  [{ dictionary: 'nl' }, 'ASIS/NEPN/JDEE/WOGN'],
  [{ dictionary: 'nl', rules: 'penalty' }, 'DSOA/RUBY/OFCE/WHOA'],
  [{ target: { minWords: 300, include: ['word'], noDeadTiles: true } }, 'ETNC/DEON/RDRS/AWOE'],
  [{ target: { minLongestWord: 9 } }, 'ESOU/DCNN/RUIC/OLUE'],
])('the seed "wordgrid" with %j always gives %s', ({ dictionary, ...options }, expected) => {
  expect(text(rollBoard(dictionary ? nl : en, { seed: 'wordgrid', ...options }))).toBe(expected);
});

test.each([
  ['classic', 'en-classic-4x4', 4],
  ['modern', 'en-new-4x4', 4],
  ['big', 'en-master-5x5', 5],
  ['super', 'en-superbig-6x6', 6],
])('%s rolls each die of %s once', (rules, dice, size) => {
  const boards = seeds(50).map((seed) => rollBoard(en, { seed, rules }));
  expect(boards.filter((board) => board.rows !== size || board.cols !== size || !isRollOf(board, dice))).toEqual([]);
  expect(new Set(boards.map(text)).size).toBe(50);
});

test('another size takes whole sets', () => {
  expect(isRollOf(rollBoard(en, { seed: 'x', rows: 4, cols: 8 }), 'en-classic-4x4', 2)).toBe(true);
  expect(isRollOf({ tiles: [['X', 'X']] }, 'en-classic-4x4')).toBe(false);
});

test("one's own dice are used", () => {
  expect(rollBoard(en, { seed: 'x', rows: 1, cols: 2, rules: { dice: ['th th', ['é']] } }).tiles[0].toSorted()).toEqual(
    ['E', 'TH'],
  );
});

test('penalty draws from A to Z, with every third letter a vowel', () => {
  const runs = seeds(100).map((seed) => rollBoard(en, { seed, rules: 'penalty' }).tiles.flat());
  const drawn = (third) =>
    [...new Set(runs.flatMap((run) => run.filter((_, at) => (at % 3 === 2) === third)))].sort().join('');
  expect([drawn(true), drawn(false)]).toEqual(['AEIOU', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ']);
});

test.each([
  ['hunt', 0.01],
  ['classic', 0.05],
])("letter frequencies under %s follow the list's", (rules, tolerance) => {
  const tiles = seeds(1000).flatMap((seed) => rollBoard(nl, { seed, rules }).tiles.flat());
  const total = nl.letters.reduce((sum, { count }) => sum + count, 0);
  for (const { letter, count } of nl.letters) {
    const share = tiles.filter((tile) => tile === letter).length / tiles.length;
    expect(Math.abs(share - count / total)).toBeLessThan(tolerance);
    if (count / total > 0.005) expect(share).toBeGreaterThan(0);
  }
});

test('dice derived from English beat the retail ones, at the median and the 5th percentile', () => {
  const counts = (dice) => seeds(600).map((seed) => scoreBoard(rollBoard(en, { seed, rules: { dice } }), en).wordCount);
  const [derived, retail] = [counts('derived'), counts('en-classic-4x4')];
  for (const share of [0.05, 0.5]) expect(percentile(derived, share)).toBeGreaterThan(percentile(retail, share));
});

describe('boards to order', () => {
  const deadTiles = ({ tiles }) =>
    gameHints(createGame(en, { tiles }, 0), en)
      .byCell.flat()
      .filter((count) => count === 0).length;
  test.each([
    [{ minWords: 300 }, (solutions) => solutions.wordCount >= 300],
    [{ minWords: 40, maxWords: 60 }, ({ wordCount }) => wordCount >= 40 && wordCount <= 60],
    [{ minPoints: 500, maxPoints: 510 }, ({ totalPoints }) => totalPoints >= 500 && totalPoints <= 510],
    [{ maxWords: 0 }, ({ wordCount }) => wordCount === 0],
    [{ minLongestWord: 9 }, (solutions) => listWords(solutions).some((word) => word.length >= 9)],
    [{ noDeadTiles: true, maxWords: 40 }, (_, board) => deadTiles(board) === 0],
    [{ include: ['Wonderful'] }, (solutions) => listWords(solutions).includes('WONDERFUL')],
    [
      { include: ['quiz', 'qat', 'banana'], minWords: 100 },
      (solutions) => ['QUIZ', 'QAT', 'BANANA'].every((word) => listWords(solutions).includes(word)),
    ],
  ])('%j is met, the same each time, within 2,000 boards in the median', (target, isMet) => {
    const boards = seeds(9).map((seed) => rollBoard(en, { seed, target }));
    expect(boards.filter((board) => !isMet(solve(board, en), board))).toEqual([]);
    expect(boards.every((board) => target.include || isRollOf(board, 'en-classic-4x4'))).toBe(true);
    expect(
      percentile(
        boards.map(({ boardsScored }) => boardsScored),
        0.5,
      ),
    ).toBeLessThan(2000);
    expect(rollBoard(en, { seed: 'seed 0', target })).toEqual(boards[0]);
  });

  test('a penalty board to order keeps its vowels in place', () => {
    const { tiles } = rollBoard(en, { seed: 'x', rules: 'penalty', target: { minWords: 400 } });
    expect(
      tiles
        .flat()
        .filter((_, at) => at % 3 === 2)
        .join(''),
    ).toMatch(/^[AEIOU]{5}$/);
  });

  test('what cannot be met names the nearest board', () => {
    const { code, message, details } = captureError(() => rollBoard(en, { seed: 'x', target: { minWords: 5000 } }));
    expect(code).toBe('target-unreachable');
    expect(details.nearest.wordCount).toBeGreaterThan(700);
    expect(scoreBoard({ rows: 4, cols: 4, tiles: details.nearest.tiles }, en).wordCount).toBe(
      details.nearest.wordCount,
    );
    expect(message).toContain(`${details.nearest.wordCount} words`);
  });

  test.each([
    [{ include: ['zzzzq'] }, 'invalid-request', '/target/include/0'],
    [{ include: ['cat', 'at'] }, 'invalid-request', '/target/include/1'],
    [{ minWords: 9, maxWords: 3 }, 'invalid-request', '/target/maxWords'],
    [{ include: ['internationalization'] }, 'target-unreachable', '/target'],
    [{ include: ['jumping', 'blacksmith', 'wizardry', 'foxglove'] }, 'target-unreachable', '/target'],
  ])('%j is refused', (target, code, pointer) => {
    expect(captureError(() => rollBoard(en, { seed: 'x', target }))).toMatchObject({ code, details: { pointer } });
  });
});

describe('the optimiser', () => {
  test.each([
    [2, 3, 'classic'],
    [1, 1, 'penalty'],
    [3, 3, 'hunt'],
  ])('%ix%i under %s gives a true score within its budget', (rows, cols, rules) => {
    const best = optimizeBoard(nl, { seed: 'x', rows, cols, rules, maxBoards: 4000 });
    expect(scoreBoard({ rows, cols, tiles: best.tiles }, nl, rules).totalPoints).toBe(best.totalPoints);
    expect(best.boardsScored).toBeLessThanOrEqual(4000);
    const rolled = seeds(300).map(
      (seed) => scoreBoard(rollBoard(nl, { seed, rows, cols, rules }), nl, rules).totalPoints,
    );
    expect(best.totalPoints).toBeGreaterThanOrEqual(Math.max(...rolled));
  });
});

test.each([
  ['AAEEGN', 'A A E E G N'],
  ['himnqu', 'h i m n q u'],
  ['HIMNQuU', 'H I M N Qu U'],
  ['AnErHe#InTh', 'An Er He # In Th'],
  ['TH', 'TH'],
])('the die %s has the faces %s', (die, expected) => {
  expect(resolveRules({ dice: [die] }).dice).toEqual([expected]);
});
