import { createParser } from 'eventsource-parser';
import type { components } from '../contract/openapi.js';
import { AbortableRequest } from './abortable-request.js';
import { computeBackoffMs, isProblem, sleep, type Fetch } from './retry.js';

type Schemas = components['schemas'];

/** The server's events, `disconnected` before each reconnect, and a last `problem` if the server refuses. */
export type StreamEvent =
  | Schemas['GameEvent']
  | { readonly type: 'disconnected' }
  | { readonly type: 'problem'; readonly problem: Schemas['Problem'] };

export interface StreamSource {
  readonly baseUrl: string;
  readonly id: string;
  readonly token: string | undefined;
  readonly fetch: Fetch;
}

export interface StreamTiming {
  /** Seconds between the server's heartbeats. */
  readonly heartbeat: number;
  /** How long the server may take to answer, and may then be silent. */
  readonly connectTimeoutMs: number;
  readonly idleTimeoutMs: number;
}

/** Three missed heartbeats. */
const DEFAULT_TIMING: StreamTiming = { heartbeat: 15, connectTimeoutMs: 45_000, idleTimeoutMs: 45_000 };

export const getAuthHeaders = (token: string | undefined): Record<string, string> =>
  token === undefined ? {} : { Authorization: `Bearer ${token}` };

/** One connection. Whenever bytes arrive it yields the events that they complete, so a heartbeat is an empty list. */
export async function* openEventStream(
  { baseUrl, id, token, fetch }: StreamSource,
  { heartbeat, connectTimeoutMs, idleTimeoutMs }: StreamTiming,
  signal: AbortSignal | undefined,
): AsyncGenerator<StreamEvent[]> {
  const url = `${baseUrl}/boards/${encodeURIComponent(id)}/events?heartbeat=${heartbeat}`;
  // `no-store` bypasses Chromium's cache lock, which would hold this request behind another tab's hung one.
  const abortable = new AbortableRequest(
    new Request(url, { headers: getAuthHeaders(token), cache: 'no-store' }),
    signal,
  );
  const withIdleTimeout = <Result>(step: Promise<Result>): Promise<Result> =>
    abortable.waitWithTimeout(idleTimeoutMs, step);
  try {
    const response = await abortable.waitWithTimeout(connectTimeoutMs, fetch(abortable.request));
    if (response.status === 429 || response.status >= 500) return;
    // Any other error is someone else's, such as a proxy's.
    if (isProblem(response))
      yield [{ type: 'problem', problem: (await withIdleTimeout(response.json())) as Schemas['Problem'] }];
    if (!response.ok) return;
    const events: StreamEvent[] = [];
    const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data) as StreamEvent) });
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let part = await withIdleTimeout(reader.read()); !part.done; part = await withIdleTimeout(reader.read())) {
      parser.feed(part.value);
      yield events.splice(0);
    }
  } catch {
    // A broken connection is an ended one.
  } finally {
    abortable.abort();
    abortable.dispose();
  }
}

/** Follows a game until it is deleted, the server refuses, or the signal aborts. Each connection opens with a snapshot. */
export async function* followEvents(source: StreamSource, signal?: AbortSignal): AsyncGenerator<StreamEvent> {
  for (let failures = 0; !signal?.aborted; failures++) {
    for await (const events of openEventStream(source, DEFAULT_TIMING, signal)) {
      for (const event of events) {
        failures = 0;
        yield event;
        if (event.type === 'deleted' || event.type === 'problem') return;
      }
    }
    if (signal?.aborted) return;
    yield { type: 'disconnected' };
    await sleep(computeBackoffMs(failures), signal);
  }
}
