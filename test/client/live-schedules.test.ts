// Seeded random schedules of play and mishaps, in two tabs against a real server with its games in a folder.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { createLiveGame } from '../../src/client/index.js';
import { Dictionary } from '../../src/engine/index.js';
import { startApi } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { parseCells } from '../support/games.js';
import { isSettled, createMemoryStorage } from '../support/live.js';
import { waitUntil } from '../support/processes.js';

const folder = useTempDirectory();
const WORDS = ['cat', 'act', 'sat', 'cats', 'cast', 'acts', 'scat', 'sac'];
/** One word is never played, so that no round ends with all found. */
const dictionaries = { few: Dictionary.fromWords([...WORDS, 'tas']) };
const SAME_LETTERS = { tiles: 'CA/TS' };
const BASE_URL = 'http://wordgrid.invalid';
/** The delay in each direction on a slow link. The round trip is long enough for three tries to overlap. */
const SLOW_LINK_DELAY_MS = 1200;
const FATES = ['arrives', 'arrives', 'arrives', 'request lost', 'reply lost', 'slow request', 'slow reply'];

const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
const NETWORK_STEP_WEIGHTS = { outage: 2, silentOutage: 2, slowLink: 1, restart: 1 };
const step = fc.record({
  what: weighted({ word: 12, path: 3, end: 1, reset: 2, elsewhere: 1, reload: 2, hide: 2, ...NETWORK_STEP_WEIGHTS }),
  tab: fc.nat(1),
  word: fc.constantFrom(...WORDS, 'tsac'),
  pause: fc.constantFrom(0, 0, 20, 100, 400),
});
const schedule = fc.record({
  multiplayer: fc.boolean(),
  timeLimit: fc.constantFrom(null, 1, 3),
  steps: fc.array(step, { minLength: 30, maxLength: 30 }),
  fates: fc.array(fc.constantFrom(...FATES), { minLength: 60, maxLength: 60 }),
});

/** A `fetch` that loses and delays. `answers` has what the server really said to each key, heard or not. */
function unreliableNetwork(fates, serverUrl) {
  const network = { answers: new Map(), judged: [], isDown: false, outage: new AbortController(), fates: [...fates] };
  Object.assign(network, { isSilent: false, silentOutageCount: 0, delayMs: 0, hungPostCount: 0, slowPostCount: 0 });
  network.fetch = async (request) => {
    const { isSilent, silentOutageCount, delayMs } = network;
    const isPost = request.method === 'POST';
    const isDropped = () => isSilent || network.silentOutageCount !== silentOutageCount;
    /** Never settles, also after the outage. */
    function hangRequest() {
      if (isPost) network.hungPostCount++;
      return new Promise(() => {});
    }
    if (delayMs > 0) await sleep(delayMs, undefined, { signal: request.signal });
    if (isDropped()) return hangRequest();
    const response = await forwardRequest(request);
    if (delayMs > 0) await sleep(delayMs, undefined, { signal: request.signal });
    if (isDropped()) return hangRequest();
    if (isPost && delayMs > 0) network.slowPostCount++;
    // An open stream delivers nothing more once a silent outage has started.
    const filter = new TransformStream({ transform: (chunk, output) => void (isDropped() || output.enqueue(chunk)) });
    return new Response(response.body?.pipeThrough(filter), response);
  };
  async function forwardRequest(request) {
    const fate = network.isDown ? 'request lost' : network.fates.shift();
    const { method, headers } = request;
    const key = headers.get('Idempotency-Key');
    const body = key ? await request.text() : undefined;
    if (fate === 'request lost') throw new TypeError('fetch failed');
    if (fate === 'slow request') await sleep(300);
    // A POST goes on though its sender has given up.
    const signal = key ? undefined : AbortSignal.any([request.signal, network.outage.signal]);
    const response = await fetch(request.url.replace(BASE_URL, serverUrl()), { method, headers, body, signal });
    if (key && response.status < 500) {
      const answer = await response.clone().json();
      if (response.ok || !network.answers.has(key)) network.answers.set(key, answer);
      if (response.ok && !response.headers.has('Idempotent-Replayed')) network.judged.push(key);
    }
    if (fate === 'slow reply') await sleep(300);
    if (fate !== 'reply lost') return response;
    await response.body.cancel();
    throw new TypeError('fetch failed');
  }
  return network;
}

