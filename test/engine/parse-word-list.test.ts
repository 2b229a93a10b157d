import * as fc from 'fast-check';
import { createGame, Dictionary, parseWordList } from '../../src/engine/index.js';
import { parseWordColumn } from '../../src/engine/dictionary/own-words.js';
import { captureError } from '../support/games.js';

const listNotes = (text) => parseWordList(text).notes.map((note) => `${note.code} ${note.line} ${note.text}`);

test.each([
  ['lines', '\ufeffcat\r\n\r\n ice\u00a0 cream \rdog\u200b\n'],
  ["Word's bullets", '\uf0b7\tcat\n\uf0b7\tice cream\n\uf0a7 dog'],
  ["Word's second-level bullets", 'o\tcat\no\tice cream\no\tdog'],
  ['bullets', '● cat\n●ice cream\n● dog'],
  ['bullets in one line', '• cat • ice cream • dog'],
  ['hyphens', '-cat\n-ice cream\n- dog'],
  ['check boxes', '- [ ] cat\n- [x] ice cream\n☐ dog'],
  ['numbers before tabs', '1\tcat\n2\tice cream\n3\tdog'],
  ['numbers without spaces', '1.cat\n2.ice cream\n(3)dog'],
  ['bare numbers', '1 cat\n2 ice cream\n3 dog'],
  ['numbers in one line', '1. cat 2. ice cream 3.dog'],
  ['numbers in columns', '1. cat\t2. ice cream\n3. dog'],
  ['a lost first number', 'cat\n2. ice cream\n3. dog'],
  ['ordinals', '1.º cat\n2ª ice cream\n3°) dog'],
  ['Persian numbers', '۱- cat\n۲- ice cream\n۳- dog'],
  ['letters of other alphabets', 'الف) cat\nñ) ice cream\n가. dog'],
  ['one second-level bullet', '•\tcat\no\tice cream\n•\tdog'],
  ['letters', 'a) cat\nb) ice cream\nc) dog'],
  ['commas and a full stop', 'cat, ice cream, dog.'],
  ['a conjunction after a comma', 'cat, ice cream, and dog.'],
  ['a line that wraps', 'cat, ice cream,\ndog'],
  ['semicolons', 'cat; ice cream; dog'],
  ['quotation marks', '“cat”, "ice cream", ‘dog’'],
  ['an array', "['cat', 'ice cream', 'dog']"],
  ['emphasis', '**cat**\n*ice cream*\n_dog_'],
  ["a spreadsheet's row", 'cat\tice cream\tdog\r\n'],
  ["a spreadsheet's column with margins", '\tcat\t\n\t\t\n\tice cream\t\n\tdog\t\n'],
  ['counts', 'cat 120\nice cream 80\ndog 1'],
  ['Chinese commas', 'cat，ice cream、dog。'],
  ['Arabic commas', 'cat، ice cream؛ dog'],
])('reads %s without a note', (_, text) => {
  expect(parseWordList(text)).toEqual({ words: ['cat', 'ice cream', 'dog'], notes: [] });
});

test.each([
  [['let’s', "'tis", "dogs'", 'well-known', 'Bogotá']],
  [['ice cream', 'hot dog', 'polar bear']],
  [['New York', 'Los Angeles', 'Paris']],
  [['New York City', 'Rio de Janeiro', 'Paris']],
  [['año', 'ano']],
  [['किताब', 'पानी']],
  [['cat', 'word', 'total']],
])('keeps %j as typed', (words) => {
  expect(parseWordList(words.join('\n'))).toEqual({ words, notes: [] });
  expect(parseWordList(words.join(', '))).toEqual({ words, notes: [] });
});

