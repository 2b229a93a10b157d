// Words that a caller gives, and the required words of a puzzle under another edition of its dictionary.
import * as engine from '../../src/engine/index.js';

const { createGame, createPuzzle, Dictionary, gameSolutions, play, startAttempt, viewGame } = engine;

describe('a given spelling', () => {
  const dictionary = Dictionary.fromWords(['turkey', 'café', 'cat']);

  test.each([
    { given: 'Bogotá', expected: 'Bogotá' },
    { given: 'BOGOTÁ', expected: 'BOGOTÁ' },
    { given: 'NASA', expected: 'NASA' },
    { given: 'iPhone', expected: 'iPhone' },
    { given: 'Turkey', expected: 'Turkey' },
    { given: 'cafe', expected: 'café' },
    { given: 'CAT', expected: undefined },
  ])('$given has the display $expected', ({ given, expected }) => {
    for (const options of [{ requiredWords: [given] }, { allowWords: [given], target: { include: [given] } }]) {
      const started = createGame(dictionary, { seed: 'a', ...options }, 0);
      const { game, verdict } = play(started, { type: 'word', word: given.toLowerCase() }, dictionary, 0);
      const solution = gameSolutions(game, dictionary, 0).words.find(({ word }) => word === verdict.word);
      expect([viewGame(game, dictionary, 0).words[0].display, solution.display]).toEqual([expected, expected]);
    }
  });
});

describe("a puzzle's required words", () => {
  const createEdition = (words, options) => Dictionary.fromWords(words, { name: 'own', ...options });
  const playWords = (game, dictionary, words) =>
    words.reduce((current, word) => play(current, { type: 'word', word }, dictionary, 1).game, game);
  const original = createEdition(['cat', 'cats', 'act']);
  const puzzle = JSON.parse(JSON.stringify(createPuzzle(original, { tiles: 'CA/TS' }, 0)));

  test.each([
    { change: 'gains a word', words: ['cat', 'cats', 'act', 'cast'] },
    { change: 'loses a word', words: ['cat', 'cats', 'cast'] },
  ])('stay the same when the list $change', ({ words }) => {
    const edition = createEdition(words);
    const earlier = playWords(startAttempt(puzzle, 'Blue', 0), original, ['cat', 'cats', 'act']);
    const later = playWords(startAttempt(puzzle, 'Red', 0), edition, ['cast', 'cat', 'cats', 'act']);
    for (const attempt of [earlier, later]) {
      expect(viewGame(attempt, edition, 2)).toMatchObject({
        score: 3,
        endReason: 'all-found',
        progress: { all: { foundWords: 3, possibleWords: 3, possiblePoints: 3 } },
      });
    }
  });

  test('stay the same when other words become common', () => {
    const words = ['cats', 'cast', 'scat'];
    const made = createPuzzle(createEdition(words, { common: ['cats'] }), { tiles: 'CA/TS', rules: 'puzzle' }, 0);
    const edition = createEdition(words, { common: ['cast', 'scat'] });
    const solutions = gameSolutions(startAttempt(made, 'Blue', 0), edition, made.closesAt).words;
    expect(solutions.filter(({ bonus }) => !bonus).map(({ word }) => word)).toEqual(['CATS']);
  });

  test('add nothing to a view or a share code under the original list', () => {
    const view = viewGame(startAttempt(puzzle, 'Blue', 0), original, puzzle.closesAt);
    const plain = viewGame(createGame(original, { tiles: 'CA/TS' }, 0), original, 0);
    expect([view.shareCode, view.progress]).toEqual([plain.shareCode, plain.progress]);
  });
});

test('familySafe is false in the rules of a game whose dictionary marks no rude words', () => {
  const getFamilySafe = (options) => {
    const dictionary = Dictionary.fromWords(['puta'], { locale: 'es', ...options });
    return viewGame(createGame(dictionary, { tiles: 'PU/TA', rules: 'puzzle' }, 0), dictionary, 0).rules.familySafe;
  };
  expect([getFamilySafe({}), getFamilySafe({ rude: ['puta'] })]).toEqual([false, true]);
});

test('a required word that a lone Q cannot spell names plainQ', () => {
  const dictionary = Dictionary.fromWords(['quick']);
  const options = { tiles: 'Q U I C K/', requiredWords: ['quick'] };
  expect(() => createGame(dictionary, options, 0)).toThrow(/not on the board: QUICK.*plainQ/);
  expect(createGame(dictionary, { ...options, rules: { plainQ: true } }, 0).deal.totals.words).toBe(1);
});
