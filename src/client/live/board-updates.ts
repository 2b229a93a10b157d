// Applies incremental updates to a Board between snapshots.
import type { Path } from '../../engine/board/board.js';
import { findBestPath } from '../../engine/rules/ruled-board.js';
import type { Schemas } from '../client.js';
import type { WordEntry } from './entries.js';

type Board = Schemas['Board'];
type PlayerEvent = Extract<Schemas['GameEvent'], { player: unknown }>;
type CurrentTiles = Pick<Schemas['Verdict'], 'tiles' | 'bonuses' | 'values' | 'revision'>;

/** An untimed attempt still accepts bonus words after its last required word has ended it. */
export const isAcceptingWords = (board: Board | undefined): boolean =>
  board?.status === 'playing' || board?.acceptsBonusWords === true;

function addToCounts(counts: Schemas['Counts'], points: number): Schemas['Counts'] {
  return { ...counts, foundWords: counts.foundWords + 1, foundPoints: counts.foundPoints + points };
}

function addToProgress(progress: Schemas['Progress'], found: Schemas['Word']): Schemas['Progress'] {
  const { all, common, bonus } = progress;
  if (found.bonus) return { ...progress, bonus: { ...bonus!, foundWords: bonus!.foundWords + 1 } };
  return {
    ...progress,
    all: addToCounts(all, found.points),
    common: found.common ? addToCounts(common, found.points) : common,
  };
}

/** A word arrives twice, in its verdict and in its event, in either order. The event's copy has more fields. */
function addWord(board: Board, found: Schemas['Word']): Board {
  const index = board.words.findIndex(({ word }) => word === found.word);
  if (index >= 0) return { ...board, words: board.words.with(index, found) };
  return { ...board, words: [...board.words, found], progress: addToProgress(board.progress!, found) };
}

/** A path for a typed word, or an empty one if the search fails. The server uses the same search and work limit. */
export function findWordPath(board: Board, word: string): Path {
  try {
    return findBestPath(board, word) ?? [];
  } catch {
    return [];
  }
}

/** Applies an accepted word. A penalty is left to its event, since the board may include it already. */
export function applyAcceptedWord(board: Board, entry: WordEntry): Board {
  const { round, word, path, points = 0, common = false, bonus, spanning, endsAt = board.endsAt } = entry;
  if (board.round !== round || !isAcceptingWords(board) || board.words.some((found) => found.word === word)) {
    return board;
  }
  const found = {
    word,
    points,
    common,
    path: [...(path ?? findWordPath(board, word))],
    ...(bonus && { bonus }),
    ...(spanning && { spanning }),
  };
  // The extended deadline applies at once, so that play does not stop at the old one.
  return { ...addWord(board, found), score: board.score + points, endsAt };
}

/** Tiles arrive twice, in a verdict and in an event, so an older revision can follow a newer one. */
export function applyNewerTiles(board: Board, { tiles, bonuses, values, revision = 0 }: CurrentTiles): Board {
  return revision > (board.revision ?? Infinity)
    ? {
        ...board,
        tiles: tiles!,
        bonuses: bonuses!,
        values: values!,
        revision,
        ...(board.hintCells && { hintCells: [] }),
      }
    : board;
}

export function applyPlayerEvent(board: Board, { type, player, own }: PlayerEvent): Board {
  if (type === 'left')
    return { ...board, players: board.players!.filter(({ playerId }) => playerId !== player.playerId) };
  // A move that is saved just after the end is followed by a full Board.
  if (board.status === 'ended' && !board.acceptsBonusWords && type !== 'joined') return board;
  const { players } = board;
  const index = players?.findIndex(({ playerId }) => playerId === player.playerId) ?? -1;
  const withPlayer = players
    ? { ...board, players: index < 0 ? [...players, player] : players.with(index, player) }
    : board;
  if (!own) return withPlayer;
  const { found, tiles, bonuses, values, revision, ...ownFields } = own;
  const withTiles = applyNewerTiles(withPlayer, { tiles, bonuses, values, revision });
  return { ...(found ? addWord(withTiles, found) : withTiles), ...ownFields, score: player.score };
}
