import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import {
  createGame,
  Dictionary,
  gameSolutions,
  parseBoard,
  play,
  resolveRules,
  rollBoard,
  solve,
  viewGame,
} from '../../src/engine/index.js';
import { captureError, listWords } from '../support/games.js';

function solveIn(locale, words, tiles, rules) {
  const dictionary = Dictionary.fromWords(words, { locale });
  return solve(parseBoard(tiles, { dictionary }), dictionary, rules).words;
}

test('every word put in is found again, and nothing else', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'ABCЖ日本𐐀'), minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 300, size: 'max' }), fc.array(word), (words, others) => {
      const dictionary = Dictionary.fromBytes(Dictionary.fromWords(words).toBytes());
      expect([...dictionary.words()].sort()).toEqual([...new Set(words)].sort());
      expect([...words, ...others].filter((entry) => dictionary.has(entry) !== words.includes(entry))).toEqual([]);
      expect(Dictionary.fromWords([...words.toReversed(), ...words]).toBytes()).toEqual(dictionary.toBytes());
    }),
    { seed: 11, numRuns: 40 },
  );
});

test('an alphabet of thousands of letters works', () => {
  const letter = (index) => String.fromCodePoint(0x4e00 + (index % 3000));
  const words = Array.from(
    { length: 3000 },
    (_, index) => letter(index) + letter(index * 7 + 1) + letter(index * 11 + 2),
  );
  const dictionary = Dictionary.fromWords(words, { locale: 'zh' });
  expect(words.filter((word) => !dictionary.has(word))).toEqual([]);
  expect(listWords(solve(parseBoard([[...words[2999]]]), dictionary))).toEqual([words[2999]]);
});

test('entries that no board can spell are left out and counted', () => {
  const dictionary = Dictionary.fromWords(['cat', "cat's", 'ice cream', 'r2d2', 'x-ray', '', ' dog ']);
  expect([[...dictionary.words()], dictionary.skipped]).toEqual([['CAT', 'DOG'], 4]);
});

describe('languages', () => {
  test('ß is two letters', () => {
    expect(solveIn('de', ['fuß'], 'FU/SS', { minLength: 4 })).toMatchObject([{ word: 'FUSS', display: 'fuß' }]);
  });

  test.each(['NFC', 'NFD'])('French accents fold, in %s', (form) => {
    expect(solveIn('fr', ['été'.normalize(form)], 'ET/EX')).toMatchObject([{ word: 'ETE', display: 'été' }]);
  });

  test('German nouns are words, unless names are asked to go', () => {
    expect(Dictionary.fromWords(['Haus'], { locale: 'de' }).lookUp('HAUS')).toEqual({
      word: 'HAUS',
      common: false,
      display: 'Haus',
    });
    expect([...Dictionary.fromWords(['Paris', 'pear', 'PLUM'], { dropNames: true }).words()]).toEqual(['PEAR', 'PLUM']);
  });

  test.each([
    ['es', 'añejó', 'AÑEJO'],
    ['sv', 'åäöé', 'ÅÄÖE'],
    ['pl', 'łódź', 'ŁÓDŹ'],
    ['ru', 'ёжи\u0306', 'ЕЖЙ'],
    ['el', 'λόγος', 'ΛΟΓΟΣ'],
    ['el', 'πρωτεΐνη', 'ΠΡΩΤΕΙΝΗ'],
    ['de', 'größe', 'GRÖSSE'],
    ['de', 'FUẞ', 'FUSS'],
    ['tr', 'ılık iş', 'ILIK İŞ'],
    ['nl', 'ĳsbeër', 'IJSBEER'],
    ['fr-CA', 'cœur', 'COEUR'],
    ['vi', 'việt', 'VIỆT'],
    ['hi', 'किताब', 'किताब'],
  ])('%s spells %s as %s', (locale, text, expected) => {
    expect(Dictionary.fromWords([], { locale }).language.normalize(text)).toBe(expected);
  });

  test.each([
    ['he', 'מים', 'מי/מש'],
    ['he', 'שָׁלוֹם', 'של/םו'],
    ['ar', 'أَمَل', 'ام/لب'],
    ['ca', 'cel·la', 'CEL/XAL'],
    ['ja', 'きっぷ', 'きつ/ぷん'],
    ['ja', 'コップ', 'こつ/ぷん'],
    ['th', 'น้ำตา', 'น้ำต/าก'],
  ])('%s finds %s on %s, and shows it as listed', (locale, word, tiles) => {
    expect(solveIn(locale, [word], tiles).map((found) => found.display ?? found.word)).toEqual([word.normalize('NFC')]);
  });

  test('of several spellings, all are given, and the one that was asked for is shown', () => {
    const french = Dictionary.fromWords(['marché', 'marche', 'élève', 'élevé'], { locale: 'fr' });
    expect(['ÉLÈVE', 'eleve', 'marché', 'marche'].map((word) => french.lookUp(word).display)).toEqual([
      'élève',
      'élevé',
      'marché',
      undefined,
    ]);
    const game = createGame(french, { seed: 'x', target: { include: ['marché'] } }, 0);
    const planted = { word: 'MARCHE', display: 'marché', spellings: ['marche', 'marché'] };
    expect(gameSolutions(game, french, 0).words.at(-1)).toMatchObject(planted);
    expect(viewGame(play(game, { type: 'word', word: 'marche' }, french, 0).game, french, 0).words).toMatchObject([
      planted,
    ]);
  });

  test('a list and a game from before final letters folded go on', () => {
    const { bytes, game } = JSON.parse(readFileSync('test/fixtures/format-1-hebrew.json', 'utf8'));
    const dictionary = Dictionary.fromBytes(Buffer.from(bytes, 'base64'));
    expect(dictionary.lookUp('מים')).toMatchObject({ display: 'מים', common: true });
    expect(play(game, { type: 'word', word: 'מים' }, dictionary, 0).verdict.accepted).toBe(true);
  });

  test('an endless run of marks is cut short before it is normalised', () => {
    const { normalize } = Dictionary.fromWords([], { foldAccents: false }).language;
    expect(normalize('x' + '\u0301\u0324'.repeat(5000))).toHaveLength(31);
  });

  test('folding can be switched off', () => {
    const dictionary = Dictionary.fromWords(['été'], { locale: 'fr', foldAccents: false });
    expect([dictionary.has('ete'), dictionary.has('ÉTÉ')]).toEqual([false, true]);
  });

  test('a board read without a dictionary is folded when it is solved', () => {
    expect(listWords(solve(parseBoard('ét/éx'), Dictionary.fromWords(['été'], { locale: 'fr' })))).toEqual(['ETE']);
  });

  test('allow and ban lists are normalised like the list', () => {
    const dictionary = Dictionary.fromWords(['été', 'tex'], { locale: 'fr' }).withOverrides({
      banWords: ['E\u0301te'],
      allowWords: ['éxe'],
    });
    expect(solve(parseBoard('ET/EX'), dictionary).words).toMatchObject([
      { word: 'EXE', display: 'éxe' },
      { word: 'TEX' },
    ]);
  });

  test("words come in the language's own order", () => {
    expect(solveIn('es', ['oña', 'ñao', 'nao'], 'NÑ/AO').map(({ word }) => word)).toEqual(['NAO', 'ÑAO', 'OÑA']);
  });

  test.each([
    ['ru', 'май', 'МА/ЙЯ', 5],
    ['pl', 'łyą', 'ŁY/ĄX', 4],
    ['el', 'ώρα', 'ΩΡ/ΑΧ', 4],
    ['en', 'fly', 'FL/YX', 6],
  ])('penalty knows the vowels of %s', (locale, word, tiles, points) =>
    expect(solveIn(locale, [word], tiles, 'penalty')).toMatchObject([{ points }]),
  );

  test('French has its retail dice, and other languages derived ones', () => {
    const diceOf = (locale, rules) => resolveRules(rules, Dictionary.fromWords(['abc'], { locale })).dice;
    expect([diceOf('fr'), diceOf('fr', 'big'), diceOf('de'), diceOf('en-GB')]).toEqual([
      'fr-4x4',
      'derived',
      'derived',
      'en-classic-4x4',
    ]);
  });

  test.each(['classic', 'hunt', 'penalty', 'super'])('%s rolls the letters of a list in another script', (rules) => {
    const dictionary = Dictionary.fromWords(['дом', 'мода']);
    const tiles = [1, 2, 3].flatMap((seed) => rollBoard(dictionary, { seed: String(seed), rules }).tiles.flat());
    expect(new Set(tiles)).toEqual(new Set('ДОМА'));
  });
});

