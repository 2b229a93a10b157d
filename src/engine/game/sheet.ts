// Puzzles as one HTML file that needs nothing else: a page for each, and then their answer keys.
import { BLOCKED, hasWildcard, isSameCell, type Path, type Size } from '../board/board.js';
import { formatWord } from '../dictionary/hangul.js';
import { getSegmentation } from '../dictionary/letters.js';
import { getTextDirection } from '../messages/direction.js';
import type { Translator } from '../messages/translator.js';
import { marksFoundWords, needsPointsPreview } from '../rules/ruled-board.js';
import type { Solution } from '../solver/solve.js';
import {
  drawBoxes,
  drawCorners,
  drawLetters,
  drawTrail,
  drawWordBands,
  escapeXml,
  getDefaultFontSize,
  locateCell,
  measureGrid,
  type DrawnBoard,
} from './drawing.js';

export interface SheetPuzzle {
  readonly board: DrawnBoard;
  /** Those to find. */
  readonly words: readonly Solution[];
}

export interface SheetOptions {
  readonly title: string;
  /** The language of the words. */
  readonly locale: string;
  /** For the instructions and labels. */
  readonly translator: Translator;
  /** The default is the rule of that name. */
  readonly wordBank?: boolean;
}

const CELL = 30;
/** A key shows a larger board only around the word, so that its letters can still be read. */
const MAX_UNCROPPED_SIDE = 6;

const isCroppedInKey = ({ rows, cols }: Size): boolean => Math.max(rows, cols) > MAX_UNCROPPED_SIDE;

const STYLE = `
@page { margin: 15mm; }
body { margin: 0 auto; max-width: 180mm; color: #000; background: #fff; font: 11pt/1.35 sans-serif; }
section + section { break-before: page; }
@media screen { section { padding: 12mm 4mm; border-bottom: 1px dashed #888; } }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm; }
header span { flex: none; }
h1 { margin: 0; font-size: 18pt; overflow-wrap: anywhere; }
svg { display: block; overflow: hidden; }
.grid { margin: 5mm auto; max-width: 100%; }
ul { display: flex; flex-wrap: wrap; gap: 0 6mm; margin: 0; padding: 0; list-style: none; }
li { break-inside: avoid; }
strong, small { unicode-bidi: isolate; }
.bank { gap: 2mm 8mm; }
.blanks li { display: flex; flex-wrap: wrap; align-items: end; gap: 1mm; }
.blanks b { font-size: 9pt; }
.blanks i { width: 5.5mm; height: 9mm; border-bottom: 0.25mm solid; }
.key { gap: 3mm; margin-top: 5mm; }
.key li { width: 27mm; font-size: 8pt; text-align: center; overflow-wrap: anywhere; }
.key svg { width: 27mm; height: 27mm; }
.key use { opacity: 0.35; }
.key text { font-weight: bold; }
.key polyline { stroke: #bbb; stroke-opacity: 1; }`;

const joinLines = (parts: readonly string[]): string => parts.join('\n');

function renderInstructions({ board, words }: SheetPuzzle, { format }: Translator): string {
  const { adjacency, cover } = board.rules;
  const sentences = [
    format('sheet.find', { count: words.length }),
    format(`sheet.adjacency.${adjacency}`),
    cover ? format('sheet.cover') : adjacency !== 'line' && format('sheet.no-reuse'),
    words.some(({ spanning }) => spanning) && format('sheet.spanning'),
    hasWildcard(board) && format('sheet.wildcard'),
  ];
  return escapeXml(sentences.filter(Boolean).join(' '));
}

const formatSpelling = ({ word, display }: Solution, locale: string): string =>
  escapeXml(display?.toLocaleUpperCase(locale) ?? formatWord(word));

/** The shortest come first, and the first of each length has that length before it. */
function renderBlanks({ board, words }: SheetPuzzle, { format }: Translator): string {
  const { countLetters } = getSegmentation(board.language?.letterUnit);
  const lengths = words.map(({ word }) => countLetters(word)).sort((a, b) => a - b);
  const items = lengths.map((length, index) => {
    const label =
      length === lengths[index - 1] ? '' : `<b>${escapeXml(format('sheet.letters', { count: length }))}</b>`;
    return `<li>${label}${'<i></i>'.repeat(length)}</li>`;
  });
  return `<ul class="blanks">${joinLines(items)}</ul>`;
}

function renderWordBank({ words }: SheetPuzzle, locale: string): string {
  return `<ul class="bank" lang="${locale}">${joinLines(words.map((word) => `<li>☐ ${formatSpelling(word, locale)}</li>`))}</ul>`;
}

const getFontSize = (board: DrawnBoard): number => Math.min(getDefaultFontSize(board, CELL), CELL / 2);

/** `marks` go between the boxes and the letters. */
function renderGrid(
  board: DrawnBoard,
  { locale, translator }: SheetOptions,
  id: string,
  marks: readonly string[] = [],
): string {
  const { width, height } = measureGrid(board, CELL);
  const cellMillimetres = Math.min(20, Math.max(7.5, (marksFoundWords(board.rules) ? 140 : 100) / board.rows));
  return joinLines([
    `<svg class="grid" lang="${locale}" style="width:${Math.round((width / CELL) * cellMillimetres)}mm" viewBox="-1 -1 ${width + 2} ${height + 2}">`,
    `<g id="${id}" stroke-width="0.5">`,
    ...drawBoxes(board, CELL),
    ...marks,
    ...drawLetters(board, [], CELL, getFontSize(board)),
    ...drawCorners(board, CELL, translator),
    '</g></svg>',
  ]);
}

