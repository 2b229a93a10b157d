// The requests of each row of the HTTP benchmark. Each row sets up its own games on the server under test.
import { createGame, gameSolutions, play, rollBoard } from 'wordgrid';
import type { Schemas } from 'wordgrid/client';
import { loadDictionary } from 'wordgrid/node';
import { createPuzzleFixture, createPartyFixture, createPlayer, type PuzzleFixture } from './fixtures.js';
import {
  createGames,
  createParty,
  mapConcurrently,
  postJson,
  requestJson,
  type BenchGame,
  type Request,
} from './load.js';
import { createRange } from './measure.js';

const en = await loadDictionary('en');
const LARGE_BOARD = { rows: 20, cols: 20 };

export const createSolveRequests = (side: number, count: number, extraFields = {}): Request[] =>
  createRange(count).map((index) => ({
    path: '/solve',
    body: { tiles: rollBoard(en, { seed: `${side} ${index}`, rows: side, cols: side }).tiles, ...extraFields },
  }));

/**
 * Creates moves for the words from `startIndex` to `endIndex`, round-robin over `games`. Omits each game's last word,
 * so that no game ends. When wrk exhausts the list, it resends the moves as duplicates.
 */
export function createMoveRequests(
  games: readonly BenchGame[],
  startIndex = 0,
  endIndex = 300,
  isTyped = false,
): Request[] {
  return createRange(endIndex - startIndex).flatMap((iteration) =>
    games.flatMap(({ apiPath, words }) => {
      const nextWord = startIndex + iteration < words.length - 1 ? words[startIndex + iteration] : undefined;
      return nextWord
        ? [{ path: `${apiPath}/paths`, body: isTyped ? { word: nextWord.word } : { path: nextWord.path } }]
        : [];
    }),
  );
}

/** Creates `count` 20x20 games, and plays `foundWordCount` words in each. */
export async function createLongGames(url: string, count: number, foundWordCount: number): Promise<BenchGame[]> {
  const games = await createGames(url, count, LARGE_BOARD);
  await mapConcurrently(createMoveRequests(games, 0, foundWordCount), ({ path, body }) =>
    postJson(url, path, body as object),
  );
  return games;
}

/** The first 40 moves of 1,500 games with refills, round-robin. The library plays each of 50 deals ahead. */
async function createRefillRequests(url: string): Promise<Request[]> {
  const rules = { extends: 'cascade', maxGuesses: null } as const;
  const pathLists = createRange(50).map((seed) => {
    let game = createGame(en, { seed: `${seed}`, rules }, 0);
    return createRange(40).map(() => {
      const { path } = gameSolutions(game, en, 0).words.findLast(({ found }) => !found)!;
      ({ game } = play(game, { type: 'path', path }, en, 0));
      return path;
    });
  });
  const games = await mapConcurrently(createRange(1500), (index) =>
    postJson<Schemas['Board']>(url, '/boards', { seed: `${index % pathLists.length}`, rules }),
  );
  return createRange(40).flatMap((move) =>
    games.map(({ id }, index) => ({
      path: `/boards/${id}/paths`,
      body: { path: pathLists[index % pathLists.length]![move] },
    })),
  );
}

type SetupFunction = (url: string) => Request[] | Promise<Request[]>;

const repeatRequest =
  (path: string, body?: object): SetupFunction =>
  () => [{ path, body }];
const requestEachGame =
  (suffix: string, body?: object): SetupFunction =>
  async (url) =>
    (await createGames(url, 200)).map(({ apiPath }) => ({ path: apiPath + suffix, body }));
const requestEachLongGame =
  (suffix: string, body?: object): SetupFunction =>
  async (url) =>
    (await createLongGames(url, 4, 1000)).map(({ apiPath }) => ({ path: apiPath + suffix, body }));
const requestPuzzle =
  (createRequests: (puzzle: PuzzleFixture) => Request[]): SetupFunction =>
  async (url) =>
    createRequests(await createPuzzleFixture(url, 200));
const requestAsOwner = (suffix: string): SetupFunction =>
  requestPuzzle(({ apiPath, ownerToken }) => [{ path: apiPath + suffix, token: ownerToken }]);
const CLICK = { cell: { row: 0, col: 0 } };

