import type { Log } from './connection.js';
import { StoreError } from './errors.js';
import { READING_INTERVAL_MS } from './expiry.js';
import type { Queries } from './queries.js';
import type { DueTimes } from './repositories/webhooks.js';

const INTERVAL_MS = 1000;

/** Compacts games, deletes what has expired, and finishes interrupted corrections, in the background. */
export class Maintenance {
  /** The lowest time seen since the last deletion began. */
  #earlierReading = Infinity;
  #savedReading: number | undefined;
  /** What had expired by this time may be deleted. */
  #cutoff = 0;
  #hasExpiredRows = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly queries: Queries,
    private readonly clock: () => number,
    private readonly log: Log,
  ) {
    this.#schedule(INTERVAL_MS);
  }

  /** The server reads its clock through this, so that every step back is seen. It gives whole milliseconds. */
  readonly readClock = (): number => {
    const now = Math.floor(this.clock());
    this.#earlierReading = Math.min(this.#earlierReading, now);
    return now;
  };

  getDueTimes(): DueTimes {
    const now = this.readClock();
    return { now, cutoff: Math.min(this.#cutoff, now) };
  }

  /** Does one batch of each kind of work. Resolves to whether there may be more. */
  async runOnce(): Promise<boolean> {
    await this.#advanceCutoff();
    const { now, cutoff } = this.getDueTimes();
    if (this.#hasExpiredRows) this.#hasExpiredRows = await this.queries.deleteExpired(cutoff);
    const hasUnsyncedAttempts = await this.queries.resumeAttemptSync(now);
    return (await this.queries.compactGames(now, cutoff)) || this.#hasExpiredRows || hasUnsyncedAttempts;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /**
   * Deletion goes by the earlier of two readings that are an hour apart, so a clock that jumps ahead and returns deletes
   * nothing. That reading is saved, so that a server which never runs for an hour deletes too.
   */
  async #advanceCutoff(): Promise<void> {
    if (this.#savedReading === undefined) {
      this.#savedReading = Number((await this.queries.getSetting('clock_reading')) ?? Infinity);
      this.#earlierReading = Math.min(this.#earlierReading, this.#savedReading);
    }
    const now = this.readClock();
    if (now - this.#earlierReading >= READING_INTERVAL_MS)
      [this.#cutoff, this.#earlierReading, this.#hasExpiredRows] = [Math.floor(this.#earlierReading), now, true];
    if (this.#earlierReading === this.#savedReading) return;
    this.#savedReading = this.#earlierReading;
    // A full store must still delete.
    await this.queries.setSetting('clock_reading', String(this.#savedReading)).catch(() => undefined);
  }

  #schedule(delayMs: number): void {
    this.#timer = setTimeout(() => void this.#run(), delayMs).unref();
  }

  async #run(): Promise<void> {
    const startedAt = performance.now();
    const hasMore = await this.runOnce().catch((error: Error) => {
      if (!(error instanceof StoreError) && this.#timer)
        this.log('error', 'maintenance failed', { stack: error.stack });
      return false;
    });
    // A backlog takes at most half of the database thread's time.
    if (this.#timer) this.#schedule(hasMore ? performance.now() - startedAt : INTERVAL_MS);
  }
}
