import { destination, pino, type Logger } from 'pino';
import { describeAddress } from '../../database/address.js';
import { loadApiKeyFile } from '../../database/api-key-file.js';
import type { Log } from '../../database/connection.js';
import { Database } from '../../database/database.js';
import { Maintenance } from '../../database/maintenance.js';
import { ApiError } from '../errors.js';
import { GameFeeds } from '../events/feeds.js';
import { createLimits, type Limits } from '../limits/limits.js';
import { Metrics } from '../metrics.js';
import {
  DEFAULT_MAX_MEMORY,
  DEFAULT_MAX_STREAMS,
  DEFAULT_RATE_LIMIT,
  parseStoreOption,
  parseWebhookOptions,
  type AppOptions,
} from '../options.js';
import { GameCache } from '../repositories/cache.js';
import { CreationRepository } from '../repositories/creations.js';
import { GameRepository } from '../repositories/games.js';
import { GameLoader } from '../repositories/loader.js';
import { PlayerRepository } from '../repositories/players.js';
import { PuzzleRepository } from '../repositories/puzzles.js';
import { BoardViews } from '../views/board.js';
import { Workers } from '../workers/workers.js';
import { Dictionaries } from './dictionaries.js';
import { WebhookSender } from './webhooks.js';

/** What the services and the middleware share. It holds no game state, so any server can answer any request. */
export class Resources {
  readonly logger: Logger;
  readonly clock: () => number;
  readonly database: Database;
  readonly maintenance: Maintenance;
  /** Where the games are, for people to read. */
  readonly storeLocation: string;
  readonly dictionaries: Dictionaries;
  readonly loader: GameLoader;
  readonly creations: CreationRepository;
  readonly games: GameRepository;
  readonly puzzles: PuzzleRepository;
  readonly players: PlayerRepository;
  readonly views: BoardViews;
  readonly feeds: GameFeeds;
  readonly limits: Limits;
  readonly workers = new Workers();
  readonly metrics = new Metrics();
  /** Those of the options, or else the one in `apiKeyFile`. */
  readonly apiKeys: readonly string[];
  readonly apiKeyFile: string | undefined;
  isStopping = false;
  readonly #webhooks: WebhookSender | undefined;
  #closing: Promise<unknown> | undefined;

  constructor(readonly options: AppOptions) {
    const {
      rateLimit = DEFAULT_RATE_LIMIT,
      maxStreams = DEFAULT_MAX_STREAMS,
      maxMemory = DEFAULT_MAX_MEMORY,
    } = options;
    const [address, maxBytes] = [parseStoreOption(options.store ?? 'memory'), maxMemory * 2 ** 20];
    const webhook = parseWebhookOptions(options);
    const hasWebhooks = webhook !== undefined;
    this.logger = options.logger ?? pino({ level: 'warn', base: null }, destination(2));
    const log: Log = (level, message, fields = {}) => this.logger[level](fields, message);
    this.dictionaries = new Dictionaries(options.dictionaries ?? {}, this.logger);
    this.database = new Database({ address, maxBytes, hasWebhooks }, log);
    const keyFile =
      address.type === 'file' && !options.apiKeys?.length ? loadApiKeyFile(address.directory, log) : undefined;
    this.apiKeys = keyFile ? [keyFile.key] : (options.apiKeys ?? []);
    this.apiKeyFile = keyFile?.path;
    this.storeLocation = describeAddress(address);
    const { queries } = this.database;
    this.maintenance = new Maintenance(queries, options.clock ?? Date.now, log);
    this.clock = this.maintenance.readClock;
    this.loader = new GameLoader(this.dictionaries, this.clock);
    const cache = new GameCache(maxBytes);
    this.creations = new CreationRepository(queries, cache, this.clock);
    this.games = new GameRepository(queries, cache, this.loader, hasWebhooks);
    this.puzzles = new PuzzleRepository(queries, this.dictionaries, this.clock);
    this.players = new PlayerRepository(queries, this.puzzles, this.clock);
    this.views = new BoardViews(this.workers, this.puzzles);
    this.feeds = new GameFeeds(this);
    this.games.onEvent = (id, event) => this.feeds.publish(id, event);
    this.database.onChange = (ids) => this.feeds.refresh(ids);
    this.limits = createLimits(this.database, this.clock, rateLimit, maxStreams);
    this.#webhooks = webhook && new WebhookSender(webhook.url, webhook.secret, this);

    this.metrics.addGauge('wordgrid_open_streams', 'Open event streams', () => this.limits.streams.used);
    this.metrics.addGauge(
      'wordgrid_worker_tasks',
      'Heavy tasks that are queued or running',
      () => this.workers.taskCount,
    );
    if (address.type === 'memory') {
      this.metrics.addGauge(
        'wordgrid_memory_store_bytes',
        'Size of the games in the memory store',
        () => this.database.usage.used,
      );
    }
  }

  /** Ends the event streams, which would never finish, and lets other requests finish. */
  beginShutdown(): void {
    this.isStopping = true;
    this.feeds.close();
  }

  checkNotStopping(): void {
    if (this.isStopping) throw new ApiError('busy', 'This server is stopping.');
  }

  async close(): Promise<void> {
    this.beginShutdown();
    this.maintenance.stop();
    await this.#webhooks?.stop();
    await (this.#closing ??= Promise.all([this.workers.close(), this.database.close()]));
  }
}
