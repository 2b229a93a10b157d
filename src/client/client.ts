import createFetchClient, { type Client } from 'openapi-fetch';
import type { components, paths } from '../contract/openapi.js';
import {
  stringSchema,
  functionSchema,
  validate,
  objectSchema,
  limitSchema,
  optional,
  positiveNumberSchema,
  type FieldSchemas,
} from '../engine/validation.js';
import { followEvents, getAuthHeaders, type StreamEvent } from './events.js';
import { isProblem, withRetries, type Fetch, type RetryOptions } from './retry.js';

/** The contract's schemas by name, such as `Schemas['Board']` and `Schemas['Problem']`. */
export type Schemas = components['schemas'];

/** Without `text/csv`, so that a leaderboard has one type. With `parseAs: 'text'` any reply is a string. */
type MediaType = `${'application' | 'image'}/${string}` | 'text/html' | 'text/plain';

export interface ClientOptions extends RetryOptions {
  /** Where the server is, with any prefix that it is mounted under. */
  readonly baseUrl: string;
  /** The host's or a player's token in a multiplayer game, an owner's token, or a `playerKey`. */
  readonly token?: string;
  /** For a trusted backend. Never put it in a page. */
  readonly apiKey?: string;
  /** The language of messages, sent as `Accept-Language`. Default: the browser's, or English. */
  readonly locale?: string;
  readonly fetch?: Fetch;
}

/**
 * `GET`, `POST`, `PATCH` and `DELETE` take the contract's paths, and resolve to `{ data }` or to `{ error }`, a problem.
 * They reject only if the server cannot be reached.
 */
export interface WordgridClient extends Pick<Client<paths, MediaType>, 'GET' | 'POST' | 'PATCH' | 'DELETE'> {
  events(id: string, options?: { readonly signal?: AbortSignal }): AsyncGenerator<StreamEvent>;
}

export const serverFields: FieldSchemas<Omit<ClientOptions, keyof RetryOptions | 'apiKey'>> = {
  baseUrl: stringSchema,
  token: optional(stringSchema),
  locale: optional(stringSchema),
  fetch: optional(functionSchema()),
};

const optionsSchema = objectSchema<ClientOptions>({
  ...serverFields,
  apiKey: optional(stringSchema),
  retries: optional(limitSchema),
  timeout: optional(positiveNumberSchema),
});

export const globalFetch: Fetch = (request) => globalThis.fetch(request);

/** Adds a header to every request, if `value` is given. */
export function withHeader(send: Fetch, name: string, value: string | undefined): Fetch {
  return (request) => {
    if (value !== undefined) request.headers.set(name, value);
    return send(request);
  };
}

export function createClient(clientOptions: ClientOptions): WordgridClient {
  const options = validate(optionsSchema, clientOptions ?? {});
  const { token, apiKey, locale, fetch: send = globalFetch } = options;
  const fetch = withHeader(withHeader(send, 'X-Api-Key', apiKey), 'Accept-Language', locale);
  const baseUrl = options.baseUrl.replace(/\/$/, '');
  const client = createFetchClient<paths, MediaType>({
    baseUrl,
    headers: getAuthHeaders(token),
    fetch: withRetries(fetch, options),
  });
  client.use({
    onResponse({ response }) {
      // Such as a proxy's own error page, which must not pass for a typed problem.
      if (!response.ok && !isProblem(response))
        throw new Error(`The server was not reached: status ${response.status}.`);
    },
  });
  return {
    GET: client.GET,
    POST: client.POST,
    PATCH: client.PATCH,
    DELETE: client.DELETE,
    events: (id, { signal } = {}) => followEvents({ baseUrl, id, token, fetch }, signal),
  };
}
