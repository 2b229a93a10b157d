import { LRUCache } from 'lru-cache';
import type { Database } from '../../database/database.js';
import { DAY_MS } from '../../engine/game/calendar.js';
import { createRateLimitError } from '../errors.js';

const FULL_STORE_BYTES = 1 << 30;

/**
 * For each kind of write: how full the store must be before the quota applies, and the multiple of the quota that
 * applies until then. PostgreSQL does not tell how full it is, so there only the multiple does.
 */
const THRESHOLDS = { create: { fullness: 0.5, multiple: 10 }, play: { fullness: 0.7, multiple: 20 } };

export type WriteKind = keyof typeof THRESHOLDS;

interface DailyUsage {
  byteCount: number;
  readonly resetsAt: number;
}

/** A daily quota of stored bytes for each client. It reserves the upper half of the store for clients within it. */
export class StorageQuota {
  readonly #usage = new LRUCache<string, DailyUsage>({ max: 50_000 });

  constructor(
    private readonly database: Pick<Database, 'usage'>,
    /** The quota in a store of `FULL_STORE_BYTES` or more. A smaller store has a proportionally smaller one. */
    private readonly maxBytes: number,
    private readonly clock: () => number,
  ) {}

  add(client: string, byteCount: number): void {
    const usage = this.#getUsage(client);
    if (usage) usage.byteCount += byteCount;
    else this.#usage.set(client, { byteCount, resetsAt: this.clock() + DAY_MS });
  }

  /** The milliseconds until the quota resets, if it blocks this kind of write, and otherwise 0. */
  getWaitMs(client: string, kind: WriteKind): number {
    const usage = this.#getUsage(client);
    return usage && usage.byteCount >= this.#getQuota(kind) ? Math.max(0, usage.resetsAt - this.clock()) : 0;
  }

  checkQuota(client: string, kind: WriteKind): void {
    const waitMs = this.getWaitMs(client, kind);
    if (waitMs > 0)
      throw createRateLimitError(
        `The client's daily quota of ${this.#getQuota(kind)} stored bytes is used up.`,
        waitMs,
      );
  }

  /** Undefined once the client's day is over, or if it began while the clock had jumped ahead. */
  #getUsage(client: string): DailyUsage | undefined {
    const [usage, now] = [this.#usage.get(client), this.clock()];
    return usage && usage.resetsAt > now && usage.resetsAt < now + 2 * DAY_MS ? usage : undefined;
  }

  #getQuota(kind: WriteKind): number {
    const [{ used, total }, { fullness, multiple }] = [this.database.usage, THRESHOLDS[kind]];
    return Math.ceil(this.maxBytes * (used < total * fullness ? multiple : Math.min(1, total / FULL_STORE_BYTES)));
  }
}
