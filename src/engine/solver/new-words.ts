import * as layout from '../dictionary/layout.js';
import * as lengthTable from './length-table.js';
import type { WordCache } from './word-cache.js';
import * as worklist from './worklist.js';

const { ID_MASK, LENGTH_BITS, LENGTH_MASK } = layout;
const { allowedLengths } = lengthTable;
const { hits, tags } = worklist;

/** Keeps each word's first hit, if its length is allowed. A sign bit replaces a branch that would be mispredicted. */
export function keepNewWords(hitCount: number, { stamps, stamp }: WordCache): number {
  let kept = 0;
  for (let index = 0; index < hitCount; index++) {
    const step = hits[index]!;
    const tag = tags[step]!;
    const id = (tag >>> LENGTH_BITS) & ID_MASK;
    hits[kept] = step;
    kept = (kept + ((((0 - (stamps[id]! ^ stamp)) | 0) >>> 31) & allowedLengths[tag & LENGTH_MASK]!)) | 0;
    stamps[id] = stamp;
  }
  return kept;
}
