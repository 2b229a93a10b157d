// Which words are required. Any other word is a bonus word: it is accepted, for no points.
import type { Board } from '../board/board.js';
import type { Dictionary, WordSource } from '../dictionary/dictionary.js';
import { COMMON } from '../dictionary/layout.js';
import type { WordEntry } from '../dictionary/word-graph.js';
import type { Rules } from './rules.js';

/**
 * A list of required words overrides the `required` rule. With a dictionary that marks no common words, all words are
 * required.
 */
export function getRequirement(rules: Rules, dictionary: Dictionary): 'all' | 'common' | 'listed' {
  if (dictionary.overrides.required.size > 0) return 'listed';
  return rules.required === 'common' && dictionary.marksCommon ? 'common' : 'all';
}

export function isBonusWord({ word, common }: WordEntry, rules: Rules, dictionary: Dictionary): boolean {
  const requirement = getRequirement(rules, dictionary);
  return requirement === 'listed' ? !dictionary.overrides.required.has(word) : requirement === 'common' && !common;
}

/** `isBonusWord` by word id, for searches that create no strings. Undefined if every word is required. */
export function createBonusPredicate(
  source: WordSource,
  rules: Rules,
  dictionary: Dictionary,
): ((id: number) => boolean) | undefined {
  const requirement = getRequirement(rules, dictionary);
  const { flags } = source.graph.compiled;
  if (requirement === 'listed') return (id) => !source.requiredIds.has(id);
  return requirement === 'common' ? (id) => (flags[id]! & COMMON) === 0 : undefined;
}

const MAX_WORDS_IN_MESSAGE = 20;

/** The message for required words that the given tiles do not spell. It names `plainQ` if that can be the cause. */
export function describeMissingWords(missingWords: readonly string[], { tiles }: Board, { plainQ }: Rules): string {
  const hasQConflict = !plainQ && tiles.flat().includes('QU') && missingWords.some((word) => word.includes('Q'));
  const advice = ' A lone Q in text is the Qu tile. For a Q without a U, give the rule "plainQ": true.';
  const list = missingWords.slice(0, MAX_WORDS_IN_MESSAGE).join(', ');
  return `These required words are not on the board: ${list}.${hasQConflict ? advice : ''}`;
}
