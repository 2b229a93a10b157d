import type { StoreError } from './errors.js';
import type { Db } from './schema.js';

/** In bytes: what a store holds, and the most that it can. */
export interface Usage {
  readonly used: number;
  readonly total: number;
}

export type Log = (level: 'info' | 'warn' | 'error', message: string, fields?: object) => void;

export interface ConnectionOptions {
  /** The size of a `memory` store. */
  readonly maxBytes?: number;
  /** Without it, queries may take any time, as a copy's do. */
  readonly hasTimeouts?: boolean;
  /** Gets the ids of games that other servers have changed, or nothing if notifications may have been missed. */
  readonly onChange?: (gameIds?: readonly string[]) => void;
  readonly log: Log;
}

/** An open SQLite or PostgreSQL database. All that the two do differently outside SQL is here. */
export interface Connection {
  readonly db: Db;
  /** Migrates the schema. It may be called again after a failure. */
  prepare(): Promise<void>;
  getUsage(): Usage;
  /** Undefined for an error that is a bug, and no failure of the database. */
  toStoreError(error: unknown): StoreError | undefined;
  /** Throws unless the database takes writes. */
  checkWritable(): Promise<void>;
  /** Tells other servers that these games have changed. */
  notify(gameIds: readonly string[]): void;
  /** Resolves once no file holds a copy of what has been deleted, as far as the database allows. */
  eraseDeleted(): Promise<void>;
  close(): Promise<void>;
}
