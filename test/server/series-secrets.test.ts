// No route gives away letters or answers early, or a private name.
import { mkdtempSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createApiClient, useApi, withApi } from '../support/api.js';
import { operations } from '../support/contract.js';
import { useTempDirectory } from '../support/files.js';
import { launchServer } from '../support/processes.js';
import { API_KEY, createSeriesHelpers, OPERATOR } from '../support/series.js';

const api = useApi(() => ({ apiKeys: [API_KEY] }));
const { createSeries, createPuzzle, addPuzzle, createPlayer, enter, getDate, listLines, listPages } =
  createSeriesHelpers(api);
const template = { tiles: 'ZORB/XTAL/CATS', requiredWords: ['zorblat', 'cats'] };

/** Sends every request of the contract that concerns these resources, apart from deletions and new attempts. */
function requestAll({ series, puzzle, entryId }, options) {
  const requests = operations
    .filter(({ method, path }) => ['get', 'patch'].includes(method) && /^\/(puzzles|series|players)/.test(path))
    .map(({ method, path }) => {
      const url = path
        .replace('/series/{id}', series.apiPath)
        .replace('/puzzles/{id}', puzzle.apiPath)
        .replace('{date}', puzzle.date)
        .replace('{entryId}', entryId);
      return [method, url, method === 'patch' ? { name: path === '/players/me' ? 'Own' : undefined } : undefined];
    });
  const withCsv = [options, { ...options, headers: { ...options.headers, Accept: 'text/csv' } }];
  return Promise.all(
    withCsv.flatMap((each) =>
      requests.map(async (request) => `${request[1]} ${(await api.sendRequest(...request, each)).text}`),
    ),
  );
}

test.each([0, 2])('a puzzle %d days ahead gives no letter or word to anyone but its owner', async (days) => {
  const series = await createSeries({ schedule: 'daily', template });
  const puzzle = await addPuzzle(series, { date: getDate(days) });
  const [playing, stranger] = ['Playing', 'Stranger'].map(createPlayer);
  const rival = await enter(puzzle, createPlayer('Rival'), ...(days === 0 ? ['zorblat'] : []));
  await enter(puzzle, playing);
  await (await enter(await createPuzzle(), stranger)).end();
  const resources = { series, puzzle, entryId: rival.puzzle?.entryId ?? 'none' };
  const secrets = new RegExp(`zorb|"tiles"|<svg|"shareCode"|"template"|${rival.id}`, 'i');
  for (const options of [{}, playing, stranger, (await createSeries()).owner, { ...OPERATOR, ...playing }]) {
    const texts = await requestAll(resources, options);
    // The two lists are for the API key, with or without a token.
    expect(
      texts.filter((text) => secrets.test(text) && !(options.headers && /^\/(puzzles|series) /.test(text))),
    ).toEqual([]);
  }
  expect((await requestAll(resources, series.owner)).filter((text) => secrets.test(text)).length).toBeGreaterThan(15);
});

test('statistics are for a player who has finished, and the sheet only once the puzzle has closed', async () => {
  const [puzzle, ann] = [
    await createPuzzle({ title: '<b>Week</b>', requiredWords: ['cat', 'scat'] }),
    createPlayer('Ann'),
  ];
  const attempt = await enter(puzzle, ann, 'cat', 'act');
  await attempt.end();
  const expected = {
    playerCount: 1,
    histogram: [{ score: 1, count: 1 }],
    words: [
      { word: 'ACT', foundCount: 1, bonus: true },
      { word: 'CAT', foundCount: 1 },
      { word: 'SCAT', foundCount: 0 },
    ],
  };
  for (const options of [ann, { token: attempt.id }]) {
    expect((await api.get(`${puzzle.apiPath}/stats`, options)).body).toEqual(expected);
    expect((await api.get(`${puzzle.apiPath}/sheet`, options)).status).toBe(403);
  }
  api.advanceClock(31 * 86_400_000);
  expect((await api.get(`${puzzle.apiPath}/stats`)).body).toEqual(expected);
  const { text } = await api.get(`${puzzle.apiPath}/sheet?wordBank=true`);
  expect([text.includes('☐ SCAT'), text.includes('Find 2 words'), text.includes('<b>Week')]).toEqual([
    true,
    true,
    false,
  ]);
});

