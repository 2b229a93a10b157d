import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { parseBoard, rollBoard, scoreBoard, solve } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { createApiClient } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { CLI_PATH, findFreePort, launchProcess, launchServer, waitUntil, extractUrl } from '../support/processes.js';

const en = await loadDictionary('en');
const folder = useTempDirectory();
const run = (args, options) =>
  spawnSync(process.execPath, [CLI_PATH, ...args], {
    encoding: 'utf8',
    cwd: folder.path,
    timeout: 50_000,
    env: { ...process.env, XDG_STATE_HOME: folder.path },
    ...options,
  });
const json = (args, options) => JSON.parse(run([...args, '--json'], options).stdout);

describe('solve', () => {
  test('takes tiles, a file or standard input', () => {
    const expected = solve(parseBoard('CA/TS'), en);
    const file = folder.write('board', '\ufeff2 2\r\nc a\r\nt s\r\n');
    for (const input of [['ca/ts'], ['ca', 'ts'], [file], ['-']])
      expect(json(['solve', ...input], { input: 'C,A\nT,S' })).toEqual(expected);
  });

  test('draws the grid and groups words for people', () => {
    const list = folder.write('a,b=c.txt', 'quite\ntie\nquit\nété');
    expect(run(['solve', 'QuI/TE', '-d', list]).stdout).toBe(
      '┌───────┐\n│ Qu I  │\n│ T  E  │\n└───────┘\n5 letters (1)\n  QUITE\n4 letters (1)\n  QUIT\n3 letters (1)\n  TIE\n3 words, 4 points\n',
    );
  });

  test('takes rules as a view shows them', () => {
    expect(json(['solve', 'CA/TS', '--rules', '{"name":"big"}'])).toEqual(solve(parseBoard('CA/TS'), en, 'big'));
  });

  test('takes a language, options and rules', () => {
    const list = folder.write('de.txt', Buffer.from('Fuß\nSuf', 'latin1'));
    expect(json(['solve', 'FU/SS', '-d', `de=${list},encoding=latin1`, '-r', '{"minLength":4}']).words).toMatchObject([
      { display: 'Fuß' },
    ]);
  });
});

describe('score', () => {
  test('scores a board a line, and names the line of a bad one', () => {
    const { status, stdout, stderr } = run(['score'], { input: 'cats\r\n\r\nxx/xx\nabc\ncats' });
    expect([status, stdout]).toEqual([2, '9\t9\tcats\n0\t0\txx/xx\n']);
    expect(stderr).toMatch(/line 4: .*no square/);
  });

  test('goes on after a blank line of megabytes, and names a line that is too long', () => {
    const { status, stdout, stderr } = run(['score'], {
      input: `cats\n${' '.repeat(2e6)}\nxx/xx\ncats${' '.repeat(2e6)}\ncats`,
    });
    expect([status, stdout, stderr]).toEqual([
      2,
      '9\t9\tcats\n0\t0\txx/xx\n',
      expect.stringMatching(/line 4: .*too long/),
    ]);
  });

  test.each([['super'], ['penalty'], ['super', '--cols', '1'], ['classic', '--rows', '1']])(
    'reads back what roll prints under %s %s',
    (...flags) => {
      const common = ['--rules', ...flags];
      const rolled = run(['roll', '-s', 'x', '-n', '300', '--json', ...common])
        .stdout.trim()
        .split('\n')
        .map((line) => JSON.parse(line).totalPoints);
      const { stdout } = run(['score', ...common], { input: run(['roll', '-s', 'x', '-n', '300', ...common]).stdout });
      expect(
        stdout
          .trim()
          .split('\n')
          .map((line) => parseInt(line)),
      ).toEqual(rolled);
    },
  );
});

describe('roll', () => {
  test('gives the board that the library gives', () => {
    const target = { minWords: 200, include: ['word', 'grid'], noDeadTiles: true };
    expect(
      json(['roll', '--seed', 's', '--min-words', '200', '--include', 'word,grid', '--no-dead-tiles']).tiles,
    ).toEqual(rollBoard(en, { seed: 's', target }).tiles);
    expect(run(['roll', '--svg']).stdout).toMatch(/^<svg[^]*<\/svg>\n$/);
  });

  test('advises a flag that works, and takes allowed and banned words from a file too', () => {
    const roll = ['roll', '-d', 'en-common', '--include', 'February'];
    expect(run(roll).stderr).toMatch(/allowWords can add it.*allowWords is --allow-words/s);
    const { tiles } = json([...roll, '--allow-words', 'February']);
    const wordsWith = (...flags) =>
      json(['solve', JSON.stringify(tiles), '-d', 'en-common', ...flags]).words.map(({ word }) => word);
    const list = folder.write('months.csv', 'word,days\r\nFebruary,28\r\nMarch,31\r\n');
    expect(wordsWith('--allow-words', list)).toContain('FEBRUARY');
    expect(wordsWith('--allow-words', list, '--ban-words', 'x,february')).toEqual(wordsWith());
  });

  test('ends quietly on a closed pipe', () => {
    const { stdout, stderr, status } = spawnSync(
      'bash',
      ['-o', 'pipefail', '-c', '"$0" "$1" roll -n 100000000 | head -1', process.execPath, CLI_PATH],
      { encoding: 'utf8' },
    );
    expect([stdout.split('/').length, stderr, status]).toEqual([4, '', 0]);
  });
});

