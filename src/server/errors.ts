import type { Schemas } from '../contract/schemas.js';
import type { ErrorDetails } from '../engine/errors.js';

export type ApiErrorCode = Schemas['Problem']['code'];

export interface ApiErrorDetails extends ErrorDetails {
  /** Replaces `pointer` where several fields may be at fault. */
  readonly errors?: Schemas['Problem']['errors'];
  /** The `Retry-After` header, in seconds. */
  readonly retryAfter?: number;
}

/** An expected error that comes from the server, as opposed to the engine or the store. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly code: ApiErrorCode,
    message: string,
    readonly details: ApiErrorDetails = {},
  ) {
    super(message);
  }
}

export const createGameNotFoundError = (): ApiError =>
  new ApiError('not-found', 'There is no such game. It may have expired or been deleted.', {
    playerMessage: { code: 'error.game-not-found' },
  });

export const createPuzzleNotFoundError = (): ApiError =>
  new ApiError('not-found', 'There is no such puzzle. It may have expired or been deleted.', {
    playerMessage: { code: 'error.puzzle-not-found' },
  });

export const createSeriesNotFoundError = (): ApiError =>
  new ApiError('not-found', 'There is no such series. It may have expired or been deleted.');

export const createEntryNotFoundError = (): ApiError => new ApiError('not-found', 'The leaderboard has no such entry.');

/** A 429 for a limit that admits the same request after `waitMs`. */
export function createRateLimitError(cause: string, waitMs: number, messageCode = 'error.rate-limited'): ApiError {
  const retryAfter = Math.max(1, Math.ceil(waitMs / 1000));
  return new ApiError('rate-limited', `${cause} Try again in ${retryAfter} s.`, {
    retryAfter,
    playerMessage: { code: messageCode, params: { seconds: retryAfter } },
  });
}
