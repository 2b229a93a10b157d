import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Dictionary } from '../../engine/dictionary/dictionary.js';
import { WordgridError } from '../../engine/errors.js';
import type { WorkLimits } from '../../engine/game/deal.js';
import { resolvePackagePath } from '../../node/package-files.js';
import { shareDictionary } from '../../node/shared-dictionary.js';
import type { Caller } from '../limits/caller.js';
import { FairQueue } from './fair-queue.js';
import { getTask, type TaskInput, type TaskName, type TaskResult } from './tasks.js';
import type { WorkerResult, WorkerTask } from './worker.js';

export const WORKER_FILE = resolvePackagePath('dist/server/workers/worker.js');

/** About a millisecond. A search is the same under any limit, so a worker that repeats it gets the same result. */
const MAIN_THREAD_LIMITS: WorkLimits = { maxSteps: 60_000 };
/** At least two, so that one is always left for a second client. */
const THREAD_COUNT = Math.max(2, availableParallelism());
const IDLE_TIMEOUT_MS = 60_000;

/** Without `getDisconnectSignal` the task is never cancelled, which suits one whose result several requests share. */
export type TaskOwner = Pick<Caller, 'client'> & Partial<Pick<Caller, 'getDisconnectSignal'>>;

const isStepLimitError = (error: unknown): boolean =>
  error instanceof WordgridError && (error.code === 'work-limit' || error.code === 'target-unreachable');

/** Undefined if the task does not fit `MAIN_THREAD_LIMITS`. */
export function tryOnMainThread<Name extends TaskName>(
  name: Name,
  dictionary: Dictionary,
  input: TaskInput<Name>,
): { readonly value: TaskResult<Name> } | undefined {
  const task = getTask(name);
  try {
    return task.isLarge(input) ? undefined : { value: task.run(dictionary, input, MAIN_THREAD_LIMITS) };
  } catch (error) {
    if (!isStepLimitError(error)) throw error;
    return undefined;
  }
}

/** The pool of worker threads, behind a bounded queue. */
export class Workers {
  readonly #queue = new FairQueue(THREAD_COUNT);
  #pool: Piscina<WorkerTask, WorkerResult> | undefined;

  /** Tasks that are queued or running. */
  get taskCount(): number {
    return this.#queue.taskCount;
  }

  /** Runs a task on the main thread if it fits `MAIN_THREAD_LIMITS`, and otherwise on a worker. */
  async run<Name extends TaskName>(
    owner: TaskOwner,
    name: Name,
    dictionary: Dictionary,
    input: TaskInput<Name>,
  ): Promise<TaskResult<Name>> {
    const result = tryOnMainThread(name, dictionary, input);
    return result ? result.value : this.runOnWorker(owner, name, dictionary, () => input);
  }

  /** `createInput` is called once a thread is free. A task that has started runs to its end, which its steps bound. */
  async runOnWorker<Name extends TaskName>(
    owner: TaskOwner,
    name: Name,
    dictionary: Dictionary,
    createInput: () => TaskInput<Name> | Promise<TaskInput<Name>>,
  ): Promise<TaskResult<Name>> {
    this.#pool ??= new Piscina({
      filename: WORKER_FILE,
      name: 'runTask',
      // A second client must not wait for its thread to start.
      minThreads: 2,
      maxThreads: THREAD_COUNT,
      idleTimeout: IDLE_TIMEOUT_MS,
      // Sizes V8's young generation for one 100x100 result, since earlier collections compete with moves for cores.
      resourceLimits: { maxYoungGenerationSizeMb: 192 },
    });
    const { value, error } = await this.#queue.run(owner.client, owner.getDisconnectSignal?.(), async () =>
      this.#pool!.run({ name, dictionary: shareDictionary(dictionary), input: await createInput() }),
    );
    if (error) throw new WordgridError(...error);
    return value as TaskResult<Name>;
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
