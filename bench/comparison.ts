// What the benchmarks that compare a small store with a large one share.
import { parseStoreAddress } from '../src/database/address.js';
import type { Connection } from '../src/database/connection.js';
import { withConnection } from '../src/database/open-connection.js';
import { launchBenchServer, type RestartableServer } from './load.js';
import { computePercentile, formatRatio } from './measure.js';

export const ROUND_COUNT = 5;

export type PrintRow = (...cells: (string | number)[]) => void;

export const withStore = <Result>(
  store: string,
  callback: (connection: Connection) => Promise<Result>,
): Promise<Result> => withConnection(parseStoreAddress(store), () => undefined, callback);

export async function withServer<Result>(
  store: string,
  callback: (server: RestartableServer) => Promise<Result>,
): Promise<Result> {
  const server = await launchBenchServer(['--store', store]);
  return callback(server).finally(() => server.stop());
}

/** Runs the two `measurements` alternately, and prints their medians and ratio. */
export async function printComparison(
  printRow: PrintRow,
  label: string,
  name: string,
  measurements: readonly (() => Promise<number>)[],
): Promise<void> {
  const samples = measurements.map((): number[] => []);
  for (let round = 0; round < ROUND_COUNT; round++)
    for (const [index, measure] of measurements.entries()) samples[index]!.push(await measure());
  const [small, large] = samples.map((values) => computePercentile(values, 0.5));
  printRow(label, name, small!, large!, formatRatio(large!, small));
}
