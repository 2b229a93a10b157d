// Places words by negotiated congestion, as circuit routers do. Each word takes its cheapest path, even through other
// words' tiles. Words in conflict are then placed again, and a conflict costs more each time that it recurs.
import { BLOCKED, createBoardFromFlatTiles } from '../board/board.js';
import type { Grid } from '../board/grid.js';
import { toShuffled, type Random } from '../dice/random.js';
import { WILDCARD, type Language } from '../dictionary/language.js';
import { searchStepCounter } from '../solver/worklist.js';
import type { BlockedWordFinder } from './blocked-words.js';
import { WordLayout } from './word-layout.js';

export interface PlacementContext {
  readonly grid: Grid;
  readonly language: Language;
  readonly plainQ: boolean;
  readonly wildcards: readonly number[];
  readonly findBlockedPaths: BlockedWordFinder | undefined;
  readonly random: Random;
  readonly hasStepsLeft: () => boolean;
}

export interface Placement {
  /** The tile of each cell that the words use. */
  readonly faces: ReadonlyMap<number, string>;
  /** False if some words did not fit. */
  readonly isComplete: boolean;
}

/** The second limit applies when the words cannot all fit, and only the nearest board is needed. */
const [MAX_ROUNDS, MAX_INFEASIBLE_ROUNDS] = [30_000, 30];
/** In each round, looking over a word and a cell take about as long as this many steps of the solver. */
const [STEPS_PER_WORD, STEPS_PER_CELL] = [40, 20];

export function splitWordIntoTiles(word: string, { splitLetters }: Language, plainQ: boolean): string[] {
  const tiles: string[] = [];
  for (const letter of splitLetters(word)) {
    if (!plainQ && letter === 'U' && tiles.at(-1) === 'Q') tiles[tiles.length - 1] = 'QU';
    else tiles.push(letter);
  }
  return tiles;
}

/** A lower bound on the cells needed: each tile counts as often as it occurs in any one word. */
export function countMinCells(words: readonly (readonly string[])[]): number {
  const numberRepeatedTiles = (word: readonly string[]): string[] =>
    word.map((tile, at) => tile + word.slice(0, at).filter((other) => other === tile).length);
  return new Set(words.flatMap(numberRepeatedTiles)).size;
}

/** Penalises the blocked words that the planted tiles spell by themselves, and returns the penalised cells. */
function penalizeBlockedWords(
  layout: WordLayout,
  { grid, wildcards, findBlockedPaths }: PlacementContext,
): Set<number> {
  if (!findBlockedPaths) return new Set();
  const { faces } = layout;
  const flatTiles = grid.cells.map((_, cell) => faces.get(cell) ?? (wildcards.includes(cell) ? WILDCARD : BLOCKED));
  searchStepCounter.steps += flatTiles.length * STEPS_PER_CELL;
  return layout.penalizePaths(findBlockedPaths(createBoardFromFlatTiles(flatTiles, grid.cols)), faces);
}

/** Removes the word with the most conflicts until none has any, then tries each removed word once more. */
function dropConflictingWords(layout: WordLayout, paths: WordLayout['paths']): void {
  paths.forEach((path, word) => layout.setPath(word, path));
  for (;;) {
    const conflicts = paths.map((_, word) => layout.getConflicts(word).length);
    const maxConflicts = Math.max(...conflicts);
    if (maxConflicts === 0) break;
    layout.setPath(conflicts.lastIndexOf(maxConflicts), []);
  }
  layout.paths.forEach((path, word) => path.length === 0 && layout.placeWord(word, false));
}

export function plantWords(words: readonly string[], context: PlacementContext): Placement {
  if (words.length === 0) return { faces: new Map(), isComplete: true };
  const { grid, language, plainQ, wildcards, random, hasStepsLeft } = context;
  const tileLists = words.map((word) => splitWordIntoTiles(word, language, plainQ));
  const maxLength = grid.adjacency === 'line' ? Math.max(grid.rows, grid.cols) : grid.cells.length;
  const fitting = tileLists.filter(({ length }) => length <= maxLength);
  if (fitting.length === 0) return { faces: new Map(), isComplete: false };
  const canFit = fitting.length === words.length && countMinCells(fitting) <= grid.cells.length + wildcards.length;
  const layout = new WordLayout(fitting, grid, wildcards, random);
  const wordIndexes = [...fitting.keys()];
  let nearest = { paths: [...layout.paths], violationCount: Infinity };
  let [conflicts, penalizedCells] = [new Set<number>(), new Set<number>()];

  for (let round = 0; round < (canFit ? MAX_ROUNDS : MAX_INFEASIBLE_ROUNDS) && hasStepsLeft(); round++) {
    // One random word without conflicts moves too, which frees cells.
    const randomWord = conflicts.size > 0 ? random(wordIndexes.length) : -1;
    for (const word of toShuffled(wordIndexes, random)) {
      const path = layout.paths[word]!;
      const mustMove =
        path.length === 0 || layout.getConflicts(word).length > 0 || path.some((cell) => penalizedCells.has(cell));
      if ((mustMove || word === randomWord) && hasStepsLeft()) layout.placeWord(word, true);
    }
    searchStepCounter.steps += wordIndexes.length * STEPS_PER_WORD;
    conflicts = new Set(wordIndexes.flatMap((word) => layout.getConflicts(word)));
    const violationCount = conflicts.size + wordIndexes.filter((word) => layout.paths[word]!.length === 0).length;
    if (violationCount < nearest.violationCount) nearest = { paths: [...layout.paths], violationCount };
    penalizedCells = penalizeBlockedWords(layout, context);
    if (violationCount + penalizedCells.size === 0) return { faces: layout.faces, isComplete: canFit };
    layout.increaseConflictCosts(conflicts);
  }
  if (nearest.violationCount < Infinity) dropConflictingWords(layout, nearest.paths);
  return { faces: layout.faces, isComplete: false };
}
