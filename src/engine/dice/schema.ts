import { splitLetters } from '../dictionary/letters.js';
import { LIMITS } from '../limits.js';
import { stringSchema, selectSchema, transformSchema, arraySchema, enumSchema, createSchema } from '../validation.js';
import { RETAIL_DICE } from './retail.js';

type DiceName = keyof typeof RETAIL_DICE | 'derived' | 'frequency' | 'random';
type DieInput = string | readonly string[];

/**
 * Where letters come from: a retail set; dice `derived` from the dictionary; letters drawn by its `frequency`;
 * `random` letters with every third a vowel; or one's own dice, each a list of faces, faces split by spaces, or a
 * run of five or more letters.
 */
export type Dice = DiceName | readonly DieInput[];

/**
 * Splits a run that is too long for one face, such as `AAEEGN`. In mixed case a face starts at each capital, as in
 * `HIMNQuU`.
 */
function splitRun(run: string): string[] {
  const letters = splitLetters(run);
  if (letters.length <= LIMITS.tileLetters || !/^[\p{L}\p{M}#.]+$/u.test(run)) return [run];
  const hasCapitalisedFaces = /\p{Ll}/u.test(run) && /.\p{Lu}/u.test(run);
  return hasCapitalisedFaces ? run.split(/(?=[\p{Lu}#.])|(?<=[#.])/u) : letters;
}

export function parseFaces(die: DieInput): readonly string[] {
  if (typeof die !== 'string') return die;
  const faces = die.split(/[\s,]+/).filter(Boolean);
  return faces.length === 1 ? splitRun(faces[0]!) : faces;
}

const DICE_NAMES = [...Object.keys(RETAIL_DICE), 'derived', 'frequency', 'random'] as DiceName[];
const DIE_DESCRIPTION = `1 to ${LIMITS.dieFaces} faces, as a list or split by spaces`;
const CUSTOM_DICE_DESCRIPTION = `a list of 1 to ${LIMITS.dice} dice`;

// Spare white space is dropped, since the dice go into the share code.
const faceSchema = transformSchema(stringSchema, (text) => text.trim());
const dieListSchema = arraySchema(faceSchema, 1, LIMITS.dieFaces, DIE_DESCRIPTION);
const dieTextSchema = transformSchema(
  createSchema<string>((die) => typeof die === 'string', DIE_DESCRIPTION),
  (die) => parseFaces(die).join(' '),
);
const die = selectSchema<DieInput>((value) => (Array.isArray(value) ? dieListSchema : dieTextSchema));
const customDiceSchema = arraySchema(die, 1, LIMITS.dice, CUSTOM_DICE_DESCRIPTION);
const diceNameSchema = enumSchema(DICE_NAMES, CUSTOM_DICE_DESCRIPTION);

export const diceSchema = selectSchema<Dice>((value) => (Array.isArray(value) ? customDiceSchema : diceNameSchema));
