// The bundled word lists, and definitions.
import { readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Dictionary, rollBoard, solve } from '../../src/engine/index.js';
import { defineWord, loadDictionary } from '../../src/node/index.js';

const [en, common, nl] = await Promise.all(['en', 'en-common', 'nl'].map((name) => loadDictionary(name)));
const tierOf = (dictionary, word) => {
  const entry = dictionary.lookUp(word);
  return !entry ? 'refused' : entry.rude ? 'rude' : entry.common ? 'common' : 'rare';
};

test.each([
  ['common', 'app bot bro bio eco intro maths wifi sudoku vlog ok apps bots vlogged'],
  ['common', 'oat emu yeah online laptop hippo cupcake nerd sushi emoji oats emus cupcakes a i farm colour color'],
  ['rare', 'ameer alit ani mes hes pis smit wot imbed cwm niggardly'],
  ['rude', 'whore whores whoring slut sluts rapist shit shitty fucked'],
  ['refused', 'chinky spastics kikes wops gs ks b csc dkl hhd'],
])('en has as %s: %s', (tier, words) => {
  expect(words.split(' ').filter((word) => tierOf(en, word) !== tier)).toEqual([]);
});

test('harmless words that hold a rude one are not marked', () => {
  const words = 'class assess title grape cockpit swank mishit sextet sexton shiitake peacock analyst'.split(' ');
  expect(words.filter((word) => tierOf(en, word) === 'rude')).toEqual([]);
  expect(
    ['verhoeren', 'kneukel', 'sekse', 'kleren', 'kut', 'hoeren', 'geneukt'].map((word) => tierOf(nl, word) === 'rude'),
  ).toEqual([false, false, false, false, true, true, true]);
});

test('everyday words that played no part in making the list are valid and common', () => {
  const words = readFileSync('test/fixtures/everyday-words.txt', 'utf8')
    .split('\n')
    .filter((line) => /^[a-z]/.test(line));
  const share = (check) => words.filter(check).length / words.length;
  expect(share((word) => en.has(word))).toBeGreaterThanOrEqual(0.95);
  expect(share((word) => tierOf(en, word) === 'common')).toBeGreaterThanOrEqual(0.9);
});

test('en-common is the common part of en, and nl has no names', () => {
  expect([...common.words()].filter((word) => tierOf(en, word) !== 'common')).toEqual([]);
  expect([en.size > 250_000, common.has('cwm'), nl.has('fiets'), nl.has('amsterdam'), nl.language.locale]).toEqual([
    true,
    false,
    true,
    false,
    'nl',
  ]);
});

test('seeds give the boards that release 0.1.0 gave', () => {
  const rolls = JSON.parse(readFileSync('test/fixtures/plain-rolls.json', 'utf8'));
  const dictionaries = { en, 'en-common': common, nl };
  const rolled = rolls.map(([name, options]) => [
    name,
    options,
    rollBoard(dictionaries[name], options).tiles.flat().join(''),
  ]);
  expect(rolled).toEqual(rolls);
});

describe('definitions', () => {
  const firstOf = async (word) => (await defineWord(en, word))[0];

  test('a harmless word has no demeaning or adult sense beside its others', async () => {
    const words = ['dog', 'tease', 'peach', 'neck', 'erect', 'pox', 'dope', 'coke', 'lush', 'pansy', 'idiot', 'rope'];
    const senses = await Promise.all(words.map((word) => defineWord(en, word)));
    expect(senses.every(({ length }) => length > 0)).toBe(true);
    expect(senses.flat().filter(({ text }) => /woman|sex|venereal|street name|timid man|subnormal/.test(text))).toEqual(
      [],
    );
    expect((await firstOf('his')).lemma).toBe('his');
  });

  test.each([
    ['Cats', 'cat', 'noun', /feline/],
    ['ran', 'run', 'verb', /move fast/],
    ['mice', 'mouse', 'noun', /rodent/],
    ['happiest', 'happy', 'adjective', /joy/],
    ['hoped', 'hope', 'verb', /wish/],
    ['bed', 'bed', 'noun', /furniture/],
    ['café', 'cafe', 'noun', /restaurant/],
    ['apps', 'app', 'noun', /program/],
    ['aardvark', 'aardvark', 'noun', /mammal/],
    ['colours', 'colour', 'noun', /visual attribute/],
    ['centre', 'centre', 'noun', /central within/],
    ['planet', 'planet', 'noun', /around a star/],
  ])('%s is a form of %s', async (word, lemma, partOfSpeech, text) => {
    expect(await firstOf(word)).toEqual({ lemma, partOfSpeech, text: expect.stringMatching(text) });
  });

  test('leave out offensive senses', async () => {
    const texts = await Promise.all(
      ['queen', 'fairy', 'taco', 'chink', 'screw', 'tart'].map((word) => defineWord(en, word)),
    );
    expect(
      texts.map(
        (senses) => senses.length > 0 && !/offensive|slur|homosexual|sexual|prostitute/.test(JSON.stringify(senses)),
      ),
    ).toEqual(Array(6).fill(true));
  });

  test('are only for the words of an English dictionary', async () => {
    const own = Dictionary.fromWords(['cat', 'zzzzq']);
    const counts = await Promise.all(
      [
        [own, 'cat'],
        [own, 'dog'],
        [own, 'zzzzq'],
        [nl, 'boom'],
      ].map((args) => defineWord(...args)),
    );
    expect(counts.map(({ length }) => length > 0)).toEqual([true, false, false, false]);
  });

  test('cover 99% of the different common words on rolled boards, in under 4 MB', async () => {
    const boards = Array.from({ length: 2000 }, (_, seed) => rollBoard(en, { seed: `defined ${seed}` }));
    const words = new Set(
      boards.flatMap((board) =>
        solve(board, en)
          .words.filter((word) => word.common)
          .map(({ word }) => word),
      ),
    );
    const defined = (await Promise.all([...words].map(firstOf))).filter(Boolean);
    expect(defined.length / words.size).toBeGreaterThanOrEqual(0.99);
    expect(statSync('dist/dictionaries/en.definitions.gz').size).toBeLessThan(4e6);
  });
});

test('the English list for browsers is the same one, in under 600 KB gzipped', async () => {
  const bytes = readFileSync('dist/dictionaries/en.wgd');
  expect(Buffer.compare(Dictionary.fromBytes(bytes).toBytes(), (await loadDictionary('en')).toBytes())).toBe(0);
  expect(gzipSync(bytes).length).toBeLessThan(600_000);
});
