import { networkInterfaces } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { isLanguageCode } from '../node/find-hunspell.js';
import {
  DEFAULT_KEEP_ALIVE,
  DEFAULT_MAX_MEMORY,
  DEFAULT_MAX_STREAMS,
  DEFAULT_RATE_LIMIT,
  isOrigin,
} from '../server/options.js';
import { DICTIONARY_HELP, parseDictionaryFlag, type DictionaryFlag } from './dictionary-flag.js';
import { createIntegerParser } from './options.js';
import {
  createPortSetting,
  createSetting,
  createStoreSetting,
  getDefaultStore,
  getPort,
  listOtherDefaultStores,
} from './server-settings.js';

interface ServeFlags {
  readonly host: string;
  readonly port?: number;
  readonly store?: string;
  readonly keepAlive: number;
  readonly dictionary?: Readonly<Record<string, DictionaryFlag>>;
  readonly rateLimit: number;
  readonly logLevel: string;
  readonly maxMemory: number;
  readonly maxStreams: number;
  readonly trustProxy?: string | number;
  readonly corsOrigin?: readonly string[];
  readonly apiKey?: readonly string[];
  readonly private?: boolean;
  readonly webhookUrl?: string;
  readonly webhookSecret?: string;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

/** A variable cannot be repeated, so semicolons separate its lists. */
function addDictionaries(text: string, earlier: ServeFlags['dictionary'] = {}): ServeFlags['dictionary'] {
  const flags = text.split(/;\s*(?=[\w.-]+=|[a-z]{2,3}(?:[-_]\w+)*(?:[,;]|$))/).map(parseDictionaryFlag);
  const named = flags.map((flag) => {
    const name = flag.name ?? (isLanguageCode(flag.path) ? flag.path : undefined);
    if (name === undefined) throw new InvalidArgumentError('It must be a language code, or NAME=PATH.');
    return [name, flag] as const;
  });
  return { ...earlier, ...Object.fromEntries(named) };
}

function addOrigins(text: string, earlier: readonly string[] = []): string[] {
  const origins = text.split(/[\s,;]+/).filter(Boolean);
  if (origins.every(isOrigin)) return [...earlier, ...origins];
  throw new InvalidArgumentError('An origin looks like https://play.example.org, and has no wildcard.');
}

function parseHost(text: string): string {
  // An empty host would mean every address.
  if (text.trim() === '') throw new InvalidArgumentError('It must be an address, such as 127.0.0.1 or 0.0.0.0.');
  return text.trim();
}

function parseBoolean(text: string): boolean {
  if (/^(?:true|yes|1|false|no|0|)$/i.test(text)) return /^[ty1]/i.test(text);
  throw new InvalidArgumentError('It must be true or false.');
}

/** Where other devices find a server that listens on every address. */
function listNetworkUrls(url: string): string[] | undefined {
  const { hostname, port } = new URL(url);
  if (hostname !== '0.0.0.0' && hostname !== '[::]') return undefined;
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return addresses
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}`);
}

async function runServe(flags: ServeFlags, command: Command): Promise<void> {
  const port = getPort(command, flags.port);
  const { logLevel, dictionary, corsOrigin, apiKey, store = getDefaultStore(port), ...options } = flags;
  const [{ createLogging }, { startServer }] = await Promise.all([
    import('./logging.js'),
    import('../server/listen.js'),
  ]);
  // Other commands end when their reader does. A server goes on.
  process.stdout.removeAllListeners('error');
  const { logger, finish } = createLogging(logLevel);

  const otherStores = flags.store === undefined ? listOtherDefaultStores(port) : [];
  const server = await startServer({
    ...options,
    port,
    store,
    logger,
    dictionaries: dictionary,
    corsOrigins: corsOrigin,
    apiKeys: apiKey,
  });
  let stopping: Promise<never> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      logger.info({ signal }, 'stopping');
      stopping ??= server
        .close()
        .then(finish)
        .then(() => process.exit());
    });
  }
  const { url, storeLocation, apiKeyFile } = server;
  logger.info({ url, network: listNetworkUrls(url), games: storeLocation, apiKeyFile }, `listening on ${url}`);
  if (otherStores.length > 0) {
    logger.warn(
      `each port has a store of its own, with its own games and dailies, and another port has one: to serve that, add --store ${otherStores.join(' or ')}`,
    );
  }
}

export function createServeCommand(): Command {
  const options = [
    createSetting('--host <address>', 'the address to listen on').default('127.0.0.1').argParser(parseHost),
    createPortSetting('the port; PORT works too, and 0 takes a free one'),
    createStoreSetting('file:DIRECTORY, memory, or a postgres:// URL'),
    // Taken only to be refused with the upgrade step.
    createSetting('--allow-eviction [yes]', '').hideHelp(),
    createSetting('--keep-alive <seconds>', 'how long an idle connection stays open')
      .default(DEFAULT_KEEP_ALIVE)
      .argParser(createIntegerParser(1, 86_400)),
    createSetting('--dictionary <CODE|NAME=PATH>', 'offer a language or a word list; may be repeated').argParser(
      addDictionaries,
    ),
    createSetting('--rate-limit <n>', 'points a minute for each client; 0 turns limiting off')
      .default(DEFAULT_RATE_LIMIT)
      .argParser(createIntegerParser(0)),
    createSetting('--log-level <level>', 'how much to log').default('info').choices(LOG_LEVELS),
    createSetting('--max-memory <megabytes>', 'the size of the memory store, and the most for the cache of games')
      .default(DEFAULT_MAX_MEMORY)
      .argParser(createIntegerParser(1)),
    createSetting('--max-streams <n>', 'open event streams')
      .default(DEFAULT_MAX_STREAMS)
      .argParser(createIntegerParser(0)),
    createSetting(
      '--trust-proxy <proxies>',
      'addresses, subnets or a number of proxies whose X-Forwarded-For counts',
    ).argParser((text) => (/^\d+$/.test(text) ? Number(text) : text)),
    createSetting('--cors-origin <origin>', 'let only these origins call from a browser; may be repeated').argParser(
      addOrigins,
    ),
    createSetting(
      '--api-key <key>',
      'sent as X-Api-Key, it has no rate limit and acts as any owner or host; may be repeated (default: generated beside a SQLite store)',
    ).argParser((text, earlier: readonly string[] = []) => [...earlier, ...text.split(/[\s,]+/).filter(Boolean)]),
    createSetting(
      '--private [yes]',
      'making games, puzzles and attempts, joining, and /solve need an API key',
    ).argParser(parseBoolean),
    createSetting('--webhook-url <url>', 'where attempt.finished, round.ended and puzzle.closed are sent'),
    createSetting('--webhook-secret <secret>', 'the key that signs webhooks: whsec_ and base64'),
  ];
  return options
    .reduce((command, option) => command.addOption(option), new Command('serve'))
    .description('run the game server: the API, its docs and a page to play on')
    .addHelpText('after', DICTIONARY_HELP)
    .action(runServe);
}
