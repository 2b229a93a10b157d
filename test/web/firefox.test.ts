import puppeteer from 'puppeteer-core';
import { useApi } from '../support/api.js';
import { parseCells, PENALTY_GAME } from '../support/games.js';
import { useLink } from '../support/link.js';
import { describeWithDependency } from '../support/dependencies.js';
import { waitUntil } from '../support/processes.js';
import { EXTERNAL_DEPENDENCIES } from '../support/programs.js';

describeWithDependency('firefox', 'the page in Firefox', () => {
  const api = useApi();
  const network = useLink(api);
  let browser;
  beforeAll(
    async () =>
      void (browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath: EXTERNAL_DEPENDENCIES.firefox.path,
      })),
  );
  afterAll(() => browser.close());

  test('plays a short game by click, drag and typing, through an outage and a reload', async () => {
    const { link } = network;
    const { shareCode } = await api.createGame({ tiles: PENALTY_GAME.tiles });
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    const waitForText = (selector, text) =>
      waitUntil(
        () => page.$$eval(selector, (all, wanted) => all[0]?.textContent.includes(wanted), text),
        `"${text}" in ${selector}`,
      );
    async function moveTo({ row, col }) {
      const { x, y, width, height } = await (await page.$$('.tile'))[row * 4 + col].boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
    }

    await page.goto(`${link.url}/#/share/${shareCode}`);
    await waitForText('.message', 'New Game');
    for (const cell of parseCells('10 11 22 12 12')) {
      await moveTo(cell);
      await page.mouse.down();
      await page.mouse.up();
    }
    await waitForText('.message', 'for FARM');
    for (const [index, cell] of parseCells('10 20 21 31').entries()) {
      await moveTo(cell);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await waitForText('.message', 'for FOOL');

    link.disconnect();
    await page.keyboard.type('from\n');
    await waitForText('.toast', 'connection is lost');
    link.restore();
    await page.reload();
    await waitForText('[data-stat=Score]', '3');
    await page.click('button[title^="End the game"]');
    await waitForText('.headline', 'Game over');
    await waitForText('.words h3', 'Found 3');
    expect(errors).toEqual([]);
  });
});
