// Sums a series' attempts by player over a range of dates. It reads in batches, between which other queries run.
import { setImmediate } from 'node:timers/promises';
import { splitIntoChunks } from '../dialect.js';
import { addToStanding, createEmptyStanding, type StandingRow } from '../repositories/aggregates.js';
import type { AttemptRow } from '../repositories/attempts.js';
import { sumOfCounts } from '../repositories/counts.js';
import { selectLivePuzzles } from '../repositories/puzzles.js';
import type { Db } from '../schema.js';

export const MAX_RANGE_ATTEMPTS = 400_000;
export const MAX_RANGE_PUZZLES = 20_000;
/** Sums of more than one batch run one at a time, and this many may wait. */
export const MAX_WAITING_SUMS = 32;
const BATCH_SIZE = 1000;

export type RangeRefusal = 'too-large' | 'busy';

export interface DateRange {
  readonly from?: string;
  readonly to?: string;
  readonly playerIds?: readonly string[];
}

const COLUMNS = ['player_id', 'entry_id', 'score', 'ms', 'word_count', 'bonus_count'] as const;
type SummedAttempt = Pick<AttemptRow, (typeof COLUMNS)[number]>;

async function sumBatches(seriesId: string, batches: AsyncIterable<readonly SummedAttempt[]>): Promise<StandingRow[]> {
  const sums = new Map<string, StandingRow>();
  for await (const attempts of batches) {
    for (const attempt of attempts)
      addToStanding(
        sums.getOrInsertComputed(attempt.player_id, (id) => createEmptyStanding(seriesId, '', id)),
        attempt,
        1,
      );
    await setImmediate();
  }
  return [...sums.values()];
}

export class RangeSums {
  #queueTail: Promise<unknown> = Promise.resolve();
  #waitingCount = 0;

  constructor(private readonly db: Db) {}

  async sum(
    seriesId: string,
    { from = '0000-01-01', to = '9999-12-31', playerIds }: DateRange,
    now: number,
  ): Promise<StandingRow[] | RangeRefusal> {
    if (playerIds) return sumBatches(seriesId, this.#readPlayers(seriesId, playerIds, from, to));
    const puzzleQuery = selectLivePuzzles(this.db, now)
      .select('id')
      .where('series_id', '=', seriesId)
      .where('standings_date', '>=', from)
      .where('standings_date', '<=', to)
      .limit(MAX_RANGE_PUZZLES + 1);
    const puzzleIds = (await puzzleQuery.execute()).map(({ id }) => id);
    if (puzzleIds.length > MAX_RANGE_PUZZLES) return 'too-large';
    let attemptCount = 0;
    for (const ids of splitIntoChunks(puzzleIds, 20)) {
      attemptCount += (
        await this.db
          .selectFrom('score_counts')
          .select(sumOfCounts.as('total'))
          .where('puzzle_id', 'in', ids)
          .executeTakeFirstOrThrow()
      ).total;
      if (attemptCount > MAX_RANGE_ATTEMPTS) return 'too-large';
      await setImmediate();
    }
    const run = (): Promise<StandingRow[]> => sumBatches(seriesId, this.#readPuzzles(puzzleIds));
    if (attemptCount <= BATCH_SIZE) return run();
    if (this.#waitingCount === MAX_WAITING_SUMS) return 'busy';
    this.#waitingCount++;
    const result = this.#queueTail.then(run).finally(() => this.#waitingCount--);
    this.#queueTail = result.catch(() => undefined);
    return result;
  }

  async *#readPlayers(
    seriesId: string,
    playerIds: readonly string[],
    from: string,
    to: string,
  ): AsyncGenerator<SummedAttempt[]> {
    for (const playerId of new Set(playerIds)) {
      yield this.db
        .selectFrom('attempts')
        .select(COLUMNS)
        .where('player_id', '=', playerId)
        .where('series_id', '=', seriesId)
        .where('standings_date', '>=', from)
        .where('standings_date', '<=', to)
        .where('removed_at', 'is', null)
        .execute();
    }
  }

  async *#readPuzzles(puzzleIds: readonly string[]): AsyncGenerator<SummedAttempt[]> {
    for (const puzzleId of puzzleIds) {
      for (let cursor: string | undefined = ''; cursor !== undefined;) {
        const attempts: SummedAttempt[] = await this.db
          .selectFrom('attempts')
          .select(COLUMNS)
          .where('puzzle_id', '=', puzzleId)
          .where('entry_id', '>', cursor)
          .where('removed_at', 'is', null)
          .orderBy('entry_id')
          .limit(BATCH_SIZE)
          .execute();
        yield attempts;
        cursor = attempts[BATCH_SIZE - 1]?.entry_id;
      }
    }
  }
}
