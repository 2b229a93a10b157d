import type { Translator } from '../../engine/messages/translator.js';

/** The identity and credentials of a request, as the services see them. The middleware builds it. */
export interface Caller {
  /** What the limits count against: an IPv4 address or an IPv6 /64. */
  readonly client: string;
  /** Whether the request has one of the server's API keys, which lifts the rate limit and the storage quota. */
  readonly isTrusted: boolean;
  /** Whether it has an API key and no other token. It then acts as the owner or host of anything. */
  readonly isOperator: boolean;
  readonly token?: string;
  readonly tokenHash?: string;
  /** The `Idempotency-Key`, and a hash of the request that came with it. */
  idempotency?: { readonly key: string; readonly fingerprint: string };
  /** For the language that the caller prefers. */
  getTranslator(): Translator;
  /** Counts against the client's daily storage quota. */
  addStoredBytes(byteCount: number): void;
  /** Aborts when the response has finished or its connection has closed. */
  getDisconnectSignal(): AbortSignal;
}
