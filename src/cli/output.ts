import { once } from 'node:events';
import { BLOCKED, createBoard, formatTile, type Board } from '../engine/board/board.js';
import { addBonusSuffixes, splitBonusSuffix } from '../engine/board/bonuses.js';
import { countLetters, isJoiningTile } from '../engine/dictionary/letters.js';
import { formatCount } from '../engine/format-count.js';
import type { Rules } from '../engine/rules/rules.js';
import type { Totals } from '../engine/solver/solve.js';

/** Waits for `drain` under backpressure, which keeps memory constant. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

type PrintableBoard = Pick<Board, 'tiles' | 'bonuses'>;

/** Such as `Qu:TL`. */
function formatSuffixedTile(marked: string): string {
  const [tile, mark] = splitBonusSuffix(marked);
  return formatTile(tile) + mark;
}

export function drawGrid(board: PrintableBoard, { adjacency }: Rules): string {
  const tiles = addBonusSuffixes(createBoard(board.tiles, board.bonuses));
  const tileWidth = Math.max(2, ...tiles.map((row) => Math.max(...row.map(countLetters))));
  // Odd rows of hexagons are indented by half a cell, which needs a cell of even width.
  const width = adjacency === 'hex' ? tileWidth | 1 : tileWidth;
  const indent = adjacency === 'hex' ? ' '.repeat((width + 1) / 2) : '';
  const edge = '─'.repeat(tiles[0]!.length * (width + 1) + 1 + indent.length);
  const lines = tiles.map((row, index) => {
    const text = row.map((tile) => formatSuffixedTile(tile).padEnd(width)).join(' ');
    return `│ ${index % 2 === 0 ? text + indent : indent + text} │`;
  });
  return [`┌${edge}┐`, ...lines, `└${edge}┘\n`].join('\n');
}

/** A board on one line, as `solve` and `score` read it back. */
export function formatBoardLine(board: PrintableBoard): string {
  const tiles = addBonusSuffixes(createBoard(board.tiles, board.bonuses));
  // In a run, a tile with a final virama would merge with the next one.
  const isRunLetter = (tile: string): boolean =>
    tile.length === 1 || (countLetters(tile) === 1 && !isJoiningTile(tile));
  const isRun = (row: readonly string[]): boolean =>
    row.every((tile) => tile === BLOCKED || tile === 'QU' || isRunLetter(tile)) && !row.includes('Q');
  const separator = tiles.every(isRun) ? '' : ' ';
  return tiles.map((row) => row.map(formatSuffixedTile).join(separator)).join('/') + (tiles.length === 1 ? '/' : '');
}

export function describeTotals({ wordCount, totalPoints, bonusCount }: Totals): string {
  const words =
    bonusCount === undefined
      ? formatCount(wordCount, 'word')
      : `${formatCount(wordCount - bonusCount, 'required word')}, ${formatCount(bonusCount, 'bonus word')}`;
  return `${words}, ${formatCount(totalPoints, 'point')}`;
}
