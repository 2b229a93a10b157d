import { AbortableRequest } from './abortable-request.js';

export type Fetch = (request: Request) => Promise<Response>;

export interface RetryOptions {
  /** Further tries after a lost connection, a 429, 502, 503 or 504. Default 4. */
  readonly retries?: number;
  /** Milliseconds that one try may wait for a reply. Default 30,000. */
  readonly timeout?: number;
}

const RETRYABLE_STATUSES = new Set([429, 502, 503, 504]);
/** A longer `Retry-After` is the caller's to decide on. */
export const MAX_RETRY_DELAY_MS = 5000;

export const isProblem = ({ headers }: Response): boolean =>
  headers.get('Content-Type')?.startsWith('application/problem+json') ?? false;

/** In milliseconds, and 0 if the reply names none. */
export const getRetryAfterMs = ({ headers }: Response): number => Number(headers.get('Retry-After')) * 1000 || 0;

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', finish);
  });
}

/** Random, so that clients who failed together do not return together. */
export const computeBackoffMs = (attempt: number): number =>
  Math.min(MAX_RETRY_DELAY_MS, 200 * 2 ** attempt) * (0.5 + Math.random() / 2);

/** `crypto.randomUUID` is missing on pages served over plain http. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36).padStart(7, '0')).join('-');
}

async function sendOnce(fetch: Fetch, request: Request, timeout: number): Promise<Response> {
  const abortable = new AbortableRequest(request.clone(), request.signal);
  async function fetchWithBody(): Promise<Response> {
    const response = await fetch(abortable.request);
    // A connection can also break in the middle of the body, which reading a copy here finds out.
    await response.clone().arrayBuffer();
    return response;
  }
  return abortable.waitWithTimeout(timeout, fetchWithBody()).finally(() => abortable.dispose());
}

/** Gives every POST a key, and so can send any request again without its counting twice. */
export function withRetries(fetch: Fetch, { retries = 4, timeout = 30_000 }: RetryOptions): Fetch {
  return async (request) => {
    if (request.method === 'POST' && !request.headers.has('Idempotency-Key')) {
      request.headers.set('Idempotency-Key', newIdempotencyKey());
    }
    for (let attempt = 0; ; attempt++) {
      let delayMs = computeBackoffMs(attempt);
      try {
        const response = await sendOnce(fetch, request, timeout);
        delayMs = Math.max(delayMs, getRetryAfterMs(response));
        if (attempt === retries || !RETRYABLE_STATUSES.has(response.status) || delayMs > MAX_RETRY_DELAY_MS)
          return response;
      } catch (error) {
        if (attempt === retries || request.signal.aborted) throw error;
      }
      await sleep(delayMs, request.signal);
    }
  };
}
