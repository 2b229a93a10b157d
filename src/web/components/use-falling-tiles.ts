import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Adjacency } from '../../engine/board/adjacency.js';
import { isSameCell, type Path, type Size, type Cell } from '../../engine/board/board.js';
import { countFallenRows, listEmptiedCells } from '../../engine/board/falling.js';
import { getCellCentre } from '../../engine/board/geometry.js';
import { getGrid } from '../../engine/board/grid.js';
import type { TextDirection } from '../../engine/messages/direction.js';

/** The time in which a tile falls one row. */
const ROW_FALL_MS = 190;

/** The word whose tiles went to give this `revision` of the board. */
export interface TileChange {
  readonly revision: number;
  readonly removed: Path;
}

/** Animates each tile from where it was to where it is, when the board advances by one revision. Input is not delayed. */
export function useFallingTiles(
  grid: RefObject<HTMLElement | null>,
  change: TileChange | undefined,
  size: Size,
  adjacency: Adjacency,
  direction: TextDirection,
): void {
  const shownRevision = useRef(change?.revision);
  useLayoutEffect(() => {
    const isNext = change && change.revision === shownRevision.current! + 1;
    shownRevision.current = change?.revision;
    if (!isNext || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const elements = grid.current!.querySelectorAll<HTMLElement>('.cell');
    function animateFall(cell: Cell, rowCount: number): void {
      const element = elements[cell.row * size.cols + cell.col]!;
      if (rowCount === 0 || element.querySelector('.blocked')) return;
      const [from, to] = [
        getCellCentre({ ...cell, row: cell.row - rowCount }, adjacency),
        getCellCentre(cell, adjacency),
      ];
      element.animate(
        { translate: [`${(from.x - to.x) * (direction === 'rtl' ? -1 : 1)}em ${from.y - to.y}em`, '0 0'] },
        { duration: ROW_FALL_MS * Math.sqrt(rowCount), easing: 'cubic-bezier(0.5, 0, 0.9, 0.6)' },
      );
    }
    const { removed } = change;
    for (const cell of getGrid(size, adjacency).cells) {
      const rowCount = countFallenRows(cell, removed);
      if (!removed.some((other) => isSameCell(other, cell)))
        animateFall({ ...cell, row: cell.row + rowCount }, rowCount);
    }
    // New tiles come from above the board.
    for (const cell of listEmptiedCells(removed)) animateFall(cell, countFallenRows({ ...cell, row: -1 }, removed));
  }, [change?.revision]);
}