export const ENDPOINTS: Record<string, SetupFunction> = {
  paths: async (url) => createMoveRequests(await createGames(url, 1500)),
  'paths, one game': async (url) =>
    createMoveRequests(await createGames(url, 1, { tiles: 'PERS/LATG/SINE/TERS' }), 0, 1),
  'paths, typed': async (url) => createMoveRequests(await createGames(url, 1500), 0, 300, true),
  'paths, typed, under bonus': async (url) =>
    createMoveRequests(await createGames(url, 1500, { rules: 'bonus' }), 0, 300, true),
  'paths, over a wildcard': async (url) => createMoveRequests(await createGames(url, 500, { rules: { wildcards: 1 } })),
  'paths, with refill': createRefillRequests,
  'paths, with keys': async (url) =>
    createMoveRequests(await createGames(url, 1500)).map((request, index) => ({
      ...request,
      key: `${Math.random()} ${index}`,
    })),
  async 'paths, 100 players in one game'(url) {
    const { apiPath, tokens, words } = await createParty(url, 100, LARGE_BOARD);
    return words
      .slice(0, 1000)
      .flatMap(({ path }) => tokens.map((token) => ({ path: `${apiPath}/paths`, body: { path }, token })));
  },
  clicks: requestEachGame('/clicks', CLICK),
  'clicks, 1,000 words found': requestEachLongGame('/clicks', CLICK),
  'short clicks, 1,000 words found': requestEachLongGame('/clicks?short=true', CLICK),
  'POST /boards': repeatRequest('/boards', {}),
  'POST /boards, 300 words': repeatRequest('/boards', { target: { minWords: 300 } }),
  'POST /boards, bonus': repeatRequest('/boards', { rules: 'bonus' }),
  'POST /boards, a puzzle to order': repeatRequest('/boards', {
    rules: 'puzzle',
    target: { minWords: 30, maxWords: 70, minLongestWord: 8, noDeadTiles: true },
  }),
  'POST /boards, 20x20': repeatRequest('/boards', LARGE_BOARD),
  'POST /boards, share code': async (url) =>
    (await createGames(url, 200)).map(({ shareCode }) => ({ path: '/boards', body: { shareCode } })),
  'POST /boards, 5 planted words': repeatRequest('/boards', {
    rows: 6,
    cols: 6,
    target: { include: ['apple', 'grape', 'lemon', 'melon', 'peach'] },
  }),
  'POST /boards, a theme': repeatRequest('/boards', {
    rules: 'theme',
    requiredWords: ['farmyard', 'goat', 'lamb', 'horse', 'duck', 'piglet', 'rooster', 'pony', 'donkey'],
    spanningWord: 'farmyard',
  }),
  'POST /boards, a party': repeatRequest('/boards', { multiplayer: true }),
  async 'a room'(url) {
    const { roomCode } = await postJson<Schemas['Board']>(url, '/boards', { multiplayer: true, roomCode: true });
    return [{ path: `/rooms/${roomCode}` }];
  },
  async 'done, and not done'(url) {
    const { apiPath, humanPlayers } = await createPartyFixture(url, 4, 0, 0);
    return [true, false].map((done) => ({ path: `${apiPath}/done`, body: { done }, token: humanPlayers[0]!.token }));
  },
  'POST /puzzles': repeatRequest('/puzzles', {}),
  async challenge(url) {
    const games = await createGames(url, 200);
    await mapConcurrently(games, ({ apiPath }) => postJson(url, `${apiPath}/end`, {}));
    return games.map(({ apiPath }, index) => ({ path: `${apiPath}/challenge`, body: createPlayer(index) }));
  },
  daily: repeatRequest(`/daily/${new Date().toISOString().slice(0, 10)}`),
  'GET puzzle': requestPuzzle(({ apiPath }) => [{ path: apiPath }]),
  'a new attempt': requestPuzzle(({ apiPath }) =>
    createRange(100_000).map((index) => ({ path: `${apiPath}/attempts`, body: createPlayer(1000 + index) })),
  ),
  'a new name': requestPuzzle(({ attemptPaths }) =>
    ['Red', 'Blue'].flatMap((name) => attemptPaths.map((apiPath) => ({ path: `${apiPath}/name`, body: { name } }))),
  ),
  leaderboard: requestAsOwner('/leaderboard'),
  async 'an entry'(url) {
    const { apiPath, ownerToken } = await createPuzzleFixture(url, 200);
    const { entries } = await requestJson<Schemas['Leaderboard']>(url, { path: `${apiPath}/leaderboard` });
    return entries.map(({ entryId }) => ({ path: `${apiPath}/entries/${entryId}`, token: ownerToken }));
  },
  "a puzzle's solutions": requestAsOwner('/solutions'),
  "a puzzle's image": requestAsOwner('/image'),
  'GET board': requestEachGame(''),
  'GET board, 1,000 words found': requestEachLongGame(''),
  solutions: requestEachGame('/solutions'),
  'solutions, 20x20': requestEachLongGame('/solutions'),
  hints: requestEachGame('/hints'),
  'hints, 20x20': requestEachLongGame('/hints'),
  image: requestEachGame('/image'),
  'image, 1,000 words found': requestEachLongGame('/image'),
  reset: requestEachGame('/reset', {}),
  end: requestEachGame('/end', {}),
  '/solve, 3x3': () => createSolveRequests(3, 2000),
  '/solve': () => createSolveRequests(4, 2000),
  '/solve, 10 allowed words': () =>
    createSolveRequests(4, 2000, { allowWords: createRange(10).map((index) => 'zx' + 'a'.repeat(index + 1)) }),
  '/solve, orthogonal': () => createSolveRequests(4, 2000, { rules: { adjacency: 'orthogonal' } }),
  '/solve, wrap': () => createSolveRequests(4, 2000, { rules: { adjacency: 'wrap' } }),
  '/solve, 100x100': () => createSolveRequests(100, 4),
  '/rules': repeatRequest('/rules'),
  '/dictionaries': repeatRequest('/dictionaries'),
  'word look-up': repeatRequest('/dictionaries/en/words/farm'),
  '/healthz': repeatRequest('/healthz'),
  '/readyz': repeatRequest('/readyz'),
  '/metrics': repeatRequest('/metrics'),
  '/': repeatRequest('/'),
  '/docs': repeatRequest('/docs'),
  '/openapi.yaml': repeatRequest('/openapi.yaml'),
  '/assets/app.js': repeatRequest('/assets/app.js'),
};
