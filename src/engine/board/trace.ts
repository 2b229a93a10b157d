import { isSpellable, WILDCARD } from '../dictionary/language.js';
import { countCodePoints, getSegmentation, type Segmentation } from '../dictionary/letters.js';
import { WordgridError } from '../errors.js';
import { isTurnAllowed, type Adjacency } from './adjacency.js';
import { BLOCKED, type Board, type Path } from './board.js';
import { getGrid } from './grid.js';

const MAX_STEPS = 20_000;
/** Longer than any word. It bounds the recursion depth. */
const MAX_LENGTH = 1000;
const LONG_WORD = 12;

/**
 * Large enough for any word in a game. Allocating a table for each word causes full garbage collections in a burst of
 * long words.
 */
const sharedTable = /* @__PURE__ */ new Int8Array(1 << 16);

const getClearedTable = (size: number): Int8Array =>
  size <= sharedTable.length ? sharedTable.fill(0, 0, size) : new Int8Array(size);

/** For each index in `word` at which a letter starts, the index after it. A wildcard matches only such a range. */
function indexLetterEnds(word: string, { splitLetters }: Segmentation): Map<number, number> {
  const letterEnds = new Map<number, number>();
  let start = 0;
  for (const letter of splitLetters(word)) {
    if (isSpellable(letter)) letterEnds.set(start, start + letter.length);
    start += letter.length;
  }
  return letterEnds;
}

/** A necessary condition, by code point. A wildcard can supply as many code points as the word's longest letter has. */
function hasEnoughLetters(word: string, tiles: readonly string[], { splitLetters }: Segmentation): boolean {
  const letters = tiles.join('');
  const countOccurrences = (letter: string, text: string): number => text.split(letter).length - 1;
  const missingCounts = Array.from(new Set(word), (letter) =>
    Math.max(0, countOccurrences(letter, word) - countOccurrences(letter, letters)),
  );
  const wildcardCount = countOccurrences(WILDCARD, letters);
  const maxLetterLength = wildcardCount > 0 ? Math.max(...splitLetters(word).map(countCodePoints)) : 0;
  return missingCounts.reduce((sum, amount) => sum + amount, 0) <= wildcardCount * maxLetterLength;
}

/**
 * A path that spells `word`, which must be normalised as the tiles are, or undefined if the board has none.
 * With `scorePath` it is the best path, and otherwise the first.
 */
export function findPath(
  board: Board,
  word: string,
  adjacency: Adjacency,
  scorePath?: (path: Path) => number,
  segmentation = getSegmentation(),
): Path | undefined {
  const { cells, neighbours } = getGrid(board, adjacency);
  if (word === '' || word.length > MAX_LENGTH) return undefined;
  const tiles = cells.map(({ row, col }) => board.tiles[row]![col]!);
  // Most words are short, and fail quickly without this.
  if (word.length > LONG_WORD && !hasEnoughLetters(word, tiles, segmentation)) return undefined;
  // Memo of `canFinish` by word index and cell: 0 is unknown, 1 is true and -1 is false.
  const canFinishMemo = getClearedTable(word.length * tiles.length);
  const onPath = tiles.map(() => false);
  const path: number[] = [];
  let best = undefined as { path: Path; points: number } | undefined;
  let steps = 0;
  let letterEnds: Map<number, number> | undefined;

  /** The index in `word` after `tile` if it matches at index `at`, or else -1. */
  function matchTile(tile: string, at: number): number {
    if (tile === WILDCARD) return (letterEnds ??= indexLetterEnds(word, segmentation)).get(at) ?? -1;
    return tile !== BLOCKED && tile !== '' && word.startsWith(tile, at) ? at + tile.length : -1;
  }

  /**
   * Whether the rest of the word could be spelled from here if cells were reusable. This pruning prevents exponential
   * time on words like AAAA...B.
   */
  function canFinish(cell: number, at: number): boolean {
    const key = at * tiles.length + cell;
    if (canFinishMemo[key] === 0) {
      const end = matchTile(tiles[cell]!, at);
      const canFinishHere = end === word.length || (end >= 0 && neighbours[cell]!.some((next) => canFinish(next, end)));
      canFinishMemo[key] = canFinishHere ? 1 : -1;
    }
    return canFinishMemo[key] === 1;
  }

  /** Keeps the complete path if it is the best so far, and returns whether the search can stop. */
  function recordPath(): boolean {
    const completePath = path.map((cell) => cells[cell]!);
    const points = scorePath?.(completePath) ?? 0;
    if (points > (best?.points ?? -1)) best = { path: completePath, points };
    return !scorePath;
  }

  function extend(cell: number, at: number): boolean {
    if (onPath[cell] || !canFinish(cell, at)) return false;
    if (path.length > 1 && !isTurnAllowed(cells[path.at(-2)!], cells[path.at(-1)!]!, cells[cell]!, adjacency))
      return false;
    if (++steps > MAX_STEPS) return false;
    const end = matchTile(tiles[cell]!, at);
    path.push(cell);
    onPath[cell] = true;
    if (end === word.length ? recordPath() : neighbours[cell]!.some((next) => extend(next, end))) return true;
    onPath[cell] = false;
    path.pop();
    return false;
  }

  tiles.some((_, cell) => extend(cell, 0));
  if (steps <= MAX_STEPS || !hasEnoughLetters(word, tiles, segmentation)) return best?.path;
  throw new WordgridError('work-limit', `Tracing "word" exceeded the limit of ${MAX_STEPS} steps.`);
}
