// A cursor is the sort key of a page's last item, as base64url JSON.
import { createInvalidOptionError } from '../engine/errors.js';

export const DEFAULT_PAGE_SIZE = 20;

type KeyPart = number | string;

export const encodeCursor = (key: readonly KeyPart[]): string => Buffer.from(JSON.stringify(key)).toString('base64url');

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Throws a 400 unless the key's parts have these `types`. */
export function decodeCursor<Key extends readonly KeyPart[]>(
  cursor: string | undefined,
  types: { readonly [Index in keyof Key]: Key[Index] extends number ? 'integer' : 'id' },
): Key | undefined {
  if (cursor === undefined) return undefined;
  const key = parseJson(Buffer.from(cursor, 'base64url').toString());
  const isValidPart = (part: unknown, index: number): boolean =>
    (types[index] as string) === 'integer'
      ? Number.isSafeInteger(part)
      : typeof part === 'string' && /^[\w.-]+$/.test(part);
  if (Array.isArray(key) && key.length === types.length && key.every(isValidPart)) return key as unknown as Key;
  throw createInvalidOptionError('/cursor', '"cursor" must be the "nextCursor" of an earlier page of this list.');
}

/** `items` has one more than `limit` if there is another page. */
export function toPage<Item>(
  items: readonly Item[],
  limit: number,
  getKey: (item: Item) => readonly KeyPart[],
): { items: Item[]; nextCursor: string | null } {
  return {
    items: items.slice(0, limit),
    nextCursor: items.length > limit ? encodeCursor(getKey(items[limit - 1]!)) : null,
  };
}
