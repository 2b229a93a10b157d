// The package as strangers get it: packed, installed in an empty folder, and used from its docs alone.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import express from 'express';
import { useBrowser } from '../support/browser.js';
import { useTempDirectory } from '../support/files.js';
import { describeWithDependency } from '../support/dependencies.js';
import { launchProcess, waitUntil, extractUrl } from '../support/processes.js';
import { createApp } from '../../src/server/index.js';

const folder = useTempDirectory();
const env = { ...process.env, NO_COLOR: '1', REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
const tool = (name) => resolve('node_modules/.bin', name);
let tarball;
let server;
let url;

async function run(command, args, cwd = folder.path, extraEnv = {}) {
  const options = { cwd, env: { ...env, ...extraEnv }, maxBuffer: 1 << 26 };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

beforeAll(async () => {
  // Packed from a copy that cannot build: other tests are using `dist`, which a build would replace.
  const copy = join(folder.path, 'copy');
  cpSync('.', copy, { recursive: true, filter: (path) => !/^(node_modules|\.git)$/.test(relative('.', path)) });
  await run('npm', ['pkg', 'delete', 'scripts.prepare'], copy);
  const packed = await run('npm', ['pack', '--pack-destination', folder.path], copy);
  tarball = join(folder.path, packed.trim().split('\n').at(-1));
  folder.write('package.json', '{"type":"module"}');
  // What npm 12 forbids by default, whichever npm runs this.
  const asNpm12 = ['--ignore-scripts', '--allow-git=none', '--allow-remote=none'];
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...asNpm12, tarball]);
  // In a group of its own, since npx does not pass signals on.
  server = await launchProcess('npx', ['wordgrid', 'serve', '--port', '0'], /listening on \S+"/, {
    cwd: folder.path,
    detached: true,
  });
  url = extractUrl(server.getOutput());
}, 300_000);

afterAll(async () => {
  process.kill(-server.child.pid);
  await once(server.child, 'close');
});

