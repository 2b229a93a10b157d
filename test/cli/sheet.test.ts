import { spawnSync } from 'node:child_process';
import { loadDictionary } from '../../src/node/index.js';
import { findEnglishWords } from '../support/catalogs.js';
import { useTempDirectory } from '../support/files.js';
import { CLI_PATH } from '../support/processes.js';

const folder = useTempDirectory();
const run = (args, input) =>
  spawnSync(process.execPath, [CLI_PATH, ...args], { encoding: 'utf8', cwd: folder.path, input });
const countOf = (pattern, text) => text.match(pattern)?.length ?? 0;

describe('sheet', () => {
  test('has a page for each puzzle, then their keys, and a path for each blank', () => {
    const { stdout } = run(['sheet', '--seed', 'a', '--count', '3', '--title', '<b>Class & co']);
    const pages = stdout.split('<section>').slice(1);
    const blanks = pages.slice(0, 3).map((page) => countOf(/<li>/g, page));
    expect(pages.map((page) => countOf(/<polyline/g, page))).toEqual([0, 0, 0, ...blanks]);
    expect(blanks.every((amount) => amount >= 16 && amount <= 40)).toBe(true);
    expect([stdout.includes('<b>Class'), countOf(/&#60;b&#62;Class &#38; co/g, stdout)]).toEqual([false, 7]);
  });

  test.each(['puzzle', 'bonus', 'wordsearch', 'theme'])('has no English with --locale es, under %s', (rules) => {
    const args = ['sheet', '--locale', 'es-MX', '--rules', rules, '--include', 'niño,árbol,gatitos', '--count', '2'];
    const { stdout } = run(args);
    expect(stdout).toMatch(/<html lang="es".*NIÑO/s);
    expect(findEnglishWords(stdout.replace(/<style>.*?<\/style>|<[^>]*>/gs, ' '), 'es')).toEqual([]);
  });

  test("asks for just a teacher's words, known or not, on a small board", () => {
    const list = folder.write('words.csv', 'Word,Meaning\r\nox,an animal\r\nCafé,a place\r\nzorblat,a monster\r\n');
    const [puzzle, key] = run(['sheet', '--include', list]).stdout.split('<section>').slice(1);
    expect(puzzle.match(/<li>.*?<\/li>/g).map((blank) => countOf(/<i>/g, blank))).toEqual([2, 4, 7]);
    expect(countOf(/<rect/g, puzzle)).toBe(16);
    expect(key).toMatch(/OX<.*CAFÉ<.*ZORBLAT</s);
  });

  test.each([
    ['a title and numbers', 'Week 12 Spelling\n1. because\n2. friend\n3. ox\n', ''],
    ['bullets', '• because\n• friend\n• ox', ''],
    ['sentences', 'Word,Sentence\nbecause,I ran because it rained\nfriend,She is my friend\nox,An ox pulls', ''],
    ['rows of words', 'because, friend\nox, because', ',column=all'],
  ])('reads a list with %s', (_, contents, option) => {
    const { stdout } = run(['sheet', '--word-bank', '--include', folder.write('list', contents) + option]);
    expect(stdout.match(/(?<=☐ )\w+/g)).toEqual(['BECAUSE', 'FRIEND', 'OX']);
  });

  test('names every entry that is no word', () => {
    const list = folder.write('odd.txt', '1. cat\n2. r2d2\n3. St. Louis\n4. dog');
    expect(run(['sheet', '--include', list]).stderr).toMatch(/odd\.txt.*"r2d2", "St\. Louis"/);
    expect(run(['sheet', '--include', 'cat,r2d2']).status).toBe(2);
  });

  test.each(['classic', '{"adjacency":"orthogonal"}'])('stays family-safe under --rules %s', async (rules) => {
    const en = await loadDictionary('en');
    const answers = run(['sheet', '--rules', rules, '--count', '40', '--seed', '3']).stdout.match(
      /(?<=<strong>)[^<]+/g,
    );
    expect([answers.length > 600, answers.filter((word) => en.lookUp(word).rude)]).toEqual([true, []]);
  });

  test('says which words do not fit, and prints nothing', () => {
    const { status, stdout, stderr } = run(['sheet', '--include', 'cats,act,dog', '--rows', '2', '--cols', '2']);
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('lacks DOG.')]);
  });
});

test('bonuses and wildcards go from roll through score and solve', () => {
  const rules = ['--rules', '{"extends":"bonus","wildcards":1}'];
  const line = run(['roll', '--seed', 'a', ...rules]).stdout;
  const rolled = JSON.parse(run(['roll', '--seed', 'a', '--words', ...rules]).stdout);
  expect([countOf(/:[DT][LW]/g, line), countOf(/\?/g, line), rolled.bonuses.length]).toEqual([4, 1, 4]);
  expect(run(['score', ...rules], line).stdout).toBe(`${rolled.totalPoints}\t${rolled.wordCount}\t${line}`);
  expect(JSON.parse(run(['solve', line, '--json', ...rules]).stdout).words).toEqual(rolled.words);
});

test('solve lists bonus words apart, and draws the best path of a word', () => {
  const args = ['solve', 'C A T:TL/T E S', '--rules', 'bonus'];
  expect(run([...args, '--required-words', 'cat']).stdout).toMatch(/T:TL.*\n {2}CAT:7\nbonus words.*1 required word,/s);
  expect(run([...args, '--show', 'cat']).stdout).toContain('points="15,15 45,15 75,15"');
});

test('entries that a list loses are named, and so is a family-safe rule that can do nothing', () => {
  const { stderr } = run([
    'solve',
    'CA/TS',
    '--rules',
    'puzzle',
    '-d',
    folder.write('pets.txt', 'cats\nact\nguinea pig'),
  ]);
  expect(stderr).toMatch(/such as "guinea pig".*marks no rude words/s);
});
