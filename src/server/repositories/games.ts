import { setImmediate } from 'node:timers/promises';
import { ignoreStoreError } from '../../database/errors.js';
import { applyEvent, parseState, type GameEvent } from '../../database/game-state.js';
import type { Queries } from '../../database/queries.js';
import { applyChange } from '../../engine/game/changes.js';
import { getClockAt } from '../../engine/game/clock.js';
import { ApiError, createGameNotFoundError } from '../errors.js';
import { isId } from '../tokens.js';
import {
  decideBatch,
  resolveRepeats,
  type Batch,
  type Decision,
  type Operation,
  type PendingOperation,
  type UpdateResult,
} from './batch.js';
import { resizeGame, type GameCache, type SizedGame } from './cache.js';
import { toGameUpdate } from './game-update.js';
import type { GameLoader, LoadedGame } from './loader.js';

const MAX_QUEUED = 5000;
const MAX_CONFLICTS = 200;
/** Reading a long round yields to the event loop after this many events. */
const EVENTS_PER_YIELD = 100;
/** A deadline that passed longer ago may be the effect of a clock that has jumped ahead, and will return. */
const MAX_OVERDUE_MS = 60 * 60_000;

const SERVER: PendingOperation['caller'] = { addStoredBytes: () => undefined };

/** Turns a deadline that has passed into a change. */
function decideTimeout({ game, now, expiresAt }: LoadedGame): Decision {
  const change = { type: 'ended', clock: getClockAt(game.clock, now) } as const;
  return change.clock === game.clock
    ? { game, changes: [] }
    : { game: applyChange(game, change), changes: [change], expiresAt };
}

/**
 * Games in the database. The cache only saves parsing: every read and write is checked against the game's version.
 * Operations on one game queue here and are saved together, so only other servers can cause a conflict.
 */
export class GameRepository {
  /** Gets each event that this server has saved. */
  onEvent: (id: string, event: GameEvent) => void = () => undefined;
  readonly #queues = new Map<string, PendingOperation[]>();
  readonly #reads = new Map<string, { readonly current: Promise<SizedGame>; next?: Promise<SizedGame> }>();

  constructor(
    private readonly queries: Queries,
    private readonly cache: GameCache,
    private readonly loader: GameLoader,
    private readonly hasWebhooks = false,
  ) {}

  /** The game as this server last saw it, which may be out of date. */
  getCached(id: string): SizedGame | undefined {
    const cached = this.cache.get(id);
    return cached && cached.stored.expiresAt > this.loader.clock() ? cached : undefined;
  }

  /** A read in progress may have missed a change, so all callers that arrive during it share the next one. */
  readStored(id: string): Promise<SizedGame> {
    const pending = this.#reads.get(id);
    const readAgain = (): Promise<SizedGame> => this.readStored(id);
    if (pending) return (pending.next ??= pending.current.then(readAgain, readAgain));
    const current = this.#readFromDatabase(id).finally(() => this.#reads.delete(id));
    this.#reads.set(id, { current });
    return current;
  }

  /**
   * A round that has timed out is saved as ended, so that it stays ended if the clock goes back. Unless the caller
   * `revealsAnswers`, that is left out for a deadline of long ago.
   */
  async read(id: string, { revealsAnswers = false } = {}): Promise<LoadedGame> {
    const { stored } = await this.readStored(id);
    await this.loader.dictionaries.load(stored.game.setup.dictionary);
    const loaded = this.loader.load(id, stored);
    const clock = getClockAt(stored.game.clock, loaded.now);
    if (clock === stored.game.clock || (!revealsAnswers && loaded.now - clock.endedAt! > MAX_OVERDUE_MS)) return loaded;
    // A store that takes no writes still serves reads.
    return (await this.update(id, SERVER, { decide: decideTimeout }).catch(ignoreStoreError))?.game ?? loaded;
  }