describe('the examples in the docs', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((file) => file.endsWith('.md'))
      .map((file) => `docs/${file}`),
  ];
  const examples = (language) =>
    pages.flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(new RegExp('^```' + language + '\n([^]*?)^```', 'gm'))].map(
        ([, code]) => [page, code],
      ),
    );
  const aimed = (code) => code.replaceAll('localhost:3000', new URL(url).host);

  test.each(examples('js'))('a program in %s prints what its comments say (%#)', async (_, code) => {
    const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, text]) => text);
    expect((await run(process.execPath, [folder.write('example.js', aimed(code))])).trim().split('\n')).toEqual(
      promised,
    );
  });

  test('the rules in the tables of docs/rules.md are valid', async () => {
    const rules = [
      ...readFileSync('docs/rules.md', 'utf8').matchAll(/`(\{"(?:extends|scoring|clock|max|afterWord)[^`]*)`/g),
    ];
    const replies = await Promise.all(
      rules.map(([, json]) => fetch(`${url}/boards`, { method: 'POST', body: `{"rules":${json}}` })),
    );
    expect(replies.map(({ status }) => status)).toEqual(Array(12).fill(201));
  });

  test.each(examples('bash'))('the commands in %s work (%#)', async (_, code) => {
    const output = await run('bash', ['-e', '-o', 'pipefail', '-c', aimed(code)]);
    expect(output).toContain(/# (.*),\.\.\.\}/.exec(code)?.[1] ?? 'points');
    expect(output).not.toContain('"detail"');
  });
});

describe('a git dependency under npm 12', () => {
  /**
   * Commits the package without `dist`, and returns the repository's URL. The real build takes minutes per install, so
   * `build` copies prebuilt files, and dependencies resolve from the tarball's install in the parent directory.
   */
  async function createRepository() {
    const directory = join(folder.path, 'repository');
    cpSync(join(folder.path, 'node_modules/wordgrid/dist'), join(directory, 'prebuilt'), { recursive: true });
    for (const file of ['package.json', '.gitignore']) copyFileSync(file, join(directory, file));
    folder.write(
      'repository/build.js',
      "import { cpSync } from 'node:fs'; cpSync('prebuilt', 'dist', { recursive: true });",
    );
    await run('npm', ['pkg', 'delete', 'dependencies', 'devDependencies', 'overrides'], directory);
    await run('npm', ['pkg', 'set', 'scripts.build=node build.js'], directory);
    const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false', 'core.compression=0'];
    for (const args of [['init'], ['add', '.'], ['commit', '--message', 'Add the package']]) {
      await run('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], directory);
    }
    return pathToFileURL(directory).href;
  }

  /** Returns the environment variables that select npm 12. As a devDependency, it would shadow npm in every script. */
  async function installNpm12() {
    const prefix = join(folder.path, 'npm12');
    await run('npm', ['install', '--prefix', prefix, '--prefer-offline', '--no-audit', '--no-fund', 'npm@12']);
    return { PATH: join(prefix, 'node_modules/.bin') + delimiter + process.env.PATH, npm_config_audit: 'false' };
  }

  test("the README's commands install and build it, and so does a later npm ci", async () => {
    const [repositoryUrl, npm12Env] = await Promise.all([createRepository(), installNpm12()]);
    const projectDirectory = join(folder.path, 'git-project');
    mkdirSync(projectDirectory);
    folder.write('git-project/package.json', '{"type":"module"}');
    const runScript = (script) => run('bash', ['-e', '-c', script], projectDirectory, npm12Env);
    const readme = readFileSync('README.md', 'utf8');
    const [, installCommands] = /^```sh\n([^`]*git\+URL[^`]*)^```/m.exec(readme);
    folder.write('git-project/example.js', /^```js\n([^]*?)^```/m.exec(readme)[1]);
    const expectedOutput = '+ 7 points for FARM\n323\n';

    expect(await runScript('npm --version')).toMatch(/^12\./);
    await runScript(installCommands.replace('git+URL', `git+${repositoryUrl}`));
    expect(await runScript('node example.js')).toBe(expectedOutput);

    rmSync(join(projectDirectory, 'node_modules'), { recursive: true });
    await runScript('npm ci');
    expect(readdirSync(join(projectDirectory, 'node_modules/wordgrid'))).toContain('dist');
    expect(await runScript('node example.js')).toBe(expectedOutput);
  }, 300_000);
});

test('the tarball contains the licences of the word lists and of the bundles', () => {
  const expectedFiles = [
    'LICENSE',
    'data/en/LICENSE',
    'data/nl/LICENSE',
    'dist/web/third-party-notices.txt',
    'dist/web/swagger-ui-bundle.js.LICENSE.txt',
  ];
  const installedFiles = readdirSync(join(folder.path, 'node_modules/wordgrid'), { recursive: true });
  expect(installedFiles).toEqual(expect.arrayContaining(expectedFiles));
});

test('the installed server keeps a game through a restart', async () => {
  const args = ['node_modules/wordgrid/dist/cli/main.js', 'serve', '--port', '0', '--store', 'file:games'];
  const start = () => launchProcess(process.execPath, args, /listening on \S+"/, { cwd: folder.path });
  const first = await start();
  const { headers } = await fetch(`${extractUrl(first.getOutput())}/boards`, { method: 'POST' });
  await first.stop('SIGKILL');
  const second = await start();
  expect((await fetch(extractUrl(second.getOutput()) + headers.get('Location'))).status).toBe(200);
  await second.stop();
});

test('the Arazzo workflow passes against a running server', async () => {
  const output = await run(tool('redocly'), [
    'respect',
    'node_modules/wordgrid/wordgrid.arazzo.yaml',
    '--server',
    `wordgrid=${url}`,
  ]);
  expect(output).toMatch(/Workflows: 8 passed, 8 total/);
});

test('publint and attw find nothing', async () => {
  expect(await run(tool('publint'), ['run', tarball, '--strict'])).toContain('All good');
  expect(
    await run(tool('attw'), [tarball, '--profile', 'esm-only', '--exclude-entrypoints', 'openapi.yaml']),
  ).toContain('wordgrid/server');
});

test('the library and the client bundle for no particular platform, and run', async () => {
  const source = `import { createGame, Dictionary, viewGame } from 'wordgrid';
    export { createClient } from 'wordgrid/client';
    const dictionary = Dictionary.fromWords(['cat']);
    console.log(viewGame(createGame(dictionary, { tiles: 'CA/TS' }, 0), dictionary, 0).progress.all.possibleWords);`;
  const outfile = join(folder.path, 'neutral-bundle.js');
  await build({ entryPoints: [folder.write('neutral.js', source)], outfile, bundle: true, platform: 'neutral' });
  expect(await run(process.execPath, [outfile])).toBe('1\n');
});

test('a strict TypeScript project compiles, and the types catch mistakes', async () => {
  folder.write(
    'main.ts',
    `import express from 'express';
     import { createGame, parseBoard, play, resolveRules, solve, type Rules, type Solutions } from 'wordgrid';
     import { createClient, type Schemas } from 'wordgrid/client';
     import { loadDictionary } from 'wordgrid/node';
     import { createApp } from 'wordgrid/server';
     const dictionary = await loadDictionary('en');
     export const solutions: Solutions = solve(parseBoard('CA/TS'), dictionary, { extends: 'big', minLength: 3 });
     export const points: number = play(createGame(dictionary, { seed: 'x' }, 0), { type: 'word', word: 'a' }, dictionary, 0).verdict.points;
     express().use('/games', createApp({ dictionaries: { own: dictionary } }));
     const { data, error } = await createClient({ baseUrl: '' }).POST('/boards', { body: { rows: 5 } });
     export const reply: Schemas['Board'] | Schemas['Problem'] = error ?? data;
     // @ts-expect-error
     export const forged: Rules = { ...resolveRules('classic'), minLength: -1 };
     // @ts-expect-error
     solve(parseBoard('CA/TS'), dictionary, 'chess');
     // @ts-expect-error
     await createClient({ baseUrl: '' }).POST('/boards', { body: { rows: 'five' } });`,
  );
  expect(
    await run(tool('tsc'), ['main.ts', '--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022']),
  ).toBe('');
});

describeWithDependency('chromium', 'in a browser', () => {
  const open = useBrowser();
  let site;
  let origin;
  let streamRequests = 0;
  const wordgrid = createApp();
  beforeAll(async () => {
    const flaky = ({ path }, response, next) =>
      path.endsWith('/events') && streamRequests++ === 0 ? response.sendStatus(503) : next();
    site = express()
      .use('/my/games', wordgrid)
      .use('/flaky/games', flaky, wordgrid)
      .use(express.static(folder.path))
      .listen(0, '127.0.0.1');
    await once(site, 'listening');
    origin = `http://127.0.0.1:${site.address().port}`;
  });
  afterAll(() => Promise.all([site.close(), wordgrid.close()]));

  async function openPage(script, options) {
    // Bundling for a browser fails on any Node module.
    await build({
      entryPoints: [folder.write('front.js', script)],
      outfile: join(folder.path, 'bundle.js'),
      bundle: true,
      format: 'esm',
      platform: 'browser',
    });
    folder.write(
      'index.html',
      '<link rel="icon" href="data:,"><output></output><script type="module" src="bundle.js"></script>',
    );
    return open(origin, options);
  }

  async function pageRunning(script, options) {
    const view = await openPage(script, options);
    await view.waitForText('output', 'done');
    return (await view.getTexts('output'))[0];
  }

  test('the library solves with no server', async () => {
    copyFileSync(join(folder.path, 'node_modules/wordgrid/dist/dictionaries/en.wgd'), join(folder.path, 'en.wgd'));
    const [, example] = /## In a browser[^]*?```ts\n([^]*?)```/.exec(readFileSync('docs/library.md', 'utf8'));
    const script = `${example} import { createGame, viewGame } from 'wordgrid';
      const { tiles, shareCode } = viewGame(createGame(dictionary, { seed: 'wordgrid' }, 0), dictionary, 0);
      document.querySelector('output').textContent = ['done', words.length, tiles, shareCode].join(' ');`;
    const board = await (await fetch(`${url}/boards`, { method: 'POST', body: '{"seed":"wordgrid"}' })).json();
    expect(await pageRunning(script)).toBe(`done 9 ${board.tiles} ${board.shareCode}`);
  });

  test('a front end on another origin plays with fetch and EventSource', async () => {
    const script = `
      const post = (path, body, token) => fetch('${url}' + path, {
        method: 'POST',
        body: JSON.stringify(body),
        headers: { 'Content-Type': 'application/json', 'Idempotency-Key': crypto.randomUUID(), ...(token && { Authorization: 'Bearer ' + token }) },
      });
      const created = await post('/boards', { tiles: 'CA/TS', multiplayer: true, timeLimit: 4 });
      const [at, { hostToken }] = [created.headers.get('Location'), await created.json()];
      const { token } = await (await post(at + '/players', { name: 'Blue' })).json();
      const events = new EventSource('${url}' + at + '/events?token=' + token);
      events.addEventListener('snapshot', () => post(at + '/start', {}, hostToken));
      events.addEventListener('started', () => post(at + '/paths', { word: 'cats' }, token));
      events.addEventListener('ended', ({ data }) => (document.querySelector('output').textContent = 'done ' + JSON.parse(data).board.words[0].word));`;
    expect(await pageRunning(script)).toBe('done CATS');
  });

  test("the documented EventSource comes back after a proxy's error, and stops once the game is gone", async () => {
    const [, example] = /## Events[^]*?```ts\n([^]*?)```/.exec(readFileSync('docs/parties.md', 'utf8'));
    const { id } = await (await fetch(`${origin}/my/games/boards`, { method: 'POST' })).json();
    const script = `const [baseUrl, id, token] = ['/flaky/games', '${id}', ''];
      function show({ type }) {
        if (type === 'snapshot') fetch(baseUrl + '/boards/' + id, { method: 'DELETE' });
        else setTimeout(() => (document.querySelector('output').textContent = 'done ' + type), 4000);
      }
      ${example}`;
    // The 503, the stream, and the 404 that ends it.
    expect([await pageRunning(script, { expectedErrors: /503|404/ }), streamRequests]).toEqual(['done deleted', 3]);
  });

  test("the guide's front end plays a game, and keeps a word through an outage and a reload", async () => {
    const { page, waitForText, clickButton } = await openPage(guide('A live game'), {
      expectedErrors: /ERR_/,
    });
    await waitForText('p', 'Score 0, playing, online');
    const at = `${url}/boards/${await page.evaluate('localStorage.gameId')}`;
    await fetch(`${at}/reset`, { method: 'POST', body: '{"tiles":"CA/TS"}' });
    await waitUntil(async () => (await page.locator('div button').count()) === 4);
    for (const name of ['C', 'S', 'Undo', 'A', 'T', 'T']) await clickButton(name);
    await waitForText('li', 'for CAT');

    await page.route('**/paths', (route) => route.abort());
    await page.getByPlaceholder('Type a word').pressSequentially('cats\n');
    await clickButton('End');
    await page.reload();
    await waitForText('li:last-child', 'CATS is waiting');
    await page.unroute('**/paths');
    await waitForText('p', 'Score 2, ended, online');
  });

  const guide = (title) =>
    new RegExp(`## ${title}[^]*?\`\`\`ts\n([^]*?)\`\`\``)
      .exec(readFileSync('docs/api.md', 'utf8'))[1]
      .replace('http://localhost:3000', url);

  /** Plays the best word of the letters on show, and returns it. */
  async function playBest({ page, getTexts }, rules) {
    const grid = await waitUntil(async () => (await getTexts('pre'))[0]);
    const body = JSON.stringify({ tiles: grid.replace(/\d/g, ''), rules });
    const { words } = await (await fetch(`${url}/solve`, { method: 'POST', body })).json();
    const [best] = words.sort((a, b) => b.points - a.points);
    await page.getByPlaceholder('Type a word').pressSequentially(`${best.word}\n`);
    return best;
  }

  test("the guide's daily site plays, ranks, and comes back to its attempt", async () => {
    const view = await openPage(guide('A daily-puzzle site'));
    const { points } = await playBest(view, 'puzzle');
    await view.waitForText('li', `Guest: ${points}`);
    await view.page.reload();
    await waitUntil(async () => /^1 of \d+ words, rank 1, streak 1$/.test((await view.getTexts('p'))[0]));
  });

  test("the guide's duel goes between two browsers", async () => {
    const first = await openPage(guide('A duel'));
    await first.page.waitForURL(/#./);
    const second = await open(first.page.url());
    await first.clickButton('Start');
    const { word, points } = await playBest(first, 'bonus');
    await first.waitForText('p', `Score ${points}.`);
    await second.clickButton('Start');
    await second.waitForText('p', 'Score 0');
    await second.page.getByPlaceholder('Type a word').pressSequentially('zzz\n');
    await second.waitForText('p', 'not on the board');
    await second.clickButton('Finish');
    await second.waitForText('pre:last-child', `1. Guest, ${points}: ${word}\n2. Guest, 0:`);
  });

  test('the page and the docs work under a prefix', async () => {
    const { page, getLetters, waitForText } = await open(`${origin}/my/games`);
    expect(await getLetters()).toMatch(/^[A-Z]+$/);
    await page.getByRole('link', { name: 'API' }).click();
    await page.getByText('List the rule sets').click();
    await page.getByRole('button', { name: 'Execute' }).click();
    await waitForText('.live-responses-table', 'en-classic-4x4');
  });
});
