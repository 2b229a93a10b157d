import { setTimeout as sleep } from 'node:timers/promises';
import { createLiveGame } from '../../src/client/index.js';
import { useApi } from '../support/api.js';
import { parseCells, captureError } from '../support/games.js';
import { useLink } from '../support/link.js';
import { isSettled, createMemoryStorage, useLiveGames } from '../support/live.js';
import { waitUntil } from '../support/processes.js';

const api = useApi();
const open = useLiveGames();
const network = useLink(api);
const TILES = 'TROS/FAME/OORI/NLED';

async function openNew(options = {}, more = {}) {
  const { id, apiPath } = await api.createGame({ tiles: TILES, ...options });
  const reopen = () => open({ baseUrl: network.link.url, id, ...more });
  const game = reopen();
  await game.waitForView(({ board }) => board);
  return { game, apiPath, reopen, link: network.link };
}

test('selection is local, and a whole word is one request', async () => {
  const { game, link, apiPath } = await openNew({ tiles: 'TROS/FAME/OOR#' });
  let changes = 0;
  const stop = game.subscribe(() => changes++);
  parseCells('10 11 00').forEach(game.click);
  game.undo();
  parseCells('22 23 12').forEach(game.click);
  expect(game.getView().selection).toEqual(parseCells('10 11 22 12'));
  game.click(parseCells('12')[0]);
  expect([game.getView().selection, game.getWordStatuses()]).toEqual([[], ['FARM waiting']]);
  game.playWord(' xyz ');
  const { words, board } = await game.waitForView(isSettled);
  expect(words).toMatchObject([
    { status: 'accepted', points: 1 },
    { status: 'refused', word: 'XYZ', reason: 'not-on-board' },
  ]);
  expect([board.score, link.requests.filter((line) => line.startsWith('POST'))]).toEqual([
    1,
    Array(2).fill(`POST ${apiPath}/paths`),
  ]);

  stop();
  const seen = changes;
  game.end();
  await game.waitForView(({ board: { status } }) => status === 'ended');
  expect([seen > 0, changes]).toEqual([true, seen]);
});

test('words wait through an outage and a reload, and End goes after them', async () => {
  const { game, link, reopen, apiPath } = await openNew({}, { storage: createMemoryStorage() });
  link.disconnect();
  for (const word of ['farm', 'fool']) game.playWord(word);
  game.end();
  game.end();
  expect(await game.waitForView(({ connection }) => connection === 'offline')).toMatchObject({
    canPlay: false,
    saved: true,
  });
  game.close();
  const again = reopen();
  expect(again.getWordStatuses()).toEqual(['FARM waiting', 'FOOL waiting']);
  link.restore();
  const { commands } = await again.waitForView(
    (view) => isSettled(view) && view.board?.status === 'ended' && view.connection === 'online',
  );
  expect([again.getWordStatuses(), commands.length, (await api.get(apiPath)).body.score]).toEqual([
    ['FARM accepted', 'FOOL accepted'],
    1,
    2,
  ]);
});

test('a word for a round that is over is late, and is never judged on the new letters', async () => {
  const { game, link, apiPath } = await openNew({ rules: 'penalty' });
  link.disconnect();
  game.playPath(parseCells('00 33'));
  parseCells('00 01').forEach(game.click);
  await api.post(`${apiPath}/reset`, {});
  link.restore();
  const { board, selection } = await game.waitForView((view) => isSettled(view) && view.board.round === 2);
  expect([game.getWordStatuses(), board.score, selection]).toEqual([['TD late'], 0, []]);
});

test('a stream that dies in silence is replaced', async () => {
  const { game, link, apiPath } = await openNew();
  link.hang();
  await api.post(`${apiPath}/reset`, {});
  await game.waitForView(({ connection }) => connection === 'offline');
  link.restore();
  await game.waitForView(({ connection, board }) => connection === 'online' && board.round === 2);
});

