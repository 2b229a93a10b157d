// The compact form, for downloads. It stores only each edge's target, since the rest can be recomputed.
import {
  CHILD_BASE,
  CHILD_LETTERS,
  EDGE_SIZE,
  ENDS_WORD,
  LENGTH_BITS,
  getMaskBit,
  TAG_STEP,
  type LetterInfo,
} from './layout.js';

const BYTES = 4;

/**
 * For each slot, its child's base in slots, doubled, plus 1 if a word ends there.
 * All first bytes come before all second ones and so on, which makes them compress better.
 */
export function compactEdges(edges: Int32Array): Uint8Array {
  const slots = edges.length / EDGE_SIZE;
  const bytes = new Uint8Array(slots * BYTES);
  for (let slot = 0, at = 0; slot < slots; slot++, at += EDGE_SIZE) {
    const target = (2 * edges[at + CHILD_BASE]!) / EDGE_SIZE + (edges[at + TAG_STEP]! >>> 31);
    for (let index = 0; index < BYTES; index++) bytes[index * slots + slot] = target >>> (8 * index);
  }
  return bytes;
}

export function expandEdges(bytes: Uint8Array, labels: Uint16Array, letters: readonly LetterInfo[]): Int32Array {
  const slots = labels.length;
  const edges = new Int32Array(slots * EDGE_SIZE);
  const codes = Int32Array.from(letters, ({ code }) => code);
  // By each node's base: the letters that leave it, and 1 more than the number of longer words that go through it.
  const masks = new Int32Array(slots);
  const counts = new Int32Array(slots);

  function expandNode(base: number, isWord: number): number {
    if (counts[base] !== 0) return counts[base]! - 1;
    counts[base] = 1;
    let words = 0;
    for (let index = 0; index < codes.length; index++) {
      const code = codes[index]!;
      const slot = base + code;
      if (labels[slot] !== code + 1) continue;
      const target =
        bytes[slot]! |
        (bytes[slots + slot]! << 8) |
        (bytes[2 * slots + slot]! << 16) |
        (bytes[3 * slots + slot]! << 24);
      const child = target >>> 1;
      edges[slot * EDGE_SIZE + TAG_STEP] = ((isWord + words) << LENGTH_BITS) | 1 | (target & 1 ? ENDS_WORD : 0);
      words += (target & 1) + expandNode(child, target & 1);
      edges[slot * EDGE_SIZE + CHILD_LETTERS] = masks[child]!;
      edges[slot * EDGE_SIZE + CHILD_BASE] = child * EDGE_SIZE;
      masks[base]! |= 1 << getMaskBit(code);
    }
    counts[base] = words + 1;
    return words;
  }
  expandNode(0, 0);
  return edges;
}
