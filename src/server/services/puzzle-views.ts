import type { Schemas } from '../../contract/schemas.js';
import type { AttemptRow } from '../../database/repositories/attempts.js';
import type { PuzzleCursor } from '../../database/repositories/puzzle-lists.js';
import type { StoredPuzzle } from '../../database/stored-puzzle.js';
import type { StoredSeries } from '../../database/stored-series.js';
import type { AttemptResult } from '../../engine/game/puzzle.js';
import { DEFAULT_PAGE_SIZE, decodeCursor, encodeCursor } from '../cursors.js';
import type { Caller } from '../limits/caller.js';
import { isPrivatePuzzle, createPuzzleView } from '../views/puzzle.js';
import { isOwner, findOwnAttempt } from './ownership.js';
import type { Resources } from './resources.js';

/** The result of the round that a challenge was made from, while it is on the leaderboard. */
export async function loadSetterResult(
  { database }: Resources,
  puzzle: StoredPuzzle,
  isOwner: boolean,
): Promise<AttemptResult | undefined> {
  const setter =
    puzzle.setterId === undefined ? undefined : await database.queries.findAttempt(puzzle.id, puzzle.setterId);
  if (setter?.removed_at !== null) return undefined;
  const name = isOwner || !isPrivatePuzzle(puzzle) ? setter.name : '';
  return { name, score: setter.score, wordCount: setter.word_count, ms: setter.ms };
}

/** Reads what a puzzle's view needs beside the puzzle. `attempt` is the viewer's own. */
export async function loadPuzzleView(
  resources: Resources,
  puzzle: StoredPuzzle,
  isOwner: boolean,
  attempt?: AttemptRow,
): Promise<Schemas['SealedPuzzle']> {
  const { dictionaries, database, clock } = resources;
  const [dictionary, playerCount, setBy] = await Promise.all([
    dictionaries.load(puzzle.setup.dictionary),
    database.queries.countListed(puzzle.id),
    loadSetterResult(resources, puzzle, isOwner),
  ]);
  return createPuzzleView(puzzle, { dictionary, now: clock(), playerCount, setBy, isOwner, attempt });
}

export interface PuzzleListParameters {
  readonly limit?: number;
  readonly cursor?: string;
  readonly order?: 'oldest' | 'newest';
}

/** A page of the puzzles of `series`, or without it of all. With a `playerKey` as the token, each has the caller's attempt. */
export async function loadPuzzlePage(
  resources: Resources,
  series: StoredSeries | undefined,
  { limit = DEFAULT_PAGE_SIZE, cursor, order }: PuzzleListParameters,
  caller: Caller,
): Promise<Schemas['PuzzleList']> {
  const isForOwner = !series || isOwner(series, caller);
  const after = decodeCursor<PuzzleCursor>(cursor, ['integer', 'integer', 'id']);
  const query = { seriesId: series?.id, isOpenedOnly: !isForOwner, isNewestFirst: order === 'newest', after, limit };
  const { puzzles, next } = await resources.database.queries.listPuzzles(query, resources.clock());
  const views = puzzles.map(async (puzzle) =>
    loadPuzzleView(resources, puzzle, isForOwner, await findOwnAttempt(resources, puzzle, caller)),
  );
  return { puzzles: await Promise.all(views), nextCursor: next ? encodeCursor(next) : null };
}
