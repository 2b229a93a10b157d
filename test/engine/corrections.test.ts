import * as fc from 'fast-check';
import {
  correctPuzzle,
  createPuzzle,
  Dictionary,
  play,
  rescoreAttempt,
  resultOfAttempt,
  startAttempt,
  viewGame,
} from '../../src/engine/index.js';
import { captureError, parseCells } from '../support/games.js';

const WORDS = ['cat', 'act', 'sat', 'cats', 'cast', 'acts', 'tas'];
const dictionary = Dictionary.fromWords([...WORDS, 'scat'], { common: ['cat', 'cats', 'cast', 'scat'] });
const playAll = (puzzle, words) =>
  words.reduce(
    (game, word, index) => play(game, { type: 'word', word }, dictionary, index + 1).game,
    startAttempt(puzzle, 'Ann', 0),
  );

test('an attempt that is scored again equals one that was played on the corrected puzzle', async () => {
  const wordList = fc.shuffledSubarray(WORDS);
  const correction = fc.record({ allowWords: wordList, banWords: fc.shuffledSubarray(WORDS, { maxLength: 2 }) });
  const options = fc.constantFrom(
    {},
    { rules: { required: 'common', scoring: 'hunt' } },
    { requiredWords: ['scat', 'cat', 'tas'] },
  );
  const property = fc.property(
    options,
    wordList,
    fc.array(correction, { minLength: 1, maxLength: 3 }),
    async (own, words, corrections) => {
      const original = createPuzzle(dictionary, { tiles: 'CA/TS', ...own }, 0);
      const corrected = corrections.reduce((puzzle, each) => correctPuzzle(dictionary, puzzle, each), original);
      const rescored = rescoreAttempt(playAll(original, words), corrected, 100);
      const summarize = (game) => [resultOfAttempt(game), viewGame(game, dictionary, 100).progress];
      expect(summarize(rescored)).toEqual(summarize(playAll(corrected, words)));
      expect(rescoreAttempt(rescored, corrected, 200)).toEqual(rescored);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a hint is for a common word first, and shows nothing once that word is banned', () => {
  const puzzle = createPuzzle(dictionary, { tiles: 'CA/TS', rules: { hints: { cost: 1 } } }, 0);
  const { game } = play(playAll(puzzle, ['cat']), { type: 'hint' }, dictionary, 5);
  expect(viewGame(game, dictionary, 5)).toMatchObject({
    score: 0,
    hintsUsed: 1,
    hintCells: [parseCells('00 01 10 11')],
  });
  const rescored = rescoreAttempt(game, correctPuzzle(dictionary, puzzle, { banWords: ['cast'] }), 6);
  expect(viewGame(rescored, dictionary, 6)).toMatchObject({ hintsUsed: 1, hintCells: [] });
});

test('a correction names an unknown option', () => {
  const puzzle = createPuzzle(dictionary, { tiles: 'CA/TS' }, 0);
  expect(captureError(() => correctPuzzle(dictionary, puzzle, { ban: ['cat'] })).details.pointer).toBe('/ban');
});
