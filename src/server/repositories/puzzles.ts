import type { Schemas } from '../../contract/schemas.js';
import { ignoreStoreError } from '../../database/errors.js';
import type { Queries } from '../../database/queries.js';
import { getSeriesEntryId } from '../../database/repositories/aggregates.js';
import type { StoredGame } from '../../database/stored-game.js';
import type { StoredPuzzle } from '../../database/stored-puzzle.js';
import { getDailyDictionary, type StoredSeries } from '../../database/stored-series.js';
import { createPuzzleNotFoundError, createSeriesNotFoundError } from '../errors.js';
import { isId, isSeriesId, createToken } from '../tokens.js';

/** Puzzles and series, and an attempt's place in them. */
export class PuzzleRepository {
  #secret: string | undefined;

  constructor(
    private readonly queries: Queries,
    private readonly dictionaries: { readonly names: readonly string[] },
    private readonly clock: () => number,
  ) {}

  async find(id: string): Promise<StoredPuzzle | undefined> {
    return isId(id) ? this.queries.findPuzzle(id, this.clock()) : undefined;
  }

  async read(id: string): Promise<StoredPuzzle> {
    const puzzle = await this.find(id);
    if (!puzzle) throw createPuzzleNotFoundError();
    return puzzle;
  }

  /** Each dictionary has a built-in daily, which needs no row. */
  async readSeries(id: string): Promise<StoredSeries> {
    const includesDaily = this.dictionaries.names.includes(getDailyDictionary(id) ?? '');
    const series = isSeriesId(id) ? await this.queries.findSeries(id, this.clock(), includesDaily) : undefined;
    if (!series) throw createSeriesNotFoundError();
    return series;
  }

  /** The store's own secret. Players' ids and the letters of generated puzzles are derived from it. */
  async getSecret(): Promise<string> {
    return (this.#secret ??= await this.queries.initializeSetting('daily_secret', createToken()));
  }

  /** Keeps a closed puzzle closed if the clock goes back. A store that takes no writes still serves its answers. */
  async markRevealed({ id, isRevealed }: StoredPuzzle): Promise<void> {
    if (!isRevealed) await this.queries.markRevealed(id, this.clock()).catch(ignoreStoreError);
  }

  /** A Board's `puzzle`. */
  async getStanding(stored: Pick<StoredGame, 'attempt' | 'practice'>): Promise<Schemas['Standing'] | undefined> {
    const { practice } = stored;
    if (practice)
      return { ...practice, rank: null, playerCount: await this.queries.countListed(practice.id), practice: true };
    if (!stored.attempt) return undefined;
    const { puzzle: id, entryId } = stored.attempt;
    const { attempt, rank = null, total, streak } = await this.queries.getAttemptStanding(id, entryId);
    const inSeries = attempt?.series_id && {
      series: attempt.series_id,
      seriesEntryId: getSeriesEntryId(attempt.series_id, attempt.player_id),
    };
    return {
      id,
      entryId,
      rank,
      playerCount: total,
      ...inSeries,
      date: streak === undefined ? undefined : attempt!.standings_date,
      streak,
    };
  }
}
