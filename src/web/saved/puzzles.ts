// This browser's identity for puzzles: its player key and name, and the owner tokens of the puzzles that it created.
import { newPlayerKey, type Schemas } from '../../client/index.js';
import { t } from '../messages.js';
import { loadItem, loadGames, saveItem, type SavedGame, type OwnPuzzle } from './storage.js';

export function getPlayerKey(): string {
  if (!loadItem('playerKey')) saveItem('playerKey', newPlayerKey());
  return loadItem('playerKey')!;
}

/** Returns the saved name, or else a generated one, so that play can start without a name prompt. */
export const getPlayerName = (): string =>
  loadItem('name') ?? `${t('name.player')} ${getPlayerKey().slice(-4).toUpperCase()}`;

export function loadOwnPuzzles(): [id: string, puzzle: OwnPuzzle][] {
  return Object.entries(loadItem('puzzles') ?? {}).filter(([, { expiresAt }]) => Date.parse(expiresAt) > Date.now());
}

export const getOwnerToken = (id: string): string | undefined => loadItem('puzzles')?.[id]?.ownerToken;

export function savePuzzle({ id, ownerToken, title, expiresAt }: Schemas['SealedPuzzle']): void {
  saveItem('puzzles', { ...Object.fromEntries(loadOwnPuzzles()), [id]: { ownerToken: ownerToken!, title, expiresAt } });
}

export const findAttempt = (puzzleId: string): SavedGame | undefined =>
  loadGames().find((game) => game.puzzle === puzzleId);
