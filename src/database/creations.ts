// Inserts new games, puzzles, series and attempts, within the transaction of `saveWrites`.
import { ALL_TIME, getSeriesEntryId, type AggregateChanges } from './repositories/aggregates.js';
import { insertAttempts, type AttemptRow } from './repositories/attempts.js';
import { insertGames, type NewGame } from './repositories/games.js';
import { claimCreationKey } from './repositories/idempotency-keys.js';
import { insertPlayers } from './repositories/players.js';
import { insertPuzzle, lockLivePuzzles, type PuzzleRow } from './repositories/puzzles.js';
import { lockSeries, extendSeriesLife, insertSeries, type SeriesRow } from './repositories/series.js';
import { countSeriesPlayers } from './repositories/statistics.js';
import type { Db } from './schema.js';

export interface NewAttempt {
  readonly row: AttemptRow;
  /** The words that its game has already. */
  readonly words?: readonly string[];
  /** That of the puzzle as the attempt's game has it. */
  readonly puzzleRevision: number;
  /** That of its series. */
  readonly maxPlayers?: number | null;
}

/** A series, a puzzle, a game, or an attempt with its game. A puzzle may come with its series or its first attempt. */
export interface Creation {
  readonly series?: SeriesRow;
  readonly puzzle?: PuzzleRow;
  readonly game?: NewGame;
  readonly attempt?: NewAttempt;
  /** Nothing is created if this key has a reply already. */
  readonly key?: { readonly keyHash: string; readonly reply: string; readonly now: number };
}

export type CreationResult =
  | 'saved'
  /** The key has a reply, or the attempt exists. */
  | 'repeated'
  /** The attempt's puzzle, or the puzzle's series, has been deleted. */
  | 'gone'
  /** The attempt's puzzle has changed since it was read. */
  | 'outdated'
  /** The puzzle's slot has a puzzle. */
  | 'taken'
  /** The series has `maxPlayers` other players. */
  | 'full';

async function savePuzzle(trx: Db, puzzle: PuzzleRow): Promise<CreationResult> {
  const { series_id, closes_at } = puzzle;
  if (series_id !== null && !(await lockSeries(trx, series_id))) return 'gone';
  if (!(await insertPuzzle(trx, puzzle))) return 'taken';
  if (series_id !== null) await extendSeriesLife(trx, series_id, closes_at);
  return 'saved';
}

/** `newPlayers` are those that this transaction has admitted to each series so far, and gains this one. */
async function admitPlayer(
  trx: Db,
  { series_id, player_id }: AttemptRow,
  maxPlayers: number,
  newPlayers: Map<string, Set<string>>,
): Promise<boolean> {
  const admitted = newPlayers.getOrInsert(series_id!, new Set());
  await lockSeries(trx, series_id!);
  const key = { series_id: series_id!, period: ALL_TIME, entry_id: getSeriesEntryId(series_id!, player_id) };
  if (
    admitted.has(player_id) ||
    (await trx
      .selectFrom('standings')
      .select('entry_id')
      .where((eb) => eb.and(key))
      .executeTakeFirst())
  )
    return true;
  if ((await countSeriesPlayers(trx, series_id!)) + admitted.size >= maxPlayers) return false;
  admitted.add(player_id);
  return true;
}

async function saveAttempts(
  trx: Db,
  attempts: readonly NewAttempt[],
  aggregates: AggregateChanges,
): Promise<CreationResult[]> {
  const revisions = await lockLivePuzzles(
    trx,
    attempts.map(({ row }) => row.puzzle_id),
  );
  const newPlayers = new Map<string, Set<string>>();
  const refusals: (CreationResult | undefined)[] = [];
  for (const { row, puzzleRevision, maxPlayers } of attempts) {
    if (revisions.get(row.puzzle_id) !== puzzleRevision)
      refusals.push(revisions.has(row.puzzle_id) ? 'outdated' : 'gone');
    else refusals.push(!maxPlayers || (await admitPlayer(trx, row, maxPlayers, newPlayers)) ? undefined : 'full');
  }
  const newGameIds = await insertAttempts(
    trx,
    attempts.flatMap(({ row }, index) => (refusals[index] ? [] : row)),
  );
  const saved = attempts.filter(({ row }) => newGameIds.has(row.game_id));
  for (const { row, words } of saved) aggregates.add(row, 1, words);
  await insertPlayers(
    trx,
    saved.map(({ row }) => ({ id: row.player_id, created_at: row.created_at })),
  );
  for (const [seriesId, usedAt] of new Map(saved.map(({ row }) => [row.series_id, row.created_at])))
    if (seriesId !== null) await extendSeriesLife(trx, seriesId, usedAt);
  return attempts.map(({ row }, index) => refusals[index] ?? (newGameIds.has(row.game_id) ? 'saved' : 'repeated'));
}

export async function saveCreations(
  trx: Db,
  creations: readonly Creation[],
  aggregates: AggregateChanges,
): Promise<CreationResult[]> {
  const results = new Map<Creation, CreationResult>(creations.map((creation) => [creation, 'saved']));
  const getRemaining = (): Creation[] => creations.filter((creation) => results.get(creation) === 'saved');
  for (const creation of creations) {
    const { key, series, puzzle } = creation;
    if (key && !(await claimCreationKey(trx, key.keyHash, key.reply, key.now))) {
      results.set(creation, 'repeated');
      continue;
    }
    if (series) await insertSeries(trx, [series]);
    const result = puzzle ? await savePuzzle(trx, puzzle) : 'saved';
    results.set(creation, result);
    if (key && result !== 'saved')
      await trx.deleteFrom('idempotency_keys').where('game_id', '=', '').where('key_hash', '=', key.keyHash).execute();
  }
  const withAttempts = getRemaining().filter(({ attempt }) => attempt);
  const attemptResults = await saveAttempts(
    trx,
    withAttempts.map(({ attempt }) => attempt!),
    aggregates,
  );
  withAttempts.forEach((creation, index) => results.set(creation, attemptResults[index]!));
  await insertGames(
    trx,
    getRemaining().flatMap(({ game }) => game ?? []),
  );
  return [...results.values()];
}
