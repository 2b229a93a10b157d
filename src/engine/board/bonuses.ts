// Bonus cells. In text, a tile with a bonus is written `A:TL`.
import { createInvalidOptionError } from '../errors.js';
import { BLOCKED, createBoard, type Board, type Bonus, type BonusType, type Tiles } from './board.js';

/** What a bonus multiplies its tile's value by, and the word's points. */
export const BONUS_FACTORS: Readonly<Record<BonusType, { readonly letter: number; readonly word: number }>> = {
  DL: { letter: 2, word: 1 },
  TL: { letter: 3, word: 1 },
  DW: { letter: 1, word: 2 },
  TW: { letter: 1, word: 3 },
};

export const BONUS_TYPES = /* @__PURE__ */ Object.keys(BONUS_FACTORS) as BonusType[];

export const isBonusType = (value: unknown): value is BonusType => BONUS_TYPES.includes(value as BonusType);

/** The bonus of each cell, by the cell's index. */
export function indexBonusesByCell({ cols, bonuses = [] }: Board): Map<number, BonusType> {
  return new Map(bonuses.map(({ row, col, type }) => [row * cols + col, type]));
}

/** Splits `A:TL` into the tile and its bonus suffix, `:TL`. Without a bonus the suffix is empty. */
export function splitBonusSuffix(text: string): [tile: string, mark: string] {
  const suffix = text.at(-3) === ':' ? text.slice(-3).toUpperCase() : '';
  return isBonusType(suffix.slice(1)) ? [text.slice(0, -3), suffix] : [text, ''];
}

export const removeBonusSuffixes = (text: string): string => text.replace(/:[DT][LW]/gi, '');

/** The tiles in text form, each with any bonus suffix. */
export function addBonusSuffixes(board: Board): Tiles {
  if (!board.bonuses) return board.tiles;
  const types = indexBonusesByCell(board);
  return board.tiles.map((line, row) =>
    line.map((tile, col) => [tile, types.get(row * board.cols + col) ?? []].flat().join(':')),
  );
}

/** Creates a board from tiles with optional bonus suffixes, and adds the separately `listed` bonuses. */
export function createBoardFromSuffixedTiles(suffixedTiles: Tiles, listed: readonly Bonus[] = []): Board {
  const split = suffixedTiles.map((line) => line.map(splitBonusSuffix));
  listed.forEach(({ row, col, type }, index) => {
    const cell = split[row]?.[col];
    const cause = !cell ? 'is outside the board' : cell[1] !== '' && `has a bonus already`;
    if (cause)
      throw createInvalidOptionError(`/bonuses/${index}`, `Row ${row}, column ${col}, counted from 0, ${cause}.`);
    cell![1] = `:${type}`;
  });
  const bonuses = split.flatMap((line, row) =>
    line.flatMap(([tile, suffix], col) => {
      if (suffix === '' || tile !== BLOCKED)
        return suffix === '' ? [] : { row, col, type: suffix.slice(1) as BonusType };
      const pointer = suffixedTiles[row]![col] === BLOCKED ? '/bonuses' : '/tiles';
      throw createInvalidOptionError(
        pointer,
        `Row ${row}, column ${col}, counted from 0, is blocked, and can have no bonus.`,
      );
    }),
  );
  return createBoard(
    split.map((line) => line.map(([tile]) => tile)),
    bonuses,
  );
}
