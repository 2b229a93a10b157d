import { DAY_MS, formatIsoDate } from '../engine/game/calendar.js';
import type { Puzzle } from '../engine/game/puzzle.js';
import { DEFAULT_RETENTION_MS, NEVER, type StoredSeries } from './stored-series.js';

/** A puzzle with what only the server knows about it. */
export interface StoredPuzzle extends Puzzle {
  readonly id: string;
  /** The hash of the owner's token. A generated puzzle has none. */
  readonly ownerId?: string;
  /** With a player's key, this gives the id of their entry, so the key itself is never stored. */
  readonly salt: string;
  readonly date?: string;
  /** For a challenge: the id of the entry to beat. */
  readonly setterId?: string;
  /** Whether its answers have been served because it had closed. */
  readonly isRevealed?: boolean;
  /** Its own setting. A private series makes it private too. */
  readonly isPrivate?: boolean;
  readonly series?: StoredSeries;
  /** The key of its slot in the series. */
  readonly slot?: string;
  /** Counts its changes. */
  readonly revision?: number;
}

/** A puzzle in a series also expires with the series. */
export function computePuzzleExpiry({ closesAt, series }: Pick<StoredPuzzle, 'closesAt' | 'series'>): number {
  if (!series) return closesAt + DEFAULT_RETENTION_MS;
  return series.retentionDays === null ? NEVER : closesAt + series.retentionDays * DAY_MS;
}

export const getStandingsDate = ({ date, opensAt }: StoredPuzzle): string => date ?? formatIsoDate(opensAt);
