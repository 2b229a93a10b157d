import { parentPort } from 'node:worker_threads';
import { runAnnealing, type Optimum, type AnnealingRun } from '../engine/generator/optimize.js';
import { openSharedDictionary, type SharedDictionary } from './shared-dictionary.js';

export interface RunTask {
  readonly dictionary: SharedDictionary;
  readonly run: AnnealingRun;
  readonly index: number;
}

export interface RunReport {
  readonly index: number;
  readonly best: Optimum;
}

export default function runTask({ dictionary, run, index }: RunTask): Optimum | undefined {
  let last: Optimum | undefined;
  for (const best of runAnnealing(openSharedDictionary(dictionary), run)) {
    parentPort!.postMessage({ index, best } satisfies RunReport);
    last = best;
  }
  return last;
}
