import type { Bonus, Tiles } from '../board/board.js';
import { bonusesSchema, tilesSchema } from '../board/validation.js';
import { overrideFields, type WordOverrides } from '../dictionary/overrides.js';
import { targetSchema, type Target } from '../generator/target.js';
import { LIMITS } from '../limits.js';
import { spanningWordSchema } from '../rules/cover.js';
import { rulesOptionSchema } from '../rules/rules.js';
import type { RulesInput } from '../rules/schema.js';
import {
  stringSchema,
  objectSchema,
  booleanSchema,
  isIntegerInRange,
  optional,
  createSchema,
  boundedStringSchema,
  integerSchema,
  type FieldSchemas,
} from '../validation.js';

/** What a new game and a reset can both ask for. */
export interface RoundOptions extends WordOverrides {
  readonly rules?: RulesInput;
  readonly seed?: string;
  readonly tiles?: string | Tiles;
  /** Beside `tiles`. */
  readonly bonuses?: readonly Bonus[];
  readonly rows?: number;
  readonly cols?: number;
  readonly target?: Target;
  /** Under the rule `cover`: the required word that touches two opposite edges. */
  readonly spanningWord?: string;
  /** Under `afterWord: "refill"`: what the new tiles follow from. The default follows from the `seed` or the `tiles`. */
  readonly refillSeed?: string;
  /** Seconds. `null` is no limit, which is the default. */
  readonly timeLimit?: number | 'standard' | null;
  /** The name of the dictionary that is passed beside these options. */
  readonly dictionary?: string;
  /** In place of all the other options here. */
  readonly shareCode?: string;
}

export interface GameOptions extends RoundOptions {
  readonly multiplayer?: boolean;
}

export const roundFields: FieldSchemas<RoundOptions> = {
  rules: rulesOptionSchema,
  seed: optional(boundedStringSchema(0, LIMITS.seedLength)),
  tiles: optional(tilesSchema),
  bonuses: optional(bonusesSchema),
  rows: optional(integerSchema(1, LIMITS.gameCells)),
  cols: optional(integerSchema(1, LIMITS.gameCells)),
  target: optional(targetSchema),
  spanningWord: spanningWordSchema,
  refillSeed: optional(boundedStringSchema(1, LIMITS.refillSeedLength)),
  timeLimit: optional(
    createSchema(
      (value) => value === null || value === 'standard' || isIntegerInRange(value, 1, LIMITS.seconds),
      `a whole number of seconds from 1 to ${LIMITS.seconds}, "standard", or null`,
    ),
  ),
  dictionary: optional(boundedStringSchema(0, LIMITS.dictionaryName)),
  shareCode: optional(stringSchema),
  ...overrideFields,
};

export const gameOptionsSchema = objectSchema<GameOptions>({ ...roundFields, multiplayer: optional(booleanSchema) });
