import { stringSchema, optional, integerSchema, type FieldSchemas } from '../validation.js';
import { LIMITS } from '../limits.js';
import { rulesOptionSchema } from '../rules/rules.js';
import type { RulesInput } from '../rules/schema.js';

/** The options of every function that makes a board from a seed. */
export interface GeneratorOptions {
  /** Any text. The same seed and options give the same board on every machine. */
  readonly seed: string;
  readonly rules?: RulesInput;
  readonly rows?: number;
  readonly cols?: number;
  /** How many boards a search may score. */
  readonly maxBoards?: number;
}

export const generatorFields: FieldSchemas<GeneratorOptions> = {
  seed: stringSchema,
  rules: rulesOptionSchema,
  rows: optional(integerSchema(1, LIMITS.boardCells)),
  cols: optional(integerSchema(1, LIMITS.boardCells)),
  maxBoards: optional(integerSchema(1, 1e9)),
};
