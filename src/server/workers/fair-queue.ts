import { ApiError } from '../errors.js';

const MAX_WAITING_PER_THREAD = 16;
/** How many clients can have a full queue before all others are refused. */
const MAX_FULL_QUEUES = 16;

/** Assigns threads to clients round-robin. No client gets all threads, so another's task need not wait for a long one. */
export class FairQueue {
  /** Tasks that are waiting or running. */
  taskCount = 0;
  #runningCount = 0;
  readonly #runningByClient = new Map<string, number>();
  /** In the order in which the clients will be served. */
  readonly #waiting = new Map<string, Set<() => void>>();

  constructor(private readonly threadCount: number) {}

  /** Runs `task` once a thread is free, unless `signal` has aborted by then. */
  async run<Result>(client: string, signal: AbortSignal | undefined, task: () => Promise<Result>): Promise<Result> {
    const perClient = this.threadCount * MAX_WAITING_PER_THREAD;
    const total = perClient * MAX_FULL_QUEUES;
    if (signal?.aborted || (this.#waiting.get(client)?.size ?? 0) >= perClient || this.taskCount >= total) {
      throw new ApiError(
        'busy',
        `The worker queue is full (limits: ${perClient} tasks for each client, ${total} in total).`,
      );
    }
    this.taskCount++;
    try {
      await this.#acquireThread(client, signal);
      return await task().finally(() => {
        this.#addRunning(client, -1);
        this.#startWaiting();
      });
    } finally {
      this.taskCount--;
    }
  }

  #acquireThread(client: string, signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const queue = this.#waiting.getOrInsert(client, new Set()).add(resolve);
      signal?.addEventListener('abort', () => {
        if (!queue.delete(resolve)) return;
        if (queue.size === 0) this.#waiting.delete(client);
        reject(new ApiError('busy', 'The caller disconnected before the task started.'));
      });
      this.#startWaiting();
    });
  }

  #startWaiting(): void {
    for (const [client, queue] of this.#waiting) {
      if (this.#runningCount === this.threadCount) return;
      if (this.#runningByClient.get(client) === this.threadCount - 1) continue;
      const [start] = queue;
      queue.delete(start!);
      this.#waiting.delete(client);
      if (queue.size > 0) this.#waiting.set(client, queue);
      this.#addRunning(client, 1);
      start!();
    }
  }

  #addRunning(client: string, change: 1 | -1): void {
    this.#runningCount += change;
    const count = (this.#runningByClient.get(client) ?? 0) + change;
    if (count === 0) this.#runningByClient.delete(client);
    else this.#runningByClient.set(client, count);
  }
}
