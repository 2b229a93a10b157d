// Turns the options of a new game or a reset into a setup and a deal. This is all the heavy work of either.
import type { Board } from '../board/board.js';
import { checkSize } from '../board/validation.js';
import { getDiceSet } from '../dice/dice.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { hasOverrides } from '../dictionary/overrides.js';
import { createInvalidOptionError, WordgridError } from '../errors.js';
import { rollFitBoard } from '../generator/fit-board.js';
import { validateRequiredWordsOption, findMissingWords } from '../generator/required-words.js';
import { getRequestedSize, rollBoard, type RollOptions } from '../generator/roll.js';
import { LIMITS } from '../limits.js';
import { createConflictError, createRequirementError } from '../rules/combinations.js';
import { resolveCover } from '../rules/cover.js';
import { parseBoard } from '../rules/parse-board.js';
import { describeMissingWords } from '../rules/required.js';
import type { Rules } from '../rules/rules.js';
import { computeBoardTotals } from '../solver/totals.js';
import { validate, omitUndefinedFields } from '../validation.js';
import { deriveRefillSeed } from './after-word.js';
import { getContext, type GameContext } from './context.js';
import { gameOptionsSchema, type GameOptions } from './options.js';
import { hasConstraints, getKeptSize, createSetup, addPickedWords, type DealtRound } from './setup.js';
import { checkShareable, parseShareCode } from './share-code.js';
import { checkNoSoloLimits } from './solo-limits.js';
import type { Setup } from './state.js';

/** Bounds on the work of dealing. */
export type WorkLimits = Pick<RollOptions, 'maxSteps'>;

export interface DealOptions extends WorkLimits {
  /** If the options name no letters: a random seed, from which one with a fit board is picked. */
  readonly freshSeed?: string;
}

function checkMutuallyExclusive(options: GameOptions, given: keyof GameOptions, others: readonly string[]): void {
  const conflicting = others.find((field) => field in options);
  if (conflicting)
    throw createInvalidOptionError(`/${conflicting}`, `"${conflicting}" cannot be given together with "${given}".`);
}

/** Refuses the options that the rule `afterWord` excludes. */
function checkAfterWord({ multiplayer, requiredWords }: Setup, { refillSeed }: GameOptions, rules: Rules): void {
  if (rules.afterWord !== 'refill' && refillSeed !== undefined)
    throw createRequirementError('refillSeed', '"afterWord": "refill"');
  if (rules.afterWord === 'keep') return;
  if (multiplayer) throw createConflictError(rules, 'afterWord', '"multiplayer"');
  if (requiredWords) throw createConflictError(rules, 'afterWord', '"requiredWords"');
}

function readGivenBoard(options: GameOptions, { rules, dictionary }: GameContext): Board {
  checkMutuallyExclusive(options, 'tiles', hasConstraints(options.target) ? ['seed', 'target'] : ['seed']);
  // Validates custom dice now, since a later reset rolls them.
  if (typeof rules.dice !== 'string') getDiceSet(rules, dictionary);
  const { tiles, rows, cols, bonuses } = options;
  const board = parseBoard(tiles!, { dictionary, rules, rows, cols, bonuses });
  checkSize(board.rows, board.cols, LIMITS.gameCells, '/tiles');
  const requiredWords = validateRequiredWordsOption(dictionary, rules);
  const resolved = resolveCover(board, dictionary, rules, options.spanningWord).board;
  const missing = findMissingWords(board, requiredWords, rules, dictionary.language);
  if (missing.length > 0) throw createInvalidOptionError('/requiredWords', describeMissingWords(missing, board, rules));
  return resolved;
}

