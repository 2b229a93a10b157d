export type StoreErrorCode = 'store-full' | 'store-unavailable';

/** The store cannot serve a request now. Callers get `message`, and the log gets `reason`. */
export class StoreError extends Error {
  override readonly name = 'StoreError';

  constructor(
    readonly code: StoreErrorCode,
    readonly reason = '',
  ) {
    super(
      code === 'store-full' ? 'The store is full. Try again later.' : 'The store cannot be reached. Try again shortly.',
    );
  }
}

/** A `catch` handler for a write that a request can do without. */
export function ignoreStoreError(error: unknown): undefined {
  if (!(error instanceof StoreError)) throw error;
}

export const createNoStoreError = (): Error => new Error('the source holds no store');
