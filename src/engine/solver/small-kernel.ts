// The search for boards of up to 31 letters, where a set of cells fits in one positive integer.
// A worklist replaces recursion. Every entry is written whether it is needed or not, and the tail moves by
// arithmetic, so the loop has no branch to mispredict. The `| 0` keep V8 in 32-bit integers.
// `worklist.ts` follows a search step by step.
import type { Adjacency } from '../board/adjacency.js';
import type { Board, Cell } from '../board/board.js';
import { WILDCARD } from '../dictionary/language.js';
import * as layout from '../dictionary/layout.js';
import type { WordGraph } from '../dictionary/word-graph.js';
import { getGrid } from '../board/grid.js';
import * as worklist from './worklist.js';

// V8 folds a module's own constants into compiled code, but reads imported ones on each use.
const { CHILD_BASE, CHILD_LETTERS, EDGE_SIZE, FIRST_RARE_CODE, LENGTH_MASK, TAG_STEP, getMaskBit } = layout;
const { FIRST_START, LAST_TAIL, bases, candidates, hits, parents, stepCells, tags, used } = worklist;
const { currentGraph, searchStepCounter } = worklist;

const MAX_POSITIONS = 31;
/** A wildcard is tried as every letter, which in a larger alphabet would be most of the work. */
const MAX_WILD_LETTERS = 100;

// Each letter on the board has a position. A cell's first letter has the cell's index. The U of Qu gets an extra position
// that can be entered only from its Q. These two tables are indexed by the leading zeros of the position's bit.
const nextPositions = new Int32Array(32);
const edgeOffsets = new Int32Array(32);
const positionsByLetter = new Int32Array(32);
// The halves of a letter mask, mapped to the positions that hold those letters.
const positionsByLowLetters = new Int32Array(1 << 16);
const positionsByHighLetters = new Int32Array(1 << 16);

const neighbourMasks = new Int32Array(32);
const shape = { rows: 0, cols: 0, adjacency: 'all' };
const loaded = { letters: 0, positions: 0, midTilePositions: 0, wildcards: 0 };
/** Where the search stands: the end of its queue, and its number of hits. */
const queue = { tail: 0, hitCount: 0 };

function loadShape(rows: number, cols: number, adjacency: Adjacency): void {
  Object.assign(shape, { rows, cols, adjacency });
  getGrid(shape, adjacency).neighbours.forEach((near, cell) => {
    neighbourMasks[cell] = near.reduce((mask, neighbour) => mask | (1 << neighbour), 0);
  });
}

/** Returns the letter's mask. */
function placeLetter(position: number, code: number, next: number): number {
  const bit = getMaskBit(code);
  edgeOffsets[31 - position] = code * EDGE_SIZE;
  nextPositions[31 - position] = next;
  positionsByLetter[bit]! |= 1 << position;
  return 1 << bit;
}

/** Returns the mask of the tile's letters, or -1 if this kernel cannot hold it. */
function placeLongTile(cell: number, codes: readonly number[]): number {
  if (loaded.positions + codes.length - 1 > MAX_POSITIONS) return -1;
  let letters = 0;
  for (let index = 0, position = cell; index < codes.length; index++) {
    if (codes[index]! >= FIRST_RARE_CODE) return -1;
    const isLast = index === codes.length - 1;
    letters |= placeLetter(position, codes[index]!, isLast ? neighbourMasks[cell]! : 1 << loaded.positions);
    if (isLast) break;
    loaded.midTilePositions |= 1 << position;
    position = loaded.positions++;
  }
  return letters;
}

/** Only sets of the board's own letters are ever looked up, so only those are filled: about 64 of 65,536. */
function fillTable(table: Int32Array, letters: number, firstBit: number): void {
  for (let left = letters, done = 0; left !== 0; left &= left - 1) {
    const letter = left & (0 - left);
    const positions = positionsByLetter[firstBit + 31 - Math.clz32(letter)]!;
    let set = done;
    do {
      table[set | letter] = table[set]! | positions;
      set = (set - 1) & done;
    } while (set !== done);
    done |= letter;
  }
}

function loadBoard({ rows, cols, tiles }: Board, adjacency: Adjacency, graph: WordGraph): boolean {
  if (!(rows * cols <= MAX_POSITIONS)) return false;
  if (shape.rows !== rows || shape.cols !== cols || shape.adjacency !== adjacency) loadShape(rows, cols, adjacency);
  for (let bit = 0; bit < 32; bit++) positionsByLetter[bit] = 0;
  loaded.midTilePositions = loaded.wildcards = 0;
  loaded.positions = rows * cols;
  const { firstLetters } = graph;
  let letters = 0;
  let starts = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    const line = tiles[row]!;
    for (let col = 0; col < cols; col++, cell++) {
      let code = graph.getFrequentCode(line[col]!);
      if (code >= 0) {
        letters |= placeLetter(cell, code, neighbourMasks[cell]!);
      } else {
        if (line[col] === WILDCARD) {
          loaded.wildcards |= 1 << cell;
          nextPositions[31 - cell] = neighbourMasks[cell]!;
        }
        const { codes } = graph.encodeTile(line[col]!);
        if (codes.length === 0) continue;
        letters |= placeLongTile(cell, codes);
        if (letters === -1) return false;
        code = codes[0]!;
      }
      candidates[starts] = 1 << cell;
      parents[starts] = FIRST_START;
      starts += (firstLetters >>> getMaskBit(code)) & 1;
    }
  }
  loaded.letters = letters;
  queue.tail = starts;
  queue.hitCount = 0;
  fillTable(positionsByLowLetters, letters & 0xffff, 0);
  fillTable(positionsByHighLetters, letters >>> 16, 16);
  return loaded.wildcards === 0 || graph.compiled.header.letters.length <= MAX_WILD_LETTERS;
}

