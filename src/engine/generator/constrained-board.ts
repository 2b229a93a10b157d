// Generates a board under constraints: plants the words, rolls the other cells, rerolls blocked words, and
// hill-climbs to the target.
import type { Board, Size } from '../board/board.js';
import { getGrid } from '../board/grid.js';
import { getDiceSet, rollDice, type Roll } from '../dice/dice.js';
import { createSeededRandom } from '../dice/random.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { formatWord } from '../dictionary/hangul.js';
import { WILDCARD } from '../dictionary/language.js';
import { WordgridError } from '../errors.js';
import type { Rules } from '../rules/rules.js';
import type { Search } from '../solver/search.js';
import { searchStepCounter } from '../solver/worklist.js';
import { rerollBlockedWords, createBlockedWordFinder } from './blocked-words.js';
import { mutateRoll } from './mutate-roll.js';
import { plantWords, type PlacementContext } from './plant.js';
import { findMissingWords } from './required-words.js';
import { plantOnSmallestSquare } from './smallest-board.js';
import {
  describeNearestBoard,
  measureTargetDistance,
  type TargetDistance,
  type Target,
  type TargetWords,
} from './target.js';
import { placeWildcardsAndBonuses } from './wildcards-and-bonuses.js';

/** The validated constraints on a board. */
export interface BoardConstraints extends TargetWords {
  readonly seed: string;
  readonly size: Size;
  readonly dictionary: Dictionary;
  readonly rules: Rules;
  readonly target?: Target | undefined;
  readonly maxBoards: number | undefined;
  readonly maxSteps: number | undefined;
}

const MAX_BOARDS = 20_000;
const MAX_CELLS_SCORED = 400_000;
/** The budget of a whole search for a target, planting included: a second or two. */
const MAX_STEPS = 150_000_000;
/** Making a board and loading it into the solver takes about as long as this many steps for each cell. */
const STEPS_PER_CELL = 15;
/** The search restarts after this many boards without an improvement. */
const MAX_STALLED_ITERATIONS = 1200;
/** Bounds the search when the planted words fill the board, so that no cell can be mutated. */
const MAX_RESTARTS = 50;
const MAX_WORDS_IN_ERROR = 20;

function createUnreachableError(cause: string, search: Search, missing: readonly string[] = []): WordgridError {
  const nearest = { ...describeNearestBoard(search), ...(missing.length > 0 && { missing }) };
  const { wordCount, totalPoints, longestWord } = nearest;
  const words = missing.slice(0, MAX_WORDS_IN_ERROR).map(formatWord).join(', ');
  const overflowText = missing.length > MAX_WORDS_IN_ERROR ? ` and ${missing.length - MAX_WORDS_IN_ERROR} more` : '';
  const detail =
    missing.length > 0
      ? `The nearest board lacks ${words}${overflowText}.`
      : `The nearest had ${wordCount} words, ${totalPoints} points and a longest word of ${longestWord} letters.`;
  return new WordgridError('target-unreachable', `${cause} ${detail}`, {
    pointer: '/target',
    nearest,
    ...(words && { playerMessage: { code: 'error.words-do-not-fit', params: { words } } }),
  });
}

