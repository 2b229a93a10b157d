import { getHeapStatistics } from 'node:v8';
import { LRUCache } from 'lru-cache';
import { isLongGame, type StoredGame } from '../../database/stored-game.js';

const MAX_GAMES = 20_000;
const MAX_BYTES = Math.min(256 << 20, getHeapStatistics().heap_size_limit / 8);
const LONG_LIST_WORDS = 100;
const MAX_LISTED_WORDS = 30_000;
/** A game's size is measured anew after this many changes, since most clicks and misses add nothing to it. */
const CHANGES_PER_MEASUREMENT = 256;

/** A game with about how many characters its JSON has. */
export interface SizedGame {
  readonly stored: StoredGame;
  readonly jsonLength: number;
}

/** `stored` is `known` after changes whose JSON has `addedLength` characters. */
export function resizeGame(known: SizedGame, stored: StoredGame, addedLength: number): SizedGame {
  const getPeriod = ({ version }: StoredGame): number => Math.floor(version / CHANGES_PER_MEASUREMENT);
  const isDue = getPeriod(stored) !== getPeriod(known.stored) || stored.game.round !== known.stored.game.round;
  const isMeasured = isDue && !isLongGame(stored.game);
  return { stored, jsonLength: isMeasured ? JSON.stringify(stored).length : known.jsonLength + addedLength };
}

function countListedWords({ stored }: SizedGame): number {
  const { allowWords = [], banWords = [], requiredWords = [], pinnedWords } = stored.game.setup;
  // Pinned words are indexed only if they always apply. With its comma, a word has about six characters.
  const pinnedCount = pinnedWords && pinnedWords.checksum === undefined ? pinnedWords.words.length / 6 : 0;
  return allowWords.length + banWords.length + requiredWords.length + pinnedCount;
}

/** About how many bytes a game takes once it is read: its objects, and the index of its word lists. */
export const estimateMemory = (game: SizedGame): number => 1000 + 4 * game.jsonLength + 300 * countListedWords(game);

/**
 * Games that have been read. Those with long word lists of their own have a cache apart, which takes few of them:
 * their many small objects lengthen the garbage collector's pauses, and they must not push out everyone else's games.
 */
export class GameCache {
  readonly #plain: LRUCache<string, SizedGame>;
  readonly #withLists: LRUCache<string, SizedGame>;

  constructor(maxBytes: number) {
    const maxSize = Math.ceil(Math.min(MAX_BYTES, maxBytes / 2));
    // A game too large for the cache would be read anew for each move, so none counts for more than half of it.
    const clampSize = (bytes: number): number => Math.ceil(Math.min(bytes, maxSize / 2));
    this.#plain = new LRUCache({ max: MAX_GAMES, maxSize, sizeCalculation: (game) => clampSize(estimateMemory(game)) });
    this.#withLists = new LRUCache({
      maxSize,
      sizeCalculation: (game) =>
        clampSize(Math.max(estimateMemory(game), (countListedWords(game) / MAX_LISTED_WORDS) * maxSize)),
    });
  }

  get(id: string): SizedGame | undefined {
    return this.#plain.get(id) ?? this.#withLists.get(id);
  }

  set(id: string, game: SizedGame): void {
    const hasLongLists = countListedWords(game) >= LONG_LIST_WORDS;
    // A reset can change a game's lists.
    (hasLongLists ? this.#plain : this.#withLists).delete(id);
    (hasLongLists ? this.#withLists : this.#plain).set(id, game);
  }

  delete(id: string): void {
    this.#plain.delete(id);
    this.#withLists.delete(id);
  }
}
