import { ADJACENCIES } from '../board/adjacency.js';
import { diceSchema } from '../dice/schema.js';
import { LIMITS } from '../limits.js';
import {
  selectSchema,
  objectSchema,
  booleanSchema,
  isRecord,
  nullable,
  numberSchema,
  enumSchema,
  optional,
  integerSchema,
  createSchema,
} from '../validation.js';
import { RULE_SETS, type ClockRule, type HintRule, type RuleSetName, type RuleValues } from './presets.js';
import { scoringSchema } from './scoring-schema.js';
import type { Scoring } from './scoring.js';
import { clickTableSchema } from './selection.js';

/** Changes to a preset. All the rules of a game, as a view shows them, are valid overrides too. */
export interface RuleOverrides extends Partial<Omit<RuleValues, 'scoring'>> {
  /** The preset to start from, which `name` can give too. Default `classic`. */
  readonly extends?: RuleSetName;
  /** A table of points, or the preset to borrow one from. */
  readonly scoring?: Scoring | RuleSetName;
}

/** A preset's name, or overrides of one. */
export type RulesInput = RuleSetName | RuleOverrides;

const NAMES = Object.keys(RULE_SETS) as RuleSetName[];
const lengthSchema = integerSchema(1, LIMITS.wordLetters);
const bonusCountSchema = optional(integerSchema(0, LIMITS.boardCells));
const moveLimitSchema = optional(nullable(integerSchema(1, LIMITS.points)));
const secondsSchema = optional(numberSchema(0, LIMITS.seconds));

const presetScoringSchema = enumSchema(
  NAMES,
  '{byLength, perExtraLetter}, {consonant, vowel}, or {letterValues, lengthBonus, lengthMultiplier}',
);
const clockRuleSchema = objectSchema<ClockRule>({
  perWord: secondsSchema,
  perPoint: secondsSchema,
  perMiss: optional(numberSchema(-LIMITS.seconds, 0)),
  max: optional(integerSchema(1, LIMITS.seconds)),
});

const hintCostSchema = objectSchema<{ cost: number }>({ cost: integerSchema(0, LIMITS.points) });
const earnedHintSchema = objectSchema<{ bonusWordsPerHint: number }>({
  bonusWordsPerHint: integerSchema(1, LIMITS.points),
});
const hintSwitchSchema = createSchema<boolean>(
  (value) => typeof value === 'boolean',
  'true, false, {cost}, or {bonusWordsPerHint}',
);
const hintRuleSchema = selectSchema<HintRule>((value) =>
  !isRecord(value) ? hintSwitchSchema : value.bonusWordsPerHint === undefined ? hintCostSchema : earnedHintSchema,
);

const overridesSchema = objectSchema<RuleOverrides>({
  extends: optional(enumSchema(NAMES)),
  name: optional(enumSchema(NAMES)),
  size: optional(integerSchema(1, LIMITS.rollSize)),
  cols: optional(nullable(integerSchema(1, LIMITS.rollSize))),
  smallest: optional(booleanSchema),
  dice: optional(diceSchema),
  bonuses: optional(
    objectSchema<RuleValues['bonuses']>({
      DL: bonusCountSchema,
      TL: bonusCountSchema,
      DW: bonusCountSchema,
      TW: bonusCountSchema,
    }),
  ),
  wildcards: optional(integerSchema(0, LIMITS.wildcards)),
  adjacency: optional(enumSchema(ADJACENCIES)),
  afterWord: optional(enumSchema(['keep', 'drop', 'refill'])),
  cover: optional(booleanSchema),
  wordBank: optional(booleanSchema),
  minLength: optional(lengthSchema),
  maxLength: optional(nullable(lengthSchema)),
  scoring: optional(
    selectSchema<Scoring | RuleSetName>((value) => (isRecord(value) ? scoringSchema : presetScoringSchema)),
  ),
  required: optional(enumSchema(['all', 'common'])),
  penalty: optional(booleanSchema),
  plainQ: optional(booleanSchema),
  clicks: optional(clickTableSchema),
  cancelShared: optional(booleanSchema),
  familySafe: optional(booleanSchema),
  standardTime: optional(integerSchema(1, LIMITS.seconds)),
  clock: optional(nullable(clockRuleSchema)),
  maxMisses: moveLimitSchema,
  maxGuesses: moveLimitSchema,
  hints: optional(hintRuleSchema),
});
const presetNameSchema = enumSchema(NAMES, 'an object of overrides');

export const rulesSchema = selectSchema<RulesInput>((value) => (isRecord(value) ? overridesSchema : presetNameSchema));
