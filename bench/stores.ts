import { launchPostgres } from '../test/support/postgres.js';
import { EXTERNAL_DEPENDENCIES } from '../test/support/programs.js';
import { launchBenchServer } from './load.js';

/**
 * Starts PostgreSQL with its default settings, which flush each commit, and creates a database. Resolves to undefined
 * if PostgreSQL is not installed.
 */
export async function startPostgres(): Promise<{ url: string; remove(): Promise<void> } | undefined> {
  const postgres = EXTERNAL_DEPENDENCIES.postgres.path
    ? await launchPostgres(EXTERNAL_DEPENDENCIES.postgres.path)
    : undefined;
  return postgres && { url: await postgres.createDatabase(), remove: () => postgres.remove() };
}

/** Runs `measure` on a new server for each store whose name contains `only`. */
export async function forEachStore(
  only: string,
  measure: (store: string, url: string) => Promise<void>,
): Promise<void> {
  const postgres = await startPostgres();
  const stores = {
    memory: ['--store', 'memory'],
    SQLite: [],
    ...(postgres && { PostgreSQL: ['--store', postgres.url] }),
  };
  try {
    for (const [store, args] of Object.entries(stores).filter(([name]) => name.includes(only))) {
      const server = await launchBenchServer(args);
      await measure(store, server.url).finally(() => server.stop());
    }
  } finally {
    await postgres?.remove();
  }
}
