import type { Adjacency } from '../board/adjacency.js';
import { createBoard, type Bonus, type CoverWord, type Path, type Tiles } from '../board/board.js';
import { findPath } from '../board/trace.js';
import { WILDCARD, type LanguageSettings } from '../dictionary/language.js';
import { getSegmentation } from '../dictionary/letters.js';
import { createPathScorer, type Scoring, type Values } from './scoring.js';

/** A board with all that tracing and scoring need, and no dictionary. A game's view is one, once the game has started. */
export interface RuledBoard {
  readonly tiles: Tiles | null;
  readonly bonuses?: readonly Bonus[] | null | undefined;
  readonly cover?: readonly CoverWord[] | undefined;
  /** Unless only a word's length counts. */
  readonly values?: Values | null | undefined;
  /** Only its `letterUnit` is used. */
  readonly language?: LanguageSettings | undefined;
  readonly rules: {
    readonly adjacency: Adjacency;
    readonly scoring: Scoring;
    readonly cover?: boolean;
    readonly wordBank?: boolean;
  };
}

export function computePathPoints({ tiles, bonuses, values, language, rules }: RuledBoard, path: Path): number {
  return createPathScorer(
    createBoard(tiles!, bonuses),
    rules.scoring,
    values,
    getSegmentation(language?.letterUnit),
  )(path);
}

/** Whether views show a selection's points, which is when they depend on letter values or bonus cells. */
export const needsPointsPreview = ({ bonuses, rules }: RuledBoard): boolean =>
  'letterValues' in rules.scoring || Boolean(bonuses?.length);

/** Whether found words stay marked on the board, as on a theme board and in a word search. */
export const marksFoundWords = ({ cover, wordBank }: RuledBoard['rules']): boolean => Boolean(cover || wordBank);

export const findCoverWord = ({ cover }: Pick<RuledBoard, 'cover'>, word: string): CoverWord | undefined =>
  cover?.find((entry) => entry.word === word);

/** The path on which a normalised word scores most. That of a cover's word is its own. */
export function findBestPath(
  { tiles, bonuses, cover, values, language, rules }: RuledBoard,
  word: string,
): Path | undefined {
  const ownPath = findCoverWord({ cover }, word)?.path;
  if (ownPath) return ownPath;
  const board = createBoard(tiles!, bonuses);
  const isSpecialTile = (tile: string): boolean => tile === WILDCARD || tile.length > 1;
  const dependsOnPath = board.bonuses ?? (values && board.tiles.some((line) => line.some(isSpecialTile)));
  const segmentation = getSegmentation(language?.letterUnit);
  return findPath(
    board,
    word,
    rules.adjacency,
    dependsOnPath ? createPathScorer(board, rules.scoring, values, segmentation) : undefined,
    segmentation,
  );
}
