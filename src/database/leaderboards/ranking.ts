// Paging and ranks, for any leaderboard. More points come first, and then fewer `ms`. Equal results share a rank.
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../schema.js';

export interface RankKey {
  readonly score: number;
  readonly ms: number;
  readonly entry_id: string;
}

/** The rows of one leaderboard, best first. */
export interface Ranking<Row extends RankKey> {
  countRows(): Promise<number>;
  getRank(key: RankKey): Promise<number>;
  findEntry(entryId: string): Promise<Row | undefined>;
  listFromOffset(offset: number, limit: number): Promise<Row[]>;
  /** The rows next to `key`, nearest first. */
  listAdjacent(key: RankKey, side: 'before' | 'after', limit: number): Promise<Row[]>;
}

/** At most one of `offset`, `after` and `around` is given. */
export interface PageQuery {
  readonly limit: number;
  readonly offset?: number;
  readonly after?: RankKey;
  /** An entry's id. */
  readonly around?: string;
  /** Ranks only these players. */
  readonly playerIds?: readonly string[];
}

export interface RankedPage<Row> {
  readonly total: number;
  readonly rows: readonly (Row & { readonly rank: number })[];
  readonly hasMore: boolean;
}

const compareResults = (a: RankKey, b: RankKey): number => b.score - a.score || a.ms - b.ms;
const compareKeys = (a: RankKey, b: RankKey): number =>
  compareResults(a, b) || +(a.entry_id > b.entry_id) - +(a.entry_id < b.entry_id);

export function createArrayRanking<Row extends RankKey>(unsorted: readonly Row[]): Ranking<Row> {
  const rows = unsorted.toSorted(compareKeys);
  return {
    countRows: async () => rows.length,
    getRank: async (key) => 1 + rows.findIndex((row) => compareResults(row, key) === 0),
    findEntry: async (entryId) => rows.find(({ entry_id }) => entry_id === entryId),
    listFromOffset: async (offset, limit) => rows.slice(offset, offset + limit),
    listAdjacent: async (key, side, limit) =>
      side === 'after'
        ? rows.filter((row) => compareKeys(row, key) > 0).slice(0, limit)
        : rows
            .filter((row) => compareKeys(row, key) < 0)
            .reverse()
            .slice(0, limit),
  };
}

/** Queries on `selection`, which ends in a `where` clause that an index continues with `score desc, ms, entry_id`. */
export class RankIndex<Row extends RankKey> {
  constructor(
    private readonly db: Db,
    private readonly selection: RawBuilder<unknown>,
  ) {}

  async list(condition: RawBuilder<unknown>, limit: number, { offset = 0, isReversed = false } = {}): Promise<Row[]> {
    const order = sql.raw(isReversed ? 'score, ms desc, entry_id desc' : 'score desc, ms, entry_id');
    return (
      await sql<Row>`${this.selection} and ${condition} order by ${order} limit ${limit} offset ${offset}`.execute(
        this.db,
      )
    ).rows;
  }

  /** Two queries, since a row comparison cannot mix ascending and descending columns. */
  async listAdjacent({ score, ms, entry_id }: RankKey, side: 'before' | 'after', limit: number): Promise<Row[]> {
    const isReversed = side === 'before';
    const [later, worse] = isReversed ? [sql`<`, sql`>`] : [sql`>`, sql`<`];
    const sameScore = await this.list(sql`score = ${score} and (ms, entry_id) ${later} (${ms}, ${entry_id})`, limit, {
      isReversed,
    });
    return [...sameScore, ...(await this.list(sql`score ${worse} ${score}`, limit - sameScore.length, { isReversed }))];
  }
}

/** Selects one row more than `limit`, if there is one. Undefined if `around` is not on the leaderboard. */
async function selectRows<Row extends RankKey>(
  ranking: Ranking<Row>,
  { limit, offset = 0, after, around }: PageQuery,
): Promise<Row[] | undefined> {
  if (after) return ranking.listAdjacent(after, 'after', limit + 1);
  if (around === undefined) return ranking.listFromOffset(offset, limit + 1);
  const entry = await ranking.findEntry(around);
  if (!entry) return undefined;
  const below = await ranking.listAdjacent(entry, 'after', limit);
  const above = await ranking.listAdjacent(
    entry,
    'before',
    Math.max(Math.floor((limit - 1) / 2), limit - 1 - below.length),
  );
  return [...above.reverse(), entry, ...below];
}

/** Undefined if `around` is not on the leaderboard. */
export async function readRankedPage<Row extends RankKey>(
  ranking: Ranking<Row>,
  query: PageQuery,
): Promise<RankedPage<Row> | undefined> {
  const selected = await selectRows(ranking, query);
  if (!selected) return undefined;
  const rows: (Row & { rank: number })[] = [];
  // The leaderboard's offset of the page. With a cursor it is unknown until a row differs from the one before.
  let pageOffset = query.after || query.around !== undefined ? undefined : (query.offset ?? 0);
  for (const [index, row] of selected.slice(0, query.limit).entries()) {
    const previous = rows.at(-1);
    if (!previous) rows.push({ ...row, rank: pageOffset === 0 ? 1 : await ranking.getRank(row) });
    else if (compareResults(previous, row) === 0) rows.push({ ...row, rank: previous.rank });
    else rows.push({ ...row, rank: (pageOffset ??= (await ranking.getRank(row)) - 1 - index) + index + 1 });
  }
  return { total: await ranking.countRows(), rows, hasMore: selected.length > query.limit };
}