test.each(['series', 'puzzle'])('a private %s shows names to its owner only, also once it has closed', async (kind) => {
  const series = await createSeries({ template, visibility: kind === 'series' ? 'private' : 'public' });
  const puzzle = await addPuzzle(series, { date: getDate(), visibility: kind === 'puzzle' ? 'private' : 'public' });
  const [pupil, classmate] = ['Real Name', 'Classmate'].map(createPlayer);
  const daily = (await api.get(`/daily/${getDate()}`)).body;
  await enter(daily, { ...pupil, name: 'Nickname' });
  const {
    puzzle: { entryId },
  } = await enter(puzzle, pupil, 'cats');
  await (await enter(puzzle, classmate)).end();
  const { id } = (await api.get('/players/me', pupil)).body;
  for (const days of [0, 3]) {
    api.advanceClock(days * 86_400_000);
    for (const options of [{}, classmate])
      expect((await requestAll({ series, puzzle, entryId }, options)).join()).not.toContain('Real Name');
    for (const query of [`?players=${id}`, `?from=2020-01-01&limit=1`])
      expect(await listLines(series, query, classmate)).toEqual(['1  1']);
  }
  expect(await listLines({ apiPath: '/series/daily-en' }, `?players=${id}`)).toEqual(['1 Nickname 0']);
  for (const options of [series.owner, OPERATOR])
    for (const resource of [series, puzzle]) expect((await listLines(resource, '', options))[0]).toBe('1 Real Name 1');
});

describe('the API key', () => {
  test('lists puzzles and series in pages', async () => {
    const [series, puzzle] = [await createSeries(), await createPuzzle()];
    for (const [field, { id }] of Object.entries({ series, puzzles: puzzle })) {
      const ids = (await listPages(`/${field}?limit=2`, field, OPERATOR)).flat().map((item) => item.id);
      expect([ids.includes(id), ids.length > 2, new Set(ids).size, (await api.get(`/${field}`)).status]).toEqual([
        true,
        true,
        ids.length,
        401,
      ]);
    }
  });

  test("acts as any host, but not beside a player's token", async () => {
    const { apiPath, players } = await api.createParty({ takeover: true }, ['Red', 'Blue']);
    expect((await api.post(`${apiPath}/start`, {}, { ...OPERATOR, token: players[0].token })).status).toBe(403);
    for (const action of ['start', 'heartbeat', 'end', 'reset'])
      expect((await api.post(`${apiPath}/${action}`, {}, OPERATOR)).status).toBe(200);
    for (const path of [`${apiPath}/players/${players[0].playerId}`, apiPath])
      expect((await api.delete(path, OPERATOR)).status).toBe(204);
  });

  const directory = useTempDirectory();

  test('is generated beside a SQLite store, in a file that only its user can read', async () => {
    const store = `file:${mkdtempSync(join(directory.path, 'store-'))}`;
    const server = await launchServer(['--store', store]);
    const { apiKeyFile } = JSON.parse(/.*listening on.*/.exec(server.getOutput())[0]);
    const key = readFileSync(apiKeyFile, 'utf8').trim();
    const getStatus = async (client, value = key) =>
      (await client.get('/series', { headers: { 'X-Api-Key': value } })).status;
    const statuses = [
      await getStatus(createApiClient(server.url)),
      await getStatus(createApiClient(server.url), 'wrong'),
    ];
    await server.stop();
    await withApi({ store, private: true }, async (restarted) => void statuses.push(await getStatus(restarted)));
    await withApi({ store, apiKeys: [API_KEY] }, async (withOwnKey) => void statuses.push(await getStatus(withOwnKey)));
    expect([statuses, statSync(apiKeyFile).mode & 0o777, server.getOutput().includes(key)]).toEqual([
      [200, 401, 200, 401],
      0o600,
      false,
    ]);
  });
});
