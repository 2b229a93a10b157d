import * as fc from 'fast-check';
import { createClient } from '../../src/client/index.js';
import { validate } from '../../src/engine/validation.js';
import { checkCommand } from '../../src/engine/game/commands.js';
import { gameOptionsSchema } from '../../src/engine/game/options.js';
import * as wordgrid from '../../src/engine/index.js';
import { loadDictionary, optimizeInParallel } from '../../src/node/index.js';
import { createApp, startServer } from '../../src/server/index.js';
import { describeErrors } from '../../src/server/middleware/validation-errors.js';
import { createValueGenerator } from '../support/bad-requests.js';
import { contract, getSchemaErrors, resolveReference } from '../support/contract.js';
import { parseCells, captureError } from '../support/games.js';

const { createGame, Dictionary, parseBoard, play, rollBoard, solve, viewGame, WordgridError } = wordgrid;
const dictionary = Dictionary.fromWords(['cat', 'act', 'cats'], { name: 'en' });
const en = await loadDictionary('en');
const puzzle = wordgrid.createPuzzle(dictionary, { tiles: 'CA/TS' }, 0);
const board = parseBoard('CA/TS');
const game = createGame(dictionary, { tiles: 'CA/TS' }, 0);

test.each([
  ['/allowWords', () => createGame(dictionary, { seed: 'x', allowWords: 'cat' }, 0)],
  ['/allowWords', () => dictionary.withOverrides({ allowWords: 'cat' })],
  ['/target/include', () => rollBoard(dictionary, { seed: 'x', target: { include: 'cat' } })],
  ['/target/minWord', () => rollBoard(dictionary, { seed: 'x', target: { minWord: 3000 } })],
  ['/word', () => play(game, { type: 'word' }, dictionary, 0)],
  ['/type', () => play(game, { word: 'cat' }, dictionary, 0)],
  ['/seed', () => rollBoard(dictionary)],
  ['/dictionary', () => createGame(dictionary, { seed: 'x', dictionary: 'nl' }, 0)],
  ['/dictionary', () => solve(board, Promise.resolve(dictionary))],
  ['/board', () => solve('CA/TS', dictionary)],
  ['/board', () => solve({ ...board, rows: 3 }, dictionary)],
  ['/words', () => Dictionary.fromWords('cat')],
  ['/game', () => viewGame(viewGame(game, dictionary, 0), dictionary, 0)],
  ['/rules/scoring/bylength', () => solve(board, dictionary, { scoring: { bylength: [1] } })],
])('bad input at %s is named (%#)', (pointer, action) => {
  const { message, details } = captureError(action);
  expect([details.pointer, message]).toEqual([pointer, expect.stringContaining(`"${pointer.slice(1)}"`)]);
});

test('a value that fits none of its forms is told all of them', () => {
  expect(captureError(() => createGame(dictionary, { seed: 'x', timeLimit: '60' }, 0)).message).toMatch(
    /1 to 86400.*"standard"/,
  );
  expect(captureError(() => solve(board, dictionary, { scoring: 3 })).message).toMatch(/classic.*byLength.*consonant/);
});

