import {
  stringSchema,
  selectSchema,
  functionSchema,
  objectSchema,
  optional,
  createSchema,
  integerSchema,
  isIntegerInRange,
  type FieldSchemas,
} from '../engine/validation.js';
import { dictionaryFields, entriesSchema, type DictionaryOptions } from '../engine/dictionary/compile.js';

/** All but `name` apply to a word list or a Hunspell dictionary only: a compiled or bundled one has them built in. */
export interface LoadOptions extends Omit<DictionaryOptions, 'common' | 'rude'> {
  /** What games call it. Default: the bundled name, or the file's name. A name such as `de` also gives the language. */
  readonly name?: string;
  /** The encoding of the list, if it has no BOM: any label that `TextDecoder` knows. Default `utf-8`. */
  readonly encoding?: string;
  /** The same for the file that `common` names. */
  readonly commonEncoding?: string;
  /** The same for the file that `rude` names. */
  readonly rudeEncoding?: string;
  /** Which column of a table holds the words: its number from 1, its title, or `all`. */
  readonly column?: number | string;
  /** The words to mark as common, or the path of a list of them or of a frequency list. */
  readonly common?: Iterable<string> | string;
  /**
   * The words to mark as rude, or the path of a list of them. An empty list marks none.
   * Default: the packaged list for the language, if `locale`, `name` or the Hunspell source gives one.
   */
  readonly rude?: Iterable<string> | string;
  /** How many affixes a form of a Hunspell dictionary may have. Default 3, which is all. */
  readonly affixes?: number;
  /** Called periodically with the progress of expanding a Hunspell dictionary, from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
}

export const ALL_AFFIXES = 3;

const wordsOrPath = optional(
  selectSchema<Iterable<string> | string>((value) => (typeof value === 'string' ? stringSchema : entriesSchema)),
);

export const loadFields: FieldSchemas<LoadOptions> = {
  ...dictionaryFields,
  name: optional(stringSchema),
  encoding: optional(stringSchema),
  commonEncoding: optional(stringSchema),
  rudeEncoding: optional(stringSchema),
  column: optional(
    createSchema(
      (value) => typeof value === 'string' || isIntegerInRange(value, 1, Infinity),
      'a number from 1, a title, or "all"',
    ),
  ),
  common: wordsOrPath,
  rude: wordsOrPath,
  affixes: optional(integerSchema(0, ALL_AFFIXES)),
  onProgress: optional(functionSchema()),
};

export const loadOptionsSchema = objectSchema(loadFields);
