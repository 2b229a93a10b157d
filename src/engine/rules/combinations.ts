// Rules and options that cannot go together.
import { createInvalidOptionError, type WordgridError } from '../errors.js';
import type { RuleValues } from './presets.js';

/** `other` is the conflicting rule or option, as the message names it. */
export function createConflictError(
  rules: RuleValues,
  rule: keyof RuleValues,
  other: string,
  pointer = `/rules/${rule}`,
): WordgridError {
  return createInvalidOptionError(
    pointer,
    `The rule "${rule}": ${JSON.stringify(rules[rule])} cannot be combined with ${other}.`,
  );
}

/** `requirement` is the rule with the value that `option` needs. */
export function createRequirementError(option: string, requirement: string): WordgridError {
  return createInvalidOptionError(`/${option}`, `"${option}" requires the rule ${requirement}.`);
}

export function checkRuleCombination(rules: RuleValues): void {
  const { cover, adjacency, afterWord, wildcards, smallest, wordBank } = rules;
  const describeRule = (rule: keyof RuleValues): string => `the rule "${rule}": ${JSON.stringify(rules[rule])}`;
  const conflicts = [
    ['cover', 'adjacency', cover && (adjacency === 'wrap' || adjacency === 'line')],
    ['cover', 'afterWord', cover && afterWord !== 'keep'],
    ['cover', 'wildcards', cover && wildcards > 0],
    ['cover', 'smallest', cover && smallest],
    ['afterWord', 'wordBank', afterWord !== 'keep' && wordBank],
  ] as const;
  for (const [rule, other, hasConflict] of conflicts)
    if (hasConflict) throw createConflictError(rules, rule, describeRule(other));
}
