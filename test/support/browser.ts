import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { parseCells } from './games.js';
import { waitUntil } from './processes.js';
import { EXTERNAL_DEPENDENCIES } from './programs.js';

const AXE_SOURCE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const NO_NETWORK_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

function createPageHelpers(page) {
  const locateTile = ({ row, col }) => page.locator('.row').nth(row).locator('.tile').nth(col);
  const getTexts = (selector) => page.locator(selector).allTextContents();
  return {
    locateTile,
    getTexts,
    clickButton: (name) => page.getByRole('button', { name, exact: true }).click(),
    getLetters: async () => (await waitUntil(async () => (await getTexts('.letter')).join(''))).toUpperCase(),
    async clickCells(text) {
      for (const cell of parseCells(text)) await locateTile(cell).click();
    },
    async getTileCentre(cell) {
      const { x, y, width, height } = await locateTile(cell).boundingBox();
      return { x: x + width / 2, y: y + height / 2, size: width };
    },
    async typeWord(word) {
      await page.getByLabel('Type a word').waitFor();
      await page.keyboard.type(`${word}\n`);
    },
    /** Waits until the first element that matches `selector` contains `text`. */
    waitForText: (selector, text) =>
      waitUntil(async () => (await getTexts(selector))[0]?.includes(text), `"${text}" in ${selector}`),
    /** Overrides `document.visibilityState` and fires its event, since a headless tab is always visible. */
    setVisibility: (state) =>
      page.evaluate(`Object.defineProperty(document, 'visibilityState', { value: '${state}', configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));`),
    clickLink: (name) => page.getByRole('link', { name, exact: true }).click(),
    async expectAccessible() {
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        await page.evaluate(AXE_SOURCE);
        const { violations } = await page.evaluate('axe.run()');
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      }
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
        page.viewportSize().width,
      );
    },
  };
}

/** Launches Chromium. A test fails if one of its pages logs an error or requests a URL that is not on loopback. */
export function useBrowser() {
  let browser;
  let errors;
  beforeAll(
    async () =>
      void (browser = await chromium.launch({
        executablePath: EXTERNAL_DEPENDENCIES.chromium.path,
        args: NO_NETWORK_FLAGS,
      })),
  );
  beforeEach(() => void (errors = []));
  afterEach(async () => {
    const recordedErrors = [...errors];
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(recordedErrors).toEqual([]);
  });
  afterAll(() => browser.close());

  /** `shareContextWith` is an earlier result of this function, whose browser context the new tab shares. */
  return async function openPage(url, { expectedErrors, shareContextWith, ...options } = {}) {
    const page = await (
      shareContextWith?.page.context() ?? (await browser.newContext({ locale: 'en-GB', ...options }))
    ).newPage();
    page.setDefaultTimeout(90_000);
    page.on(
      'console',
      (message) => message.type() === 'error' && !expectedErrors?.test(message.text()) && errors.push(message.text()),
    );
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on(
      'request',
      (request) => /^(http:\/\/127\.0\.0\.1:|data:)/.test(request.url()) || errors.push(request.url()),
    );
    await page.goto(url);
    return { page, ...createPageHelpers(page) };
  };
}
