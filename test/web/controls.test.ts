import { useApi } from '../support/api.js';
import { PHONE, useBrowser } from '../support/browser.js';
import { parseCells, PENALTY_GAME } from '../support/games.js';
import { useLink } from '../support/link.js';
import { describeWithDependency } from '../support/dependencies.js';
import { waitUntil } from '../support/processes.js';

describeWithDependency('chromium', "the page's controls", () => {
  const api = useApi();
  const open = useBrowser();
  const network = useLink(api);
  const screen = (width, height) => ({ ...PHONE, viewport: { width, height }, expectedErrors: /ERR_/ });
  const focused = ({ page }) =>
    page.evaluate('document.activeElement.getAttribute("aria-label") ?? document.activeElement.value');

  async function openGame(options, device) {
    const { shareCode } = await api.createGame({ tiles: PENALTY_GAME.tiles, ...options });
    const view = await open(`${network.link.url}/#/share/${shareCode}`, device);
    await view.getLetters();
    return view;
  }

  /** The matches of a selector that are not wholly on the screen, or that something covers. */
  function outOfSight({ page }, selector) {
    const isHidden = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const { innerWidth, innerHeight, document } = globalThis;
      const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return !isInside || !element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    };
    return page.evaluate(
      `[...document.querySelectorAll('${selector}')].filter(${isHidden}).map(({ outerHTML }) => outerHTML)`,
    );
  }

  test.each([
    [360, 640],
    [640, 360],
    [1280, 720],
  ])('at %ix%i nothing needed is covered or cut off', async (width, height) => {
    const view = await openGame({ timeLimit: 600 }, screen(width, height));
    const { clickButton, waitForText, typeWord, locateTile } = view;
    const stage = '.tile, .stats, .readout button, .entry > *, .toast, header a, header button';
    const before = await locateTile(parseCells('00')[0]).boundingBox();
    expect(await outOfSight(view, stage)).toEqual([]);
    network.link.disconnect();
    await typeWord('farm');
    await waitForText('.toast', 'connection is lost');
    expect([await outOfSight(view, stage), await locateTile(parseCells('00')[0]).boundingBox()]).toEqual([[], before]);
    network.link.restore();
    await clickButton('New game');
    expect(await outOfSight(view, 'dialog button')).toEqual([]);
    await clickButton('Cancel');
    await clickButton('Exit');
    await waitForText('.headline', 'Game over');
    expect(await outOfSight(view, '.headline, .tile')).toEqual([]);
    await clickButton('Play again');
    await waitForText('.message', 'New Game');
    expect(await outOfSight(view, stage)).toEqual([]);
  });

  test('with large text the header stays on the screen', async () => {
    const view = await openGame({}, screen(360, 640));
    await view.page.evaluate('document.documentElement.style.fontSize = "200%"');
    expect(await outOfSight(view, 'header a, header button')).toEqual([]);
    await view.expectAccessible();
  });

  test.each([4, 6, 10])('numbers stay off the letters of a board of %i', async (size) => {
    const { page, clickButton, waitForText, clickCells } = await openGame(
      { tiles: Array(size).fill(Array(size).fill('W').with(0, 'QU').with(1, 'I').with(2, 'T')) },
      screen(360, 640),
    );
    await clickCells('00 01 02 03');
    await clickButton('Hints');
    await waitForText('[aria-label=Hints]', 'left');
    const overlaps = await page.evaluate(`[...document.querySelectorAll('.place, .hint')].filter((number) => {
      const [a, b] = [number, number.parentNode.querySelector('.letter')].map((each) => each.getBoundingClientRect());
      return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    }).length`);
    expect([overlaps, await page.locator('.hint:visible').count()]).toEqual([0, size * size]);
  });

  test('the board turns, and plays as it lies', async () => {
    const { clickButton, getLetters, clickCells, waitForText, page } = await openGame({ tiles: 'CAT/XYS' });
    const paths = { XCYAST: '01 11 21 21', SYXTAC: '11 12 12', TSAYCX: '20 10 00 01 01' };
    for (const [[turned, path], message] of Object.entries(paths).map((entry, index) => [
      entry,
      ['for CAT', 'AC is too short', 'for CATS'][index],
    ])) {
      await clickButton('Turn the board');
      await waitUntil(async () => (await getLetters()) === turned);
      await clickCells(path);
      await waitForText('.message', message);
    }
    await page.getByLabel('Type a word').fill('cat');
    expect(await page.locator('.trail polyline').getAttribute('points')).toBe('0.5,2.5 0.5,1.5 0.5,0.5');
  });

  test('under penalty a misclick can be undone, and typing leaves no hidden selection', async () => {
    const { page, clickCells, clickButton, waitForText, getTexts } = await openGame({ rules: 'penalty' });
    await clickCells('10 11 33 32');
    await clickButton('Undo the last letter');
    await page.keyboard.press('Backspace');
    await clickCells('22 12');
    await page.mouse.click(10, 400);
    await waitForText('.message', '+ 7 points for FARM');
    await clickCells('00 01');
    await page.keyboard.type('fool');
    await page.mouse.click(10, 400);
    await clickButton('Submit');
    await waitForText('.message', 'for FOOL');
    expect([await getTexts('[data-stat=Score]'), await getTexts('.entered')]).toEqual([['13'], []]);
  });

  test('a resting finger does not stop a drag, and blocked tiles stay out of it', async () => {
    const { page, getTileCentre, waitForText, locateTile, getTexts } = await openGame(
      { tiles: 'TROS/FAME/OORI/#LED' },
      PHONE,
    );
    const touches = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => touches.send('Input.dispatchTouchEvent', { type, touchPoints });
    const at = async (cell, id) => ({ ...(await getTileCentre(cell)), id, size: undefined });
    const resting = await at(parseCells('03')[0], 0);
    await touch('touchStart', resting);
    for (const [index, cell] of parseCells('10 20 21 31 30').entries()) {
      await touch(index === 0 ? 'touchStart' : 'touchMove', resting, await at(cell, 1));
    }
    await waitForText('.current', 'FOOL');
    expect(await page.locator('.place').count()).toBe(4);
    await touch('touchEnd');
    await waitForText('.message', 'for FOOL');
    await locateTile(parseCells('30')[0]).tap({ force: true });
    await locateTile(parseCells('00')[0]).tap();
    await waitForText('.current', 'T');
    expect(await getTexts('.place')).toHaveLength(1);
  });

  test('the focus stays in the game, and a double click plays again once', async () => {
    const view = await openGame({ timeLimit: 600 });
    const { page, clickButton, waitForText, locateTile } = view;
    await locateTile(parseCells('11')[0]).focus();
    const visited = [];
    for (const key of ['End', 'Home', 'Control+End', 'Control+Home']) {
      await page.keyboard.press(key);
      visited.push(await focused(view));
    }
    expect(visited).toEqual(['E', 'F', 'D', 'T']);
    await clickButton('Reset');
    await waitUntil(async () => (await view.getLetters()) !== 'TROSFAMEOORINLED');
    expect(await page.locator('.tile:focus').count()).toBe(1);
    await clickButton('Exit');
    await waitForText('.headline:focus', 'Game over');
    api.advanceClock(601_000);
    await page.reload();
    await waitForText('.headline', 'Game over');
    await page.getByRole('button', { name: 'Play again' }).dblclick({ delay: 60 });
    await waitForText('.message', 'New Game');
    expect((await api.get(`/boards/${await page.evaluate('history.state.solo')}`)).body).toMatchObject({
      round: 3,
      status: 'playing',
    });
  });

  test('the dialog opens on the chosen rules, and other rules bring their own size', async () => {
    const { page, clickButton, waitForText } = await openGame();
    await clickButton('New game');
    await page.getByLabel('Hunt').check();
    await page.getByLabel('Size').selectOption('3');
    await clickButton('Play');
    await waitForText('.kind', 'Hunt · 3×3');
    await clickButton('New game');
    await waitForText('.choices label:has(:focus)', 'Hunt');
    await page.getByLabel('Big').check();
    await clickButton('Play');
    await waitForText('.kind', 'Big · 5×5');
  });

  test('the solver keeps its board, hides an old answer, and advises only what it can take', async () => {
    const { page, clickButton, waitForText, getLetters, getTexts } = await open(`${network.link.url}/#/solver`, {
      expectedErrors: /400/,
    });
    const box = page.getByLabel('Letters', { exact: true });
    await getLetters();
    await box.fill('ca\nts');
    network.link.delayMs = 300;
    await clickButton('Solve');
    await waitForText('main [role=status]', 'Solving');
    expect(await getTexts('.letter')).toEqual([]);
    network.link.delayMs = 0;
    await page.reload();
    expect([await getLetters(), await box.getAttribute('rows')]).toEqual(['CATS', '4']);
    await box.fill('abcde');
    await clickButton('Solve');
    await waitForText('.error', 'Put each row on a line of its own.');
  });
});
