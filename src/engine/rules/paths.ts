// Tracing and scoring for callers of the library, with their arguments checked.
import { ADJACENCIES } from '../board/adjacency.js';
import { createBoard, type Board, type Path } from '../board/board.js';
import { bonusesSchema, checkBoard, checkPathOnBoard, createPathSchema, tileRowsSchema } from '../board/validation.js';
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import { LETTER_UNITS } from '../dictionary/letters.js';
import { createInvalidOptionError, createNotStartedError } from '../errors.js';
import { LIMITS } from '../limits.js';
import {
  stringSchema,
  validate,
  arraySchema,
  nullable,
  enumSchema,
  optional,
  looseObjectSchema,
  integerSchema,
  createSchema,
  booleanSchema,
} from '../validation.js';
import { resolveCover } from './cover.js';
import { reparseBoard } from './parse-board.js';
import { RULE_SETS } from './presets.js';
import { findBestPath, computePathPoints, type RuledBoard } from './ruled-board.js';
import { resolveRules, type Rules } from './rules.js';
import type { RulesInput } from './schema.js';
import { scoringSchema } from './scoring-schema.js';
import { getTileValues } from './values.js';

/** A plain board counts as one under the classic rules. */
export type AnyBoard = Omit<RuledBoard, 'rules'> & Partial<Pick<RuledBoard, 'rules'>>;

const valueRowSchema = arraySchema(integerSchema(0), 1, LIMITS.boardCells, 'a row of values');
const anyBoardSchema = looseObjectSchema<AnyBoard>(
  {
    tiles: nullable(tileRowsSchema),
    bonuses: optional(nullable(bonusesSchema)),
    cover: optional(createSchema(Array.isArray, 'the cover of a board')),
    values: optional(nullable(arraySchema(valueRowSchema, 1, LIMITS.boardCells, 'rows of values'))),
    language: optional(looseObjectSchema({ letterUnit: optional(enumSchema(LETTER_UNITS)) })),
    rules: optional(
      looseObjectSchema({
        adjacency: enumSchema(ADJACENCIES),
        scoring: scoringSchema,
        cover: optional(booleanSchema),
        wordBank: optional(booleanSchema),
      }),
    ),
  },
  "a board, or a game's view",
);
const pathSchema = createPathSchema(0);

export function checkRuledBoard(
  inputBoard: AnyBoard,
  pointer = '/board',
): Board & Pick<RuledBoard, 'values' | 'language' | 'rules'> {
  const {
    tiles,
    bonuses,
    cover,
    values,
    language,
    rules = RULE_SETS.classic,
  } = validate(anyBoardSchema, inputBoard, pointer);
  if (!tiles) throw createNotStartedError();
  const board = checkBoard({ ...createBoard(tiles, bonuses), ...(cover && { cover }) });
  const hasValues = values?.length === board.rows && values.every(({ length }) => length === board.cols);
  if (values ? !hasValues : !('byLength' in rules.scoring))
    throw createInvalidOptionError(
      `${pointer}/values`,
      `"${pointer.slice(1)}/values" must give the value of each tile.`,
    );
  return { ...board, values, language, rules };
}

/** A board with its rules and the values of its tiles, as a game's view has them. */
export function applyRules(
  inputBoard: Board,
  dictionary: Dictionary,
  input?: RulesInput,
): Board & RuledBoard & { rules: Rules } {
  const rules = resolveRules(input, checkDictionary(dictionary));
  const { tiles, bonuses } = reparseBoard(checkBoard(inputBoard), dictionary, rules);
  const board = createBoard(
    tiles.map((line) => line.map(dictionary.language.normalize)),
    bonuses,
  );
  const values = getTileValues(board, rules.scoring, dictionary);
  const cover = rules.cover && resolveCover({ ...board, cover: inputBoard.cover }, dictionary, rules).board.cover;
  const { letterUnit } = dictionary.language;
  const language = letterUnit !== 'grapheme' && { language: { letterUnit } };
  return { ...board, ...(cover && { cover }), ...(values && { values }), ...language, rules };
}

/** The best path that spells `word`, which must be normalised as the tiles are, or undefined if the board has none. */
export function traceWord(board: AnyBoard, word: string): Path | undefined {
  return findBestPath(checkRuledBoard(board), validate(stringSchema, word, '/word'));
}

/** What a path scores if it spells a required word. */
export function scorePath(inputBoard: AnyBoard, path: Path): number {
  const board = checkRuledBoard(inputBoard);
  checkPathOnBoard(board, validate(pathSchema, path, '/path'));
  return computePathPoints(board, path);
}
