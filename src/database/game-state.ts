// A game as its `state` column and its rows of `game_events`.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { getDeadline } from '../engine/game/clock.js';
import type { DealtRound } from '../engine/game/setup.js';
import type { Game } from '../engine/game/state.js';
import { checkGame } from '../engine/game/upgrade.js';
import type { Tables } from './schema.js';
import { applyStoredChange, upgradeChange, type StoredChange, type StoredGame } from './stored-game.js';

const HOUR_MS = 60 * 60_000;

export type GameEvent = Pick<Tables['game_events'], 'from_version' | 'changes' | 'expires_at'>;

/** One change, with the game on each side of it. */
export interface AppliedChange {
  readonly change: StoredChange;
  readonly before: StoredGame;
  readonly after: StoredGame;
}

/** With `isOfPuzzle` the setup and the deal are left out, since the puzzle's row has them. */
export function serializeState(stored: StoredGame, isOfPuzzle: boolean): string {
  return JSON.stringify(
    isOfPuzzle ? { ...stored, game: { ...stored.game, setup: undefined, deal: undefined } } : stored,
  );
}

export function parseState(state: string, puzzleState: string | null): StoredGame {
  const stored = JSON.parse(state) as StoredGame;
  if (puzzleState === null) return { ...stored, game: checkGame(stored.game) };
  const { setup, deal } = JSON.parse(puzzleState) as DealtRound;
  return { ...stored, game: checkGame({ ...stored.game, setup: { ...setup, sealed: true }, deal }) };
}

/** Found words with their paths are most of a game, and compress about sixfold. */
export const compressState = (state: string): Uint8Array => deflateRawSync(state, { memLevel: 5 });
export const decompressState = (bytes: Uint8Array): string => inflateRawSync(bytes).toString();

/** `event` must start at the game's version. */
export function applyEvent(
  stored: StoredGame,
  event: GameEvent,
  onChange?: (applied: AppliedChange) => void,
): StoredGame {
  return (JSON.parse(event.changes) as StoredChange[]).map(upgradeChange).reduce((before, change) => {
    const after = applyStoredChange(before, change, event.expires_at);
    onChange?.({ change, before, after });
    return after;
  }, stored);
}

export const computeDeleteAfter = ({ expiresAt }: StoredGame): number => Math.ceil(expiresAt / HOUR_MS) * HOUR_MS;

/** When the round will end by itself, or null. */
export function getPendingDeadline({ clock }: Game): number | null {
  const deadline = clock.status === 'playing' ? getDeadline(clock) : undefined;
  return deadline === undefined ? null : Math.ceil(deadline);
}
