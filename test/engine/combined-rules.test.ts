// Random combinations of the rules, against a plain search that shares no code with the engine.
import * as fc from 'fast-check';
import * as wordgrid from '../../src/engine/index.js';
import { listPaths } from '../support/naive-search.js';

const { createGame, Dictionary, gameHints, gameSolutions, play, scoreBoard, scorePath, viewGame } = wordgrid;

const word = fc
  .array(fc.constantFrom('A', 'E', 'S', 'T', 'QU', 'Q'), { minLength: 1, maxLength: 5 })
  .map((tiles) => tiles.join(''));
const words = (maxLength) => fc.uniqueArray(word, { maxLength, size: 'max' });
const perLength = (item) => fc.option(fc.array(item, { minLength: 1, maxLength: 5 }), { nil: undefined });

const scorings = fc.oneof(
  fc.record({ byLength: fc.array(fc.nat(9), { minLength: 1, maxLength: 4 }), perExtraLetter: fc.nat(3) }),
  fc.record({ consonant: fc.nat(3), vowel: fc.nat(3) }),
  fc.record({
    letterValues: fc.dictionary(fc.constantFrom('A', 'E', 'S', 'T', 'Q', 'U', 'ST'), fc.nat(9), { minKeys: 3 }),
    lengthBonus: perLength(fc.nat(20)),
    lengthMultiplier: perLength(fc.constantFrom(0, 1, 1.5, 2)),
  }),
);

/** Up to 31 letters are the small kernel's, and over 16 cells take the general one several batches. */
const games = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 7 })).chain(([rows, cols]) => {
  const cell = fc.nat(rows * cols - 1);
  const tile = fc.constantFrom(...'AAEESSTT#XX', 'QU', 'ST');
  return fc.record({
    cols: fc.constant(cols),
    run: fc.array(tile, { minLength: rows * cols, maxLength: rows * cols }),
    wild: fc.oneof(fc.constant([]), fc.uniqueArray(cell, { maxLength: 2 })),
    marks: fc.uniqueArray(fc.tuple(cell, fc.constantFrom('DL', 'TL', 'DW', 'TW')), {
      maxLength: 5,
      selector: ([at]) => at,
    }),
    list: words(60),
    commonEvery: fc.nat(3),
    listsRequired: fc.constantFrom(false, false, true),
    allowWords: words(4),
    banWords: words(8),
    rules: fc.record({
      adjacency: fc.constantFrom('all', 'orthogonal', 'wrap', 'hex', 'line'),
      scoring: scorings,
      required: fc.constantFrom('all', 'common'),
      minLength: fc.integer({ min: 1, max: 3 }),
      familySafe: fc.boolean(),
    }),
  });
});

function pointsOf(path, length, run, marks, scoring) {
  const {
    byLength,
    perExtraLetter,
    letterValues,
    lengthBonus = [0],
    lengthMultiplier = [1],
    consonant,
    vowel,
  } = scoring;
  const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
  const at = (list) => list[length - 1] ?? list.at(-1);
  const times = path.reduce((product, cell) => product * ({ DW: 2, TW: 3 }[marks.get(cell)] ?? 1), 1);
  const real = path.filter((cell) => run[cell] !== '?');
  if (byLength) return (at(byLength) + Math.max(0, length - byLength.length) * perExtraLetter) * times;
  if (!letterValues)
    return times * sum(real, (cell) => sum([...run[cell]], (letter) => ('AEU'.includes(letter) ? vowel : consonant)));
  const valueOf = (tile) => letterValues[tile] ?? sum([...tile], (letter) => letterValues[letter] ?? 0);
  const letters = sum(real, (cell) => valueOf(run[cell]) * ({ DL: 2, TL: 3 }[marks.get(cell)] ?? 1));
  return Math.round(letters * times * at(lengthMultiplier)) + at(lengthBonus);
}

