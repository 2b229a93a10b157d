// A live game's entries in `localStorage`, or its like. Each has a key of its own, so tabs cannot overwrite each other.
import { isWaiting, type QueueEntry } from './entries.js';
import type { GameEndpoint } from './requests.js';
import type { Selection } from './state.js';

/** The part of the Web Storage interface that a live game uses. */
export interface LiveStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** The 1 is the format's version. */
const PREFIX = 'wordgrid.live.1.';
const SELECTION = 'selection';
const DAY_MS = 24 * 60 * 60_000;

interface StoredItem<Value> {
  readonly until: number;
  readonly value: Value;
}

/** Settled entries expire sooner, since the server has those words. */
const getLifetimeMs = (entry: QueueEntry): number =>
  isWaiting(entry) || entry.status === 'late' ? 30 * DAY_MS : DAY_MS;

export class EntryStorage {
  readonly #prefix: string;

  /** The prefix includes the tokens' last characters, so that one player's entries are never sent with another's token. */
  constructor(
    private readonly storage: LiveStorage,
    { id, token = '', hostToken = '' }: Pick<GameEndpoint, 'id' | 'token' | 'hostToken'>,
  ) {
    this.#prefix = `${PREFIX}${encodeURIComponent(id)}:${token.slice(-8)}${hostToken.slice(-8)}:`;
  }

  isEntryKey(name: string): boolean {
    return name.startsWith(this.#prefix) && name !== this.#prefix + SELECTION;
  }

  /** Leaves out those that are settled in `known`, which cannot change. */
  loadEntries(known: readonly QueueEntry[]): QueueEntry[] {
    const settled = new Set(known.filter((entry) => !isWaiting(entry)).map(({ key }) => this.#prefix + key));
    const names = this.#listKeys().filter((name) => this.isEntryKey(name) && !settled.has(name));
    return names.flatMap((name) => this.#read<QueueEntry>(name)?.value ?? []);
  }

  loadSelection(): Selection | undefined {
    return this.#read<Selection>(this.#prefix + SELECTION)?.value;
  }

  /** Returns false if the storage is full or forbidden. */
  saveEntry(entry: QueueEntry, now: number): boolean {
    return this.#write(entry.key, { until: now + getLifetimeMs(entry), value: entry });
  }

  saveSelection(selection: Selection | undefined, now: number): void {
    this.#write(SELECTION, { until: now + DAY_MS, value: selection });
  }

  /** Removes the expired items of every game. */
  removeExpired(now: number): void {
    for (const name of this.#listKeys()) if ((this.#read(name)?.until ?? 0) < now) this.storage.removeItem(name);
  }

  #listKeys(): string[] {
    const names = Array.from({ length: this.storage.length }, (_, index) => this.storage.key(index) ?? '');
    return names.filter((name) => name.startsWith(PREFIX));
  }

  #read<Value>(name: string): StoredItem<Value> | null {
    try {
      return JSON.parse(this.storage.getItem(name) ?? 'null') as StoredItem<Value> | null;
    } catch {
      return null;
    }
  }

  #write(key: string, item: StoredItem<unknown>): boolean {
    try {
      this.storage.setItem(this.#prefix + key, JSON.stringify(item));
      return true;
    } catch {
      return false;
    }
  }
}
