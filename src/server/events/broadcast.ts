import type { Chunk, EventEncoder, Viewer } from './encoding.js';

/** One open stream. */
export interface Subscriber extends Viewer {
  /** Whose worker queue ranks a long round. */
  readonly client: string;
  send(chunks: readonly Chunk[]): void;
  close(): void;
}

/** Sends events to subscribers. The events of one iteration of the event loop go out in one write. */
export class Broadcast {
  readonly #subscribers = new Set<Subscriber>();
  readonly #pending: EventEncoder[] = [];

  /** The snapshot must include all that has been published. */
  add(subscriber: Subscriber, snapshot: EventEncoder): void {
    this.#flush();
    this.#subscribers.add(subscriber);
    this.#send([subscriber], [snapshot]);
  }

  remove(subscriber: Subscriber): void {
    this.#subscribers.delete(subscriber);
  }

  publish(event: EventEncoder): void {
    if (this.#pending.push(event) === 1) setImmediate(() => this.#flush());
  }

  /** Closes the subscribers that match, after sending them what has been published. */
  close(matches: (subscriber: Subscriber) => boolean = () => true): void {
    this.#flush();
    for (const subscriber of this.#subscribers) if (matches(subscriber)) this.#disconnect(subscriber);
  }

  #flush(): void {
    if (this.#pending.length > 0) this.#send(this.#subscribers, this.#pending.splice(0));
  }

  /** Encodes the events once for each player and language, however many streams they have. */
  #send(subscribers: Iterable<Subscriber>, events: readonly EventEncoder[]): void {
    const chunksByViewer = new Map<string, Chunk[]>();
    for (const subscriber of subscribers) {
      try {
        const chunks = chunksByViewer.getOrInsertComputed(`${subscriber.translator.locale} ${subscriber.player}`, () =>
          events.flatMap((event) => event(subscriber)),
        );
        if (chunks.length > 0) subscriber.send(chunks);
      } catch {
        // The game has no view, as when its totals pass the work limit under a new list. A read of it reports the cause.
        this.#disconnect(subscriber);
      }
    }
  }

  #disconnect(subscriber: Subscriber): void {
    this.#subscribers.delete(subscriber);
    subscriber.close();
  }
}
