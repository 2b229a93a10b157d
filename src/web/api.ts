import { createClient, type Schemas, type WordgridClient } from '../client/index.js';
import { CATALOG_LOCALE } from './catalog.js';
import { formatMessage, t } from './messages.js';

export type Board = Schemas['Board'];
export type Word = Schemas['Word'];
export type Puzzle = Schemas['SealedPuzzle'];
export type Problem = Schemas['Problem'];

/** Relative to the page's URL, so that the page works under any path prefix. */
export const BASE_URL = new URL('.', location.href).href;

/** Client retries are disabled, because `useRequest` retries. */
export function createApiClient(token?: string): WordgridClient {
  return createClient({ baseUrl: BASE_URL, token, locale: CATALOG_LOCALE, retries: 0, timeout: 10_000 });
}

export type ApiResult<Data> =
  | { readonly data: Data; readonly errorMessage?: undefined; readonly problem?: undefined }
  | { readonly data?: undefined; readonly errorMessage: string; readonly problem?: Problem };

/** Resolves to the data of `request`, or to an `errorMessage` for the player. Never rejects. */
export async function toApiResult<Data>(request: Promise<{ data?: Data; error?: Problem }>): Promise<ApiResult<Data>> {
  try {
    const { data, error } = await request;
    return error ? { errorMessage: formatMessage(error), problem: error } : { data: data! };
  } catch {
    return { errorMessage: t('connection.unreachable') };
  }
}

/** Whether the result is an error that a retry may fix: no response, status 429 or status 503. */
export function isTransientError({ errorMessage, problem }: ApiResult<unknown>): boolean {
  return errorMessage !== undefined && (!problem || problem.status === 429 || problem.status === 503);
}

export const createIdParams = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });
