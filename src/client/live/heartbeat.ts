import type { Schemas } from '../client.js';
import { sleep } from '../retry.js';
import { HedgedRequest } from './hedged-request.js';
import { sendHeartbeat, type GameEndpoint } from './requests.js';

const INTERVAL_MS = 5000;
/** Under the 20 s after which the server marks the host as away, so a heartbeat is sent in time even if no reply is. */
const TIMEOUT_MS = 15_000;

/** Sends the host's heartbeats while the game is visible, in a game that allows takeover. */
export class HostHeartbeat {
  #controller: AbortController | undefined;
  /** The board's `host.playerId` at the last update. Undefined while no heartbeats are due. */
  #host: string | null | undefined;

  /** `getTimeouts` gives the timeouts for the concurrent tries of a heartbeat, given the longest. */
  constructor(
    private readonly remote: GameEndpoint,
    private readonly getTimeouts: (longestTimeout: number) => readonly number[],
  ) {}

  /** `board` is undefined while the game is hidden, which stops the heartbeats. */
  update(board: Schemas['Board'] | undefined): void {
    const host = board?.host?.playerId;
    if (host === this.#host) return;
    this.#host = host;
    this.#controller?.abort();
    const mayBeHost = host === null ? this.remote.hostToken : host && this.remote.token;
    if (mayBeHost) void this.#sendPeriodically(board!, (this.#controller = new AbortController()).signal);
  }

  /** A live game does not know its player's id, so it stops when the server rejects a heartbeat. */
  async #sendPeriodically(board: Schemas['Board'], signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const next = sleep(INTERVAL_MS, signal);
      const reply = await new HedgedRequest({
        sendTry: (attempt) => sendHeartbeat(this.remote, board, attempt),
        getTimeouts: () => this.getTimeouts(TIMEOUT_MS),
        signal,
      }).reply;
      await next;
      if (reply?.problem) return;
    }
  }
}
