import { getPathLetters, type Board, type Path } from '../board/board.js';
import type { WordSource } from '../dictionary/dictionary.js';
import { WILDCARD } from '../dictionary/language.js';
import type { WordGraph } from '../dictionary/word-graph.js';
import { LIMITS } from '../limits.js';

/** Few enough pages for their headers to stay in the processor's cache. */
const PAGE_COUNT_BITS = 11;

/** Strings by word id, in pages, so that memory is taken only near words that have been visited. */
class TextTable {
  readonly #pages: ((string | undefined)[] | undefined)[];
  readonly #pageBits: number;

  constructor(size: number) {
    this.#pageBits = Math.max(4, 32 - Math.clz32(size) - PAGE_COUNT_BITS);
    this.#pages = new Array<undefined>((size >> this.#pageBits) + 1).fill(undefined);
  }

  get(id: number): string | undefined {
    return this.#pages[id >> this.#pageBits]?.[id & ((1 << this.#pageBits) - 1)];
  }

  set(id: number, text: string): string {
    const page = (this.#pages[id >> this.#pageBits] ??= new Array<undefined>(1 << this.#pageBits).fill(undefined));
    return (page[id & (page.length - 1)] = text);
  }
}

/** What the solver keeps about one graph's words. Making their strings anew would cost more than the search. */
export class WordCache {
  /** A word has been visited in this search if its entry equals `stamp`, so the table rarely needs clearing. */
  readonly stamps: Uint8Array;
  stamp = 0;
  #scratch: Int32Array | undefined;
  readonly #graph: WordGraph;
  readonly #words: TextTable;
  readonly #spellings: TextTable;

  constructor(graph: WordGraph) {
    this.#graph = graph;
    this.stamps = new Uint8Array(graph.size);
    this.#words = new TextTable(graph.size);
    this.#spellings = new TextTable(graph.size);
  }

  /** One integer for each word that this search has visited, such as its best score. */
  get scratch(): Int32Array {
    return (this.#scratch ??= new Int32Array(this.#graph.size));
  }

  getCachedWord(id: number): string | undefined {
    return this.#words.get(id);
  }

  /** The word with this id, which `path` spells. */
  word(id: number, board: Board, path: Path): string {
    const known = this.#words.get(id);
    if (known !== undefined) return known;
    const letters = this.#graph.language.normalize(getPathLetters(board, path));
    if (!letters.includes(WILDCARD)) return this.#words.set(id, letters);
    for (const [match, word] of this.#graph.matches(letters)) this.#words.set(match, word);
    return this.#words.get(id)!;
  }

  spelling(id: number): string {
    return this.#spellings.get(id) ?? this.#spellings.set(id, this.#graph.spelling(id));
  }
}

/** The `scratch` entry of a banned word: a score that no path can beat. */
export const BANNED = LIMITS.wordPoints;

const caches = new WeakMap<WordGraph, WordCache>();

/** Starts a search with no word visited. Banned and `skipped` words are marked as visited, so that they are left out. */
export function beginSearch({ graph, bannedIds }: WordSource, skipped?: readonly string[]): WordCache {
  const skippedIds = skipped?.map((word) => graph.findId(word)).filter((id) => id >= 0);
  let wordCache = caches.get(graph);
  if (!wordCache) caches.set(graph, (wordCache = new WordCache(graph)));
  if (++wordCache.stamp > 0xff) {
    wordCache.stamps.fill(0);
    wordCache.stamp = 1;
  }
  for (const id of skippedIds?.concat(bannedIds) ?? bannedIds) {
    wordCache.stamps[id] = wordCache.stamp;
    wordCache.scratch[id] = BANNED;
  }
  return wordCache;
}
