import { computePuzzleExpiry, type StoredPuzzle } from '../../database/stored-puzzle.js';
import { getDailyDictionary, type StoredSeries } from '../../database/stored-series.js';
import { WordgridError } from '../../engine/errors.js';
import { DAY_MS, formatIsoTime } from '../../engine/game/calendar.js';
import { applyTemplate, getSlotMetadata, type Slot } from '../../engine/game/series.js';
import { LIMITS } from '../../engine/limits.js';
import { ApiError, createPuzzleNotFoundError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import { deriveId, createId, createToken } from '../tokens.js';
import type { Resources } from './resources.js';

/** A slot from before its series was made can be filled for this long after it closes. */
const MAX_SLOT_AGE_DAYS = 30;

/** Why an empty slot gets no generated puzzle, if it does not. */
function findFillRefusal(series: StoredSeries, { date, opensAt, closesAt }: Slot, now: number): string | undefined {
  if (date !== undefined && series.schedule !== 'daily') return 'its "schedule" is not "daily"';
  if (computePuzzleExpiry({ closesAt, series }) <= now) return 'that is longer ago than results are kept';
  if (closesAt <= Math.min(series.createdAt, now - MAX_SLOT_AGE_DAYS * DAY_MS))
    return `that is before its creation, and over ${MAX_SLOT_AGE_DAYS} days ago`;
  return opensAt < now + LIMITS.puzzleDays * DAY_MS ? undefined : `that is over ${LIMITS.puzzleDays} days ahead`;
}

/** The first request for an empty slot generates its puzzle. Among several servers, the first that is saved is kept. */
export class Slots {
  /** By series and slot. All requests for one slot wait for the same task. */
  readonly #generating = new Map<string, Promise<StoredPuzzle>>();

  constructor(private readonly resources: Resources) {}

  /** Only `isOwner` gets a puzzle that has not opened. */
  async getPuzzle(series: StoredSeries, slot: Slot, caller: Caller, isOwner: boolean): Promise<StoredPuzzle> {
    const { database, limits, clock } = this.resources;
    const stored = await database.queries.findSlotPuzzle(series.id, slot.key, clock());
    if (stored && (isOwner || clock() >= stored.opensAt)) return stored;
    const { opensAt } = stored ?? slot;
    if (!isOwner && clock() < opensAt)
      throw new ApiError('not-found', `No puzzle of ${slot.key} opens before ${formatIsoTime(opensAt)}.`);
    const refusal = findFillRefusal(series, slot, clock());
    if (refusal) throw new ApiError('not-found', `The series has no puzzle for ${slot.key}, and ${refusal}.`);
    // The built-in daily is shared by all, so no client's quota withholds it.
    if (!caller.isTrusted && series.ownerId !== null) limits.storage?.checkQuota(caller.client, 'create');
    const key = `${series.id} ${slot.key}`;
    return this.#generating
      .getOrInsertComputed(key, () => this.#generate(series, slot, caller).finally(() => this.#generating.delete(key)))
      .catch((error: unknown) => {
        // The engine's error can quote the template's words and letters.
        if (isOwner || !(error instanceof WordgridError)) throw error;
        throw new ApiError(
          'target-unreachable',
          "The series' template gives no board for this slot. Its owner's request shows the cause.",
        );
      });
  }

  async #generate(series: StoredSeries, slot: Slot, caller: Caller): Promise<StoredPuzzle> {
    const { puzzles, creations, workers, dictionaries, database, clock } = this.resources;
    const template = applyTemplate(series.template, {});
    const [secret, dictionary] = [await puzzles.getSecret(), await dictionaries.load(template.dictionary ?? 'en')];
    const dailyDictionary = getDailyDictionary(series.id);
    // A built-in daily's id follows from its date, unless the row of a deleted puzzle still has that id.
    const ids = dailyDictionary ? [deriveId('daily', dailyDictionary, slot.key), createId()] : [createId()];
    for (const id of ids) {
      const dealt = await workers.run({ client: caller.client }, 'slot', dictionary, {
        template,
        slotKey: slot.key,
        secretSeed: deriveId(secret, 'seed', id),
      });
      const puzzle = {
        ...dealt,
        ...getSlotMetadata(series.title, slot),
        id,
        series,
        slot: slot.key,
        date: slot.date,
        salt: createToken(),
      };
      await creations.save({ puzzle, series: dailyDictionary ? series : undefined }, caller);
      const saved = await database.queries.findSlotPuzzle(series.id, slot.key, clock());
      if (saved) return saved;
    }
    throw createPuzzleNotFoundError();
  }
}
