// Who plays in a multiplayer game, and who hosts it.
import type { Schemas } from '../../contract/schemas.js';
import type { StoredGame } from '../../database/stored-game.js';
import { createInvalidOptionError } from '../../engine/errors.js';
import { getNextSeat } from '../../engine/game/party.js';
import { checkMultiplayer } from '../../engine/game/play.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import { IdempotencyKey, type Reply } from '../repositories/idempotency.js';
import type { LoadedGame } from '../repositories/loader.js';
import { createToken, deriveSeatToken, hashToken } from '../tokens.js';
import { getHostView } from '../views/host.js';
import { authorize, hasPlayer } from './access.js';
import { claimHosting, isFirstHost, releaseHosting } from './hosting.js';
import { checkNameAllowed } from './name-filter.js';
import type { Resources } from './resources.js';
import { decideCommand, updateGame, type SearchedDecision, type CompletedSearch } from './updates.js';

type JoinDecision = SearchedDecision & { readonly token: string };

/** The token of the seat that `playerKey` has, or else one for the next seat. */
function getSeatToken({ id, game }: LoadedGame, playerKey: string | undefined): string {
  if (playerKey === undefined) return createToken();
  const own = game.players.find(
    ({ id: playerId, seat = 0 }) => hashToken(deriveSeatToken(id, seat, playerKey)) === playerId,
  );
  return deriveSeatToken(id, own?.seat ?? getNextSeat(game), playerKey);
}

function createCredentials({ game }: LoadedGame, { token, changes }: JoinDecision): Reply<Schemas['Credentials']> {
  const playerId = hashToken(token);
  const { name } = game.players.find(({ id }) => id === playerId)!;
  return { value: { playerId, name, token }, isCreated: changes.length > 0 };
}

export class PartyService {
  constructor(private readonly resources: Resources) {}

  /** A key for the caller's own budget of moves. Undefined unless the game exists and the caller is in it. */
  async identify(gameId: string, { tokenHash }: Caller): Promise<string | undefined> {
    const { games } = this.resources;
    function getKey(stored: StoredGame | undefined): string | undefined {
      if (!stored?.game.setup.multiplayer) return stored && gameId;
      return tokenHash === stored.hostId || hasPlayer(stored, tokenHash) ? `${gameId}/${tokenHash}` : undefined;
    }
    return getKey(games.getCached(gameId)?.stored) ?? getKey(await games.find(gameId));
  }

  async join(
    gameId: string,
    { name, playerKey, bot }: Schemas['Join'],
    caller: Caller,
  ): Promise<Reply<Schemas['Credentials']>> {
    if (bot && playerKey !== undefined)
      throw createInvalidOptionError('/playerKey', 'A computer player has no "playerKey".');
    const english = await this.resources.dictionaries.load('en');
    const botName = bot && caller.getTranslator().format('game.bot-name', { strength: bot });
    function decide(loaded: LoadedGame, search?: CompletedSearch): JoinDecision {
      const { game, dictionary, hosting, hostId } = loaded;
      if (bot) authorize(loaded, caller, 'host');
      const token = getSeatToken(loaded, playerKey);
      const player = hashToken(token);
      if (hasPlayer(loaded, player)) return { game, changes: [], token };
      if (name !== undefined) checkNameAllowed(name, game.setup, { dictionary, english }, caller);
      const decision = {
        ...decideCommand(loaded, { type: 'join', player, name: name ?? botName, bot }, search),
        token,
      };
      const isByFirstHost = hosting && !bot && caller.tokenHash === hostId;
      return isByFirstHost ? { ...decision, hosting: { ...hosting, firstHostPlayerId: player } } : decision;
    }
    const key = IdempotencyKey.forSecretReply(caller, bot ? caller.tokenHash : playerKey);
    const update = { decide, key, createSavedReply: createCredentials };
    const { game, decision, reply } = await updateGame(this.resources, gameId, caller, update);
    return reply ?? createCredentials(game, decision!);
  }

  async remove(gameId: string, playerId: string, caller: Caller): Promise<void> {
    const { tokenHash } = caller;
    await this.resources.games.update(gameId, caller, {
      decide(loaded) {
        checkMultiplayer(loaded.game);
        authorize(loaded, caller, tokenHash === playerId ? 'player' : 'host');
        if (!hasPlayer(loaded, playerId)) throw new ApiError('not-found', 'The game has no such player.');
        if (
          !caller.isOperator &&
          tokenHash !== playerId &&
          tokenHash !== loaded.hostId &&
          isFirstHost(loaded, playerId)
        ) {
          throw new ApiError('forbidden', 'A player who has taken over cannot remove the first host.');
        }
        return {
          ...decideCommand(loaded, { type: 'leave', player: playerId }),
          hosting: releaseHosting(loaded, playerId),
        };
      },
    });
  }

  /** A heartbeat if `role` is `host`, and a takeover if it is `member`. */
  async claimHost(gameId: string, role: 'host' | 'member', caller: Caller): Promise<Schemas['Host']> {
    const { game } = await this.resources.games.update(gameId, caller, {
      decide(loaded) {
        checkMultiplayer(loaded.game);
        authorize(loaded, caller, role);
        return { game: loaded.game, changes: [], hosting: claimHosting(loaded, caller.tokenHash ?? loaded.hostId!) };
      },
    });
    return getHostView(game)!;
  }
}