test('a quiet stream is kept by its heartbeats', async () => {
  const { game, link } = await openNew();
  await sleep(3500);
  expect([game.getView().connection, link.requests.filter((line) => line.includes('/events')).length]).toEqual([
    'online',
    1,
  ]);
});

test('where streams do not get through, the game is read instead', async () => {
  const holdingStreams = (request) => (request.url.includes('/events') ? new Promise(() => {}) : fetch(request));
  const { game, apiPath } = await openNew({ rules: 'penalty' }, { fetch: holdingStreams });
  game.playPath(parseCells('00 33'));
  await game.waitForView(({ board }) => board.score === -4);
  await api.post(`${apiPath}/end`, {});
  await game.waitForView(({ board, connection }) => board.status === 'ended' && connection === 'online');
});

test.each(['<h1>Sign in', '{"ok":true}'])(
  "someone else's reply, such as %s, is an outage and no answer",
  async (body) => {
    let status = 200;
    const signIn = async (request) => (status ? new Response(body, { status }) : fetch(request));
    const { id } = await api.createGame({ tiles: TILES });
    const game = open({ baseUrl: api.url, id, fetch: signIn });
    await game.waitForView(({ connection }) => connection === 'offline');
    status = 0;
    await game.waitForView(({ board }) => board);
    status = 200;
    game.playWord('farm');
    await game.waitForView(({ connection }) => connection === 'offline');
    status = 0;
    await game.waitForView(isSettled);
    expect(game.getWordStatuses()).toEqual(['FARM accepted']);
  },
);

test('out of view it holds no stream, still sends, and catches up on its return', async () => {
  const { game, link, apiPath } = await openNew();
  await waitUntil(() => link.countStreams() === 1);
  game.setVisible(false);
  await waitUntil(() => link.countStreams() === 0);
  game.playWord('farm');
  await game.waitForView(isSettled);
  await api.post(`${apiPath}/reset`, {});
  game.setVisible(true);
  await game.waitForView(({ board }) => board.round === 2);
  expect(game.getWordStatuses()).toEqual(['FARM accepted']);
});

test('in a party, commands take the host, and words take a player', async () => {
  const { id, hostToken, players } = await api.createParty({ tiles: TILES }, ['Red', 'Blue']);
  const storage = createMemoryStorage();
  const [host, guest, watcher] = [{ hostToken, token: players[0].token }, { token: players[1].token }, {}].map((seat) =>
    open({ baseUrl: api.url, id, storage, ...seat }),
  );
  for (const game of [host, guest, watcher]) await game.waitForView(({ board }) => board);
  guest.playWord('early');
  guest.start();
  expect((await guest.waitForView(isSettled)).commands).toMatchObject([{ status: 'refused', reason: 'forbidden' }]);
  host.start();
  for (const game of [host, guest, watcher]) await game.waitForView(({ board }) => board.status === 'playing');
  for (const game of [guest, watcher]) game.playWord('farm');
  await host.waitForView(({ board }) => board.players[1].score === 1);
  host.refresh();
  expect([host.getWordStatuses(), watcher.getWordStatuses(), watcher.getView().canPlay]).toEqual([[], [], false]);
});

test("a host's commands wait for a tab with the host's token, and a start can follow a reset at once", async () => {
  const { id, hostToken, players } = await api.createParty({ tiles: TILES }, ['Red']);
  const seat = { id, token: players[0].token, storage: createMemoryStorage() };
  const [host, player] = [open({ ...seat, baseUrl: network.link.url, hostToken }), open({ ...seat, baseUrl: api.url })];
  await host.waitForView(({ board }) => board);
  network.link.disconnect();
  expect([host.reset(), host.start(), host.start()]).toEqual([true, true, false]);
  player.refresh();
  await host.waitForView(({ connection }) => connection === 'offline');
  network.link.restore();
  await player.waitForView(({ board }) => board?.round === 2 && board.status === 'playing');
  player.close();
  expect([player.playWord('farm'), player.getView()]).toMatchObject([false, { canPlay: false, connection: 'closed' }]);
});

