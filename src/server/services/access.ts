// What the holder of a token may do in a game.
import type { StoredGame } from '../../database/stored-game.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';

/** A `viewer` needs no token, a `member` has any of the game's tokens, and the `owner` has its `hostToken`. */
export type Role = 'viewer' | 'member' | 'player' | 'host' | 'owner';

const REQUIRED_TOKENS: Readonly<Record<Role, string>> = {
  viewer: 'no token',
  member: "a player's token or the host's",
  player: "a player's token",
  host: "the token of the game's current host",
  owner: "the game's hostToken",
};

export const hasPlayer = ({ game }: StoredGame, playerId: string | undefined): boolean =>
  game.players.some(({ id }) => id === playerId);

/** Throws unless the caller may act in `role`. Returns its player's id, if it has a player in a multiplayer game. */
export function authorize(stored: StoredGame, { tokenHash, isOperator }: Caller, role: Role): string | undefined {
  const { game, hostId, hosting } = stored;
  if (!game.setup.multiplayer || (isOperator && role !== 'player') || (tokenHash === undefined && role === 'viewer'))
    return undefined;
  if (tokenHash === undefined)
    throw new ApiError('unauthorized', `Send ${REQUIRED_TOKENS[role]} as "Authorization: Bearer".`);
  const isPlayer = hasPlayer(stored, tokenHash);
  if (!isPlayer && tokenHash !== hostId) {
    throw new ApiError(
      'unauthorized',
      'The token does not belong to this game, or its player has left or was removed.',
    );
  }
  const expectedHash = role === 'owner' ? hostId : role === 'host' ? (hosting?.playerId ?? hostId) : tokenHash;
  if (tokenHash !== expectedHash || (role === 'player' && !isPlayer)) {
    throw new ApiError('forbidden', `This operation requires ${REQUIRED_TOKENS[role]}.`);
  }
  return isPlayer ? tokenHash : undefined;
}
