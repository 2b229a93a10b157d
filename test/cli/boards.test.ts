// Hexagons, word searches, covers and falling tiles in the commands.
import { spawnSync } from 'node:child_process';
import { CLI_PATH } from '../support/processes.js';

const runCommand = (...args) => spawnSync(process.execPath, [CLI_PATH, ...args], { encoding: 'utf8' });
const countMatches = (pattern, text) => text.match(pattern)?.length ?? 0;
const FARM = 'farmyard,goat,lamb,horse,duck,piglet,rooster,pony,donkey';
const THEME_FLAGS = ['--rules', 'theme', '--required-words', FARM, '--spanning-word', 'farmyard'];

test('solve finds the cover that roll has made', () => {
  const { tiles, cover } = JSON.parse(runCommand('roll', ...THEME_FLAGS, '--json').stdout);
  const { words } = JSON.parse(
    runCommand('solve', tiles.map((row) => row.join('')).join('/'), ...THEME_FLAGS, '--json').stdout,
  );
  const describeWords = (list) =>
    list.map(({ word, spanning, path }) => [word, spanning, path.map(JSON.stringify).sort()].join()).sort();
  expect(describeWords(words.filter(({ bonus }) => !bonus))).toEqual(describeWords(cover));
});

test('roll takes the words to plant as those of a theme', () => {
  expect(JSON.parse(runCommand('roll', '--rules', 'theme', '--include', FARM, '--json').stdout).cover).toHaveLength(9);
});

test('solve indents the odd rows of hexagons', () => {
  expect(runCommand('solve', 'CA/ST', '--rules', '{"adjacency":"hex"}').stdout).toContain(
    '│ C   A     │\n│   S   T   │',
  );
});

test('solve --after lists the words of the tiles that are left', () => {
  const flags = ['DOG/CAT/XXX', '--rules', '{"afterWord":"drop"}', '--after'];
  expect(runCommand('solve', ...flags, 'cat').stdout).toMatch(/# {2}# {2}#.*D {2}O {2}G.*DOG.*GOD/s);
  expect(runCommand('solve', ...flags, 'cat,cog').stderr).toContain('cog is refused as not-on-board');
});

test.each([
  { flags: THEME_FLAGS, instruction: 'each box exactly once', wordCount: 9, bankCount: 0 },
  {
    flags: ['--rules', 'theme', '--pick-from', `${FARM},calf`],
    instruction: 'exactly once',
    wordCount: 9,
    bankCount: 0,
  },
  { flags: ['--rules', 'wordsearch', '--include', FARM], instruction: 'straight line', wordCount: 9, bankCount: 9 },
])('the sheet of $flags has one picture as its key', ({ flags, instruction, wordCount, bankCount }) => {
  const [puzzle, key] = runCommand('sheet', ...flags)
    .stdout.split('<section>')
    .slice(1);
  expect(puzzle).toContain(instruction);
  expect([countMatches(/<polyline/g, puzzle), countMatches(/☐/g, puzzle)]).toEqual([0, bankCount]);
  expect([countMatches(/<svg/g, key), countMatches(/<polyline/g, key)]).toEqual([1, wordCount]);
});

test('a sheet draws hexagons', () => {
  expect(countMatches(/<polygon/g, runCommand('sheet', '--rules', '{"adjacency":"hex"}').stdout)).toBe(16);
});
