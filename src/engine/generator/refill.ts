// New tiles for the cells that a word has emptied, under the rule `afterWord: "refill"`.
import { BLOCKED, createBoardFromFlatTiles, createBoard, type Path, type Board } from '../board/board.js';
import { getDiceSet } from '../dice/dice.js';
import { createSeededRandom, pickRandom } from '../dice/random.js';
import type { Search } from '../solver/search.js';
import { createRudeWordFinder } from './blocked-words.js';

export interface RefillOptions extends Search {
  /** The board has blocked cells there. */
  readonly emptiedCells: Path;
  readonly seed: string;
}

/** Each pass removes most rude words, so real dice need only a few passes. */
const MAX_PASSES = 100;

/**
 * Under `familySafe`, new tiles are drawn again until none is part of a rude word. With dice that allow no such tile,
 * the cell stays blocked.
 */
export function refillBoard({ board, emptiedCells, seed, dictionary, rules, maxSteps }: RefillOptions): Board {
  const random = createSeededRandom(seed);
  const dice = getDiceSet(rules, dictionary)
    .dice.map((die) => die.filter((face) => face !== BLOCKED))
    .filter((die) => die.length > 0);
  const findRudePaths = createRudeWordFinder(rules.familySafe ? dictionary.offensive : undefined, rules, maxSteps);
  const faces = board.tiles.flat();
  const newCells = emptiedCells.map(({ row, col }) => row * board.cols + col).sort((a, b) => a - b);
  let cellsToDraw = dice.length > 0 ? newCells : [];
  for (let pass = 0; cellsToDraw.length > 0; pass++) {
    for (const cell of cellsToDraw)
      faces[cell] = pass < MAX_PASSES ? pickRandom(pickRandom(dice, random), random) : BLOCKED;
    const rudeCells = new Set(findRudePaths(createBoardFromFlatTiles(faces, board.cols)).flat());
    cellsToDraw = newCells.filter((cell) => rudeCells.has(cell));
  }
  return createBoard(createBoardFromFlatTiles(faces, board.cols).tiles, board.bonuses);
}
