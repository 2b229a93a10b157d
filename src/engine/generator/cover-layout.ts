// Lays words on a grid so that each cell is used once. It cuts one random path through all cells into the words, and
// then repairs defects by local search: each move reshapes a word that has one, alone or with a neighbour.
import { createBoardFromFlatTiles, type Cell, type Path, type Size } from '../board/board.js';
import type { Grid } from '../board/grid.js';
import { measureSpanShortfall } from '../board/shapes.js';
import { pickRandom, toShuffled, type Random } from '../dice/random.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import type { Language } from '../dictionary/language.js';
import type { CoverWords } from '../rules/cover.js';
import { forEachPath } from '../solver/every-path.js';
import { searchStepCounter } from '../solver/worklist.js';
import { compileWordList, ANY_LENGTH_RULES, type BlockedWordFinder } from './blocked-words.js';
import { PathShuffler, type IndexPath } from './path-partition.js';
import { splitWordIntoTiles } from './plant.js';

export interface CoverLayoutOptions extends CoverWords {
  readonly grid: Grid;
  readonly language: Language;
  readonly plainQ: boolean;
  readonly findBlockedPaths: BlockedWordFinder | undefined;
  readonly random: Random;
  readonly hasStepsLeft: () => boolean;
}

export interface CoverLayout {
  /** The tile of each cell. */
  readonly faces: readonly string[];
  /** The path of each word. */
  readonly paths: readonly IndexPath[];
}

interface ScoredLayout extends CoverLayout {
  /** The cells of each defect: a word's path on other cells than its own, a straight word, a blocked word, or a spanning word that falls short. */
  readonly defects: readonly IndexPath[];
}

/** The search restarts after this many moves for each word without an improvement. */
const MAX_STALLED_MOVES_PER_WORD = 100;
/** One move in this many may add a defect, which leads out of a local minimum. */
const UPHILL_INTERVAL = 12;
/** A row or column that the spanning word lacks counts as this many defects. */
const SHORTFALL_WEIGHT = 4;
const CUTS_PER_CELL = 20;
const MIN_STRAIGHT_LENGTH = 4;
const MIN_SIDE_OFF_EDGE = 5;
/** A move takes about as long as this many steps of the solver for each cell, apart from its searches. */
const STEPS_PER_CELL = 40;

/** Whether over half of a path lies on one edge, though the board and the word's length leave room elsewhere. */
function followsEdge(path: Path, { rows, cols }: Size): boolean {
  const isOverHalf = (axis: keyof Cell, index: number): boolean =>
    2 * path.filter((cell) => cell[axis] === index).length > path.length;
  return (
    Math.min(rows, cols) >= MIN_SIDE_OFF_EDGE &&
    path.length > Math.min(rows, cols) &&
    (isOverHalf('row', 0) || isOverHalf('row', rows - 1) || isOverHalf('col', 0) || isOverHalf('col', cols - 1))
  );
}

class CoverSearch {
  readonly #tileLists: readonly (readonly string[])[];
  readonly #wordList: Dictionary;
  readonly #spanningIndex: number;
  readonly #shuffler: PathShuffler;

  constructor(private readonly options: CoverLayoutOptions) {
    const { words, spanningWord, plainQ, language, grid, random } = options;
    this.#tileLists = words.map((word) => splitWordIntoTiles(word, language, plainQ));
    this.#wordList = compileWordList(words, language);
    this.#spanningIndex = words.indexOf(spanningWord ?? '');
    this.#shuffler = new PathShuffler(grid, random);
  }

