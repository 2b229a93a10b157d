// Rounds with more words than the server handles in one go.
import { LONG_GAME_WORDS } from '../../src/database/stored-game.js';
import { createGame, play, solve, viewGame } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { useApi } from '../support/api.js';

const api = useApi();
const OPTIONS = { seed: 'long', rows: 20, cols: 20 };
const withoutTimes = (value) => JSON.parse(JSON.stringify(value, (name, field) => (name === 'at' ? undefined : field)));

/** Sends each player's words in order, 50 to a burst. */
async function playAll(apiPath, moves) {
  const send = ({ path, token }) =>
    fetch(`${api.url}${apiPath}/paths`, {
      method: 'POST',
      body: JSON.stringify({ path }),
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    }).then((reply) => reply.text());
  for (let from = 0; from < moves.length; from += 50) await Promise.all(moves.slice(from, from + 50).map(send));
}

test('a long party has the standings that the library gives, in replies, events, the image and the totals', async () => {
  const dictionary = await loadDictionary('en');
  const names = Array.from({ length: 50 }, (_, index) => `p${index}`);
  const party = await api.createParty(OPTIONS, names);
  await party.start();
  let game = createGame(dictionary, { ...OPTIONS, multiplayer: true }, 0);
  const apply = (command) => (game = play(game, command, dictionary, 0).game);
  party.players.forEach(({ playerId }, index) => apply({ type: 'join', player: playerId, name: names[index] }));
  apply({ type: 'start' });
  const { words } = solve(game.deal, dictionary);
  const turns = Array.from({ length: LONG_GAME_WORDS / 50 + 10 }, (_, turn) => turn);
  const moves = turns.flatMap((turn) =>
    party.players.map((player, index) => ({ ...player, path: words[index * 60 + turn].path })),
  );
  await playAll(party.apiPath, moves);
  for (const { playerId, path } of moves) apply({ type: 'path', player: playerId, path });
  apply({ type: 'end' });
  const [first] = party.players;
  const { players, score, words: own, progress } = withoutTimes(viewGame(game, dictionary, 0, first.playerId));
  expect(new Set(players[0].words.map(({ struck }) => struck))).toEqual(new Set([true, false]));

  const stream = await api.openStream(`${party.apiPath}/events?token=${first.token}`);
  const ending = { ...party.host, key: 'end' };
  const ended = await api.post(`${party.apiPath}/end`, {}, ending);
  const repeated = await api.post(`${party.apiPath}/end`, {}, ending);
  expect([ended.headers['transfer-encoding'], ended.headers['content-encoding']]).toEqual(['chunked', 'gzip']);
  expect(withoutTimes(ended.body.players)).toEqual(players);
  expect([repeated.text === ended.text, repeated.headers['idempotent-replayed']]).toEqual([true, 'true']);
  const plain = await api.get(party.apiPath, { ...first, headers: { 'Accept-Encoding': 'identity' } });
  const late = await api.openStream(`${party.apiPath}/events?token=${first.token}`);
  for (const board of [plain.body, (await stream.waitForEvent('ended')).board, late.events[0].board]) {
    const seen = withoutTimes(board);
    expect([seen.players, seen.score, seen.words, seen.progress]).toEqual([players, score, own, progress]);
  }
  for (const each of [stream, late]) each.close();
  expect((await api.get(`${party.apiPath}/image`)).text).toContain(`p1: ${players[1].score}<`);

  const next = await api.post(`${party.apiPath}/reset`, {}, party.host);
  expect(next.body.players.map(({ total }) => total)).toEqual(players.map(({ score }) => score));
}, 60_000);
