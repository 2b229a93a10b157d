// Files and flag values as people save and type them.
import { spawnSync } from 'node:child_process';
import { useTempDirectory } from '../support/files.js';
import { CLI_PATH } from '../support/processes.js';

const directory = useTempDirectory();
const runCommand = (args, input?) => spawnSync(process.execPath, [CLI_PATH, ...args], { encoding: 'utf8', input });
const encodeUtf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('own words', () => {
  function readWordBank(argument) {
    const { stdout, stderr, status } = runCommand(['sheet', '--word-bank', '--include', argument]);
    return { words: stdout.match(/(?<=☐ )[^<]+/g), stderr, status };
  }

  test.each([
    ['UTF-16', encodeUtf16('café\r\nice cream\r\n'), ''],
    ['big-endian UTF-16', encodeUtf16('café\nice cream').swap16(), ''],
    ['Latin-1', Buffer.from('café\nice cream', 'latin1'), ',encoding=latin1'],
    ['a column in Latin-1', Buffer.from('en;fr\nbar;café\nglace;ice cream', 'latin1'), ',column=FR,encoding=latin1'],
    ['JSON', '[{"word": "café"}, {"word": "ice cream"}]', ''],
    ['CSV with a total', 'Word,Meaning,Count\ncafé,a place,7\nice cream,a food,8\nTotal,,15', ''],
  ])('are read from %s', (_, contents, options) => {
    expect(readWordBank(directory.write('words', contents) + options).words).toEqual(['CAFÉ', 'ICE CREAM']);
  });

  test.each(['café, ice cream.', '1.café 2.ice cream', '1. ice cream 2.café'])(
    'are read from the value %j',
    (value) => {
      expect(readWordBank(value)).toEqual({ words: ['CAFÉ', 'ICE CREAM'], stderr: '', status: 0 });
    },
  );

  test('stderr names what was skipped', () => {
    const { words, stderr } = readWordBank(directory.write('words', 'Week 3\ncat - a pet\ndog - a pal\nCat - a lion'));
    expect(words).toEqual(['CAT', 'DOG']);
    expect(stderr).toMatch(/heading: "Week 3".*text: "a pet", "a pal".*duplicate: "Cat"/s);
  });

  test('a first line that could be a heading is planted, with a warning', () => {
    const { words, stderr } = readWordBank(directory.write('words', 'New York\ncat'));
    expect([words, stderr]).toEqual([['CAT', 'NEW YORK'], expect.stringContaining('took "New York" for a word')]);
  });

  test.each([
    ['cat,chat\ndog,chien', /could be "cat", "dog", or "cat", "chat", "dog", "chien".*words,column=N/],
    ['Word,Meaning\r\n', /no words, only the heading "Word,Meaning"/],
    [Buffer.from('café', 'latin1'), /not valid utf-8.*words,encoding=latin1/],
  ])('an unusable file stops the command with its cause (%#)', (contents, message) => {
    expect(readWordBank(directory.write('words', contents))).toEqual({
      words: null,
      stderr: expect.stringMatching(message),
      status: 2,
    });
  });

  test.each(['missing.txt', '1.txt', 'lists/week'])('%s is a missing file, and no word', (path) => {
    expect(readWordBank(path).stderr).toContain('ENOENT');
  });
});

describe('solve', () => {
  test.each([encodeUtf16('CA\r\nTS\r\n'), 'sep=;\r\nC;A\r\nT;S\r\n'])('reads a saved board (%#)', (contents) => {
    expect(runCommand(['solve', directory.write('board.csv', contents)]).stdout).toBe(
      runCommand(['solve', 'CA/TS']).stdout,
    );
  });

  test('names plainQ for a required word that a lone Q cannot spell', () => {
    const args = ['solve', 'Q U I/X X C/X X K', '--required-words', 'quick', '--rules'];
    expect(runCommand([...args, '{"adjacency":"orthogonal"}']).stderr).toMatch(/not on the board: QUICK.*plainQ/);
    expect(runCommand([...args, '{"adjacency":"orthogonal","plainQ":true}']).stderr).toBe('');
  });
});

describe('score', () => {
  const BOARDS = 'CA/TS\nXX/XX\n';
  const SCORES = '9\t9\tCA/TS\n0\t0\tXX/XX\n';

  test.each([
    ['UTF-16', encodeUtf16(BOARDS)],
    ['a header', `Board\n${BOARDS}`],
    ['a Markdown fence', `\`\`\`\n${BOARDS}\`\`\`\n`],
    ['a table', 'Club night\n\nid,board,points\n1,CA/TS,9\n2,"XX/XX",0\nTotal,,9\n'],
    ['its own output', SCORES],
    ['its own output below a header', `points\twords\tboard\n${SCORES}`],
    ['its own JSON', '{"board":"CA/TS","wordCount":9}\n{"board":"XX/XX","wordCount":0}\n'],
    ["roll's JSON", '{"tiles":[["C","A"],["T","S"]]}\n{"tiles":[["X","X"],["X","X"]]}\n'],
  ])('reads %s', (_, input) => {
    expect(runCommand(['score'], input)).toMatchObject({ stdout: SCORES, status: 0 });
  });

  test.each(['PERS\nLATG\nSINE\nTERS', 'P E R S\nL A T G\nS I N E\nT E R S\n\nCA/TS\n', 'PER\nLAT\nSIN\n'])(
    'refuses the grid %j',
    (input) => {
      expect(runCommand(['score'], input)).toMatchObject({
        stdout: '',
        stderr: expect.stringContaining('use solve'),
        status: 2,
      });
    },
  );

  test.each([
    [4, ['--rows', '2']],
    [3, []],
    [5, []],
  ])('scores %d lines of four letters with the flags %j', (lineCount, flags) => {
    expect(runCommand(['score', ...flags], 'cats\n'.repeat(lineCount)).stdout).toBe('9\t9\tcats\n'.repeat(lineCount));
  });
});

test('--rules reads a file, and dice as runs of letters', () => {
  const path = directory.write('rules.json', encodeUtf16('{"dice": ["AAEEGN", "HIMNQuU"]}'));
  const rollWith = (rules) => runCommand(['roll', '--seed', 'a', '--count', '5', '--rules', rules]);
  expect(rollWith(path)).toMatchObject({
    stdout: rollWith('{"dice": ["A A E E G N", "H I M N Qu U"]}').stdout,
    status: 0,
  });
  expect(rollWith(directory.write('bad.json', '{"dice": 1}'))).toMatchObject({
    stderr: expect.stringMatching(/bad\.json.*dice/),
    status: 2,
  });
});
