// The scenarios of the page benchmark. Each creates its own data on the server.
import { rollBoard } from 'wordgrid';
import type { Schemas } from 'wordgrid/client';
import { loadDictionary } from 'wordgrid/node';
import { createPuzzleFixture, createPartyFixture } from './fixtures.js';
import { createGames, postJson } from './load.js';

export interface Scenario {
  readonly hash: string;
  /** The initial `localStorage` items, by key without the `wordgrid.` prefix. */
  readonly storageItems?: Readonly<Record<string, object>>;
  /** The element whose appearance means that the page is ready. Default: a tile, which is then also clicked. */
  readonly selector?: string;
}

type SetupFunction = (url: string) => Promise<Scenario>;

const LARGE_BOARD = { rows: 20, cols: 20 };
const PLAYER_ROW_SELECTOR = '.players tbody tr';
const en = await loadDictionary('en');

const prepareSolo =
  (options: Schemas['NewBoard'], foundWordCount: number): SetupFunction =>
  async (url) => {
    const { id, apiPath, words } = (await createGames(url, 1, options))[0]!;
    for (const { path } of words.slice(0, foundWordCount)) await postJson(url, `${apiPath}/paths`, { path });
    return { hash: '', storageItems: { solo: { id } } };
  };

const prepareParty =
  (humanCount: number, botCount: number, roundCount: number, hasEnded = false): SetupFunction =>
  async (url) => {
    const {
      id,
      apiPath,
      host,
      humanPlayers: credentials,
    } = await createPartyFixture(url, humanCount, botCount, roundCount);
    if (hasEnded) await postJson(url, `${apiPath}/end`, {}, host);
    const savedGame = {
      id,
      token: credentials[0]!.token,
      playerId: credentials[0]!.playerId,
      isParty: true,
      playedAt: Date.now(),
    };
    return {
      hash: `#/game/${id}`,
      storageItems: { [`game.${id}`]: savedGame },
      ...(hasEnded && { selector: PLAYER_ROW_SELECTOR }),
    };
  };

const prepareLeaderboard =
  (attemptCount: number): SetupFunction =>
  async (url) => ({
    hash: `#/puzzle/${(await createPuzzleFixture(url, attemptCount)).id}`,
    selector: PLAYER_ROW_SELECTOR,
  });

const prepareSolver =
  (side: number, wildcards: number): SetupFunction =>
  async () => {
    const { tiles } = rollBoard(en, { seed: 'page', rows: side, cols: side, rules: { wildcards } });
    const input = { tiles: tiles.map((line) => line.join(' ')).join('\n'), rules: 'bonus', dictionary: 'en' };
    return { hash: '#/solver', storageItems: { solver: input }, selector: '[data-stat=Words]' };
  };

export const SCENARIOS: Readonly<Record<string, SetupFunction>> = {
  'solo, 4x4': prepareSolo({ rules: 'penalty' }, 0),
  'solo, 20x20, 1,000 words found': prepareSolo({ ...LARGE_BOARD, rules: 'penalty' }, 1000),
  'bonus rules, 4x4': prepareSolo({ rules: 'bonus' }, 0),
  'bonus rules, 20x20, 1,000 words found': prepareSolo({ ...LARGE_BOARD, rules: 'bonus' }, 1000),
  'puzzle rules, 20x20, 1,000 words found': prepareSolo({ ...LARGE_BOARD, rules: 'puzzle' }, 1000),
  'the daily, at a first visit': async () => ({ hash: '#/daily' }),
  'a leaderboard of 10': prepareLeaderboard(10),
  'a leaderboard of 10,000': prepareLeaderboard(10_000),
  'a party of 4': prepareParty(4, 0, 0),
  'a party of 100, in round 51': prepareParty(90, 10, 50),
  'the results of a party of 4': prepareParty(4, 0, 0, true),
  'the results of a party of 100, after 51 rounds': prepareParty(90, 10, 50, true),
  'the solver, 4x4 with a wildcard': prepareSolver(4, 1),
  'the solver, 20x20': prepareSolver(20, 0),
};
