import { createGame, play, viewGame } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { captureError } from '../support/games.js';

const [en, nl] = await Promise.all([loadDictionary('en'), loadDictionary('nl')]);
const SECONDS = 180;
const LATER = SECONDS * 1000;
const tiles = 'PERS/LATG/SINE/TERS';
const bot = (strength, player = strength) => ({ type: 'join', player, bot: strength });
const [START, PERSON] = [{ type: 'start' }, { type: 'join', player: 'a', name: 'A' }];

/** A command may be a pair of its time and itself. */
function gameOf(options, commands, dictionary = en) {
  const game = commands.reduce(
    (before, command) => {
      const [now, own] = Array.isArray(command) ? command : [0, command];
      return play(before, own, dictionary, now).game;
    },
    createGame(dictionary, { timeLimit: SECONDS, multiplayer: true, ...options }, 0),
  );
  return { game, playersAt: (now) => viewGame(game, dictionary, now).players };
}
const finds = ({ words }) => words.map(({ word, at }) => [word, at]);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('over 1,000 classic boards, %s beats %s on 90%% or more', (stronger, weaker) => {
  const wins = Array.from({ length: 1000 }, (_, index) => {
    const [a, b] = gameOf({ seed: `bots ${index}` }, [bot(stronger), bot(weaker), START]).playersAt(LATER);
    return Number(a.score > b.score);
  });
  expect(mean(wins)).toBeGreaterThanOrEqual(0.9);
});

test.each(['easy', 'medium', 'hard'])('%s plays short and common words first, spread over the time', (strength) => {
  const plays = Array.from({ length: 200 }, (_, index) => gameOf({ seed: `${index}` }, [bot(strength), START]));
  const words = plays.flatMap(({ playersAt }) => playersAt(LATER)[0].words);
  const thirds = [0, 1, 2].map((third) => words.filter(({ at }) => Math.floor((3 * at) / LATER) === third));
  const [lengths, common] = [({ word }) => word.length, (word) => Number(word.common)].map((of) =>
    thirds.map((third) => mean(third.map(of))),
  );
  expect(Math.min(...thirds.map(({ length }) => length))).toBeGreaterThan(words.length / 5);
  expect(lengths[0]).toBeLessThan(lengths[2]);
  expect(common[0]).toBeGreaterThan(Math.max(0.85, common[2]));
  expect(words.filter(({ rude }) => rude)).toEqual([]);
});

test.each([
  [{ rules: 'bonus' }, en],
  [{ rules: 'puzzle' }, en],
  [{ rules: { extends: 'penalty', wildcards: 1, adjacency: 'wrap' } }, en],
  [{}, nl],
])("a bot's words are ones that a person could play, for the same points (%j)", (options, dictionary) => {
  const { game, playersAt } = gameOf({ seed: 'x', ...options }, [bot('hard'), PERSON, START], dictionary);
  const { words } = playersAt(LATER)[0];
  const verdicts = words.map(
    ({ word, path }) => play(game, { type: 'path', player: 'a', path, word }, dictionary, 0).verdict,
  );
  expect(words.length).toBeGreaterThan(3);
  expect(verdicts).toMatchObject(words.map(({ points }) => ({ accepted: true, points })));
  expect(words.filter(({ bonus }) => bonus)).toEqual([]);
});

test('the moves follow from the deal and the clock, whoever else plays, and two of a strength differ', () => {
  const [alone] = gameOf({ tiles }, [bot('hard'), START]).playersAt(LATER);
  const crowd = [PERSON, bot('easy'), { ...bot('hard', 'x'), name: 'Other' }, bot('hard', 'y'), [5000, START]];
  const [, , first, second] = gameOf({ tiles }, crowd).playersAt(2 * LATER);
  expect([finds(first), second.name]).toEqual([finds(alone), 'Hard bot']);
  expect(finds(second)).not.toEqual(finds(alone));
});

test('its score rises with the clock, and a view shows none of its words before the end', () => {
  const { game, playersAt } = gameOf({ tiles }, [bot('medium'), START]);
  const { words } = playersAt(LATER)[0];
  expect(words.map(({ at }) => [playersAt(at - 1)[0].wordCount, playersAt(at)[0].wordCount])).toEqual(
    words.map((_, index) => [index, index + 1]),
  );
  expect(JSON.stringify(viewGame(game, en, LATER - 1, 'medium'))).not.toContain('"row"');
});

test('it misses the time before it joins and after the host ends, but plays on when the people are done', () => {
  const HALF = LATER / 2;
  const whole = finds(gameOf({ tiles }, [bot('hard'), START]).playersAt(LATER)[0]);
  const playedWith = (commands, options) =>
    finds(gameOf({ tiles, ...options }, [PERSON, ...commands]).playersAt(LATER)[1]);
  const done = [1000, { type: 'done', player: 'a' }];
  expect(playedWith([START, [HALF, bot('hard')]])).toEqual(whole.filter(([, at]) => at > HALF));
  expect(playedWith([bot('hard'), START, [HALF, { type: 'end' }]])).toEqual(whole.filter(([, at]) => at <= HALF));
  expect(playedWith([bot('hard'), START, done])).toEqual(whole);
  expect(playedWith([bot('hard'), START, done], { timeLimit: null })).toEqual(whole);
});

test('a game takes 10 bots, each with up to 300 words, and a board without words leaves them none', () => {
  const ten = Array.from({ length: 10 }, (_, index) => bot('hard', `b${index}`));
  const { game, playersAt } = gameOf({ seed: 'x', rows: 20, cols: 20, timeLimit: 86_400 }, [...ten, START]);
  expect(playersAt(1e9).map(({ wordCount }) => wordCount)).toEqual(Array(10).fill(300));
  expect(captureError(() => play(game, bot('easy'), en, 0)).code).toBe('game-full');
  expect(gameOf({ tiles: 'XX/XX' }, [bot('hard'), START]).playersAt(LATER)[0].words).toEqual([]);
});
