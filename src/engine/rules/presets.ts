import type { Adjacency } from '../board/adjacency.js';
import type { BonusType } from '../board/board.js';
import type { Dice } from '../dice/schema.js';
import type { Scoring } from './scoring.js';
import type { ClickTable } from './selection.js';

export type RuleSetName =
  'classic' | 'penalty' | 'modern' | 'big' | 'super' | 'hunt' | 'bonus' | 'puzzle' | 'theme' | 'wordsearch' | 'cascade';

/** Seconds that words add to the deadline. */
export interface ClockRule {
  readonly perWord?: number;
  readonly perPoint?: number;
  /** Negative. */
  readonly perMiss?: number;
  /** The maximum remaining time. */
  readonly max?: number;
}

/**
 * `false` allows no hints, and `true` only the counts of the words that are left. The two objects also allow revealing
 * a word's cells: for `cost` points, or once for each `bonusWordsPerHint` bonus words found.
 */
export type HintRule = boolean | { readonly cost: number } | { readonly bonusWordsPerHint: number };

/** Every rule of a game. A new one is a field here, a value in `classic` and a check in `schema.ts`. */
export interface RuleValues {
  /** The preset that these rules start from. */
  readonly name: RuleSetName;
  /** Rows and columns of a roll, unless it asks for others. */
  readonly size: number;
  /** The columns of a roll that is not square. */
  readonly cols: number | null;
  /** Whether `requiredWords` go on the smallest square that holds them, unless the roll asks for a size. */
  readonly smallest: boolean;
  readonly dice: Dice;
  /** How many bonuses of each type a roll places, and how many wildcards. */
  readonly bonuses: Readonly<Partial<Record<BonusType, number>>>;
  readonly wildcards: number;
  readonly adjacency: Adjacency;
  /** Whether an accepted word's tiles stay, or go so that those above fall. `refill` adds new tiles at the top. */
  readonly afterWord: 'keep' | 'drop' | 'refill';
  /** Whether the `requiredWords` use every open cell exactly once, and each counts only on its own cells. */
  readonly cover: boolean;
  /** Whether players see the `requiredWords`. */
  readonly wordBank: boolean;
  readonly minLength: number;
  readonly maxLength: number | null;
  readonly scoring: Scoring;
  /** Which words are to be found. Others are accepted as bonus words, for no points. */
  readonly required: 'all' | 'common';
  /** Whether a bad path costs what its letters would have scored. */
  readonly penalty: boolean;
  /** Whether a Q in text or among drawn letters is Q, and not the Qu tile. */
  readonly plainQ: boolean;
  readonly clicks: ClickTable;
  /** Whether words that several players found are struck out at the end. */
  readonly cancelShared: boolean;
  /** Whether rude words do not count, and a rolled board spells none. */
  readonly familySafe: boolean;
  /** Seconds that `timeLimit: "standard"` stands for. */
  readonly standardTime: number;
  readonly clock: ClockRule | null;
  /** The round ends at this many refused words, or submitted words. A word that is already found is neither. */
  readonly maxMisses: number | null;
  readonly maxGuesses: number | null;
  readonly hints: HintRule;
}

const CLASSIC_POINTS = [1, 1, 1, 1, 2, 3, 5, 11];

const classic: RuleValues = {
  name: 'classic',
  size: 4,
  cols: null,
  smallest: false,
  dice: 'en-classic-4x4',
  bonuses: {},
  wildcards: 0,
  adjacency: 'all',
  afterWord: 'keep',
  cover: false,
  wordBank: false,
  minLength: 3,
  maxLength: null,
  scoring: { byLength: CLASSIC_POINTS, perExtraLetter: 0 },
  required: 'all',
  penalty: false,
  plainQ: false,
  clicks: 'classic',
  cancelShared: true,
  familySafe: false,
  standardTime: 180,
  clock: null,
  maxMisses: null,
  maxGuesses: null,
  hints: true,
};

const puzzle: RuleValues = {
  ...classic,
  name: 'puzzle',
  dice: 'derived',
  minLength: 4,
  scoring: { byLength: [1], perExtraLetter: 1 },
  required: 'common',
  cancelShared: false,
  familySafe: true,
  standardTime: 600,
};

/** Stored games refer to these by name, so a change to one needs a step in `game/upgrade.ts`. */
export const RULE_SETS: Readonly<Record<RuleSetName, RuleValues>> = {
  classic,
  penalty: {
    ...classic,
    name: 'penalty',
    dice: 'random',
    minLength: 1,
    scoring: { consonant: 2, vowel: 1 },
    penalty: true,
    plainQ: true,
    clicks: 'penalty',
    standardTime: 120,
  },
  modern: { ...classic, name: 'modern', dice: 'en-new-4x4' },
  big: { ...classic, name: 'big', size: 5, dice: 'en-master-5x5', minLength: 4 },
  super: {
    ...classic,
    name: 'super',
    size: 6,
    dice: 'en-superbig-6x6',
    minLength: 4,
    scoring: { byLength: [...CLASSIC_POINTS, 18], perExtraLetter: 2 },
    standardTime: 240,
  },
  hunt: {
    ...classic,
    name: 'hunt',
    dice: 'frequency',
    scoring: { byLength: [100, 100, 100, 400, 800, 1400, 1800, 2200], perExtraLetter: 400 },
    cancelShared: false,
    standardTime: 80,
  },
  bonus: {
    ...classic,
    name: 'bonus',
    dice: 'derived',
    bonuses: { DL: 1, TL: 1, DW: 1, TW: 1 },
    minLength: 2,
    scoring: { letterValues: 'standard', lengthBonus: [0, 0, 0, 0, 5, 10, 15, 20, 25] },
    cancelShared: false,
    standardTime: 120,
  },
  puzzle,
  theme: {
    ...puzzle,
    name: 'theme',
    size: 8,
    cols: 6,
    cover: true,
    plainQ: true,
    familySafe: false,
    hints: { bonusWordsPerHint: 3 },
  },
  wordsearch: {
    ...puzzle,
    name: 'wordsearch',
    size: 10,
    smallest: true,
    dice: 'frequency',
    adjacency: 'line',
    wordBank: true,
    minLength: 2,
    plainQ: true,
  },
  cascade: {
    ...classic,
    name: 'cascade',
    size: 7,
    cols: 6,
    dice: 'derived',
    afterWord: 'refill',
    scoring: { letterValues: 'standard' },
    maxGuesses: 20,
    standardTime: 300,
  },
};
