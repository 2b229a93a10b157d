// Hints that reveal the cells of a required word.
import type { Path } from '../board/board.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import { WordgridError } from '../errors.js';
import type { Rules } from '../rules/rules.js';
import type { SearchOptions } from '../solver/search.js';
import { listWords, type Solution } from '../solver/solve.js';
import type { Change } from './changes.js';
import { getContext } from './context.js';
import { hasFoundWord } from './found-words.js';
import { checkHumanPlayer } from './party.js';
import { getCurrentBoard, getResult, type Game, type Result, type RevealedHint } from './state.js';

/** The input of `selectHint`, which is cheap to send to another thread. */
export interface HintQuery extends Pick<Game, 'setup' | 'deal' | 'changedBoard'> {
  /** The words that the player has found, or has had a hint for. */
  readonly excluded: readonly string[];
}

/** Present in a view only if the rules allow revealing hints. */
export interface HintStatus {
  readonly hintsUsed?: number;
  /** Under `bonusWordsPerHint`. */
  readonly hintsLeft?: number;
  /** The cells of each revealed word that is not found yet, oldest first. */
  readonly hintCells?: readonly Path[];
}

const createHintError = (cause: string): WordgridError => new WordgridError('hint-unavailable', cause);

export function checkHintCountsAllowed({ hints }: Rules): void {
  if (hints === false) throw createHintError('This game has no hints: its rule "hints" is false.');
}

export function getHintStatus({ words, hints = [] }: Result, { hints: rule }: Rules): HintStatus {
  if (typeof rule === 'boolean') return {};
  const hintCells = hints
    .filter(({ word, cells }) => cells.length > 0 && !hasFoundWord(words, word))
    .map(({ cells }) => cells);
  const status = { hintsUsed: hints.length, hintCells };
  if ('cost' in rule) return status;
  const earnedCount = Math.floor(words.filter(({ bonus }) => bonus).length / rule.bonusWordsPerHint);
  return { ...status, hintsLeft: Math.max(0, earnedCount - hints.length) };
}

/** Throws unless the rules give `player` a hint now. The round must be in progress. */
export function createHintQuery(game: Game, player: string, rules: Rules): HintQuery {
  checkHumanPlayer(game, player);
  const result = getResult(game, player);
  if (typeof rules.hints === 'boolean')
    throw createHintError(
      `Revealing a word requires the rule "hints" to be {cost} or {bonusWordsPerHint}. It is ${rules.hints}.`,
    );
  if (getHintStatus(result, rules).hintsLeft === 0)
    throw createHintError(`No hint is left: the rule "hints" is ${JSON.stringify(rules.hints)}.`);
  const shownHints = result.hints?.filter(({ cells }) => cells.length > 0) ?? [];
  const { setup, deal, changedBoard } = game;
  return { setup, deal, changedBoard, excluded: [...result.words, ...shownHints].map(({ word }) => word) };
}

/** Selects a required word: a common one before any other, and of those the shortest. Rude and spanning words are last. */
export function selectHint(base: Dictionary, query: HintQuery, options?: SearchOptions): RevealedHint | undefined {
  const { dictionary, rules } = getContext(query.setup, base);
  const excludedSet = new Set(query.excluded);
  const getSortKey = ({ word, common, rude, spanning }: Solution): number =>
    (rude || spanning ? 2000 : common ? 0 : 1000) + dictionary.language.countLetters(word);
  const [best] = listWords({ board: getCurrentBoard(query), dictionary, rules, maxSteps: options?.maxSteps })
    .words.filter(({ word, bonus }) => !bonus && !excludedSet.has(word))
    .sort((a, b) => getSortKey(a) - getSortKey(b));
  return best && { word: best.word, cells: best.path.toSorted((a, b) => a.row - b.row || a.col - b.col) };
}

/** `hint` is the result of `selectHint` for this game and player. */
export function decideHint(
  game: Game,
  player: string,
  { hints: rule }: Rules,
  hint: RevealedHint | undefined,
): Change[] {
  if (!hint) throw createHintError('No hint is left: every required word is found or revealed.');
  const { score, selection, hints = [] } = getResult(game, player);
  const cost = typeof rule === 'object' && 'cost' in rule ? rule.cost : 0;
  const message = cost > 0 ? { code: 'game.hint-cost', params: { points: cost } } : { code: 'game.hint' };
  return [{ type: 'moved', player, score: score - cost, selection, message, hints: [...hints, hint] }];
}
