// Measures the bots' playing strength, and the throughput of a party's requests.
import { createGame, play, viewGame, type Command, type Game } from 'wordgrid';
import type { Schemas } from 'wordgrid/client';
import { loadDictionary } from 'wordgrid/node';
import { createPartyFixture } from './fixtures.js';
import { postJson, measureThroughput, type Request } from './load.js';
import { computePercentile, createRange, formatRatio, printTable, measureCallRate, type Settings } from './measure.js';
import { forEachStore } from './stores.js';

const STRENGTHS = ['easy', 'medium', 'hard'] as const;
const BOARD_COUNT = 1000;
const ROUND_COUNT = 3;

const computeMean = (numbers: readonly number[]): number =>
  numbers.reduce((sum, number) => sum + number) / numbers.length;
const formatPercent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;

export async function benchmarkBots({ seed }: Settings): Promise<void> {
  const dictionary = await loadDictionary('en');
  const applyCommand = (game: Game, command: Command): Game => play(game, command, dictionary, 0).game;
  function createWaitingGame(index: number, strengths: readonly Schemas['Strength'][], side = 4): Game {
    const options = { seed: `${seed} ${index}`, rows: side, cols: side, timeLimit: 180, multiplayer: true };
    const joins = strengths.map((bot, playerIndex): Command => ({ type: 'join', player: String(playerIndex), bot }));
    return joins.reduce(applyCommand, createGame(dictionary, options, 0));
  }

  const printRow = printTable(
    `Bots on ${BOARD_COUNT} classic boards`,
    'strength',
    'words',
    'share of common words',
    'beats the one below',
  );
  for (const [level, strength] of STRENGTHS.entries()) {
    const rounds = createRange(BOARD_COUNT).map((index) => {
      const game = applyCommand(createWaitingGame(index, STRENGTHS.slice(Math.max(0, level - 1), level + 1)), {
        type: 'start',
      });
      const { players, progress } = viewGame(game, dictionary, 180_000);
      const { words = [], score } = players!.at(-1) as Schemas['Player'];
      const common = words.filter((word) => word.common).length;
      return {
        count: words.length,
        common,
        possible: progress!.common.possibleWords,
        won: Number(score > players![0]!.score),
      };
    });
    const getFieldMean = (field: keyof (typeof rounds)[number]): number =>
      computeMean(rounds.map((round) => round[field]));
    printRow(
      strength,
      getFieldMean('count'),
      formatPercent(getFieldMean('common') / getFieldMean('possible')),
      level > 0 ? formatPercent(getFieldMean('won')) : '',
    );
  }

  const printTimingRow = printTable('A party in the library', 'board', 'bots', 'ms to start', 'ms to view the results');
  for (const side of [4, 20]) {
    for (const count of [1, 10]) {
      const games = createRange(30).map((index) =>
        createWaitingGame(index, new Array<'hard'>(count).fill('hard'), side),
      );
      const started = games.map((game) => applyCommand(game, { type: 'start' }));
      const measureMeanMs = (list: Game[], call: (game: Game) => unknown): number =>
        1000 / measureCallRate(list, (game) => (call(game) ? 1 : 0)).perSecond;
      printTimingRow(
        `${side}x${side}`,
        count,
        measureMeanMs(games, (game) => applyCommand(game, { type: 'start' })),
        measureMeanMs(started, (game) => viewGame(game, dictionary, 180_000)),
      );
    }
  }
}

const PARTY_SIZES = {
  '4 people': [4, 0, 0],
  '4 people, 3 bots, 10 rounds': [4, 3, 10],
  '90 people, 10 bots, 50 rounds': [90, 10, 50],
} as const;

export async function benchmarkParties({ seconds, only }: Settings): Promise<void> {
  const columns = ['party', 'store', 'moves a second', 'x solo', 'reads a second', 'heartbeats a second'];
  const printRow = printTable(`Parties, medians of ${ROUND_COUNT} rounds`, ...columns);
  await forEachStore(only, async (store, url) => {
    const createMoveRequest = (apiPath: string, token?: string): Request => ({
      path: `${apiPath}/paths`,
      body: { word: 'word' },
      token,
    });
    const soloPath = `/boards/${(await postJson<Schemas['Board']>(url, '/boards', {})).id}`;
    for (const [name, [humanCount, botCount, rounds]] of Object.entries(PARTY_SIZES)) {
      const { apiPath, host, humanPlayers: credentials } = await createPartyFixture(url, humanCount, botCount, rounds);
      const { token } = credentials[0]!;
      const requests = [
        createMoveRequest(soloPath),
        createMoveRequest(apiPath, token),
        { path: apiPath, token },
        { path: `${apiPath}/heartbeat`, body: {}, token: host },
      ];
      const rates = requests.map((): number[] => []);
      for (let round = 0; round < ROUND_COUNT; round++)
        for (const [index, request] of requests.entries())
          rates[index]!.push(await measureThroughput(url, [request], seconds));
      const [soloRate, moveRate, ...otherRates] = rates.map((list) => computePercentile(list, 0.5));
      printRow(name, store, moveRate!, formatRatio(moveRate!, soloRate), ...otherRates);
    }
  });
}
