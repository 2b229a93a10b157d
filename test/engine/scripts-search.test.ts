// Boards of grapheme clusters and of jamo, against a plain search that shares no code with the engine.
import * as fc from 'fast-check';
import { createGame, Dictionary, gameHints, gameSolutions, play, scoreBoard } from '../../src/engine/index.js';
import { listPaths, splitClusters } from '../support/naive-search.js';

const ALPHABETS = {
  'whole clusters': ['क', 'कि', 'क्ष', 'ति', 'ष', 'கொ', 'Ẹ́', 'E'],
  'tiles that merge': ['क', 'कि', 'क्', 'क्ष', 'ष', 'ि', '्', 'षक'],
  jamo: ['ㄱ', 'ㅅ', 'ㅗ', 'ㅏ', 'ㄱㅏ'],
};

const createCases = (alphabet) =>
  fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 2, max: 7 })).chain(([rows, cols]) => {
    const tile = fc.constantFrom(...alphabet);
    const word = fc.array(tile, { minLength: 1, maxLength: 4 }).map((tiles) => tiles.join(''));
    return fc.record({
      cols: fc.constant(cols),
      faces: fc.array(fc.constantFrom(...alphabet, '#'), { minLength: rows * cols, maxLength: rows * cols }),
      wildcards: fc.uniqueArray(fc.nat(rows * cols - 1), { maxLength: 2 }),
      list: fc.array(word, { maxLength: 30, size: 'max' }),
      allowWords: fc.array(word, { maxLength: 3 }),
      rules: fc.record({
        adjacency: fc.constantFrom('all', 'orthogonal', 'wrap', 'hex', 'line'),
        minLength: fc.integer({ min: 1, max: 3 }),
        maxLength: fc.constantFrom(null, 3),
        scoring: fc.constantFrom({ byLength: [1], perExtraLetter: 1 }, { consonant: 1, vowel: 1 }),
      }),
    });
  });

function checkGame({ cols, faces, wildcards, list, allowWords, rules }) {
  const flatTiles = faces.map((tile, cell) => (wildcards.includes(cell) ? '?' : tile));
  const tiles = Array.from({ length: faces.length / cols }, (_, row) => flatTiles.slice(row * cols, (row + 1) * cols));
  const dictionary = Dictionary.fromWords(list, { locale: 'hi' });
  const game = createGame(dictionary, { tiles, rules, allowWords }, 0);
  const scorePath = (word, path) =>
    rules.scoring.byLength
      ? splitClusters(word).length
      : path.flatMap((cell) => (flatTiles[cell] === '?' ? [] : splitClusters(flatTiles[cell]))).length;

  const expected = new Map();
  const counts = { byLength: {}, byFirstLetter: {} };
  for (const word of new Set([...list, ...allowWords])) {
    const letters = splitClusters(word);
    const isAllowed = letters.length >= rules.minLength && letters.length <= (rules.maxLength ?? Infinity);
    const paths = isAllowed ? listPaths(word, flatTiles, cols, rules.adjacency) : [];
    const { accepted, points } = play(game, { type: 'word', word }, dictionary, 0).verdict;
    const bestPoints = Math.max(0, ...paths.map((path) => scorePath(word, path)));
    expect([word, accepted, points]).toEqual([word, paths.length > 0, bestPoints]);
    if (!accepted) continue;
    expected.set(word, points);
    counts.byLength[letters.length] = (counts.byLength[letters.length] ?? 0) + 1;
    counts.byFirstLetter[letters[0]] = (counts.byFirstLetter[letters[0]] ?? 0) + 1;
  }

  const { words, ...totals } = gameSolutions(game, dictionary, 0);
  expect(new Map(words.map(({ word, points }) => [word, points]))).toEqual(expected);
  expect(scoreBoard(game.deal, dictionary.withOverrides({ allowWords }), rules)).toEqual(totals);
  expect(gameHints(game, dictionary)).toMatchObject({ remaining: expected.size, ...counts });
  for (const { word, path, points } of words)
    expect(play(game, { type: 'path', path, word }, dictionary, 0).verdict).toMatchObject({ accepted: true, points });
}

test.each(Object.keys(ALPHABETS))('the solver, the judge and a plain search agree on %s', async (name) => {
  await fc.assert(fc.property(createCases(ALPHABETS[name]), checkGame), {
    seed: Number(process.env.RULES_SEED ?? 1),
    numRuns: 100,
  });
});