describe('the binary form', () => {
  const bytes = Dictionary.fromWords(['été', 'cat', 'cats'], {
    locale: 'fr',
    common: ['cat'],
    licence: 'CC0',
  }).toBytes();

  test('a file of format version 1 opens', () => {
    const dictionary = Dictionary.fromBytes(readFileSync('test/fixtures/format-1.wgd'));
    expect([dictionary.lookUp('ete'), dictionary.lookUp('cat'), dictionary.licence, dictionary.size]).toEqual([
      { word: 'ETE', common: false, display: 'été' },
      { word: 'CAT', common: true },
      'CC0',
      3,
    ]);
  });

  test('it opens at any offset, and from an ArrayBuffer', () => {
    expect(Dictionary.fromBytes(Uint8Array.of(0, ...bytes).subarray(1)).has('cats')).toBe(true);
    expect(Dictionary.fromBytes(bytes.slice().buffer).has('cats')).toBe(true);
  });

  test('a later version is named', () => {
    expect(captureError(() => Dictionary.fromBytes(bytes.with(4, 5))).message).toMatch(/format version 5/);
  });

  test('any damage is noticed', async () => {
    const at = fc.nat(bytes.length - 1);
    const damaged = fc.oneof(
      fc.tuple(at, fc.integer({ min: 1, max: 255 })).map(([index, bits]) => bytes.with(index, bytes[index] ^ bits)),
      at.map((length) => bytes.slice(0, length)),
      fc.uint8Array(),
    );
    await fc.assert(
      fc.property(damaged, (input) => captureError(() => Dictionary.fromBytes(input)).code === 'invalid-dictionary'),
      { seed: 5, numRuns: 3000 },
    );
  });
});

test('the compact form opens as the very same dictionary, in any alphabet', async () => {
  const letter = fc.oneof(
    fc.constantFrom(...'abcé'),
    fc.integer({ min: 0x4e00, max: 0x4e40 }).map((code) => String.fromCodePoint(code)),
  );
  await fc.assert(
    fc.property(
      fc.array(fc.string({ unit: letter, minLength: 1, maxLength: 5 }), { maxLength: 200, size: 'max' }),
      (words) => {
        const dictionary = Dictionary.fromWords(words, { common: words.slice(0, 5) });
        expect(Dictionary.fromBytes(dictionary.toBytes({ compact: true })).toBytes()).toEqual(dictionary.toBytes());
      },
    ),
    { seed: 1 },
  );
});
