// Delays after an outage and on a slow link. All times are those of Jest's fake timers.
import { jest } from '@jest/globals';
import * as fc from 'fast-check';
import { createLiveGame } from '../../src/client/index.js';
import { withApi } from '../support/api.js';
import { createMockNetwork } from './mock-network.js';

const RECOVERY_LIMIT_MS = 2000;
const HOST_AWAY_MS = 20_000;
const WORDS = ['FARM', 'FOOL', 'FRAME'];
const advanceTime = (ms) => jest.advanceTimersByTimeAsync(ms);
const getStatuses = (game) => game.getSnapshot().words.map(({ status }) => status);

let seat;
let board;
beforeAll(() =>
  withApi({}, async (api) => {
    const party = await api.createParty({ tiles: 'TROS/FAME/OORI/NLED', takeover: true, timeLimit: null }, ['Red']);
    await party.start();
    seat = { id: party.id, hostToken: party.hostToken, token: party.players[0].token };
    board = (await api.get(party.apiPath, { token: seat.token })).body;
  }),
);
beforeEach(() => void jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] }));
afterEach(() => void jest.useRealTimers());

/** Runs `body` with the live game of a host who also plays, so that every kind of request competes for connections. */
async function withLiveGame(networkSettings, body) {
  const network = Object.assign(createMockNetwork(board), networkSettings);
  const game = createLiveGame({ baseUrl: 'http://wordgrid.invalid', ...seat, fetch: network.fetch });
  try {
    await advanceTime(100);
    await body(game, network);
  } finally {
    game.close();
  }
  await advanceTime(10);
  expect([network.connectionCount, jest.getTimerCount()]).toEqual([0, 0]);
}

/** Expects that every word is accepted, and that the tries arrived in word order with one key for each word. */
function expectAcceptedInOrder(game, network) {
  const keys = game.getSnapshot().words.map(({ key }) => key);
  const indexes = network.getArrivals('paths').map(({ key }) => keys.indexOf(key));
  expect(getStatuses(game)).toEqual(WORDS.map(() => 'accepted'));
  expect([indexes, [...new Set(indexes)]]).toEqual([indexes.toSorted(), [...WORDS.keys()]]);
}

const outageMs = fc.oneof(
  { arbitrary: fc.integer({ min: 1000, max: 40_000 }), weight: 9 },
  { arbitrary: fc.integer({ min: 40_000, max: 600_000 }), weight: 1 },
);
const outageMode = fc.constantFrom('hang', 'fail');

test('a word reaches the server within 2 s of the end of an outage', async () => {
  const scenario = fc.record({
    outageMs,
    outageMode,
    isVisible: fc.boolean(),
    entryTime: fc.constantFrom('before', 'during', 'after'),
    entryPercent: fc.nat(100),
    deadConnectionCount: fc.nat(2),
  });
  const property = fc.asyncProperty(fc.noBias(scenario), (given) =>
    withLiveGame({ roundTripMs: 20 }, async (game, network) => {
      const playWordsIf = (entryTime) => entryTime === given.entryTime && WORDS.forEach((word) => game.playWord(word));
      const entryOffsetMs = Math.floor((given.outageMs * given.entryPercent) / 100);
      game.setVisible(given.isVisible);
      playWordsIf('before');
      network.startOutage(given.outageMode);
      await advanceTime(entryOffsetMs);
      playWordsIf('during');
      await advanceTime(given.outageMs - entryOffsetMs);
      network.endOutage();
      // A connection that is dead after the outage is one that no try has used during it.
      if (given.entryTime === 'after') network.deadConnectionCount = given.deadConnectionCount;
      playWordsIf('after');
      await advanceTime(RECOVERY_LIMIT_MS);
      expectAcceptedInOrder(game, network);
    }),
  );
  const longestOutage = { outageMs: 600_000, outageMode: 'hang', isVisible: true, entryTime: 'before' };
  await fc.assert(property, { seed: 1, numRuns: 60, examples: [[{ ...longestOutage, entryPercent: 0 }]] });
});

