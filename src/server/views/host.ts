import type { Schemas } from '../../contract/schemas.js';
import type { LoadedGame } from '../repositories/loader.js';

/** Four heartbeats, so that a reload or a lost request does not count as leaving. */
export const HOST_TIMEOUT_MS = 20_000;
/** The `seenAt` of a role that is free until the first host's next heartbeat. */
export const VACANT = 0;

/** When the host counts as away. Time during which the server could not record heartbeats does not count. */
export function getAwayTime({ hosting, availableSince }: LoadedGame): number {
  if (!hosting) return Infinity;
  return hosting.seenAt === VACANT ? 0 : Math.max(hosting.seenAt, availableSince) + HOST_TIMEOUT_MS;
}

export function getHostView(loaded: LoadedGame): Schemas['Host'] | undefined {
  if (!loaded.hosting) return undefined;
  const { playerId = null, firstHostPlayerId } = loaded.hosting;
  return { playerId, away: loaded.now >= getAwayTime(loaded), firstHostPlayerId };
}