describe('with any one argument or option spoiled, a public function works or throws our own error:', () => {
  const rules = { extends: 'hunt', scoring: { byLength: [1] }, dice: ['A B', ['C']] };
  const round = { seed: 'x', rules, rows: 2, timeLimit: 5, banWords: ['act'], target: { include: ['cat'] } };
  const path = parseCells('00 01');
  const ruled = wordgrid.applyRules(parseBoard('C:TL ?/T S'), dictionary, 'bonus');
  const CALLS = {
    parseBoard: [[['A']], { dictionary, rules, rows: 1, plainQ: true, bonuses: [{ row: 0, col: 0, type: 'DW' }] }],
    rollBoard: [dictionary, { seed: 'x', rules, target: { minWords: 0 }, maxBoards: 5, maxSteps: 999 }],
    rollFitBoard: [dictionary, { seed: 'x', rules, maxSteps: 99_999 }],
    solve: [board, dictionary, rules, { maxSteps: 999 }],
    scoreBoard: [board, dictionary, rules, { maxSteps: 999 }],
    optimizeBoard: [dictionary, { seed: 'x', rows: 1, cols: 1, maxBoards: 5 }],
    traceWord: [ruled, 'CAT'],
    applyRules: [parseBoard('C:TL A/'), dictionary, { scoring: { letterValues: { A: 1 }, lengthMultiplier: [1.5] } }],
    scorePath: [ruled, path],
    spell: [board.tiles, path],
    resolveRules: [rules, dictionary],
    drawPicture: [viewGame(game, dictionary, 0), { cellSize: 20, word: 'cat' }],
    createGame: [dictionary, round, 0],
    play: [game, { type: 'path', path, round: 1 }, dictionary, 0],
    createPuzzle: [dictionary, { ...round, title: 'a', closesAt: '1970-01-02T00:00Z' }, 0],
    createDaily: [en, { date: '2027-01-31', seed: 'x' }],
    startAttempt: [puzzle, 'a', 0],
    correctPuzzle: [dictionary, puzzle, { allowWords: ['sat'], banWords: ['act'] }],
    rescoreAttempt: [game, puzzle, 0],
    resultOfAttempt: [game],
    viewGame: [game, dictionary, 0, 'a'],
    gameSolutions: [game, dictionary, 0, 'a'],
    gameHints: [game, dictionary, 'a'],
    parseWordList: ['cat, dog'],
    parseShareCode: [viewGame(game, dictionary, 0).shareCode],
    createTranslator: ['de', { 'game.new': 'Neu' }],
    applyClick: ['classic', path, path[0], ruled],
  };
  const others = {
    'drawPicture, with values': [wordgrid.drawPicture, ruled],
    'play, a reset': [play, game, { type: 'reset', ...round }, dictionary, 0],
    fromWords: [Dictionary.fromWords, ['cat'], { locale: 'fr', common: ['cat'], name: 'x' }],
    fromBytes: [Dictionary.fromBytes, dictionary.toBytes(), 'x'],
    lookUp: [(word) => dictionary.lookUp(word), 'cat'],
    withOverrides: [(more) => dictionary.withOverrides(more), { allowWords: ['a'] }],
    createClient: [createClient, { baseUrl: 'http://127.0.0.1', retries: 1 }],
  };
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, NaN, 1n, Symbol('x'), [[]], () => 1),
  );

  /** The insides of a game or a puzzle are not checked, so each is spoiled only as a whole. */
  function spoiled(value) {
    const isPlain = value !== game && value !== puzzle && (Array.isArray(value) || value?.constructor === Object);
    const parts = isPlain ? Object.keys(value) : [];
    const withPart = (key) => (part) =>
      Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
    return fc.oneof(odd, ...parts.map((key) => spoiled(value[key]).map(withPart(key))));
  }

  test('every export is among them', () => {
    expect([...Object.keys(CALLS), 'Dictionary', 'LIMITS', 'WordgridError'].sort()).toEqual(
      Object.keys(wordgrid).sort(),
    );
  });

  const all = {
    ...Object.fromEntries(Object.entries(CALLS).map(([name, args]) => [name, [wordgrid[name], ...args]])),
    ...others,
  };
  test.each(Object.entries(all))('%s', async (_, [call, ...args]) => {
    call(...args);
    const changed = fc.oneof(...args.map((arg, index) => spoiled(arg).map((value) => args.with(index, value))));
    const holds = (input) => {
      try {
        call(...input);
        return true;
      } catch (error) {
        if (!(error instanceof WordgridError)) throw error;
        return error.details.pointer !== undefined || !error.code.startsWith('invalid-');
      }
    };
    await fc.assert(fc.property(changed, holds), { seed: 1, numRuns: 400 });
  });
});

test.each([
  ['/source', () => loadDictionary(7)],
  ['/language', () => loadDictionary('en', { language: 'fr' })],
  ['/threads', () => optimizeInParallel(dictionary, { seed: 'x', threads: 0 })],
  ['/port', () => startServer({ port: 'x' })],
  ['/ratelimit', async () => createApp({ ratelimit: 0 })],
  ['/dictionaries/de/path', async () => createApp({ dictionaries: { de: { path: 1 } } })],
  ['/dictionaries/a b', async () => createApp({ dictionaries: { 'a b': 'x' } })],
])('on Node, bad input at %s is named', (pointer, action) =>
  expect(action()).rejects.toMatchObject({ name: 'WordgridError', details: { pointer } }),
);

describe("the engine's checks and the contract agree on", () => {
  const asCommand = (type) => (body) =>
    checkCommand(body?.constructor === Object ? { type: type(body), ...body } : body);
  const CHECKS = {
    '/boards': (body) => validate(gameOptionsSchema, body),
    '/boards/{id}/paths': asCommand((body) => ('path' in body ? 'path' : 'word')),
    '/boards/{id}/clicks': asCommand(() => 'click'),
    '/boards/{id}/reset': asCommand(() => 'reset'),
    '/boards/{id}/start': asCommand(() => 'start'),
    '/boards/{id}/end': asCommand(() => 'end'),
    '/boards/{id}/players': (body) =>
      asCommand(() => 'join')(body?.constructor === Object ? { player: 'a', ...body } : body),
    '/boards/{id}/done': asCommand(() => 'done'),
  };
  /** The library has no rooms, hosts or tokens. */
  const isOfLibrary = ([name]) => !['roomCode', 'takeover', 'playerKey'].includes(name);
  /** The one difference: a program may keep more in its cells than `row` and `col`. */
  const plainCells = (_, value) => (value?.row === undefined ? value : { row: value.row, col: value.col });

  test.each(Object.entries(CHECKS))('%s', (path, checkBody) => {
    const { content } = resolveReference(contract.paths[path].post.requestBody);
    const schema = { ...resolveReference(content['application/json'].schema) };
    if (schema.properties)
      schema.properties = Object.fromEntries(Object.entries(schema.properties).filter(isOfLibrary));
    const { generateValue, corruptValue } = createValueGenerator(path);
    const counts = { accepted: 0, refused: 0 };
    for (let run = 0; run < 4000; run++) {
      const body = JSON.parse(
        JSON.stringify(run % 2 ? generateValue(schema) : corruptValue(generateValue(schema)), plainCells),
      );
      const errors = getSchemaErrors(schema, body);
      if (errors) {
        expect([body, captureError(() => checkBody(body)).code]).toEqual([body, expect.stringMatching(/^invalid-/)]);
        expect(describeErrors(errors).message).not.toMatch(/undefined|must be \.|^\.$/);
      } else {
        checkBody(body);
      }
      counts[errors ? 'refused' : 'accepted']++;
    }
    expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(500);
  });
});
