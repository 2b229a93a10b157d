import { sha256 } from '@noble/hashes/sha2.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

const utf8 = /* @__PURE__ */ new TextEncoder();

/**
 * The same numbers for the same text, on every machine.
 * People keep seeds, so this must never change, which is why pure-rand's version is pinned.
 */
export function createSeededRandom(seed: string): Random {
  const digest = sha256(utf8.encode(seed));
  const readInt32 = (at: number): number =>
    digest[at]! | (digest[at + 1]! << 8) | (digest[at + 2]! << 16) | (digest[at + 3]! << 24);
  const generator = xoroshiro128plusFromState([readInt32(0), readInt32(4), readInt32(8), readInt32(12)]);
  return (limit) => uniformInt(generator, 0, limit - 1);
}

export function pickRandom<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)]!;
}

export function swap(items: unknown[], a: number, b: number): void {
  [items[a], items[b]] = [items[b], items[a]];
}

export function toShuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) swap(result, last, random(last + 1));
  return result;
}
