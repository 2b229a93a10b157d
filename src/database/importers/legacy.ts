// Writes what the key-value stores of 0.1.0 and 0.2.0 held into the tables.
import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { AttemptResult } from '../../engine/game/puzzle.js';
import { SOLO_PLAYER } from '../../engine/game/state.js';
import { checkGame } from '../../engine/game/upgrade.js';
import { syncAttemptBatch } from '../attempt-sync.js';
import { countRows, createNotEmptyError, isEmpty } from '../copy.js';
import { splitIntoChunks } from '../dialect.js';
import { parseState } from '../game-state.js';
import { AggregateChanges } from '../repositories/aggregates.js';
import { insertAttempts, type AttemptRow } from '../repositories/attempts.js';
import { insertGames, selectState, toNewGame } from '../repositories/games.js';
import { upsertKeys, type KeyRow } from '../repositories/idempotency-keys.js';
import { insertPuzzle, lockLivePuzzles, toPuzzleRow } from '../repositories/puzzles.js';
import { insertRoom } from '../repositories/rooms.js';
import { getSetting, setSetting } from '../repositories/settings.js';
import type { Db } from '../schema.js';
import { applyStoredChange, upgradeChange, type StoredGame } from '../stored-game.js';
import type { StoredPuzzle } from '../stored-puzzle.js';
import { createDailySeries } from '../stored-series.js';
import { upgradeRecord, type GameRecord, type RecordFormat1 } from './format-1.js';

export interface LegacyPuzzle {
  /** Room codes and the dailies' secret were stored as puzzles too, as `room-CODE` and `secret`. */
  readonly id: string;
  readonly text: string;
  /** Each `text` is the entry's sort key, a space, and its JSON. */
  readonly entries: readonly { readonly id: string; readonly text: string; readonly isListed: boolean }[];
}

export interface LegacyGame {
  readonly id: string;
  /** Each is a revision, a space, and JSON. */
  readonly records: readonly string[];
  readonly keys: readonly KeyRow[];
}

export interface LegacySource {
  /** How many puzzles and games there are, for progress. */
  readonly itemCount: number;
  listPuzzles(): AsyncIterable<LegacyPuzzle> | Iterable<LegacyPuzzle>;
  listGames(): AsyncIterable<LegacyGame> | Iterable<LegacyGame>;
  /** The keys of requests that created something. */
  listCreationKeys(): Promise<readonly KeyRow[]>;
}

export interface ImportSummary {
  readonly games: number;
  readonly puzzles: number;
  readonly attempts: number;
}

const GAMES_PER_BATCH = 200;

const createFormatError = (): Error => new Error('it holds data of a later release');

export function replayRecords(records: readonly string[]): StoredGame {
  let stored: StoredGame | undefined;
  for (const text of records) {
    const content = JSON.parse(text.slice(text.indexOf(' ') + 1)) as (GameRecord & { format: number }) | RecordFormat1;
    if (!('format' in content ? content.format === 2 : content[0] === 1)) throw createFormatError();
    const { snapshot, changes = [], expiresAt } = 'format' in content ? content : upgradeRecord(content, stored);
    stored = changes.reduce(
      (before, change) => applyStoredChange(before, upgradeChange(change), expiresAt!),
      stored ?? { ...snapshot!, game: checkGame(snapshot!.game) },
    );
  }
  return stored!;
}

function toAttemptRow(puzzle: StoredPuzzle, { id, text, isListed }: LegacyPuzzle['entries'][number]): AttemptRow {
  const entry = JSON.parse(text.slice(text.indexOf(' ') + 1)) as AttemptResult & {
    game: string;
    settledStreak?: number;
  };
  const { name, score, wordCount, ms, game, settledStreak = null } = entry;
  // An entry did not record when it started or was removed. `syncAttemptBatch` fills in the rest from its game.
  const time = Math.floor(puzzle.opensAt);
  return {
    ...{ puzzle_id: puzzle.id, entry_id: id, player_id: id, game_id: game, name: isListed ? name : '', score, ms },
    ...{ word_count: wordCount, settled_streak: settledStreak, created_at: time, removed_at: isListed ? null : time },
    ...{ bonus_count: 0, hints_used: 0, ends_at: time, end_reason: 'ended', series_id: null, standings_date: '' },
  };
}

async function importPuzzle(trx: Db, { text, entries }: LegacyPuzzle): Promise<void> {
  const { format, ...puzzle } = JSON.parse(text) as StoredPuzzle & { format: number };
  if (format !== 1) throw createFormatError();
  const series = puzzle.date === undefined ? undefined : createDailySeries(puzzle.setup.dictionary, puzzle.closesAt);
  await insertPuzzle(trx, {
    ...toPuzzleRow({ ...puzzle, series, slot: puzzle.date }),
    sync_cursor: '',
    is_imported: 1,
  });
  const aggregates = new AggregateChanges();
  const attempts = entries.map((entry) => toAttemptRow(puzzle, entry));
  for (const attempt of attempts) aggregates.add(attempt, 1);
  for (const chunk of splitIntoChunks(attempts)) await insertAttempts(trx, chunk);
  await aggregates.write(trx);
}

