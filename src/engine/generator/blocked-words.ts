// Finds and removes blocked words: rude words and slurs, and those that a target excludes.
import { ADJACENCIES, type Adjacency } from '../board/adjacency.js';
import { BLOCKED, createBoard, createBoardFromFlatTiles, hasWildcard, type Board } from '../board/board.js';
import type { Roll } from '../dice/dice.js';
import { pickRandom, type Random } from '../dice/random.js';
import { compileWords } from '../dictionary/compile.js';
import { Dictionary } from '../dictionary/dictionary.js';
import { WILDCARD, type Language } from '../dictionary/language.js';
import { getSegmentation } from '../dictionary/letters.js';
import { resolveRules, type Rules } from '../rules/rules.js';
import { forEachPath } from '../solver/every-path.js';

/** For each path on a board that spells a blocked word, the indexes of its cells. */
export type BlockedWordFinder = (board: Board) => number[][];

/** A word is blocked whether or not it is long enough to count. */
export const ANY_LENGTH_RULES = /* @__PURE__ */ Object.fromEntries(
  ADJACENCIES.map((adjacency) => [adjacency, resolveRules({ minLength: 1, adjacency })]),
) as Readonly<Record<Adjacency, Rules>>;

/** Whether a word can be read along one of `words`, in either direction. */
export function isContainedInAny(
  words: readonly string[],
  part: string,
  { splitLetters } = getSegmentation(),
): boolean {
  const letters = splitLetters(part);
  const delimit = (list: readonly string[]): string => ` ${list.join(' ')} `;
  return [letters, letters.toReversed()].some((list) => {
    const text = list.join('');
    // A substring can end inside a letter, as कम does in कमी, so a match is confirmed by letters.
    return words.some((word) => word.includes(text) && delimit(splitLetters(word)).includes(delimit(list)));
  });
}

/** A dictionary of a few normalised words, to search a board for those alone. */
export const compileWordList = (words: readonly string[], language: Language): Dictionary =>
  Dictionary.fromBytes(compileWords(words, language));

function createFinder(
  dictionary: Dictionary | undefined,
  rules: Rules,
  maxSteps: number | undefined,
): BlockedWordFinder {
  return (board) => {
    const paths: number[][] = [];
    if (!dictionary) return paths;
    forEachPath({ board, dictionary, rules, maxSteps }, (_, path) =>
      paths.push(path.map(({ row, col }) => row * board.cols + col)),
    );
    return paths;
  };
}

/** Finds the rude words that a reader can see: along diagonals under `orthogonal` too, but not through a wildcard. */
export function createRudeWordFinder(
  dictionary: Dictionary | undefined,
  { adjacency }: Rules,
  maxSteps?: number,
): BlockedWordFinder {
  const find = createFinder(dictionary, ANY_LENGTH_RULES[adjacency === 'orthogonal' ? 'all' : adjacency], maxSteps);
  const blockWildcards = ({ tiles }: Board): Board =>
    createBoard(tiles.map((line) => line.map((tile) => (tile === WILDCARD ? BLOCKED : tile))));
  return (board) => find(hasWildcard(board) ? blockWildcards(board) : board);
}

interface BlockedWordOptions {
  readonly dictionary: Dictionary;
  readonly rules: Rules;
  readonly planted: readonly string[];
  readonly excluded: readonly string[];
  readonly maxSteps: number;
}

/** Undefined if no word is blocked. A rude word inside a planted one, as in CLASS, is allowed. */
export function createBlockedWordFinder({
  dictionary,
  rules,
  planted,
  excluded,
  maxSteps,
}: BlockedWordOptions): BlockedWordFinder | undefined {
  const finders: BlockedWordFinder[] = [];
  const { offensive, language } = dictionary;
  if (rules.familySafe && offensive) {
    const banWords =
      planted.length === 0 ? [] : [...offensive.words()].filter((word) => isContainedInAny(planted, word, language));
    finders.push(createRudeWordFinder(offensive.withOverrides({ banWords }), rules, maxSteps));
  }
  if (excluded.length > 0) {
    finders.push(createFinder(compileWordList(excluded, language), ANY_LENGTH_RULES[rules.adjacency], maxSteps));
  }
  return finders.length === 0 ? undefined : (board) => finders.flatMap((find) => find(board));
}

/** The options of `rerollBlockedWords`. */
interface RerollOptions {
  readonly cols: number;
  readonly findBlockedPaths: BlockedWordFinder;
  /** The cells that must stay as they are. */
  readonly fixed: ReadonlyMap<number, string>;
  /**
   * Whether a cell may take a face of any die. Next to planted words, every face of its own die may spell a blocked
   * word.
   */
  readonly usesAnyDie: boolean;
  readonly random: Random;
  readonly hasStepsLeft: () => boolean;
}

/** Each pass removes most blocked words, so real dice need only a few passes. */
const MAX_PASSES = 100;

/** Rolls one die of each blocked word again, until the board spells none. Returns whether it succeeded. */
export function rerollBlockedWords(
  { dice, faces }: Roll,
  { cols, findBlockedPaths, fixed, usesAnyDie, random, hasStepsLeft }: RerollOptions,
): boolean {
  for (let pass = 0; pass < MAX_PASSES && hasStepsLeft(); pass++) {
    const chosen = new Set<number>();
    for (const cells of findBlockedPaths(createBoardFromFlatTiles(faces, cols))) {
      const free = cells.filter((cell) => !fixed.has(cell));
      if (free.length === 0) return false;
      if (!free.some((cell) => chosen.has(cell))) chosen.add(pickRandom(free, random));
    }
    if (chosen.size === 0) return true;
    for (const cell of chosen) faces[cell] = pickRandom(usesAnyDie ? pickRandom(dice, random) : dice[cell]!, random);
  }
  return false;
}
