// Spaces, hyphens and apostrophes in a user's own words.
import * as engine from '../../src/engine/index.js';
import { captureError } from '../support/games.js';

const { correctPuzzle, createGame, createPuzzle, Dictionary, gameSolutions, play, rollBoard, solve, viewGame } = engine;

const dictionary = Dictionary.fromWords(['cat', 'lets', 'ice', 'cream']);
const PHRASES = ['ice cream', 'let’s', 'Well-known'];
const DISPLAYS = { ICECREAM: 'ice cream', LETS: 'let’s', WELLKNOWN: 'Well-known' };
const mapDisplays = (words) => Object.fromEntries(words.map(({ word, display }) => [word, display]));
const listRequiredWords = (game) => gameSolutions(game, dictionary, 0).words.filter(({ bonus }) => !bonus);

test.each([
  { requiredWords: PHRASES },
  { requiredWords: PHRASES, rules: 'wordsearch' },
  { requiredWords: PHRASES, rules: 'theme', spanningWord: 'well known', rows: 3, cols: 7 },
  { target: { pickFrom: PHRASES }, rules: 'theme', rows: 3, cols: 7 },
])('are planted, shown as typed, and shared: %j', (options) => {
  const game = createGame(dictionary, { seed: 'a', rows: 9, cols: 9, ...options }, 0);
  const copy = createGame(dictionary, { shareCode: viewGame(game, dictionary, 0).shareCode }, 0);
  expect([game, copy].map((each) => mapDisplays(listRequiredWords(each)))).toEqual([DISPLAYS, DISPLAYS]);
});

test('the word bank shows them as typed', () => {
  const game = createGame(dictionary, { seed: 'a', rules: 'wordsearch', requiredWords: PHRASES }, 0);
  expect(mapDisplays(viewGame(game, dictionary, 0).wordBank)).toEqual(DISPLAYS);
});

test('allowed and banned words match however they are joined', () => {
  const custom = dictionary.withOverrides({ allowWords: ['ice\n cream', 'a-c'], banWords: ["let's", 'a c'] });
  const board = rollBoard(custom, { seed: 'a', target: { include: ['ice-cream'], exclude: ['c-a-t'] } });
  expect(mapDisplays(solve(board, custom).words)).toEqual({ ICECREAM: 'ice cream', ICE: undefined, CREAM: undefined });
  expect([custom.has('lets'), custom.has('ac')]).toEqual([false, false]);
});

test.each([
  [{ requiredWords: ['ice cream'] }, 'icecream', { ICECREAM: 'ice cream' }],
  [{ requiredWords: ['ice cream'] }, 'Ice cream', { ICECREAM: 'ice cream' }],
  [{ requiredWords: ['let’s'] }, "let's", { LETS: 'let’s' }],
  [{ target: { include: ['let’s'] } }, 'lets', { LETS: 'let’s' }],
])('with %j, the move %j plays the planted word', (options, word, expected) => {
  const { game } = play(createGame(dictionary, { seed: 'a', ...options }, 0), { type: 'word', word }, dictionary, 0);
  expect(mapDisplays(viewGame(game, dictionary, 0).words)).toEqual(expected);
});

test('a correction matches a required phrase', () => {
  const puzzle = createPuzzle(dictionary, { seed: 'a', rows: 6, cols: 6, requiredWords: PHRASES }, 0);
  const corrected = correctPuzzle(dictionary, puzzle, { banWords: ['ice-cream'], allowWords: ["let's"] });
  expect([corrected.setup.requiredWords, corrected.deal.totals.words]).toEqual([['Well-known'], 1]);
});

test.each(['cat,dog', 'cat，dog', '- ', 'r2d2', `a${'-'.repeat(500)}`])('%j is refused', (word) => {
  expect(captureError(() => dictionary.withOverrides({ allowWords: [word] })).details.pointer).toBe('/allowWords/0');
});
