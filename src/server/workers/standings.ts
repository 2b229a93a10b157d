import type { Dictionary } from '../../engine/dictionary/dictionary.js';
import { getContext } from '../../engine/game/context.js';
import { rankPlayers, addPlayerWords, type RoundRanking } from '../../engine/game/standings.js';
import type { Game } from '../../engine/game/state.js';
import { createSharedView } from '../../engine/game/view.js';
import { serializeTail } from '../serialization.js';

/** The final standings of a multiplayer round. They are the same for every viewer, and can be megabytes. */
export interface Standings {
  readonly ranking: Pick<RoundRanking, 'players'>;
  /** The game's `SharedView` with every player's words, for a `MergedJson`. */
  readonly sharedJson: Uint8Array;
}

export function createStandings(game: Game, dictionary: Dictionary, now: number): Standings {
  const context = getContext(game.setup, dictionary);
  const ranking = rankPlayers(game, context.rules);
  const shared = createSharedView(game, context, now, ranking);
  const players = shared.players!.map((player) => addPlayerWords(game, ranking, player));
  return { ranking: { players: ranking.players }, sharedJson: serializeTail({ ...shared, players }) };
}
