import type { GameOptions } from '../../engine/game/options.js';
import { parseShareCode } from '../../engine/game/share-code.js';
import { resolveRules, type Rules } from '../../engine/rules/rules.js';
import type { RulesInput } from '../../engine/rules/schema.js';

const MAX_CELLS = 144;
const MAX_TEXT_LENGTH = 1000;
/** Allowed, required and excluded words may be compiled for each search, which takes far longer than reading a banned word or a die. */
const MAX_COMPILED_LETTERS = 500;
const MAX_OTHER_LETTERS = 4000;

const countLetters = (list: readonly (string | readonly string[])[] = []): number =>
  list.reduce((sum, item) => sum + String(item).length, 0);

/** Whether the options alone show that a task is too large for the main thread. Other large tasks reach its step limit. */
export function isLarge({
  tiles,
  rows,
  cols,
  rules,
  allowWords,
  banWords,
  requiredWords,
  bonuses = [],
  shareCode = '',
  target,
}: GameOptions): boolean {
  const { size = 4, cols: rollCols, dice } = typeof rules === 'object' ? rules : {};
  const cells =
    typeof tiles === 'object'
      ? tiles.reduce((sum, row) => sum + row.length, 0)
      : (rows ?? size) * (cols ?? rollCols ?? size);
  return (
    cells > MAX_CELLS ||
    shareCode.length + (typeof tiles === 'object' ? countLetters(tiles) : (tiles?.length ?? 0)) > MAX_TEXT_LENGTH ||
    bonuses.length > MAX_CELLS ||
    target?.smallest === true ||
    countLetters(allowWords) + countLetters(requiredWords) + countLetters(target?.exclude) > MAX_COMPILED_LETTERS ||
    countLetters(banWords) + countLetters(typeof dice === 'object' ? dice : []) > MAX_OTHER_LETTERS ||
    countLetters(target?.include) > cells * 0.7
  );
}

/** Invalid rules count as `classic`, since the task reports them. */
function getRequestedRules(rules: RulesInput | undefined): Rules {
  try {
    return resolveRules(rules);
  } catch {
    return resolveRules();
  }
}

/** Whether dealing must lay out the words of a cover or a word search, or find a cover, which no step limit cuts short. */
export function needsLayoutSearch({ rules, shareCode }: GameOptions): boolean {
  const { cover, smallest } = getRequestedRules(shareCode === undefined ? rules : parseShareCode(shareCode).rules);
  return cover || smallest;
}
