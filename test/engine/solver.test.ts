import * as fc from 'fast-check';
import { buildTrie, findWords } from '../../bench/textbook.js';
import { Dictionary, parseBoard, rollBoard, scoreBoard, solve, spell, traceWord } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { captureError, parseRows, listWords } from '../support/games.js';

const en = await loadDictionary('en');
const wordsOn = (tiles, words, rules) => listWords(solve(parseBoard(tiles), Dictionary.fromWords(words), rules));

function expectSoundPaths(board, { words }) {
  const unsound = words.filter(({ word, path }) => {
    const jumps = path
      .slice(1)
      .some(({ row, col }, at) => Math.max(Math.abs(row - path[at].row), Math.abs(col - path[at].col)) !== 1);
    return (
      jumps ||
      spell(board.tiles, path) !== word ||
      new Set(path.map(({ row, col }) => `${row} ${col}`)).size !== path.length
    );
  });
  expect(unsound).toEqual([]);
}

describe('known faults of other solvers', () => {
  test('Q and Qu are different tiles', () => {
    expect(wordsOn(parseRows('Q A/T X'), ['qat', 'qua'])).toEqual(['QAT']);
    expect(wordsOn(parseRows('QU A/T X'), ['qat', 'qua'])).toEqual(['QUA']);
  });

  test('a word cannot end inside a tile', () => {
    expect(wordsOn(parseRows('I R/QU A'), ['iraq', 'air'])).toEqual(['AIR']);
  });

  test('words are counted, not paths', () => {
    const dictionary = Dictionary.fromWords(['bee', 'fee', 'beef']);
    expect(scoreBoard(parseBoard('EBE/EFE'), dictionary)).toEqual({ wordCount: 3, totalPoints: 3 });
  });

  test('long words count', () => {
    expect(solve(parseBoard('IMPRE/NOISS'), en).words).toContainEqual(
      expect.objectContaining({ word: 'IMPRESSION', points: 11 }),
    );
  });

  test('a board without words scores nothing', () => {
    expect(solve(parseBoard('XX/XX'), en)).toEqual({ words: [], wordCount: 0, totalPoints: 0 });
    expect(scoreBoard(parseBoard('##/##'), Dictionary.fromWords([]))).toEqual({ wordCount: 0, totalPoints: 0 });
  });

  test('a search that blows up hits the work limit, and leaves the next one right', () => {
    const dictionary = Dictionary.fromWords(['a'.repeat(24) + 'b', 'aaa']);
    for (const run of [solve, scoreBoard])
      expect(captureError(() => run(parseBoard('A'.repeat(25)), dictionary)).code).toBe('work-limit');
    expect(scoreBoard(parseBoard('AA/AB'), dictionary)).toEqual({ wordCount: 1, totalPoints: 1 });
    expect(traceWord(parseBoard('A'.repeat(24) + 'B'), 'A'.repeat(25))).toBeUndefined();
    expect(traceWord(parseBoard('A'.repeat(400)), 'A'.repeat(24) + 'B')).toBeUndefined();
  });

  test('a path that comes back from afar cannot cross itself', () => {
    const board = parseRows('A B C D/# F E #').map((row) => [...row, ...Array(20).fill('#')]);
    expect(wordsOn(board, ['abcdefa', 'abcdef'])).toEqual(['ABCDEF']);
  });
});