test('the board, the stream and the heartbeat resume soon after an outage', async () => {
  const property = fc.asyncProperty(fc.noBias(fc.record({ outageMs, outageMode })), (given) =>
    withLiveGame({ roundTripMs: 20 }, async (game, network) => {
      network.startOutage(given.outageMode);
      network.board = { ...board, round: 2 };
      // After 5 s the stream has timed out and a heartbeat is due.
      await advanceTime(5000 + given.outageMs);
      network.endOutage();
      network.arrivals = [];
      await advanceTime(RECOVERY_LIMIT_MS + 2 * network.roundTripMs);
      expect(game.getSnapshot()).toMatchObject({ connection: 'online', board: { round: 2 } });
      expect(network.arrivals.map(({ route }) => route)).toEqual(expect.arrayContaining(['events', 'heartbeat']));
    }),
  );
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

describe.each([1500, 4000, 10_000, 25_000])('with a round-trip time of %i ms', (roundTripMs) => {
  test.each([true, false])('each word takes one round trip (visible: %s)', (isVisible) =>
    withLiveGame({}, async (game, network) => {
      game.setVisible(isVisible);
      network.roundTripMs = roundTripMs;
      for (const word of WORDS) game.playWord(word);
      await advanceTime(WORDS.length * roundTripMs + 100);
      expectAcceptedInOrder(game, network);
    }),
  );

  test('words that waited through a silent outage are accepted', () =>
    withLiveGame({}, async (game, network) => {
      game.setVisible(false);
      network.startOutage('hang');
      for (const word of WORDS) game.playWord(word);
      await advanceTime(33_000);
      network.roundTripMs = roundTripMs;
      network.endOutage();
      await advanceTime((roundTripMs < 5000 ? 5000 : 30_000) + WORDS.length * roundTripMs + 100);
      expectAcceptedInOrder(game, network);
    }));

  test('the board is read when streams are blocked', () =>
    withLiveGame({ roundTripMs, areStreamsBlocked: true }, async (game) => {
      await advanceTime(1000 + roundTripMs);
      expect(game.getSnapshot().board).toEqual(board);
    }));

  test('a hidden game reads the board once after its last word', () =>
    withLiveGame({}, async (game, network) => {
      game.setVisible(false);
      Object.assign(network, { roundTripMs, board: { ...board, round: 2 }, arrivals: [] });
      game.playWord('farm');
      await advanceTime(4 * roundTripMs);
      expect([game.getSnapshot().board.round, network.getArrivals('board').length]).toEqual([2, 1]);
    }));

  test('heartbeats arrive before the host counts as away', () =>
    withLiveGame({}, async (_game, network) => {
      network.roundTripMs = roundTripMs;
      await advanceTime(90_000);
      const times = [...network.getArrivals('heartbeat').map(({ time }) => time), Date.now()];
      const gaps = times.slice(1).map((time, index) => time - times[index]);
      expect(Math.max(...gaps)).toBeLessThan(HOST_AWAY_MS);
      expect(gaps.length).toBeGreaterThan(4);
    }));
});

test('an entry holds at most 3 connections, and a failing network gets about one try a second', () =>
  withLiveGame({}, async (game, network) => {
    game.setVisible(false);
    network.startOutage('hang');
    game.playWord('farm');
    const connectionCounts = [];
    for (let step = 0; step < 80; step++) {
      await advanceTime(500);
      connectionCounts.push(network.connectionCount);
    }
    expect(Math.max(...connectionCounts)).toBe(3);

    network.overrideReply = () => new Response('Bad Gateway', { status: 502 });
    network.endOutage();
    network.arrivals = [];
    await advanceTime(60_000);
    expect(network.getArrivals('paths').length).toBeGreaterThan(55);
    expect(network.getArrivals('paths').length).toBeLessThan(80);
  }));

test.each([429, 503])('no try starts during the Retry-After of a %i, even on refresh()', (status) =>
  withLiveGame({}, async (game, network) => {
    const headers = { 'Content-Type': 'application/problem+json', 'Retry-After': '4' };
    network.overrideReply = (route) => (route === 'paths' ? Response.json({ status }, { status, headers }) : undefined);
    game.playWord('farm');
    await advanceTime(1000);
    network.overrideReply = () => undefined;
    game.refresh();
    await advanceTime(2900);
    expect([network.getArrivals('paths').length, game.getSnapshot().problem]).toEqual([1, { status }]);
    await advanceTime(200);
    expect([network.getArrivals('paths').length, getStatuses(game)]).toEqual([2, ['accepted']]);
  }),
);
