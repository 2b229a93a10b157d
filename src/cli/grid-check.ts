import { createInvalidOptionError } from '../engine/errors.js';
import type { BoardLine } from './board-lines.js';

/** Four lines of four letters are refused. Nine of nine, or 16 of 16, are as likely to be boards, and get a warning. */
const REFUSED_SIZE = 4;

export const GRID_ADVICE = 'score reads a board a line: join the rows with "/", or use solve.';

/** Checks whether the first lines of `score`'s input are the rows of one square grid, each of which parses as a board. */
export class GridCheck {
  #lineCount = 0;
  #tileCount = 0;

  /** `isActive` is false if flags give the boards' size. It turns false once the check is decided. */
  constructor(private isActive: boolean) {}

  /** Whether the lines so far may yet be refused, so that their scores must not be printed. */
  get isPending(): boolean {
    return this.isActive && this.#tileCount === REFUSED_SIZE;
  }

  addLine({ board, text }: BoardLine): void {
    if (!this.isActive) return;
    const tileCount = board.rows * board.cols;
    this.#tileCount ||= tileCount;
    this.isActive =
      tileCount === this.#tileCount && ++this.#lineCount <= tileCount && tileCount > 1 && !text.includes('/');
  }

  cancel(): void {
    this.isActive = false;
  }

  /** Call it at a blank line, and at the end of the input. */
  endBlock(): void {
    if (!this.isActive || this.#lineCount === 0) return;
    const [size, side] = [this.#tileCount, Math.sqrt(this.#tileCount)];
    const message = `${size} lines of ${size} tiles could be one grid, or ${size} boards of ${side}x${side}. ${GRID_ADVICE}`;
    if (this.#lineCount === size && size === REFUSED_SIZE)
      throw createInvalidOptionError('/tiles', `${message} For the small boards, give --rows ${side}.`);
    if (this.#lineCount === size) console.error(`wordgrid: ${message}`);
    this.cancel();
  }
}
