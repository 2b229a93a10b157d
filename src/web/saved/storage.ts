// The page's data in `localStorage`. Queued words are stored separately, by `LiveGame`.
import type { Rules } from '../../engine/rules/rules.js';
import type { Timer } from '../timers.js';

/** The ids and tokens that authorize this browser to play a game. */
export interface GameCredentials {
  readonly id: string;
  readonly token?: string;
  readonly playerId?: string;
  readonly hostToken?: string;
}

export interface Settings {
  readonly rules: Rules['name'];
  /** 0 for the rule set's default size. */
  readonly size: number;
  readonly dictionary: string;
  readonly time: Timer;
  readonly adjacency: Rules['adjacency'];
  readonly wildcards: number;
  readonly familySafe: boolean;
}

export interface SolverInput extends Pick<Settings, 'rules' | 'dictionary'> {
  readonly tiles: string;
  readonly adjacency?: Settings['adjacency'];
}

/** What a game's title is made from. */
export interface GameSummary {
  readonly rules: Rules['name'];
  readonly rows: number;
  readonly cols: number;
  readonly dictionary: string;
  readonly locale: string;
  readonly timer: Exclude<Timer, 'standard'>;
  readonly adjacency: Rules['adjacency'];
  /** Of a daily puzzle. */
  readonly date?: string | undefined;
}

export interface RoundResult {
  readonly round: number;
  readonly score: number;
  readonly words: readonly string[];
  /** Set only in a party, once the round has ended. */
  readonly rank?: number;
  /** True if this browser missed the end of a party's round, so that `score` still includes shared words. */
  readonly isProvisional?: boolean;
}

/** A game's current round, as this browser last received it. */
export interface LatestRound extends RoundResult {
  /** A round that 0.2.0 has saved has an English `title` instead. */
  readonly summary?: GameSummary;
  readonly title?: string;
  readonly status: 'waiting' | 'playing' | 'ended';
  readonly endsAt: string | null;
  readonly expiresAt: string;
  /** The CRC-32 of the round's share code. */
  readonly code?: number;
  /** The key in `bests` of the personal best that this round is eligible for, if any. */
  readonly kind?: string;
}

export interface SavedGame extends GameCredentials {
  readonly isParty: boolean;
  readonly playedAt: number;
  /** For an attempt, its puzzle's id. */
  readonly puzzle?: string;
  readonly latest?: LatestRound;
  /** Newest first. */
  readonly earlier?: readonly RoundResult[];
  /** How many words and commands have not reached the server. */
  readonly waiting?: number;
  readonly gone?: boolean;
  /** The name in a join request that has had no response. Resending the request returns the same player. */
  readonly joining?: string;
  /** True for a display-only host, such as a television, who does not play. */
  readonly onlyShows?: boolean;
  /** True for a game against the computer, which has no invitations. */
  readonly isComputer?: boolean;
}

export interface PersonalBest {
  readonly score: number;
  /** The game id and round that set the score, from `getRoundKey`. */
  readonly board: string;
}

/** A puzzle that this browser created. */
export interface OwnPuzzle {
  readonly ownerToken: string;
  readonly title: string;
  readonly expiresAt: string;
}

interface StorageSchema {
  /** The solo game that a new tab shows. */
  solo: GameCredentials;
  settings: Settings;
  name: string;
  /** The page's language, if the player has chosen one. */
  locale: string;
  /** Identifies this browser's player in every puzzle, instead of an account. */
  playerKey: string;
  /** Keyed by puzzle id. */
  puzzles: Readonly<Record<string, OwnPuzzle>>;
  /** The dictionary of the last puzzle that was made. */
  puzzleDictionary: string;
  solver: SolverInput;
  /** Keyed by the result of `getGameKind`. */
  bests: Readonly<Record<string, PersonalBest>>;
  /** The hash of each set of tiles displayed, with the key of the first round to display it. Oldest first. */
  seen: readonly (readonly [tilesHash: number, source: string])[];
  /** One key per game, so that tabs cannot overwrite each other's games. */
  [game: `game.${string}`]: SavedGame;
  /** Parties and queued moves in the format of release 0.1.0. Only `upgrade.ts` reads them. */
  seats: readonly GameCredentials[];
  unsent: { readonly id: string; readonly moves: readonly { readonly key: string; readonly move: object }[] };
}

const KEY_PREFIX = 'wordgrid.';

/** Holds values until the page is closed, if `localStorage` is full or blocked. */
const memoryFallback = new Map<string, unknown>();

function runWithFallback<Value>(operation: () => Value, fallback: () => Value): Value {
  try {
    return operation();
  } catch {
    return fallback();
  }
}

export function loadItem<Key extends keyof StorageSchema>(key: Key): StorageSchema[Key] | undefined {
  const readStoredValue = (): unknown => JSON.parse(localStorage.getItem(KEY_PREFIX + key) ?? 'null');
  return (memoryFallback.get(key) ?? runWithFallback(readStoredValue, () => null) ?? undefined) as
    StorageSchema[Key] | undefined;
}

export function saveItem<Key extends keyof StorageSchema>(key: Key, value: StorageSchema[Key]): void {
  memoryFallback.delete(key);
  runWithFallback<unknown>(
    () => localStorage.setItem(KEY_PREFIX + key, JSON.stringify(value)),
    () => memoryFallback.set(key, value),
  );
}

export function removeItem(key: keyof StorageSchema): void {
  memoryFallback.delete(key);
  runWithFallback(
    () => localStorage.removeItem(KEY_PREFIX + key),
    () => undefined,
  );
}

export function loadGames(): SavedGame[] {
  const storageKeys = runWithFallback(
    () => Object.keys(localStorage),
    () => [],
  );
  const keys = new Set([
    ...storageKeys.filter((key) => key.startsWith(KEY_PREFIX)).map((key) => key.slice(KEY_PREFIX.length)),
    ...memoryFallback.keys(),
  ]);
  const games = [...keys].flatMap((key) => (key.startsWith('game.') ? (loadItem(key as `game.${string}`) ?? []) : []));
  return games.sort((a, b) => b.playedAt - a.playedAt);
}

export function loadSettings(): Settings {
  const defaults = { rules: 'classic', size: 0, dictionary: 'en', time: 0, adjacency: 'all', wildcards: 0 } as const;
  return { ...defaults, familySafe: true, ...loadItem('settings') };
}
