import type { Schemas } from '../../contract/schemas.js';
import type { StoredPuzzle } from '../../database/stored-puzzle.js';
import {
  DEFAULT_SERIES_SETTINGS,
  DEFAULT_RETENTION_MS,
  getDailyDictionary,
  getDailySeriesId,
  type SeriesSettings,
  type StoredSeries,
} from '../../database/stored-series.js';
import { createInvalidOptionError, WordgridError } from '../../engine/errors.js';
import { formatIsoDate } from '../../engine/game/calendar.js';
import { cleanName } from '../../engine/game/names.js';
import type { RoundOptions } from '../../engine/game/options.js';
import { getDateSlot, getSlotAt, type Slot } from '../../engine/game/series.js';
import { resolveRules } from '../../engine/rules/rules.js';
import { omitUndefinedFields } from '../../engine/validation.js';
import { DEFAULT_PAGE_SIZE, decodeCursor, toPage } from '../cursors.js';
import { createSeriesNotFoundError, ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import { IdempotencyKey, type Reply } from '../repositories/idempotency.js';
import { createToken, createId, hashToken } from '../tokens.js';
import { getPuzzleStatus } from '../views/puzzle.js';
import { createSeriesView } from '../views/series.js';
import { createOnce, dealRound } from './creation.js';
import { isOwner, checkOperator, checkOwner, findOwnAttempt } from './ownership.js';
import { loadPuzzlePage, loadPuzzleView, type PuzzleListParameters } from './puzzle-views.js';
import type { Resources } from './resources.js';
import { Slots } from './slots.js';

type PuzzleView = Schemas['SealedPuzzle'];

/** Only the settings that `request` has. */
function parseSettings({ title, visibility, sequential, ...others }: Schemas['NewSeries']): Partial<SeriesSettings> {
  return omitUndefinedFields({
    ...others,
    title: title === undefined ? undefined : cleanName(title, 'title'),
    isPrivate: visibility && visibility === 'private',
    isSequential: sequential,
  });
}

/** Leaves out what needs `requiredWords` that the template may lack. */
function omitWordOptions({ target: _, ...template }: RoundOptions): RoundOptions {
  const rules = resolveRules(template.rules);
  return rules.cover && !template.requiredWords
    ? { ...template, rules: { ...rules, cover: false }, spanningWord: undefined }
    : template;
}

export class SeriesService {
  readonly #slots: Slots;

  constructor(private readonly resources: Resources) {
    this.#slots = new Slots(resources);
  }

  create(request: Schemas['NewSeries'], caller: Caller): Promise<Reply<Schemas['Series']>> {
    return createOnce(this.resources, caller, IdempotencyKey.forSecretReply(caller), async () => {
      const settings = { ...DEFAULT_SERIES_SETTINGS, ...parseSettings(request) };
      await this.#checkTemplate(settings, caller);
      const [ownerToken, createdAt] = [createToken(), this.resources.clock()];
      const series = {
        ...settings,
        id: createId(),
        ownerId: hashToken(ownerToken),
        createdAt,
        expiresAt: createdAt + DEFAULT_RETENTION_MS,
      };
      return { series, reply: { value: { ...createSeriesView(series, 0, true), ownerToken }, isCreated: true } };
    });
  }

  async get(id: string, caller: Caller): Promise<Schemas['Series']> {
    const series = await this.resources.puzzles.readSeries(id);
    return this.#loadView(series, isOwner(series, caller));
  }

  async list(
    { limit = DEFAULT_PAGE_SIZE, cursor }: { limit?: number; cursor?: string },
    caller: Caller,
  ): Promise<Schemas['SeriesList']> {
    checkOperator(caller);
    const { database, clock } = this.resources;
    const list = await database.queries.listSeries(
      clock(),
      limit + 1,
      decodeCursor<[number, string]>(cursor, ['integer', 'id']),
    );
    const { items, nextCursor } = toPage(list, limit, ({ createdAt, id }) => [createdAt, id]);
    return { series: await Promise.all(items.map((series) => this.#loadView(series, true))), nextCursor };
  }

  /** A new template or schedule applies to the puzzles that are made afterwards. */
  async update(id: string, request: Schemas['NewSeries'], caller: Caller): Promise<Schemas['Series']> {
    const series = await this.resources.puzzles.readSeries(id);
    checkOwner(series, caller);
    const dictionary = getDailyDictionary(id);
    if (dictionary && request.schedule !== undefined && request.schedule !== 'daily')
      throw createInvalidOptionError('/schedule', 'The "schedule" of a built-in daily must be "daily".');
    const template =
      dictionary && request.template && !request.template.shareCode
        ? { dictionary, ...request.template }
        : request.template;
    const changes = parseSettings({ ...request, template });
    if (changes.template ?? changes.schedule) await this.#checkTemplate({ ...series, ...changes }, caller);
    const updated = await this.resources.database.queries.updateSeries(series, changes);
    if (!updated) throw createSeriesNotFoundError();
    caller.addStoredBytes(JSON.stringify(changes).length);
    return this.#loadView(updated, true);
  }

  async delete(id: string, caller: Caller): Promise<void> {
    const { puzzles, database, clock } = this.resources;
    checkOwner(await puzzles.readSeries(id), caller);
    await database.queries.deleteSeries(id, clock());
  }

  async listPuzzles(id: string, parameters: PuzzleListParameters, caller: Caller): Promise<Schemas['PuzzleList']> {
    return loadPuzzlePage(this.resources, await this.resources.puzzles.readSeries(id), parameters, caller);
  }

  async getDatedPuzzle(id: string, date: string, caller: Caller): Promise<PuzzleView> {
    const slot = getDateSlot(date);
    const series = await this.resources.puzzles.readSeries(id);
    return this.#loadSlotView(series, slot, caller, isOwner(series, caller));
  }

  /** This never has the letters, so that a backend with the API key can pass it on to players. */
  async getDaily(date: string, dictionaryName: string | undefined, caller: Caller): Promise<PuzzleView> {
    const { dictionaries, puzzles } = this.resources;
    const [{ name }, slot] = [await dictionaries.loadRequested(dictionaryName), getDateSlot(date)];
    return this.#loadSlotView(await puzzles.readSeries(getDailySeriesId(name)), slot, caller, false);
  }

  async getCurrentPuzzle(id: string, caller: Caller): Promise<PuzzleView> {
    const { puzzles, clock } = this.resources;
    const series = await puzzles.readSeries(id);
    const isForOwner = isOwner(series, caller);
    if (series.schedule)
      return this.#loadSlotView(series, getSlotAt(series.schedule, series.createdAt, clock()), caller, isForOwner);
    const puzzle = await this.#findUnscheduledPuzzle(series, caller);
    if (!puzzle) throw new ApiError('not-found', 'No puzzle of this series is open now.');
    return loadPuzzleView(this.resources, puzzle, isForOwner, await findOwnAttempt(this.resources, puzzle, caller));
  }

  /** In a sequential series, the first that the caller has not finished. Otherwise today's, or else the last one that is open. */
  async #findUnscheduledPuzzle(
    { id, isSequential }: StoredSeries,
    { token = '' }: Caller,
  ): Promise<StoredPuzzle | undefined> {
    const {
      database: { queries },
      players,
      clock,
    } = this.resources;
    const now = clock();
    const preferred = isSequential
      ? await queries.findFirstUnfinishedPuzzle(id, await players.identify(token), now)
      : await queries.findSlotPuzzle(id, formatIsoDate(now), now);
    return preferred && getPuzzleStatus(preferred, now) === 'open' ? preferred : queries.findLastOpenPuzzle(id, now);
  }

  async #loadSlotView(series: StoredSeries, slot: Slot, caller: Caller, isForOwner: boolean): Promise<PuzzleView> {
    const puzzle = await this.#slots.getPuzzle(series, slot, caller, isForOwner);
    return loadPuzzleView(this.resources, puzzle, isForOwner, await findOwnAttempt(this.resources, puzzle, caller));
  }

  async #loadView(series: StoredSeries, isForOwner: boolean): Promise<Schemas['Series']> {
    return createSeriesView(series, await this.resources.database.queries.countSeriesPlayers(series.id), isForOwner);
  }

  /** Deals the template once. Without a schedule, each puzzle may bring its own words. */
  async #checkTemplate({ template, schedule }: SeriesSettings, caller: Caller): Promise<void> {
    try {
      await dealRound(this.resources, caller, schedule ? template : omitWordOptions(template));
    } catch (error) {
      if (!(error instanceof WordgridError || error instanceof ApiError) || !error.details.pointer) throw error;
      throw new ApiError(error.code, `In "template": ${error.message}`, {
        ...error.details,
        pointer: `/template${error.details.pointer}`,
      });
    }
  }
}
