import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Adjacency } from '../../engine/board/adjacency.js';
import { BLOCKED, isSameCell, formatTile, type Cell, type Path } from '../../engine/board/board.js';
import { getBoardExtent } from '../../engine/board/geometry.js';
import { getTrailLines } from '../../engine/board/trail.js';
import { countLetters, WILDCARD } from '../../engine/dictionary/language.js';
import { getCellState } from '../../engine/rules/selection.js';
import { getGridDirection, type CellDisplay, type DisplayGrid, type MarkedWord } from '../display-grid.js';
import { formatPoints } from '../formatting.js';
import { t } from '../messages.js';
import { getFocusTarget } from './grid-navigation.js';
import { useFallingTiles, type TileChange } from './use-falling-tiles.js';

interface GridProps {
  readonly cells: DisplayGrid;
  readonly adjacency: Adjacency;
  readonly path: Path;
  readonly lang: string;
  /** Hint counts to show on the cells. */
  readonly hintCounts?: readonly (readonly number[])[];
  /** Words that stay drawn on the board. */
  readonly markedWords?: readonly MarkedWord[];
  readonly tileChange?: TileChange | undefined;
  /** Without these handlers the grid is read-only. */
  readonly onPointerDown?: (event: PointerEvent) => void;
  readonly onActivate?: (cell: Cell) => void;
}

/** A `click` within this time of `pointerup` belongs to the same gesture, which has already been handled. */
const SAME_GESTURE_MS = 500;

const BAND_COLOUR_COUNT = 5;

export function Grid({
  cells,
  adjacency,
  path,
  lang,
  hintCounts,
  markedWords = [],
  tileChange,
  onPointerDown,
  onActivate,
}: GridProps): JSX.Element {
  const [rows, cols] = [cells.length, cells[0]!.length];
  const [lastFocused, setFocused] = useState<Cell>({ row: 0, col: 0 });
  // Rotating a non-square board can put `lastFocused` out of bounds.
  const focused = { row: Math.min(lastFocused.row, rows - 1), col: Math.min(lastFocused.col, cols - 1) };
  const pointerUpAt = useRef(-Infinity);
  const gridElement = useRef<HTMLDivElement>(null);
  const direction = getGridDirection(cells);
  useFallingTiles(gridElement, tileChange, { rows, cols }, adjacency, direction);
  const { width, height } = getBoardExtent({ rows, cols }, adjacency);

  function moveFocus(event: KeyboardEvent): void {
    const target = getFocusTarget(event, focused, { rows, cols }, adjacency, direction);
    if (!target) return;
    event.preventDefault();
    gridElement.current!.querySelectorAll('button')[target.row * cols + target.col]?.focus();
  }

  const renderTrail = (trailPath: Path, className?: string): JSX.Element[] =>
    getTrailLines(trailPath, { rows, cols }, adjacency).map((points) => <polyline points={points} class={className} />);

  function renderCell({ tile, bonus, value, mark }: CellDisplay, cell: Cell): JSX.Element {
    const state = getCellState(path, cell);
    const pathPosition = state === 'free' ? 0 : path.findLastIndex((other) => isSameCell(other, cell)) + 1;
    const hint = tile === BLOCKED ? undefined : hintCounts?.[cell.row]?.[cell.col];
    const letterCount = countLetters(formatTile(tile));
    const className = `tile ${tile === BLOCKED ? 'blocked' : state}${letterCount > 1 ? ` letters-${letterCount}` : ''}${mark ? ` is-${mark}` : ''}`;
    const label = [
      tile === BLOCKED ? t('tile.blocked') : tile === WILDCARD ? t('tile.wildcard') : formatTile(tile),
      value && formatPoints(value),
      bonus && t(`bonus.${bonus}.name`),
      mark && t(`tile.${mark}`),
      pathPosition && t('tile.position', { position: pathPosition }),
      hint !== undefined && t('tile.words-left', { count: hint }),
    ]
      .filter(Boolean)
      .join(', ');
    const content = (
      <>
        <span class="letter" lang={lang}>
          {tile === BLOCKED ? '' : formatTile(tile)}
        </span>
        {pathPosition > 0 && <span class="place" data-text={pathPosition} />}
        {bonus && <span class={`bonus ${bonus}`} data-text={t(`bonus.${bonus}.short`)} />}
        {value > 0 && <span class="value" data-text={value} />}
        {hint !== undefined && <span class="hint" data-text={hint} />}
      </>
    );
    if (!onActivate)
      return (
        <div role="cell" class="cell" aria-label={label}>
          <div class={className}>{content}</div>
        </div>
      );
    return (
      <div role="gridcell" class="cell">
        <button
          type="button"
          class={className}
          aria-label={label}
          aria-pressed={pathPosition > 0}
          aria-disabled={tile === BLOCKED}
          tabIndex={isSameCell(focused, cell) ? 0 : -1}
          onFocus={() => setFocused(cell)}
          onClick={({ detail, timeStamp }) =>
            (detail === 0 || timeStamp - pointerUpAt.current > SAME_GESTURE_MS) && onActivate(cell)
          }
        >
          {content}
        </button>
      </div>
    );
  }

  return (
    <div
      class={`tray ${adjacency}${tileChange ? ' falling' : ''}`}
      dir={direction}
      style={{ '--rows': height, '--cols': width }}
    >
      <div
        class="surface"
        onPointerDown={onPointerDown}
        onPointerUp={({ timeStamp }) => (pointerUpAt.current = timeStamp)}
      >
        <div
          role={onActivate ? 'grid' : 'table'}
          class="grid"
          ref={gridElement}
          aria-label={t('tile.grid', { rows, cols })}
          onKeyDown={moveFocus}
        >
          {cells.map((rowCells, row) => (
            <div role="row" class="row">
              {rowCells.map((display, col) => renderCell(display, { row, col }))}
            </div>
          ))}
        </div>
        <svg class="trail" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {markedWords.map((word, index) =>
            renderTrail(word.path, `band ${word.spanning ? 'spanning' : `colour-${index % BAND_COLOUR_COUNT}`}`),
          )}
          {renderTrail(path)}
        </svg>
      </div>
    </div>
  );
}
