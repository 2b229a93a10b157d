import type { Schemas } from '../client.js';
import type { EntryResponse, QueueEntry } from './entries.js';
import { HEDGE_INTERVAL_MS, HedgedRequest } from './hedged-request.js';
import type { Input } from './machine.js';
import { sendEntry, type GameEndpoint, type Reply } from './requests.js';

/**
 * In an outage the shortest try is replaced at every interval. The 5 s try serves a link that returns too slow for the
 * shortest try while the 30 s try still hangs.
 */
const ENTRY_TIMEOUTS_MS: readonly number[] = [30_000, 5000, HEDGE_INTERVAL_MS];

export interface SenderCallbacks {
  readonly getNextEntry: () => QueueEntry | undefined;
  readonly getBoard: () => Schemas['Board'] | undefined;
  readonly dispatch: (input: Input) => void;
  readonly onResponse: (response: EntryResponse) => void;
}

/** Sends the waiting entries one at a time, each until it has an answer. Its key makes it count once. */
export class EntrySender {
  #controller: AbortController | undefined;
  #request: HedgedRequest<Reply<Schemas['Verdict']>> | undefined;

  constructor(
    private readonly remote: GameEndpoint,
    private readonly callbacks: SenderCallbacks,
  ) {}

  get isSending(): boolean {
    return this.#controller !== undefined;
  }

  start(): void {
    if (!this.#controller) void this.#sendAll((this.#controller = new AbortController()).signal);
  }

  /** For when the server is reachable again. Tries in flight are not aborted, since they may only be slow. */
  retryNow(): void {
    this.#request?.retryNow();
    this.start();
  }

  stop(): void {
    this.#controller?.abort();
    this.#controller = this.#request = undefined;
  }

  async #sendAll(signal: AbortSignal): Promise<void> {
    const { getNextEntry, getBoard, dispatch, onResponse } = this.callbacks;
    for (let entry = getNextEntry(); entry; entry = getNextEntry()) {
      this.#request = new HedgedRequest({
        sendTry: (attempt) => sendEntry(this.remote, entry, getBoard(), attempt),
        getTimeouts: () => ENTRY_TIMEOUTS_MS,
        onTransientProblem: (problem) => dispatch({ type: 'transient-error', problem }),
        signal,
      });
      const reply = await this.#request.reply;
      if (!reply || signal.aborted) return;
      const response: EntryResponse = { verdict: reply.data, problem: reply.problem };
      dispatch({ type: 'response', key: entry.key, response });
      onResponse(response);
      if (signal.aborted) return;
    }
    this.#controller = this.#request = undefined;
  }
}
