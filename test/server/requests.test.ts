import { Dictionary, rollBoard, solve } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { useApi } from '../support/api.js';
import { sendBadRequests } from '../support/bad-requests.js';
import { useTempDirectory } from '../support/files.js';
import { parseCells, parseRows } from '../support/games.js';

const folder = useTempDirectory();
const api = useApi(() => ({
  dictionaries: {
    de: folder.write('de.txt', 'Haus\nFuß\nQuark\nzwei Worte'),
    exact: { path: folder.write('fr.txt', 'été'), locale: 'fr', foldAccents: false, licence: 'CC0' },
    tiny: Dictionary.fromWords(['a'.repeat(24) + 'b']),
  },
}));

describe('bad input', () => {
  test.each([
    [{ colour: 'red' }, '/colour'],
    [{ rows: 'four' }, '/rows'],
    [{ rows: 21, cols: 20 }, '/rows'],
    [{ rules: 'chess' }, '/rules'],
    [{ rules: { extends: 'classic', minLength: 0 } }, '/rules/minLength'],
    [{ rules: { 'a/b': 1 } }, '/rules/a~1b'],
    [{ tiles: [['A'], [7]] }, '/tiles/1/0'],
    [{ tiles: 'ABC/DE' }, '/tiles'],
    [{ tiles: 'A'.repeat(441) }, '/tiles'],
    [{ timeLimit: 0 }, '/timeLimit'],
    [{ timeLimit: -1 }, '/timeLimit'],
    [{ timeLimit: 2147484 }, '/timeLimit'],
    [{ dictionary: '../../etc/passwd' }, '/dictionary'],
    [{ shareCode: 'nonsense' }, '/shareCode'],
    [{ banWords: Array(1001).fill('a') }, '/banWords'],
    [[], ''],
    ['null', ''],
    ['{"rows":', ''],
  ])('in a new game is pointed at (%#)', async (body, pointer) => {
    expect(await api.post('/boards', body)).toMatchObject({
      status: 400,
      body: { errors: expect.arrayContaining([expect.objectContaining({ pointer })]) },
    });
  });

  test.each([
    ['paths', { path: parseCells('00 04') }, '/path/1'],
    ['paths', { path: [{ row: -1, col: 0 }] }, '/path/0/row'],
    ['paths', { path: [] }, '/path'],
    ['paths', { word: '  ' }, '/word'],
    ['paths', { word: 'a', extra: 1 }, '/extra'],
    ['paths', {}, '/path'],
    ['clicks', { cell: { row: 4, col: 0 } }, '/cell'],
    ['clicks', { cell: { row: 0 } }, '/cell/col'],
    ['reset', { multiplayer: true }, '/multiplayer'],
    ['reset', { tiles: 'AB/C' }, '/tiles'],
    ['end', { round: 0 }, '/round'],
  ])('in %s %j is pointed at, and changes nothing', async (action, body, pointer) => {
    const { apiPath, ...before } = await api.createGame({ rules: 'penalty' });
    expect((await api.post(`${apiPath}/${action}`, body)).body.errors[0].pointer).toBe(pointer);
    expect((await api.get(apiPath)).body).toEqual(before);
  });

  test.each([
    [{ timeLimit: '60' }, /^"timeLimit" must be a whole number from 1 to 86400, or "standard", or null\.$/],
    [{ rules: { scoring: { bylength: [1] } } }, /^"rules\/scoring\/bylength" is not a known field.*byLength/],
    [{ rules: { scoring: 7 } }, /one of classic.*\{byLength, perExtraLetter\}, or \{consonant, vowel\}/],
    [{ rules: { scoring: { consonant: 1 } } }, /^"rules\/scoring\/vowel" is required\.$/],
    [{ rules: { dice: 'mine' } }, /one of en-classic-4x4.*or a list/],
  ])('%j is told every form, or the mistyped field', async (body, message) => {
    expect((await api.post('/boards', body)).body.detail).toMatch(message);
  });

  test('elsewhere gets the fitting status', async () => {
    const replies = await Promise.all([
      api.get('/nowhere'),
      api.sendRequest('put', '/boards'),
      api.get('/boards/%E0'),
      api.post('/solve', { tiles: 'A'.repeat(300_000) }),
      api.get('/boards/x/image?cellSize=big'),
      api.get('/assets/..%2Fcli%2Fmain.js'),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([404, 405, 400, 413, 400, 404]);
    expect(replies[1].headers.allow).toBe('POST, OPTIONS');
  });

  test('generated from the contract never gives a reply outside it', async () => {
    const statuses = await sendBadRequests(api.url, 3000, 1);
    expect(Object.keys(statuses)).toEqual(expect.arrayContaining(['400', '401', '404', '405', '409']));
    expect(Object.keys(statuses).filter((status) => status >= 500)).toEqual([]);
  });
});

test.each(['application/x-www-form-urlencoded', 'text/plain; charset=iso-8859-1', 'nonsense'])(
  'a body sent as %s is JSON',
  async (type) => {
    const response = await fetch(`${api.url}/boards`, {
      method: 'POST',
      body: '\ufeff{"seed":"é"}',
      headers: { 'Content-Type': type },
    });
    expect((await response.json()).seed).toBe('é');
  },
);

describe('every share code that is issued opens', () => {
  const longWords = (count) =>
    Array.from({ length: count }, (_, index) => String.fromCodePoint(0x4e00 + index).repeat(45));
  test.each([
    ['spaces in a die', { rules: { dice: ['A' + ' '.repeat(250_000)] } }],
    ['spaces in a face', { rules: { dice: [['A' + ' '.repeat(250_000)]] } }],
    [
      'the longest lists',
      { banWords: longWords(1000), allowWords: longWords(370), tiles: Array(20).fill(Array(20).fill('𐐀'.repeat(4))) },
    ],
  ])('%s', async (_, options) => {
    const { shareCode, tiles } = await api.createGame(options);
    expect((await api.createGame({ shareCode, multiplayer: false })).tiles).toEqual(tiles);
  });

  test('and a game whose code would not is refused', async () => {
    const { body } = await api.post('/boards', { banWords: longWords(1000), allowWords: longWords(800) });
    expect(body.errors).toEqual([{ pointer: '/banWords', detail: expect.stringMatching(/share code/) }]);
  });
});

describe('heavy work', () => {
  test('gives what the library gives', async () => {
    const en = await loadDictionary('en');
    const board = rollBoard(en, { seed: 'x', rows: 100, cols: 100 });
    expect((await api.post('/solve', { tiles: board.tiles })).text).toBe(JSON.stringify(solve(board, en)));
    for (const options of [{ target: { minWords: 900 } }, { target: { minWords: 150 } }, { rows: 20, cols: 20 }]) {
      const game = await api.createGame({ seed: 'x', ...options });
      expect(game.tiles).toEqual(rollBoard(en, { seed: 'x', ...options }).tiles);
      expect((await api.get(`${game.apiPath}/hints`)).body.remaining).toBe(game.progress.all.possibleWords);
    }
  });

  test('past its limit is a 422', async () => {
    const { status, body } = await api.post('/boards', { target: { minWords: 5000 } });
    expect([status, body.code, body.nearest.wordCount > 500]).toEqual([422, 'target-unreachable', true]);
    expect((await api.post('/solve', { tiles: 'A'.repeat(25), dictionary: 'tiny' })).body.code).toBe('work-limit');
  });
});

describe('the catalogue', () => {
  test('lists rule sets and dictionaries', async () => {
    expect((await api.get('/rules')).body.rules.map(({ name, standardTime }) => `${name} ${standardTime}`)).toEqual([
      'classic 180',
      'penalty 120',
      'modern 180',
      'big 180',
      'super 240',
      'hunt 80',
      'bonus 120',
      'puzzle 600',
      'theme 600',
      'wordsearch 600',
      'cascade 300',
    ]);
    expect((await api.get('/dictionaries')).body.dictionaries).toMatchObject([
      { name: 'en', licence: expect.stringContaining('SCOWL') },
      { name: 'en-common' },
      { name: 'nl', language: 'nl' },
      { name: 'de', language: 'de', size: 3, skipped: 1, alphabet: [...'AFHKQRSU'] },
      { name: 'exact', language: 'fr', foldAccents: false, licence: 'CC0' },
      { name: 'tiny' },
    ]);
  });

  test('looks words up', async () => {
    expect((await api.get(`/dictionaries/de/words/${encodeURIComponent('fuß')}`)).body).toEqual({
      word: 'FUSS',
      valid: true,
      definitions: [],
      common: false,
      display: 'Fuß',
    });
    expect((await api.get('/dictionaries/exact/words/ete')).body.valid).toBe(false);
    expect((await api.get('/dictionaries/xx/words/ete')).status).toBe(404);
  });

  test('another language has a plain Q', async () => {
    const { body } = await api.post('/solve?echo=true', { tiles: 'qua/xkr', dictionary: 'de' });
    expect(body).toMatchObject({ tiles: parseRows('Q U A/X K R'), words: [{ display: 'Quark' }] });
  });
});

test('without a seed, new games and resets have enough to find and no rude word', async () => {
  const { apiPath } = await api.createGame();
  for (let round = 0; round < 40; round++) {
    const { words } = (await api.get(`${round % 2 ? apiPath : (await api.createGame()).apiPath}/solutions`)).body;
    expect([words.filter(({ common }) => common).length >= 10, words.filter(({ rude }) => rude)]).toEqual([true, []]);
    await api.post(`${apiPath}/reset`, {});
  }
});

test('a look-up marks a rude word, and defines an inflection by its lemma', async () => {
  const lookUp = async (word) => (await api.get(`/dictionaries/en/words/${word}`)).body;
  expect(await lookUp('sluts')).toMatchObject({ valid: true, rude: true, common: false });
  expect((await lookUp('geese')).definitions[0]).toMatchObject({ lemma: 'goose', partOfSpeech: 'noun' });
});
