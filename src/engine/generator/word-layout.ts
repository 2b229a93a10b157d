// Words placed on a grid. A conflict is a cell for which two words need different tiles.
import type { Grid } from '../board/grid.js';
import type { Random } from '../dice/random.js';
import { countLetters } from '../dictionary/language.js';
import { findCheapestPath } from './cheapest-path.js';

// The costs of a cell for a word. A cell that has only the tile that the word needs is free. Tuned on 20 words and
// 8x8.
const EMPTY_CELL_COST = 0.8;
const CONFLICT_COST = 1;
/**
 * The cost that a tile gains on a cell each time that it is part of a blocked word there, and that cost's decay in
 * each round.
 */
const [BLOCKED_WORD_PENALTY, PENALTY_DECAY] = [0.7, 0.93];
/**
 * The factor for a tile that is already one side of a conflict, and the increase for each further word on the other
 * side.
 */
const [EXISTING_CONFLICT_FACTOR, PER_CONFLICTING_WORD] = [0.45, 0.5];
/**
 * A cell's history cost: its increase in each round with a conflict, its decay, and the share that applies to an
 * empty cell.
 */
const [HISTORY_COST, HISTORY_DECAY, EMPTY_CELL_HISTORY_FACTOR] = [0.6, 0.97, 0.3];
const NOISE = 0.6;

/** With more than one cell for two letters, conflicts are easy to avoid, and a higher conflict cost converges sooner. */
const getConflictWeight = (cells: number, letters: number): number =>
  Math.min(Math.max(1 + 20 * (cells / letters - 0.5), 1), 3);

function decayCosts(costs: Float64Array, factor: number): void {
  for (let cell = 0; cell < costs.length; cell++) costs[cell]! *= factor;
}

export class WordLayout {
  /** For each word, its cells. Empty until a path has been found. */
  readonly paths: (readonly number[])[];
  readonly #tiles: readonly string[];
  /** For each word, the numbers of its tiles. */
  readonly #words: readonly (readonly number[])[];
  /** How many words use each cell, and how many of them for each tile. */
  readonly #wordCounts: Uint8Array;
  readonly #tileCounts: Uint8Array[];
  readonly #historyCosts: Float64Array;
  /** For each tile and cell, the penalty for having been part of a blocked word there. */
  readonly #penalties: Float64Array[];
  readonly #costs: Float64Array;
  readonly #noise: Float64Array;
  readonly #conflictWeight: number;

  constructor(
    words: readonly (readonly string[])[],
    private readonly grid: Grid,
    private readonly wildcards: readonly number[],
    private readonly random: Random,
  ) {
    const cells = grid.cells.length;
    const tiles = (this.#tiles = [...new Set(words.flat())]);
    this.#words = words.map((word) => word.map((tile) => tiles.indexOf(tile)));
    this.paths = words.map(() => []);
    this.#conflictWeight = getConflictWeight(cells, words.flat().length);
    this.#wordCounts = new Uint8Array(cells);
    this.#tileCounts = tiles.map(() => new Uint8Array(cells));
    this.#historyCosts = new Float64Array(cells);
    this.#penalties = tiles.map(() => new Float64Array(cells));
    this.#costs = new Float64Array(cells * Math.max(...words.map(({ length }) => length)));
    // Generating random numbers is slow, so each search reads one table of them from a random offset.
    this.#noise = Float64Array.from({ length: 2 * this.#costs.length }, () => (NOISE * random(1024)) / 1024);
  }

  /** The cells where a word is in conflict. */
  getConflicts(word: number): number[] {
    const tiles = this.#words[word]!;
    return this.paths[word]!.filter((cell, at) => this.#wordCounts[cell]! > this.#tileCounts[tiles[at]!]![cell]!);
  }

  setPath(word: number, path: readonly number[]): void {
    this.#updateCounts(word, -1);
    this.paths[word] = path;
    this.#updateCounts(word, 1);
  }

  #updateCounts(word: number, change: number): void {
    this.paths[word]!.forEach((cell, at) => {
      if (this.wildcards.includes(cell)) return;
      this.#wordCounts[cell]! += change;
      this.#tileCounts[this.#words[word]![at]!]![cell]! += change;
    });
  }

  /** Moves a word to its cheapest path. Without `allowsConflicts` it may find none, and keeps its previous path. */
  placeWord(word: number, allowsConflicts: boolean): void {
    const before = this.paths[word]!;
    this.setPath(word, []);
    const [tiles, wordCounts, historyCosts, costs, noise] = [
      this.#words[word]!,
      this.#wordCounts,
      this.#historyCosts,
      this.#costs,
      this.#noise,
    ];
    const conflictCost = allowsConflicts ? CONFLICT_COST * this.#conflictWeight : Infinity;
    const noiseFrom = this.random(costs.length);
    tiles.forEach((tile, at) => {
      const [tileCounts, penalties, start] = [this.#tileCounts[tile]!, this.#penalties[tile]!, at * wordCounts.length];
      for (let cell = 0; cell < wordCounts.length; cell++) {
        const conflictingCount = wordCounts[cell]! - tileCounts[cell]!;
        let cost = penalties[cell]! + noise[noiseFrom + start + cell]!;
        if (conflictingCount > 0)
          cost +=
            (conflictCost + historyCosts[cell]!) *
            (tileCounts[cell]! > 0 ? EXISTING_CONFLICT_FACTOR : 1) *
            (1 + PER_CONFLICTING_WORD * (conflictingCount - 1));
        else if (tileCounts[cell] === 0) cost += EMPTY_CELL_COST + EMPTY_CELL_HISTORY_FACTOR * historyCosts[cell]!;
        costs[start + cell] = cost;
      }
      for (const cell of this.wildcards) costs[start + cell] = countLetters(this.#tiles[tile]!) === 1 ? 0 : Infinity;
    });
    this.setPath(word, findCheapestPath(costs, tiles.length, this.grid) ?? before);
  }

  /** Decays all history costs, then increases those of `cells`. */
  increaseConflictCosts(cells: Iterable<number>): void {
    decayCosts(this.#historyCosts, HISTORY_DECAY);
    for (const cell of cells) this.#historyCosts[cell]! += HISTORY_COST;
  }

  /** Penalises the least used cell on each path of a blocked word, and returns those cells. */
  penalizePaths(paths: readonly (readonly number[])[], faces: ReadonlyMap<number, string>): Set<number> {
    for (const penalties of this.#penalties) decayCosts(penalties, PENALTY_DECAY);
    const penalized = new Set<number>();
    // Shortest first, since removing a word also removes its longer forms.
    for (const cells of paths.toSorted((a, b) => a.length - b.length)) {
      const planted = cells.filter((cell) => faces.has(cell));
      if (planted.length === 0 || planted.some((cell) => penalized.has(cell))) continue;
      const leastUsed = planted.reduce((a, b) => (this.#wordCounts[b]! < this.#wordCounts[a]! ? b : a));
      this.#penalties[this.#tiles.indexOf(faces.get(leastUsed)!)]![leastUsed]! +=
        BLOCKED_WORD_PENALTY * this.#conflictWeight;
      penalized.add(leastUsed);
    }
    return penalized;
  }

  /** The tile of each cell in use. In a conflict, it is the last one's. */
  get faces(): Map<number, string> {
    const faces = new Map<number, string>();
    this.paths.forEach((path, word) =>
      path.forEach((cell, at) => faces.set(cell, this.#tiles[this.#words[word]![at]!]!)),
    );
    for (const cell of this.wildcards) faces.delete(cell);
    return faces;
  }
}
