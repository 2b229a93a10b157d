// Built field by field from what the viewer may see, so that nothing new in a puzzle can leak by default.
import type { Schemas } from '../../contract/schemas.js';
import type { AttemptRow } from '../../database/repositories/attempts.js';
import { computePuzzleExpiry, type StoredPuzzle } from '../../database/stored-puzzle.js';
import type { Dictionary } from '../../engine/dictionary/dictionary.js';
import { formatIsoTime } from '../../engine/game/calendar.js';
import { getPuzzleStatusAt, type AttemptResult } from '../../engine/game/puzzle.js';
import { createGameFromDeal } from '../../engine/game/rounds.js';
import { viewGame, type GameView } from '../../engine/game/view.js';
import { createAttemptView } from './attempt.js';

interface ViewContext {
  readonly dictionary: Dictionary;
  readonly now: number;
  readonly playerCount: number;
  readonly setBy?: AttemptResult;
  readonly isOwner: boolean;
  /** The viewer's own. */
  readonly attempt?: AttemptRow;
}

export const getPuzzleStatus = (puzzle: StoredPuzzle, now: number): Schemas['SealedPuzzle']['status'] =>
  puzzle.isRevealed ? 'closed' : getPuzzleStatusAt(puzzle, now);

export const isPrivatePuzzle = ({ isPrivate, series }: StoredPuzzle): boolean =>
  Boolean(isPrivate || series?.isPrivate);

/** The puzzle as the view of a new solo game, including its letters, seed and share code. */
export function createOpenView({ setup, deal }: StoredPuzzle, dictionary: Dictionary, now: number): GameView {
  return viewGame(createGameFromDeal({ setup, deal }, now), dictionary, now);
}

export function createPuzzleView(
  puzzle: StoredPuzzle,
  { dictionary, now, playerCount, setBy, isOwner, attempt }: ViewContext,
): Schemas['SealedPuzzle'] {
  const { id, title, date, opensAt, closesAt, series } = puzzle;
  const view = createOpenView(puzzle, dictionary, now);
  const { rules, rows, cols, language, timeLimit, tiles, bonuses, values, seed, shareCode } = view;
  const { all, bonus } = view.progress!;
  return {
    ...{ id, title, date, status: getPuzzleStatus(puzzle, now), rules, rows, cols },
    ...{ dictionary: view.dictionary, language, timeLimit },
    ...{ wordCount: all.possibleWords, totalPoints: all.possiblePoints, bonusCount: bonus?.possibleWords ?? 0 },
    ...{
      opensAt: formatIsoTime(opensAt),
      closesAt: formatIsoTime(closesAt),
      expiresAt: formatIsoTime(Math.min(computePuzzleExpiry(puzzle), series?.expiresAt ?? Infinity)),
    },
    ...{ playerCount, setBy, series: series?.id, visibility: isPrivatePuzzle(puzzle) ? 'private' : 'public' },
    attempt: attempt && createAttemptView({ ...attempt, title, date: date ?? null }, now),
    ...(isOwner && { tiles: tiles!, bonuses: bonuses!, values: values ?? undefined, seed, shareCode: shareCode! }),
  };
}
