import { crc32 } from 'node:zlib';
import { Dictionary } from '../engine/dictionary/dictionary.js';
import { indexOverrides, NO_OVERRIDES, type WordOverrides } from '../engine/dictionary/overrides.js';

/** A dictionary as it travels to another thread: its memory is shared, not copied. */
export interface SharedDictionary {
  readonly name: string;
  readonly checksum: number;
  readonly bytes: Uint8Array;
  readonly overrides: WordOverrides;
}

const shared = new WeakMap<Dictionary, SharedDictionary>();
const opened = new Map<string, Dictionary>();

export function toSharedMemory(bytes: Uint8Array): Uint8Array {
  if (bytes.buffer instanceof SharedArrayBuffer) return bytes;
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

export function shareDictionary(dictionary: Dictionary): SharedDictionary {
  if (!shared.has(dictionary)) {
    const { name, checksum, overrides } = dictionary;
    shared.set(dictionary, { name, checksum, overrides: overrides.given, bytes: toSharedMemory(dictionary.toBytes()) });
  }
  return shared.get(dictionary)!;
}

/** Opens each dictionary once in a worker, however many tasks bring it. */
export function openSharedDictionary({ name, checksum, bytes, overrides }: SharedDictionary): Dictionary {
  const key = `${checksum} ${name}`;
  if (!opened.has(key)) {
    const list = Dictionary.open(bytes, name, crc32);
    opened.set(key, list.withIndex(indexOverrides(overrides, NO_OVERRIDES, list.language)));
  }
  return opened.get(key)!;
}
