// The search for a board of any size and alphabet: the small kernel's worklist, run for a batch of starting cells at a time.
// A path remembers only the used cells in the 5x5 window around its end, as 25 bits. It can cross itself unseen
// only by leaving the window and coming back, so long hits are checked afterwards.
//
//    0  1  2  3  4    The path's end is bit 12. After a step to the right (bit 13), every used cell lies one place
//    5  6  7  8  9    further left, so the window shifts down by 13 - 12 = 1 and the old end becomes bit 11. A step
//   10 11 12 13 14    down shifts it by 5. Bits that would wrap from one edge to the other are cleared by `RETAINED_BITS`.
//   15 16 17 18 19    So after C, right to A, and down to T, the window holds bits 6 (C), 7 (A) and 12 (T).
//   20 21 22 23 24
import type { Board, Cell } from '../board/board.js';
import type { Grid } from '../board/grid.js';
import * as layout from '../dictionary/layout.js';
import type { WordGraph } from '../dictionary/word-graph.js';
import { createWorkLimitError } from '../errors.js';
import { LIMITS } from '../limits.js';
import * as worklist from './worklist.js';
import type { HitListener, StepReader } from './worklist.js';

const { CHILD_BASE, CHILD_LETTERS, EDGE_SIZE, ENDS_WORD, TAG_STEP, getMaskBit } = layout;
const { FIRST_START, LAST_TAIL, START_COUNT, bases, candidates, searchStepCounter, hits, parents, currentGraph } =
  worklist;
const { buildPath, stepCells, tags, used } = worklist;

const CENTRE = 12;
/** Above the window, `used` counts the path's cells. */
const COUNT_SHIFT = 25;
const ONE_CELL = 1 << COUNT_SHIFT;
const NEIGHBOUR_BITS = [6, 7, 8, 11, 13, 16, 17, 18];
const MIN_UNDETECTED_LOOP_LENGTH = 7;

const SINGLE_CODES = Array.from({ length: layout.FIRST_RARE_CODE }, (_, code) => [code]);

const getRowOffset = (bit: number): number => Math.floor(bit / 5) - 2;
const getColOffset = (bit: number): number => (bit % 5) - 2;

/** For a move to each bit of the window, the bits of the new window that lay in the old one. */
const RETAINED_BITS = Int32Array.from({ length: 25 }, (_, move) => {
  let kept = 0;
  for (let bit = 0; bit < 25; bit++) {
    const inside =
      Math.abs(getRowOffset(bit) + getRowOffset(move)) <= 2 && Math.abs(getColOffset(bit) + getColOffset(move)) <= 2;
    if (inside) kept |= 1 << bit;
  }
  return kept;
});

const cellOffsets = new Int32Array(25);
/** The mask bit of each cell's first letter, or -1 if no word can use the cell. */
const firstBits = new Int8Array(LIMITS.boardCells);
/** Negative for a tile of several letters or a rare one, which is walked by its `tileCodes`. */
const edgeOffsets = new Int32Array(LIMITS.boardCells);
const tileCodes = new Array<readonly number[]>(LIMITS.boardCells);
// The `firstBits` of a cell's neighbours, a byte each, and which of those neighbours are usable.
const earlierNeighbours = new Int32Array(LIMITS.boardCells);
const laterNeighbours = new Int32Array(LIMITS.boardCells);
const openNeighbours = new Int32Array(LIMITS.boardCells);
const lastVisit = new Int32Array(LIMITS.boardCells);
let visit = 0;

const walked = { tag: 0 };
const result = { steps: 0, hitCount: 0 };

function loadTiles({ tiles }: Board, graph: WordGraph): void {
  let cell = 0;
  for (const line of tiles) {
    for (const tile of line) {
      const code = graph.getFrequentCode(tile);
      const codes = code >= 0 ? SINGLE_CODES[code]! : graph.encodeTile(tile).codes;
      tileCodes[cell] = codes;
      edgeOffsets[cell] = code * EDGE_SIZE;
      firstBits[cell++] = codes.length > 0 ? getMaskBit(codes[0]!) : -1;
    }
  }
}

/** For each cell of `maskedGrid`, the bits of its window that are its neighbours. */
const neighbourMasks = new Int32Array(LIMITS.boardCells);
let maskedGrid: Grid | undefined;

function loadGrid(grid: Grid): void {
  const { cols, cells, neighbours } = (maskedGrid = grid);
  for (const bit of NEIGHBOUR_BITS) cellOffsets[bit] = getRowOffset(bit) * cols + getColOffset(bit);
  cells.forEach(({ row, col }, cell) => {
    const getWindowBit = (near: Cell): number => 1 << (CENTRE + 5 * (near.row - row) + near.col - col);
    neighbourMasks[cell] = neighbours[cell]!.reduce((mask, near) => mask | getWindowBit(cells[near]!), 0);
  });
}

function loadNeighbours(grid: Grid): void {
  if (grid !== maskedGrid) loadGrid(grid);
  for (let cell = 0; cell < grid.cells.length; cell++) {
    const inside = neighbourMasks[cell]!;
    let open = 0;
    let packed = 0;
    for (let index = 0; index < 8; index++) {
      const bit = NEIGHBOUR_BITS[index]!;
      const letterBit = (inside >>> bit) & 1 ? firstBits[cell + cellOffsets[bit]!]! : -1;
      if (letterBit >= 0) open |= 1 << bit;
      packed = (packed >>> 8) | (letterBit << 24);
      if (index === 3) earlierNeighbours[cell] = packed;
    }
    laterNeighbours[cell] = packed;
    openNeighbours[cell] = open;
  }
}

