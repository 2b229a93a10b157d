import type { Schemas } from 'wordgrid/client';
import { ENDPOINTS, createSolveRequests } from './endpoints.js';
import { mapConcurrently, postJson, measureThroughput, requestJson, launchBenchServer, type Server } from './load.js';
import { createRange, printTable, type Settings } from './measure.js';
import { startPostgres } from './stores.js';

/**
 * Measures requests per second for routes that cannot be repeated on one game, with Node's client, which is slower
 * than wrk.
 */
async function measureNonRepeatableRoutes({ url }: Server): Promise<number[]> {
  const games = await mapConcurrently(createRange(5000), () =>
    postJson<Schemas['Board']>(url, '/boards', { multiplayer: true }),
  );
  const rates = [];
  for (const [method, suffix, body] of [
    ['POST', '/players', { name: 'a' }],
    ['POST', '/start', {}],
    ['DELETE', '', undefined],
  ] as const) {
    const start = performance.now();
    await mapConcurrently(games, ({ id, hostToken }) =>
      requestJson(url, { method, path: `/boards/${id}${suffix}`, body, token: hostToken }),
    );
    rates.push((1000 * games.length) / (performance.now() - start));
  }
  return rates;
}

async function measureSequentially<Result>(
  servers: readonly Server[],
  measure: (server: Server) => Promise<Result>,
): Promise<Result[]> {
  const results = [];
  for (const server of servers) results.push(await measure(server));
  return results;
}

export async function benchmarkEndpoints({ seconds, only, polish }: Settings): Promise<void> {
  const postgres = await startPostgres();
  const args = polish ? ['--dictionary', `pl=${polish}`] : [];
  const servers = await Promise.all([
    launchBenchServer([...args, '--store', 'memory']),
    launchBenchServer(args),
    ...(postgres ? [launchBenchServer([...args, '--store', postgres.url])] : []),
  ]);
  const printRow = printTable(
    'Every endpoint, requests a second',
    'request',
    'memory',
    'SQLite',
    ...(postgres ? ['PostgreSQL'] : []),
  );
  const endpoints: typeof ENDPOINTS = {
    ...ENDPOINTS,
    ...(polish && { '/solve, Polish': () => createSolveRequests(4, 2000, { dictionary: 'pl' }) }),
  };
  try {
    // Loads the dictionaries, and warms the code that all rows share.
    await measureSequentially(servers, async ({ url }) => {
      await requestJson(url, { path: '/dictionaries' });
      return measureThroughput(url, await ENDPOINTS.paths!(url), 2);
    });
    for (const [name, createRequests] of Object.entries(endpoints).filter(([key]) => key.includes(only))) {
      const connections = name.includes('100x100') ? 4 : 32;
      printRow(
        name,
        ...(await measureSequentially(servers, async ({ url }) =>
          measureThroughput(url, await createRequests(url), seconds, { connections }),
        )),
      );
    }
    if (only !== '') return;
    const nonRepeatableRates = await measureSequentially(servers, measureNonRepeatableRoutes);
    ['players', 'start', 'DELETE'].forEach((name, index) =>
      printRow(`${name} (Node client)`, ...nonRepeatableRates.map((rates) => rates[index]!)),
    );
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await postgres?.remove();
  }
}
