// Sends the outbox to the operator's URL as Standard Webhooks. Any number of servers can share one outbox.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Webhook } from 'standardwebhooks';
import type { Database } from '../../database/database.js';
import { StoreError } from '../../database/errors.js';
import type { Maintenance } from '../../database/maintenance.js';
import { MAX_RETRY_DELAY_MS, WEBHOOK_LIFETIME_MS, type WebhookRow } from '../../database/repositories/webhooks.js';
import { ApiError } from '../errors.js';
import type { GameRepository } from '../repositories/games.js';

const POLL_INTERVAL_MS = 250;
const REQUEST_TIMEOUT_MS = 10_000;
/** After a kill, the events that were being sent wait this long. */
const LEASE_MS = REQUEST_TIMEOUT_MS + 2000;
const MAX_CONCURRENT_REQUESTS = 20;

export interface WebhookSources {
  readonly database: Database;
  readonly games: GameRepository;
  readonly maintenance: Maintenance;
  readonly logger: Logger;
  readonly clock: () => number;
}

export class WebhookSender {
  readonly #signer: Webhook;
  readonly #stopping = new AbortController();
  readonly #loops: Promise<unknown>;

  constructor(
    private readonly url: string,
    secret: string,
    private readonly sources: WebhookSources,
  ) {
    this.#signer = new Webhook(secret);
    this.#loops = Promise.all([this.#repeat(() => this.#reportTimeouts()), this.#repeat(() => this.#sendBatch())]);
  }

  /** Requests in progress are aborted, and their events stay in the outbox. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#loops;
  }

  /** `step` resolves to whether it may have more to do at once. */
  async #repeat(step: () => Promise<boolean>): Promise<void> {
    const { signal } = this.#stopping;
    for (let hasMore = false; ;) {
      await sleep(hasMore ? 0 : POLL_INTERVAL_MS, undefined, { signal, ref: hasMore }).catch(() => undefined);
      if (signal.aborted) return;
      hasMore = await step().catch((error: Error) => {
        if (!(error instanceof StoreError))
          this.sources.logger.error({ stack: error.stack }, 'sending webhooks failed');
        return false;
      });
    }
  }

  /** No request causes a timeout or a closing. Reading a game saves its timeout with its event, on one server only. */
  async #reportTimeouts(): Promise<boolean> {
    const {
      database: { queries },
      games,
      maintenance,
    } = this.sources;
    const times = maintenance.getDueTimes();
    const ids = await queries.listTimedOutGames(times);
    const reads = await Promise.allSettled(ids.map((id) => games.read(id, { revealsAnswers: true })));
    const isUnreadable = (read: PromiseSettledResult<unknown>): boolean =>
      read.status === 'rejected' && read.reason instanceof ApiError && read.reason.code !== 'busy';
    await queries.clearDeadlines(ids.filter((_, index) => isUnreadable(reads[index]!)));
    const hasSavedAny = reads.some((read) => read.status === 'fulfilled' && read.value.game.clock.status === 'ended');
    return hasSavedAny || queries.reportClosedPuzzles(times);
  }

  async #sendBatch(): Promise<boolean> {
    const {
      database: { queries },
      clock,
    } = this.sources;
    const rows = await queries.leaseWebhooks(clock(), LEASE_MS, MAX_CONCURRENT_REQUESTS);
    await Promise.all(rows.map(async (row) => queries.settleWebhook(row.id, await this.#send(row))));
    return rows.length > 0;
  }

  /** Resolves to the time of the next try, or to undefined if there is none. */
  async #send({ id, payload, try_count, created_at }: WebhookRow): Promise<number | undefined> {
    const { logger, clock } = this.sources;
    const cause = await this.#post(id, payload).then(
      ({ ok, status }) => (ok ? undefined : `status ${status}`),
      (error: Error) => (error.cause as NodeJS.ErrnoException | undefined)?.code ?? error.name,
    );
    if (cause === undefined) return undefined;
    const delayMs = Math.min(1000 * 2 ** (try_count - 1), MAX_RETRY_DELAY_MS);
    const isDropped = delayMs === MAX_RETRY_DELAY_MS && clock() - created_at > WEBHOOK_LIFETIME_MS;
    // The URL may hold a secret, and is not logged.
    logger[isDropped ? 'error' : 'warn'](
      { id, cause, tryCount: try_count },
      isDropped ? 'webhook dropped' : 'webhook failed',
    );
    return isDropped ? undefined : clock() + delayMs;
  }

  async #post(id: string, payload: string): Promise<Response> {
    const sentAt = new Date();
    const response = await fetch(this.url, {
      method: 'POST',
      body: payload,
      headers: {
        'Content-Type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
        'webhook-signature': this.#signer.sign(id, sentAt, payload),
      },
      redirect: 'manual',
      signal: AbortSignal.any([this.#stopping.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]),
    });
    await response.body?.cancel();
    return response;
  }
}
