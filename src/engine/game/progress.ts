// How many of a round's words a player has found.
import { sumWords, type WordTotals } from '../solver/totals.js';
import { reclassifyFoundWords, getTotals, type GameContext } from './context.js';
import type { Game, FoundWord } from './state.js';

export interface ProgressCounts {
  readonly foundWords: number;
  readonly possibleWords: number;
  readonly foundPoints: number;
  readonly possiblePoints: number;
}

export interface Progress {
  /** The required words, and the common ones among them. */
  readonly all: ProgressCounts;
  readonly common: ProgressCounts;
  /** The other words, unless every word is required. */
  readonly bonus?: Pick<ProgressCounts, 'foundWords' | 'possibleWords'>;
}

function createProgress(found: WordTotals, possible: WordTotals): Progress {
  return {
    all: {
      foundWords: found.words,
      possibleWords: possible.words,
      foundPoints: found.points,
      possiblePoints: possible.points,
    },
    common: {
      foundWords: found.commonWords,
      possibleWords: possible.commonWords,
      foundPoints: found.commonPoints,
      possiblePoints: possible.commonPoints,
    },
    ...(possible.bonusWords !== undefined && {
      bonus: { foundWords: found.bonusWords ?? 0, possibleWords: possible.bonusWords },
    }),
  };
}

function addTotals(a: WordTotals, b: WordTotals): WordTotals {
  return {
    words: a.words + b.words,
    points: a.points + b.points,
    commonWords: a.commonWords + b.commonWords,
    commonPoints: a.commonPoints + b.commonPoints,
    bonusWords: a.bonusWords === undefined ? undefined : a.bonusWords + (b.bonusWords ?? 0),
  };
}

/** On a board that has changed, the possible words are the found ones and those that its tiles still have. */
export function computeProgress(game: Game, words: readonly FoundWord[], context: GameContext): Progress {
  const found = sumWords(reclassifyFoundWords(words, game, context));
  return createProgress(
    found,
    game.changedBoard ? addTotals(game.changedBoard.remaining, found) : getTotals(game, context),
  );
}
