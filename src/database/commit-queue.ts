import { setImmediate } from 'node:timers/promises';
import type { Connection } from './connection.js';
import type { Creation, CreationResult } from './creations.js';
import { runTransaction } from './dialect.js';
import { StoreError } from './errors.js';
import { saveWrites, type GameUpdate, type UpdateResult } from './writes.js';

const MAX_GROUP_SIZE = 200;
/** Nothing new is created past this share of a store, or in a disk's last bytes, which leaves room for moves. */
const MAX_SHARE_FOR_CREATION = 0.8;
const MAX_RESERVED_BYTES = 256 << 20;

interface Pending<Write, Result> extends PromiseWithResolvers<Result> {
  readonly write: Write;
}

/** Group commit: the writes that arrive while one transaction runs share the next, and so share its flush to disk. */
export class CommitQueue {
  readonly #updates: Pending<GameUpdate, UpdateResult>[] = [];
  readonly #creations: Pending<Creation, CreationResult>[] = [];
  #isDraining = false;

  constructor(
    private readonly connection: Connection,
    private readonly hasWebhooks: boolean,
  ) {}

  /** A caller has one update of a game in progress at a time. */
  update(write: GameUpdate): Promise<UpdateResult> {
    return this.#enqueue(this.#updates, write);
  }

  async create(write: Creation): Promise<CreationResult> {
    const { used, total } = this.connection.getUsage();
    if (used > total * MAX_SHARE_FOR_CREATION && total - used < MAX_RESERVED_BYTES) {
      throw new StoreError('store-full', `${used} of ${total} bytes are in use, and the rest is reserved for moves`);
    }
    return this.#enqueue(this.#creations, write);
  }

  #enqueue<Write, Result>(queue: Pending<Write, Result>[], write: Write): Promise<Result> {
    const pending = { ...Promise.withResolvers<Result>(), write };
    queue.push(pending);
    if (!this.#isDraining) void this.#drain();
    return pending.promise;
  }

  async #drain(): Promise<void> {
    this.#isDraining = true;
    while (this.#updates.length + this.#creations.length > 0) {
      await setImmediate();
      const [updates, creations] = [this.#updates.splice(0, MAX_GROUP_SIZE), this.#creations.splice(0, MAX_GROUP_SIZE)];
      try {
        const [updateResults, creationResults] = await runTransaction(this.connection.db, (trx) =>
          saveWrites(
            trx,
            updates.map(({ write }) => write),
            creations.map(({ write }) => write),
            this.hasWebhooks,
          ),
        );
        updates.forEach(({ resolve }, index) => resolve(updateResults[index]!));
        creations.forEach(({ resolve }, index) => resolve(creationResults[index]!));
        this.connection.notify(
          updates.flatMap(({ write }, index) =>
            write.event && updateResults[index]!.type === 'saved' ? write.id : [],
          ),
        );
      } catch (error) {
        for (const { reject } of [...updates, ...creations]) reject(error);
      }
    }
    this.#isDraining = false;
  }
}