/** An attempt's name is kept in its row alone. */
const removeAttemptName = (stored: StoredGame): StoredGame =>
  stored.attempt ? { ...stored, game: { ...stored.game, players: [SOLO_PLAYER] } } : stored;

/** Each game is read back and compared. */
async function importGames(trx: Db, legacyGames: readonly LegacyGame[]): Promise<void> {
  const games = legacyGames.map(({ id, records }) => ({ id, stored: removeAttemptName(replayRecords(records)) }));
  const puzzleIds = await lockLivePuzzles(
    trx,
    games.flatMap(({ stored }) => stored.attempt?.puzzle ?? []),
  );
  const getPuzzleId = ({ attempt }: StoredGame): string | null =>
    attempt && puzzleIds.has(attempt.puzzle) ? attempt.puzzle : null;
  // Compaction computes when each game's keys expire.
  await insertGames(
    trx,
    games.map(({ id, stored }) => ({ ...toNewGame(id, stored, getPuzzleId(stored)), compact_at: 0 })),
  );
  await upsertKeys(
    trx,
    legacyGames.flatMap(({ keys }) => keys),
  );
  for (const { id, stored } of games) {
    const { room } = stored;
    if (room) await insertRoom(trx, { code: room.code, game_id: id, expires_at: Math.ceil(room.expiresAt) });
    const { state, puzzleState } = (await selectState(trx, id))!;
    if (!isDeepStrictEqual(parseState(state, puzzleState), JSON.parse(JSON.stringify(stored))))
      throw new Error('a game differs after the import');
  }
}

/** Reads all of `source`, and with `trx` writes it. The `fingerprint` is a hash of its content, in any order. */
async function readSource(
  source: LegacySource,
  trx: Db | undefined,
  onProgress: (fraction: number) => void,
): Promise<{ summary: ImportSummary; fingerprint: string }> {
  const summary = { games: 0, puzzles: 0, attempts: 0 };
  let fingerprint = 0n;
  const addToFingerprint = (content: unknown): void =>
    void (fingerprint ^= BigInt(`0x${hash('sha256', JSON.stringify(content))}`));
  const reportProgress = (): void => onProgress((summary.games + summary.puzzles) / source.itemCount);
  for await (const puzzle of source.listPuzzles()) {
    const { id, text, entries } = puzzle;
    if (id === 'secret' && trx) await setSetting(trx, 'daily_secret', text);
    // A game has its own room code.
    if (id === 'secret' || id.startsWith('room-')) continue;
    for (const content of [text, ...entries]) addToFingerprint([id, content]);
    if (trx) await importPuzzle(trx, puzzle);
    summary.puzzles++;
    summary.attempts += entries.length;
    reportProgress();
  }
  const batch: LegacyGame[] = [];
  for await (const game of source.listGames()) {
    addToFingerprint([game.id, game.records]);
    summary.games++;
    if (!trx || batch.push(game) < GAMES_PER_BATCH) continue;
    await importGames(trx, batch.splice(0));
    reportProgress();
  }
  if (trx) await importGames(trx, batch);
  if (trx) await upsertKeys(trx, await source.listCreationKeys());
  onProgress(1);
  return { summary, fingerprint: fingerprint.toString(16) };
}

/**
 * One transaction, so an interrupted import leaves the target empty. A target that is not empty is refused, unless this
 * same content was imported into it. `onProgress` gets a fraction from 0 to 1.
 */
export function importLegacy(
  db: Db,
  source: LegacySource,
  onProgress: (fraction: number) => void,
): Promise<ImportSummary> {
  return db.transaction().execute(async (trx) => {
    const existing = await countRows(trx);
    const { summary, fingerprint } = await readSource(source, isEmpty(existing) ? trx : undefined, onProgress);
    if (!isEmpty(existing)) {
      if (fingerprint !== (await getSetting(trx, 'import_fingerprint'))) throw createNotEmptyError(existing);
      return summary;
    }
    const { games, puzzles, attempts } = await countRows(trx);
    if (!isDeepStrictEqual({ games, puzzles, attempts }, summary))
      throw new Error('the target has other row counts than the source');
    for (const { id } of await trx.selectFrom('puzzles').select('id').execute())
      while (await syncAttemptBatch(trx, id, 0, false));
    await setSetting(trx, 'import_fingerprint', fingerprint);
    return summary;
  });
}
