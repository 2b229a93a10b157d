import type { Path } from '../board/board.js';
import { createPathSchema } from '../board/validation.js';
import { formatWord } from '../dictionary/hangul.js';
import { createLanguage, type LanguageOptions } from '../dictionary/language.js';
import { normalizePhrase } from '../dictionary/phrases.js';
import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { ENGLISH } from '../messages/english.js';
import type { MessageFields, MessageParams } from '../messages/message.js';
import { translatorSchema, type Translator } from '../messages/translator.js';
import { checkRuledBoard, type AnyBoard } from '../rules/paths.js';
import { findBestPath, marksFoundWords } from '../rules/ruled-board.js';
import type { Solution } from '../solver/solve.js';
import {
  stringSchema,
  validate,
  objectSchema,
  booleanSchema,
  arraySchema,
  optional,
  positiveNumberSchema,
  createSchema,
  looseObjectSchema,
  boundedStringSchema,
  isRecord,
} from '../validation.js';
import {
  drawBoxes,
  drawCorners,
  drawLetters,
  drawTrail,
  drawWordBands,
  escapeXml,
  getDefaultFontSize,
  measureGrid,
  type DrawnBoard,
} from './drawing.js';

export interface PictureOptions {
  /** The side of a box in pixels. Default 30. */
  readonly cellSize?: number;
  /** The size of a letter in points. Default two thirds of `cellSize`, or less beside values and bonuses. */
  readonly fontSize?: number;
  /** Whether to leave out the selection, the marks of found words, and all that goes below the grid. */
  readonly gridOnly?: boolean;
  /** A word whose best path to show, in place of the selection. */
  readonly word?: string;
}

/** What a game's view has beside its board. */
interface ViewFields extends Partial<MessageFields> {
  readonly language?: LanguageOptions;
  readonly selection?: { readonly path: Path };
  readonly score?: number;
  readonly words?: readonly (Pick<Solution, 'word'> &
    Partial<Pick<Solution, 'path' | 'display' | 'bonus' | 'spanning'>>)[];
  readonly players?: readonly { readonly name: string; readonly score: number }[];
}

const score = createSchema<number>(Number.isFinite, 'a number');
const flagSchema = optional(createSchema<true>((value) => value === true, 'true'));
const wordSchema = looseObjectSchema({
  word: stringSchema,
  display: optional(stringSchema),
  path: optional(createPathSchema(0)),
  bonus: flagSchema,
  spanning: flagSchema,
});
const viewSchema = looseObjectSchema<ViewFields>({
  language: optional(
    looseObjectSchema<LanguageOptions>({ locale: optional(stringSchema), foldAccents: optional(booleanSchema) }),
  ),
  selection: optional(looseObjectSchema({ path: createPathSchema(0) })),
  score: optional(score),
  message: optional(stringSchema),
  messageCode: optional(stringSchema),
  messageParams: optional(createSchema<MessageParams>(isRecord, 'an object')),
  words: optional(arraySchema(wordSchema, 0, Infinity, 'a list of words')),
  players: optional(arraySchema(looseObjectSchema({ name: stringSchema, score }), 0, Infinity, 'a list of players')),
});
const length = optional(positiveNumberSchema);
const optionsSchema = objectSchema<PictureOptions>({
  cellSize: length,
  fontSize: length,
  gridOnly: optional(booleanSchema),
  word: optional(boundedStringSchema(1, LIMITS.typedLength)),
});

const TEXT_SIZE = 14;
const LINE_HEIGHT = 20;
const MARGIN = 4;

/** The found words that stay marked on the board. */
function listMarkedWords({ rules }: DrawnBoard, { words = [] }: ViewFields): Solution[] {
  return marksFoundWords(rules) ? (words.filter(({ path, bonus }) => path && !bonus) as Solution[]) : [];
}

function findWordPath(board: DrawnBoard, wordText: string, viewFields: ViewFields): Path {
  const options = viewFields.language ?? { foldAccents: false };
  const word = normalizePhrase(wordText, createLanguage({ ...options, letterUnit: board.language?.letterUnit }));
  const path =
    listMarkedWords(board, viewFields).find((found) => found.word === word)?.path ?? findBestPath(board, word);
  if (!path)
    throw createInvalidOptionError('/word', `${formatWord(word.slice(0, LIMITS.wordLetters))} is not on the board.`);
  return path;
}

/** A word is shown in capitals like the tiles, or in its proper spelling if its script has no case. */
const formatFoundWord = ({ word, display }: Pick<Solution, 'word' | 'display'>): string =>
  display !== undefined && !/\p{Cased}/u.test(word) ? display : formatWord(word);

/** In ems. A Hangul syllable is square. */
const estimateTextWidth = (line: string): number => 0.75 * line.length + 0.25 * (line.match(/[가-힣]/g)?.length ?? 0);

function getTextLines(
  { score, message = '', messageCode, messageParams, players = [], words = [] }: ViewFields,
  translator: Translator,
): string[] {
  const text = translator === ENGLISH || !messageCode ? message : translator.format(messageCode, messageParams);
  return [
    ...(score === undefined ? [] : [translator.format('game.score', { score }), text]),
    ...players.map((player) => `${player.name}: ${player.score}`),
    ...words.map(formatFoundWord),
  ];
}

/** SVG of the grid at the top left and, for a game's view, its score, message, players and found words below. */
export function drawPicture(
  view: AnyBoard & ViewFields,
  options: PictureOptions = {},
  translator: Translator = ENGLISH,
): string {
  const { cellSize = 30, fontSize, gridOnly, word } = validate(optionsSchema, options);
  validate(translatorSchema, translator, '/translator');
  const [board, viewFields] = [checkRuledBoard(view, '/view'), validate(viewSchema, view, '/view')];
  const selected = gridOnly ? [] : (viewFields.selection?.path ?? []);
  const path = word === undefined ? selected : findWordPath(board, word, viewFields);
  const lines = gridOnly ? [] : getTextLines(viewFields, translator);
  const { width: gridWidth, height: gridHeight } = measureGrid(board, cellSize);
  const textWidth = lines.reduce(
    (widest, line) => Math.max(widest, 2 * MARGIN + estimateTextWidth(line) * TEXT_SIZE),
    0,
  );
  const width = Math.ceil(Math.max(gridWidth, textWidth));
  const height = gridHeight + (lines.length > 0 ? lines.length * LINE_HEIGHT + 2 * MARGIN : 0);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" style="background:white">`,
    ...drawBoxes(board, cellSize),
    ...drawWordBands(board, gridOnly ? [] : listMarkedWords(board, viewFields), cellSize),
    ...drawTrail(board, path, cellSize),
    ...drawLetters(board, path, cellSize, fontSize ?? getDefaultFontSize(board, cellSize)),
    ...drawCorners(board, cellSize, translator),
    ...lines.map(
      (line, index) =>
        `<text x="${MARGIN}" y="${gridHeight + (index + 1) * LINE_HEIGHT}" font-size="${TEXT_SIZE}">${escapeXml(line)}</text>`,
    ),
    '</svg>\n',
  ].join('\n');
}
