// Merges the options of a new game or a reset with the setup of the round before.
import type { Size, Board } from '../board/board.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import type { Language } from '../dictionary/language.js';
import { normalizePhrase } from '../dictionary/phrases.js';
import { applySmallestRule } from '../generator/roll.js';
import type { Target } from '../generator/target.js';
import { resolveRules, type Rules } from '../rules/rules.js';
import { omitUndefinedFields } from '../validation.js';
import type { GameOptions } from './options.js';
import type { Game, Setup } from './state.js';

/** The setup and the deal from which a round starts. */
export type DealtRound = Pick<Game, 'setup' | 'deal'>;

const omitIfEmpty = <Item>(list: readonly Item[] | undefined): readonly Item[] | undefined =>
  list?.length ? list : undefined;

export const hasConstraints = (target: Setup['target'] = {}): boolean => Object.keys(target).length > 0;

const isBuiltFromWords = ({ cover, wordBank }: Rules): boolean => cover || wordBank;

/**
 * Required words belong to their board. They carry over to any roll of a cover or a word search, and otherwise only
 * from one ordinary roll to the next. Words that were picked for a cover are picked again.
 */
function getCarriedWords(
  { setup, deal }: DealtRound,
  rules: Rules,
  language: Language,
): Pick<Setup, 'requiredWords' | 'spanningWord'> {
  const keepsWords = isBuiltFromWords(rules) || (deal.seed !== null && !isBuiltFromWords(resolveRules(setup.rules)));
  if (!keepsWords || rules.afterWord !== 'keep') return {};
  if (!rules.cover) return { requiredWords: setup.requiredWords };
  const picked = new Set(setup.target?.pickFrom?.map((text) => normalizePhrase(text, language)));
  return {
    requiredWords: setup.requiredWords?.filter((word) => !picked.has(normalizePhrase(word, language))),
    spanningWord: setup.spanningWord,
  };
}

/** A reset keeps the board's size, unless it changes to rules that have another, or to another cover. */
export function getKeptSize(options: GameOptions, rules: Rules, before: DealtRound | undefined): Size | undefined {
  if (!before) return undefined;
  const beforeRules = resolveRules(before.setup.rules);
  const hasSameShape = (['size', 'cols', 'smallest', 'cover'] as const).every(
    (rule) => beforeRules[rule] === rules[rule],
  );
  const hasOtherCover =
    rules.cover && (options.requiredWords ?? options.target ?? options.rows ?? options.cols) !== undefined;
  return hasSameShape && !hasOtherCover ? before.deal : undefined;
}

/** A target carries over only between rules that can both meet it. `smallest` from the rule of that name is applied anew. */
function getCarriedTarget({ setup }: DealtRound, rules: Rules): Target | undefined {
  const beforeRules = resolveRules(setup.rules);
  if (beforeRules.cover !== rules.cover) return undefined;
  return beforeRules.smallest ? omitUndefinedFields({ ...setup.target, smallest: undefined }) : setup.target;
}

export function createSetup(dictionary: Dictionary, options: GameOptions, before: DealtRound | undefined): Setup {
  const {
    rules: rulesInput = 'classic',
    timeLimit,
    allowWords,
    banWords,
    multiplayer,
  } = { ...before?.setup, ...options };
  const rules = resolveRules(rulesInput);
  const isRoll = options.tiles === undefined;
  const carried =
    before && isRoll && options.requiredWords === undefined ? getCarriedWords(before, rules, dictionary.language) : {};
  const requiredWords = omitIfEmpty(options.requiredWords ?? carried.requiredWords);
  const requestedTarget = options.target ?? (before && getCarriedTarget(before, rules));
  const hasKeptSize =
    before?.deal.seed !== null && !before?.setup.target?.smallest && getKeptSize(options, rules, before) !== undefined;
  const target = applySmallestRule(
    { ...options, target: requestedTarget },
    rules,
    isRoll && requiredWords !== undefined && !hasKeptSize,
  );
  return omitUndefinedFields({
    rules: rulesInput,
    dictionary: dictionary.name,
    language: dictionary.language.code,
    timeLimit: timeLimit === 'standard' ? rules.standardTime : (timeLimit ?? undefined),
    allowWords: omitIfEmpty(allowWords),
    banWords: omitIfEmpty(banWords),
    requiredWords,
    spanningWord: options.spanningWord ?? carried.spanningWord,
    target: hasConstraints(target) ? target : undefined,
    multiplayer: multiplayer || undefined,
  });
}

/** Adds the words that were picked for a cover to the required ones, in their given spelling. */
export function addPickedWords(setup: Setup, { cover = [] }: Board, language: Language): Setup {
  if (!setup.target?.pickFrom) return setup;
  const spellings = new Map(
    [...setup.target.pickFrom, ...(setup.requiredWords ?? [])].map((text) => [normalizePhrase(text, language), text]),
  );
  return cover.length === 0 ? setup : { ...setup, requiredWords: cover.map(({ word }) => spellings.get(word)!) };
}
