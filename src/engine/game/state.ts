// A game is plain JSON that is never changed in place, and it is stored as it stands. So a field that is added must be
// optional, and any other change of shape needs a new `GAME_FORMAT` and a step in `upgrade.ts`.
import type { Board, Path } from '../board/board.js';
import type { WordOverrides } from '../dictionary/overrides.js';
import type { Target } from '../generator/target.js';
import type { Message } from '../messages/message.js';
import type { RulesInput } from '../rules/schema.js';
import type { Solution } from '../solver/solve.js';
import type { WordTotals } from '../solver/totals.js';
import type { Clock } from './clock.js';

export const GAME_FORMAT = 3;

/** A game's options. They carry over from round to round, unless a reset changes them. */
export interface Setup extends WordOverrides {
  /** As they were asked for, which is what the share code carries. */
  readonly rules: RulesInput;
  /** The dictionary's name, and its language code. */
  readonly dictionary: string;
  readonly language?: string;
  /** Seconds. */
  readonly timeLimit?: number;
  readonly target?: Target;
  readonly spanningWord?: string;
  readonly multiplayer?: boolean;
  /** For an attempt at a puzzle: it has one round, and keeps its seed, share code and solutions until that ends. */
  readonly sealed?: boolean;
  /** For a puzzle without `requiredWords`, and its attempts. */
  readonly pinnedWords?: RequiredWordsSnapshot;
  /** For a puzzle that was corrected after it was made, and its attempts. */
  readonly corrections?: Corrections;
}

/** Normalised words that attempts may have found before a correction: those that no longer count, and those that no longer score. */
export interface Corrections {
  readonly banned: readonly string[];
  readonly bonus: readonly string[];
}

/** The words that the rules required under the dictionary with this `checksum`. Any other edition requires the same. */
export interface RequiredWordsSnapshot {
  /** Absent after a correction that the rules alone cannot express. The list then applies under every edition. */
  readonly checksum?: number;
  /** Separated by commas. */
  readonly words: string;
}

export type BotStrength = 'easy' | 'medium' | 'hard';

/** A computer player. Its `variant` sets it apart from others of its strength in the same game. */
export interface Bot {
  readonly strength: BotStrength;
  readonly variant: number;
}

export interface Player {
  readonly id: string;
  readonly name: string;
  /** The sum of the player's final scores in earlier rounds that were played to their end. */
  readonly earlierTotal?: number;
  /** The player's join number, from 1. It is never reused within a game. */
  readonly seat?: number;
  /** Set for a player who joined after a round's end, and so is not in that round's standings. */
  readonly firstRound?: number;
  readonly bot?: Bot;
}

/** The board of one round. */
export interface Deal extends Board {
  /** Null for tiles that were given. */
  readonly seed: string | null;
  /** Under `afterWord: "refill"`, unless the tiles were given without one. */
  readonly refillSeed?: string;
  /** The board's totals under the dictionary with this `checksum`. */
  readonly totals: Readonly<WordTotals>;
  readonly checksum: number;
}

/** The board after one or more accepted words, under the rule `afterWord`. */
export interface ChangedBoard extends Board {
  /** How many words have changed it. */
  readonly revision: number;
  /** The totals of its words that are not found yet. */
  readonly remaining: Readonly<WordTotals>;
}

export interface FoundWord extends Solution {
  /** Milliseconds into the round. A game upgraded from format 1 may not know. */
  readonly at?: number;
}

/** A required word whose cells a player has been shown. Views leave out `word`. */
export interface RevealedHint {
  readonly word: string;
  /** In reading order, which does not give away the order of the letters. */
  readonly cells: Path;
}

/** What one player has done in a round. */
export interface Result {
  /** The player's id. */
  readonly player: string;
  readonly score: number;
  /** In the order found. */
  readonly words: readonly FoundWord[];
  readonly selection: Path;
  readonly message: Message;
  /** Refused words and submitted words, where the rules limit either. */
  readonly misses?: number;
  readonly guesses?: number;
  readonly hints?: readonly RevealedHint[];
  /** Whether the player has sent `done`. */
  readonly done?: boolean;
  /** In place of a bot's `words`: all that it will find, most of it still secret. Read it through `getResultAt`. */
  readonly plan?: readonly FoundWord[];
}

/** The final scores of a round, best first. */
export interface RoundScores {
  readonly round: number;
  readonly players: readonly {
    readonly playerId: string;
    readonly name: string;
    readonly wordCount: number;
    readonly score: number;
    readonly rank: number;
  }[];
}

export interface Round {
  /** The round's number, from 1. */
  readonly round: number;
  readonly deal: Deal;
  /** Read the round's board through `getCurrentBoard`. */
  readonly changedBoard?: ChangedBoard;
  readonly clock: Clock;
  /** One for each player who has moved. */
  readonly results: readonly Result[];
  /** Those who left after the round's end. They stay in its standings, so that nobody's score or rank moves. */
  readonly departed?: readonly Player[];
}

/** A setup, players, and the fields of the current round. */
export interface Game extends Round {
  readonly format: typeof GAME_FORMAT;
  readonly setup: Setup;
  /** In the order of joining. */
  readonly players: readonly Player[];
  /** The last `seat` given out. */
  readonly seats?: number;
  /** Of a multiplayer game, the latest of the earlier rounds that were played to their end. */
  readonly earlierRounds?: readonly RoundScores[];
}

/** The one player of a solo game. */
export const SOLO_PLAYER: Player = { id: '', name: '' };

export function createEmptyResult(player: string): Result {
  return { player, score: 0, words: [], selection: [], message: { code: 'game.new' } };
}

export function getResult({ results }: Round, player: string): Result {
  return results.find((result) => result.player === player) ?? createEmptyResult(player);
}

export const isInRound = ({ firstRound = 1 }: Player, { round }: Round): boolean => firstRound <= round;

export const getCurrentBoard = ({ deal, changedBoard }: Pick<Round, 'deal' | 'changedBoard'>): Board =>
  changedBoard ?? deal;

export const getRevision = ({ changedBoard }: Pick<Round, 'changedBoard'>): number => changedBoard?.revision ?? 0;