function check({
  cols,
  run: faces,
  wild,
  marks: marked,
  list,
  commonEvery,
  listsRequired,
  allowWords,
  banWords,
  rules,
}) {
  const run = faces.map((tile, cell) => (wild.includes(cell) ? '?' : tile));
  const rows = run.length / cols;
  const marks = new Map(marked.filter(([cell]) => run[cell] !== '#'));
  const cellOf = (cell) => ({ row: Math.floor(cell / cols), col: cell % cols });
  const rude = list.slice(0, 3);
  const common = list.filter((entry, index) => index % commonEvery === 0 && !rude.includes(entry));
  const dictionary = Dictionary.fromWords(list, { common, rude });

  const counts = (entry) =>
    entry.length >= rules.minLength && !banWords.includes(entry) && !(rules.familySafe && rude.includes(entry));
  const held = [...new Set([...list, ...allowWords])]
    .filter(counts)
    .sort()
    .map((entry) => ({ word: entry, paths: listPaths(entry, run, cols, rules.adjacency) }))
    .filter(({ paths }) => paths.length > 0);
  const requiredWords = listsRequired ? held.filter((_, index) => index % 3 === 0).map((entry) => entry.word) : [];
  const isRequired = (entry) =>
    requiredWords.length > 0
      ? requiredWords.includes(entry)
      : rules.required === 'all' || common.length === 0 || common.includes(entry);
  const worth = (entry, path) => pointsOf(path, entry.length, run, marks, rules.scoring);
  const expected = held.map(({ word: entry, paths }) => ({
    word: entry,
    points: isRequired(entry) ? Math.max(...paths.map((path) => worth(entry, path))) : 0,
    bonus: isRequired(entry) ? undefined : true,
  }));
  const required = held.filter((entry) => isRequired(entry.word));
  const totalPoints = expected.reduce((total, { points }) => total + points, 0);

  const tiles = Array.from({ length: rows }, (_, row) => run.slice(row * cols, (row + 1) * cols));
  const bonuses = [...marks].map(([cell, type]) => ({ ...cellOf(cell), type }));
  const first = createGame(dictionary, { tiles, bonuses, rules, allowWords, banWords, requiredWords }, 0);
  const game = createGame(dictionary, { shareCode: viewGame(first, dictionary, 0).shareCode }, 0);
  const view = viewGame(game, dictionary, 0);
  const { words: solutions, ...totals } = gameSolutions(game, dictionary, 0);
  expect(solutions.map(({ word: entry, points, bonus }) => ({ word: entry, points, bonus }))).toEqual(expected);
  expect(totals).toMatchObject({ wordCount: held.length, totalPoints });
  expect(scoreBoard(game.deal, dictionary.withOverrides({ allowWords, banWords, requiredWords }), rules)).toEqual(
    totals,
  );
  expect(view.progress.all).toMatchObject({ possibleWords: required.length, possiblePoints: totalPoints });
  expect(view.progress.bonus?.possibleWords ?? 0).toBe(held.length - required.length);
  const hints = gameHints(game, dictionary);
  expect([hints.remaining, hints.byCell.flat()]).toEqual([
    required.length,
    run.map((_, cell) => required.filter(({ paths }) => paths.some((path) => path.includes(cell))).length),
  ]);

  const verdictOf = (command) => play(game, command, dictionary, 0).verdict;
  solutions.forEach(({ word: entry, points, path, bonus }, index) => {
    const other = held[index].paths.at(-1);
    expect([
      verdictOf({ type: 'word', word: entry }).points,
      verdictOf({ type: 'path', path, word: entry }).points,
      verdictOf({ type: 'path', path: other.map(cellOf), word: entry }).points,
      scorePath(view, other.map(cellOf)),
      verdictOf({ type: 'path', path }).accepted,
    ]).toEqual([points, points, bonus ? 0 : worth(entry, other), worth(entry, other), true]);
  });
  const absent = [...list, ...banWords].filter((entry) => !held.some((other) => other.word === entry));
  expect(absent.filter((entry) => verdictOf({ type: 'word', word: entry }).accepted)).toEqual([]);
  const finished = required.reduce(
    (before, entry) => play(before, { type: 'word', word: entry.word }, dictionary, 0).game,
    game,
  );
  expect(viewGame(finished, dictionary, 0)).toMatchObject({
    score: totalPoints,
    endReason: required.length > 0 ? 'all-found' : null,
  });
  return held.length;
}

test('moves, previews, solutions, hints, totals and share codes agree with a plain search', async () => {
  let wordCount = 0;
  await fc.assert(
    fc.property(games, (game) => void (wordCount += check(game))),
    { seed: Number(process.env.RULES_SEED ?? 1), numRuns: 400 },
  );
  expect(wordCount).toBeGreaterThan(1000);
});

test.each([60, 200])('a wildcard stands for the rare letters of an alphabet of %i too', (length) => {
  const letters = Array.from({ length }, (_, index) => String.fromCharCode(0x4e00 + index));
  const list = letters.flatMap((letter) => [`${letters[0]}${letter}${letters[59]}`, letter + letters[59]]);
  const board = wordgrid.parseBoard([[letters[0], '?', letters[59]]]);
  const solutions = wordgrid.solve(board, Dictionary.fromWords(list, { locale: 'zh' }), { minLength: 2 });
  expect(solutions.words.map((entry) => entry.word).sort()).toEqual(list.sort());
});

test("a word's points stop at the limit", () => {
  const dictionary = Dictionary.fromWords(['a'.repeat(40)]);
  const game = createGame(dictionary, { tiles: [Array(40).fill('A:TW')], rules: 'bonus' }, 0);
  const { verdict } = play(game, { type: 'word', word: 'a'.repeat(40) }, dictionary, 0);
  expect([verdict.points, game.deal.totals.points]).toEqual(Array(2).fill(wordgrid.LIMITS.wordPoints));
});
