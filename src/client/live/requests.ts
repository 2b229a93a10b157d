// The requests of a live game. Each is tried once, since the callers know best when to try again.
import { createClient, type Schemas, type WordgridClient } from '../client.js';
import type { StreamSource } from '../events.js';
import { MAX_RETRY_DELAY_MS, getRetryAfterMs } from '../retry.js';
import type { QueueEntry } from './entries.js';

export interface GameEndpoint extends StreamSource {
  readonly hostToken: string | undefined;
}

export interface TryOptions {
  readonly timeout: number;
  readonly signal: AbortSignal;
}

export interface Reply<Data> {
  readonly data?: Data;
  readonly problem?: Schemas['Problem'];
  /** Present if there is no answer yet: the milliseconds that the server has asked to wait, or else 0. */
  readonly retryAfter?: number;
}

type Call<Data> = Promise<{ data?: Data; error?: Schemas['Problem']; response: Response }>;

/** `isFromServer` rejects a reply from a gateway or a service worker, which is then retried. */
async function toReply<Data>(call: Call<Data>, isFromServer: (data: Data) => boolean): Promise<Reply<Data>> {
  try {
    const { data, error: problem, response } = await call;
    const isTransient = problem ? problem.status === 429 || problem.status >= 500 : !isFromServer(data!);
    return isTransient
      ? { problem, retryAfter: Math.min(getRetryAfterMs(response), MAX_RETRY_DELAY_MS) }
      : { data, problem };
  } catch {
    return { retryAfter: 0 };
  }
}

function createTryClient({ baseUrl, fetch }: GameEndpoint, token: string | undefined, timeout: number): WordgridClient {
  return createClient({ baseUrl, fetch, token, timeout, retries: 0 });
}

export function readBoard(remote: GameEndpoint, { timeout, signal }: TryOptions): Promise<Reply<Schemas['Board']>> {
  const params = { path: { id: remote.id } };
  // Without `no-store`, Chromium's cache lock holds a GET for up to 20 s behind a hung GET of the same URL.
  return toReply(
    createTryClient(remote, remote.token, timeout).GET('/boards/{id}', { params, signal, cache: 'no-store' }),
    ({ id }) => id === remote.id,
  );
}

/** A player who has taken over is host by their own token. */
function getHostToken({ token, hostToken }: GameEndpoint, board: Schemas['Board'] | undefined): string | undefined {
  return board?.host?.playerId ? (token ?? hostToken) : (hostToken ?? token);
}

export function sendHeartbeat(
  remote: GameEndpoint,
  board: Schemas['Board'],
  { timeout, signal }: TryOptions,
): Promise<Reply<unknown>> {
  const host = createTryClient(remote, getHostToken(remote, board), timeout);
  return toReply(host.POST('/boards/{id}/heartbeat', { params: { path: { id: remote.id } }, signal }), () => true);
}

/** A command's reply is left out. It shows the game as the host sees it, and a repeat shows it as it once was. */
export async function sendEntry(
  remote: GameEndpoint,
  entry: QueueEntry,
  board: Schemas['Board'] | undefined,
  { timeout, signal }: TryOptions,
): Promise<Reply<Schemas['Verdict']>> {
  const { key, round } = entry;
  const params = { path: { id: remote.id }, header: { 'Idempotency-Key': key } };
  if (entry.type === 'word') {
    const { path, word, isNamed, revision } = entry;
    const body = path ? { path: [...path], ...(isNamed && { word }), round, revision } : { word, round };
    return toReply(
      createTryClient(remote, remote.token, timeout).POST('/boards/{id}/paths', { params, body, signal }),
      ({ accepted }) => typeof accepted === 'boolean',
    );
  }
  const client = createTryClient(
    remote,
    entry.type === 'done' || entry.type === 'hints' ? remote.token : getHostToken(remote, board),
    timeout,
  );
  const body = { ...entry.options, round };
  const { problem, retryAfter } = await toReply(
    client.POST(`/boards/{id}/${entry.type}`, { params, body, signal }),
    (data) => 'cells' in data || data.id === remote.id,
  );
  return { problem, retryAfter };
}
