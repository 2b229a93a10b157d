import { StoreError } from '../../database/errors.js';
import { applyEvent, parseState, type AppliedChange, type GameEvent } from '../../database/game-state.js';
import { DELETED, type StoredGame } from '../../database/stored-game.js';
import { DAY_MS } from '../../engine/game/calendar.js';
import { getClockAt } from '../../engine/game/clock.js';
import type { LoadedGame } from '../repositories/loader.js';
import { Broadcast, type Subscriber } from './broadcast.js';
import {
  encodeBoardEvent,
  encodeEvent,
  encodeMovedEvent,
  encodePlayerEvent,
  type BoardEventType,
  type EventEncoder,
} from './encoding.js';
import type { FeedSources } from './feed-sources.js';
import { getNextEventTime, getTimedEvents } from './timed-events.js';

const RETRY_MS = 500;

/** Follows one game, and turns its changes into events for the game's subscribers on this server. */
export class GameFeed {
  isClosed = false;
  readonly #broadcast = new Broadcast();
  #stored: StoredGame;
  /** Events that this server has saved, in order. `undefined` requests a read of the database. */
  #queue: (GameEvent | undefined)[] = [];
  #processing: Promise<void> | undefined;
  readonly #awaitingSnapshot = new Set<Subscriber>();
  /** The client of the latest subscriber. */
  #client = '';
  /** The last snapshot, which serves all who subscribe before the game changes. */
  #snapshot: EventEncoder | undefined;
  #isEndPublished: boolean;
  /** The game at the last call of `#publishTimedEvents`. */
  #lastTimedState: LoadedGame;
  #nextUpdateAt = Infinity;
  #timer: NodeJS.Timeout | undefined;

  /** The game's dictionary must have been loaded. */
  constructor(
    private readonly id: string,
    stored: StoredGame,
    private readonly sources: FeedSources,
  ) {
    this.#stored = stored;
    this.#isEndPublished = this.#hasEnded();
    this.#lastTimedState = this.#load(stored);
  }

  /** Reads any missed events, and sends a snapshot. */
  async add(subscriber: Subscriber): Promise<void> {
    if (this.isClosed) return subscriber.close();
    this.#client = subscriber.client;
    this.#awaitingSnapshot.add(subscriber);
    await this.update();
  }

  remove(subscriber: Subscriber): void {
    this.#awaitingSnapshot.delete(subscriber);
    this.#broadcast.remove(subscriber);
  }

  /** `version` is the game's in the database, if it is there. */
  isUpToDate(version: number | undefined): boolean {
    return version === this.#stored.version && this.sources.loader.clock() < this.#nextUpdateAt;
  }