  async find(id: string, options?: { revealsAnswers: boolean }): Promise<LoadedGame | undefined> {
    try {
      return await this.read(id, options);
    } catch (error) {
      if (error instanceof ApiError && error.code === 'not-found') return undefined;
      throw error;
    }
  }

  async delete(id: string): Promise<void> {
    await this.queries.deleteGame(id, Math.floor(this.loader.clock()));
    this.cache.delete(id);
  }

  /** Resolves once the operation's changes and its idempotency record are saved. */
  update<Decided extends Decision>(
    id: string,
    caller: PendingOperation['caller'],
    operation: Operation<Decided>,
  ): Promise<UpdateResult<Decided>> {
    return new Promise((resolve, reject) => {
      const pending = { caller, operation, resolve, reject, conflictCount: 0 } as PendingOperation;
      const queue = this.#queues.get(id);
      if (!queue) void this.#drainQueue(id, [pending]);
      else if (queue.length < MAX_QUEUED) queue.push(pending);
      else reject(new ApiError('busy', `This game's queue is full: ${MAX_QUEUED} requests are waiting.`));
    });
  }

  async #readFromDatabase(id: string): Promise<SizedGame> {
    const cached = this.cache.get(id);
    const delta = isId(id) ? await this.queries.readGame(id, cached?.stored.version) : undefined;
    if (!delta) {
      this.cache.delete(id);
      throw createGameNotFoundError();
    }
    const { state, puzzleState, events } = delta;
    let game =
      state === undefined
        ? cached!
        : { stored: parseState(state, puzzleState), jsonLength: state.length + (puzzleState?.length ?? 0) };
    for (const [index, event] of events.entries()) {
      if ((index + 1) % EVENTS_PER_YIELD === 0) await setImmediate();
      game = resizeGame(game, applyEvent(game.stored, event), event.changes.length);
    }
    // A write during the read has cached a later version.
    if (game !== cached && this.cache.get(id) === cached) this.cache.set(id, game);
    if (game.stored.expiresAt <= this.loader.clock()) throw createGameNotFoundError();
    return game;
  }

  async #drainQueue(id: string, queue: PendingOperation[]): Promise<void> {
    const { loader } = this;
    this.#queues.set(id, queue);
    while (queue.length > 0) {
      let batch: Batch | undefined;
      try {
        const known = this.getCached(id) ?? (await this.readStored(id));
        const { dictionary } = known.stored.game.setup;
        if (!loader.dictionaries.getLoaded(dictionary)) await loader.dictionaries.load(dictionary);
        const now = loader.clock();
        batch = decideBatch(queue, known.stored, (stored) => loader.load(id, stored, now));
        queue.unshift(...(await this.#commit(known, batch)));
      } catch (error) {
        // The operations behind the batch would fail in the same way.
        for (const { reject } of [...(batch?.operations ?? []), ...queue.splice(0)]) reject(error);
      }
    }
    this.#queues.delete(id);
  }

  /** Settles the batch, or returns those of its operations that must be decided again. */
  async #commit(known: SizedGame, batch: Batch): Promise<PendingOperation[]> {
    const update = toGameUpdate(batch, this.hasWebhooks);
    const { id, version, event } = update;
    // Even an error waits for the database, since it may be based on a game that is out of date.
    const result = await this.queries.updateGame(update);
    if (result.type === 'saved') {
      if (event) {
        this.cache.set(id, resizeGame(known, batch.after, event.changes.length));
        this.onEvent(id, { from_version: version, changes: event.changes, expires_at: event.expiresAt });
      }
      batch.settle(event?.changes.length ?? 0);
      return [];
    }
    if (result.type === 'repeated') return resolveRepeats(batch, result.savedValues);
    await this.#readFromDatabase(id);
    for (const pending of batch.operations) {
      if (++pending.conflictCount < MAX_CONFLICTS) continue;
      pending.reject(new ApiError('busy', `Other servers changed this game first, ${MAX_CONFLICTS} times in a row.`));
    }
    return batch.operations.filter(({ conflictCount }) => conflictCount < MAX_CONFLICTS);
  }
}
