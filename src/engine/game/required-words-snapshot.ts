import type { Dictionary } from '../dictionary/dictionary.js';
import { countLetters } from '../dictionary/language.js';
import { LIMITS } from '../limits.js';
import type { SearchOptions } from '../solver/search.js';
import { listWords } from '../solver/solve.js';
import { getContext } from './context.js';
import type { DealtRound } from './setup.js';

/** Records a round's required words in its setup, so that a later change to the word list leaves a puzzle as it was. */
export function snapshotRequiredWords(
  base: Dictionary,
  { setup, deal }: DealtRound,
  options?: SearchOptions,
): DealtRound {
  if (setup.requiredWords || setup.pinnedWords) return { setup, deal };
  const { dictionary, rules, checksum } = getContext(setup, base);
  // The words of later tiles are not known yet.
  if (rules.afterWord !== 'keep') return { setup, deal };
  const words = listWords({ board: deal, dictionary, rules, maxSteps: options?.maxSteps })
    .words.filter(({ word, bonus }) => !bonus && countLetters(word) <= LIMITS.overrideLetters)
    .map(({ word, display }) => display ?? word)
    .join();
  return { setup: words === '' ? setup : { ...setup, pinnedWords: { checksum, words } }, deal };
}