test('on a very slow link, overlapping tries of a word share its key and count once', async () => {
  const keys = new Set();
  const slow = async (request) => {
    if (request.method === 'POST') {
      keys.add(request.headers.get('Idempotency-Key'));
      await sleep(3300);
    }
    return fetch(request);
  };
  const { game, apiPath } = await openNew({}, { fetch: slow });
  for (const word of ['farm', 'fool']) game.playWord(word);
  await game.waitForView(isSettled);
  expect([game.getWordStatuses(), keys.size]).toEqual([['FARM accepted', 'FOOL accepted'], 2]);
  expect((await api.get(apiPath)).body.score).toBe(2);
});

test('a game that is deleted is gone, and its waiting words are late', async () => {
  const { game, link, apiPath } = await openNew();
  link.disconnect();
  for (const word of ['farm', 'fool']) game.playWord(word);
  await api.delete(apiPath);
  link.restore();
  const { problem } = await game.waitForView(({ connection }) => connection === 'gone');
  expect([problem.code, game.getWordStatuses()]).toEqual(['not-found', ['FARM late', 'FOOL late']]);
  expect(game.getView().words.map(({ uncertain }) => uncertain)).toEqual([true, undefined]);
});

test('a storage that is full is admitted to, and old or broken items are cleared', async () => {
  const storage = createMemoryStorage();
  for (const [key, value] of [
    ['old', '{"until":1}'],
    ['broken', '{'],
  ])
    storage.setItem(`wordgrid.live.1.${key}`, value);
  storage.setItem('other', '{');
  const { game, link } = await openNew({}, { storage });
  expect(storage.length).toBe(1);
  link.disconnect();
  const { setItem } = storage;
  storage.setItem = () => {
    throw new Error('full');
  };
  game.playWord('farm');
  expect(game.getView().saved).toBe(false);
  storage.setItem = setItem;
  game.refresh();
  expect([game.getView().saved, storage.length]).toEqual([true, 2]);
});

test('an entry of format 1 is sent by this release', async () => {
  const { id } = await api.createGame({ tiles: TILES });
  const storage = createMemoryStorage();
  const value = '{"type":"word","word":"FARM","key":"k","round":1,"enteredAt":1,"status":"waiting"}';
  storage.setItem(`wordgrid.live.1.${id}::k`, `{"until":${Date.now() + 60_000},"value":${value}}`);
  await open({ baseUrl: api.url, id, storage }).waitForView(({ board }) => board?.score === 1);
});

test('bad input is named, and changes nothing', async () => {
  const { game } = await openNew();
  const before = game.getView();
  const attempts = [
    () => createLiveGame({ baseUrl: api.url }),
    () => createLiveGame({ baseUrl: api.url, id: 'a', storage: {} }),
    () => game.click({ row: 4, col: 0 }),
    () => game.playPath(parseCells('00 09')),
    () => game.playWord(5),
    () => game.reset('big'),
  ];
  expect(attempts.map((attempt) => captureError(attempt).details.pointer)).toEqual([
    '/id',
    '/storage',
    '/cell',
    '/path/1',
    '/word',
    '/options',
  ]);
  expect(game.getView()).toBe(before);
});

test("a path names its wildcard's word or leaves it to the server, and the limits and bonus words follow", async () => {
  const rules = { required: 'common', maxMisses: 3, clock: { perWord: 100 } };
  const { game, apiPath } = await openNew({ tiles: 'S?T/', rules });
  const path = parseCells('00 01 02');
  for (const word of ['sit', undefined, 'sot', 'sxt']) game.playPath(path, word);
  expect(game.getWordStatuses()).toEqual(['SIT', 'S?T', 'SOT', 'SXT'].map((word) => `${word} waiting`));
  const { board, words } = await game.waitForView((view) => isSettled(view) && view.board.missesLeft === 2);
  expect(words).toMatchObject([{ word: 'SIT' }, { word: 'SAT' }, { bonus: true }, { status: 'refused' }]);
  const { progress, endsAt } = (await api.get(apiPath)).body;
  expect(board).toMatchObject({ progress, endsAt });
});

