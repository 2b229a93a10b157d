import { LRUCache } from 'lru-cache';
import { createRateLimitError } from '../errors.js';

const MAX_WRONG_CODES = 100;
const REFILL_MS = 6000;
const CAPACITY_MS = MAX_WRONG_CODES * REFILL_MS;

/** A token bucket of wrong room codes for each client, since a code is short enough to guess. */
export class RoomCodeLimit {
  /** When each client's bucket will be full again. */
  readonly #fullAt = new LRUCache<string, number>({ max: 50_000 });

  constructor(private readonly clock: () => number) {}

  /** With an empty bucket a right code is refused too, or the refusals would identify the wrong ones. */
  countGuess(client: string, isWrong: boolean): void {
    const now = this.clock();
    const known = this.#fullAt.get(client) ?? now;
    // A later time was set while the clock had jumped ahead.
    const fullAt = (known > now && known <= now + 2 * CAPACITY_MS ? known : now) + REFILL_MS;
    const waitMs = fullAt - now - CAPACITY_MS;
    if (waitMs > 0)
      throw createRateLimitError(
        "Too many wrong room codes. The game's link still works.",
        waitMs,
        'error.too-many-room-codes',
      );
    if (isWrong) this.#fullAt.set(client, fullAt);
  }
}
