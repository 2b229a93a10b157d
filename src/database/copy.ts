// Copies every table from one database to another, of either kind.
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { PRIMARY_KEYS, type Db, type Tables } from './schema.js';

/** Few enough that a page of the largest games fits in memory. */
const PAGE_SIZE = 500;
const TABLES = Object.keys(PRIMARY_KEYS) as (keyof Tables)[];

export type RowCounts = Record<keyof Tables, number>;

export const isEmpty = ({ games, puzzles, series }: RowCounts): boolean => games + puzzles + series === 0;

export const createNotEmptyError = ({ games, puzzles, series }: RowCounts): Error =>
  new Error(
    `the target is not empty (games: ${games}, puzzles: ${puzzles}, series: ${series}). Use a new directory or database, and start no server on it first`,
  );

export async function countRows(db: Db): Promise<RowCounts> {
  const entries = [];
  for (const table of TABLES) {
    const { count } = await db
      .selectFrom(table)
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    entries.push([table, count]);
  }
  return Object.fromEntries(entries) as RowCounts;
}

async function* readPages(db: Db, table: keyof Tables): AsyncGenerator<Record<string, unknown>[]> {
  const keyColumns: readonly string[] = PRIMARY_KEYS[table];
  const key = sql.join(keyColumns.map((column) => sql.ref(column)));
  for (let last: Record<string, unknown> | undefined; ;) {
    const afterLast = last ? sql`where (${key}) > (${sql.join(keyColumns.map((column) => last![column]))})` : sql``;
    const { rows } = await sql<
      Record<string, unknown>
    >`select * from ${sql.table(table)} ${afterLast} order by ${key} limit ${PAGE_SIZE}`.execute(db);
    if (rows.length === 0) return;
    yield rows;
    last = rows.at(-1);
  }
}

/**
 * Reads one snapshot of `source`, and writes it in one transaction, so an interrupted copy leaves `target` empty.
 * `target` must have no games, puzzles or series. `onProgress` gets a fraction from 0 to 1.
 */
export function copyTables(source: Db, target: Db, onProgress: (fraction: number) => void): Promise<RowCounts> {
  return source
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute((from) =>
      target.transaction().execute(async (to) => {
        const [expected, existing] = [await countRows(from), await countRows(to)];
        if (!isEmpty(existing)) throw createNotEmptyError(existing);
        const total = Object.values(expected).reduce((sum, count) => sum + count);
        let copiedCount = 0;
        for (const table of TABLES) {
          await to.deleteFrom(table).execute();
          for await (const rows of readPages(from, table)) {
            await to.insertInto(table).values(rows).execute();
            onProgress((copiedCount += rows.length) / total);
          }
        }
        if (!isDeepStrictEqual(await countRows(to), expected))
          throw new Error('the target has other row counts than the source');
        return expected;
      }),
    );
}
