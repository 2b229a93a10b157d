// Finds the cover of given tiles: a path for each required word, such that every open cell is used exactly once.
import { optional } from 'valibot';
import { BLOCKED, hasWildcard, createBoard, type Path, type Board, type CoverWord } from '../board/board.js';
import { measureSpanShortfall, listDiagonalIndexes } from '../board/shapes.js';
import { findPath } from '../board/trace.js';
import { checkSize } from '../board/validation.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { formatWord } from '../dictionary/hangul.js';
import { getSegmentation, isJoiningTile } from '../dictionary/letters.js';
import { normalizePhrase } from '../dictionary/phrases.js';
import { createInvalidOptionError, createWorkLimitError, type WordgridError } from '../errors.js';
import { formatCount } from '../format-count.js';
import { LIMITS } from '../limits.js';
import { boundedStringSchema } from '../validation.js';
import { createConflictError, createRequirementError } from './combinations.js';
import type { Rules } from './rules.js';

export interface CoverWords {
  /** Normalised. */
  readonly words: readonly string[];
  readonly spanningWord?: string | undefined;
}

/** One path of a word. */
interface Candidate {
  readonly path: Path;
  /** A bit for each of its cells. */
  readonly cellMask: bigint;
  /** A bit for each of its diagonal steps. Undefined if the path crosses itself. */
  readonly diagonalMask: bigint | undefined;
}

/** The candidates that one search may test against a placed word. */
const MAX_TESTS = 2_000_000;

export const spanningWordSchema = optional(boundedStringSchema(1, LIMITS.typedLength));

const createWordsError = (message: string): WordgridError => createInvalidOptionError('/requiredWords', message);
const toMask = (indexes: readonly number[]): bigint =>
  indexes.reduce((mask, index) => mask | (1n << BigInt(index)), 0n);

/** The dictionary's `requiredWords`, as those of a cover. `candidates` are others that the `spanningWord` may name. */
export function getCoverWords(
  { overrides, language }: Dictionary,
  spanningText: string | undefined,
  candidates: readonly string[] = [],
): CoverWords {
  const words = [...overrides.required];
  const spanningWord = spanningText === undefined ? undefined : normalizePhrase(spanningText, language);
  if (words.length + candidates.length === 0) throw createWordsError('The rule "cover" requires "requiredWords".');
  if (spanningWord === undefined || words.includes(spanningWord)) return { words, spanningWord };
  if (candidates.includes(spanningWord)) return { words: [...words, spanningWord], spanningWord };
  throw createInvalidOptionError(
    '/spanningWord',
    `"spanningWord" is ${formatWord(spanningWord)}, which is not among the "requiredWords".`,
  );
}

export function checkNoSpanningWord(spanningWord: string | undefined): void {
  if (spanningWord !== undefined) throw createRequirementError('spanningWord', '"cover"');
}

function checkLetters({ tiles }: Board, words: readonly string[]): void {
  const openTiles = tiles.flat().filter((tile) => tile !== BLOCKED);
  // A letter can span joining tiles, so only code points can be counted then.
  const { splitLetters } = getSegmentation(openTiles.some(isJoiningTile) ? 'code-point' : 'grapheme');
  const [boardLetters, wordLetters] = [openTiles.flatMap(splitLetters), words.flatMap(splitLetters)];
  const surplus = wordLetters.length - boardLetters.length;
  if (surplus !== 0) {
    const capacity = formatCount(boardLetters.length, boardLetters.length === openTiles.length ? 'cell' : 'letter');
    throw createWordsError(
      `The words have ${formatCount(wordLetters.length, 'letter')}, and the board has ${capacity}: ${surplus > 0 ? 'drop' : 'add'} ${formatCount(Math.abs(surplus), 'letter')}.`,
    );
  }
  for (const letter of new Set(wordLetters)) {
    const [needed, present] = [wordLetters, boardLetters].map(
      (letters) => letters.filter((other) => other === letter).length,
    );
    if (needed! > present!)
      throw createWordsError(`The words need ${needed} of the letter ${letter}, and the board has ${present}.`);
  }
}

