import { deleteGame, removeAttempt, erasePlayer } from './attempt-deletion.js';
import { syncAttempts, resumeAttemptSync, type ChangeContext } from './attempt-sync.js';
import { CommitQueue } from './commit-queue.js';
import { compactGames } from './compaction.js';
import type { Connection } from './connection.js';
import type { Creation } from './creations.js';
import { runTransaction } from './dialect.js';
import { deleteExpired } from './expiry.js';
import { getPuzzleLeaderboard, getAttemptStanding } from './leaderboards/puzzle-leaderboard.js';
import { RangeSums } from './leaderboards/range-sums.js';
import { getSeriesLeaderboard, type SeriesPageQuery } from './leaderboards/series-leaderboard.js';
import { deletePuzzle, deleteSeries } from './puzzle-deletion.js';
import { findAttempt } from './repositories/attempts.js';
import { readGame, readStoredGame, listVersions } from './repositories/games.js';
import { findCreationReply } from './repositories/idempotency-keys.js';
import {
  getNextAttemptTime,
  getPlayerTotals,
  listSeriesTotals,
  listHistory,
  listFamilySafeDictionaries,
  listImportedSalts,
  claimAttempts,
  renamePlayer,
} from './repositories/players.js';
import {
  listPuzzles,
  findSlotPuzzle,
  findLastOpenPuzzle,
  findFirstUnfinishedPuzzle,
  hasPrivatePuzzle,
} from './repositories/puzzle-lists.js';
import { findPuzzle, markRevealed, updatePuzzle } from './repositories/puzzles.js';
import { insertRoom, findRoomGame } from './repositories/rooms.js';
import { findSeries, listSeries, updateSeries } from './repositories/series.js';
import { getSetting, setSetting, initializeSetting } from './repositories/settings.js';
import { countListed, getPuzzleCounts, countSeriesPlayers } from './repositories/statistics.js';
import { getSettledStreak } from './repositories/streaks.js';
import {
  leaseWebhooks,
  settleWebhook,
  listTimedOutGames,
  clearDeadlines,
  reportClosedPuzzles,
} from './repositories/webhooks.js';
import type { Db } from './schema.js';
import type { StoredPuzzle } from './stored-puzzle.js';
import type { GameUpdate } from './writes.js';

/** The database operations of the server. Arguments and results are plain data, since they cross threads. */
export type Queries = ReturnType<typeof createQueries>;

/** `onChanged` gets the ids of games that a query other than `updateGame` has changed or deleted. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Queries` is inferred from it.
export function createQueries(
  connection: Connection,
  onChanged: (gameIds: readonly string[]) => void,
  hasWebhooks = false,
) {
  const { db } = connection;
  const commits = new CommitQueue(connection, hasWebhooks);
  const rangeSums = new RangeSums(db);

  function bind<Args extends unknown[], Result>(query: (db: Db, ...args: Args) => Promise<Result>) {
    return (...args: Args): Promise<Result> => query(db, ...args);
  }

  function reportChanged(gameIds: readonly string[]): void {
    connection.notify(gameIds);
    onChanged(gameIds);
  }

  const createContext = (now: number): ChangeContext => ({ now, hasWebhooks, onChanged: reportChanged });

  /** Resolves once no file holds a copy of what `deletion` has deleted. */
  async function eraseAfter<Result>(deletion: Promise<Result>): Promise<Result> {
    const result = await deletion;
    await connection.eraseDeleted();
    return result;
  }

  return {
    create: (creation: Creation) => commits.create(creation),

    updateGame: (update: GameUpdate) => commits.update(update),
    readGame: bind(readGame),
    readStoredGame: bind(readStoredGame),
    listVersions: bind(listVersions),
    deleteGame: (id: string, now: number) =>
      eraseAfter(deleteGame(db, id, createContext(now)).then(() => reportChanged([id]))),
    findCreationReply: bind(findCreationReply),
    insertRoom: bind(insertRoom),
    findRoomGame: bind(findRoomGame),

    findPuzzle: bind(findPuzzle),
    listPuzzles: bind(listPuzzles),
    markRevealed: bind(markRevealed),
    countListed: bind(countListed),
    getPuzzleCounts: bind(getPuzzleCounts),
    getPuzzleLeaderboard: bind(getPuzzleLeaderboard),
    deletePuzzle: (id: string, now: number) => eraseAfter(deletePuzzle(db, id, now, reportChanged)),
    /** Resolves to false if the puzzle has changed since `before`, and otherwise once its attempts are up to date. */
    async updatePuzzle(before: StoredPuzzle, after: StoredPuzzle, now: number): Promise<boolean> {
      const isSaved = await runTransaction(db, (trx) => updatePuzzle(trx, before, after));
      if (isSaved) await syncAttempts(db, after.id, createContext(now));
      return isSaved;
    },

    findAttempt: bind(findAttempt),
    getAttemptStanding: bind(getAttemptStanding),
    getSettledStreak: bind(getSettledStreak),
    getNextAttemptTime: bind(getNextAttemptTime),
    removeAttempt: (puzzleId: string, entryId: string, now: number) =>
      eraseAfter(removeAttempt(db, puzzleId, entryId, now)),

    findSeries: bind(findSeries),
    listSeries: bind(listSeries),
    updateSeries: bind(updateSeries),
    countSeriesPlayers: bind(countSeriesPlayers),
    findSlotPuzzle: bind(findSlotPuzzle),
    findLastOpenPuzzle: bind(findLastOpenPuzzle),
    findFirstUnfinishedPuzzle: bind(findFirstUnfinishedPuzzle),
    hasPrivatePuzzle: bind(hasPrivatePuzzle),
    getSeriesLeaderboard: (id: string, query: SeriesPageQuery, now: number) =>
      getSeriesLeaderboard(db, rangeSums, id, query, now),
    deleteSeries: (id: string, now: number) => eraseAfter(deleteSeries(db, id, now, reportChanged)),

    getPlayerTotals: bind(getPlayerTotals),
    listSeriesTotals: bind(listSeriesTotals),
    listHistory: bind(listHistory),
    listFamilySafeDictionaries: bind(listFamilySafeDictionaries),
    listImportedSalts: bind(listImportedSalts),
    claimAttempts: bind(claimAttempts),
    renamePlayer: (id: string, name: string) => eraseAfter(renamePlayer(db, id, name)),
    erasePlayer: (id: string, now: number) => eraseAfter(erasePlayer(db, id, createContext(now))),

    leaseWebhooks: bind(leaseWebhooks),
    settleWebhook: bind(settleWebhook),
    listTimedOutGames: bind(listTimedOutGames),
    clearDeadlines: bind(clearDeadlines),
    reportClosedPuzzles: bind(reportClosedPuzzles),

    getSetting: bind(getSetting),
    setSetting: bind(setSetting),
    initializeSetting: bind(initializeSetting),
    compactGames: bind(compactGames),
    deleteExpired: bind(deleteExpired),
    resumeAttemptSync: (now: number) => resumeAttemptSync(db, createContext(now)),
    checkWritable: () => connection.checkWritable(),
  };
}
