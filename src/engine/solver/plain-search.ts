// A depth-first search, for what the kernels cannot take: straight lines, and large boards that wrap or have a wildcard.
// It writes its steps and hits into the worklist's tables, so that they are read as a kernel's are.
import * as layout from '../dictionary/layout.js';
import * as worklist from './worklist.js';
import { isTurnAllowed } from '../board/adjacency.js';
import type { Board } from '../board/board.js';
import type { Grid } from '../board/grid.js';
import { WILDCARD } from '../dictionary/language.js';
import type { WordGraph } from '../dictionary/word-graph.js';
import { createWorkLimitError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { HitListener, StepReader } from './worklist.js';

const { CHILD_BASE, CHILD_LETTERS, EDGE_SIZE, FIRST_RARE_CODE, TAG_STEP, getMaskBit } = layout;
const { FIRST_START, LAST_TAIL, searchStepCounter, hits, parents, buildPath, stepCells, tags, used } = worklist;

/** A step here takes about as long as this many of a kernel's. */
const STEP_COST = 3;
/** Hits are reported once there are this many steps, which leaves most of the tables for the next starting cell. */
export const BATCH_STEPS = 16_000;
const CODES_BY_BIT = new Uint8Array(32);
for (let code = 0; code <= FIRST_RARE_CODE; code++) CODES_BY_BIT[getMaskBit(code)] = code;

/** The mask of the letters that a cell can start with. It is 0 while the cell is on the path. */
const masks = new Int32Array(LIMITS.boardCells);
/** The codes of each cell's letters. A wildcard has none. */
const tileCodes = new Array<readonly number[] | undefined>(LIMITS.boardCells);

/** `used` counts a path's cells. */
export const PLAIN_STEPS: StepReader = { getPath: (step, cells) => buildPath(step, used[step]!, cells) };

function loadTiles({ tiles }: Board, graph: WordGraph): void {
  let cell = 0;
  for (const line of tiles) {
    for (const tile of line) {
      const codes = (tileCodes[cell] = tile === WILDCARD ? undefined : graph.encodeTile(tile).codes);
      masks[cell++] = !codes ? -1 : codes.length > 0 ? 1 << getMaskBit(codes[0]!) : 0;
    }
  }
}

export function searchPlain(board: Board, grid: Grid, graph: WordGraph, maxSteps: number, listener: HitListener): void {
  const { edges } = graph;
  const { neighbours, cells, adjacency } = grid;
  const stepLimit = searchStepCounter.steps + maxSteps;
  let stepCount = 0;
  let hitCount = 0;

  /** Ends a step on `cell` with the edge at `slot`, and goes on to the cell's neighbours. */
  function followEdge(cell: number, parent: number, slot: number, tag: number): void {
    const step = stepCount++;
    if (step > LAST_TAIL || (searchStepCounter.steps += STEP_COST) > stepLimit) throw createWorkLimitError();
    const tagStep = edges[slot + TAG_STEP]!;
    parents[step] = parent;
    stepCells[step] = cell;
    used[step] = used[parent]! + 1;
    tags[step] = (tag + tagStep) | 0;
    hits[hitCount] = step;
    hitCount += tagStep >>> 31;

    const childLetterMask = edges[slot + CHILD_LETTERS]!;
    if (childLetterMask === 0) return;
    const mask = masks[cell]!;
    const previous = adjacency === 'line' && parent !== FIRST_START ? cells[stepCells[parent]!] : undefined;
    masks[cell] = 0;
    for (const next of neighbours[cell]!) {
      if (
        (childLetterMask & masks[next]!) === 0 ||
        (previous && !isTurnAllowed(previous, cells[cell]!, cells[next]!, adjacency))
      )
        continue;
      enterCell(next, step, edges[slot + CHILD_BASE]!, childLetterMask);
    }
    masks[cell] = mask;
  }

  /** Reads a cell's tile from the node at `base`, whose outgoing letters are `childLetterMask`. */
  function enterCell(cell: number, parent: number, base: number, childLetterMask: number): void {
    const codes = tileCodes[cell];
    let tag = tags[parent]!;
    if (codes) {
      let slot = codes[0]! < FIRST_RARE_CODE ? base + codes[0]! * EDGE_SIZE : graph.findEdge(base, codes[0]!);
      for (let at = 1; at < codes.length && slot >= 0; at++) {
        tag = (tag + edges[slot + TAG_STEP]!) | 0;
        slot = graph.findEdge(edges[slot + CHILD_BASE]!, codes[at]!);
      }
      if (slot >= 0) followEdge(cell, parent, slot, tag);
      return;
    }
    for (let left = childLetterMask & 0x7fffffff; left !== 0; left &= left - 1) {
      followEdge(cell, parent, base + CODES_BY_BIT[31 - Math.clz32(left & (0 - left))]! * EDGE_SIZE, tag);
    }
    // Rare letters share the mask's last bit, so each is tried.
    if (childLetterMask >= 0) return;
    const letters = graph.listLetters(base);
    searchStepCounter.steps += Math.max(0, letters.length - FIRST_RARE_CODE);
    for (const { code } of letters) {
      const slot = code < FIRST_RARE_CODE ? -1 : graph.findEdge(base, code);
      if (slot >= 0) followEdge(cell, parent, slot, tag);
    }
  }

  loadTiles(board, graph);
  for (let cell = 0; cell < neighbours.length; cell++) {
    if ((graph.firstLetters & masks[cell]!) !== 0) enterCell(cell, FIRST_START, 0, graph.firstLetters);
    if (stepCount < BATCH_STEPS && cell < neighbours.length - 1) continue;
    listener(hitCount, PLAIN_STEPS);
    stepCount = hitCount = 0;
  }
}
