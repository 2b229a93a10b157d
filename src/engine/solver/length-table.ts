import { LENGTH_MASK } from '../dictionary/layout.js';
import { findLengthViolation, type Rules } from '../rules/rules.js';
import { getLengthTerms, computeWordPoints, type LengthTerms } from '../rules/scoring.js';

// For each word length. These are only valid after `loadRules`.
/** 1 if the rules allow it. */
export const allowedLengths = new Int32Array(LENGTH_MASK + 1);
/** What it scores where nothing else matters. */
export const pointsByLength = new Int32Array(LENGTH_MASK + 1);
export const termsByLength: LengthTerms[] = [];

let loadedRules: Rules | undefined;
let isScoredByLength = false;

/** Fills the tables, and says whether `pointsByLength` is enough on a board without bonuses. */
export function loadRules(rules: Rules): boolean {
  if (loadedRules === rules) return isScoredByLength;
  for (let length = 0; length <= LENGTH_MASK; length++) {
    const allowed = findLengthViolation(rules, length) === undefined;
    const terms = (termsByLength[length] = getLengthTerms(rules.scoring, length));
    allowedLengths[length] = allowed ? 1 : 0;
    pointsByLength[length] = allowed ? computeWordPoints(0, 1, terms) : 0;
  }
  loadedRules = rules;
  return (isScoredByLength = 'byLength' in rules.scoring);
}
