// The tables that every search works in. Each overwrites them.
// Step n extends the path of step `parents[n]` by the lowest of its `candidates`, and queues the others.
//
// An example: the small kernel searches the board  C A  for the words CAT and CATS. Cell n is bit n, so C is 0001,
//                                                  T S  A is 0010, T is 0100 and S is 1000.
// For CAS to be a dead end, the list also has CASH. Only C starts a word, so the queue starts with one entry.
//
//   step  parent  candidates  takes  used  letters that can follow  queues
//   0     none    0001        C      0001  A                        step 1: its free neighbours with an A, 0010
//   1     0       0010        A      0011  S, T                     step 2: 1100
//   2     1       1100        T      0111  S                        step 3: the other candidate; step 4: 1000
//   3     1       1000        S      1011  H                        nothing, since no cell has an H
//   4     2       1000        S      1111  none                     nothing
//
// The edges that steps 2 and 4 follow end words, so `hits` is [2, 4]. A hit's tag names its word, and its parents
// give its path backwards: 4, 2, 1, 0 is S, T, A, C. `test/engine/worklist.test.ts` holds the tables to this example.
import type { Cell } from '../board/board.js';

export const CAPACITY = 1 << 17;

/** Steps from here on stand for empty paths. No search writes them, so they hold the root: all zeros. */
export const FIRST_START = CAPACITY - 16;
export const START_COUNT = CAPACITY - FIRST_START;
/** A step writes up to two entries past the tail. */
export const LAST_TAIL = FIRST_START - 4;

export const candidates = new Int32Array(CAPACITY);
export const parents = new Int32Array(CAPACITY);
/** The graph node that each step reaches, and the tag (word id and length) of its path. */
export const bases = new Int32Array(CAPACITY);
export const tags = new Int32Array(CAPACITY);
/** The cells on each step's path, in the kernel's own form. */
export const used = new Int32Array(CAPACITY);
/** The cell that each step enters. */
export const stepCells = new Uint16Array(CAPACITY);
/** The steps that end a word. A word with several paths has several. */
export const hits = new Int32Array(CAPACITY);

/** The graph under search. While a program uses just one, V8 compiles its address into the kernels' loops. */
export const currentGraph: { edges?: Int32Array } = {};

/** The steps that all searches have taken. Work that makes many searches reads this to keep one budget for them all. */
export const searchStepCounter = { steps: 0 };

/** How to read the steps of the search that has just run. */
export interface StepReader {
  getPath(step: number, cells: readonly Cell[]): Cell[];
  /** Fills `stepCells` up to a step, for a search that has no need of them itself. */
  fillStepCells?(lastStep: number): void;
}

/** Told when `hits` is ready to be read. They are in rising order. */
export type HitListener = (hitCount: number, steps: StepReader) => void;

/** For searches that fill `stepCells`. */
export function buildPath(lastStep: number, length: number, cells: readonly Cell[]): Cell[] {
  const path = new Array<Cell>(length);
  for (let step = lastStep, at = length; at > 0; step = parents[step]!) path[--at] = cells[stepCells[step]!]!;
  return path;
}
