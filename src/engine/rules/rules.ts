import type { Size } from '../board/board.js';
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import type { WordEntry } from '../dictionary/word-graph.js';
import { createInvalidOptionError } from '../errors.js';
import { selectSchema, validate, optional, createSchema } from '../validation.js';
import { checkRuleCombination } from './combinations.js';
import { RULE_SETS, type RuleValues } from './presets.js';
import { rulesSchema, type RuleOverrides, type RulesInput } from './schema.js';

/** A brand: no object literal has this type, and a spread copy loses it. */
declare class Checked {
  private readonly checked: true;
}

/** Rules that are complete, checked and frozen. Only `resolveRules` makes them. */
export type Rules = RuleValues & Checked;

/** The same brand at run time, by object identity. */
const checkedRules = new WeakSet<object>();

const isChecked = (value: unknown): value is Rules => typeof value === 'object' && checkedRules.has(value!);

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function markChecked(values: RuleValues): Rules {
  checkedRules.add(deepFreeze(values));
  return values as Rules;
}

/** Other languages have a plain Q, and other dice in place of the English retail sets. */
function localize(rules: RuleValues, isFrench: boolean): RuleValues {
  const { dice, size } = rules;
  const retail = typeof dice === 'string' && dice.startsWith('en-');
  return { ...rules, plainQ: true, dice: !retail ? dice : isFrench && size === 4 ? 'fr-4x4' : 'derived' };
}

const createPresets = (adapt: (rules: RuleValues) => RuleValues): ReadonlyMap<unknown, Rules> =>
  new Map(Object.values(RULE_SETS).map((rules) => [rules.name, markChecked(adapt(rules))]));

const ENGLISH = createPresets((rules) => rules);
const FRENCH = createPresets((rules) => localize(rules, true));
const OTHER_LANGUAGES = createPresets((rules) => localize(rules, false));

function getPresets(dictionary: Dictionary | undefined): ReadonlyMap<unknown, Rules> {
  if (dictionary === undefined || checkDictionary(dictionary).isEnglish) return ENGLISH;
  return dictionary.language.code === 'fr' ? FRENCH : OTHER_LANGUAGES;
}

function completeRules(input: RulesInput, dictionary: Dictionary | undefined): Rules {
  const presets = getPresets(dictionary);
  if (isChecked(input)) return input;
  const preset = presets.get(input);
  if (preset) return preset;

  const { extends: base, scoring, ...overrides } = validate(rulesSchema, input, '/rules') as RuleOverrides;
  const { name = base ?? 'classic' } = overrides;
  if (name !== (base ?? name))
    throw createInvalidOptionError(
      '/rules/name',
      `"rules/name" (${name}) and "rules/extends" (${base}) must be the same.`,
    );
  const table = typeof scoring === 'object' ? scoring : RULE_SETS[scoring ?? name].scoring;
  // A `size` replaces the preset's whole shape.
  const shape = overrides.size !== undefined && { cols: null, smallest: false };
  const rules = { ...presets.get(name)!, ...shape, ...overrides, scoring: table };
  if (rules.maxLength !== null && rules.maxLength < rules.minLength) {
    throw createInvalidOptionError(
      '/rules/maxLength',
      `"rules/maxLength" is ${rules.maxLength}, and must be at least minLength, which is ${rules.minLength}.`,
    );
  }
  checkRuleCombination(rules);
  return markChecked(rules);
}

/** Copies of rules with `familySafe` off. They are cached because the solver keys its tables by the rules' identity. */
const unfilteredRules = new WeakMap<Rules, Rules>();

/**
 * Checks `input` and fills in every rule. The dictionary decides the default dice and how a Q reads, and turns
 * `familySafe` off if it marks no rude words.
 */
export function resolveRules(input: RulesInput = 'classic', dictionary?: Dictionary): Rules {
  const rules = completeRules(input, dictionary);
  if (!rules.familySafe || dictionary?.marksRude !== false) return rules;
  if (!unfilteredRules.has(rules)) unfilteredRules.set(rules, markChecked({ ...rules, familySafe: false }));
  return unfilteredRules.get(rules)!;
}

export const getRollSize = ({ size, cols }: Rules): Size => ({ rows: size, cols: cols ?? size });

export function findLengthViolation(
  { minLength, maxLength }: Rules,
  letters: number,
): 'too-short' | 'too-long' | undefined {
  if (letters < minLength) return 'too-short';
  return maxLength !== null && letters > maxLength ? 'too-long' : undefined;
}

export const isWordAllowed = ({ familySafe }: Rules, { rude }: WordEntry): boolean => !(familySafe && rude);

const passThroughSchema = createSchema<RulesInput>(() => true, 'rules');

/** The schema of a `rules` option. Rules that are checked already pass as they are, and are not copied. */
export const rulesOptionSchema = optional(
  selectSchema((value) => (isChecked(value) ? passThroughSchema : rulesSchema)),
);
