import { formatWord } from '../dictionary/hangul.js';
import { WILDCARD } from '../dictionary/language.js';

export const BLOCKED = '#';

export type Tiles = readonly (readonly string[])[];

/** Counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

export type Path = readonly Cell[];

/** Double or triple, for the letter or the word. */
export type BonusType = 'DL' | 'TL' | 'DW' | 'TW';

export interface Bonus extends Cell {
  readonly type: BonusType;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A required word with its own cells, under the rule `cover`. */
export interface CoverWord {
  readonly word: string;
  readonly path: Path;
  /** For the `spanningWord`. */
  readonly spanning?: true;
}

/** A validated rectangle of upper-case tiles: the input of move validation, path tracing and the solver. */
export interface Board extends Size {
  readonly tiles: Tiles;
  /** In reading order. A board without any leaves this out. */
  readonly bonuses?: readonly Bonus[];
  /** Under the rule `cover`, once it is known. */
  readonly cover?: readonly CoverWord[];
}

export function createBoard(tiles: Tiles, bonuses?: readonly Bonus[] | null): Board {
  const board = { rows: tiles.length, cols: tiles[0]!.length, tiles };
  return bonuses?.length ? { ...board, bonuses } : board;
}

/** A board from tiles listed row by row. */
export function createBoardFromFlatTiles(flatTiles: readonly string[], cols: number): Board {
  const tiles: string[][] = [];
  for (let start = 0; start < flatTiles.length; start += cols) tiles.push(flatTiles.slice(start, start + cols));
  return createBoard(tiles);
}

export const hasWildcard = ({ tiles }: Board): boolean => tiles.some((line) => line.includes(WILDCARD));

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

/** Whether two paths without repeated cells have the same cells, in any order. */
export const hasSameCells = (a: Path, b: Path): boolean =>
  a.length === b.length && a.every((cell) => b.some((other) => isSameCell(cell, other)));

/** The letters along a path that is on the board. Blocked cells have none. */
export function getPathLetters({ tiles }: Board, path: Path): string {
  let word = '';
  for (const { row, col } of path) {
    const tile = tiles[row]![col]!;
    if (tile !== BLOCKED) word += tile;
  }
  return word;
}

/** Returns the tile for `letter`. Unless `plainQ`, a Q becomes the Qu tile, as on English dice. */
export function toTile(letter: string, plainQ: boolean): string {
  return letter === 'Q' && !plainQ ? 'QU' : letter;
}

/** A tile as it is printed on a die: `Qu`, or a syllable for several jamo. */
export function formatTile(tile: string): string {
  const [first = '', ...rest] = formatWord(tile);
  return first + rest.join('').toLowerCase();
}