  /** One run from a random start. Undefined if it stalls. */
  run(): CoverLayout | undefined {
    const { words, random, hasStepsLeft } = this.options;
    let current = this.#scoreLayout(this.#cutFullPath(), Infinity)!;
    let minDefectCount = current.defects.length;
    for (let stalled = 0; current.defects.length > 0; stalled++) {
      if (stalled > MAX_STALLED_MOVES_PER_WORD * words.length || !hasStepsLeft()) return undefined;
      const cell = pickRandom(pickRandom(current.defects, random), random);
      const paths = this.#shuffler.mutate(
        current.paths,
        current.paths.findIndex((path) => path.includes(cell)),
      );
      current = this.#scoreLayout(paths, current.defects.length + (random(UPHILL_INTERVAL) === 0 ? 1 : 0)) ?? current;
      if (current.defects.length < minDefectCount) [minDefectCount, stalled] = [current.defects.length, 0];
    }
    return current;
  }

  #toPath(indexes: IndexPath): Path {
    return indexes.map((index) => this.options.grid.cells[index]!);
  }

  /** Paths along an edge span most easily, and would put most spanning words there. */
  #countSpanningDefects(paths: readonly IndexPath[]): number {
    if (this.#spanningIndex < 0) return 0;
    const [path, { grid }] = [this.#toPath(paths[this.#spanningIndex]!), this.options];
    return SHORTFALL_WEIGHT * measureSpanShortfall(path, grid) + (followsEdge(path, grid) ? 1 : 0);
  }

  /** Of several cuts, returns the one in which the spanning word has the fewest defects. */
  #cutFullPath(): IndexPath[] {
    const { words, grid, random } = this.options;
    const fullPath = this.#shuffler.createFullPath();
    let best = { paths: [] as IndexPath[], defectCount: Infinity };
    for (let cut = 0; best.defectCount > 0 && cut < CUTS_PER_CELL * grid.cells.length; cut++) {
      const paths: IndexPath[] = [];
      let start = 0;
      for (const index of toShuffled([...words.keys()], random))
        paths[index] = this.#shuffler.orient(fullPath.slice(start, (start += this.#tileLists[index]!.length)));
      const defectCount = this.#countSpanningDefects(paths);
      if (defectCount < best.defectCount) best = { paths, defectCount };
      this.#shuffler.shuffle(fullPath, words.length);
    }
    return best.paths;
  }

  /** A board with fewer than three rows or columns has too little room to bend every word. */
  #isStraight(indexes: IndexPath, wordIndex: number): boolean {
    const { rows, cols } = this.options.grid;
    const mayNeedLine = wordIndex === this.#spanningIndex && indexes.length === Math.min(rows, cols);
    if (mayNeedLine || indexes.length < MIN_STRAIGHT_LENGTH || Math.min(rows, cols) < 3) return false;
    return indexes.every((cell, at) => at < 2 || cell - indexes[at - 1]! === indexes[1]! - indexes[0]!);
  }

  /** Undefined if the layout has more than `maxDefectCount`. The cheapest tests come first. */
  #scoreLayout(paths: readonly IndexPath[], maxDefectCount: number): ScoredLayout | undefined {
    const { words, grid, findBlockedPaths } = this.options;
    searchStepCounter.steps += grid.cells.length * STEPS_PER_CELL;
    const defects = paths.filter((path, index) => this.#isStraight(path, index));
    for (let count = this.#countSpanningDefects(paths); count > 0; count--) defects.push(paths[this.#spanningIndex]!);
    if (defects.length > maxDefectCount) return undefined;

    const faces = new Array<string>(grid.cells.length);
    paths.forEach((path, index) => path.forEach((cell, at) => (faces[cell] = this.#tileLists[index]![at]!)));
    const board = createBoardFromFlatTiles(faces, grid.cols);
    forEachPath({ board, dictionary: this.#wordList, rules: ANY_LENGTH_RULES[grid.adjacency] }, (word, path) => {
      const [cells, ownCells] = [path.map(({ row, col }) => row * grid.cols + col), paths[words.indexOf(word)]!];
      if (cells.some((cell) => !ownCells.includes(cell))) defects.push(cells);
    });
    if (defects.length > maxDefectCount) return undefined;
    const allDefects = defects.concat(findBlockedPaths?.(board) ?? []);
    return allDefects.length > maxDefectCount ? undefined : { faces, paths, defects: allDefects };
  }
}

/** The words must have a tile for each cell. Undefined if no layout was found in `maxRunCount` runs. */
export function layOutCover(options: CoverLayoutOptions, maxRunCount: number): CoverLayout | undefined {
  const search = new CoverSearch(options);
  let layout: CoverLayout | undefined;
  for (let run = 0; !layout && run < maxRunCount && options.hasStepsLeft(); run++) layout = search.run();
  return layout;
}