describe('against a naive solver', () => {
  // Past 32 letters, with the rare ones on the board too.
  const filler = [...'GHIJKLMNOPRSTVWXYZБГДЖЗИЛПФЦЧШЩЮЯ'].map((letter) => letter.repeat(127));
  const tile = fc.constantFrom('A', 'A', 'B', 'B', 'C', 'E', 'Q', 'U', 'QU', 'AB', 'BCAB', '#', 'Z', '𐐀');
  const word = fc.array(fc.constantFrom('A', 'A', 'B', 'B', 'C', 'E', 'QU', 'Q', 'Z', '𐐀'), {
    minLength: 1,
    maxLength: 9,
  });
  const cases = fc.record({
    tiles: fc
      .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }))
      .chain(([rows, cols]) =>
        fc.array(fc.array(tile, { minLength: cols, maxLength: cols }), { minLength: rows, maxLength: rows }),
      ),
    words: fc.array(
      word.map((letters) => letters.join('')),
      { minLength: 40, maxLength: 120 },
    ),
    wide: fc.boolean(),
  });
  const check = (property) =>
    fc.assert(
      fc.property(cases, ({ tiles, words, wide }) => {
        const all = wide ? [...words, ...filler] : words;
        property(tiles, Dictionary.fromWords(all), all);
      }),
      { seed: 7, numRuns: 300 },
    );
  const ANY_LENGTH = { minLength: 1 };

  test('any tiles and alphabet give the same words, sound paths and equal totals', () =>
    check((tiles, dictionary, words) => {
      const board = parseBoard(tiles);
      const solutions = solve(board, dictionary, ANY_LENGTH);
      expect(listWords(solutions)).toEqual([...findWords(tiles, buildTrie(words))].sort());
      expectSoundPaths(board, solutions);
      expect(scoreBoard(board, dictionary, ANY_LENGTH)).toEqual({
        wordCount: solutions.words.length,
        totalPoints: solutions.totalPoints,
      });
    }));

  test('the two kernels agree, and turning or mirroring a board keeps its words', () =>
    check((tiles, dictionary) => {
      const found = (rows) => listWords(solve(parseBoard(rows), dictionary, ANY_LENGTH));
      const expected = found(tiles);
      // Blocked cells take any board past the small kernel.
      expect(found(tiles.map((row) => [...row, ...Array(32).fill('#')]))).toEqual(expected);
      expect(found(tiles.map((row) => row.toReversed()))).toEqual(expected);
      expect(found(tiles[0].map((_, col) => tiles.map((row) => row[col]).reverse()))).toEqual(expected);
    }));

  describe('on the English list', () => {
    const trie = buildTrie([...en.words()].filter((entry) => entry.length >= 3));
    test.each([
      [4, 4, 40],
      [5, 5, 10],
      [1, 31, 5],
      [4, 8, 5],
      [6, 6, 5],
      [300, 2, 1],
      [100, 100, 1],
    ])('%ix%i', (rows, cols, count) => {
      for (let seed = 0; seed < count; seed++) {
        const board = rollBoard(en, { seed: String(seed), rows, cols, rules: seed % 2 ? 'classic' : 'super' });
        const solutions = solve(board, en);
        expect(listWords(solutions)).toEqual([...findWords(board.tiles, trie)].sort());
        expectSoundPaths(board, solutions);
        expect(scoreBoard(board, en).totalPoints).toBe(solutions.totalPoints);
      }
    });
  });
});

test('a search too large for one worklist is still complete', () => {
  const dictionary = Dictionary.fromWords(['aaaaaaa', 'aaaaaaab', 'aab']);
  expect(listWords(solve(parseBoard('A'.repeat(24) + 'B'), dictionary))).toEqual(['AAAAAAA', 'AAAAAAAB', 'AAB']);
});

test('a word met hundreds of searches ago is new again', () => {
  const dictionary = Dictionary.fromWords(['cat']);
  const [withCat, without] = [parseBoard('CA/TX'), parseBoard('XX/XX')];
  for (const gap of [253, 254, 255, 256]) {
    for (let search = 0; search < gap; search++) scoreBoard(without, dictionary);
    expect(scoreBoard(withCat, dictionary).wordCount).toBe(1);
  }
});

test('totals stay exact past 32 bits, and follow a table that the caller changes', () => {
  const board = rollBoard(en, { seed: 'x', rows: 30, cols: 30 });
  const rules = { scoring: { byLength: [1_000_000] } };
  const { wordCount, totalPoints } = scoreBoard(board, en, rules);
  expect(totalPoints).toBeGreaterThan(2 ** 32);
  expect(totalPoints).toBe(wordCount * 1_000_000);
  rules.scoring.byLength[0] = 2;
  expect(scoreBoard(board, en, rules).totalPoints).toBe(wordCount * 2);
});
