// Servers on one PostgreSQL tell each other which games have changed. A notification holds ids only, and a receiver reads
// the changes from the table, so a lost one costs only time.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import type { ConnectionOptions, Log } from './connection.js';
import { splitIntoChunks } from './dialect.js';
import type { Db } from './schema.js';

const CHANNEL = 'wordgrid';
/** A payload must be shorter than 8,000 bytes, and an id with its separator has 23. */
const MAX_IDS = 300;
/** The changes within this time share a notification, since each one takes a lock on the whole database. */
const PUBLISH_DELAY_MS = 10;
const CHECK_INTERVAL_MS = 2000;

export class Notifications {
  readonly #senderId = randomBytes(6).toString('hex');
  readonly #unpublished = new Set<string>();
  #publishing: Promise<void> | undefined;
  #listener: pg.Client | undefined;
  #hasReceivedOwn = false;
  #isWorking = true;
  readonly #closing = new AbortController();

  constructor(
    private readonly db: Db,
    private readonly config: pg.ClientConfig,
    private readonly onChange: NonNullable<ConnectionOptions['onChange']>,
    private readonly log: Log,
  ) {}

  start(): void {
    void this.#supervise();
  }

  /** NOTIFY is sent after the commit, outside its transaction. */
  publish(gameIds: readonly string[]): void {
    for (const id of gameIds) this.#unpublished.add(id);
    if (gameIds.length > 0) this.#publishing ??= this.#publishAll();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    void this.#listener?.end();
    await this.#publishing;
  }

  async #publishAll(): Promise<void> {
    while (this.#unpublished.size > 0) {
      await sleep(PUBLISH_DELAY_MS);
      const chunks = splitIntoChunks([...this.#unpublished], MAX_IDS);
      this.#unpublished.clear();
      for (const ids of chunks) await this.#send(ids);
    }
    this.#publishing = undefined;
  }

  async #send(gameIds: readonly string[]): Promise<void> {
    const payload = [this.#senderId, ...gameIds].join(' ');
    await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(this.db).catch(() => undefined);
  }

  /**
   * Checks that this server receives its own notifications. That fails on a lost connection, and behind a pooler in
   * transaction mode, where LISTEN does nothing. Until it passes, each check reconnects and has every game read again.
   */
  async #supervise(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      if (!this.#hasReceivedOwn) await this.#listen();
      this.#hasReceivedOwn = false;
      await this.#send([]);
      await sleep(CHECK_INTERVAL_MS, undefined, { signal }).catch(() => undefined);
      if (signal.aborted || this.#hasReceivedOwn === this.#isWorking) continue;
      this.#isWorking = this.#hasReceivedOwn;
      if (this.#isWorking) this.log('info', 'PostgreSQL notifications arrive again');
      else
        this.log(
          'warn',
          `PostgreSQL notifications do not arrive, so other servers' events take up to ${CHECK_INTERVAL_MS / 1000} s`,
        );
    }
  }

  async #listen(): Promise<void> {
    void this.#listener?.end();
    const listener = (this.#listener = new pg.Client(this.config).on('error', () => undefined));
    listener.on('notification', ({ payload = '' }) => {
      const [senderId, ...gameIds] = payload.split(' ');
      if (senderId === this.#senderId) this.#hasReceivedOwn = true;
      else if (gameIds.length > 0) this.onChange(gameIds);
    });
    try {
      await listener.connect();
      await listener.query(`listen ${CHANNEL}`);
    } catch {
      // The next check tries again.
    }
    this.onChange();
  }
}
