// Reading a board depends on the rules, which say what a Q is, and on the dictionary's language.
import { createBoard, hasWildcard, type Board, type Bonus, type Tiles } from '../board/board.js';
import { createBoardFromSuffixedTiles } from '../board/bonuses.js';
import { readBoardText, type BoardShape } from '../board/text.js';
import { readTileRows } from '../board/tiles.js';
import { bonusesSchema, checkSize, tilesSchema } from '../board/validation.js';
import { dictionarySchema, type Dictionary } from '../dictionary/dictionary.js';
import { createLanguage, WILDCARD } from '../dictionary/language.js';
import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { validate, objectSchema, booleanSchema, optional, integerSchema } from '../validation.js';
import { resolveRules, rulesOptionSchema, type Rules } from './rules.js';
import type { RulesInput } from './schema.js';

export interface ParseOptions extends BoardShape {
  /** Gives the language: its letter case and accents, and that a Q is a plain Q. */
  readonly dictionary?: Dictionary;
  readonly rules?: RulesInput;
  /** Overrides the rules and the dictionary. */
  readonly plainQ?: boolean;
  /** In addition to any bonus suffixes of the tiles, as in `A:TL`. */
  readonly bonuses?: readonly Bonus[];
}

const optionsSchema = objectSchema<ParseOptions>({
  dictionary: optional(dictionarySchema),
  rules: rulesOptionSchema,
  rows: optional(integerSchema(1, LIMITS.boardCells)),
  cols: optional(integerSchema(1, LIMITS.boardCells)),
  plainQ: optional(booleanSchema),
  bonuses: optional(bonusesSchema),
});

/** Without a dictionary accents stay, and the solver folds them as its dictionary does. */
const ANY_LANGUAGE = /* @__PURE__ */ createLanguage({ foldAccents: false });

/** Whether a tile depends on the dictionary or the rules: Turkish has its own capital for i, and in text a Q may be Qu. */
const hasDependentLetter = (input: string | Tiles): boolean =>
  (typeof input === 'string' ? /[QqＱｑiｉ]/ : /[iｉ]/).test(String(input));

/** Plain JSON, so that a copy of the board is solved as the original is. */
interface BoardSource extends Omit<ParseOptions, 'dictionary' | 'bonuses'> {
  readonly input: string | Tiles;
  /** The tiles that `input` gave. If a caller has changed the board's tiles since, `input` no longer applies. */
  readonly result: string;
}

export interface ParsedBoard extends Board {
  /** Present if the tiles depend on a dictionary or on rules that `parseBoard` was not given. */
  readonly source?: BoardSource;
}

const joinTiles = ({ tiles }: Board): string => tiles.map((line) => line.join()).join('/');

function checkWildcards(board: Board): Board {
  const count = hasWildcard(board) ? board.tiles.flat().filter((tile) => tile === WILDCARD).length : 0;
  if (count <= LIMITS.wildcards) return board;
  throw createInvalidOptionError(
    '/tiles',
    `The board has ${count} wildcards (?), and the limit is ${LIMITS.wildcards}.`,
    { code: 'error.board-wildcards', params: { limit: LIMITS.wildcards } },
  );
}

function readBoard(input: string | Tiles, { dictionary, rules, plainQ, rows, cols, bonuses }: ParseOptions): Board {
  const language = dictionary?.language ?? ANY_LANGUAGE;
  checkSize(rows ?? 1, cols ?? 1, LIMITS.boardCells, '/rows');
  const board =
    typeof input === 'string'
      ? readBoardText(input, language, plainQ ?? resolveRules(rules, dictionary).plainQ, { rows, cols })
      : readTileRows(input, language);
  checkSize(board.rows, board.cols, LIMITS.boardCells, '/tiles');
  if ((rows ?? board.rows) !== board.rows || (cols ?? board.cols) !== board.cols) {
    const [pointer, requested] =
      (rows ?? board.rows) === board.rows ? ['/cols', `${cols} columns`] : ['/rows', `${rows} rows`];
    throw createInvalidOptionError(
      pointer,
      `The tiles make ${board.rows} rows of ${board.cols}, but ${requested} were asked for.`,
    );
  }
  return checkWildcards(
    bonuses || String(input).includes(':') ? createBoardFromSuffixedTiles(board.tiles, bonuses) : board,
  );
}

/** Reads a board from text as people type it, or from rows of tiles, which are taken literally. */
export function parseBoard(tiles: string | Tiles, parseOptions: ParseOptions = {}): ParsedBoard {
  const input = validate(tilesSchema, tiles, '/tiles');
  const options = validate(optionsSchema, parseOptions);
  const board = readBoard(input, options);
  if ((options.dictionary && options.rules) || !hasDependentLetter(input)) return board;
  const { dictionary: _, bonuses: __, ...sourceOptions } = options;
  return { ...board, source: { input, result: joinTiles(board), ...sourceOptions } };
}

/** Returns the board that `parseBoard` would have read with this `dictionary` and these `rules`. */
export function reparseBoard(board: ParsedBoard, dictionary: Dictionary, rules: Rules): Board {
  // Rules without a plain Q, in a language with the usual capitals, read text as the defaults do.
  if (!board.source || !(rules.plainQ || dictionary.language.dottedI)) return board;
  if (board.source.result !== joinTiles(board)) return board;
  const { input, result: _, ...options } = board.source;
  const { rows, cols, tiles } = parseBoard(input, { dictionary, rules, ...options });
  if (rows === board.rows && cols === board.cols) return createBoard(tiles, board.bonuses);
  throw createInvalidOptionError(
    '/board',
    'Q and U are two tiles under this dictionary and these rules, but the board was read with Qu. Pass both to parseBoard.',
  );
}
