import { EDGE_SIZE, ID_MASK, LENGTH_BITS, TAG_STEP, type GraphTables, type LetterInfo } from './layout.js';

/** The edges of each node as a linked list, for alphabets too large to try each letter at each node. */
export class EdgeIndex {
  /** By a node's base and by an edge's slot, both in slots. -1 ends a list. */
  readonly #firstSlots: Int32Array;
  readonly #nextSlots: Int32Array;
  readonly #lettersByCode: readonly LetterInfo[];

  constructor(
    private readonly tables: GraphTables,
    letters: readonly LetterInfo[],
  ) {
    const { labels } = tables;
    this.#lettersByCode = letters.toSorted((a, b) => a.code - b.code);
    this.#firstSlots = new Int32Array(labels.length).fill(-1);
    this.#nextSlots = new Int32Array(labels.length);
    labels.forEach((label, slot) => {
      if (label === 0) return;
      this.#nextSlots[slot] = this.#firstSlots[slot - label + 1]!;
      this.#firstSlots[slot - label + 1] = slot;
    });
  }

  /** The letters that leave the node at `base`, in alphabetical order. */
  listLetters(base: number): LetterInfo[] {
    const { edges, labels } = this.tables;
    const slots: number[] = [];
    for (let slot = this.#firstSlots[base / EDGE_SIZE]!; slot >= 0; slot = this.#nextSlots[slot]!) slots.push(slot);
    const getRank = (slot: number): number => (edges[slot * EDGE_SIZE + TAG_STEP]! >>> LENGTH_BITS) & ID_MASK;
    return slots.sort((a, b) => getRank(a) - getRank(b)).map((slot) => this.#lettersByCode[labels[slot]! - 1]!);
  }
}
