// Tables of counts, which each transaction changes by increments.
import { sql } from 'kysely';
import { splitIntoChunks } from '../dialect.js';
import { PRIMARY_KEYS, type Tables, type Db } from '../schema.js';

type CountTable = 'score_counts' | 'time_counts' | 'word_counts' | 'standing_counts';

/** A range holds the values that share their 6 leading bits, so it is at most 3% wide. Below 64 it holds one value. */
export const getRangeWidth = (value: number): number => (value < 64 ? 1 : 2 ** (value.toString(2).length - 6));
export const getRangeStart = (value: number): number => value - (value % getRangeWidth(value));

export const sumOfCounts = sql<number>`coalesce(sum(count), 0)`;

/** All servers lock rows in this one order, so that they do not deadlock. */
export const sortByKey = <Row>(rows: ReadonlyMap<string, Row>): Row[] =>
  [...rows.keys()].sort().map((key) => rows.get(key)!);

/** Collects a transaction's changes to one table, and writes them at its end. */
export class CountChanges<Table extends CountTable> {
  readonly #rows = new Map<string, Tables[CountTable]>();

  constructor(private readonly table: Table) {}

  add(key: Omit<Tables[Table], 'count'>, change: number): void {
    this.#rows.getOrInsert(Object.values(key).join(' '), { ...key, count: 0 } as Tables[Table]).count += change;
  }

  /** A row whose count reaches 0 is deleted. */
  async write(trx: Db): Promise<void> {
    const table: CountTable = this.table;
    const keyColumns = PRIMARY_KEYS[table] as readonly (keyof Tables[CountTable])[];
    for (const chunk of splitIntoChunks(
      sortByKey(this.#rows).filter(({ count }) => count !== 0),
      100,
    )) {
      const counts = await trx
        .insertInto(table)
        .values(chunk)
        .onConflict((conflict) =>
          conflict.columns(keyColumns).doUpdateSet({ count: sql`${sql.table(table)}.count + excluded.count` }),
        )
        .returningAll()
        .execute();
      const emptied = counts.filter(({ count }) => count === 0);
      if (emptied.length > 0)
        await trx
          .deleteFrom(table)
          .where((eb) => eb.or(emptied.map((row) => eb.and(row))))
          .execute();
    }
  }
}

/** Skips whole groups while `offset` reaches past them, and returns the group that it falls in. */
export function findGroup<Group extends { count: number }>(
  groups: readonly Group[],
  offset: number,
): { group: Group; offset: number } | undefined {
  for (const group of groups) {
    if (offset < group.count) return { group, offset };
    offset -= group.count;
  }
  return undefined;
}
