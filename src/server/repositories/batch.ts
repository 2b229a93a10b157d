// Operations that wait for one game are decided one after another, and then saved in one write.
import {
  applyStoredChange,
  computeExpiry,
  type Hosting,
  type StoredChange,
  type StoredGame,
} from '../../database/stored-game.js';
import type { KeyRecord } from '../../database/writes.js';
import { getClockAt } from '../../engine/game/clock.js';
import type { Outcome } from '../../engine/game/play.js';
import type { Game } from '../../engine/game/state.js';
import type { Caller } from '../limits/caller.js';
import type { SavedValue } from './idempotency.js';
import type { LoadedGame } from './loader.js';

/** The engine's outcome of a command, and the game's new hosting if that changes. */
export interface Decision extends Outcome {
  readonly hosting?: Hosting;
  /** An attempt's new name, which is saved in its row and not in its game. */
  readonly attemptName?: string;
  /** For changes that are no activity, and so do not extend the game's life. */
  readonly expiresAt?: number;
}

export interface Operation<Decided extends Decision = Decision> {
  /** Must be pure, since it runs again if another server writes first. A new dictionary must be loaded beforehand. */
  decide(game: LoadedGame): Decided;
  /** Makes the operation count once. The record is saved in the same write as the changes. */
  readonly idempotency?: {
    /** All are looked up, and the record is saved under the first. */
    readonly keyHashes: readonly string[];
    createRecord(after: LoadedGame, decision: Decided): Omit<KeyRecord, 'keyHash'>;
  };
}

/** The game after the operation with its `decision`, or for a repeat the current game with the `saved` record. */
export type UpdateResult<Decided extends Decision = Decision> =
  | { readonly game: LoadedGame; readonly decision: Decided; readonly saved?: undefined }
  | { readonly game: LoadedGame; readonly decision?: undefined; readonly saved: SavedValue };

export interface PendingOperation {
  readonly caller: Pick<Caller, 'addStoredBytes'>;
  readonly operation: Operation;
  readonly resolve: (result: UpdateResult) => void;
  readonly reject: (error: unknown) => void;
  conflictCount: number;
}

export interface Batch {
  readonly operations: readonly PendingOperation[];
  readonly before: LoadedGame;
  readonly after: StoredGame;
  readonly changes: readonly StoredChange[];
  readonly keys: readonly KeyRecord[];
  readonly attemptName?: string;
  /** The game at the end of each round that the batch has ended. */
  readonly endedRounds: readonly Game[];
  /** Resolves or rejects each operation, once the batch is saved and its changes take `byteCount` bytes. */
  readonly settle: (byteCount: number) => void;
}

/** Small, so that one batch blocks the event loop only briefly. */
const MAX_BATCH_SIZE = 16;

/** The game at its round's end, if that end is first saved between `before` and `after`. A reset can follow a timeout that was not saved. */
function findEndedRound(before: Game, after: Game, now: number): Game | undefined {
  if (before.clock.status !== 'playing' || before.clock === after.clock) return undefined;
  const game = after.round === before.round ? after : { ...before, clock: getClockAt(before.clock, now) };
  return game.clock.status === 'ended' ? game : undefined;
}

/** Removes a batch from the front of `queue`, and decides it. */
export function decideBatch(
  queue: PendingOperation[],
  start: StoredGame,
  load: (stored: StoredGame) => LoadedGame,
): Batch {
  const changes: StoredChange[] = [];
  const keys: KeyRecord[] = [];
  const endedRounds: Game[] = [];
  const before = load(start);
  let attemptName: string | undefined;
  let [stored, loaded] = [start, before];

  function decideOperation({ caller, operation, resolve, reject }: PendingOperation): (bytesPerChange: number) => void {
    const { idempotency } = operation;
    // An error is not saved, but its key is looked up, since the key's first use may have succeeded.
    const keyIndex = keys.length;
    for (const keyHash of idempotency?.keyHashes ?? []) keys.push({ keyHash });
    try {
      const decision = operation.decide(loaded);
      const { game, changes: engineChanges, hosting, expiresAt = computeExpiry(game, loaded.now) } = decision;
      const hostingChange = hosting && ({ type: 'hosted', hosting } as const);
      const ownChanges = hostingChange ? [...engineChanges, hostingChange] : engineChanges;
      let next =
        engineChanges.length === 0
          ? stored
          : { ...stored, game, version: stored.version + engineChanges.length, expiresAt };
      if (hostingChange) next = applyStoredChange(next, hostingChange, expiresAt);
      const after = load(next);
      const record = idempotency?.createRecord(after, decision);
      if (record) Object.assign(keys[keyIndex]!, record);
      changes.push(...ownChanges);
      attemptName = decision.attemptName ?? attemptName;
      const ended = findEndedRound(stored.game, game, loaded.now);
      if (ended) endedRounds.push(ended);
      [stored, loaded] = [next, after];
      return (bytesPerChange) => {
        caller.addStoredBytes(
          ownChanges.length * bytesPerChange + (record?.verdict?.length ?? 0) + (record?.reply?.length ?? 0),
        );
        resolve({ game: after, decision });
      };
    } catch (error) {
      return () => reject(error);
    }
  }

  const settlers: ReturnType<typeof decideOperation>[] = [];
  for (const pending of queue.slice(0, MAX_BATCH_SIZE)) {
    // A key's second use waits for the next batch, and then finds the record of its first.
    if (keys.some(({ keyHash }) => pending.operation.idempotency?.keyHashes.includes(keyHash))) break;
    settlers.push(decideOperation(pending));
  }
  return {
    operations: queue.splice(0, settlers.length),
    before,
    after: stored,
    changes,
    keys,
    attemptName,
    endedRounds,
    settle: (byteCount) => settlers.forEach((settle) => settle(byteCount / (changes.length || 1))),
  };
}

/** Resolves the operations whose keys have one of the `savedValues`, and returns the others. */
export function resolveRepeats(
  { operations, before }: Batch,
  savedValues: ReadonlyMap<string, string>,
): PendingOperation[] {
  return operations.filter(({ operation, resolve }) => {
    const keyHash = operation.idempotency?.keyHashes.find((each) => savedValues.has(each));
    if (keyHash !== undefined) resolve({ game: before, saved: { keyHash, value: savedValues.get(keyHash)! } });
    return keyHash === undefined;
  });
}
