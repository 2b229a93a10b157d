// The limits that docs/deployment.md lists. With `rateLimit` 0, one client may use all of the server's capacity.
import type { Database } from '../../database/database.js';
import { ConcurrencyLimit } from './concurrency-limit.js';
import { RateLimit } from './rate-limit.js';
import { RoomCodeLimit } from './room-code-limit.js';
import { StorageQuota } from './storage-quota.js';

/** A body or a reply of at least this size counts against `memory`. */
export const LARGE_BYTES = 16 * 1024;

const CLIENT_SHARE = 1 / 5;
/** The daily storage quota grows with `rateLimit`: 100 MB at the default. */
const DAILY_BYTES_PER_POINT = 5000;
const MAX_MEMORY_BYTES = 320e6;
/** In addition to `maxStreams`. A client's share holds the six connections that each of 1,000 browsers may open. */
const MAX_CONNECTIONS = 30_000;

export interface Limits {
  readonly rate: RateLimit | undefined;
  readonly storage: StorageQuota | undefined;
  readonly roomCodes: RoomCodeLimit;
  readonly streams: ConcurrencyLimit;
  readonly connections: ConcurrencyLimit;
  /** Bytes of large bodies, of large replies that are still unread, and of the games that streams follow. */
  readonly memory: ConcurrencyLimit;
}

export function createLimits(database: Database, clock: () => number, rateLimit: number, maxStreams: number): Limits {
  const isLimited = rateLimit > 0;
  const createLimit = (name: string, total: number): ConcurrencyLimit =>
    new ConcurrencyLimit(name, total, isLimited ? Math.ceil(total * CLIENT_SHARE) : total);
  return {
    rate: isLimited ? new RateLimit(rateLimit) : undefined,
    storage: isLimited ? new StorageQuota(database, rateLimit * DAILY_BYTES_PER_POINT, clock) : undefined,
    roomCodes: new RoomCodeLimit(clock),
    streams: createLimit('open streams (--max-streams)', maxStreams),
    connections: createLimit('connections', MAX_CONNECTIONS + maxStreams),
    memory: createLimit('bytes of bodies, replies and streams in progress', MAX_MEMORY_BYTES),
  };
}
