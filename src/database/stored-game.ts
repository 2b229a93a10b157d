import { DAY_MS } from '../engine/game/calendar.js';
import { applyChange, type Change } from '../engine/game/changes.js';
import type { Game } from '../engine/game/state.js';
import { upgradeResult } from '../engine/game/upgrade.js';

/** Ranking or serializing more words than this would block the event loop for too long. */
export const LONG_GAME_WORDS = 4000;

/**
 * A day after a change at `now`, or after the deadline if that is still to come, so that the results can be read.
 * An attempt stays until a day after its puzzle closes, since its key can ask for it again.
 */
export function computeExpiry({ clock }: Game, now: number): number {
  return (clock.closesAt ?? Math.max(now, clock.status === 'playing' ? (clock.endsAt ?? now) : now)) + DAY_MS;
}

export const countWords = ({ results }: Game): number =>
  results.reduce((sum, { words, plan = words }) => sum + plan.length, 0);

export const isLongGame = (game: Game): boolean => countWords(game) > LONG_GAME_WORDS;

/** What makes a game an attempt at a puzzle. */
export interface Attempt {
  readonly puzzle: string;
  readonly entryId: string;
}

/** In a game that a player may take over: the time of the host's last heartbeat, and the player who is host, if one is. */
export interface Hosting {
  readonly seenAt: number;
  readonly playerId?: string;
  /** The player who joined with the game's `hostToken`. */
  readonly firstHostPlayerId?: string;
}

/** A change to a game, or to who hosts it, which the engine knows nothing of. */
export type StoredChange = Change | { readonly type: 'hosted'; readonly hosting: Hosting };

/** A game with what only the server knows about it. It is stored as it stands, so a new field must be optional. */
export interface StoredGame {
  readonly game: Game;
  /** In a multiplayer game, the hash of the host's token. */
  readonly hostId?: string;
  readonly hosting?: Hosting;
  readonly room?: { readonly code: string; readonly expiresAt: number };
  readonly attempt?: Attempt;
  /** In place of `attempt`, for a practice attempt: the fixed fields of its Board's `puzzle`. */
  readonly practice?: {
    readonly id: string;
    readonly entryId: string;
    readonly series?: string;
    readonly date?: string;
  };
  /** How many changes the game has had. */
  readonly version: number;
  readonly expiresAt: number;
}

/** For a change that was saved with a game of an earlier format. */
export const upgradeChange = (change: StoredChange): StoredChange =>
  change.type === 'moved' ? upgradeResult(change) : change;

export function applyStoredChange(stored: StoredGame, change: StoredChange, expiresAt: number): StoredGame {
  const version = stored.version + 1;
  return change.type === 'hosted'
    ? { ...stored, hosting: change.hosting, version, expiresAt }
    : { ...stored, game: applyChange(stored.game, change), version, expiresAt };
}

/** The `expiresAt` of an attempt's game that its player has deleted. Its row stays, for the attempt's words. */
export const DELETED = 0;