test.each([
  ['Animals:\ncat\ndog', ['heading-skipped 1 Animals:']],
  ['# Animals\ncat\ndog', ['heading-skipped 1 Animals']],
  ['Animals\n\ncat\ndog', ['heading-skipped 1 Animals']],
  ['Animals\n1. cat\n2. dog', ['heading-skipped 1 Animals']],
  ['My pets\ncat, dog', ['heading-skipped 1 My pets']],
  ['Spelling Words\ncat\ndog', ['heading-skipped 1 Spelling Words']],
  ['Learn these by Friday.\ncat\ndog', ['heading-skipped 1 Learn these by Friday.']],
  ['Word\ncat\ndog', ['heading-skipped 1 Word']],
  [
    'Name: ____\nWeek 3\n\n1. cat\n\nHarder\n2. dog',
    ['heading-skipped 1 Name: ____', 'heading-skipped 2 Week 3', 'heading-skipped 6 Harder'],
  ],
  ['Week 1\ncat\nWeek 2\ndog', ['heading-skipped 1 Week 1', 'heading-skipped 3 Week 2']],
  ['Week 1: cat, dog', ['heading-skipped 1 Week 1']],
  ['cat - a small, furry pet\ndog: a pal', ['text-skipped 1 a small, furry pet', 'text-skipped 2 a pal']],
  ['1. cat (noun)\n2. dog (noun, verb)', ['text-skipped 1 (noun)', 'text-skipped 2 (noun, verb)']],
  ['cat\t"a pet,\nsmall"\ndog\ta pal', ['text-skipped 1 a pet, small', 'text-skipped 3 a pal']],
  ['CAT a small pet\nDOG a pal', ['text-skipped 1 a small pet', 'text-skipped 2 a pal']],
  ['noun,cat\nnoun,dog', ['text-skipped 1 noun', 'text-skipped 2 noun']],
  ['sep=;\nNo.;Word\n1;cat\n2;dog', ['heading-skipped 2 No.;Word']],
  ['No.\tWord\n1.\tcat\n2.\tdog', ['heading-skipped 1 No. Word']],
  ['Word,Hint\ncat,a\tpet\ndog,', ['heading-skipped 1 Word,Hint', 'text-skipped 2 a pet']],
  ['cat,,7\ndog,,8\nTotal,,15', ['text-skipped 3 Total,,15']],
  ['cat\ndog\nCAT\nd-o-g', ['duplicate-skipped 3 CAT', 'duplicate-skipped 4 d-o-g']],
  [`cat\nr2d2\ndog\n${'a'.repeat(46)}`, ['not-a-word 2 r2d2', `not-a-word 4 ${'a'.repeat(46)}`]],
])('notes what it skips in %j', (text, expectedNotes) => {
  expect(parseWordList(text).words.map((word) => word.toLowerCase())).toEqual(['cat', 'dog']);
  expect(listNotes(text)).toEqual(expectedNotes);
});

test('a header alone has no words', () => {
  expect(parseWordList('Word,Meaning\n')).toEqual({
    words: [],
    notes: [{ code: 'heading-skipped', line: 1, text: 'Word,Meaning' }],
  });
});

test.each([
  ['New York\ncat\ndog', 'heading', ['New York'], []],
  ['Animals\ncat\ndog', 'heading', ['Animals'], []],
  ['cat\n• dog\n• emu', 'heading', ['cat'], []],
  ['ice cream', 'phrase', ['ice cream'], ['ice', 'cream']],
  ['cat dog emu', 'phrase', ['cat', 'dog', 'emu'], ['cat dog emu']],
  ['cat, dog and emu', 'phrase', ['dog', 'emu'], ['dog and emu']],
  ['cat\tchat\ndog\tchien', 'columns', ['cat', 'dog'], ['cat', 'chat', 'dog', 'chien']],
  ['big: large, huge', 'columns', ['large', 'huge'], ['big']],
  ['cat a small pet\ndog a pal', 'columns', ['cat', 'dog'], ['cat a small pet', 'dog a pal']],
])('gives both readings of %j', (text, kind, reading, alternative) => {
  const { words, notes } = parseWordList(text);
  expect(notes[0]).toEqual({ code: 'ambiguous', kind, line: 1, text: expect.any(String), reading, alternative });
  expect(words).toEqual(expect.arrayContaining(reading));
});

