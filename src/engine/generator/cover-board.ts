// Generates a board under the rule `cover`.
import type { Size, Board } from '../board/board.js';
import { getGrid } from '../board/grid.js';
import { createSeededRandom } from '../dice/random.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { formatWord } from '../dictionary/hangul.js';
import { normalizeWords } from '../dictionary/overrides.js';
import { createInvalidOptionError, WordgridError } from '../errors.js';
import { formatCount } from '../format-count.js';
import { createConflictError } from '../rules/combinations.js';
import { getCoverWords } from '../rules/cover.js';
import { getRollSize, resolveRules, type Rules } from '../rules/rules.js';
import { searchStepCounter } from '../solver/worklist.js';
import { createBlockedWordFinder } from './blocked-words.js';
import { layOutCover } from './cover-layout.js';
import { findShape, getCoverSize, type RequestedSize } from './cover-size.js';
import { checkNoContainedWord, pickWords } from './cover-words.js';
import { splitWordIntoTiles } from './plant.js';
import { validateWordsToPlant } from './required-words.js';
import { checkTarget, type Target } from './target.js';
import { placeWildcardsAndBonuses } from './wildcards-and-bonuses.js';

export interface CoverBoardOptions extends RequestedSize {
  readonly seed: string;
  readonly spanningWord?: string | undefined;
  readonly target?: Target | undefined;
  readonly maxSteps?: number | undefined;
}

/** A seed with this suffix gives a cover that spells no rude word, under any rules. Few covers do by chance. */
export const FIT_COVER_SUFFIX = '.fit';

/** About a second. */
const MAX_STEPS = 40_000_000;
/** After this many runs on the same words, others are picked from `target.pickFrom`. */
const RUNS_PER_PICK = 5;
const MAX_PICKS = 1000;

/** The other fields of a target need cells that are free to change. */
function checkCoverTarget(target: Target, rules: Rules): void {
  const field = Object.entries(target).find(
    ([name, value]) => value !== undefined && value !== false && name !== 'pickFrom' && name !== 'exclude',
  )?.[0];
  if (field) throw createConflictError(rules, 'cover', `"target/${field}"`, `/target/${field}`);
}

function checkCanSpan(word: string, tileCount: number, { rows, cols }: Size): void {
  if (tileCount >= Math.min(rows, cols)) return;
  throw createInvalidOptionError(
    '/spanningWord',
    `"spanningWord" is ${formatWord(word)}, with ${formatCount(tileCount, 'letter')}. To span ${rows}x${cols} it needs ${Math.min(rows, cols)}.`,
  );
}

export function generateCoverBoard(dictionary: Dictionary, rules: Rules, options: CoverBoardOptions): Board {
  const { seed, target: { pickFrom = [], ...target } = {}, maxSteps = MAX_STEPS } = options;
  checkCoverTarget(target, rules);
  const candidates = validateWordsToPlant(
    pickFrom,
    '/target/pickFrom',
    dictionary.withOverrides({ allowWords: normalizeWords(pickFrom, dictionary.language, '/target/pickFrom') }),
    rules,
  );
  const { excluded } = checkTarget(target, dictionary, rules);
  const { words: required, spanningWord } = getCoverWords(dictionary, options.spanningWord, candidates);
  const { language } = dictionary;
  checkNoContainedWord(required, language);
  const countTiles = (word: string): number => splitWordIntoTiles(word, language, rules.plainQ).length;
  const requiredTileCount = required.reduce((sum, word) => sum + countTiles(word), 0);
  const preferred = getRollSize(rules);
  const { rows = preferred.rows, cols = preferred.cols } = options;
  const fillsBoard = (pickedCount: number): boolean =>
    findShape(requiredTileCount + pickedCount, options, preferred) !== undefined;
  const layoutRules = seed.endsWith(FIT_COVER_SUFFIX)
    ? resolveRules({ ...rules, familySafe: true }, dictionary)
    : rules;
  const random = createSeededRandom(seed);
  const lastStep = searchStepCounter.steps + maxSteps;
  const hasStepsLeft = (): boolean => searchStepCounter.steps < lastStep;

  for (let pickCount = 0; pickCount < MAX_PICKS && hasStepsLeft(); pickCount++) {
    const picked = pickWords({
      required,
      candidates,
      tileCount: rows * cols - requiredTileCount,
      language,
      countTiles,
      fillsBoard,
      random,
    });
    const words = [...required, ...picked.words];
    const size = getCoverSize(
      requiredTileCount + picked.tileCount,
      options,
      preferred,
      rules.plainQ ? 'letter' : 'tile',
    );
    if (spanningWord) checkCanSpan(spanningWord, countTiles(spanningWord), size);
    const grid = getGrid(size, rules.adjacency);
    const findBlockedPaths = createBlockedWordFinder({
      dictionary,
      rules: layoutRules,
      planted: words,
      excluded,
      maxSteps,
    });
    const layout = layOutCover(
      { words, spanningWord, grid, language, plainQ: rules.plainQ, findBlockedPaths, random, hasStepsLeft },
      RUNS_PER_PICK,
    );
    if (!layout) continue;
    const cover = words.map((word, index) => ({
      word,
      path: layout.paths[index]!.map((cell) => grid.cells[cell]!),
      ...(word === spanningWord && { spanning: true as const }),
    }));
    return { ...placeWildcardsAndBonuses(seed, size, rules).buildBoard(layout.faces), cover };
  }
  const blockedText = rules.familySafe || excluded.length > 0 ? ', and no rude or excluded word is spelled' : '';
  throw new WordgridError(
    'target-unreachable',
    `No cover was found in which each word has only one path${spanningWord ? `, ${formatWord(spanningWord)} spans the board` : ''}${blockedText}. Try another seed, or replace words that share many letters.`,
    { pointer: '/requiredWords' },
  );
}
