// The parts of a board's picture, as SVG elements.
import { BLOCKED, formatTile, type Board, type BonusType, type Cell, type Path } from '../board/board.js';
import { indexBonusesByCell } from '../board/bonuses.js';
import { getBoardExtent, getCellCentre, HEX_CORNERS, type Point } from '../board/geometry.js';
import { getTrailLines } from '../board/trail.js';
import { splitLetters } from '../dictionary/letters.js';
import type { Translator } from '../messages/translator.js';
import type { RuledBoard } from '../rules/ruled-board.js';
import { getCellState, type CellState } from '../rules/selection.js';
import type { Solution } from '../solver/solve.js';

export type DrawnBoard = Board & Pick<RuledBoard, 'values' | 'language' | 'rules'>;

const COLOURS: Readonly<Record<CellState, string>> = { last: 'blue', selected: 'green', free: 'black' };
/** Pale, so that the letters stay clear, also in grey. */
const FILLS: Readonly<Record<BonusType, string>> = { DL: '#dcecff', TL: '#b4d4ff', DW: '#ffe2d6', TW: '#ffbfb0' };

/** Escapes markup characters, and replaces characters that XML forbids with U+FFFD. */
export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

/** The scripts from Tamil to Sinhala, whose vowel signs are as wide as letters. */
const WIDE_SCRIPT = /[\u0b80-\u0dff]/;
/** Arabic, the other Indic scripts, Thai, Khmer and Hangul, whose glyphs are taller than a capital. */
const TALL_SCRIPT = /[\u0620-\u06ff\u0904-\u109f\u1780-\u17ff]|\p{Script=Hangul}/u;

const roundToTenth = (value: number): number => Math.round(value * 10) / 10;

/** The size of the grid in pixels. */
export function measureGrid(board: DrawnBoard, cellSize: number): { width: number; height: number } {
  const { width, height } = getBoardExtent(board, board.rules.adjacency);
  return { width: Math.ceil(width * cellSize), height: Math.ceil(height * cellSize) };
}

/** In pixels. `offset` is in cell widths. */
export function locateCell({ rules }: DrawnBoard, cell: Cell, cellSize: number, offset: Point = { x: 0, y: 0 }): Point {
  const { x, y } = getCellCentre(cell, rules.adjacency);
  return { x: roundToTenth((x + offset.x) * cellSize), y: roundToTenth((y + offset.y) * cellSize) };
}

function drawOutline(board: DrawnBoard, cell: Cell, cellSize: number): string {
  if (board.rules.adjacency !== 'hex')
    return `rect x="${cell.col * cellSize}" y="${cell.row * cellSize}" width="${cellSize}" height="${cellSize}"`;
  const corners = HEX_CORNERS.map((corner) => locateCell(board, cell, cellSize, corner));
  return `polygon points="${corners.map(({ x, y }) => `${x},${y}`).join(' ')}"`;
}

export function drawBoxes(board: DrawnBoard, cellSize: number): string[] {
  const bonuses = indexBonusesByCell(board);
  return board.tiles.flatMap((line, row) =>
    line.map((tile, col) => {
      const type = bonuses.get(row * board.cols + col);
      const fill = tile === BLOCKED ? 'gray' : type ? FILLS[type] : 'white';
      return `<${drawOutline(board, { row, col }, cellSize)} fill="${fill}" stroke="black"/>`;
    }),
  );
}

/** A broad band along each word. That of a spanning word has a colour of its own, which is also darker in grey. */
export function drawWordBands(
  board: DrawnBoard,
  words: readonly Pick<Solution, 'path' | 'spanning'>[],
  cellSize: number,
): string[] {
  return words.flatMap(({ path, spanning }) =>
    getTrailLines(path, board, board.rules.adjacency, cellSize).map(
      (points) =>
        `<polyline points="${points}" fill="none" stroke="${spanning ? '#e8a200' : '#6cb8f0'}" stroke-opacity="0.55" stroke-width="${roundToTenth(cellSize * (board.rules.cover ? 0.28 : 0.55))}" stroke-linecap="round" stroke-linejoin="round"/>`,
    ),
  );
}

export function drawTrail(board: DrawnBoard, path: Path, cellSize: number): string[] {
  return getTrailLines(path, board, board.rules.adjacency, cellSize).map(
    (points) =>
      `<polyline points="${points}" fill="none" stroke="gold" stroke-opacity="0.6" stroke-width="${roundToTenth(cellSize / 3)}" stroke-linecap="round" stroke-linejoin="round"/>`,
  );
}

/** A bonus goes in its cell's top left corner, and a letter's value in the bottom right. A hexagon has them at its top and bottom. */
export function drawCorners(board: DrawnBoard, cellSize: number, { format }: Translator): string[] {
  const isHex = board.rules.adjacency === 'hex';
  function drawLabel(text: string | number, cell: Cell, offset: Point, anchor: string): string {
    const { x, y } = locateCell(board, cell, cellSize, isHex ? { x: 0, y: offset.y * 1.1 } : offset);
    return `<text x="${x}" y="${y}" font-size="${roundToTenth(cellSize * 0.22)}" text-anchor="${isHex ? 'middle' : anchor}">${text}</text>`;
  }
  const values = 'letterValues' in board.rules.scoring ? board.values! : [];
  return [
    ...(board.bonuses ?? []).map((bonus) =>
      drawLabel(escapeXml(format(`bonus.${bonus.type}.short`)), bonus, { x: -0.45, y: -0.28 }, 'start'),
    ),
    ...values.flatMap((line, row) =>
      line.flatMap((value, col) => (value ? drawLabel(value, { row, col }, { x: 0.45, y: 0.44 }, 'end') : [])),
    ),
  ];
}

/** Two thirds of a box in points, or less in a hexagon and where the corners are in use. */
export const getDefaultFontSize = ({ bonuses, rules }: DrawnBoard, cellSize: number): number =>
  cellSize * (bonuses || 'letterValues' in rules.scoring || rules.adjacency === 'hex' ? 0.45 : 2 / 3);

/** In the widths of a capital. Each consonant of a conjunct and each spacing vowel sign widens its letter. */
function estimateTileWidth(text: string): number {
  const estimateLetterWidth = (letter: string): number => {
    const spacingCount = letter.match(/\P{Mn}/gu)?.length ?? 1;
    return WIDE_SCRIPT.test(letter)
      ? 1 + 1.15 * spacingCount
      : TALL_SCRIPT.test(letter)
        ? 1.2 + 0.55 * spacingCount
        : 1;
  };
  return splitLetters(text).reduce((sum, letter) => sum + estimateLetterWidth(letter), 0);
}

export function drawLetters(board: DrawnBoard, selection: Path, cellSize: number, fontSize: number): string[] {
  return board.tiles.flatMap((line, row) =>
    line.flatMap((tile, col) => {
      if (tile === BLOCKED) return [];
      const text = formatTile(tile);
      const size = roundToTenth(fontSize * Math.min(1, 1.4 / estimateTileWidth(text)));
      // Half the height of a capital, which centres it without baseline rules that some renderers lack.
      const { x, y } = locateCell(board, { row, col }, cellSize, { x: 0, y: (size * 0.48) / cellSize });
      const colour = COLOURS[getCellState(selection, { row, col })];
      return `<text x="${x}" y="${y}" font-size="${size}pt" text-anchor="middle" fill="${colour}">${escapeXml(text)}</text>`;
    }),
  );
}
