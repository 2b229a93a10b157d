import {
  stringSchema,
  selectSchema,
  recordSchema,
  objectSchema,
  isRecord,
  arraySchema,
  numberSchema,
  enumSchema,
  optional,
} from '../validation.js';
import { integerSchema, type Schema } from '../validation.js';
import { LIMITS } from '../limits.js';
import type { LengthScoring, Scoring, ValueScoring, VowelScoring } from './scoring.js';

const pointsSchema = integerSchema(0, LIMITS.points);

const createPerLengthSchema = (item: Schema<number>, itemName: string): Schema<number[]> =>
  arraySchema(item, 1, LIMITS.wordLetters, `a list of ${itemName} for words of 1 to ${LIMITS.wordLetters} letters`);

const byLength = objectSchema<LengthScoring>({
  byLength: createPerLengthSchema(pointsSchema, 'points'),
  perExtraLetter: optional(pointsSchema),
});
const vowelScoringSchema = objectSchema<VowelScoring>({ consonant: pointsSchema, vowel: pointsSchema });

const customValuesSchema = recordSchema(stringSchema, pointsSchema, LIMITS.valuedTiles);
const standardValuesSchema = enumSchema(['standard'], 'a map such as {"A":1,"B":3}');
const valueScoringSchema = objectSchema<ValueScoring>({
  letterValues: selectSchema<ValueScoring['letterValues']>((value) =>
    isRecord(value) ? customValuesSchema : standardValuesSchema,
  ),
  lengthBonus: optional(createPerLengthSchema(pointsSchema, 'points')),
  lengthMultiplier: optional(createPerLengthSchema(numberSchema(0, LIMITS.multiplier), 'factors')),
});

export const scoringSchema = selectSchema<Scoring>((value) => {
  const hasAnyField = (...names: string[]): boolean =>
    isRecord(value) && names.some((name) => value[name] !== undefined);
  if (hasAnyField('letterValues', 'lengthBonus', 'lengthMultiplier')) return valueScoringSchema;
  return hasAnyField('consonant', 'vowel') ? vowelScoringSchema : byLength;
});
