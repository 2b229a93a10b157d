import { Webhook } from 'standardwebhooks';
import type { Logger } from 'pino';
import { parseStoreAddress, REDIS_UPGRADE_STEP, STORE_FORMS, type StoreAddress } from '../database/address.js';
import { Dictionary, dictionarySchema } from '../engine/dictionary/dictionary.js';
import { createInvalidOptionError } from '../engine/errors.js';
import {
  stringSchema,
  selectSchema,
  functionSchema,
  transformSchema,
  recordSchema,
  objectSchema,
  booleanSchema,
  isRecord,
  arraySchema,
  limitSchema,
  optional,
  positiveNumberSchema,
  integerSchema,
  createSchema,
  type FieldSchemas,
} from '../engine/validation.js';
import { loadFields } from '../node/load-options.js';
import type { DictionarySource } from './services/dictionaries.js';

export interface AppOptions {
  /** `memory` (the default), `file:DIRECTORY` for SQLite, or a `postgres://` URL. */
  readonly store?: string;
  /** Megabytes that the `memory` store takes, and the most that the cache of games does. Default 1024. */
  readonly maxMemory?: number;
  /** More dictionaries, by name. */
  readonly dictionaries?: Readonly<Record<string, DictionarySource>>;
  /** Points a minute for each client, where a read costs one. The budgets of moves scale with it. Default 20,000. 0 turns limiting off. */
  readonly rateLimit?: number;
  /** Open event streams. Default 10,000. With a rate limit, one client may have a fifth of them. */
  readonly maxStreams?: number;
  /** Express's `trust proxy` setting. By default no proxy is trusted, or those that a mounting app trusts. */
  readonly trustProxy?: string | number;
  /** Origins whose pages may call the API. Default: all. */
  readonly corsOrigins?: readonly string[];
  /** A request with one of these as `X-Api-Key` comes from a trusted backend, has no rate limit, and acts as any owner or host. Default: one that is generated beside a SQLite store. */
  readonly apiKeys?: readonly string[];
  /** Whether making games, puzzles and attempts, joining a game, and `/solve` need an API key. */
  readonly private?: boolean;
  /** Where webhooks are sent. It needs `webhookSecret`. */
  readonly webhookUrl?: string;
  /** `whsec_` and the base64 of the key that signs them. */
  readonly webhookSecret?: string;
  /** Default: warnings and errors on stderr. */
  readonly logger?: Logger;
  /** Milliseconds since 1970. Default `Date.now`. */
  readonly clock?: () => number;
}

export const DEFAULT_RATE_LIMIT = 20_000;
export const DEFAULT_MAX_STREAMS = 10_000;
export const DEFAULT_MAX_MEMORY = 1024;
export const DEFAULT_KEEP_ALIVE = 65;
const DICTIONARY_NAME = /^[A-Za-z0-9][\w.-]{0,63}$/;

const hasMethod = (value: unknown, name: string): boolean => isRecord(value) && typeof value[name] === 'function';

const listOptionsSchema = objectSchema<Extract<DictionarySource, { path: string }>>(
  { ...loadFields, path: stringSchema },
  'a Dictionary, a path, or {path, ...options}',
);
const dictionarySourceSchema = selectSchema<DictionarySource>((value) =>
  value instanceof Dictionary ? dictionarySchema : typeof value === 'string' ? stringSchema : listOptionsSchema,
);
const dictionaryNameSchema = createSchema<string>(
  (name) => DICTIONARY_NAME.test(name as string),
  'named with up to 64 letters, digits, dots, dashes and underscores',
);

export const isOrigin = (value: unknown): boolean =>
  typeof value === 'string' && /^[^*]+$/.test(URL.parse(value)?.host ?? '');

/** Normalised to the form in which browsers send it. A scheme such as `capacitor:` has no `origin` in the URL standard. */
const originSchema = transformSchema(
  createSchema<string>(isOrigin, 'an origin such as https://play.example.org'),
  (text) => `${new URL(text).protocol}//${new URL(text).host}`,
);

export function parseStoreOption(text: string): StoreAddress {
  try {
    return parseStoreAddress(text);
  } catch (error) {
    throw createInvalidOptionError('/store', `"store" (--store, WORDGRID_STORE) ${(error as Error).message}`);
  }
}

/** Undefined if there are no webhooks. An error quotes neither value, since both may be secret. */
export function parseWebhookOptions({
  webhookUrl: url,
  webhookSecret: secret,
}: AppOptions): { url: string; secret: string } | undefined {
  if (!url && !secret) return undefined;
  const parsed = URL.parse(url ?? '');
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password)
    throw createInvalidOptionError(
      '/webhookUrl',
      '"webhookUrl" (--webhook-url) must be an http or https URL without a user or password.',
    );
  try {
    new Webhook(secret ?? '');
    return { url: parsed.href, secret: secret! };
  } catch {
    throw createInvalidOptionError(
      '/webhookSecret',
      '"webhookSecret" (--webhook-secret) must be whsec_ and base64, such as "whsec_$(openssl rand -base64 32)".',
    );
  }
}

export const appFields: FieldSchemas<AppOptions & { readonly allowEviction?: never }> = {
  store: optional(
    createSchema(
      (value) => typeof value === 'string',
      `${STORE_FORMS}. A Store object is no longer taken: see "Upgrading" in CHANGELOG.md for how to move its data`,
    ),
  ),
  maxMemory: optional(positiveNumberSchema),
  allowEviction: optional(
    createSchema(
      () => false,
      `left out (--allow-eviction, WORDGRID_ALLOW_EVICTION), since Redis is no longer a store. ${REDIS_UPGRADE_STEP}`,
    ),
  ),
  dictionaries: optional(recordSchema(dictionaryNameSchema, dictionarySourceSchema)),
  rateLimit: optional(integerSchema(0, 1e15 - 1)),
  maxStreams: optional(limitSchema),
  // Express validates the value.
  trustProxy: optional(createSchema((value) => value !== null, 'addresses, subnets or a number of proxies')),
  corsOrigins: optional(arraySchema(originSchema, 0, Infinity, 'a list of origins')),
  apiKeys: optional(
    arraySchema(
      createSchema((key) => typeof key === 'string' && /^[!-~]+$/.test(key), 'ASCII text without spaces'),
      0,
      Infinity,
      'a list of keys',
    ),
  ),
  private: optional(booleanSchema),
  webhookUrl: optional(stringSchema),
  webhookSecret: optional(stringSchema),
  logger: optional(createSchema((value) => hasMethod(value, 'info'), 'a pino logger')),
  clock: optional(functionSchema()),
};
