import type { WordPool } from './word-pool.js';

interface GraphNode {
  readonly id: number;
  readonly isWord: boolean;
  /** Alphabet indexes in ascending order, one for each child. */
  readonly letters: readonly number[];
  readonly children: readonly GraphNode[];
  readonly wordCount: number;
  readonly nextWithSameHash: GraphNode | undefined;
}

export interface MinimalGraph {
  readonly root: GraphNode;
  readonly nodeCount: number;
  /** The id of each pooled word. Duplicates share one. */
  readonly idsByWord: Int32Array;
  /** One pooled word for each id. */
  readonly wordsById: Int32Array;
}

const INSERTION_SORT_LIMIT = 16;

/**
 * Radix-sorts the words and, on the way back up, merges nodes that have the same endings.
 * No full trie is ever held, and the time is linear in the letters.
 */
export function minimize({ letters, starts, size }: WordPool, alphabetSize: number): MinimalGraph {
  const order = new Int32Array(size).map((_, index) => index);
  const scratch = new Int32Array(size);
  const counts = new Int32Array(alphabetSize + 2);
  const idsByWord = new Int32Array(size);
  const wordsById = new Int32Array(size);
  const nodesByHash = new Map<number, GraphNode>();
  const letterStack: number[] = [];
  const childStack: GraphNode[] = [];
  let top = 0;
  let nodeCount = 0;
  let idCount = 0;

  /** 0 for a word that has ended, which sorts it first. */
  function getSortKey(word: number, depth: number): number {
    const at = starts[word]! + depth;
    return at < starts[word + 1]! ? letters[at]! + 1 : 0;
  }

  function sortByLetter(from: number, to: number, depth: number): void {
    if (to - from <= INSERTION_SORT_LIMIT) {
      for (let next = from + 1; next < to; next++) {
        const word = order[next]!;
        const key = getSortKey(word, depth);
        let at = next;
        for (; at > from && getSortKey(order[at - 1]!, depth) > key; at--) order[at] = order[at - 1]!;
        order[at] = word;
      }
      return;
    }
    counts.fill(0);
    for (let at = from; at < to; at++) counts[getSortKey(order[at]!, depth) + 1]!++;
    for (let key = 1; key < counts.length; key++) counts[key]! += counts[key - 1]!;
    for (let at = from; at < to; at++) scratch[from + counts[getSortKey(order[at]!, depth)]!++] = order[at]!;
    order.set(scratch.subarray(from, to), from);
  }

  /** Returns the node for the edges on the stacks from index `first`, reusing an equal node if one exists. */
  function intern(isWord: boolean, first: number): GraphNode {
    let hash = isWord ? 1 : 0;
    let wordCount = hash;
    for (let at = first; at < top; at++) {
      hash = Math.imul(Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + letterStack[at]!, 0x297a2d39) + childStack[at]!.id;
      wordCount += childStack[at]!.wordCount;
    }
    hash &= 0x3fffffff;
    const nextWithSameHash = nodesByHash.get(hash);
    for (let node = nextWithSameHash; node; node = node.nextWithSameHash) {
      let same = node.isWord === isWord && node.children.length === top - first;
      for (let at = first; same && at < top; at++) {
        same = node.letters[at - first] === letterStack[at] && node.children[at - first] === childStack[at];
      }
      if (same) return node;
    }
    const edges = { letters: letterStack.slice(first, top), children: childStack.slice(first, top) };
    const node = { id: nodeCount++, isWord, ...edges, wordCount, nextWithSameHash };
    nodesByHash.set(hash, node);
    return node;
  }

  function build(from: number, to: number, depth: number): GraphNode {
    sortByLetter(from, to, depth);
    let at = from;
    while (at < to && getSortKey(order[at]!, depth) === 0) idsByWord[order[at++]!] = idCount;
    const isWord = at > from;
    if (isWord) wordsById[idCount++] = order[from]!;
    const first = top;
    while (at < to) {
      const start = at;
      const key = getSortKey(order[at++]!, depth);
      while (at < to && getSortKey(order[at]!, depth) === key) at++;
      const child = build(start, at, depth + 1);
      letterStack[top] = key - 1;
      childStack[top++] = child;
    }
    const node = intern(isWord, first);
    top = first;
    return node;
  }

  const root = build(0, size, 0);
  return { root, nodeCount, idsByWord, wordsById: wordsById.subarray(0, idCount) };
}
