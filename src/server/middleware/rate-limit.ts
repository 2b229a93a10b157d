import { createRateLimitError } from '../errors.js';
import type { Limits } from '../limits/limits.js';
import { WINDOW_SECONDS } from '../limits/rate-limit.js';
import type { PartyService } from '../services/parties.js';
import type { Middleware } from './context.js';

const UNITS = { points: 'points a minute', moves: 'moves a minute', 'player-moves': 'moves a minute for one player' };

/** Charges the operation's fixed cost, and checks the client's storage quota. */
export function limitRate({ rate, storage }: Limits, parties: PartyService): Middleware {
  return async (_request, response, next) => {
    const { operation, caller, pathParameters } = response.locals;
    const { cost, writes } = operation.policy;
    const { client } = caller;
    if (!rate || !storage || cost === 0 || caller.isTrusted) return next();

    // A move by someone who is not in the game costs a point, so it takes nothing from the client's players.
    const player = cost === 'move' ? await parties.identify(pathParameters.id as string, caller) : undefined;
    const { name, limit, remaining, resetMs, isAllowed } = await (player === undefined
      ? rate.consumePoints(client, cost === 'move' ? 1 : cost)
      : rate.consumeMove(client, player, storage.getWaitMs(client, 'create') > 0));
    // The fields of draft-ietf-httpapi-ratelimit-headers-10.
    response.setHeader('RateLimit-Policy', `"${name}";q=${limit};w=${WINDOW_SECONDS}`);
    response.setHeader('RateLimit', `"${name}";r=${remaining};t=${Math.ceil(resetMs / 1000)}`);
    // The quota comes first, since its wait is the longer one.
    if (writes) storage.checkQuota(client, writes);
    if (!isAllowed) throw createRateLimitError(`The limit of ${limit} ${UNITS[name]} is used up.`, resetMs);
    next();
  };
}
