// Finds the smallest square on which the words can be planted. Large squares are quick to fill, so it searches
// downwards.
import type { Size } from '../board/board.js';
import { searchStepCounter } from '../solver/worklist.js';
import { countMinCells, plantWords, splitWordIntoTiles, type PlacementContext, type Placement } from './plant.js';

/** The side of the largest square board that a game can have. */
export const MAX_SQUARE_SIDE = 20;
/**
 * The step budget of one size for each word, and of all sizes together. Only the last size that is tried uses its
 * whole budget.
 */
const [STEPS_PER_WORD, MAX_TOTAL_STEPS] = [1_500_000, 120_000_000];

export interface SmallestPlacement {
  readonly size: Size;
  readonly placement: Placement;
}

/** Undefined if even the first square does not hold the words. `maxSize` bounds the board. */
export function plantOnSmallestSquare(
  words: readonly string[],
  maxSize: Size,
  createContext: (size: Size) => PlacementContext,
): SmallestPlacement | undefined {
  const { grid, language, plainQ, hasStepsLeft } = createContext(maxSize);
  const tileLists = words.map((word) => splitWordIntoTiles(word, language, plainQ));
  const getMinSide = (cells: number): number => Math.ceil(Math.sqrt(cells));
  const totalStepLimit = searchStepCounter.steps + MAX_TOTAL_STEPS;
  let smallest: SmallestPlacement | undefined;
  // With a cell for each letter and a row to spare, the words have no need to share.
  const roomySide = getMinSide(tileLists.flat().length) + 1;
  // Straight words need a side of their length, and leave gaps between them.
  const isLine = grid.adjacency === 'line';
  const minSide = Math.max(
    getMinSide(countMinCells(tileLists)),
    ...tileLists.map(({ length }) => (isLine ? length : 1)),
  );
  let side = Math.min(Math.max(roomySide + (isLine ? 2 : 0), minSide + (isLine ? 1 : 0)), maxSize.rows, maxSize.cols);
  for (; side >= minSide; side--) {
    const size = { rows: side, cols: side };
    const lastStep = Math.min(searchStepCounter.steps + words.length * STEPS_PER_WORD, totalStepLimit);
    const placement = plantWords(words, {
      ...createContext(size),
      hasStepsLeft: () => searchStepCounter.steps < lastStep && hasStepsLeft(),
    });
    if (!placement.isComplete) break;
    smallest = { size, placement };
  }
  return smallest;
}
