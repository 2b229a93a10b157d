import type { Schemas } from '../client.js';
import { openEventStream, type StreamTiming } from '../events.js';
import { computeBackoffMs, sleep } from '../retry.js';
import { HedgedRequest } from './hedged-request.js';
import type { Input } from './machine.js';
import { readBoard, type GameEndpoint, type Reply } from './requests.js';

/** A stream times out after one missed heartbeat, which leaves time to replace it before the game shows as offline. */
const TIMING: StreamTiming = { heartbeat: 1, connectTimeoutMs: 15_000, idleTimeoutMs: 2000 };
const POLL_MS = 1000;
const READ_TIMEOUT_MS = 30_000;

interface BoardReply extends Reply<Schemas['Board']> {
  /** Whether an earlier try of the same read failed or is still unanswered. */
  readonly isRetry?: boolean;
}

export interface WatcherCallbacks {
  readonly dispatch: (input: Input) => void;
  /** The server answers again, after it had not. */
  readonly onReconnect: () => void;
  /** The timeouts for the concurrent tries of a read, given the longest. */
  readonly getTimeouts: (longestTimeout: number) => readonly number[];
}

/**
 * Keeps the board up to date from the event stream, or by polling each second while the stream is down or a proxy
 * buffers it. Only one source is dispatched at a time, so updates stay in order.
 */
export class BoardWatcher {
  #streamController: AbortController | undefined;
  #pollController: AbortController | undefined;
  #isStreaming = false;

  constructor(
    private readonly remote: GameEndpoint,
    private readonly callbacks: WatcherCallbacks,
  ) {}

  /** Restarts with a new stream. */
  start(): void {
    this.stop();
    void this.#followStream((this.#streamController = new AbortController()).signal);
    this.#startPolling(POLL_MS);
  }

  stop(): void {
    this.#streamController?.abort();
    this.#pollController?.abort();
    this.#streamController = undefined;
    this.#isStreaming = false;
  }

  /** Reads the board now, unless a stream brings its changes. While stopped, it reads just once. */
  catchUp(): void {
    if (!this.#isStreaming) this.#startPolling(0);
  }

  async #followStream(signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted; failures++) {
      const startedAt = performance.now();
      for await (const events of openEventStream(this.remote, TIMING, signal)) {
        if (signal.aborted) return;
        const hasOpened = !this.#isStreaming && events.length > 0;
        if (hasOpened) {
          this.#isStreaming = true;
          this.#pollController?.abort();
          failures = 0;
        }
        // Bytes before the first event may be anything, such as a network's sign-in page.
        if (this.#isStreaming) this.callbacks.dispatch({ type: 'events-received', events });
        if (hasOpened) this.callbacks.onReconnect();
      }
      if (signal.aborted) return;
      // A read that is in flight is not restarted, since on a slow link that would discard its progress.
      const isBeforeFirstRead = failures === 0 && performance.now() - startedAt < POLL_MS;
      if (this.#isStreaming || isBeforeFirstRead) this.#startPolling(0);
      this.#isStreaming = false;
      await sleep(computeBackoffMs(failures), signal);
    }
  }

  #startPolling(delay: number): void {
    this.#pollController?.abort();
    void this.#poll(delay, (this.#pollController = new AbortController()).signal);
  }

  async #poll(delay: number, signal: AbortSignal): Promise<void> {
    const { dispatch, onReconnect } = this.callbacks;
    await sleep(delay, signal);
    while (!signal.aborted) {
      const { data: board, problem, retryAfter, isRetry } = (await this.#requestBoard(signal)) ?? {};
      if (signal.aborted) return;
      if (retryAfter === undefined) {
        dispatch({
          type: 'events-received',
          events: [problem ? { type: 'problem', problem } : { type: 'snapshot', board: board! }],
        });
      } else if (problem) {
        dispatch({ type: 'transient-error', problem });
      }
      if (signal.aborted || !this.#streamController) return;
      if (isRetry) {
        // The stream's own try may be stuck in the outage.
        this.start();
        return onReconnect();
      }
      await sleep(POLL_MS * (0.5 + Math.random() / 2), signal);
    }
  }

  /** Sends a hedged read, or a single try while the watcher is stopped. */
  #requestBoard(signal: AbortSignal): Promise<BoardReply | undefined> {
    if (!this.#streamController) return readBoard(this.remote, { timeout: READ_TIMEOUT_MS, signal });
    let tryCount = 0;
    return new HedgedRequest<BoardReply>({
      sendTry: async (attempt) => ({ isRetry: tryCount++ > 0, ...(await readBoard(this.remote, attempt)) }),
      getTimeouts: () => this.callbacks.getTimeouts(READ_TIMEOUT_MS),
      onTransientProblem: (problem) => this.callbacks.dispatch({ type: 'transient-error', problem }),
      signal,
    }).reply;
  }
}
