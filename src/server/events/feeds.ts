import type { GameEvent } from '../../database/game-state.js';
import type { StoredGame } from '../../database/stored-game.js';
import type { Subscriber } from './broadcast.js';
import type { FeedSources } from './feed-sources.js';
import { GameFeed } from './feed.js';

/** Feeds also poll, since nothing reports an expired game, or a change by a server that died before it notified. */
const POLL_MS = 15_000;

interface OpenFeed {
  readonly feed: GameFeed;
  subscriberCount: number;
}

/** One feed for each game that has subscribers on this server. */
export class GameFeeds {
  readonly #open = new Map<string, OpenFeed>();
  readonly #poller = setInterval(() => this.refresh(), POLL_MS).unref();

  constructor(private readonly sources: FeedSources) {}

  hasFeed(id: string): boolean {
    return this.#open.has(id);
  }

  /** Sends a snapshot and then every event, until `signal` aborts. `stored` is the game as it has just been read. */
  async subscribe(id: string, stored: StoredGame, subscriber: Subscriber, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const known = this.#open.get(id);
    const open =
      known && !known.feed.isClosed ? known : { feed: new GameFeed(id, stored, this.sources), subscriberCount: 0 };
    this.#open.set(id, open);
    open.subscriberCount++;
    signal.addEventListener('abort', () => {
      open.feed.remove(subscriber);
      if (--open.subscriberCount === 0) this.#closeFeed(id, open);
    });
    await open.feed.add(subscriber);
  }

  /** Takes an event that this server has saved. */
  publish(id: string, event: GameEvent): void {
    void this.#open.get(id)?.feed.update(event);
  }

  /** Reads what has changed in these games, or without `ids` in any game. */
  refresh(ids?: readonly string[]): void {
    if (!ids) return void this.#poll();
    for (const id of ids) void this.#open.get(id)?.feed.update();
  }

  close(): void {
    clearInterval(this.#poller);
    for (const [id, open] of this.#open) this.#closeFeed(id, open);
  }

  async #poll(): Promise<void> {
    const polled = [...this.#open];
    if (polled.length === 0) return;
    // While the database is unavailable nothing changes, and its return causes another poll.
    const versions = await this.sources.database.queries.listVersions(polled.map(([id]) => id)).catch(() => undefined);
    for (const [id, { feed }] of versions ? polled : []) if (!feed.isUpToDate(versions!.get(id))) void feed.update();
  }

  #closeFeed(id: string, open: OpenFeed): void {
    if (this.#open.get(id) === open) this.#open.delete(id);
    open.feed.close();
  }
}
