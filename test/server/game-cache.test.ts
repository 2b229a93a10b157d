import { GameCache } from '../../src/server/repositories/cache.js';

const createGame = (words) => ({
  jsonLength: 500,
  stored: { game: { setup: { banWords: Array(words).fill('cat') } } },
});

test('games with long lists push out only each other', () => {
  const cache = new GameCache(Infinity);
  const plain = createGame(0);
  cache.set('plain', plain);
  const ids = Array.from({ length: 1000 }, (_, index) => `listed ${index}`);
  for (const id of ids) cache.set(id, createGame(1400));
  expect(cache.get('plain')).toBe(plain);
  expect(ids.filter((id) => cache.get(id))).toEqual(ids.slice(-21));
});

test('a game whose lists change is kept once, as it was last set', () => {
  const cache = new GameCache(Infinity);
  for (const game of [0, 1000, 0, 1000].map(createGame)) {
    cache.set('game', game);
    expect(cache.get('game')).toBe(game);
  }
  cache.delete('game');
  expect(cache.get('game')).toBeUndefined();
});

test('the cache keeps within its size', () => {
  const cache = new GameCache(60_000);
  const ids = Array.from({ length: 100 }, (_, index) => `game ${index}`);
  for (const id of ids) cache.set(id, createGame(0));
  expect(ids.filter((id) => cache.get(id))).toEqual(ids.slice(-10));
});
