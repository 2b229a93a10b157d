// What each tile is worth, under a scoring that goes by letters.
import { BLOCKED, type Board } from '../board/board.js';
import { readFace } from '../board/tiles.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { WILDCARD } from '../dictionary/language.js';
import { createInvalidOptionError } from '../errors.js';
import type { Scoring, ValueScoring, Values, VowelScoring } from './scoring.js';

/** The values that each language's tile games use. */
const STANDARD: Readonly<Record<string, Readonly<Record<number, string>>>> = {
  de: { 1: 'ADEINRSTU', 2: 'GHLO', 3: 'BMWZ', 4: 'CFKP', 6: 'JVÄÜ', 8: 'XÖ', 10: 'QY' },
  en: { 1: 'AEILNORSTU', 2: 'DG', 3: 'BCMP', 4: 'FHVWY', 5: 'K', 8: 'JX', 10: 'QZ' },
  es: { 1: 'AEILNORSTU', 2: 'DG', 3: 'BCMP', 4: 'FHVY', 5: 'Q', 8: 'JKÑWX', 10: 'Z' },
  fr: { 1: 'AEILNORSTU', 2: 'DGM', 3: 'BCP', 4: 'FHV', 8: 'JQ', 10: 'KWXYZ' },
  nl: { 1: 'AEINO', 2: 'DRST', 3: 'BGKLMP', 4: 'FHJUVZ', 5: 'CW', 8: 'XY', 10: 'Q' },
  pl: { 1: 'AEINORSWZ', 2: 'CDKLMPTY', 3: 'BGHJŁU', 5: 'ĄĘFÓŚŻ', 6: 'Ć', 7: 'Ń', 9: 'Ź' },
};
const MAX_LETTER_VALUE = 10;
const MAX_CACHED_TILES = 256;

/** A letter that the table lacks is worth more the rarer it is in the dictionary. */
function getStandardValues({ language, letters }: Dictionary): Map<string, number> {
  const maxCount = letters.reduce((max, { count }) => Math.max(max, count), 1);
  const values = new Map(
    letters.map(({ letter, count }) => [letter, Math.min(Math.round(Math.sqrt(maxCount / count)), MAX_LETTER_VALUE)]),
  );
  for (const [value, listed] of Object.entries(STANDARD[language.code] ?? {}))
    for (const letter of listed) values.set(letter, Number(value));
  return values;
}

function parseCustomValues(given: Readonly<Record<string, number>>, { language }: Dictionary): Map<string, number> {
  const values = new Map<string, number>();
  for (const [name, value] of Object.entries(given)) {
    const createError = (cause: string): Error =>
      createInvalidOptionError('/rules/scoring/letterValues', `"${name.slice(0, 100)}" in letterValues ${cause}.`);
    // A wildcard has no value, and a table may say so.
    if (name === WILDCARD && value === 0) continue;
    const tile = readFace(name, language);
    if (tile === undefined || tile === BLOCKED) throw createError('is not a letter or a tile');
    if ((values.get(tile) ?? value) !== value) throw createError(`is the tile ${tile}, which has another value there`);
    values.set(tile, value);
  }
  return values;
}

type TileValueFunction = (tile: string) => number;

function createTileValueFunction(scoring: VowelScoring | ValueScoring, dictionary: Dictionary): TileValueFunction {
  const { normalize, isVowel, splitLetters, countLetters } = dictionary.language;
  let lookUpValue: (text: string) => number | undefined;
  if ('letterValues' in scoring) {
    const { letterValues } = scoring;
    const values =
      letterValues === 'standard' ? getStandardValues(dictionary) : parseCustomValues(letterValues, dictionary);
    lookUpValue = (text) => values.get(text);
  } else {
    lookUpValue = (text) => (countLetters(text) > 1 ? undefined : isVowel(text) ? scoring.vowel : scoring.consonant);
  }
  const known = new Map<string, number>();
  return (tile) => {
    let value = known.get(tile);
    if (value === undefined) {
      const text = tile === BLOCKED || tile === WILDCARD ? '' : normalize(tile);
      // A tile of several letters is worth them all, unless it has a value of its own.
      value =
        text === ''
          ? 0
          : (lookUpValue(text) ?? splitLetters(text).reduce((sum, letter) => sum + (lookUpValue(letter) ?? 0), 0));
      if (known.size < MAX_CACHED_TILES) known.set(tile, value);
    }
    return value;
  };
}

/** Cached because creating one takes as long as solving a board. */
const valueFunctionCache = new WeakMap<
  Scoring,
  { readonly letters: object; readonly getTileValue: TileValueFunction }
>();

/** Undefined if only a word's length counts. */
export function getTileValueFunction(scoring: Scoring, dictionary: Dictionary): TileValueFunction | undefined {
  if ('byLength' in scoring) return undefined;
  const { letters } = dictionary;
  if (valueFunctionCache.get(scoring)?.letters !== letters)
    valueFunctionCache.set(scoring, { letters, getTileValue: createTileValueFunction(scoring, dictionary) });
  return valueFunctionCache.get(scoring)!.getTileValue;
}

export function getTileValues({ tiles }: Board, scoring: Scoring, dictionary: Dictionary): Values | undefined {
  const getTileValue = getTileValueFunction(scoring, dictionary);
  return getTileValue && tiles.map((line) => line.map(getTileValue));
}
