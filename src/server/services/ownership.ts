// What a caller may do with a puzzle or a series.
import type { AttemptRow } from '../../database/repositories/attempts.js';
import type { StoredPuzzle } from '../../database/stored-puzzle.js';
import { getClockAt } from '../../engine/game/clock.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import { deriveEntryId } from '../tokens.js';
import { getPuzzleStatus } from '../views/puzzle.js';
import type { Resources } from './resources.js';

type Owned = Pick<StoredPuzzle, 'series'> & { readonly ownerId?: string | null };

/** The owner of a series owns its puzzles too. */
export function isOwner({ ownerId, series }: Owned, { tokenHash, isOperator }: Caller): boolean {
  return isOperator || (tokenHash !== undefined && (tokenHash === ownerId || tokenHash === series?.ownerId));
}

export function checkOwner(owned: Owned, caller: Caller): void {
  if (isOwner(owned, caller)) return;
  const cause = caller.token === undefined ? 'This operation requires an owner' : "The token is not the owner's";
  throw new ApiError(
    'unauthorized',
    `${cause}. Send the "ownerToken" as "Authorization: Bearer", or the API key as "X-Api-Key".`,
  );
}

export function checkOperator({ isTrusted }: Caller): void {
  if (!isTrusted) throw new ApiError('unauthorized', 'This operation requires the API key in "X-Api-Key".');
}

/** A puzzle's answers are for its owner, and for everyone once it has closed, which from then on is final. */
export async function grantAnswers(
  { puzzles, clock }: Resources,
  puzzle: StoredPuzzle,
  caller: Caller,
): Promise<boolean> {
  if (isOwner(puzzle, caller)) return true;
  if (getPuzzleStatus(puzzle, clock()) !== 'closed') return false;
  await puzzles.markRevealed(puzzle);
  return true;
}

/** The attempt of the `playerKey` that the caller has sent as the token. */
export async function findOwnAttempt(
  { database }: Resources,
  { id, salt }: StoredPuzzle,
  { token }: Caller,
): Promise<AttemptRow | undefined> {
  return token === undefined ? undefined : database.queries.findAttempt(id, deriveEntryId(salt, token));
}

/** Other players' words are also for a player who has finished. The token is their `playerKey` or their attempt's id. */
export async function checkMaySeeWords(resources: Resources, puzzle: StoredPuzzle, caller: Caller): Promise<void> {
  if (await grantAnswers(resources, puzzle, caller)) return;
  const attempt = await findOwnAttempt(resources, puzzle, caller);
  if (attempt?.end_reason) return;
  const gameId = attempt?.game_id ?? caller.token;
  const own = gameId === undefined ? undefined : await resources.games.find(gameId, { revealsAnswers: true });
  if (own?.attempt?.puzzle === puzzle.id && getClockAt(own.game.clock, own.now).status === 'ended') return;
  throw new ApiError('forbidden', 'Until the puzzle closes, this is for its owner and for those who have finished it.');
}
