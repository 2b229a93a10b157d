import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { Dictionary } from '../../src/engine/index.js';
import { useApi } from '../support/api.js';
import { PHONE, useBrowser } from '../support/browser.js';
import { operations } from '../support/contract.js';
import { parseCells, PENALTY_GAME } from '../support/games.js';
import { describeWithDependency } from '../support/dependencies.js';
import { waitUntil } from '../support/processes.js';

test('the page is at most 80 KB gzipped', () => {
  const sizes = ['index.html', 'app.js', 'page.js', 'messages-fr.json', 'app.css', 'icon.svg'].map(
    (file) => gzipSync(readFileSync(`dist/web/${file}`)).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(80_000);
});

describeWithDependency('chromium', 'the page', () => {
  const api = useApi(() => ({
    dictionaries: {
      few: Dictionary.fromWords(['farm', 'from', 'fool']),
      ru: Dictionary.fromWords(['дом', 'мёд', 'мода'], { locale: 'ru' }),
    },
  }));
  const open = useBrowser();
  const SCORE = '[data-stat=Score]';

  async function openGame(options, device) {
    const { shareCode } = await api.createGame({ tiles: PENALTY_GAME.tiles, ...options });
    const view = await open(`${api.url}/#/share/${shareCode}`, device);
    await view.getLetters();
    return view;
  }

  test('opens on a playable board, with the other games one step away', async () => {
    const { page, getLetters, clickButton, waitForText, expectAccessible } = await open(api.url);
    expect(await getLetters()).toMatch(/^[A-Z]{16,17}$/);
    await expectAccessible();
    await clickButton('New game');
    await page.getByLabel('Big').check();
    await page.getByLabel('Dictionary').selectOption('nl');
    await page.getByLabel('Timer').selectOption('standard');
    await expectAccessible();
    await clickButton('Play');
    await waitForText('.kind', 'Big · 5×5 · Dutch · 3:00');
  });

  test('is family-safe unless that is turned off', async () => {
    const { page, getLetters, clickButton } = await open(api.url);
    const isSafe = async () =>
      (await api.get(`/boards/${await page.evaluate('history.state.solo')}`)).body.rules.familySafe;
    const first = await getLetters();
    expect(await isSafe()).toBe(true);
    await clickButton('New game');
    await page.getByLabel('Family-safe').uncheck();
    await clickButton('Play');
    await waitUntil(async () => (await getLetters()) !== first);
    expect(await isSafe()).toBe(false);
  });

  test('plays a whole classic game by click, drag and typing', async () => {
    const { page, clickCells, getTileCentre, typeWord, clickButton, waitForText, getTexts, expectAccessible } =
      await openGame({
        dictionary: 'few',
      });
    await clickCells('10 11 22');
    await waitForText('.current', 'FAR');
    const colours = await page.evaluate(
      `['.selected', '.last', '.free'].map((state) => getComputedStyle(document.querySelector('.tile' + state)).color)`,
    );
    expect(colours).toEqual(['rgb(10, 97, 39)', 'rgb(11, 62, 194)', 'rgb(0, 0, 0)']);
    expect(await page.locator('.trail polyline').getAttribute('points')).toBe('0.5,1.5 1.5,1.5 2.5,2.5');
    await clickButton('Hints');
    await waitForText('[aria-label=Hints]', '3 words left');
    await expectAccessible();
    await clickCells('12 12');
    await waitForText('.message', '+ 1 point for FARM');

    // Sloppy diagonals, a fifth of a tile off their line.
    for (const [index, cell] of parseCells('10 01 02 12').entries()) {
      const { x, y, size } = await getTileCentre(cell);
      await page.mouse.move(x + size / 5, y + size / 5, { steps: 2 });
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await waitForText('.message', 'for FROM');
    await waitForText('[aria-label=Hints]', '1 word left');
    await typeWord('fool');
    await waitForText('.headline', 'You found every word');
    expect(await getTexts('.stats dd')).toEqual(['3', '3/3', '100%', '3']);
  });

  test('plays a whole penalty game, then shows what was missed', async () => {
    const { page, clickCells, clickButton, waitForText, getTexts, getLetters, expectAccessible } = await openGame({
      rules: 'penalty',
    });
    for (const [path, { message, score }] of PENALTY_GAME.moves) {
      await clickCells(path);
      await page.mouse.click(10, 400);
      await waitForText('.message', message);
      await waitForText(SCORE, String(score));
    }
    await clickButton('Exit');
    await waitForText('.headline', 'a new personal best');
    await page.getByRole('button', { name: /^FRAME / }).click();
    expect((await getTexts('.words h3')).map((title) => title.replace(/ \d+/, ''))).toEqual([
      'Found',
      'Missed common words',
      'Missed rarer words',
    ]);
    expect(await page.locator('.place').count()).toBe(5);
    await waitForText('.definition', 'frame noun');
    expect(await page.getByLabel('Definition of FRAME', { exact: true }).getAttribute('href')).toBe(
      'https://en.wiktionary.org/wiki/frame',
    );
    await expectAccessible();

    await clickButton('Play again');
    await waitForText('.message', 'New Game');
    const second = await getLetters();
    await clickButton('Reset');
    await waitUntil(async () => (await getLetters()) !== second);
    await clickButton('Exit');
    await waitForText('[data-stat=Best]', '3');
  });

  test('takes taps and a dragged finger at 360 px', async () => {
    const { page, locateTile, getTileCentre, waitForText, clickButton, expectAccessible } = await openGame({}, PHONE);
    for (const cell of parseCells('10 20 21 31 31')) await locateTile(cell).tap();
    await waitForText('.message', 'for FOOL');
    const screen = await page.context().newCDPSession(page);
    for (const [index, cell] of parseCells('10 11 22 12').entries()) {
      const { x, y } = await getTileCentre(cell);
      await screen.send('Input.dispatchTouchEvent', {
        type: index === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [{ x, y }],
      });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await waitForText('.message', 'for FARM');
    await expectAccessible();
    await clickButton('Exit');
    await waitForText('.words h3', 'Found 2');
    await expectAccessible();
  });

  test('can be played by keyboard alone', async () => {
    const { page, waitForText } = await openGame();
    await waitUntil(() => page.keyboard.press('Tab').then(() => page.locator('.tile:focus').count()));
    for (const key of ['ArrowDown', 'Enter', 'ArrowRight', 'Space', 'ArrowRight', 'ArrowDown', 'Enter', 'Enter'])
      await page.keyboard.press(key);
    await waitForText('.message', 'for FAR');
    expect(await page.locator('.tile:focus').getAttribute('aria-label')).toBe('R');
  });

  test('shows clicks at once on a slow network, and keeps their order', async () => {
    const { page, clickCells, waitForText, getTexts } = await openGame();
    const { promise: released, resolve: release } = deferred();
    let delay = 60;
    await page.route('**/paths', (route) =>
      released.then(() => sleep(Math.max(0, (delay -= 10)))).then(() => route.continue()),
    );
    await clickCells('10 11 22 12 12 10 20 21 31 31 00 01');
    expect([await getTexts('.current'), await getTexts(SCORE)]).toEqual([['TR'], ['0']]);
    release();
    await waitForText(SCORE, '2');
    expect(await getTexts('.found .chip span')).toEqual(['FOOL', 'FARM']);
  });

  test('says when the connection is lost, and loses no move, even to a reload', async () => {
    const { page, typeWord, clickCells, waitForText, getLetters } = await openGame(
      {},
      { expectedErrors: /ERR_FAILED/ },
    );
    await typeWord('farm');
    await waitForText(SCORE, '1');
    await page.route('**/boards/**', (route) => route.abort());
    await typeWord('fool');
    await clickCells('00 01');
    await waitForText('.toast', 'connection is lost');
    await page.reload();
    await page.unroute('**/boards/**');
    await waitForText(SCORE, '2');
    await waitForText('.current', 'TR');
    expect([await getLetters(), await page.locator('.toast').count()]).toEqual(['TROSFAMEOORINLED', 0]);
  });

  test('counts down, and ends when the time is up', async () => {
    const { waitForText, getTexts } = await openGame({ timeLimit: 6 });
    expect((await getTexts('[role=timer]'))[0]).toMatch(/^0:0[0-6]$/);
    await waitForText('.headline', 'Time is up');
  });

  test('shares a link that opens the same board elsewhere', async () => {
    const { page, clickButton } = await openGame({ tiles: 'QU I/T E', rules: 'hunt' });
    await clickButton('Share');
    const friend = await open(await page.getByLabel('Link').inputValue());
    expect([await friend.getLetters(), await friend.getTexts('.kind')]).toEqual([
      'QUITE',
      ['Hunt · 2×2 · English · untimed'],
    ]);
  });

  test('plays another alphabet', async () => {
    const { page, waitForText, getTexts } = await openGame({ tiles: 'ДО/ЕМ', dictionary: 'ru' });
    await page.getByLabel('Type a word').fill('мёд');
    expect(await page.locator('.place').count()).toBe(3);
    await page.keyboard.press('Enter');
    await waitForText('.found .chip', 'мёд');
    expect(await getTexts(SCORE)).toEqual(['1']);
  });

  test.each([[{}], [PHONE]])('solves any board, and names a bad row (%#)', async (device) => {
    const { page, clickButton, waitForText, getLetters, expectAccessible } = await open(`${api.url}/#/solver`, {
      ...device,
      expectedErrors: /400/,
    });
    await page.getByLabel('Letters', { exact: true }).fill('Qu i\nt e');
    await clickButton('Solve');
    await waitUntil(async () => (await getLetters()) === 'QUITE');
    await page.getByRole('button', { name: /^QUIET / }).click();
    await waitForText('.caption', 'QUIET 2 points');
    await expectAccessible();
    await page.getByLabel('Letters', { exact: true }).fill('abc/de/fgh');
    await clickButton('Solve');
    await waitForText('.error', 'Row 2 has 2 tiles');
  });

  test('says when a game has expired, and offers a new one', async () => {
    const { page, waitForText, clickButton, getLetters } = await openGame({}, { expectedErrors: /404/ });
    api.advanceClock(25 * 3600_000);
    await page.reload();
    await waitForText('.notice', 'expired');
    await clickButton('Start a new game');
    expect(await getLetters()).not.toBe('TROSFAMEOORINLED');
  });

  test('/docs runs a request, offline', async () => {
    const { page, waitForText } = await open(`${api.url}/docs`);
    await page.getByText('List the rule sets').click();
    await page.getByRole('button', { name: 'Execute' }).click();
    await waitForText('.live-responses-table', 'en-classic-4x4');
  });

  test("every example on /docs works as it stands, in the page's order, and a party's a second time", async () => {
    const { page } = await open(`${api.url}/docs`, { expectedErrors: /401/ });
    await page.getByText('Start a game', { exact: true }).waitFor();
    const failures = [];
    const blocks = await page.locator('.opblock:not([id$=-getEvents], .webhooks .opblock)').all();
    const again = await page.locator('.opblock:is([id$=-startBoard], [id$=-sayDone])').all();
    for (const block of [...blocks, ...again]) {
      await block.locator('.opblock-summary-control').click();
      const clear = block.getByRole('button', { name: 'Clear' });
      await block.getByRole('button', { name: 'Execute' }).waitFor();
      if (await clear.isVisible()) await clear.click();
      await block.getByRole('button', { name: 'Execute' }).click();
      const status = await block.locator('.live-responses-table tbody .response-col_status').textContent();
      if (!status.startsWith('20')) failures.push([await block.getAttribute('id'), status]);
      await block.locator('.opblock-summary-control').click();
    }
    // These take the API key, which the user enters under Authorize.
    const expected = ['Puzzles-listPuzzles', 'Series-listSeries', 'Players-erasePlayerById'].map((id) => [
      `operations-${id}`,
      expect.stringMatching(/^401/),
    ]);
    expect([failures, blocks.length]).toEqual([expected, operations.length - 1]);
  }, 1_800_000);

  test('/docs has examples that fit each other, does not run the stream, and leads back', async () => {
    const { page, clickLink, getLetters } = await open(`${api.url}/docs`);
    async function execute(operation, id) {
      const block = page.locator(`.opblock[id$=-${operation}]`);
      await block.locator('.opblock-summary-control').click();
      if (id) await block.getByPlaceholder('id', { exact: true }).fill(id);
      await block.getByRole('button', { name: 'Execute' }).click();
      return JSON.parse(await block.locator('.live-responses-table .highlight-code code').textContent());
    }
    const { id } = await execute('createBoard');
    expect([(await execute('playPath', id)).accepted, (await execute('solve')).wordCount]).toEqual([true, 9]);
    await execute('resetBoard');
    expect(await execute('getBoard')).toMatchObject({ id, round: 2 });
    const { playerId } = await execute('joinBoard');
    await execute('startBoard');
    expect((await execute('click')).players).toMatchObject([{ playerId }]);
    await page.getByText('Follow a game', { exact: true }).click();
    await page.getByText('try it with').waitFor();
    expect(
      await page
        .locator('[id$=-getEvents]')
        .getByRole('button', { name: /Execute|Try it/ })
        .count(),
    ).toBe(0);
    await clickLink('← Play wordgrid');
    expect(await getLetters()).toMatch(/^[A-Z]+$/);
  });
});

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
