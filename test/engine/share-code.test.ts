import * as fc from 'fast-check';
import { createGame, Dictionary, viewGame } from '../../src/engine/index.js';
import { createShareCode, parseShareCode } from '../../src/engine/game/share-code.js';
import { captureError, parseRows } from '../support/games.js';

const dictionary = Dictionary.fromWords(['quite', 'tie'], { name: 'en' });
const open = (options) => viewGame(createGame(dictionary, options, 0), dictionary, 0);
const OPTIONS = {
  tiles: 'QU I/T E',
  rules: { extends: 'hunt', minLength: 2 },
  timeLimit: 45,
  allowWords: ['ité'],
  banWords: ['tie'],
};

test('a code of format version 1 opens whole', () => {
  const shareCode = '10begiu5WyJRVSxJLC9URSIseyJleHRlbmRzIjoiaHVudCIsIm1pbkxlbmd0aCI6Mn0sNDUsImVuIiwiaXTDqSIsInRpZSJd';
  expect(parseShareCode(shareCode)).toEqual({ ...OPTIONS, tiles: parseRows('QU I/T E'), dictionary: 'en' });
  expect(open({ shareCode })).toEqual(open(OPTIONS));
});

test('any game comes back the same, from a code that is safe in a URL', async () => {
  const row = fc.array(fc.constantFrom('A', 'Q', 'U', 'QU', 'TH', '#', 'Ж', '𐐀'), { minLength: 3, maxLength: 3 });
  const tiles = fc
    .tuple(fc.array(row, { minLength: 1 }), fc.integer({ min: 1, max: 3 }))
    .map(([rows, cols]) => rows.map((line) => line.slice(0, cols)));
  await fc.assert(
    fc.property(tiles, fc.constantFrom('classic', 'penalty', { dice: ['A B'], plainQ: true }), (board, rules) => {
      const view = open({ ...OPTIONS, tiles: board, rules });
      expect(view.shareCode).toMatch(/^[\w-]+$/);
      expect(open({ shareCode: view.shareCode })).toEqual(view);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a damaged code is refused, never misread', async () => {
  const { shareCode } = open(OPTIONS);
  const at = fc.nat(shareCode.length - 1);
  const damaged = fc.oneof(
    at.map((length) => shareCode.slice(0, length)),
    at.map((index) => `${shareCode.slice(0, index)}~${shareCode.slice(index + 1)}`),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.property(damaged, (code) => captureError(() => open({ shareCode: code })).code === 'invalid-share-code'),
    { seed: 1, numRuns: 1000 },
  );
});

test('a forged code gives a game or our own error', async () => {
  const sound = parseShareCode(open(OPTIONS).shareCode);
  const forged = fc.record(
    {
      rules: fc.oneof(
        fc.jsonValue(),
        fc.dictionary(fc.constantFrom('extends', 'dice', 'scoring', 'minLength', '__proto__'), fc.jsonValue()),
      ),
      timeLimit: fc.jsonValue(),
      dictionary: fc.jsonValue(),
      allowWords: fc.array(fc.string()),
      tiles: fc.array(fc.array(fc.string())),
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.property(forged, (fields) => {
      try {
        return (
          open({ shareCode: createShareCode({ tiles: fields.tiles ?? sound.tiles }, { ...sound, ...fields }) })
            .status === 'playing'
        );
      } catch (error) {
        return error.name === 'WordgridError';
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
