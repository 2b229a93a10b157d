// The few places where SQLite and PostgreSQL need different SQL.
import { SqliteAdapter, type Kysely, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from './schema.js';

export const isSqlite = <Schema>(db: Kysely<Schema>): boolean => db.getExecutor().adapter instanceof SqliteAdapter;

/** Locks the selected rows until the transaction ends. SQLite has one writer, and needs no row locks. */
export function lockRows<Query extends SelectQueryBuilder<Tables, never, unknown>>(db: Db, query: Query): Query {
  return isSqlite(db) ? query : (query.forUpdate() as Query);
}

const MAX_TRIES = 3;
const DEADLOCK = '40P01';

/** Runs `work` in a transaction, and again if PostgreSQL aborts it as a deadlock. The row locks need `read committed`. */
export async function runTransaction<Result>(db: Db, work: (trx: Db) => Promise<Result>): Promise<Result> {
  for (let tryCount = 1; ; tryCount++) {
    try {
      return await db.transaction().setIsolationLevel('read committed').execute(work);
    } catch (error) {
      if ((error as { code?: string }).code !== DEADLOCK || tryCount === MAX_TRIES) throw error;
    }
  }
}

/** Splits rows so that one statement stays under SQLite's 32,766 parameters. */
export function splitIntoChunks<Row>(rows: readonly Row[], size = 1000): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
}