export function generateConstrainedBoard(constraints: BoardConstraints): Board & { readonly boardsScored: number } {
  const { seed, dictionary, rules, target, planted, excluded } = constraints;
  const diceSet = getDiceSet(rules, dictionary);
  const random = createSeededRandom(seed);
  const budget = constraints.maxSteps ?? MAX_STEPS;
  const lastStep = searchStepCounter.steps + budget;
  const hasStepsLeft = (): boolean => searchStepCounter.steps < lastStep;
  // For one board: far above what real words need.
  const maxSteps = Math.min(budget, 20_000 * constraints.size.rows * constraints.size.cols + 2_000_000);
  const findBlockedPaths = createBlockedWordFinder({ dictionary, rules, planted, excluded, maxSteps });
  const createContext = (size: Size): PlacementContext => {
    const { wildcards } = placeWildcardsAndBonuses(seed, size, rules);
    return {
      grid: getGrid(size, rules.adjacency),
      language: dictionary.language,
      plainQ: rules.plainQ,
      wildcards,
      findBlockedPaths,
      random,
      hasStepsLeft,
    };
  };

  const smallest = target?.smallest ? plantOnSmallestSquare(planted, constraints.size, createContext) : undefined;
  const size = smallest?.size ?? constraints.size;
  const { rows, cols } = size;
  const cells = rows * cols;
  const { wildcards, buildBoard } = placeWildcardsAndBonuses(seed, size, rules);
  const maxBoards = constraints.maxBoards ?? Math.min(MAX_BOARDS, Math.ceil(MAX_CELLS_SCORED / cells));
  let nearest = undefined as { board: Board; targetDistance: TargetDistance } | undefined;
  let boardsScored = 0;
  let restartCount = 0;
  const hasBudget = (): boolean => boardsScored < maxBoards && hasStepsLeft();
  const createSearch = (board: Board): Search => ({ board, dictionary, rules, maxSteps });
  const scoreRoll = ({ faces }: Roll, maxDistance = Infinity): TargetDistance => {
    const board = buildBoard(faces);
    const targetDistance = measureTargetDistance(createSearch(board), target!, maxDistance);
    boardsScored++;
    searchStepCounter.steps += cells * STEPS_PER_CELL;
    if (!nearest || targetDistance.distance < nearest.targetDistance.distance) nearest = { board, targetDistance };
    return targetDistance;
  };

  let current: Roll;
  do {
    current = rollDice(diceSet, cells, random);
    const placement = (restartCount === 0 && smallest?.placement) || plantWords(planted, createContext(size));
    const fixed = new Map([...placement.faces, ...wildcards.map((cell) => [cell, WILDCARD] as const)]);
    for (const [cell, tile] of fixed) current.faces[cell] = tile;
    if (!placement.isComplete) {
      if (nearest) break;
      const board = buildBoard(current.faces);
      const missing = findMissingWords(board, planted, rules, dictionary.language);
      const constraintText = missing.length === 0 && findBlockedPaths ? ' without a rude or excluded word' : '';
      throw createUnreachableError(
        `No way was found to fit the words on ${rows}x${cols}${constraintText}.`,
        createSearch(board),
        missing,
      );
    }
    const rerollOptions = { cols, fixed, usesAnyDie: planted.length > 0, random, hasStepsLeft };
    const removeBlocked = (roll: Roll): boolean =>
      !findBlockedPaths || rerollBlockedWords(roll, { ...rerollOptions, findBlockedPaths });
    if (!removeBlocked(current)) continue;
    if (!target) return { ...buildBoard(current.faces), boardsScored };

    const freeCells = current.faces.flatMap((_, cell) => (fixed.has(cell) ? [] : cell));
    let targetDistance = scoreRoll(current);
    for (
      let stalled = 0;
      targetDistance.distance > 0 && freeCells.length > 0 && stalled < MAX_STALLED_ITERATIONS && hasBudget();
      stalled++
    ) {
      const candidate = mutateRoll(current, freeCells, targetDistance, diceSet.hasFixedPositions, random);
      if (!removeBlocked(candidate)) continue;
      const candidateDistance = scoreRoll(candidate, targetDistance.distance);
      if (candidateDistance.distance < targetDistance.distance) stalled = 0;
      if (candidateDistance.distance <= targetDistance.distance)
        [current, targetDistance] = [candidate, candidateDistance];
    }
  } while (nearest?.targetDistance.distance !== 0 && hasBudget() && ++restartCount < MAX_RESTARTS);

  if (!nearest) {
    const blockedKinds = excluded.length > 0 ? 'an excluded or rude word' : 'a rude word';
    throw createUnreachableError(
      `Every board that was tried spelled ${blockedKinds}.`,
      createSearch(buildBoard(current.faces)),
    );
  }
  if (nearest.targetDistance.distance > 0)
    throw createUnreachableError(`None of ${boardsScored} boards met the target.`, createSearch(nearest.board));
  return { ...nearest.board, boardsScored };
}