async function playOut({ multiplayer, timeLimit, steps, fates }, index) {
  const launch = () => startApi({ store: `file:${join(folder.path, String(index))}`, dictionaries });
  let api = await launch();
  const options = { ...SAME_LETTERS, rules: 'penalty', dictionary: 'few', timeLimit };
  const { id, apiPath, hostToken, players } = await (multiplayer
    ? api.createParty(options, ['Red', 'Blue'])
    : api.createGame(options));
  const token = players?.[0].token;
  const startElsewhere = () => multiplayer && api.post(`${apiPath}/start`, {}, { token: hostToken });
  await startElsewhere();
  const network = unreliableNetwork(fates, () => api.url);
  const storage = createMemoryStorage();
  const openTab = () => createLiveGame({ baseUrl: BASE_URL, id, token, hostToken, storage, fetch: network.fetch });
  const tabs = [openTab(), openTab()];
  const entered = [];

  function enter(game, word, action) {
    const { board } = game.getSnapshot();
    if (!board?.tiles) return board && game.start();
    action();
    entered.push(`${word.toUpperCase()} in ${board.round}`);
  }
  const actions = {
    word: ({ tab, word }) => enter(tabs[tab], word, () => tabs[tab].playWord(word)),
    path: ({ tab }) => enter(tabs[tab], 'cc', () => tabs[tab].playPath(parseCells('00 00'))),
    end: ({ tab }) => tabs[tab].end(),
    reset: ({ tab }) => tabs[tab].reset(SAME_LETTERS),
    elsewhere: () => api.post(`${apiPath}/reset`, SAME_LETTERS, { token: hostToken }).then(startElsewhere),
    hide: ({ tab, pause }) => tabs[tab].setVisible(pause === 0),
    reload({ tab }) {
      tabs[tab].close();
      tabs[tab] = openTab();
    },
    outage() {
      network.isDown = !network.isDown;
      network.outage.abort();
      network.outage = new AbortController();
    },
    silentOutage() {
      network.isSilent = !network.isSilent;
      if (network.isSilent) network.silentOutageCount++;
    },
    slowLink() {
      network.delayMs = network.delayMs === 0 ? SLOW_LINK_DELAY_MS : 0;
    },
    async restart() {
      await api.close();
      api = await launch();
    },
  };

  try {
    await waitUntil(() => tabs.every((game) => game.getSnapshot().board));
    for (const next of steps) {
      await actions[next.what](next);
      await sleep(next.pause);
    }
    Object.assign(network, { isDown: false, isSilent: false, fates: [] });
    for (const game of tabs) game.setVisible(true);
    // A slow link stays slow until it has answered an entry.
    const isIdle = () => tabs.every((game) => isSettled(game.getSnapshot()));
    await waitUntil(
      () => network.delayMs === 0 || network.slowPostCount > 0 || isIdle(),
      `a reply in schedule ${index}`,
    );
    network.delayMs = 0;
    await waitUntil(isIdle, `schedule ${index} to settle`);
    // The boards must agree without any nudge.
    const shown = ({ round, status, score, words, progress, players }) =>
      JSON.stringify([round, status, score, words, progress, players]);
    const board = await waitUntil(
      async () => {
        const { body } = await api.get(apiPath, { token });
        const agrees = ({ board, connection }) => connection === 'online' && shown(board) === shown(body);
        return tabs.every((game) => agrees(game.getSnapshot())) && body;
      },
      `the boards of schedule ${index} to agree`,
      200,
    );
    // Node has no storage events.
    for (const game of tabs) game.refresh();
    return { entered, network, board, views: tabs.map((game) => game.getSnapshot()) };
  } finally {
    for (const game of tabs) game.close();
    await api.close();
  }
}

test('whatever happens, every word is accounted for, as the server judged it', async () => {
  const seed = Number(process.env.SCHEDULE_SEED ?? 1);
  const schedules = await fc.sample(fc.noBias(schedule), { seed, numRuns: 16 });
  const results = await Promise.all(schedules.map(playOut));
  for (const { entered, network, board, views } of results) {
    for (const { words, commands } of views) {
      expect(words.map(({ word, round }) => `${word} in ${round}`)).toEqual(entered);
      const truth = words.map(({ key }) => {
        const { accepted, reason, code } = network.answers.get(key);
        return ['game-over', 'wrong-round'].includes(code) ? ['late'] : [accepted ? 'accepted' : 'refused', reason];
      });
      expect(words.map(({ status, reason }) => (status === 'late' ? [status] : [status, reason]))).toEqual(truth);

      const ofRound = words.filter(({ round }) => round === board.round);
      const accepted = ofRound.filter(({ status }) => status === 'accepted');
      expect(accepted.map(({ word }) => word)).toEqual(board.words.map(({ word }) => word));
      expect(ofRound.reduce((sum, { points = 0 }) => sum + points, 0)).toBe(board.score);
      // Each is judged once, and in the order of entering.
      const inOrder = [...words, ...commands].sort((a, b) => a.enteredAt - b.enteredAt).map(({ key }) => key);
      expect(network.judged.toSorted()).toEqual(inOrder.filter((key) => network.judged.includes(key)).sort());
      expect([...network.answers.keys()]).toEqual(inOrder);
    }
  }
  const outcomes = results.flatMap(({ views }) => views[0].words.map(({ status, reason }) => reason ?? status));
  expect([...new Set(outcomes)]).toEqual(
    expect.arrayContaining(['accepted', 'not-a-word', 'game-over', 'wrong-round']),
  );
  expect(results.some(({ network }) => network.hungPostCount > 0)).toBe(true);
  expect(results.some(({ network }) => network.slowPostCount > 0)).toBe(true);
}, 120_000);
