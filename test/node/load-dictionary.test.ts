import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { Dictionary, optimizeBoard } from '../../src/engine/index.js';
import { loadDictionary, optimizeInParallel } from '../../src/node/index.js';
import { listEntries } from '../../src/node/word-list.js';
import { useTempDirectory } from '../support/files.js';

const folder = useTempDirectory();
const load = (contents, options) => loadDictionary(folder.write('list.txt', contents), options);
const wordsIn = async (contents, options) => [...(await load(contents, options)).words()];

test.each([
  ['plain', 'cat\ndog\nemu\n'],
  ['any case, order and line end, with a BOM and duplicates', '\ufeffEMU\r\n\r\n  Cat \rdog\ncat'],
  ['comments', '# animals\n// more\ncat # a pet\ndog\n; end\nemu'],
  ['a header', 'word\ncat\ndog\nemu'],
  ['a header above an unsorted list', 'Word\nemu\ncat\ndog'],
  ['a title', 'My word list\n\ncat\ndog\nemu'],
  ['frequencies after a space', 'cat 120\ndog 80\nemu 1'],
  ['a title above frequencies', 'Animal counts\ncat 120\ndog 80\nemu 1'],
  ['a frequency missing from the first row', 'cat\tn/a\ndog\t80\nemu\t1'],
  ['a frequency of NaN in the first row', 'cat,NaN\ndog,80\nemu,1'],
  ['a JSON array below a comment', '// pets\n["cat", "dog", "emu"]'],
  ['frequencies first', '120 cat\n80 dog\n1 emu'],
  ['definitions after a space', 'CAT a small, furry pet [n -S]\nDOG to follow; to hound\nEMU a "bird'],
  ['definitions after a tab', 'cat\t"meow" sayer, small\ndog\t"a pet\nemu\ta bird'],
  ['CSV with a header', 'word,count\ncat,120\ndog,80\nemu,1'],
  ['CSV with a header of other names', 'animal;count\ncat;1,5\ndog;8\nemu;1'],
  ['CSV with the words in a later column', 'Export of today\n\nrank,pos,Word\n1,noun,cat\n2,noun,dog\n,,\n3,noun,emu'],
  [
    'CSV with quotes and a line break in a field',
    'Word,Definition\n"cat","a pet,\nsmall"\n"dog",a pet\nemu,"a ""bird"""',
  ],
  ['two lists side by side', 'Word,Translation,,Word,Translation\ncat,chat,,emu,émeu\ndog,chien,,,'],
  ['a glossary with colons', 'cat: a small pet\ndog: a loyal pet\nemu: a large bird'],
  ['one quoted column', '"cat"\n"dog"\n"emu"'],
  ['one line', 'cat, dog, emu'],
  ['a JSON array', '\ufeff[\n "cat", "Dog", "emu"\n]'],
  ['a JSON array of records', '[{"word":"cat","n":1},["dog",2],"emu"]'],
  ['a header with spaces', 'word, count\ncat, 10\ndog, 8\nemu, 1'],
  ['a header of two rows', 'Details,Values\nword,count\ncat,10\ndog,8\nemu,1'],
  ['text for a count just below the header', 'word,count\ncat,many\ndog,8\nemu,1'],
  ['a header with a title of its own', 'word,hint,home\ncat,a pet,house\ndog,a pal,yard\nemu,a bird,bush'],
  ['a count with a word before it', 'cat\tabout 10\ndog\t8\nemu\t1'],
  ['a Markdown fence', '```json\n["cat", "dog", "emu"]\n```'],
  ['a JSON map', '{"cat": 1, "dog": 1, "emu": "a bird"}'],
  ['a JSON object with a list', '{"name": "pets", "words": ["cat", "dog", "emu"]}'],
  ['one line with spaces', 'cat dog emu'],
  ['counts with thousands', 'cat 1,200\ndog 1,100\nemu 1'],
  ['a title above numbers', 'Spelling list\n\n1) cat\n2) dog\n3) emu'],
  ['numbers before a tab', 'No.\tWord\tCount\n1.\tcat\t9\n2.\tdog\t8\n3.\temu\t1'],
  ['a Markdown checklist', '# Pets\n\n- [ ] cat\n- [x] dog\n- [ ] emu'],
  ['a Markdown table', '| Word | Hint |\n|---|---|\n| cat | a pet |\n| dog | a pal |\n| emu | a bird |'],
  ['a title above one line', 'My pets\ncat, dog, emu'],
  ['a line that wraps', 'cat, dog,\nemu'],
  ['a header in another language', 'Palabra;Significado\ncat;un gato\ndog;un perro\nemu;un ave'],
  ['a table below another', 'Word,Hint\ncat,a pet\ndog,a pal\n\nWord,Hint\nemu,a bird'],
  ['JSON rows with a header', '[["word","count"],["cat",9],["dog",8],["emu",1]]'],
  ['a JSON map from numbers', '{"1": "cat", "2": "dog", "3": "emu"}'],
  ['parts of speech in brackets', 'cat (n.)\ta pet\ndog (n.)\ta pal\nemu (n.)\ta bird'],
  ['a glossary with dashes', 'cat - a small pet\ndog – a loyal pet\nemu - a large bird'],
  ['UTF-16', Buffer.from('\ufeffcat\r\ndog\r\nemu', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeffcat\ndog\nemu', 'utf16le').swap16()],
  ["Word's bullets", '\uf0b7\tcat\n● dog\n3.emu'],
  ['a total with an empty cell', 'Word,Meaning,Count\ncat,a pet,5\ndog,a pal,5\nemu,a bird,5\nTotal,,15'],
  ['a total that is the sum', 'CAT,5\nDOG,5\nEMU,5\nTOTAL,15'],
  ['gzip', gzipSync('cat\ndog\nemu')],
  ['compiled', Dictionary.fromWords(['cat', 'dog', 'emu']).toBytes()],
])('reads a list: %s', async (_, contents) => {
  expect(await wordsIn(contents)).toEqual(['CAT', 'DOG', 'EMU']);
});

test.each([
  'word\nworm\nzoo',
  'word 9\ncat 5\nzoo 1',
  'cat\nword\nzoo',
  'word',
  'Word\nterm\nEmu',
  'word\tsomething that is said\ncat\ta small pet',
])('WORD is a word in %j', async (contents) => {
  expect(await wordsIn(contents)).toContain('WORD');
});

test('a row with text for its count keeps the row above it', async () => {
  expect(await wordsIn('cat,10\ndog,many\nemu,1\nfox,2')).toEqual(['CAT', 'DOG', 'EMU', 'FOX']);
});

test('a first row that could be a header keeps its word', async () => {
  expect(await wordsIn('token\ta sign\ncat\ta small pet')).toEqual(['CAT', 'TOKEN']);
});

test.each([
  ['cat, dog, bird\nfish, horse, mouse', 'all', ['BIRD', 'CAT', 'DOG', 'FISH', 'HORSE', 'MOUSE']],
  ['cat: chat\ndog: chien', 1, ['CAT', 'DOG']],
  ['cat. chat\ndog. chien', 2, ['CHAT', 'CHIEN']],
  ['cat dog\nfish horse', 2, ['DOG', 'HORSE']],
  ['English;French\ncat;chat\ndog;chien', 'french', ['CHAT', 'CHIEN']],
  ['el gato\tcat\nel perro\tdog', 2, ['CAT', 'DOG']],
  ['el gato,cat\nel perro,dog', 2, ['CAT', 'DOG']],
  ['Week 1: cat, dog\nWeek 2: emu, fox', 2, ['CAT', 'DOG', 'EMU', 'FOX']],
  ['Easy: cat, dog\nHard: emu, fox', 2, ['CAT', 'DOG', 'EMU', 'FOX']],
  ['1. cat\t3. emu\n2. dog\t4. fox', 'all', ['CAT', 'DOG', 'EMU', 'FOX']],
  ['<b>cat</b>\tchat\n<b>dog</b>\tchien', 2, ['CHAT', 'CHIEN']],
  ['[["cat","dog"],["emu","fox"]]', 'all', ['CAT', 'DOG', 'EMU', 'FOX']],
  ['{"title": "Pets", "words": "cat, dog"}', 2, ['CAT', 'DOG', 'PETS']],
  ['cat/S\ndog/SM\nemu/S\nsheep', 1, ['SHEEP']],
])('%j asks for a column, and is read with one', async (contents, column, words) => {
  await expect(load(contents)).rejects.toThrow(/column=/);
  expect(await wordsIn(contents, { column })).toEqual(words);
});

test('files mark common and rude words, and of a long frequency list the most frequent count', async () => {
  const filler = Array.from({ length: 30_000 }, (_, index) =>
    `x${index}x;${(index % 7) + 2}`.replace(/\d(?=.*x;)/g, (digit) => 'abcdefghij'[digit]),
  );
  const common = folder.write('counts.csv', ['word;count', 'emu;1', ...filler, 'cat;1,200', 'dog;900'].join('\n'));
  const dictionary = await load('cat\ndog\nemu', { common, rude: folder.write('rude.txt', 'Dog') });
  expect(['cat', 'dog', 'emu'].map((word) => dictionary.lookUp(word))).toEqual([
    { word: 'CAT', common: true },
    { word: 'DOG', common: false, rude: true },
    { word: 'EMU', common: false },
  ]);
});

test('an unclear list of common words gets advice that works', async () => {
  const withCommon = (text) => load('cat\ndog', { common: folder.write('common.csv', text) });
  await expect(withCommon('noun,cat,9\nnoun,emu,8')).rejects.toThrow(/1 or 2. Give the words the title "word".$/);
  expect((await withCommon('kind,word,count\nnoun,cat,9\nnoun,emu,8')).lookUp('cat').common).toBe(true);
});

test('phrases are left out and counted, not cut to their first word', async () => {
  const dictionary = await load("cat\nice cream\ndog\ndon't\nr2d2");
  expect([[...dictionary.words()], dictionary.skipped]).toEqual([['CAT', 'DOG'], 3]);
});

test('another encoding is read when it is named', async () => {
  expect(await wordsIn(Uint8Array.of(0x9c, 0x75, 0x66, 10, 0xe9, 0x74, 0xe9), { encoding: 'latin1' })).toEqual([
    'ETE',
    'OEUF',
  ]);
  expect(await wordsIn(Buffer.from('\ufeffłza', 'utf16le'), { encoding: 'utf-16le', locale: 'pl' })).toEqual(['ŁZA']);
});

test('each file has its own encoding, and a BOM overrides it', async () => {
  const latin1 = Buffer.from('café', 'latin1');
  const lookUpCafe = async (contents, options) =>
    (await load(latin1, { encoding: 'latin1', common: folder.write('common.txt', contents), ...options })).lookUp(
      'cafe',
    );
  const expected = { word: 'CAFE', display: 'café', common: true };
  expect(await lookUpCafe('café')).toEqual(expected);
  expect(await lookUpCafe(latin1, { commonEncoding: 'latin1' })).toEqual(expected);
  expect(await lookUpCafe('\ufeffcafé', { commonEncoding: 'latin1' })).toEqual(expected);
  await expect(lookUpCafe(latin1)).rejects.toThrow(/common\.txt.*common-encoding=latin1/);
});

test('TOTAL is a word in the last row of a frequency list', async () => {
  expect(await wordsIn('cat,120\ndog,80\ntotal,15')).toEqual(['CAT', 'DOG', 'TOTAL']);
});

test('a name that is a language code gives the language', async () => {
  const localeOf = async (name) => (await load('a', { name })).language.locale;
  expect([await localeOf('pt-BR'), await localeOf('de'), await localeOf('my-list')]).toEqual(['pt-BR', 'de', 'en']);
});

test.each([
  ['', {}, /is empty/],
  ['# nothing\n123', {}, /empty of words/],
  ['<cat>\n<dog>', {}, /such as "<dog>"/],
  [Uint8Array.of(0xe9, 0x74, 0xe9), {}, /not valid utf-8.*encoding/],
  ['Word,Meaning\r\n', {}, /a header \(Word, Meaning\), and no rows/],
  ['cat', { encoding: 'klingon' }, /klingon/],
  ['["cat", 3]', {}, /item 2/],
  ['{"pets": ["cat"]}', {}, /no list "words"/],
  ['[{"word":"cat"}]', { column: 'name' }, /has no "name"/],
  ['cat,1\ndog,2', { column: 'name' }, /no column with the title "name"/],
  ['cat', { common: 'missing.txt' }, /common words, missing.txt/],
  [gzipSync('cat\ndog').subarray(0, 14), {}, /unexpected end/],
  [Dictionary.fromWords(['cat']).toBytes(), { locale: 'de' }, /compiled/],
])('a bad list names its cause (%#)', async (contents, options, message) => {
  await expect(load(contents, options)).rejects.toMatchObject({
    code: 'invalid-dictionary',
    message: expect.stringMatching(message),
  });
});

test('a missing list is named', async () => {
  await expect(loadDictionary('klingon')).rejects.toThrow(/"klingon": no such file/);
});

test('any file gives a dictionary or our own error', async () => {
  const piece = fc.constantFrom('cat', 'word', 'É', '1', ...' \t,;|"#[]{}\n\r\ufeff\0');
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: piece, maxLength: 25 }), fc.uint8Array()), (contents) =>
      load(contents).then(
        ({ size }) => size > 0,
        (error) => error.code === 'invalid-dictionary' && !/undefined|not a function/.test(error.message),
      ),
    ),
    { seed: 4, numRuns: 1500 },
  );
});

test('a list of plain words loses none', async () => {
  await fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-z]{1,3}$/), { minLength: 1 }), (words) => {
      expect([...listEntries(words.join('\n'))]).toEqual(words);
    }),
    { seed: 4 },
  );
});

test('the optimiser gives the same result on any number of threads', async () => {
  const dictionary = (await loadDictionary('en-common')).withOverrides({ banWords: ['tea'] });
  const options = { seed: 'x', rows: 2, cols: 3, maxBoards: 3000 };
  expect(await optimizeInParallel(dictionary, { ...options, threads: 3 })).toEqual(optimizeBoard(dictionary, options));
});

test('a column is also chosen in JSON', async () => {
  expect(await wordsIn('[["cat","chat"],["dog","chien"]]', { column: 2 })).toEqual(['CHAT', 'CHIEN']);
  expect(await wordsIn('[{"en":"cat","fr":"chat"}]', { column: 'fr' })).toEqual(['CHAT']);
});
