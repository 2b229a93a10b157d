import { validate } from '../validation.js';
import { createBoard, getPathLetters, type Path, type Tiles } from './board.js';
import { checkPathOnBoard, createPathSchema, tileRowsSchema } from './validation.js';

const pathSchema = createPathSchema(0);

/** The letters along a path. Blocked cells have none. */
export function spell(tiles: Tiles, path: Path): string {
  const board = createBoard(validate(tileRowsSchema, tiles, '/tiles'));
  checkPathOnBoard(board, validate(pathSchema, path, '/path'));
  return getPathLetters(board, path);
}
