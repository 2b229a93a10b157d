import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { resolvePackagePath } from '../node/package-files.js';
import { describeAddress, type StoreAddress } from './address.js';
import type { Log, Usage } from './connection.js';
import { lockDirectory } from './directory.js';
import { StoreError } from './errors.js';
import { createBatchSender, type Call, type Failure, type ThreadMessage, type ThreadOptions } from './messages.js';
import type { Queries } from './queries.js';

/** A cause that keeps occurring is logged once in this time. */
const LOG_INTERVAL_MS = 60_000;
/** Few enough that the database works on some requests while the main thread decides the next. */
const MAX_CALLS_PER_MESSAGE = 12;
/** Closing waits this long for a PostgreSQL that does not answer. */
const CLOSE_TIMEOUT_MS = 3000;

function createOpenError(address: StoreAddress, cause: Error): Error {
  const advice = address.type === 'file' ? ' Another store is --store file:DIRECTORY, or --store memory.' : '';
  return new Error(`Cannot keep games in ${describeAddress(address)} (--store): ${cause.message}.${advice}`, { cause });
}

/** The main thread's handle on the database thread. */
export class Database {
  /** Each method runs on the database thread. It rejects with a `StoreError` if the database fails. */
  readonly queries = new Proxy({} as Queries, {
    get:
      (_, method: keyof Queries) =>
      (...args: unknown[]) =>
        this.#call(method, args),
  });
  /** As of the last result. */
  usage: Usage;
  /** Gets the ids of games that were deleted or that other servers have changed, or nothing if any may have been. */
  onChange: (gameIds?: readonly string[]) => void = () => undefined;
  readonly #worker: Worker;
  readonly #send: (call: Call) => void;
  readonly #pending = new Map<number, PromiseWithResolvers<unknown>>();
  readonly #loggedAt = new Map<string, number>();
  readonly #unlock: (() => void) | undefined;
  #callCount = 0;
  #isOutageLogged = false;
  #exitReason: string | undefined;

  /** Throws if the directory of a `file` store cannot be locked. */
  constructor(
    private readonly options: ThreadOptions,
    private readonly log: Log,
  ) {
    const { address, maxBytes } = options;
    try {
      this.#unlock = address.type === 'file' ? lockDirectory(address.directory) : undefined;
    } catch (error) {
      throw createOpenError(address, error as Error);
    }
    this.usage = { used: 0, total: address.type === 'memory' ? maxBytes : Infinity };
    // The parent's flags, such as --input-type, need not suit a worker's file.
    this.#worker = new Worker(resolvePackagePath('dist/database/thread.js'), { workerData: options, execArgv: [] })
      .on('message', (messages: ThreadMessage[]) => messages.forEach((message) => this.#receive(message)))
      .on('error', (error: Error) => log('error', 'the database thread failed', { stack: error.stack }))
      .on('exit', () => this.#rejectPending('the database thread has ended'));
    this.#worker.unref();
    this.#send = createBatchSender<Call>(this.#worker, { maxSize: MAX_CALLS_PER_MESSAGE });
  }

  /** Opens and migrates the database. Throws on configuration errors and damage, and tolerates connection failures. */
  async prepare(): Promise<void> {
    await this.#call('prepare', []).catch((error: Error) => {
      if (!(error instanceof StoreError)) throw createOpenError(this.options.address, error);
    });
  }

  async close(): Promise<void> {
    const closed = this.#call('close', []).catch(() => undefined);
    await (this.options.address.type === 'postgres'
      ? Promise.race([closed, sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false })])
      : closed);
    await this.#worker.terminate();
    this.#unlock?.();
  }

  #call(method: Call['method'], args: unknown[]): Promise<unknown> {
    if (this.#exitReason) return Promise.reject(new StoreError('store-unavailable', this.#exitReason));
    const [id, pending] = [this.#callCount++, Promise.withResolvers()];
    // The thread keeps the process alive only while a call waits.
    if (this.#pending.set(id, pending).size === 1) this.#worker.ref();
    this.#send({ id, method, args });
    return pending.promise;
  }

  #receive(message: ThreadMessage): void {
    if (message.type === 'usage') this.usage = message.usage;
    else if (message.type === 'changed') this.onChange(message.gameIds);
    else if (message.type === 'log') this.log(...message.args);
    else {
      const { resolve, reject } = this.#pending.get(message.id)!;
      this.#pending.delete(message.id);
      if (this.#pending.size === 0) this.#worker.unref();
      if (message.failure) return reject(this.#reportFailure(message.failure));
      if (this.#isOutageLogged) this.log('info', 'the store answers again');
      this.#isOutageLogged = false;
      resolve(message.value);
    }
  }

  #reportFailure({ code, message, stack }: Failure): Error {
    if (!code) return Object.assign(new Error(message), { stack });
    const [kind, now] = [message.replace(/\d+/g, ''), performance.now()];
    if (now - (this.#loggedAt.get(kind) ?? -Infinity) >= LOG_INTERVAL_MS) {
      this.#loggedAt.set(kind, now);
      this.#isOutageLogged = code === 'store-unavailable';
      this.log('error', code === 'store-full' ? 'the store is full' : 'the store is unavailable', { cause: message });
    }
    return new StoreError(code, message);
  }

  #rejectPending(reason: string): void {
    this.#exitReason = reason;
    for (const { reject } of this.#pending.values()) reject(new StoreError('store-unavailable', reason));
    this.#pending.clear();
  }
}
