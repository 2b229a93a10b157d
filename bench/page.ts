import { chromium, type Browser } from 'playwright-core';
import { startServer } from 'wordgrid/server';
import { EXTERNAL_DEPENDENCIES } from '../test/support/programs.js';
import { benchmarkBrowserDictionary } from './browser-dictionary.js';
import { computePercentile, printTable, type Settings } from './measure.js';
import { SCENARIOS, type Scenario } from './page-scenarios.js';

/** Runs in the page. Resolves to the milliseconds from a click until the tile is rendered as selected. */
const CLICK_LATENCY_SCRIPT = `new Promise((done) => {
  const tile = document.querySelector('button.tile.free');
  const start = performance.now();
  new MutationObserver(() => { tile.offsetWidth; done(performance.now() - start); }).observe(tile, { attributeFilter: ['class'] });
  tile.click();
})`;

const TILE_SELECTOR = 'button.tile';
const TRANSFERRED_BYTES_SCRIPT = `performance.getEntries().reduce((sum, entry) => sum + ((entry.initiatorType !== 'fetch' || entry.name.includes('/assets/')) && entry.encodedBodySize || 0), 0)`;

/** Measures one page load with an empty cache. */
async function measureVisit(
  browser: Browser,
  url: string,
  { hash, storageItems = {}, selector = TILE_SELECTOR }: Scenario,
): Promise<{ readyMs: number; bytes: number; clickLatencies: number[] }> {
  const tab = await browser.newPage();
  await tab.addInitScript(`for (const [key, value] of ${JSON.stringify(Object.entries(storageItems))}) localStorage['wordgrid.' + key] = JSON.stringify(value);
    new MutationObserver(() => (window.ready ??= document.querySelector('${selector}') && performance.now())).observe(document, { childList: true, subtree: true });`);
  await tab.goto(`${url}/${hash}`);
  await tab.locator(selector).first().waitFor();
  const [readyMs, bytes] = await tab.evaluate<[number, number]>(`[window.ready, ${TRANSFERRED_BYTES_SCRIPT}]`);
  await tab.waitForTimeout(100);
  const clickLatencies =
    selector === TILE_SELECTOR
      ? [await tab.evaluate<number>(CLICK_LATENCY_SCRIPT), await tab.evaluate<number>(CLICK_LATENCY_SCRIPT)]
      : [];
  await tab.close();
  return { readyMs, bytes, clickLatencies };
}

export async function benchmarkPage({ only }: Settings): Promise<void> {
  if (!EXTERNAL_DEPENDENCIES.chromium.path) return console.log('\nSkipped the page: install Chromium.');
  const server = await startServer({ port: 0, rateLimit: 0 });
  const browser = await chromium.launch({
    executablePath: EXTERNAL_DEPENDENCIES.chromium.path,
    args: ['--disable-background-networking'],
  });
  const printRow = printTable(
    'The page, on loopback',
    'scene',
    'ms until ready',
    'ms from click to selection',
    'KB transferred',
  );
  for (const [name, prepareScenario] of Object.entries(SCENARIOS).filter(([key]) => key.includes(only))) {
    const scenario = await prepareScenario(server.url);
    const visits = [];
    while (visits.length < 5) visits.push(await measureVisit(browser, server.url, scenario));
    const getMedian = (times: number[]): number | string => (times.length > 0 ? computePercentile(times, 0.5) : '');
    printRow(
      name,
      getMedian(visits.map(({ readyMs }) => readyMs)),
      getMedian(visits.flatMap(({ clickLatencies }) => clickLatencies)),
      visits[0]!.bytes / 1000,
    );
  }
  await benchmarkBrowserDictionary(browser);
  await browser.close();
  await server.close();
}
