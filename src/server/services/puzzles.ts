import type { Schemas } from '../../contract/schemas.js';
import { isLongGame, LONG_GAME_WORDS } from '../../database/stored-game.js';
import { computePuzzleExpiry, type StoredPuzzle } from '../../database/stored-puzzle.js';
import type { StoredSeries } from '../../database/stored-series.js';
import { createInvalidOptionError, WordgridError } from '../../engine/errors.js';
import { addSecretRefillSeed } from '../../engine/game/after-word.js';
import { DAY_MS, formatIsoTime } from '../../engine/game/calendar.js';
import { getClockAt } from '../../engine/game/clock.js';
import { cleanName } from '../../engine/game/names.js';
import {
  parseTimeOption,
  resolvePuzzleMetadata,
  changePuzzleMetadata,
  convertToAttempt,
  type PuzzleMetadata,
} from '../../engine/game/puzzle.js';
import { getDateSlot, getSlotAt, getSlotMetadata, applyTemplate, type Slot } from '../../engine/game/series.js';
import { SOLO_PLAYER, type Game } from '../../engine/game/state.js';
import { LIMITS } from '../../engine/limits.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import { IdempotencyKey, type Reply } from '../repositories/idempotency.js';
import { createId, createToken, deriveEntryId, hashToken } from '../tokens.js';
import { getPuzzleStatus, createPuzzleView } from '../views/puzzle.js';
import { authorize } from './access.js';
import { prepareAttempt } from './attempts.js';
import { createOnce, dealRound, type Prepared } from './creation.js';
import { checkNameAllowed } from './name-filter.js';
import { checkOwner, findOwnAttempt, isOwner, checkOperator } from './ownership.js';
import { loadPuzzleView, loadPuzzlePage, loadSetterResult, type PuzzleListParameters } from './puzzle-views.js';
import type { Resources } from './resources.js';

type PuzzleView = Schemas['SealedPuzzle'];

/** The round that a challenge begins with. */
interface ChallengeRound {
  readonly game: Game;
  readonly name: string;
  readonly playerKey: string;
}

/** A `date` is a slot. On a schedule of intervals, so is the interval of `opensAt`, or by default the next one. */
function resolveSlot(series: StoredSeries | undefined, request: Schemas['NewPuzzle'], now: number): Slot | undefined {
  if (request.date !== undefined && !series) throw createInvalidOptionError('/date', '"date" requires "series".');
  if (request.date !== undefined) return getDateSlot(request.date);
  if (!series?.schedule || series.schedule === 'daily') return undefined;
  const time = parseTimeOption(request, 'opensAt') ?? now + series.schedule.everySeconds * 1000;
  return getSlotAt(series.schedule, series.createdAt, time);
}

/** A slot gives the default title and times. It may lie in the past, which adds a puzzle to an archive. */
function resolveMetadata(
  series: StoredSeries | undefined,
  slot: Slot | undefined,
  request: Schemas['NewPuzzle'],
  now: number,
): PuzzleMetadata {
  if (!series || !slot) return resolvePuzzleMetadata({ ...request, title: request.title ?? series?.title }, now);
  if (slot.opensAt >= now + LIMITS.puzzleDays * DAY_MS)
    throw createInvalidOptionError(
      slot.date ? '/date' : '/opensAt',
      `${slot.key} must be within ${LIMITS.puzzleDays} days from now.`,
    );
  if (computePuzzleExpiry({ ...slot, series }) <= now)
    throw createInvalidOptionError(
      slot.date ? '/date' : '/opensAt',
      `${slot.key} is older than the series' "retentionDays" (${series.retentionDays}).`,
    );
  return changePuzzleMetadata(
    getSlotMetadata(series.title, slot),
    slot.date ? request : { ...request, opensAt: undefined },
    now,
  );
}

export class PuzzleService {
  constructor(private readonly resources: Resources) {}

