import type { Kysely } from 'kysely';
import { Migrator, type Migration } from 'kysely/migration';
import { isSqlite } from '../dialect.js';
import type { Db } from '../schema.js';
import { createInitialSchema } from './0001-initial.js';
import { addSeries } from './0002-series.js';

/** A released migration never changes. Add the next number here. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '0001-initial': { up: (db: Kysely<unknown>) => createInitialSchema(db, isSqlite(db)) },
  '0002-series': { up: (db: Kysely<unknown>) => addSeries(db, isSqlite(db)) },
};

/** Runs the missing migrations in one transaction. Kysely holds an advisory lock on PostgreSQL, and SQLite's directory is locked. */
export async function migrateSchema(db: Db): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error === undefined) return;
  const isNewer = /previously executed migration .* is missing/.test((error as Error).message);
  throw isNewer ? new Error('a later release has written to it', { cause: error }) : (error as Error);
}
