// Checks that take too long for the test suite. Each throws on failure.
import { sendBadRequests } from '../test/support/bad-requests.js';
import { requestJson, launchBenchServer } from './load.js';
import { printTable, type Settings } from './measure.js';

export async function benchmarkBadRequests({ seed }: Settings): Promise<void> {
  const server = await launchBenchServer();
  try {
    const statuses = await sendBadRequests(server.url, 100_000, seed);
    await requestJson(server.url, { path: '/healthz' });
    const printRow = printTable('100,000 generated bad requests, each reply within the contract', 'status', 'replies');
    for (const [status, count] of Object.entries(statuses)) printRow(status, String(count));
  } finally {
    await server.stop();
  }
}
