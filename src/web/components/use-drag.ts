import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { getStraightPath, type Adjacency } from '../../engine/board/adjacency.js';
import { BLOCKED, type Cell, type Path, type Size } from '../../engine/board/board.js';
import {
  getDistance,
  getCellCentre,
  getBoardExtent,
  findNearestCell,
  type Point,
} from '../../engine/board/geometry.js';
import { getGrid } from '../../engine/board/grid.js';
import { applyDrag } from '../../engine/rules/selection.js';
import { getGridDirection, type DisplayGrid } from '../display-grid.js';

/**
 * A drag enters a cell only within this distance of its centre, in cell widths. Excluding the corners makes diagonal
 * moves easier.
 */
const HIT_RADIUS = 0.4;
const SAMPLES_PER_CELL = 8;

export interface DragHandlers {
  readonly onTap: (cell: Cell) => void;
  readonly onPath: (path: Path) => void;
}

/** The straight path from `start` whose end is nearest to `point`, so that a stroke need not be exact. */
function snapToLine(start: Cell, point: Point, size: Size): Path {
  const measureDistance = (cell: Cell): number => getDistance(point, getCellCentre(cell, 'line'));
  const ends = getGrid(size, 'line').cells.filter((cell) => getStraightPath(start, cell));
  return getStraightPath(
    start,
    ends.reduce((nearest, cell) => (measureDistance(cell) < measureDistance(nearest) ? cell : nearest)),
  )!;
}

/**
 * Distinguishes taps from drags on a grid. Returns the path being dragged, and the grid's pointer-down handler.
 * A gesture is cancelled when the component unmounts or a value in `cancelOnChange` changes.
 */
export function useDrag(
  cells: DisplayGrid,
  adjacency: Adjacency,
  handlers: DragHandlers,
  cancelOnChange: readonly unknown[],
): [Path | undefined, (event: PointerEvent) => void] {
  const [draggedPath, setDraggedPath] = useState<Path>();
  const latestHandlers = useRef(handlers);
  latestHandlers.current = handlers;
  /** The gesture in progress. Until it becomes a drag, any new pointer replaces it, so a resting finger is ignored. */
  const activeGesture = useRef<{ readonly abortController: AbortController; isDrag: boolean }>(undefined);

  function clearGesture(): void {
    activeGesture.current?.abortController.abort();
    activeGesture.current = undefined;
    setDraggedPath(undefined);
  }
  // The listeners are on the window, so they outlive the grid. A passive effect's cleanup could run after `pointerup`.
  useLayoutEffect(() => clearGesture, cancelOnChange);

  function handlePointerDown(downEvent: PointerEvent): void {
    if (downEvent.button !== 0 || (activeGesture.current?.isDrag && !downEvent.isPrimary)) return;
    const bounds = (downEvent.currentTarget as HTMLElement).getBoundingClientRect();
    const [rows, cols] = [cells.length, cells[0]!.length];
    const geometry = { rows, cols, rules: { adjacency } };
    const { width, height } = getBoardExtent(geometry, adjacency);
    const isMirrored = getGridDirection(cells) === 'rtl';
    const toGridPoint = ({ clientX, clientY }: PointerEvent): Point => ({
      x: ((isMirrored ? bounds.right - clientX : clientX - bounds.left) / bounds.width) * width,
      y: ((clientY - bounds.top) / bounds.height) * height,
    });
    const getCellAt = (point: Point): Cell => findNearestCell(point, geometry, adjacency);
    const isPlayable = ({ row, col }: Cell): boolean => cells[row]![col]!.tile !== BLOCKED;
    let lastPoint = toGridPoint(downEvent);
    let path: Path = [getCellAt(lastPoint)];
    if (!isPlayable(path[0]!)) return;
    activeGesture.current?.abortController.abort();
    const gesture = (activeGesture.current = { abortController: new AbortController(), isDrag: false as boolean });

    function followPointer(point: Point): void {
      // A fast pointer skips cells between two events, so sample the line from `lastPoint` to `point`.
      const sampleCount = Math.ceil(getDistance(point, lastPoint) * SAMPLES_PER_CELL);
      for (let sample = 1; sample <= sampleCount; sample++) {
        const samplePoint = {
          x: lastPoint.x + ((point.x - lastPoint.x) * sample) / sampleCount,
          y: lastPoint.y + ((point.y - lastPoint.y) * sample) / sampleCount,
        };
        const cell = getCellAt(samplePoint);
        if (getDistance(samplePoint, getCellCentre(cell, adjacency)) <= HIT_RADIUS && isPlayable(cell))
          path = applyDrag(path, cell, geometry);
        gesture.isDrag ||= path.length > 1;
      }
      lastPoint = point;
    }

    function extendPath(event: PointerEvent): void {
      if (adjacency === 'line') path = snapToLine(path[0]!, toGridPoint(event), geometry);
      else followPointer(toGridPoint(event));
      gesture.isDrag ||= path.length > 1;
      if (gesture.isDrag) setDraggedPath(path);
    }

    function handlePointerEvent(event: PointerEvent): void {
      if (event.pointerId !== downEvent.pointerId) return;
      if (event.type !== 'pointercancel') extendPath(event);
      if (event.type === 'pointermove') return;
      clearGesture();
      if (event.type === 'pointercancel') return;
      // Dragging back to the first cell cancels the word.
      if (!gesture.isDrag) latestHandlers.current.onTap(path[0]!);
      else if (path.length > 1) latestHandlers.current.onPath(path);
    }
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, handlePointerEvent, { signal: gesture.abortController.signal });
  }

  return [draggedPath, handlePointerDown];
}