/** Processes the queue from `firstStep` on, unless it grows past `lastTail`. */
function processQueue(firstStep: number, lastTail: number): void {
  const edges = currentGraph.edges!;
  const letters = loaded.letters | 0;
  let tail = queue.tail | 0;
  let hitCount = queue.hitCount | 0;
  for (let step = firstStep | 0; step < tail && tail <= lastTail; step = (step + 1) | 0) {
    const options = candidates[step]!;
    const parent = parents[step]!;
    const bit = options & (0 - options);
    const others = options ^ bit;
    candidates[tail] = others;
    parents[tail] = parent;
    // The sign of 0 - x is 1 when the set x is not empty.
    tail = (tail + (((0 - others) | 0) >>> 31)) | 0;

    const zeros = Math.clz32(bit);
    const onPath = used[parent]! | bit;
    const free = nextPositions[zeros]! & ~onPath;
    used[step] = onPath;
    const slot = (bases[parent]! + edgeOffsets[zeros]!) | 0;
    const childLetterMask = edges[(slot + CHILD_LETTERS) | 0]! & letters;
    bases[step] = edges[(slot + CHILD_BASE) | 0]!;
    const tagStep = edges[(slot + TAG_STEP) | 0]!;
    tags[step] = (tags[parent]! + tagStep) | 0;
    hits[hitCount] = step;
    hitCount = (hitCount + (tagStep >>> 31)) | 0;

    const next =
      (positionsByLowLetters[childLetterMask & 0xffff]! | positionsByHighLetters[childLetterMask >>> 16]!) & free;
    candidates[tail] = next;
    parents[tail] = step;
    tail = (tail + (((0 - next) | 0) >>> 31)) | 0;
  }
  queue.tail = tail;
  queue.hitCount = hitCount;
}

const getPositionBit = (step: number): number => candidates[step]! & (0 - candidates[step]!);

/** The steps that can go on to one wildcard. */
const wildcardParents = new Int32Array(candidates.length);

/** Extends the first `count` of `wildcardParents` into a wildcard as each letter in turn, and continues the search. */
function enterWildcard(bit: number, count: number, graph: WordGraph, lastTail: number): void {
  const { labels, header } = graph.compiled;
  for (let code = 0; code < header.letters.length && count > 0; code++) {
    const first = queue.tail;
    if (first + count > lastTail) return void (queue.tail = lastTail + 1);
    let tail = first;
    for (let index = 0; index < count; index++) {
      const parent = (parents[tail] = wildcardParents[index]!);
      candidates[tail] = bit;
      // As in `findEdge`, without a branch.
      tail += ((labels[((bases[parent]! / EDGE_SIZE) | 0) + code]! ^ (code + 1)) - 1) >>> 31;
    }
    edgeOffsets[Math.clz32(bit)] = code * EDGE_SIZE;
    queue.tail = tail;
    processQueue(first, lastTail);
  }
  searchStepCounter.steps += (count * header.letters.length) >> 2;
}

/**
 * `processQueue` never enters a wildcard, since no letter mask selects one. Each pass here adds the paths with one
 * more wildcard.
 */
function runWildcards(graph: WordGraph, lastTail: number): void {
  for (let pass = 0, from = 0; (pass === 0 || from < queue.tail) && queue.tail <= lastTail; pass++) {
    const to = queue.tail;
    for (let left = loaded.wildcards; left !== 0; left &= left - 1) {
      const bit = left & (0 - left);
      let count = 0;
      if (pass === 0) wildcardParents[count++] = FIRST_START;
      for (let step = from; step < to; step++) {
        wildcardParents[count] = step;
        count += (0 - (nextPositions[Math.clz32(getPositionBit(step))]! & bit & ~used[step]!)) >>> 31;
      }
      enterWildcard(bit, count, graph, lastTail);
    }
    from = to;
  }
}

/** A word cannot end inside a tile, as IRAQ would on Qu. */
function dropMidTileHits(hitCount: number): number {
  let kept = 0;
  for (let index = 0; index < hitCount; index++) {
    const step = hits[index]!;
    if ((getPositionBit(step) & loaded.midTilePositions) === 0) hits[kept++] = step;
  }
  return kept;
}

/** The number of hits, or -1 if this kernel cannot hold the board or its search. */
export function searchSmall(board: Board, adjacency: Adjacency, graph: WordGraph, maxSteps: number): number {
  if (!loadBoard(board, adjacency, graph)) return -1;
  const lastTail = Math.min(maxSteps, LAST_TAIL) | 0;
  processQueue(0, lastTail);
  if (loaded.wildcards !== 0) runWildcards(graph, lastTail);
  const { tail, hitCount } = queue;
  searchStepCounter.steps += tail;
  if (tail > lastTail) return -1;
  return hitCount > 0 && loaded.midTilePositions !== 0 ? dropMidTileHits(hitCount) : hitCount;
}

function getPath(lastStep: number, cells: readonly Cell[]): Cell[] {
  let length = tags[lastStep]! & LENGTH_MASK;
  // Extra positions are letters but not cells.
  for (let spare = used[lastStep]! >>> cells.length; spare !== 0; spare &= spare - 1) length--;
  const path = new Array<Cell>(length);
  for (let step = lastStep; length > 0; step = parents[step]!) {
    const position = 31 - Math.clz32(getPositionBit(step));
    if (position < cells.length) path[--length] = cells[position]!;
  }
  return path;
}

/** An extra position is noted as a cell past the board's last. */
function fillStepCells(lastStep: number): void {
  for (let step = 0; step <= lastStep; step++) stepCells[step] = 31 - Math.clz32(getPositionBit(step));
}

export const SMALL_STEPS: worklist.StepReader = { getPath, fillStepCells };
