import {
  CHILD_BASE,
  CHILD_LETTERS,
  EDGE_SIZE,
  ENDS_WORD,
  LENGTH_BITS,
  getMaskBit,
  TAG_STEP,
  type GraphTables,
  type LetterInfo,
} from './layout.js';
import type { MinimalGraph } from './minimize.js';

/** How far behind the last node to look for a gap. A bound keeps packing linear. */
const MAX_GAP_SEARCH_DISTANCE = 128;
const SLOT_TAKEN = 1;
const BASE_TAKEN = 2;

/** Lays the graph out breadth first, so that the nodes which every search visits lie together. */
export function packGraph(graph: MinimalGraph, alphabet: readonly LetterInfo[]): Pick<GraphTables, 'edges' | 'labels'> {
  const bases = new Int32Array(graph.nodeCount).fill(-1);
  const masks = new Int32Array(graph.nodeCount);
  const nodes = new Set([graph.root]);
  let taken = new Uint8Array(0);
  let lastBase = 0;

  for (const node of nodes) {
    const codes = node.letters.map((alphabetIndex) => alphabet[alphabetIndex]!.code);
    const needed = lastBase + 2 * alphabet.length + 2;
    if (needed > taken.length) {
      const larger = new Uint8Array(needed * 2);
      larger.set(taken);
      taken = larger;
    }
    let base = Math.max(0, lastBase - MAX_GAP_SEARCH_DISTANCE);
    while (taken[base]! & BASE_TAKEN || codes.some((code) => taken[base + code]! & SLOT_TAKEN)) base++;
    taken[base]! |= BASE_TAKEN;
    for (const code of codes) {
      taken[base + code]! |= SLOT_TAKEN;
      masks[node.id]! |= 1 << getMaskBit(code);
    }
    bases[node.id] = base;
    lastBase = Math.max(lastBase, base);
    for (const child of node.children) nodes.add(child);
  }

  const labels = new Uint16Array(lastBase + alphabet.length + 1);
  const edges = new Int32Array(labels.length * EDGE_SIZE);
  for (const node of nodes) {
    let wordsBefore = node.isWord ? 1 : 0;
    node.children.forEach((child, index) => {
      const { code } = alphabet[node.letters[index]!]!;
      const slot = bases[node.id]! + code;
      labels[slot] = code + 1;
      edges[slot * EDGE_SIZE + CHILD_LETTERS] = masks[child.id]!;
      edges[slot * EDGE_SIZE + CHILD_BASE] = bases[child.id]! * EDGE_SIZE;
      edges[slot * EDGE_SIZE + TAG_STEP] = (wordsBefore << LENGTH_BITS) | 1 | (child.isWord ? ENDS_WORD : 0);
      wordsBefore += child.wordCount;
    });
  }
  return { edges, labels };
}