function queueStarts(from: number, to: number): number {
  let starts = 0;
  for (let cell = from; cell < to; cell++) {
    if (firstBits[cell]! < 0) continue;
    stepCells[FIRST_START + starts] = cell;
    candidates[starts] = 1 << CENTRE;
    parents[starts] = FIRST_START + starts++;
  }
  return starts;
}

/** The slot of a tile's last letter, or -1. What its other letters add to the tag is left in `walked`. */
function walkTile(graph: WordGraph, codes: readonly number[], base: number): number {
  let slot = -1;
  let node = base;
  let tag = 0;
  for (let index = 0; index < codes.length; index++) {
    slot = graph.findEdge(node, codes[index]!);
    if (slot < 0) break;
    walked.tag = tag;
    node = graph.edges[slot + CHILD_BASE]!;
    tag = (tag + graph.edges[slot + TAG_STEP]!) & ~ENDS_WORD;
  }
  return slot;
}

/** Processes the queue, and returns whether it finished within `maxSteps`. */
function processQueue(starts: number, graph: WordGraph, maxSteps: number): boolean {
  const edges = currentGraph.edges!;
  const lastTail = maxSteps | 0;
  let tail = starts | 0;
  let hitCount = 0;
  for (let step = 0; step < tail && tail <= lastTail; step = (step + 1) | 0) {
    const options = candidates[step]!;
    const parent = parents[step]!;
    const bit = options & (0 - options);
    const move = 31 - Math.clz32(bit);
    const others = options ^ bit;
    candidates[tail] = others;
    parents[tail] = parent;
    tail = (tail + (((0 - others) | 0) >>> 31)) | 0;

    const cell = (stepCells[parent]! + cellOffsets[move]!) | 0;
    const edgeOffset = edgeOffsets[cell]!;
    let tag = tags[parent]!;
    let slot = (bases[parent]! + edgeOffset) | 0;
    // First steps come this way too. V8 would throw away its compiled loop on meeting a branch that it had not seen.
    if (edgeOffset < 0 || move === CENTRE) {
      slot = walkTile(graph, tileCodes[cell]!, bases[parent]!);
      if (slot < 0) continue;
      tag = (tag + walked.tag) | 0;
    }
    const childLetterMask = edges[(slot + CHILD_LETTERS) | 0]!;
    const tagStep = edges[(slot + TAG_STEP) | 0]!;
    const before = used[parent]!;
    const shift = (move - CENTRE) & 31;
    const window = (((before >>> shift) | (before << (32 - shift))) & RETAINED_BITS[move]!) | (1 << CENTRE);
    bases[step] = edges[(slot + CHILD_BASE) | 0]!;
    tags[step] = (tag + tagStep) | 0;
    used[step] = window | ((before + ONE_CELL) & -ONE_CELL);
    stepCells[step] = cell;
    hits[hitCount] = step;
    hitCount = (hitCount + (tagStep >>> 31)) | 0;

    // A shift uses only the low five bits of its count, so the bytes need no masking.
    const earlier = earlierNeighbours[cell]!;
    const later = laterNeighbours[cell]!;
    const fitting =
      (((childLetterMask >>> earlier) & 1) << 6) |
      (((childLetterMask >>> (earlier >> 8)) & 1) << 7) |
      (((childLetterMask >>> (earlier >> 16)) & 1) << 8) |
      (((childLetterMask >>> (earlier >> 24)) & 1) << 11) |
      (((childLetterMask >>> later) & 1) << 13) |
      (((childLetterMask >>> (later >> 8)) & 1) << 16) |
      (((childLetterMask >>> (later >> 16)) & 1) << 17) |
      (((childLetterMask >>> (later >> 24)) & 1) << 18);
    const next = fitting & openNeighbours[cell]! & ~window;
    candidates[tail] = next;
    parents[tail] = step;
    tail = (tail + (((0 - next) | 0) >>> 31)) | 0;
  }
  result.steps = tail;
  result.hitCount = hitCount;
  return tail <= lastTail;
}

function crossesItself(lastStep: number): boolean {
  if (++visit === 0x7fffffff) {
    lastVisit.fill(0);
    visit = 1;
  }
  for (let step = lastStep; step < FIRST_START; step = parents[step]!) {
    if (lastVisit[stepCells[step]!] === visit) return true;
    lastVisit[stepCells[step]!] = visit;
  }
  return false;
}

function dropCrossedHits(hitCount: number): number {
  let kept = 0;
  for (let index = 0; index < hitCount; index++) {
    const step = hits[index]!;
    if (used[step]! >>> COUNT_SHIFT < MIN_UNDETECTED_LOOP_LENGTH || !crossesItself(step)) hits[kept++] = step;
  }
  return kept;
}

const STEPS: StepReader = { getPath: (step, cells) => buildPath(step, used[step]! >>> COUNT_SHIFT, cells) };

/** Reports the hits of each batch in turn. It takes no wildcard, and no grid that wraps. */
export function searchGeneral(
  board: Board,
  grid: Grid,
  graph: WordGraph,
  maxSteps: number,
  listener: HitListener,
): void {
  loadTiles(board, graph);
  loadNeighbours(grid);
  const cellCount = board.rows * board.cols;
  let stepsLeft = maxSteps;
  let batch = START_COUNT;
  for (let cell = 0; cell < cellCount;) {
    const end = Math.min(cell + batch, cellCount);
    const finished = processQueue(queueStarts(cell, end), graph, Math.min(stepsLeft, LAST_TAIL));
    stepsLeft -= result.steps;
    searchStepCounter.steps += result.steps;
    if (finished) {
      listener(dropCrossedHits(result.hitCount), STEPS);
      cell = end;
    } else if (batch > 1 && stepsLeft > 0) {
      batch = 1;
    } else {
      throw createWorkLimitError();
    }
  }
}
