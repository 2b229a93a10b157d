// What an accepted word does to the board, under the rule `afterWord`.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Path, Tiles, Bonus } from '../board/board.js';
import { dropTiles, listEmptiedCells } from '../board/falling.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { WordgridError } from '../errors.js';
import { refillBoard } from '../generator/refill.js';
import { resolveRules } from '../rules/rules.js';
import type { Values } from '../rules/scoring.js';
import { getTileValues } from '../rules/values.js';
import type { SearchOptions } from '../solver/search.js';
import { computeBoardTotals, type WordTotals } from '../solver/totals.js';
import { getContext, type GameContext } from './context.js';
import type { DealtRound } from './setup.js';
import { getRevision, getCurrentBoard, type Game, type ChangedBoard } from './state.js';

/** The input of `changeBoard`, which is cheap to send to another thread. */
export interface BoardChangeQuery extends Pick<Game, 'setup' | 'deal' | 'changedBoard'> {
  readonly path: Path;
  /** Including the word of `path`. */
  readonly found: readonly string[];
}

/** What verdicts and events show of a board that changes. */
export interface CurrentTiles {
  readonly tiles: Tiles;
  readonly bonuses: readonly Bonus[];
  readonly values: Values | null;
  readonly revision: number;
}

const REFILL_SEED_LENGTH = 24;

/** A share code has the result, which does not give away `seed`. */
export const deriveRefillSeed = (seed: string): string =>
  bytesToHex(sha256(utf8ToBytes(`refill ${seed}`))).slice(0, REFILL_SEED_LENGTH);

/** Without a `refillSeed`, anyone who sees the first tiles can compute the later ones. This adds one if it is needed. */
export function addSecretRefillSeed({ setup, deal }: DealtRound, secret: string): DealtRound {
  const needsSeed = deal.refillSeed === undefined && resolveRules(setup.rules).afterWord === 'refill';
  return { setup, deal: needsSeed ? { ...deal, refillSeed: deriveRefillSeed(secret) } : deal };
}

export function checkRevision(game: Game, revision: number | undefined): void {
  if (revision === undefined || revision === getRevision(game)) return;
  throw new WordgridError(
    'wrong-revision',
    `"revision" is ${revision}, but the tiles are at revision ${getRevision(game)}.`,
    { pointer: '/revision' },
  );
}

export function changeBoard(base: Dictionary, query: BoardChangeQuery, options?: SearchOptions): ChangedBoard {
  const { setup, deal, path, found } = query;
  const { dictionary, rules } = getContext(setup, base);
  const revision = getRevision(query) + 1;
  const search = { board: dropTiles(getCurrentBoard(query), path), dictionary, rules, maxSteps: options?.maxSteps };
  const board =
    rules.afterWord === 'refill'
      ? refillBoard({
          ...search,
          emptiedCells: listEmptiedCells(path),
          seed: `${deal.refillSeed ?? deal.tiles.join('/')} ${revision}`,
        })
      : search.board;
  return { ...board, revision, remaining: computeBoardTotals({ ...search, board }, found) };
}

/** Undefined under `afterWord: "keep"`. */
export function getCurrentTiles(
  game: Pick<Game, 'deal' | 'changedBoard'>,
  { rules, base }: GameContext,
): CurrentTiles | undefined {
  if (rules.afterWord === 'keep') return undefined;
  const board = getCurrentBoard(game);
  const { tiles, bonuses = [] } = board;
  return { tiles, bonuses, values: getTileValues(board, rules.scoring, base) ?? null, revision: getRevision(game) };
}

export const hasNoWords = ({ words, bonusWords = 0 }: WordTotals): boolean => words + bonusWords === 0;