test('in a party, done goes after the waiting words, and who comes and goes shows at once', async () => {
  const {
    id,
    apiPath,
    host,
    players: [a, b],
    start,
  } = await api.createParty({ tiles: TILES }, ['a', 'b']);
  const { link } = network;
  await start();
  const [game, other] = [a, b].map(({ token }) => open({ baseUrl: link.url, id, token }));
  await Promise.all([game, other].map(({ waitForView }) => waitForView(({ board }) => board)));
  game.done();
  await other.waitForView(({ board }) => board.players[0].done);
  game.done(false);
  await other.waitForView(({ board }) => !board.players[0].done);
  await api.delete(`${apiPath}/players/${b.playerId}`, host);
  await other.waitForView(({ connection, problem }) => connection === 'gone' && problem.code === 'unauthorized');
  await game.waitForView(({ board }) => board.players.length === 1);
  link.disconnect();
  game.playWord('farm');
  game.done();
  link.restore();
  await game.waitForView(({ board }) => board.endReason === 'all-done');
  await api.post(`${apiPath}/players`, { name: 'c' });
  const { board } = await game.waitForView((view) => view.board.players.length === 2);
  expect([board.players, board.score]).toEqual([(await api.get(apiPath)).body.players, 1]);
});

test('the host is heard of while the game is in view, and so is a player who takes over', async () => {
  const {
    id,
    apiPath,
    hostToken,
    players: [a],
  } = await api.createParty({ takeover: true }, ['a']);
  const isAway = async () => (await api.get(apiPath)).body.host.away;
  const maker = open({ baseUrl: api.url, id, hostToken });
  await maker.waitForView(({ board }) => board);
  api.advanceClock(20_000);
  await waitUntil(async () => !(await isAway()));
  maker.setVisible(false);
  await sleep(100);
  api.advanceClock(20_000);
  const guest = open({ baseUrl: api.url, id, token: a.token });
  await guest.waitForView(({ board }) => board?.host.away);
  await api.post(`${apiPath}/takeover`, undefined, a);
  await guest.waitForView(({ board }) => board.host.playerId === a.playerId);
  api.advanceClock(20_000);
  await waitUntil(async () => !(await isAway()));
  guest.start();
  await guest.waitForView(({ board }) => board.status === 'playing');
});

test('a path is never played on tiles that have moved', async () => {
  const { game, apiPath } = await openNew({ tiles: 'DOG/CAT/XXX/SIT', rules: { extends: 'bonus', afterWord: 'drop' } });
  // Both are traced on the first tiles, where the second spells TAC. After the fall its cells would spell GOD.
  game.playPath(parseCells('10 11 12'));
  game.playPath(parseCells('12 11 10'));
  game.click(parseCells('30')[0]);
  game.playWord('sit');
  const { words, selection } = await game.waitForView(isSettled);
  expect([words.map(({ status, reason }) => reason ?? status), selection]).toEqual([
    ['accepted', 'wrong-revision', 'accepted'],
    [],
  ]);
  const { body: expected } = await api.get(apiPath);
  const { board } = await game.waitForView((view) => view.board.words.every(({ at }) => at !== undefined));
  expect({ ...board, expiresAt: undefined }).toEqual({ ...expected, expiresAt: undefined });
  game.click(parseCells('20')[0]);
  expect(game.getView().selection).toHaveLength(1);
  await api.post(`${apiPath}/paths`, { word: 'go' });
  expect((await game.waitForView((view) => view.board.revision === 3)).selection).toEqual([]);
});
