// The baseline solver: a textbook depth-first search over an object trie. It is simple enough to be the tests' oracle
// too. Speed ratios are relative to it, so do not optimize it.
import type { Tiles } from '../src/engine/board/board.js';

export interface TrieNode {
  readonly children: Map<string, TrieNode>;
  word: string | undefined;
}

export const getClassicPoints = (word: string): number => [0, 0, 0, 1, 1, 2, 3, 5][word.length] ?? 11;

export function buildTrie(words: Iterable<string>): TrieNode {
  const root: TrieNode = { children: new Map(), word: undefined };
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, { children: new Map(), word: undefined });
      node = node.children.get(letter)!;
    }
    node.word = word;
  }
  return root;
}

/** The set of words on `tiles`, which must be in the trie's letter case. */
export function findWords(tiles: Tiles, trie: TrieNode): Set<string> {
  const found = new Set<string>();
  const used = tiles.map((row) => row.map(() => false));
  function visitCell(row: number, col: number, parentNode: TrieNode): void {
    let node: TrieNode | undefined = parentNode;
    for (const letter of tiles[row]![col]!) {
      node = node.children.get(letter);
      if (!node) return;
    }
    if (node.word) found.add(node.word);
    used[row]![col] = true;
    for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, tiles.length - 1); r++) {
      for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, tiles[0]!.length - 1); c++) {
        if (!used[r]![c]) visitCell(r, c, node);
      }
    }
    used[row]![col] = false;
  }
  tiles.forEach((line, row) => line.forEach((_, col) => visitCell(row, col, trie)));
  return found;
}

export function computeScore(tiles: Tiles, trie: TrieNode): number {
  let total = 0;
  for (const word of findWords(tiles, trie)) total += getClassicPoints(word);
  return total;
}