function rollRequestedBoard(
  options: GameOptions,
  setup: Setup,
  { rules, dictionary }: GameContext,
  before: DealtRound | undefined,
  { maxSteps, freshSeed }: DealOptions,
): Board & { readonly seed?: string } {
  const seed = options.seed ?? freshSeed;
  if (options.bonuses?.length)
    throw createInvalidOptionError('/bonuses', '"bonuses" requires "tiles". For a roll, set the rule "bonuses".');
  if (seed === undefined)
    throw createInvalidOptionError('/seed', 'One of "seed", "tiles" and "shareCode" is required.');
  const { target, spanningWord } = setup;
  const keptSize = target?.smallest ? undefined : getKeptSize(options, rules, before);
  const { rows = keptSize?.rows, cols = keptSize?.cols } = options;
  const size = getRequestedSize({ rows, cols, target }, rules);
  checkSize(
    size.rows,
    size.cols,
    LIMITS.gameCells,
    (options.rows ?? options.cols) === undefined ? '/rules/size' : '/rows',
  );
  const roll = options.seed === undefined ? rollFitBoard : rollBoard;
  return roll(dictionary, { seed, rows, cols, rules, target, spanningWord, maxSteps });
}

function dealFromOptions(
  base: Dictionary,
  options: GameOptions,
  before?: DealtRound,
  dealOptions: DealOptions = {},
): DealtRound {
  const requestedSetup = createSetup(base, options, before);
  const context = getContext(requestedSetup, base);
  const { rules, checksum, language } = context;
  checkAfterWord(requestedSetup, options, rules);
  if (requestedSetup.multiplayer) checkNoSoloLimits(rules);
  const board: Board & { readonly seed?: string } =
    options.tiles === undefined
      ? rollRequestedBoard(options, requestedSetup, context, before, dealOptions)
      : readGivenBoard(options, context);
  const setup = addPickedWords(requestedSetup, board, language);
  const { dictionary } = setup === requestedSetup ? context : getContext(setup, base);
  const { rows, cols, tiles, bonuses, cover } = board;
  const seed = options.seed ?? board.seed ?? null;
  const refillSeed =
    options.refillSeed ?? (rules.afterWord === 'refill' && seed !== null ? deriveRefillSeed(seed) : undefined);
  const totals = computeBoardTotals({ board, dictionary, rules, maxSteps: dealOptions.maxSteps });
  return {
    setup,
    deal: omitUndefinedFields({ rows, cols, tiles, bonuses, cover, seed, refillSeed, totals, checksum }),
  };
}

function dealFromShareCode(
  base: Dictionary,
  options: GameOptions,
  before?: DealtRound,
  dealOptions: DealOptions = {},
): DealtRound {
  const { shareCode, multiplayer = before?.setup.multiplayer, dictionary: _, ...others } = options;
  checkMutuallyExclusive(options, 'shareCode', Object.keys(others));
  const { dictionary: name, ...shared } = parseShareCode(shareCode!);
  if (name !== base.name) {
    throw createInvalidOptionError(
      '/dictionary',
      `The share code is for the dictionary "${name}", not "${base.name}".`,
    );
  }
  try {
    return dealFromOptions(base, validate(gameOptionsSchema, { ...shared, multiplayer }), undefined, dealOptions);
  } catch (error) {
    if (!(error instanceof WordgridError) || error.code === 'work-limit') throw error;
    throw createInvalidOptionError(
      '/shareCode',
      `"shareCode" contains invalid options${multiplayer ? ' for a multiplayer game' : ''}: ${error.message}`,
    );
  }
}

/** Deals a first round from checked options, or the round after `before`, whose setup fills in what they leave out. */
export function dealRound(
  base: Dictionary,
  options: GameOptions,
  before?: DealtRound,
  dealOptions: DealOptions = {},
): DealtRound {
  if ((options.dictionary ?? base.name) !== base.name) {
    throw createInvalidOptionError(
      '/dictionary',
      `"dictionary" names "${options.dictionary}", but "${base.name}" was passed.`,
    );
  }
  if (options.shareCode !== undefined) return dealFromShareCode(base, options, before, dealOptions);
  const dealt = dealFromOptions(base, options, before, dealOptions);
  // Only these can make a share code long.
  if (hasOverrides(options) || options.target?.pickFrom || typeof options.rules === 'object')
    checkShareable(dealt.setup, dealt.deal);
  return dealt;
}
