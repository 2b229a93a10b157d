// Divides a grid into paths that do not cross, and changes them at random. The basic move is the backbite of polymer
// simulations: a path's end joins a neighbour on the same path, and the part after that neighbour is reversed.
//
//   A - B - C          A - B   C      The end F joins its neighbour B. The step from B to C goes,
//           |    ->      /     |      and C is the new end.
//   F - E - D          F - E - D
import type { Grid } from '../board/grid.js';
import { getDiagonalIndex } from '../board/shapes.js';
import { pickRandom, swap, type Random } from '../dice/random.js';
import { searchStepCounter } from '../solver/worklist.js';

/** Cell indexes. */
export type IndexPath = readonly number[];

const BACKBITES_PER_CELL = 20;
const MAX_LOCAL_BACKBITES = 16;

export class PathShuffler {
  /** By `getDiagonalIndex`, whether a path has a diagonal step there. */
  readonly #hasDiagonal: Uint8Array;

  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
  ) {
    this.#hasDiagonal = new Uint8Array(grid.cells.length);
  }

  /** A random path through every cell. */
  createFullPath(): number[] {
    const { cols, cells } = this.grid;
    const path = cells.map(({ row, col }) => row * cols + (row % 2 === 0 ? col : cols - 1 - col));
    this.#hasDiagonal.fill(0);
    this.shuffle(path, BACKBITES_PER_CELL * cells.length);
    return path;
  }

  /** Makes `count` backbites in place. `path` must be the last one that this shuffler has made or loaded. */
  shuffle(path: number[], count: number): void {
    for (let move = 0; move < count && path.length > 1; move++) {
      if (this.random(2) === 0) path.reverse();
      const end = path.at(-1)!;
      const neighbour = pickRandom(this.grid.neighbours[end]!, this.random);
      const index = path.indexOf(neighbour);
      if (index < 0 || index === path.length - 2 || !this.#canStep(end, neighbour)) continue;
      this.#markStep(neighbour, path[index + 1]!, 0);
      this.#markStep(end, neighbour, 1);
      for (let [low, high] = [index + 1, path.length - 1]; low < high; low++, high--) swap(path, low, high);
    }
    searchStepCounter.steps += count * (2 + (path.length >> 3));
  }

  /**
   * Returns `paths` with the one at `index` changed. Where its end touches the end of another, the two are joined,
   * shuffled and cut again, so that they exchange cells. Each path keeps its length.
   */
  mutate(paths: readonly IndexPath[], index: number): IndexPath[] {
    const { random } = this;
    this.#hasDiagonal.fill(0);
    for (const path of paths) for (let at = 1; at < path.length; at++) this.#markStep(path[at - 1]!, path[at]!, 1);
    const path = [...paths[index]!];
    this.shuffle(path, 1 + random(MAX_LOCAL_BACKBITES));
    const end = path.at(-1)!;
    const touchesEnd = (cell: number): boolean => this.grid.neighbours[end]!.includes(cell) && this.#canStep(end, cell);
    const partners = [...paths.keys()].filter(
      (other) => other !== index && (touchesEnd(paths[other]![0]!) || touchesEnd(paths[other]!.at(-1)!)),
    );
    if (partners.length === 0 || random(4) === 0) return paths.with(index, path);

    const partner = pickRandom(partners, random);
    const partnerPath = touchesEnd(paths[partner]![0]!) ? paths[partner]! : paths[partner]!.toReversed();
    this.#markStep(end, partnerPath[0]!, 1);
    const joined = [...path, ...partnerPath];
    this.shuffle(joined, 1 + random(2 * MAX_LOCAL_BACKBITES));
    return paths
      .with(index, this.orient(joined.slice(0, path.length)))
      .with(partner, this.orient(joined.slice(path.length)));
  }

  /** Reverses `path` in place, half of the time. */
  orient(path: number[]): number[] {
    return this.random(2) === 0 ? path : path.reverse();
  }

  #getDiagonal(from: number, to: number): number {
    return getDiagonalIndex(this.grid.cells[from]!, this.grid.cells[to]!, this.grid.cols);
  }

  #canStep(from: number, to: number): boolean {
    const diagonal = this.#getDiagonal(from, to);
    return diagonal < 0 || this.#hasDiagonal[diagonal] === 0;
  }

  #markStep(from: number, to: number, isUsed: 0 | 1): void {
    const diagonal = this.#getDiagonal(from, to);
    if (diagonal >= 0) this.#hasDiagonal[diagonal] = isUsed;
  }
}
