// The wildcards and bonuses that the rules add to a roll.
import { BLOCKED, createBoard, createBoardFromFlatTiles, type Board, type Size } from '../board/board.js';
import { BONUS_TYPES } from '../board/bonuses.js';
import { createSeededRandom, toShuffled } from '../dice/random.js';
import { WILDCARD } from '../dictionary/language.js';
import type { RuleValues } from '../rules/presets.js';

export interface WildcardsAndBonuses {
  /** The cells that hold a wildcard. */
  readonly wildcards: readonly number[];
  /** The board of these faces, with its bonuses on as many of its letters as there are. */
  readonly buildBoard: (faces: readonly string[]) => Board;
}

/** Uses a random sequence of its own, so a seed gives the same letters with and without wildcards and bonuses. */
export function placeWildcardsAndBonuses(seed: string, { rows, cols }: Size, rules: RuleValues): WildcardsAndBonuses {
  const counts = BONUS_TYPES.map((type) => rules.bonuses[type] ?? 0);
  if (rules.wildcards === 0 && !counts.some(Boolean)) {
    return { wildcards: [], buildBoard: (faces) => createBoardFromFlatTiles(faces, cols) };
  }
  // The highest bonuses come first, in case the board has too few cells for all.
  const types = BONUS_TYPES.flatMap((type, index) => new Array<typeof type>(counts[index]!).fill(type)).reverse();
  const order = toShuffled([...new Array<number>(rows * cols).keys()], createSeededRandom(`${seed} extras`));
  return {
    wildcards: order.slice(order.length - Math.min(rules.wildcards, order.length)),
    buildBoard(faces) {
      const open = order.filter((cell) => faces[cell] !== BLOCKED && faces[cell] !== WILDCARD).slice(0, types.length);
      const bonuses = open.map((cell, index) => ({
        row: Math.floor(cell / cols),
        col: cell % cols,
        type: types[index]!,
      }));
      return createBoard(
        createBoardFromFlatTiles(faces, cols).tiles,
        bonuses.sort((a, b) => a.row - b.row || a.col - b.col),
      );
    },
  };
}
