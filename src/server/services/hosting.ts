// Host takeover. The host's heartbeats are saved with the game, so every server can detect their timeout.
import { ApiError } from '../errors.js';
import type { Hosting } from '../../database/stored-game.js';
import type { LoadedGame } from '../repositories/loader.js';
import { getAwayTime, HOST_TIMEOUT_MS, VACANT } from '../views/host.js';

/** The hosting after a heartbeat or a takeover by the token with this hash. */
export function claimHosting(loaded: LoadedGame, tokenHash: string): Hosting {
  const { hosting, hostId, now } = loaded;
  if (!hosting) throw new ApiError('forbidden', 'This game was created without "takeover", so its host is fixed.');
  if (tokenHash === hostId) return { ...hosting, seenAt: now, playerId: undefined };
  const awayTime = getAwayTime(loaded);
  if (tokenHash === hosting.playerId || now >= awayTime) return { ...hosting, seenAt: now, playerId: tokenHash };
  const [remaining, timeout] = [Math.ceil((awayTime - now) / 1000), HOST_TIMEOUT_MS / 1000];
  throw new ApiError('host-present', `Takeover rejected: ${remaining} s of the host's ${timeout} s timeout remain.`);
}

/** The hosting after a player has left, if that changes it. The role of a stand-in returns to the first host. */
export function releaseHosting({ hosting }: LoadedGame, playerId: string): Hosting | undefined {
  return hosting?.playerId === playerId ? { ...hosting, seenAt: VACANT, playerId: undefined } : undefined;
}

/** Where no join has carried the `hostToken`, the first to join is taken for the first host. */
export function isFirstHost({ hosting, game }: LoadedGame, playerId: string): boolean {
  return playerId === (hosting?.firstHostPlayerId ?? game.players.find(({ seat, bot }) => seat === 1 && !bot)?.id);
}
