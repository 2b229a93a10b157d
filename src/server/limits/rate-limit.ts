import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';

export const WINDOW_SECONDS = 60;
/** Budgets as multiples of `rateLimit`. */
const [CLIENT_MOVES, PLAYER_MOVES] = [3, 0.3];
/** The moves a minute that a player keeps when its client is short of moves or of storage. */
const RESERVED_MOVES = 30;

/** The state of the budget that decided a request. */
export interface BudgetUsage {
  readonly name: 'points' | 'moves' | 'player-moves';
  readonly limit: number;
  readonly remaining: number;
  readonly resetMs: number;
  readonly isAllowed: boolean;
}

/** A request is allowed while any of the budget is left, so one that costs more than `limit` still passes in a new window. */
function getUsage(name: BudgetUsage['name'], limit: number, count: RateLimiterRes, cost = 1): BudgetUsage {
  const { consumedPoints, msBeforeNext: resetMs } = count;
  const remaining = Math.max(0, limit - consumedPoints);
  return { name, limit, remaining, resetMs, isAllowed: consumedPoints - cost < limit };
}

/** Budgets for each minute. Each server counts by itself. */
export class RateLimit {
  readonly #points = new RateLimiterMemory({ points: 1, duration: WINDOW_SECONDS });
  readonly #moves = new RateLimiterMemory({ points: 1, duration: WINDOW_SECONDS });

  constructor(private readonly limit: number) {}

  async consumePoints(client: string, cost: number): Promise<BudgetUsage> {
    return getUsage('points', this.limit, await this.#points.penalty(client, cost), cost);
  }

  /**
   * The player's budget comes first, so that its refused moves cost the client nothing. Once the client has used half
   * of its budget, or `isShortOfStorage`, each player has `RESERVED_MOVES`. So floods of several games leave the rest.
   */
  async consumeMove(client: string, player: string, isShortOfStorage: boolean): Promise<BudgetUsage> {
    const [clientLimit, playerLimit] = [this.limit * CLIENT_MOVES, Math.ceil(this.limit * PLAYER_MOVES)];
    const count = await this.#moves.penalty(player, 1);
    const isReduced =
      count.consumedPoints > RESERVED_MOVES &&
      (isShortOfStorage || ((await this.#moves.get(client))?.consumedPoints ?? 0) >= clientLimit / 2);
    const ofPlayer = getUsage('player-moves', isReduced ? Math.min(RESERVED_MOVES, playerLimit) : playerLimit, count);
    if (!ofPlayer.isAllowed) return ofPlayer;
    const ofClient = getUsage('moves', clientLimit, await this.#moves.penalty(client, 1));
    return ofClient.isAllowed && ofPlayer.remaining < ofClient.remaining ? ofPlayer : ofClient;
  }
}
