import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import express from 'express';
import type { Browser } from 'playwright-core';
import { computePercentile, printTable } from './measure.js';

const RUN_COUNT = 9;
const PROGRAM = `import { Dictionary, parseBoard, solve } from 'wordgrid';
window.load = async (file) => {
  const start = performance.now();
  const dictionary = Dictionary.fromBytes(await (await fetch(file)).arrayBuffer());
  solve(parseBoard('TROS/FAME/OORI/NLED'), dictionary);
  return performance.now() - start;
};`;

/**
 * Times a minimal third-party page that fetches a dictionary and solves a board. Each run uses a new tab, so no code
 * is JIT-compiled yet.
 */
export async function benchmarkBrowserDictionary(browser: Browser): Promise<void> {
  const { outputFiles } = await build({ stdin: { contents: PROGRAM, resolveDir: '.' }, bundle: true, write: false });
  const app = express().get('/', (_, response) => response.send('<title>Solver</title>'));
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const printRow = printTable(
    'A dictionary in a browser, on loopback',
    'file',
    'KB gzipped',
    'ms until a board is solved',
  );
  for (const file of ['en.wgd', 'en-common.wgd', 'nl.wgd']) {
    const bytes = gzipSync(readFileSync(`dist/dictionaries/${file}`));
    app.get(`/${file}`, (_, response) => response.set('Content-Encoding', 'gzip').end(bytes));
    const loadTimesMs: number[] = [];
    while (loadTimesMs.length < RUN_COUNT) {
      const tab = await browser.newPage();
      await tab.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
      await tab.addScriptTag({ content: outputFiles[0]!.text });
      // Opening a tab uses the CPU briefly, which must not count as dictionary load time.
      await tab.waitForTimeout(400);
      loadTimesMs.push(await tab.evaluate<number>(`load('${file}')`));
      await tab.close();
    }
    printRow(file, bytes.length / 1000, computePercentile(loadTimesMs, 0.5));
  }
  server.close();
}