test.each([
  ['cat, dog\nemu, fox', 'all', ['cat', 'dog', 'emu', 'fox']],
  ['cat dog\nemu fox', 'all', ['cat', 'dog', 'emu', 'fox']],
  ['cat: chat\ndog: chien', 2, ['chat', 'chien']],
  ['cat. chat\ndog. chien', 2, ['chat', 'chien']],
  ['cat a small pet\ndog a pal', 1, ['cat', 'dog']],
  ['el gato\tcat\nel perro\tdog', 1, ['el gato', 'el perro']],
  ['1\tcat\tchat\n2\tdog\tchien', 3, ['chat', 'chien']],
  ['English;French\ncat;chat\ndog;chien', 'french', ['chat', 'chien']],
  ['Animals\ncat\ndog', 'Animals', ['cat', 'dog']],
  ['Easy: cat, dog\nHard: emu, fox', 2, ['cat', 'dog', 'emu', 'fox']],
  ['1. cat\t3. emu\n2. dog\t4. fox', 'all', ['cat', 'emu', 'dog', 'fox']],
])('reads %j with the column %j', (text, column, expected) => {
  const { words, notes } = parseWordColumn(text, column);
  expect([words, notes.filter(({ code }) => code === 'ambiguous')]).toEqual([expected, []]);
});

test('refuses anything but text', () => {
  expect(captureError(() => parseWordList(['cat'] as never)).details.pointer).toBe('/text');
});

test('no marker or separator loses a word', async () => {
  const word = fc.stringMatching(/^[b-df-h]{2,6}(?:[ '’-][b-df-h]{2,6})?$/);
  const wordList = fc.uniqueArray(word, { minLength: 2, selector: (text) => text.replace(/\W/g, '') });
  const formats = [
    ...['\n', '\r\n', '\n\n', ', ', ',', ';', '\t', '、', ',\n'].map((separator) => (words) => words.join(separator)),
    ...['\n', ' '].flatMap((separator) => [
      (words) => words.map((text, index) => `${index + 1}. ${text}`).join(separator),
      (words) => words.map((text) => `\uf0b7\t${text}`).join(separator),
    ]),
  ];
  await fc.assert(
    fc.property(wordList, fc.constantFrom(...formats), (words, formatList) => {
      expect(parseWordList(formatList(words))).toEqual({ words, notes: [] });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('any text gives words that a game accepts, and that read back as themselves', async () => {
  const dictionary = Dictionary.fromWords(['cat']);
  const piece = fc.constantFrom('cat', 'Dog', 'Word', 'Total', 'and', 'é', '1', '\n', '\n', ...' \t,;:.|"\'’#()-•，');
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30, size: 'max' }), (text) => {
      const { words } = parseWordList(text);
      expect(createGame(dictionary, { tiles: 'CA/TS', allowWords: words }, 0).setup.allowWords ?? []).toEqual(words);
      expect(parseWordList(words.map((word) => `• ${word}`).join('\n')).words).toEqual(words);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['Inglés\tEspañol\ndog\tperro\ncat\tgato'],
  ['English,Deutsch\ndog,perro\ncat,gato'],
  ['dog / perro\ncat / gato'],
])('offers each column of the translations %j', (text) => {
  const { words, notes } = parseWordList(text);
  expect([words, ...notes.flatMap(({ alternative }) => (alternative ? [alternative] : []))]).toEqual([
    ['dog', 'cat'],
    ['dog', 'perro', 'cat', 'gato'],
    ['perro', 'gato'],
  ]);
});

test('skips the heading of a second numbered list', () => {
  expect(parseWordList('Frutas\n1. pera\n2. uva\nVerduras\n1. col\n2. ajo').words).toEqual([
    'pera',
    'uva',
    'col',
    'ajo',
  ]);
});
