import type { Schemas } from '../client.js';
import { computeBackoffMs } from '../retry.js';
import type { TryOptions, Reply } from './requests.js';

/**
 * The time from the start of one try to the start of the next, while no try has a final reply. Three tries start
 * within 2 s, so two of them may be lost on pooled connections that are dead.
 */
export const HEDGE_INTERVAL_MS = 900;

export interface HedgeOptions<Result> {
  /** Sends one try. Tries overlap, so the request must be idempotent. */
  readonly sendTry: (attempt: TryOptions) => Promise<Result>;
  /**
   * Distinct timeouts in milliseconds, longest first. A new try takes the first that no try in flight has, so their
   * count bounds the concurrency. The longest bounds the round-trip time, and the shortest the delay after an outage.
   */
  readonly getTimeouts: () => readonly number[];
  /** Called with the problem of each 429 or 5xx reply. */
  readonly onTransientProblem?: (problem: Schemas['Problem']) => void;
  readonly signal: AbortSignal;
}

/**
 * Repeats a request until one try has a final reply, then aborts the other tries. A lost try and a slow one look the
 * same to the client, so a new try starts while older ones stay in flight.
 */
export class HedgedRequest<Result extends Reply<unknown>> {
  /** The first reply without `retryAfter`, or undefined if `signal` aborts first. */
  readonly reply: Promise<Result | undefined>;
  readonly #controller = new AbortController();
  readonly #timeoutsInFlight = new Set<number>();
  #finalReply: Result | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failureCount = 0;
  /** This and `#retryAfterEndsAt` are `performance.now()` values, which a change of the system clock does not affect. */
  #lastTryStartedAt = 0;
  #retryAfterEndsAt = 0;

  constructor(private readonly options: HedgeOptions<Result>) {
    const abortTries = (): void => this.#controller.abort();
    options.signal.addEventListener('abort', abortTries);
    this.reply = new Promise((resolve) => {
      this.#controller.signal.addEventListener('abort', () => {
        options.signal.removeEventListener('abort', abortTries);
        clearTimeout(this.#timer);
        resolve(this.#finalReply);
      });
    });
    if (options.signal.aborted) abortTries();
    else void this.#startTry();
  }

  /** Cuts the backoff after a failure short. It has no effect on a `Retry-After`, or while a try is in flight. */
  retryNow(): void {
    if (this.#timeoutsInFlight.size === 0) this.#scheduleTry(0);
  }

  #scheduleTry(startAt: number): void {
    if (this.#controller.signal.aborted) return;
    clearTimeout(this.#timer);
    const delay = Math.max(startAt, this.#retryAfterEndsAt) - performance.now();
    this.#timer = setTimeout(() => void this.#startTry(), Math.max(delay, 0));
  }

  async #startTry(): Promise<void> {
    const { sendTry, getTimeouts, onTransientProblem } = this.options;
    const { signal } = this.#controller;
    this.#scheduleTry(performance.now() + HEDGE_INTERVAL_MS);
    const timeout = getTimeouts().find((candidate) => !this.#timeoutsInFlight.has(candidate));
    if (timeout === undefined) return;

    this.#lastTryStartedAt = performance.now();
    this.#timeoutsInFlight.add(timeout);
    const reply = await sendTry({ timeout, signal });
    this.#timeoutsInFlight.delete(timeout);
    if (signal.aborted) return;
    if (reply.retryAfter === undefined) {
      this.#finalReply = reply;
      return this.#controller.abort();
    }
    this.#retryAfterEndsAt = Math.max(this.#retryAfterEndsAt, performance.now() + reply.retryAfter);
    this.#scheduleTry(this.#lastTryStartedAt + Math.min(computeBackoffMs(this.#failureCount++), HEDGE_INTERVAL_MS));
    if (reply.problem) onTransientProblem?.(reply.problem);
  }
}