const renderHeader = (title: string, note: string): string =>
  `<header><h1 dir="auto">${escapeXml(title)}</h1><span>${escapeXml(note)}</span></header>`;

/** The board is drawn once, and each picture of its key refers to it by `id`. */
function renderPuzzlePage(puzzle: SheetPuzzle, id: string, options: SheetOptions): string {
  const { title, locale, wordBank, translator } = options;
  return joinLines([
    `<section>${renderHeader(title, `${translator.format('sheet.name')} ____________________`)}`,
    `<p>${renderInstructions(puzzle, translator)}</p>`,
    renderGrid(puzzle.board, options, id),
    (wordBank ?? puzzle.board.rules.wordBank) ? renderWordBank(puzzle, locale) : renderBlanks(puzzle, translator),
    '</section>',
  ]);
}

function drawStartRing(board: DrawnBoard, path: Path, fill: string): string {
  const { x, y } = locateCell(board, path[0]!, CELL);
  return `<circle cx="${x}" cy="${y}" r="${CELL * 0.44}" fill="${fill}" stroke="black" stroke-width="1.5"/>`;
}

/** The start and the length in pixels of the part of the board that shows cells with these centres. */
function getVisibleRange(centres: readonly number[], size: number): [start: number, length: number] {
  const [first, last] = [Math.min(...centres), Math.max(...centres)];
  const length = Math.min(size, Math.max(MAX_UNCROPPED_SIDE * CELL, Math.ceil(last - first) + CELL));
  const centredStart = Math.round((first + last - length) / 2);
  return [Math.max(0, Math.min(size - length, centredStart)), length];
}

function renderPathPicture(board: DrawnBoard, path: Path, id: string): string {
  const [size, centres] = [measureGrid(board, CELL), path.map((cell) => locateCell(board, cell, CELL))];
  const isCropped = isCroppedInKey(board);
  const [x, width] = isCropped
    ? getVisibleRange(
        centres.map((centre) => centre.x),
        size.width,
      )
    : [0, size.width];
  const [y, height] = isCropped
    ? getVisibleRange(
        centres.map((centre) => centre.y),
        size.height,
      )
    : [0, size.height];
  const tiles = board.tiles.map((line, row) =>
    line.map((tile, col) => (path.some((cell) => isSameCell(cell, { row, col })) ? tile : BLOCKED)),
  );
  return [
    // The inner picture cuts off the rest of the board, which would show beside a part that is not square.
    `<svg viewBox="0 0 ${width} ${height}"><svg width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}" style="width:${width}px;height:${height}px">`,
    `<use href="#${id}"/>${joinLines(drawTrail(board, path, CELL))}`,
    drawStartRing(board, path, '#ddd'),
    `${joinLines(drawLetters({ ...board, tiles }, [], CELL, getFontSize(board)))}</svg></svg>`,
  ].join('');
}

const formatStart = ([first]: Path, { format, locale }: Translator): string =>
  `<small lang="${locale}">${escapeXml(format('sheet.cell', { row: first!.row + 1, col: first!.col + 1 }))}</small>`;

/** A small picture for each word. */
function renderWordPictures({ board, words }: SheetPuzzle, id: string, { locale, translator }: SheetOptions): string {
  const { countLetters } = getSegmentation(board.language?.letterUnit);
  const items = words
    .toSorted((a, b) => countLetters(a.word) - countLetters(b.word))
    .map((solution) => {
      const { points, path } = solution;
      const name = formatSpelling(solution, locale) + (needsPointsPreview(board) ? ` ${points}` : '');
      const start = isCroppedInKey(board) ? `<br>${formatStart(path, translator)}` : '';
      return `<li>${renderPathPicture(board, path, id)}<strong>${name}</strong>${start}</li>`;
    });
  return `<ul class="key" lang="${locale}">${joinLines(items)}</ul>`;
}

/** One picture with every word, for boards on which few words overlap. */
function renderSolvedGrid({ board, words }: SheetPuzzle, id: string, options: SheetOptions): string {
  const { locale, translator } = options;
  const marks = [...drawWordBands(board, words, CELL), ...words.map(({ path }) => drawStartRing(board, path, 'none'))];
  const items = words.map(
    (word) => `<li><strong>${formatSpelling(word, locale)}</strong> ${formatStart(word.path, translator)}</li>`,
  );
  return `${renderGrid(board, options, `${id}-key`, marks)}\n<ul class="bank" lang="${locale}">${joinLines(items)}</ul>`;
}

function renderKeyPage(puzzle: SheetPuzzle, id: string, options: SheetOptions): string {
  const renderKey = marksFoundWords(puzzle.board.rules) ? renderSolvedGrid : renderWordPictures;
  const header = renderHeader(options.title, options.translator.format('sheet.answers'));
  return `<section>${header}\n${renderKey(puzzle, id, options)}</section>`;
}

export function renderSheetHtml(puzzles: readonly SheetPuzzle[], options: SheetOptions): string {
  const { title, translator } = options;
  const getTitle = (index: number): string =>
    puzzles.length > 1 ? translator.format('sheet.numbered-title', { title, number: index + 1 }) : title;
  const renderPages = (page: typeof renderKeyPage): string[] =>
    puzzles.map((puzzle, index) => page(puzzle, `p${index + 1}`, { ...options, title: getTitle(index) }));
  const direction = getTextDirection(translator.format('language'));
  return joinLines([
    `<!doctype html>\n<html lang="${translator.locale}" dir="${direction}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">`,
    `<title>${escapeXml(title)}</title><style>${STYLE}</style></head><body>`,
    ...renderPages(renderPuzzlePage),
    ...renderPages(renderKeyPage),
    '</body></html>\n',
  ]);
}
