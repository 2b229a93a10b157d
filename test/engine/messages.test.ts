import { globSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { LATE_MESSAGES } from '../../src/client/live/entries.js';
import { upgradeMessage } from '../../src/engine/game/upgrade-message.js';
import { createGame, createTranslator, drawPicture, play, viewGame } from '../../src/engine/index.js';
import { listLocales, loadDictionary, loadTranslator } from '../../src/node/index.js';
import { CATALOGS, listElements } from '../support/catalogs.js';
import { contract } from '../support/contract.js';
import { captureError } from '../support/games.js';

const en = await loadDictionary('en');
const english = createTranslator('en', CATALOGS.en);
const englishKeys = Object.keys(CATALOGS.en);

const listParameters = (pattern) =>
  [...new Set(listElements(pattern).flatMap(({ type, value }) => (type === 0 ? [] : (value ?? []))))].sort();

describe.each(Object.keys(CATALOGS).filter((locale) => locale !== 'en'))('the catalog %s', (locale) => {
  const catalog = CATALOGS[locale];

  test('has the keys of the English one, with the same parameters', () => {
    const describeKeys = (patterns) =>
      Object.entries(patterns)
        .map(([key, pattern]) => `${key}(${listParameters(pattern)})`)
        .sort();
    expect(describeKeys(catalog)).toEqual(describeKeys(CATALOGS.en));
  });

  test('has no sentence that is still English, and no apostrophe that ICU would take as a quote', () => {
    const isSentence = (pattern) => listElements(pattern).some(({ type, value }) => type === 0 && /\w \w/.test(value));
    expect(englishKeys.filter((key) => catalog[key] === CATALOGS.en[key] && isSentence(catalog[key]))).toEqual([]);
    expect(englishKeys.filter((key) => catalog[key].includes("'"))).toEqual([]);
  });
});

describe('the English catalog', () => {
  const source = globSync('src/**/*.{ts,tsx}')
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');

  // The compiler checks the page's keys.
  test('has each code that the engine, the server and the client can send', () => {
    const { Problem, Verdict } = contract.components.schemas;
    const codes = [
      ...Array.from(source.matchAll(/'((?:game|error|sheet)\.[a-z.-]+)'/g), ([, code]) => code),
      ...Problem.properties.code.enum.map((code) => `error.${code}`),
      ...Verdict.properties.reason.enum.flatMap((reason) => [`game.${reason}`, `refusal.${reason}`]),
    ];
    expect(codes.filter((code) => !englishKeys.includes(code))).toEqual([]);
  });

  test('has no key that the source cannot name', () => {
    const templates = Array.from(source.matchAll(/`((?:\$\{\w+\}|[a-z]+)\.[\w.${} -]*)`/g), ([, template]) =>
      RegExp(`^${template.replaceAll('.', '\\.').replace(/\$\{.*?\}/g, '.+')}$`),
    ).filter((template) => !template.test('any.text'));
    const isNamed = (key) => source.includes(`'${key}'`) || templates.some((template) => template.test(key));
    expect(englishKeys.filter((key) => !isNamed(key) && !/^(missed|words)\./.test(key))).toEqual([]);
  });

  test("agrees with the live game's own messages", () => {
    for (const [code, formatMessage] of Object.entries(LATE_MESSAGES))
      expect(formatMessage('CAT')).toBe(english.format(code, { word: 'CAT' }));
  });
});

test('a verdict, a view and a picture can be put into another language', () => {
  const { game, verdict } = play(createGame(en, { tiles: 'CA/TS' }, 0), { type: 'word', word: 'cat' }, en, 0);
  const fields = {
    message: '+ 1 points for CAT',
    messageCode: 'game.accepted',
    messageParams: { word: 'CAT', points: 1 },
  };
  expect([verdict, viewGame(game, en, 0)]).toMatchObject([fields, fields]);
  expect(JSON.stringify(game)).not.toContain('points for');
  const spanish = loadTranslator('es-MX');
  expect(spanish.format(verdict.messageCode, verdict.messageParams)).toBe('+ 1 punto por CAT');
  expect(drawPicture(viewGame(game, en, 0), {}, spanish)).not.toMatch(/Score|points for/);
  expect([spanish.format('game.later-code'), spanish.format('constructor')]).toEqual([
    'game.later-code',
    'constructor',
  ]);
});

test('a locale without a catalog is an error that lists those with one', () => {
  expect(listLocales()).toEqual([...new Set(['en', ...Object.keys(CATALOGS)])]);
  expect(captureError(() => loadTranslator('../it')).message).toMatch(/"..\/it". The locales are en, .*de/);
});

// 0.2.0 wrote the fixture.
test.each(JSON.parse(readFileSync('test/fixtures/format-2-messages.json', 'utf8')))(
  'a game of format 2 with "$message" opens with that text and its code, and goes on',
  ({ game, message }) => {
    const view = viewGame(game, en, 1);
    expect([view.message, view.messageCode === 'game.selection']).toEqual([message, message === 'C']);
    const next = play(game, { type: 'word', word: 'scat' }, en, 2).game;
    expect([next.format, next.results[0].words.slice(0, view.words.length)]).toEqual([3, view.words]);
  },
);

test('any stored text keeps its wording', async () => {
  const word = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('{word}', "IT'S", '<b>', 'A is not on the board'),
  );
  const suffix = fc.constantFrom('', ' is not on the board', ' is already found');
  await fc.assert(
    fc.asyncProperty(word, suffix, async (text, ending) => {
      const { code, params } = upgradeMessage(text + ending);
      expect(english.format(code, params)).toBe(text + ending);
    }),
    { seed: 1 },
  );
});
