import { availableParallelism } from 'node:os';
import { functionSchema, validate, objectSchema, optional, createSchema, integerSchema } from '../engine/validation.js';
import type { Dictionary } from '../engine/dictionary/dictionary.js';
import { selectBestResult, planRuns, type OptimizeOptions, type Optimum } from '../engine/generator/optimize.js';
import { generatorFields } from '../engine/generator/options.js';
import type { RunReport, RunTask } from './optimize-worker.js';
import { resolvePackagePath } from './package-files.js';
import { shareDictionary } from './shared-dictionary.js';

export interface ParallelOptions extends OptimizeOptions {
  /** Default: one for each core. */
  readonly threads?: number;
  /** Ends the search early, with the best board so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (bestSoFar: Optimum) => void;
}

const optionsSchema = objectSchema<ParallelOptions>({
  ...generatorFields,
  threads: optional(integerSchema(1)),
  signal: optional(createSchema((value) => value instanceof AbortSignal, 'an AbortSignal')),
  onProgress: optional(functionSchema()),
});

/** `optimizeBoard` on every core, with the same result. */
export async function optimizeInParallel(dictionary: Dictionary, parallelOptions: ParallelOptions): Promise<Optimum> {
  const options = validate(optionsSchema, parallelOptions ?? {});
  const runs = planRuns(dictionary, options);
  const { signal, onProgress } = options;
  const threads = Math.min(options.threads ?? availableParallelism(), runs.length);
  // Imported here, since programs that only load a dictionary should not wait for it.
  const { Piscina } = await import('piscina');
  const pool = new Piscina<RunTask, Optimum>({
    filename: resolvePackagePath('dist/node/optimize-worker.js'),
    minThreads: threads,
    maxThreads: threads,
  });
  const results = new Map<number, Optimum>();
  const bestSoFar = (): Optimum => selectBestResult([...results].sort(([a], [b]) => a - b).map(([, result]) => result));

  const stopped = new Promise<void>((resolve) => {
    // An early stop waits for one report, so that there is a board to give.
    const stopIfAborted = (): void => void (signal?.aborted && results.size > 0 && resolve());
    signal?.addEventListener('abort', stopIfAborted, { once: true });
    pool.on('message', ({ index, best }: RunReport) => {
      if (best.boardsScored > (results.get(index)?.boardsScored ?? 0)) results.set(index, best);
      stopIfAborted();
    });
  });
  const progressTimer = setInterval(() => results.size > 0 && onProgress?.(bestSoFar()), 100);

  const queue = runs.entries();
  async function processRuns(): Promise<void> {
    for (const [index, run] of queue)
      results.set(index, await pool.run({ dictionary: shareDictionary(dictionary), run, index }));
  }
  try {
    await Promise.race([stopped, Promise.all(Array.from({ length: threads }, processRuns))]);
    return bestSoFar();
  } finally {
    clearInterval(progressTimer);
    await pool.destroy();
  }
}
