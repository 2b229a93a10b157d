// A depth-first search, for a board on which neighbouring tiles can merge into one letter, as क् and ष do into क्ष.
// A path's last letter stays pending until the next tile shows that it is complete.
import { isTurnAllowed } from '../board/adjacency.js';
import { BLOCKED, type Board } from '../board/board.js';
import type { Grid } from '../board/grid.js';
import { WILDCARD } from '../dictionary/language.js';
import { CHILD_BASE, TAG_STEP } from '../dictionary/layout.js';
import type { WordGraph } from '../dictionary/word-graph.js';
import { createWorkLimitError } from '../errors.js';
import { BATCH_STEPS, PLAIN_STEPS } from './plain-search.js';
import { FIRST_START, LAST_TAIL, searchStepCounter, hits, parents, stepCells, tags, used } from './worklist.js';
import type { HitListener } from './worklist.js';

/** Entering a cell here takes about as long as this many of a kernel's steps. */
const STEP_COST = 10;

/** A node of the graph with the tag of its path, and the text after it that may still grow into a longer letter. */
interface SearchState {
  readonly base: number;
  readonly tag: number;
  readonly isWord: boolean;
  readonly pending: string;
}

export const hasJoiningTile = ({ tiles }: Board, graph: WordGraph): boolean =>
  graph.hasClusters && tiles.some((line) => line.some((tile) => graph.encodeTile(tile).isJoining));

function followLetter(graph: WordGraph, { base, tag }: SearchState, letter: string): SearchState | undefined {
  const slot = graph.findLetterEdge(base, letter);
  if (slot < 0) return undefined;
  const tagStep = graph.edges[slot + TAG_STEP]!;
  return { base: graph.edges[slot + CHILD_BASE]!, tag: (tag + tagStep) | 0, isWord: tagStep < 0, pending: '' };
}

const completePending = (graph: WordGraph, state: SearchState): SearchState | undefined =>
  state.pending === '' ? state : followLetter(graph, state, state.pending);

/** Returns a function that gives the states after a tile. A wildcard is one whole letter. */
function createTileReader(graph: WordGraph): (state: SearchState, tile: string) => SearchState[] {
  const lettersByText = new Map<string, string[]>();
  return (state, tile) => {
    if (tile === WILDCARD) {
      const node = completePending(graph, state);
      return node ? graph.listLetters(node.base).flatMap(({ letter }) => followLetter(graph, node, letter) ?? []) : [];
    }
    const text = state.pending + tile;
    if (!lettersByText.has(text)) lettersByText.set(text, graph.language.splitLetters(text));
    const letters = lettersByText.get(text)!;
    let node: SearchState | undefined = state;
    for (let index = 0; node && index < letters.length - 1; index++) node = followLetter(graph, node, letters[index]!);
    const pending = letters.at(-1)!;
    return node && graph.isLetterPrefix(pending) ? [{ ...node, pending }] : [];
  };
}

export function searchJoining(
  board: Board,
  { neighbours, cells, adjacency }: Grid,
  graph: WordGraph,
  maxSteps: number,
  listener: HitListener,
): void {
  const tiles = board.tiles.flat().map((tile) => graph.encodeTile(tile).text || BLOCKED);
  const readTile = createTileReader(graph);
  const stepLimit = searchStepCounter.steps + maxSteps;
  const path: number[] = [];
  let stepCount = 0;
  let hitCount = 0;

  function canEnter(cell: number): boolean {
    if (path.includes(cell)) return false;
    return path.length < 2 || isTurnAllowed(cells[path.at(-2)!], cells[path.at(-1)!]!, cells[cell]!, adjacency);
  }

  function enterCell(cell: number, parent: number, previous: SearchState): void {
    if ((searchStepCounter.steps += STEP_COST) > stepLimit) throw createWorkLimitError();
    path.push(cell);
    for (const state of readTile(previous, tiles[cell]!)) {
      const step = stepCount++;
      if (step > LAST_TAIL) throw createWorkLimitError();
      const end = completePending(graph, state);
      parents[step] = parent;
      stepCells[step] = cell;
      used[step] = path.length;
      tags[step] = end?.tag ?? 0;
      if (end?.isWord) hits[hitCount++] = step;
      const hitsBefore = hitCount;
      // A wildcard leads to hundreds of states, most of which no neighbour can continue.
      const nextLetters = state.pending === '' ? graph.listLetters(state.base) : undefined;
      const canContinue = (tile: string): boolean =>
        nextLetters?.some(({ letter }) => tile === WILDCARD || letter[0] === tile[0]) ?? true;
      searchStepCounter.steps += nextLetters?.length ?? 0;
      for (const next of neighbours[cell]!)
        if (canContinue(tiles[next]!) && canEnter(next)) enterCell(next, step, state);
      // No hit refers to this step or its descendants, so their entries are reused.
      if (!end?.isWord && hitCount === hitsBefore) stepCount = step;
    }
    path.pop();
  }

  for (let cell = 0; cell < cells.length; cell++) {
    enterCell(cell, FIRST_START, { base: 0, tag: 0, isWord: false, pending: '' });
    if (stepCount < BATCH_STEPS && cell < cells.length - 1) continue;
    listener(hitCount, PLAIN_STEPS);
    stepCount = hitCount = 0;
  }
}