  async create(request: Schemas['NewPuzzle'], caller: Caller): Promise<Reply<PuzzleView>> {
    const { series: seriesId, date, title, opensAt, closesAt, visibility, ...options } = request;
    const timing = { date, title, opensAt, closesAt };
    const series = seriesId === undefined ? undefined : await this.resources.puzzles.readSeries(seriesId);
    if (series) checkOwner(series, caller);
    return createOnce(this.resources, caller, IdempotencyKey.forSecretReply(caller), async () => {
      const now = this.resources.clock();
      const slot = resolveSlot(series, timing, now);
      const metadata = resolveMetadata(series, slot, timing, now);
      const dealt = await dealRound(this.resources, caller, series ? applyTemplate(series.template, options) : options);
      const puzzle = {
        ...addSecretRefillSeed(dealt, createToken()),
        ...metadata,
        series,
        slot: slot?.key,
        date: slot?.date,
        isPrivate: visibility === 'private',
      };
      // A built-in daily may have no row yet.
      return { ...(await this.#prepare(puzzle, caller)), series: series?.ownerId === null ? series : undefined };
    });
  }

  async createChallenge(gameId: string, request: Schemas['NewChallenge'], caller: Caller): Promise<Reply<PuzzleView>> {
    const { games, puzzles, dictionaries } = this.resources;
    const { name, playerKey, title = caller.getTranslator().format('game.challenge-title'), closesAt } = request;
    const reply = await createOnce(this.resources, caller, IdempotencyKey.forChallenge(caller, gameId), async () => {
      const loaded = await games.read(gameId, { revealsAnswers: true });
      authorize(loaded, caller, 'viewer');
      const { game, dictionary, attempt, now } = loaded;
      const { setup, deal } = game;
      const clock = getClockAt(game.clock, now);
      if (setup.multiplayer)
        throw new ApiError('forbidden', 'A challenge requires a solo game, and this game is multiplayer.');
      if (clock.status !== 'ended')
        throw new WordgridError('game-not-over', 'A challenge requires a round whose status is "ended".');
      // A copy of a series' open puzzle would give its players the answers.
      const original = attempt && (await puzzles.find(attempt.puzzle));
      if (original?.series && getPuzzleStatus(original, now) === 'open')
        return { reply: { value: await loadPuzzleView(this.resources, original, false) } };
      if (isLongGame(game))
        throw new WordgridError('work-limit', `The round exceeds a challenge's limit of ${LONG_GAME_WORDS} words.`);
      const puzzle = {
        setup: { ...setup, sealed: undefined },
        deal,
        ...resolvePuzzleMetadata({ title, closesAt }, now),
      };
      checkNameAllowed(name, setup, { dictionary, english: await dictionaries.load('en') }, caller);
      return this.#prepare(puzzle, caller, {
        game: { ...game, clock, round: 1, players: [SOLO_PLAYER] },
        name: cleanName(name),
        playerKey,
      });
    });
    // The saved reply leaves out `setBy`, so that it holds no name of a player who is erased later.
    const challenge = await puzzles.find(reply.value.id);
    return {
      ...reply,
      value: { ...reply.value, setBy: challenge && (await loadSetterResult(this.resources, challenge, true)) },
    };
  }

  async get(id: string, caller: Caller): Promise<PuzzleView> {
    const puzzle = await this.resources.puzzles.read(id);
    const attempt = await findOwnAttempt(this.resources, puzzle, caller);
    // A wrong token is refused instead of being treated as none.
    if (caller.token !== undefined && !attempt) checkOwner(puzzle, caller);
    return loadPuzzleView(this.resources, puzzle, isOwner(puzzle, caller), attempt);
  }

  list(parameters: PuzzleListParameters, caller: Caller): Promise<Schemas['PuzzleList']> {
    checkOperator(caller);
    return loadPuzzlePage(this.resources, undefined, { order: 'newest', ...parameters }, caller);
  }

  /** Resolves once every attempt is scored again. */
  async update(
    id: string,
    { allowWords = [], banWords = [], visibility, ...options }: Schemas['PuzzleChanges'],
    caller: Caller,
  ): Promise<PuzzleView> {
    const { puzzles, dictionaries, workers, database, clock } = this.resources;
    // A second round follows a concurrent change.
    for (;;) {
      const before = await puzzles.read(id);
      checkOwner(before, caller);
      const { setup, deal, closesAt } = before;
      const metadata = changePuzzleMetadata(before, options, clock());
      if (before.isRevealed && metadata.closesAt !== closesAt)
        throw new WordgridError(
          'closed',
          `The puzzle closed at ${formatIsoTime(closesAt)} and its answers were read, so "closesAt" is final.`,
        );
      const corrected =
        allowWords.length + banWords.length > 0 &&
        (await workers.run(caller, 'correct', await dictionaries.load(setup.dictionary), {
          setup,
          deal,
          corrections: { allowWords, banWords },
        }));
      const after = {
        ...before,
        ...metadata,
        ...corrected,
        ...(visibility && { isPrivate: visibility === 'private' }),
      };
      if (!(await database.queries.updatePuzzle(before, after, clock()))) continue;
      caller.addStoredBytes(JSON.stringify([allowWords, banWords]).length);
      return loadPuzzleView(this.resources, after, true);
    }
  }

  /** With its attempts, and the games of those that have ended. */
  async delete(id: string, caller: Caller): Promise<void> {
    const { puzzles, database, clock } = this.resources;
    checkOwner(await puzzles.read(id), caller);
    await database.queries.deletePuzzle(id, clock());
  }

  async #prepare(
    dealt: Omit<StoredPuzzle, 'id' | 'salt'>,
    caller: Caller,
    setter?: ChallengeRound,
  ): Promise<Prepared<PuzzleView>> {
    const { dictionaries, workers, players, clock } = this.resources;
    const dictionary = await dictionaries.load(dealt.setup.dictionary);
    const { setup } = await workers.run(caller, 'pin', dictionary, { setup: dealt.setup, deal: dealt.deal });
    const [id, ownerToken, salt] = [createId(), createToken(), createToken()];
    const setterId = setter && deriveEntryId(salt, setter.playerKey);
    const puzzle = { ...dealt, setup, id, ownerId: hashToken(ownerToken), salt, setterId };
    const game =
      setter &&
      (await prepareAttempt(this.resources, convertToAttempt({ ...setter.game, setup }, dealt), {
        puzzle,
        entryId: setterId!,
        playerId: await players.identify(setter.playerKey, puzzle),
        name: setter.name,
      }));
    const view = createPuzzleView(puzzle, {
      dictionary,
      now: clock(),
      playerCount: game ? 1 : 0,
      isOwner: true,
    });
    return { puzzle, game, reply: { value: { ...view, ownerToken }, isCreated: true } };
  }
}
