const MAX_DIGIT_BITS = 12;
const counts = new Int32Array(1 << MAX_DIGIT_BITS);

let ids = new Int32Array(1024);
let order = new Int32Array(ids.length);
let scratch = new Int32Array(ids.length);

/** Returns the table for the ids of the items to sort, with a capacity of at least `length`. Existing entries are kept. */
export function reserveIdTable(length: number): Int32Array {
  if (length > ids.length) {
    const larger = new Int32Array(2 * length);
    larger.set(ids);
    ids = larger;
    order = new Int32Array(ids.length);
    scratch = new Int32Array(ids.length);
  }
  return ids;
}

function sortByDigit(
  keys: Int32Array,
  from: Int32Array,
  to: Int32Array,
  length: number,
  shift: number,
  mask: number,
): void {
  for (let digit = 0; digit <= mask; digit++) counts[digit] = 0;
  for (let at = 0; at < length; at++) counts[(keys[at]! >> shift) & mask]!++;
  for (let digit = 0, start = 0; digit <= mask; digit++) {
    const count = counts[digit]!;
    counts[digit] = start;
    start = (start + count) | 0;
  }
  for (let at = 0; at < length; at++) {
    const index = from[at]!;
    to[counts[(keys[index]! >> shift) & mask]!++] = index;
  }
}

/** Orders `items` by their noted ids, all below `idLimit`. A comparison sort would take longer than the search. */
export function sortById<Item>(items: readonly Item[], idLimit: number): Item[] {
  const { length } = items;
  let [from, to] = [order, scratch];
  for (let at = 0; at < length; at++) from[at] = at;
  // About as many counters as items, in passes of equal width.
  const idBits = 32 - Math.clz32(idLimit);
  const passes = Math.ceil(idBits / Math.min(Math.max(33 - Math.clz32(length), 6), MAX_DIGIT_BITS));
  const digitBits = Math.ceil(idBits / passes);
  for (let shift = 0; shift < idBits; shift += digitBits) {
    sortByDigit(ids, from, to, length, shift, (1 << digitBits) - 1);
    [from, to] = [to, from];
  }
  const sorted = new Array<Item>(length);
  for (let at = 0; at < length; at++) sorted[at] = items[from[at]!]!;
  return sorted;
}
