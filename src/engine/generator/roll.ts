import type { Board, Size } from '../board/board.js';
import { checkSize } from '../board/validation.js';
import { getDiceSet, rollDice } from '../dice/dice.js';
import { createSeededRandom } from '../dice/random.js';
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import { WILDCARD } from '../dictionary/language.js';
import { LIMITS } from '../limits.js';
import { spanningWordSchema, checkNoSpanningWord } from '../rules/cover.js';
import { getRollSize, resolveRules, type Rules } from '../rules/rules.js';
import { searchFields, type SearchOptions } from '../solver/search.js';
import { validate, objectSchema, optional } from '../validation.js';
import { generateConstrainedBoard, type BoardConstraints } from './constrained-board.js';
import { generateCoverBoard } from './cover-board.js';
import { generatorFields, type GeneratorOptions } from './options.js';
import { validateRequiredWordsOption, findMissingWords } from './required-words.js';
import { MAX_SQUARE_SIDE } from './smallest-board.js';
import { checkTarget, targetSchema, type Target } from './target.js';
import { placeWildcardsAndBonuses } from './wildcards-and-bonuses.js';

/** `maxBoards` and `maxSteps` bound the whole search for a target. By default that is 20,000 boards on 4x4. */
export interface RollOptions extends GeneratorOptions, SearchOptions {
  readonly target?: Target;
  /** Under the rule `cover`: the word that touches two opposite edges. */
  readonly spanningWord?: string;
}

export const rollOptionsSchema = objectSchema<RollOptions>({
  ...generatorFields,
  ...searchFields,
  target: optional(targetSchema),
  spanningWord: spanningWordSchema,
});

export interface RolledBoard extends Board {
  /** How many boards the search for the target scored. */
  readonly boardsScored: number;
}

/** Adds `smallest` to the target where the rule of that name applies: to required words, without a requested size. */
export function applySmallestRule(
  { rows, cols, target }: Pick<RollOptions, 'rows' | 'cols' | 'target'>,
  rules: Rules,
  hasRequiredWords: boolean,
): Target | undefined {
  return rules.smallest && hasRequiredWords && (rows ?? cols) === undefined
    ? { ...target, smallest: target?.smallest ?? true }
    : target;
}

/** Returns the requested size. With `target.smallest` it is the maximum size. */
export function getRequestedSize(
  { rows, cols, target }: Pick<RollOptions, 'rows' | 'cols' | 'target'>,
  rules: Rules,
): Size {
  const size = target?.smallest ? { rows: MAX_SQUARE_SIDE, cols: MAX_SQUARE_SIDE } : getRollSize(rules);
  return { rows: rows ?? size.rows, cols: cols ?? size.cols };
}

/** Rolls the board of a seed that has no target and no required words. */
function rollWithoutTarget(constraints: BoardConstraints): RolledBoard {
  const { seed, size, dictionary, rules } = constraints;
  if (rules.familySafe) return generateConstrainedBoard(constraints);
  const { faces } = rollDice(getDiceSet(rules, dictionary), size.rows * size.cols, createSeededRandom(seed));
  const { wildcards, buildBoard } = placeWildcardsAndBonuses(seed, size, rules);
  for (const cell of wildcards) faces[cell] = WILDCARD;
  return { ...buildBoard(faces), boardsScored: 0 };
}

/** Rolls a board that suits the rules, meets any `target`, and holds the dictionary's `requiredWords`. */
export function rollBoard(dictionary: Dictionary, rollOptions: RollOptions): RolledBoard {
  checkDictionary(dictionary);
  const options = validate(rollOptionsSchema, rollOptions ?? {});
  const rules = resolveRules(options.rules, dictionary);
  const { seed, maxBoards, maxSteps } = options;
  const target = applySmallestRule(options, rules, dictionary.overrides.required.size > 0);
  const size = getRequestedSize({ ...options, target }, rules);
  if (rules.cover) {
    checkSize(size.rows, size.cols, LIMITS.gameCells, '/rows');
    return { ...generateCoverBoard(dictionary, rules, options), boardsScored: 0 };
  }
  checkNoSpanningWord(options.spanningWord);
  checkSize(size.rows, size.cols, LIMITS.boardCells, '/rows');
  const constraints: BoardConstraints = {
    seed,
    size,
    dictionary,
    rules,
    maxBoards,
    maxSteps,
    planted: [],
    excluded: [],
  };
  if (!target) {
    const board = rollWithoutTarget(constraints);
    if (dictionary.overrides.required.size === 0) return board;
    // The seed's own board is kept if it has all the required words, so that an editor can select them from it.
    if (
      findMissingWords(board, validateRequiredWordsOption(dictionary, rules), rules, dictionary.language).length === 0
    )
      return board;
  }
  return generateConstrainedBoard({ ...constraints, target, ...checkTarget(target ?? {}, dictionary, rules) });
}
