import { LIMITS } from '../limits.js';
import type { Clock } from './clock.js';
import { appendFoundWord } from './found-words.js';
import {
  getResult,
  type ChangedBoard,
  type FoundWord,
  type Game,
  type Player,
  type Result,
  type RoundScores,
} from './state.js';

/** A player's new score, selection and message, and the word that the move found, if any. */
export interface MoveChange extends Omit<Result, 'words'> {
  readonly type: 'moved';
  readonly found?: FoundWord;
  /** The round's deadline, if the move has changed it. */
  readonly endsAt?: number;
  readonly changedBoard?: ChangedBoard;
}

/** `next` holds the fields of the game that the new round replaces. */
export interface ResetChange {
  readonly type: 'reset';
  /** Whether the previous round had ended. A timeout has no change of its own. */
  readonly hadEnded: boolean;
  readonly next: Partial<Game>;
  /** The previous round's scores, if it was a multiplayer round that had ended. */
  readonly scores?: RoundScores;
}

export interface LeaveChange {
  readonly type: 'left';
  readonly player: Player;
  /** Whether the player stays in the standings of a round that had ended. Otherwise their words go with them. */
  readonly isRanked: boolean;
}

/** One state change. Applying it needs no dictionary, so a store can save changes instead of whole games. */
export type Change =
  | { readonly type: 'joined'; readonly player: Player }
  | { readonly type: 'started' | 'ended'; readonly clock: Clock }
  | { readonly type: 'renamed'; readonly player: Player }
  | { readonly type: 'done'; readonly player: string; readonly done: boolean }
  | { readonly type: 'planned'; readonly player: string; readonly plan: readonly FoundWord[] }
  | LeaveChange
  | MoveChange
  | ResetChange;

function replaceResult(game: Game, before: Result, after: Result): Game {
  const index = game.results.indexOf(before);
  return { ...game, results: index < 0 ? [...game.results, after] : game.results.with(index, after) };
}

function applyMove(game: Game, { type: _, found, endsAt, changedBoard, ...fields }: MoveChange): Game {
  const before = getResult(game, fields.player);
  const words = found ? appendFoundWord(before.words, found) : before.words;
  const moved = replaceResult(changedBoard ? { ...game, changedBoard } : game, before, { ...before, ...fields, words });
  return endsAt === undefined ? moved : { ...moved, clock: { ...game.clock, endsAt } };
}

function applyLeave(game: Game, { player, isRanked }: LeaveChange): Game {
  const players = game.players.filter(({ id }) => id !== player.id);
  return isRanked
    ? { ...game, players, departed: [...(game.departed ?? []), player] }
    : { ...game, players, results: game.results.filter((result) => result.player !== player.id) };
}

function applyReset({ departed: _, changedBoard: __, ...game }: Game, { next, scores }: ResetChange): Game {
  const kept = scores && { earlierRounds: [...(game.earlierRounds ?? []), scores].slice(-LIMITS.earlierRounds) };
  return { ...game, ...next, ...kept };
}

export function applyChange(game: Game, change: Change): Game {
  switch (change.type) {
    case 'joined':
      return { ...game, players: [...game.players, change.player], seats: change.player.seat ?? 0 };
    case 'left':
      return applyLeave(game, change);
    case 'done':
    case 'planned': {
      const { type: _, ...fields } = change;
      const before = getResult(game, fields.player);
      return replaceResult(game, before, { ...before, ...fields });
    }
    case 'renamed':
      return {
        ...game,
        players: game.players.map((player) => (player.id === change.player.id ? change.player : player)),
      };
    case 'started':
    case 'ended':
      return { ...game, clock: change.clock };
    case 'moved':
      return applyMove(game, change);
    case 'reset':
      return applyReset(game, change);
  }
}