/** The paths of `word`, in reading order of their cells. */
function listCandidates(board: Board, word: string, isSpanning: boolean, { adjacency }: Rules): Candidate[] {
  const paths: Path[] = [];
  findPath(board, word, adjacency, (path) => paths.push(path));
  if (paths.length === 0) throw createWordsError(`${formatWord(word)} is not on the board.`);
  const fitting = isSpanning ? paths.filter((path) => measureSpanShortfall(path, board) === 0) : paths;
  if (fitting.length === 0)
    throw createInvalidOptionError(
      '/spanningWord',
      `"spanningWord" is ${formatWord(word)}, and no path of it touches two opposite edges.`,
    );
  return fitting.map((path) => {
    const diagonals = listDiagonalIndexes(path, board.cols);
    const cellMask = toMask(path.map(({ row, col }) => row * board.cols + col));
    return {
      path,
      cellMask,
      diagonalMask: new Set(diagonals).size === diagonals.length ? toMask(diagonals) : undefined,
    };
  });
}

/** Selects one candidate of each word so that none conflict. It always continues with the word that has the fewest. */
function selectCandidates(
  candidateLists: readonly (readonly Candidate[])[],
  hasConflict: (a: Candidate, b: Candidate) => boolean,
): Candidate[] | undefined {
  const selected: Candidate[] = [];
  let testCount = 0;
  function selectNext(remaining: readonly { index: number; candidates: readonly Candidate[] }[]): boolean {
    const [next, ...others] = remaining.toSorted((a, b) => a.candidates.length - b.candidates.length);
    return (
      !next ||
      next.candidates.some((candidate) => {
        selected[next.index] = candidate;
        testCount += others.reduce((sum, { candidates }) => sum + candidates.length, 0);
        if (testCount > MAX_TESTS) throw createWorkLimitError();
        return selectNext(
          others.map(({ index, candidates }) => ({
            index,
            candidates: candidates.filter((other) => !hasConflict(candidate, other)),
          })),
        );
      })
    );
  }
  return selectNext(candidateLists.map((candidates, index) => ({ index, candidates }))) ? selected : undefined;
}

/** Prefers a cover in which no paths cross. Throws an error that says why, if there is none. */
export function findCover(board: Board, { words, spanningWord }: CoverWords, rules: Rules): CoverWord[] {
  if (hasWildcard(board)) throw createConflictError(rules, 'cover', 'a wildcard (?) in "tiles"', '/tiles');
  checkSize(board.rows, board.cols, LIMITS.gameCells, '/tiles');
  checkLetters(board, words);
  const candidateLists = words.map((word) => listCandidates(board, word, word === spanningWord, rules));
  const overlaps = (a: Candidate, b: Candidate): boolean => (a.cellMask & b.cellMask) !== 0n;
  const selected =
    selectCandidates(
      candidateLists.map((candidates) => candidates.filter(({ diagonalMask }) => diagonalMask !== undefined)),
      (a, b) => overlaps(a, b) || (a.diagonalMask! & b.diagonalMask!) !== 0n,
    ) ?? selectCandidates(candidateLists, overlaps);
  if (!selected) throw createWordsError('Each word is on the board, but there is no cover: some always share a cell.');
  return words.map((word, index) => ({
    word,
    path: selected[index]!.path,
    ...(word === spanningWord && { spanning: true }),
  }));
}

/** A generated cover can have words that were picked for it, and those are then required too. */
export function addCoverWords(dictionary: Dictionary, cover: readonly CoverWord[]): Dictionary {
  const requiredWords = cover.map(({ word }) => word).filter((word) => !dictionary.overrides.required.has(word));
  return dictionary.withOverrides({ requiredWords });
}

/** Under the rule `cover`, returns the board with its cover, and the dictionary that requires its words. */
export function resolveCover(
  board: Board,
  dictionary: Dictionary,
  rules: Rules,
  spanningWord?: string,
): { board: Board; dictionary: Dictionary } {
  if (!rules.cover) {
    checkNoSpanningWord(spanningWord);
    return { board: board.cover ? createBoard(board.tiles, board.bonuses) : board, dictionary };
  }
  if (board.cover) return { board, dictionary: addCoverWords(dictionary, board.cover) };
  const normalized = createBoard(board.tiles.map((line) => line.map(dictionary.language.normalize)));
  return {
    board: { ...board, cover: findCover(normalized, getCoverWords(dictionary, spanningWord), rules) },
    dictionary,
  };
}
