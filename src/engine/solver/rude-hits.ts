import * as layout from '../dictionary/layout.js';
import type { WordGraph } from '../dictionary/word-graph.js';
import * as worklist from './worklist.js';

const { ID_MASK, LENGTH_BITS, RUDE } = layout;
const { hits, tags } = worklist;

/** Returns how many hits are left. */
export function dropRudeHits(hitCount: number, { compiled: { flags } }: WordGraph): number {
  let kept = 0;
  for (let index = 0; index < hitCount; index++) {
    const step = hits[index]!;
    if ((flags[(tags[step]! >>> LENGTH_BITS) & ID_MASK]! & RUDE) === 0) hits[kept++] = step;
  }
  return kept;
}
