import type { Schemas } from '../../contract/schemas.js';
import type { AttemptRow } from '../../database/repositories/attempts.js';
import { computeExpiry } from '../../database/stored-game.js';
import type { StoredPuzzle } from '../../database/stored-puzzle.js';
import { WordgridError } from '../../engine/errors.js';
import { cleanName } from '../../engine/game/names.js';
import { checkPuzzleOpen, createAttempt } from '../../engine/game/puzzle.js';
import { createGameFromDeal } from '../../engine/game/rounds.js';
import type { Game } from '../../engine/game/state.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import type { NewItems, AttemptEntry } from '../repositories/creations.js';
import type { Reply } from '../repositories/idempotency.js';
import type { LoadedGame } from '../repositories/loader.js';
import { createId, deriveEntryId } from '../tokens.js';
import { createBoard } from '../views/board.js';
import { checkNameAllowed } from './name-filter.js';
import { grantAnswers } from './ownership.js';
import type { Resources } from './resources.js';
import { updateBoard, type BoardReply } from './updates.js';

type NewGameItem = NonNullable<NewItems['game']>;

/** An attempt's game with its entry, ready to be saved. */
export async function prepareAttempt(
  { database: { queries }, clock }: Resources,
  game: Game,
  { entryId, ...entry }: Pick<AttemptEntry, 'puzzle' | 'playerId' | 'name'> & { entryId: string },
): Promise<NewGameItem> {
  const [{ id, series, date }, now] = [entry.puzzle, clock()];
  const [createdAt, settledStreak] = await Promise.all([
    queries.getNextAttemptTime(entry.playerId, now),
    series && date !== undefined ? queries.getSettledStreak(series.id, entry.playerId, date) : null,
  ]);
  const stored = { game, attempt: { puzzle: id, entryId }, version: 0, expiresAt: computeExpiry(game, now) };
  return { id: createId(), stored, entry: { ...entry, createdAt, settledStreak } };
}

export class AttemptService {
  constructor(private readonly resources: Resources) {}

  /** Starts the attempt of a `playerKey`, or returns the one that it has. */
  async start(
    puzzleId: string,
    { name, playerKey, practice }: Schemas['NewAttempt'],
    caller: Caller,
  ): Promise<Reply<Schemas['Board']>> {
    const { puzzles, players, creations, database, loader } = this.resources;
    // A second round follows a concurrent request with this key, or a change to the puzzle.
    for (;;) {
      const puzzle = await puzzles.read(puzzleId);
      const [playerId, entryId] = [await players.identify(playerKey, puzzle), deriveEntryId(puzzle.salt, playerKey)];
      const existing = !practice && (await database.queries.findAttempt(puzzleId, entryId));
      if (existing) return this.#createReply(await this.#resume(puzzle, existing), false);
      const game = await (practice
        ? this.#preparePractice(puzzle, playerId, caller)
        : this.#prepare({ puzzle, playerId, entryId, name }, caller));
      const result = await creations.save({ game }, caller);
      if (result === 'saved') return this.#createReply(loader.load(game.id, game.stored), true);
      if (result === 'full')
        throw new WordgridError('game-full', `The series is full: its "maxPlayers" is ${puzzle.series!.maxPlayers}.`);
    }
  }

  async rename(gameId: string, name: string, caller: Caller): Promise<BoardReply> {
    const [attemptName, english] = [cleanName(name), await this.resources.dictionaries.load('en')];
    return updateBoard(this.resources, gameId, caller, ({ game, dictionary, attempt }) => {
      if (!attempt) throw new ApiError('forbidden', 'Only an attempt at a puzzle has a name to change.');
      checkNameAllowed(name, game.setup, { dictionary, english }, caller);
      return { game, changes: [], attemptName };
    });
  }

  async #createReply(loaded: LoadedGame, isCreated: boolean): Promise<Reply<Schemas['Board']>> {
    return { value: await this.resources.views.addStanding(loaded, createBoard(loaded)), isCreated };
  }

  async #resume(puzzle: StoredPuzzle, { game_id }: AttemptRow): Promise<LoadedGame> {
    const loaded = await this.resources.games.find(game_id);
    if (loaded) return loaded;
    checkPuzzleOpen(puzzle, this.resources.clock());
    throw new WordgridError('game-over', 'This "playerKey" has used its one attempt, and that game was deleted.', {
      playerMessage: { code: 'error.attempt-used' },
    });
  }

  async #prepare(entry: Parameters<typeof prepareAttempt>[2], caller: Caller): Promise<NewGameItem> {
    const { dictionaries, database, clock } = this.resources;
    const { puzzle, playerId, name } = entry;
    const [dictionary, english] = [await dictionaries.load(puzzle.setup.dictionary), await dictionaries.load('en')];
    checkNameAllowed(name, puzzle.setup, { dictionary, english }, caller);
    const cleanedEntry = { ...entry, name: cleanName(name) };
    const game = createAttempt(puzzle, puzzle.isRevealed ? Math.max(clock(), puzzle.closesAt) : clock());
    const next =
      puzzle.series?.isSequential &&
      (await database.queries.findFirstUnfinishedPuzzle(puzzle.series.id, playerId, clock()));
    if (next && next.id !== puzzle.id)
      throw new ApiError('out-of-sequence', `The series is sequential: finish the puzzle ${next.id} first.`);
    return prepareAttempt(this.resources, game, cleanedEntry);
  }

  /** An ordinary solo game with the puzzle's deal. It has no entry, and so is in no standing. */
  async #preparePractice(puzzle: StoredPuzzle, playerId: string, caller: Caller): Promise<NewGameItem> {
    const { dictionaries, clock } = this.resources;
    if (!(await grantAnswers(this.resources, puzzle, caller)))
      throw new ApiError('forbidden', 'Until the puzzle closes, "practice" is for its owner only.');
    const { id, setup, deal, series, date } = puzzle;
    await dictionaries.load(setup.dictionary);
    const game = createGameFromDeal({ setup: { ...setup, sealed: true }, deal }, clock());
    const practice = { id, entryId: createId(), series: series?.id, date };
    return {
      id: createId(),
      stored: { game, practice, version: 0, expiresAt: computeExpiry(game, clock()) },
      playerId,
    };
  }
}
