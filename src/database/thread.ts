// The database thread. SQLite's calls block, so no query runs on the main thread.
import { parentPort, workerData } from 'node:worker_threads';
import type { Connection, Log } from './connection.js';
import { StoreError } from './errors.js';
import { importLmdbIfPresent } from './importers/lmdb.js';
import { createBatchSender, type Call, type Failure, type ThreadMessage, type ThreadOptions } from './messages.js';
import { openConnection } from './open-connection.js';
import { createQueries, type Queries } from './queries.js';

const { address, maxBytes, hasWebhooks } = workerData as ThreadOptions;
let connection: Connection | undefined;
let preparing: Promise<Queries> | undefined;

function addUsage(messages: ThreadMessage[]): void {
  try {
    if (connection) messages.unshift({ type: 'usage', usage: connection.getUsage() });
  } catch {
    // The previous usage stays in effect while the database fails.
  }
}

const send = createBatchSender(parentPort!, { beforeSending: addUsage });
const log: Log = (...args) => send({ type: 'log', args });
const onChange = (gameIds?: readonly string[]): void => send({ type: 'changed', gameIds });

async function open(): Promise<Queries> {
  // The import runs in a process of its own, which must have the database to itself.
  if (!connection && address.type === 'file') await importLmdbIfPresent(address.directory, log);
  connection ??= await openConnection(address, { maxBytes, hasTimeouts: true, onChange, log });
  await connection.prepare();
  return createQueries(connection, onChange, hasWebhooks);
}

/** A database that cannot be reached is tried again by the next call. Any other failure is final. */
function prepare(): Promise<Queries> {
  return (preparing ??= open().catch((error: unknown) => {
    if (error instanceof StoreError) preparing = undefined;
    throw error;
  }));
}

async function run({ method, args }: Call): Promise<unknown> {
  if (method === 'prepare') return void (await prepare());
  if (method === 'close') {
    await preparing?.catch(() => undefined);
    return connection?.close();
  }
  const queries = await prepare().catch((error: Error) => {
    throw error instanceof StoreError ? error : new StoreError('store-unavailable', error.message);
  });
  return (queries[method] as (...parameters: readonly unknown[]) => unknown)(...args);
}

function describeFailure(error: Error, { method }: Call): Failure {
  const known =
    error instanceof StoreError ? error : method === 'prepare' ? undefined : connection?.toStoreError(error);
  return known ? { code: known.code, message: known.reason } : { message: error.message, stack: error.stack };
}

parentPort!.on('message', (calls: Call[]) => {
  for (const call of calls) {
    run(call).then(
      (value) => send({ type: 'result', id: call.id, value }),
      (error: Error) => send({ type: 'result', id: call.id, failure: describeFailure(error, call) }),
    );
  }
});
