import { createLiveGame } from '../../src/client/index.js';
import { waitUntil } from './processes.js';

/** Creates an in-memory implementation of the `localStorage` interface. */
export function createMemoryStorage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/**
 * Returns a function that opens a live game, which is closed after the test. `waitForView` waits for a view that
 * satisfies `predicate`.
 */
export function useLiveGames() {
  const games = [];
  afterEach(() => games.splice(0).forEach((game) => game.close()));
  return function openLiveGame(options) {
    const game = createLiveGame(options);
    games.push(game);
    const getView = game.getSnapshot;
    return {
      ...game,
      getView,
      waitForView: (predicate) => waitUntil(() => predicate(getView()) && getView(), String(predicate), 5),
      getWordStatuses: () => getView().words.map(({ word, status }) => `${word} ${status}`),
    };
  };
}

export const isSettled = ({ words, commands }) => [...words, ...commands].every(({ status }) => status !== 'waiting');
