// The list of this browser's games, with their results.
import crc32 from 'crc-32/crc32.js';
import { formatWord } from '../../engine/dictionary/hangul.js';
import type { Board } from '../api.js';
import { summarizeGame } from '../game-summary.js';
import { updatePersonalBest, getGameKind, recordDeal } from './bests.js';
import {
  loadItem,
  loadGames,
  removeItem,
  saveItem,
  type LatestRound,
  type SavedGame,
  type RoundResult,
  type GameCredentials,
} from './storage.js';

const MAX_SAVED_GAMES = 100;
const MAX_EARLIER_ROUNDS = 50;

export const loadGame = (id: string): SavedGame | undefined => loadItem(`game.${id}`);

function saveIfChanged(game: SavedGame): void {
  if (JSON.stringify(game) !== JSON.stringify(loadGame(game.id))) saveItem(`game.${game.id}`, game);
}

/** Uses this device's clock. A party may have continued since it was saved, which only the server can confirm. */
export function hasExpired({ gone, latest }: SavedGame): boolean {
  return gone === true || (latest !== undefined && Date.parse(latest.expiresAt) < Date.now());
}

export function isRunning(game: SavedGame): boolean {
  const { status, endsAt } = game.latest ?? {};
  return !hasExpired(game) && status !== 'ended' && !(endsAt && Date.parse(endsAt) < Date.now());
}

export function deleteGame(game: SavedGame): void {
  updatePersonalBest(game);
  removeItem(`game.${game.id}`);
}

/** Saves a game, or adds `credentials` to a saved one. Deletes expired games beyond the newest `MAX_SAVED_GAMES`. */
export function registerGame(credentials: GameCredentials, isParty: boolean): void {
  saveIfChanged({ ...loadGame(credentials.id), ...credentials, isParty, playedAt: Date.now() });
  loadGames().slice(MAX_SAVED_GAMES).filter(hasExpired).forEach(deleteGame);
}

/** Returns the running solo game with this `shareCode`, if any. */
export function findRunningGame(shareCode: string): SavedGame | undefined {
  return loadGames().find((game) => !game.isParty && isRunning(game) && game.latest?.code === crc32.str(shareCode));
}

function computeRoundKind(board: Board, stored: LatestRound | undefined): string | undefined {
  // An ended round keeps its `kind`, even if its tiles are displayed again.
  if (stored?.round === board.round && stored.status === 'ended') return stored.kind;
  // A puzzle attempt has a leaderboard instead of a personal best.
  return board.tiles !== null && recordDeal(board) && !board.players && !board.puzzle ? getGameKind(board) : undefined;
}

function buildLatestRound(board: Board, { playerId, latest }: SavedGame): LatestRound {
  const { round, status, score, endsAt, expiresAt, players, shareCode } = board;
  return {
    ...{ round, status, score, endsAt, expiresAt },
    summary: summarizeGame(board),
    words: board.words.map(({ word, display }) => display ?? formatWord(word)),
    rank:
      players?.find((player) => player.playerId === playerId)?.rank ??
      (latest?.round === round ? latest.rank : undefined),
    code: shareCode === null ? undefined : crc32.str(shareCode),
    kind: computeRoundKind(board, latest),
  };
}

const STATUS_ORDER: Readonly<Record<LatestRound['status'], number>> = { waiting: 0, playing: 1, ended: 2 };

/** Positive if the board is newer than `stored`, and negative if older, as it may be in a tab that was hidden. */
function compareProgress(stored: LatestRound, { round, status, words }: Board): number {
  return (
    round - stored.round || STATUS_ORDER[status] - STATUS_ORDER[stored.status] || words.length - stored.words.length
  );
}

function archiveLatestRound({ latest, earlier = [], isParty }: SavedGame): readonly RoundResult[] {
  const { round, score, words, rank, status } = latest!;
  const result = { round, score, words, rank, isProvisional: isParty && status !== 'ended' };
  return words.length === 0 ? earlier : [result, ...earlier].slice(0, MAX_EARLIER_ROUNDS);
}

export function recordBoard(board: Board): void {
  const stored = loadGame(board.id);
  if (!stored || (stored.latest && compareProgress(stored.latest, board) < 0)) return;
  const isNextRound = stored.latest !== undefined && stored.latest.round < board.round;
  if (isNextRound) updatePersonalBest(stored);
  const latest = buildLatestRound(board, stored);
  const playedAt = stored.latest && compareProgress(stored.latest, board) > 0 ? Date.now() : stored.playedAt;
  const game = {
    ...stored,
    playedAt,
    puzzle: board.puzzle?.id,
    latest,
    earlier: isNextRound ? archiveLatestRound(stored) : stored.earlier,
  };
  saveIfChanged(game);
  if (latest.status === 'ended') updatePersonalBest(game);
}

export function recordState(id: string, state: Partial<SavedGame>): void {
  const stored = loadGame(id);
  if (stored) saveIfChanged({ ...stored, ...state });
}
