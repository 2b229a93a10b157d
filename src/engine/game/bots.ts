// Computer players. A bot's words and their times are generated once from the deal, and views show those up to the
// current time. So a bot needs no timer, and every server shows the same words.
import { createSeededRandom, type Random } from '../dice/random.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import type { Language } from '../dictionary/language.js';
import { LIMITS } from '../limits.js';
import type { SearchOptions } from '../solver/search.js';
import { listWords, type Solution } from '../solver/solve.js';
import { getContext } from './context.js';
import { getResult, type Bot, type FoundWord, type Game, type Result, type BotStrength } from './state.js';

export type BotPlan = readonly FoundWord[];

/** All that the plans of some bots depend on, which is cheap to send to another thread. */
export interface PlanQuery extends Pick<Game, 'setup' | 'deal'> {
  readonly bots: readonly Bot[];
}

/** Gives a plan for each of the bots. */
export type Planner = (query: PlanQuery) => readonly BotPlan[];

interface BotSkill {
  /** The rate on a board that never runs out of words. */
  readonly wordsPerMinute: number;
  /** The words that it would find with unlimited time, as a multiple of the board's common words. */
  readonly vocabularyRatio: number;
  /** The factors by which a word's difficulty grows for each letter, and if it is not common. */
  readonly difficultyPerLetter: number;
  readonly rareDifficulty: number;
}

export const SKILLS_BY_STRENGTH: Readonly<Record<BotStrength, BotSkill>> = {
  easy: { wordsPerMinute: 4, vocabularyRatio: 0.35, difficultyPerLetter: 3, rareDifficulty: 200 },
  medium: { wordsPerMinute: 10, vocabularyRatio: 0.7, difficultyPerLetter: 2, rareDifficulty: 40 },
  hard: { wordsPerMinute: 24, vocabularyRatio: 1.3, difficultyPerLetter: 1.5, rareDifficulty: 10 },
};

/** The typical share of common words on a board. It is used if the dictionary marks none as common. */
const DEFAULT_COMMON_SHARE = 0.4;
const RANDOM_RESOLUTION = 1_000_000;

const drawFraction = (random: Random): number => (1 + random(RANDOM_RESOLUTION)) / (1 + RANDOM_RESOLUTION);

/** Maps a word's position in the plan to its time in the round, both from 0 to 1. Early words come slightly faster. */
const toTimeFraction = (progress: number): number => 0.02 + 0.96 * progress * (0.6 + 0.4 * progress);

function createPlan(
  words: readonly Solution[],
  knownCount: number,
  seconds: number,
  skill: BotSkill,
  random: Random,
  { countLetters }: Language,
): BotPlan {
  const { wordsPerMinute, vocabularyRatio, difficultyPerLetter, rareDifficulty } = skill;
  // The harmonic sum of the limits from time and from vocabulary, so the smaller one dominates.
  const expected = 1 / (60 / (wordsPerMinute * seconds) + 1 / (vocabularyRatio * knownCount));
  const count = Math.min(Math.round(expected * (0.9 + 0.2 * drawFraction(random))), words.length, LIMITS.botWords);
  const getDifficulty = ({ word, common }: Solution): number =>
    difficultyPerLetter ** countLetters(word) * (common ? 1 : rareDifficulty);
  const sortByDifficulty = (candidates: readonly Solution[], minFactor: number): Solution[] =>
    candidates
      .map((word) => ({ word, sortKey: getDifficulty(word) * (minFactor + drawFraction(random)) }))
      .sort((a, b) => a.sortKey - b.sortKey)
      .map(({ word }) => word);
  // The first sort selects words, and any can be selected. The second orders them, and rarely puts a hard one early.
  return sortByDifficulty(sortByDifficulty(words, 0).slice(0, count), 0.1).map((word, index) => ({
    at: Math.floor(1000 * seconds * toTimeFraction((index + drawFraction(random)) / count)),
    ...word,
  }));
}

/** Without a time limit, bots take the rules' standard time. They play no rude word, and none that scores nothing. */
export function planBots(base: Dictionary, { setup, deal, bots }: PlanQuery, options?: SearchOptions): BotPlan[] {
  const { dictionary, rules } = getContext(setup, base);
  const all = listWords({ board: deal, dictionary, rules, maxSteps: options?.maxSteps }).words;
  const words = all.filter(({ rude, bonus }) => !rude && !bonus);
  const knownCount = Math.max(words.filter(({ common }) => common).length, words.length * DEFAULT_COMMON_SHARE);
  const seconds = setup.timeLimit ?? rules.standardTime;
  return bots.map(({ strength, variant }) =>
    createPlan(
      words,
      knownCount,
      seconds,
      SKILLS_BY_STRENGTH[strength],
      createSeededRandom(JSON.stringify([deal.tiles, strength, variant])),
      dictionary.language,
    ),
  );
}

/** The elapsed time up to which bots' words count. It is `Infinity` once the round has ended, unless the host ended it. */
function getBotElapsedMs({ clock }: Game, now: number): number {
  const { status, startedAt = 0, endedAt = now, endReason } = clock;
  return status === 'ended' && endReason !== 'ended' ? Infinity : endedAt - startedAt;
}

/** A player's result at a time, with the words that a bot has found by then. */
export function getResultAt(game: Game, player: string, now: number): Result {
  const result = getResult(game, player);
  if (!result.plan) return result;
  const elapsedMs = getBotElapsedMs(game, now);
  const words = result.plan.filter(({ at }) => at! <= elapsedMs);
  return { ...result, words, score: words.reduce((sum, { points }) => sum + points, 0) };
}

/** When a bot finds its first word after a time, or `Infinity` if it does not. */
export function getNextBotWordTime({ clock }: Game, { plan = [] }: Result, after: number): number {
  const { startedAt = 0 } = clock;
  return startedAt + (plan.find(({ at }) => startedAt + at! > after)?.at ?? Infinity);
}
