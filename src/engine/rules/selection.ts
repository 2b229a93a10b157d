import { ADJACENCIES, canFollow, getStraightPath, type Adjacency } from '../board/adjacency.js';
import { isSameCell, type Cell, type Path, type Size } from '../board/board.js';
import { clickSchema, createPathSchema } from '../board/validation.js';
import { validate, enumSchema, optional, looseObjectSchema, integerSchema } from '../validation.js';

export type ClickTable = 'classic' | 'penalty';

export const clickTableSchema = enumSchema<ClickTable>(['classic', 'penalty']);
const selectionSchema = createPathSchema(0);

/** What decides which cells touch. A game's view has it. */
export interface Geometry extends Size {
  readonly rules?: { readonly adjacency: Adjacency };
}

const UNBOUNDED: Geometry = { rows: Infinity, cols: Infinity };
const geometrySchema = optional(
  looseObjectSchema<Geometry>({
    rows: integerSchema(1),
    cols: integerSchema(1),
    rules: optional(looseObjectSchema({ adjacency: enumSchema(ADJACENCIES) })),
  }),
);

export interface ClickResult {
  readonly selection: Path;
  /** The path that the click submits as a word, if it does. */
  readonly submitted?: Path;
}

/** What one click does to a selection. `null` is a click outside the grid. Without `board`, cells touch in all eight ways. */
export function applyClick(table: ClickTable, selection: Path, cell: Cell | null, board?: Geometry): ClickResult {
  validate(clickTableSchema, table, '/table');
  validate(selectionSchema, selection, '/selection');
  validate(clickSchema, cell, '/cell');
  const geometry = validate(geometrySchema, board, '/board') ?? UNBOUNDED;
  const last = selection.at(-1);
  if (cell === null) return table === 'penalty' && last ? { selection: [], submitted: selection } : { selection };
  if (table === 'penalty' || !last) return { selection: [...selection, cell] };
  if (isSameCell(cell, last)) return { selection: [], submitted: selection };
  if (canExtend(selection, cell, geometry)) return { selection: [...selection, cell] };
  const line = selectLine(selection, cell, geometry);
  return { selection: line && line.length > 1 ? line : [] };
}

/** Whether `cell` is unused, and may follow the path's last cell. */
function canExtend(path: Path, cell: Cell, geometry: Geometry): boolean {
  return (
    canFollow(path, cell, geometry, geometry.rules?.adjacency ?? 'all') && !path.some((used) => isSameCell(used, cell))
  );
}

/** Under `line`, a cell in line with the first one selects all the cells between them. */
function selectLine([first]: Path, cell: Cell, { rules }: Geometry): Path | undefined {
  return first && rules?.adjacency === 'line' ? getStraightPath(first, cell) : undefined;
}

/** A selection while a finger moves: a new neighbour joins it, and a step back takes the last cell off. */
export function applyDrag(selection: Path, cell: Cell, geometry: Geometry): Path {
  const previous = selection.at(-2);
  if (previous && isSameCell(previous, cell)) return selection.slice(0, -1);
  return canExtend(selection, cell, geometry) ? [...selection, cell] : selection;
}

export type CellState = 'last' | 'selected' | 'free';

export function getCellState(selection: Path, cell: Cell): CellState {
  const index = selection.findLastIndex((selected) => isSameCell(selected, cell));
  return index < 0 ? 'free' : index === selection.length - 1 ? 'last' : 'selected';
}
