import type { Grid } from '../board/grid.js';
import { searchStepCounter } from '../solver/worklist.js';

/** The search stops after this many cell visits: the first limit applies once it has a path, and the second otherwise. */
const [MAX_TRIES_WITH_PATH, MAX_TRIES] = [100, 3000];
/** About how many steps of the solver take as long as one cost of a cell, and as one try. */
const [STEPS_PER_COST, STEPS_PER_TRY] = [4, 15];

/** For each tile index and cell, computes the minimum cost to the word's end if cells were reusable. */
function computeCostsToEnd(costs: Float64Array, length: number, { neighbours }: Grid): Float64Array {
  const cells = neighbours.length;
  const toEnd = costs.slice(0, length * cells);
  for (let start = (length - 2) * cells; start >= 0; start -= cells) {
    for (let cell = 0; cell < cells; cell++) {
      const adjacent = neighbours[cell]!;
      let minCost = Infinity;
      for (let index = 0; index < adjacent.length; index++) {
        const cost = toEnd[start + cells + adjacent[index]!]!;
        minCost = cost < minCost ? cost : minCost;
      }
      toEnd[start + cell]! += minCost;
    }
  }
  return toEnd;
}

/** Tries every start and direction. */
function findCheapestLine(
  costs: Float64Array,
  length: number,
  { rows, cols, cells, neighbours }: Grid,
): number[] | undefined {
  let best: { start: number; stride: number } | undefined;
  let bestCost = Infinity;
  cells.forEach(({ row, col }, start) => {
    for (const second of length === 1 ? [start] : neighbours[start]!) {
      const [lastRow, lastCol] = [
        row + (cells[second]!.row - row) * (length - 1),
        col + (cells[second]!.col - col) * (length - 1),
      ];
      if (lastRow < 0 || lastRow >= rows || lastCol < 0 || lastCol >= cols) continue;
      const stride = second - start;
      let cost = 0;
      for (let at = 0; at < length && cost < bestCost; at++) cost += costs[at * (cells.length + stride) + start]!;
      if (cost < bestCost) [best, bestCost] = [{ start, stride }, cost];
    }
  });
  searchStepCounter.steps += length * cells.length * STEPS_PER_COST;
  return best && Array.from({ length }, (_, at) => best!.start + at * best!.stride);
}

/** Finds a low-cost path of `length` cells. `costs` has a row of cell costs for each tile index. */
export function findCheapestPath(costs: Float64Array, length: number, grid: Grid): number[] | undefined {
  if (grid.adjacency === 'line') return findCheapestLine(costs, length, grid);
  const cells = grid.cells.length;
  const toEnd = computeCostsToEnd(costs, length, grid);
  const path: number[] = [];
  let best: number[] | undefined;
  let bestCost = Infinity;
  let tries = 0;

  /** Branch and bound: tries `options` in order of their lower bounds, while one is below `bestCost`. */
  function extend(options: readonly number[], costSoFar: number): void {
    const start = path.length * cells;
    const tried = [...path];
    while (++tries < (best ? MAX_TRIES_WITH_PATH : MAX_TRIES)) {
      let [next, minCost] = [-1, bestCost - costSoFar];
      for (const cell of options) {
        if (toEnd[start + cell]! < minCost && !tried.includes(cell)) [next, minCost] = [cell, toEnd[start + cell]!];
      }
      if (next < 0) return;
      tried.push(next);
      path.push(next);
      if (path.length < length) extend(grid.neighbours[next]!, costSoFar + costs[start + next]!);
      else [best, bestCost] = [[...path], costSoFar + minCost - 1e-9];
      path.pop();
    }
  }

  extend(
    grid.cells.map((_, cell) => cell),
    0,
  );
  searchStepCounter.steps += length * cells * STEPS_PER_COST + tries * STEPS_PER_TRY;
  return best;
}
