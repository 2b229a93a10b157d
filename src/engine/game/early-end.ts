// A round ends early once no human player has a reason to continue. Bots and players who have left do not delay it.
import { endClock, type EndReason } from './clock.js';
import type { Change } from './changes.js';
import { reclassifyFoundWords, getTotals, type GameContext } from './context.js';
import { getResult, type Game } from './state.js';

/** Why the round is over, if each person has every required word or is done. `findingPlayerId` is counted with one more word. */
export function findEarlyEndReason(game: Game, context: GameContext, findingPlayerId?: string): EndReason | undefined {
  const possible = getTotals(game, context).words;
  let reason: EndReason | undefined;
  for (const { id, bot } of game.players) {
    if (bot) continue;
    const { words, done } = getResult(game, id);
    const needed = possible - (id === findingPlayerId ? 1 : 0);
    const hasAll =
      possible > 0 &&
      words.length >= needed &&
      reclassifyFoundWords(words, game, context).filter(({ bonus }) => !bonus).length >= needed;
    if (!hasAll && !done) return undefined;
    reason = hasAll ? (reason ?? 'all-found') : 'all-done';
  }
  return reason;
}

export const createEndChanges = (
  { clock }: Pick<Game, 'clock'>,
  reason: EndReason | undefined,
  now: number,
): Change[] => (reason ? [{ type: 'ended', clock: endClock(clock, now, reason) }] : []);
