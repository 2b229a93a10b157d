// What the main thread and the database thread send each other.
import type { MessagePort, Worker } from 'node:worker_threads';
import type { StoreAddress } from './address.js';
import type { Log, Usage } from './connection.js';
import type { StoreErrorCode } from './errors.js';
import type { Queries } from './queries.js';

export interface ThreadOptions {
  readonly address: StoreAddress;
  readonly maxBytes: number;
  /** Whether events go into the outbox. */
  readonly hasWebhooks: boolean;
}

export interface Call {
  readonly id: number;
  readonly method: keyof Queries | 'prepare' | 'close';
  readonly args: readonly unknown[];
}

/** Without a `code` it is no `StoreError`. */
export interface Failure {
  readonly code?: StoreErrorCode;
  readonly message: string;
  readonly stack?: string;
}

export type ThreadMessage =
  | { readonly type: 'result'; readonly id: number; readonly value?: unknown; readonly failure?: Failure }
  | { readonly type: 'usage'; readonly usage: Usage }
  | { readonly type: 'changed'; readonly gameIds: readonly string[] | undefined }
  | { readonly type: 'log'; readonly args: Parameters<Log> };

interface BatchOptions<Item> {
  /** A batch of this size is sent at once. */
  readonly maxSize?: number;
  /** May add items. */
  readonly beforeSending?: (items: Item[]) => void;
}

/** Returns a function that sends an item. The items of one tick go in one message. */
export function createBatchSender<Item>(
  port: MessagePort | Worker,
  { maxSize, beforeSending }: BatchOptions<Item>,
): (item: Item) => void {
  const items: Item[] = [];
  function flush(): void {
    if (items.length === 0) return;
    beforeSending?.(items);
    port.postMessage(items.splice(0), []);
  }
  return (item) => {
    if (items.push(item) === maxSize) flush();
    else if (items.length === 1) process.nextTick(flush);
  };
}
