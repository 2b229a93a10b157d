// Keeps one hit of each word, and scores it. Where a word's points depend on its path, that is its best hit.
// A step's sum and factor follow from its parent's, so a pass over the steps scores every path.
import { hasWildcard } from '../board/board.js';
import { BONUS_FACTORS } from '../board/bonuses.js';
import * as layout from '../dictionary/layout.js';
import { LIMITS } from '../limits.js';
import * as scoring from '../rules/scoring.js';
import { getTileValueFunction } from '../rules/values.js';
import { hasJoiningTile } from './joining-search.js';
import * as lengthTable from './length-table.js';
import { keepNewWords } from './new-words.js';
import type { Search } from './search.js';
import type { WordCache } from './word-cache.js';
import * as worklist from './worklist.js';

const { ID_MASK, LENGTH_BITS, LENGTH_MASK } = layout;
const { getLetterFactor, computeWordPoints } = scoring;
const { allowedLengths, pointsByLength, termsByLength, loadRules } = lengthTable;
const { CAPACITY, FIRST_START, hits, parents, stepCells, tags } = worklist;

/** The small kernel's extra positions are below this index, and must have no value. */
const SMALL_KERNEL_POSITIONS = 32;

const cellValues = new Int32Array(LIMITS.boardCells);
const cellFactors = new Uint8Array(LIMITS.boardCells);
const sums = new Int32Array(CAPACITY);
const factors = new Float64Array(CAPACITY).fill(1, FIRST_START);
/** The points of each hit that `selectWordHits` has kept. */
export const hitPoints = new Int32Array(CAPACITY);

/** What a word's points depend on. */
export type ScoredBy = 'length' | 'letters' | 'path';

/** Loads the scoring tables for `search`, and returns what a word's points depend on. */
export function loadScoring({ board, dictionary, rules }: Search): ScoredBy {
  if (loadRules(rules) && board.bonuses === undefined) return 'length';
  const getTileValue = getTileValueFunction(rules.scoring, dictionary);
  let cell = 0;
  let hasLongTile = false;
  for (const line of board.tiles) {
    for (const tile of line) {
      cellValues[cell++] = getTileValue ? getTileValue(tile) : 0;
      hasLongTile ||= tile.length > 1;
    }
  }
  cellValues.fill(0, cell, SMALL_KERNEL_POSITIONS);
  cellFactors.fill(1, 0, Math.max(cell, SMALL_KERNEL_POSITIONS));
  for (const { row, col, type } of board.bonuses ?? []) {
    cellValues[row * board.cols + col]! *= getLetterFactor(rules.scoring, type);
    cellFactors[row * board.cols + col] = BONUS_FACTORS[type].word;
  }
  // A tile of several letters may have a value of its own.
  const hasOwnValues = 'letterValues' in rules.scoring && rules.scoring.letterValues !== 'standard' && hasLongTile;
  const hasJoining = hasLongTile && dictionary.sources.some(({ graph }) => hasJoiningTile(board, graph));
  return board.bonuses || hasOwnValues || hasJoining || hasWildcard(board) ? 'path' : 'letters';
}

function sumSteps(lastStep: number): void {
  for (let step = 0; step <= lastStep; step++) sums[step] = (sums[parents[step]!]! + cellValues[stepCells[step]!]!) | 0;
}

function multiplySteps(lastStep: number): void {
  for (let step = 0; step <= lastStep; step++)
    factors[step] = factors[parents[step]!]! * cellFactors[stepCells[step]!]!;
}

const computeStepPoints = (step: number, factor: number): number =>
  computeWordPoints(sums[step]!, factor, termsByLength[tags[step]! & LENGTH_MASK]!) | 0;

/**
 * Keeps each word's best hit, and stores its points in `wordCache.scratch`, since a later batch may have a better
 * path.
 */
function keepBestHits(hitCount: number, wordCache: WordCache): number {
  multiplySteps(hits[hitCount - 1]!);
  const { stamps, stamp, scratch: best } = wordCache;
  let better = 0;
  for (let index = 0; index < hitCount; index++) {
    const step = hits[index]!;
    const tag = tags[step]!;
    const id = (tag >>> LENGTH_BITS) & ID_MASK;
    const points = computeStepPoints(step, factors[step]!);
    // As in `keepNewWords`, sign masks replace branches. `previousBest` is -1 for a word that has not been visited.
    const previousBest = best[id]! | ((0 - (stamps[id]! ^ stamp)) >> 31);
    const betterMask = (previousBest - points) >> 31;
    stamps[id] = stamp;
    best[id] = previousBest + ((points - previousBest) & betterMask);
    hits[better] = step;
    hitPoints[better] = points;
    better = (better + (allowedLengths[tag & LENGTH_MASK]! & betterMask)) | 0;
  }
  let kept = 0;
  for (let index = 0; index < better; index++) {
    const step = (hits[kept] = hits[index]!);
    const points = (hitPoints[kept] = hitPoints[index]!);
    kept = (kept + 1 + ((points - best[(tags[step]! >>> LENGTH_BITS) & ID_MASK]!) >> 31)) | 0;
  }
  return kept;
}

/** Returns how many hits are left. By `path`, a word of an earlier batch comes again if this one has a better path for it. */
export function selectWordHits(
  scoredBy: ScoredBy,
  hitCount: number,
  wordCache: WordCache,
  steps: worklist.StepReader,
): number {
  if (hitCount === 0) return 0;
  if (scoredBy !== 'length') {
    steps.fillStepCells?.(hits[hitCount - 1]!);
    sumSteps(hits[hitCount - 1]!);
  }
  if (scoredBy === 'path') return keepBestHits(hitCount, wordCache);
  const kept = keepNewWords(hitCount, wordCache);
  for (let index = 0; index < kept; index++) {
    const step = hits[index]!;
    hitPoints[index] = scoredBy === 'length' ? pointsByLength[tags[step]! & LENGTH_MASK]! : computeStepPoints(step, 1);
  }
  return kept;
}
