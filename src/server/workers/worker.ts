import { setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { WordgridError, type ErrorCode, type ErrorDetails } from '../../engine/errors.js';
import { loadDictionary } from '../../node/load-dictionary.js';
import type { LoadOptions } from '../../node/load-options.js';
import { toSharedMemory, openSharedDictionary, type SharedDictionary } from '../../node/shared-dictionary.js';
import { getTask, type TaskInput, type TaskName } from './tasks.js';

// Gives the main thread priority when all cores are busy. Only Linux gives a thread a priority of its own.
if (process.platform === 'linux') setPriority(19);

export interface WorkerTask {
  readonly name: TaskName;
  readonly dictionary: SharedDictionary;
  readonly input: TaskInput<TaskName>;
}

/** An error's own fields would be lost between threads, so it travels as a value. */
export interface WorkerResult {
  readonly value?: unknown;
  readonly error?: readonly [ErrorCode, string, ErrorDetails];
}

export function runTask({ name, dictionary, input }: WorkerTask): WorkerResult {
  try {
    const value: unknown = getTask(name).run(openSharedDictionary(dictionary), input);
    // The main thread would have to copy other bytes, and a reply can be megabytes.
    return { value: value instanceof Uint8Array ? toSharedMemory(value) : value };
  } catch (error) {
    if (error instanceof WordgridError) return { error: [error.code, error.message, error.details] };
    throw error;
  }
}

export async function buildDictionary({
  path,
  ...options
}: LoadOptions & { readonly path: string }): Promise<Uint8Array> {
  const onProgress = (fraction: number): void => parentPort!.postMessage(fraction);
  return toSharedMemory((await loadDictionary(path, { ...options, onProgress })).toBytes());
}
