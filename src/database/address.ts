import { resolve } from 'node:path';

export type StoreAddress =
  | { readonly type: 'memory' }
  | { readonly type: 'file'; readonly directory: string }
  | { readonly type: 'postgres'; readonly url: string };

/** Redis is only a source for `wordgrid migrate`. */
export type SourceAddress = StoreAddress | { readonly type: 'redis'; readonly url: string };

export const STORE_FORMS = 'memory, file:DIRECTORY, or a postgres:// URL';

export const REDIS_UPGRADE_STEP =
  'Stop its servers, copy the data with "wordgrid migrate --from redis://... --to STORE", and start with that STORE: ' +
  'file:DIRECTORY for one server, or a postgres:// URL for several';

function checkUrl(text: string, scheme: string): string {
  const url = URL.parse(text);
  // An @ after the host means that a /, ? or # in the password has cut the URL in the wrong place.
  if (url && !(url.pathname + url.hash).includes('@') && !/%(?![\da-f]{2})/i.test(url.username + ':' + url.password))
    return text;
  throw new Error(
    `must look like ${scheme}://USER:PASSWORD@HOST:PORT/DATABASE. ` +
      'Percent-encode the password: % is %25, / is %2F, ? is %3F and # is %23.',
  );
}

/** Throws an error that says what the text must be. It never repeats the text, which may hold a password. */
export function parseSourceAddress(text: string): SourceAddress {
  if (text === 'memory') return { type: 'memory' };
  if (/^file:./.test(text)) return { type: 'file', directory: resolve(text.slice('file:'.length)) };
  if (/^postgres(?:ql)?:\/\//.test(text)) return { type: 'postgres', url: checkUrl(text, 'postgres') };
  if (/^rediss?:\/\//.test(text)) return { type: 'redis', url: checkUrl(text, 'redis') };
  throw new Error(`must be ${STORE_FORMS}.`);
}

export function parseStoreAddress(text: string): StoreAddress {
  const address = parseSourceAddress(text);
  if (address.type !== 'redis') return address;
  throw new Error(`no longer takes Redis. ${REDIS_UPGRADE_STEP}.`);
}

/** Where a store is, for people to read. It holds no password. */
export function describeAddress(address: SourceAddress): string {
  if (address.type === 'memory') return 'memory only';
  if (address.type === 'file') return address.directory;
  const { host, pathname } = new URL(address.url);
  return `${address.type === 'redis' ? 'Redis' : 'PostgreSQL'} at ${host}${pathname}`;
}
