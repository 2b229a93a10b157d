import { randomUUID } from 'node:crypto';
import { createClient, createLiveGame } from '../../src/client/index.js';
import { createTranslator } from '../../src/engine/index.js';
import { useApi } from '../support/api.js';
import { CATALOGS, findEnglishWords } from '../support/catalogs.js';
import { waitUntil } from '../support/processes.js';

const api = useApi();
const inLanguage = (language, options) => ({ headers: { 'Accept-Language': language }, ...options });
const formatIn = (locale, code, params) => createTranslator(locale, CATALOGS[locale]).format(code, params);

test.each([
  ['es', 'es'],
  ['es-MX,es;q=0.9,en;q=0.8', 'es'],
  ['it, fr;q=0.5, de;q=0.7', 'de'],
  ['NL-be', 'nl'],
  ['it', 'en'],
  ['*', 'en'],
  [';;q=,', 'en'],
])('Accept-Language: %s gives %s', async (header, locale) => {
  const { apiPath } = await api.createGame({ tiles: 'CA/TS' });
  const { body, headers } = await api.post(`${apiPath}/paths`, { word: 'cat' }, inLanguage(header));
  expect([body.message, headers['content-language'], headers.vary]).toEqual([
    formatIn(locale, 'game.accepted', { word: 'CAT', points: 1 }),
    locale,
    'Accept-Language',
  ]);
});

test('each reader of a game, and a repeated request, gets its own language', async () => {
  const { apiPath } = await api.createGame({ tiles: 'CA/TS' });
  const streams = [
    await api.openStream(`${apiPath}/events`, { 'Accept-Language': 'fr' }),
    await api.openStream(`${apiPath}/events`),
  ];
  const move = (language) => api.post(`${apiPath}/paths`, { word: 'cats' }, inLanguage(language, { key: 'one' }));
  const getExpected = (locale) => formatIn(locale, 'game.accepted', { word: 'CATS', points: 1 });
  expect([(await move('es')).body.message, (await move('de')).body.message]).toEqual(['es', 'de'].map(getExpected));
  expect((await api.get(apiPath)).body.message).toBe('+ 1 points for CATS');
  expect((await api.get(`${apiPath}/image`, inLanguage('es'))).text).toContain(getExpected('es'));
  expect(streams[0].events[0].board.message).toBe(CATALOGS.fr['game.new']);
  for (const [index, locale] of ['fr', 'en'].entries())
    expect((await streams[index].waitForEvent('moved')).own.message).toBe(getExpected(locale));
  await api.post(`${apiPath}/clicks`, { cell: { row: 0, col: 0 } });
  const { body } = await api.post(`${apiPath}/clicks`, { cell: { row: 0, col: 0 } }, inLanguage('nl'));
  const tooShort = formatIn('nl', 'game.too-short', { word: 'C', minLength: 3 });
  expect([body.message, body.verdict.message]).toEqual([tooShort, tooShort]);
  streams.forEach(({ close }) => close());
});

test("a party's final Board and a bot's name are in the caller's language", async () => {
  const { apiPath, host, players, start } = await api.createParty({ tiles: 'CA/TS' }, ['Ann']);
  const bot = await api.post(`${apiPath}/players`, { bot: 'easy' }, inLanguage('de', host));
  expect(bot.body.name).toBe(formatIn('de', 'game.bot-name', { strength: 'easy' }));
  await start();
  await api.post(`${apiPath}/paths`, { word: 'tsc' }, { token: players[0].token });
  await api.post(`${apiPath}/end`, {}, host);
  const { body } = await api.get(apiPath, inLanguage('de', { token: players[0].token }));
  expect(body.message).toBe(formatIn('de', 'game.not-a-word', { word: 'TSC' }));
});

test.each([
  [{ tiles: 'ABC/DE' }, 'error.board-row-length', { row: 2, count: 2, expected: 3 }],
  [{ tiles: 'AB/C3' }, 'error.board-character', { text: '3' }],
  [{ tiles: 'A,B\nC,,D\nE,F' }, 'error.board-empty-cell', { row: 2 }],
  [{ tiles: 'ABCDE' }, 'error.board-rows', {}],
  [{ rows: 30, cols: 30 }, 'error.board-too-large', { limit: 400 }],
  [{ requiredWords: ['r2d2'] }, 'error.word-invalid', { word: 'r2d2' }],
  [{ requiredWords: ['ox'] }, 'error.word-too-short', { word: 'OX', minLength: 3 }],
  [{ requiredWords: ['oxen'], rules: { maxLength: 3 } }, 'error.word-too-long', { word: 'OXEN', maxLength: 3 }],
  [{ requiredWords: ['shit'], rules: 'wordsearch' }, 'error.word-rude', { word: 'SHIT' }],
  [
    { requiredWords: ['farm', 'farmyard'], rules: 'theme' },
    'error.word-contained',
    { word: 'FARM', container: 'FARMYARD' },
  ],
  [{ requiredWords: ['horse', 'piglet'], rules: 'theme' }, 'error.cover-size', { count: 11, add: 1, drop: 1 }],
  [{ requiredWords: ['jumbo', 'waltz'], rows: 3, cols: 3 }, 'error.words-do-not-fit', {}],
  [{ size: 1 }, 'error.invalid-request', {}],
])("%j has an English detail, and the player's message %s", async (options, messageCode, messageParams) => {
  const [english, german] = [await api.post('/boards', options), await api.post('/boards', options, inLanguage('de'))];
  expect(german.body).toMatchObject({ messageCode, messageParams, status: english.status });
  expect(german.body.message).toBe(formatIn('de', messageCode, german.body.messageParams));
  expect(findEnglishWords(german.body.detail, 'de')).not.toEqual([]);
});

test("a puzzle's sheet follows Accept-Language, or its locale parameter", async () => {
  const options = { title: 'Semana 12', rules: 'bonus', requiredWords: ['gato', 'perro'] };
  const { id, ownerToken: token } = (await api.post('/puzzles', options)).body;
  const getSheet = (query, language) => api.get(`/puzzles/${id}/sheet${query}`, inLanguage(language, { token }));
  const { text } = await getSheet('', 'es');
  expect(text).toContain('<html lang="es"');
  expect(findEnglishWords(text.replace(/<style>.*?<\/style>|<[^>]*>/gs, ' '), 'es')).toEqual([]);
  expect([(await getSheet('?locale=es', 'de')).text, (await getSheet('?locale=it', 'de')).status]).toEqual([text, 400]);
});

test('the client and the live game send their locale', async () => {
  const { error } = await createClient({ baseUrl: api.url, locale: 'nl' }).GET('/boards/{id}', {
    params: { path: { id: randomUUID() } },
  });
  expect(error.message).toBe(CATALOGS.nl['error.game-not-found']);
  const game = createLiveGame({ baseUrl: api.url, id: (await api.createGame({ tiles: 'CA/TS' })).id, locale: 'es' });
  await waitUntil(() => game.getSnapshot().canPlay);
  game.playWord('cat');
  await waitUntil(() => game.getSnapshot().words[0].status === 'accepted');
  expect(game.getSnapshot().words[0]).toMatchObject({ message: '+ 1 punto por CAT', messageCode: 'game.accepted' });
  game.close();
});

test("a teacher's pasted list is read, planted, and shown as typed", async () => {
  const text = 'Week 12 Spelling\n\uf0b7 ice cream\n\uf0b7 let’s\n\uf0b7 well-known\n\uf0b7 becuase\n';
  const { body } = await api.post('/word-lists', { text });
  expect(body).toEqual({
    words: ['ice cream', 'let’s', 'well-known', 'becuase'],
    notes: [{ code: 'heading-skipped', line: 1, text: 'Week 12 Spelling' }],
    unknownWords: expect.arrayContaining(['becuase']),
  });
  expect(body.unknownWords.filter((word) => body.words.includes(word))).toEqual(['becuase']);
  const { apiPath } = await api.createGame({ requiredWords: body.words, target: { smallest: true } });
  for (const word of ['Ice Cream', "let's", 'wellknown']) await api.post(`${apiPath}/paths`, { word });
  expect((await api.get(apiPath)).body.words.map(({ display }) => display)).toEqual(body.words.slice(0, 3));
  expect((await api.post('/word-lists', { text: 'a'.repeat(20_001) })).status).toBe(400);
});

test('the reader goes by the dictionary for accents, and a verdict has them', async () => {
  const { body } = await api.post('/word-lists', { text: 'café, lápíz, fárm, farm, Fish' });
  expect([body.words, body.unknownWords, body.notes]).toEqual([
    ['café', 'lápíz', 'fárm', 'Fish'],
    ['lápíz', 'fárm'],
    [{ code: 'duplicate-skipped', line: 1, text: 'farm' }],
  ]);
  const { apiPath } = await api.createGame({ requiredWords: ['árbol', 'oso polar'] });
  const play = async (word) => (await api.post(`${apiPath}/paths`, { word }, inLanguage('es'))).body.messageParams.word;
  expect([await play('arbol'), await play('árbol'), await play('osopolar')]).toEqual(['ÁRBOL', 'ÁRBOL', 'OSO POLAR']);
});