describe('optimize', () => {
  test('prints a true score within its budget', () => {
    const { tiles, totalPoints, boardsScored } = json([
      'optimize',
      '--rows',
      '3',
      '--cols',
      '3',
      '--max-boards',
      '5000',
    ]);
    expect([scoreBoard(parseBoard(tiles), en).totalPoints, boardsScored <= 5000]).toEqual([totalPoints, true]);
  });

  test('shows progress, and prints its best so far on Ctrl-C', async () => {
    const search = await launchProcess(
      process.execPath,
      [CLI_PATH, 'optimize', '--max-boards', '100000000', '--json'],
      /best \d/,
    );
    expect(await search.stop('SIGINT')).toBe(130);
    const { tiles, totalPoints } = JSON.parse(/\{"tiles.*/.exec(search.getOutput())[0]);
    expect(scoreBoard(parseBoard(tiles), en).totalPoints).toBe(totalPoints);
  });
});

test('compile saves a list with its language', () => {
  expect(run(['compile', `fr=${folder.write('mots.txt', "été\nl'eau")}`]).stdout).toBe(
    'fr.wgd: 1 word in fr, 1 left out\n',
  );
  expect(json(['solve', 'ET/EX', '-d', 'fr.wgd']).words).toMatchObject([{ display: 'été' }]);
});

test.each([
  [['solve', 'AB/C'], 2, /Row 2/],
  [['solve', 'board.txt'], 2, /Cannot read board.txt/],
  [['solve', 'CATS', '-r', 'chess'], 2, /--rules/],
  [['roll', '--min-words', '5000'], 1, /nearest/],
  [['solve', 'CA/TS', '--ban-words', 'cat', 'act'], 2, /commas/],
  [['roll', '--include', 'cat', '--ban-words', 'cat'], 2, /among the banWords.*is --ban-words/s],
  [['serve', '--store', 'postgres://:50%off@localhost'], 2, /^(?!.*50%off).*% is %25/],
  [['serve', '--store', 'redis://:secret@localhost'], 2, /^(?!.*secret).*wordgrid migrate --from redis/],
  [['serve', '--allow-eviction'], 2, /--allow-eviction.*wordgrid migrate --from redis/],
  [['backup', '--store', 'memory', 'copy'], 2, /--store cannot be memory/],
  [['migrate', '--from', 'file:games', '--to', 'file:./games'], 2, /the same store/],
  [['migrate', '--from', 'file:games', '--to', 'redis://localhost'], 2, /--to no longer takes Redis/],
  [['migrate', '--from', 'file:no-such-games', '--to', 'file:games'], 1, /holds no store/],
  [['serve', '--store', 'postgres://:12/34@localhost'], 2, /^(?!.*12\/34).*\/ is %2F/],
  [['dance'], 2, /unknown command/],
  [['serve', '--port', '70000'], 2, /--port/],
  [['serve', '--host', ''], 2, /--host/],
  [['serve', '--store', 'mongo://:secret@localhost'], 2, /^(?!.*secret).*--store/],
  [['serve', '--trust-proxy', 'everyone'], 2, /--trust-proxy/],
  [['serve', '--dictionary', 'de=missing.txt'], 2, /missing.txt.*no such file/],
  [['serve', '--dictionary', `de=${folder.write('empty.txt', '')}`], 2, /is empty/],
])('%j fails with the cause (%#)', (args, code, message) => {
  expect(run(args)).toMatchObject({ status: code, stderr: expect.stringMatching(message), stdout: '' });
});

describe('serve', () => {
  test('takes its settings from variables, and listens on loopback', async () => {
    const PORT = String(await findFreePort());
    const lists = `fr=${folder.write('fr.txt', 'été')}; es=${folder.write('es.txt', 'año')}`;
    const server = await launchProcess(process.execPath, [CLI_PATH, 'serve'], /listening on \S+"/, {
      // The last is what Kubernetes sets beside a service of our name.
      env: { PORT, XDG_STATE_HOME: folder.path, WORDGRID_DICTIONARY: lists, WORDGRID_PORT: 'tcp://127.0.0.1:3000' },
    });
    expect(extractUrl(server.getOutput())).toBe(`http://127.0.0.1:${PORT}`);
    expect(
      (await createApiClient(extractUrl(server.getOutput())).get('/dictionaries/es/words/a%C3%B1o')).body.word,
    ).toBe('AÑO');
    await server.stop();
    expect(run(['serve'], { env: { WORDGRID_RATE_LIMIT: 'lots' } }).stderr).toMatch(/WORDGRID_RATE_LIMIT/);
  });

  test('finishes the requests under way on SIGTERM, and ends its streams', async () => {
    const server = await launchServer();
    const api = createApiClient(server.url);
    const stream = await api.openStream(`${(await api.createGame()).apiPath}/events`);
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1').setEncoding('utf8');
    socket.write('POST /boards HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n');
    await once(socket, 'data');
    const stopped = server.stop();
    await waitUntil(() => stream.ended);
    socket.write('{}');
    expect((await once(socket, 'data'))[0]).toMatch(/^HTTP\/1.1 201/);
    expect(await stopped).toBe(0);
  });

  test('cuts off a request that never ends', async () => {
    const server = await launchServer();
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1').setEncoding('utf8');
    socket.write('POST /boards HTTP/1.1\r\nHost: localhost\r\n');
    expect((await once(socket, 'data'))[0]).toMatch(/^HTTP\/1.1 408/);
    await server.stop();
  });
});

test('an older Node is refused at once', () => {
  const older = folder.write('older.cjs', "Object.defineProperty(process.versions, 'node', { value: '24.16.0' });");
  const { status, stderr } = run(['roll'], { env: { ...process.env, NODE_OPTIONS: `--require "${older}"` } });
  expect([status, stderr]).toEqual([1, 'wordgrid: this needs Node 26 or later, and is running on 24.16.0.\n']);
});