  /** Takes a saved event, or without one reads any missed events. Resolves once the feed is up to date. */
  update(event?: GameEvent): Promise<void> {
    this.#queue.push(event);
    return (this.#processing ??= this.#drainQueue());
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.#timer);
    this.#broadcast.close();
    for (const subscriber of this.#awaitingSnapshot) subscriber.close();
    this.#awaitingSnapshot.clear();
  }

  async #drainQueue(): Promise<void> {
    try {
      do {
        const isUpToDate = await this.#processNext();
        if (this.#queue.length > 0) continue;
        if (isUpToDate) await this.#publishTimedEvents();
        else this.#scheduleUpdate(RETRY_MS);
        await this.#sendSnapshots();
      } while (this.#queue.length > 0 && !this.isClosed);
    } catch {
      // This server cannot read the game. Its subscribers reconnect, and get the cause as an error.
      this.close();
    } finally {
      this.#processing = undefined;
    }
  }

  /** Resolves to false if the database is unavailable. */
  async #processNext(): Promise<boolean> {
    try {
      const event = this.#queue.shift();
      if (!event || event.from_version > this.#stored.version) await this.#readMissedEvents();
      else if (event.from_version === this.#stored.version) await this.#applyEvents([event]);
      return true;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.#queue = [];
      return false;
    }
  }

  async #sendSnapshots(): Promise<void> {
    if (this.#awaitingSnapshot.size === 0) return;
    // An attempt's rank changes with other players' moves.
    if (this.#stored.attempt) this.#snapshot = undefined;
    this.#snapshot ??= await this.#encodeBoard('snapshot', this.#stored);
    for (const subscriber of this.#awaitingSnapshot) {
      if (this.#hasLeft(subscriber)) subscriber.close();
      else this.#broadcast.add(subscriber, this.#snapshot);
    }
    this.#awaitingSnapshot.clear();
  }

  #hasLeft({ player }: Subscriber): boolean {
    return player !== undefined && !this.#stored.game.players.some(({ id }) => id === player);
  }

  async #readMissedEvents(): Promise<void> {
    // This read covers all events that are queued now, and perhaps some that arrive during it.
    this.#queue = [];
    const { database, loader } = this.sources;
    const delta = await database.queries.readGame(this.id, this.#stored.version);
    const state = delta?.state === undefined ? undefined : parseState(delta.state, delta.puzzleState);
    if (delta && state?.expiresAt !== DELETED) {
      await this.#applyEvents(delta.events, state);
      if (this.#stored.expiresAt > loader.clock()) return;
    }
    this.#broadcast.publish(encodeEvent({ type: 'deleted' }, this.#stored.version));
    this.close();
  }

  /** With a `state`, the events that lead to it have been compacted, so subscribers get a snapshot. */
  async #applyEvents(events: readonly GameEvent[], state?: StoredGame): Promise<void> {
    if (!state && events.length === 0) return;
    const changes: AppliedChange[] = [];
    const stored = events.reduce(
      (before, event) => applyEvent(before, event, (each) => changes.push(each)),
      state ?? this.#stored,
    );
    // A reset can change the dictionary.
    const names = new Set([stored, ...changes.map(({ after }) => after)].map(({ game }) => game.setup.dictionary));
    for (const name of names) await this.sources.loader.dictionaries.load(name);

    this.#stored = stored;
    this.#snapshot = undefined;
    if (state) {
      this.#broadcast.close((subscriber) => this.#hasLeft(subscriber));
      await this.#publishBoard('snapshot', stored);
      this.#isEndPublished &&= this.#hasEnded();
    } else {
      for (const change of changes) await this.#publishChange(change);
    }
  }

  async #publishChange({ change, before, after }: AppliedChange): Promise<void> {
    switch (change.type) {
      case 'joined':
        return this.#broadcast.publish(encodePlayerEvent(change.type, change.player, this.#load(after)));
      case 'done': {
        const player = after.game.players.find(({ id }) => id === change.player)!;
        return this.#broadcast.publish(encodePlayerEvent(change.type, player, this.#load(after)));
      }
      case 'left':
        this.#broadcast.publish(encodePlayerEvent(change.type, change.player, this.#load(before)));
        return this.#broadcast.close(({ player }) => player === change.player.id);
      case 'moved': {
        // A move made just before the deadline can be saved after it, and then the results are published again.
        this.#isEndPublished &&= before.game.clock.status === 'ended';
        const isScored = after.attempt && (change.found ?? change.score !== before.game.results[0]?.score);
        const standing = isScored ? await this.sources.puzzles.getStanding(after).catch(() => undefined) : undefined;
        return this.#broadcast.publish(encodeMovedEvent(change, before.game, this.#load(after), standing));
      }
      case 'reset':
      case 'started':
      case 'ended':
        // A timeout is published when its deadline passes, and saved after that.
        if (change.type === 'ended' && change.clock.endReason === 'time' && this.#isEndPublished) return;
        if (change.type === 'reset' && change.hadEnded && !this.#isEndPublished)
          await this.#publishBoard('ended', before);
        this.#isEndPublished = change.type === 'ended';
        return this.#publishBoard(change.type, after);
    }
  }

  async #publishBoard(type: BoardEventType, stored: StoredGame): Promise<void> {
    this.#broadcast.publish(await this.#encodeBoard(type, stored));
  }

  async #encodeBoard(type: BoardEventType, stored: StoredGame): Promise<EventEncoder> {
    return encodeBoardEvent(
      type,
      stored.version,
      await this.sources.views.prepareBoards(this.#load(stored), this.#client),
    );
  }

  #load(stored: StoredGame): LoadedGame {
    return this.sources.loader.load(this.id, stored);
  }

  #hasEnded(now = this.sources.loader.clock()): boolean {
    return getClockAt(this.#stored.game.clock, now).status === 'ended';
  }

  /** No request causes a timeout, so the feed detects it along with the other timed events. */
  async #publishTimedEvents(): Promise<void> {
    const loaded = this.#load(this.#stored);
    for (const event of getTimedEvents(this.#lastTimedState, loaded)) {
      this.#snapshot = undefined;
      this.#broadcast.publish(event);
    }
    this.#lastTimedState = loaded;
    const nextTime = getNextEventTime(loaded);
    this.#nextUpdateAt = Math.min(nextTime, loaded.expiresAt);
    // A puzzle can close later than a timer's maximum delay.
    if (nextTime < Infinity) this.#scheduleUpdate(Math.min(nextTime - loaded.now, DAY_MS));
    if (this.#isEndPublished || !this.#hasEnded(loaded.now)) return;
    this.#isEndPublished = true;
    this.#snapshot = undefined;
    await this.#publishBoard('ended', this.#stored);
    // The read saves the timeout.
    this.sources.games.find(this.id).catch(() => undefined);
  }

  #scheduleUpdate(delayMs: number): void {
    clearTimeout(this.#timer);
    if (!this.isClosed) this.#timer = setTimeout(() => void this.update(), delayMs).unref();
  }
}
