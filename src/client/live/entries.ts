// What a player has entered: words and commands. Each is one request, tied to its round, and they are sent in order.
import type { Path } from '../../engine/board/board.js';
import { formatWord } from '../../engine/dictionary/hangul.js';
import type { MessageParams } from '../../engine/messages/message.js';
import { omitUndefinedFields } from '../../engine/validation.js';
import type { Schemas } from '../client.js';

/** `late` did not count, since its round was over or its tiles had moved when it arrived. */
export type EntryStatus = 'waiting' | 'accepted' | 'refused' | 'late';

export interface EntryOutcome extends Pick<
  Schemas['Verdict'],
  'common' | 'bonus' | 'spanning' | 'endsAt' | 'missesLeft' | 'guessesLeft'
> {
  readonly status: EntryStatus;
  /** Milliseconds since 1970, by this device's clock, as `enteredAt` is. */
  readonly settledAt?: number;
  /** A sentence for the player. */
  readonly message?: string;
  /** The same as a key of the catalogs, with its parameters. An entry that 0.2.0 has saved has neither. */
  readonly messageCode?: string;
  readonly messageParams?: MessageParams;
  /** Why it was refused or late: a verdict's `reason`, or a problem's `code`. */
  readonly reason?: Schemas['Verdict']['reason'] | Schemas['Problem']['code'];
  /** Negative for a penalty. */
  readonly points?: number;
  /**
   * Set if the server no longer has the entry's idempotency key, so an earlier try whose reply was lost may have
   * counted.
   */
  readonly uncertain?: boolean;
}

interface BaseEntry extends EntryOutcome {
  /** The request's idempotency key. */
  readonly key: string;
  readonly round: number;
  readonly enteredAt: number;
}

export interface WordEntry extends BaseEntry {
  readonly type: 'word';
  /** As tiles spell it. Until the verdict, a wildcard that was not named is a `?`. */
  readonly word: string;
  /** A word that was typed has none. */
  readonly path?: Path;
  /** Whether the player has said what the path's wildcards stand for. */
  readonly isNamed?: boolean;
  /** Under the rule `afterWord`, that of the tiles on which the path was traced. */
  readonly revision?: number;
}

export type ResetOptions = Omit<Schemas['Reset'], 'round'>;

export interface CommandEntry extends BaseEntry {
  readonly type: 'start' | 'end' | 'reset' | 'done' | 'hints';
  readonly options?: ResetOptions & { readonly done?: boolean };
}

export type QueueEntry = WordEntry | CommandEntry;

/** The server's final response to an entry. An accepted command has neither field. */
export interface EntryResponse {
  readonly verdict?: Schemas['Verdict'];
  readonly problem?: Schemas['Problem'];
}

/** How long the server keeps an idempotency key after its round, minus a margin. */
const KEY_RETENTION_MS = 14 * 60_000;

const LATE_ERROR_CODES = new Set<Schemas['Problem']['code']>([
  'game-over',
  'wrong-round',
  'wrong-revision',
  'already-started',
  'not-found',
]);

/** The server may never have seen these words, and the client has no catalog. A test compares this with the English one. */
export const LATE_MESSAGES = {
  'game.late': (word: string): string => `${word} came too late to count`,
  'game.maybe-late': (word: string): string => `${word} may have come too late to count`,
  'game.tiles-moved': (word: string): string => `The tiles of ${word} had moved`,
};

export const isWaiting = ({ status }: QueueEntry): boolean => status === 'waiting';

/** When the first waiting entry became the next to be sent. */
export function getQueueHeadTime(entries: readonly QueueEntry[]): number | undefined {
  const index = entries.findIndex(isWaiting);
  return index < 0 ? undefined : Math.max(entries[index]!.enteredAt, entries[index - 1]?.settledAt ?? 0);
}

/** `waitedMs` is how long the entry has been at the head of the queue, if it has been. */
export function settleEntry(
  entry: QueueEntry,
  { verdict, problem }: EntryResponse,
  waitedMs: number | undefined,
  settledAt: number,
): QueueEntry {
  if (verdict) {
    const { accepted, word, points, reason, common, bonus, spanning, endsAt, missesLeft, guessesLeft } = verdict;
    const { message, messageCode, messageParams } = verdict;
    const details = omitUndefinedFields({
      ...{ word, points, reason, common, bonus, spanning, endsAt, missesLeft, guessesLeft },
      ...{ message, messageCode, messageParams },
    });
    return { ...entry, ...details, status: accepted ? 'accepted' : 'refused', settledAt };
  }
  if (!problem) return { ...entry, status: 'accepted', settledAt };
  const { code: reason, message, messageCode, messageParams } = problem;
  const failed = { ...entry, reason, message, messageCode, messageParams, settledAt };
  if (!LATE_ERROR_CODES.has(problem.code)) return { ...failed, status: 'refused' };
  const hasKeyExpired =
    problem.code === 'not-found' || (problem.code === 'wrong-round' && waitedMs! > KEY_RETENTION_MS);
  const late = {
    ...failed,
    status: 'late' as const,
    ...(waitedMs !== undefined && hasKeyExpired && { uncertain: true }),
  };
  if (entry.type !== 'word') return late;
  const lateCode = reason === 'wrong-revision' ? 'game.tiles-moved' : late.uncertain ? 'game.maybe-late' : 'game.late';
  const word = formatWord(entry.word);
  return { ...late, message: LATE_MESSAGES[lateCode](word), messageCode: lateCode, messageParams: { word } };
}

/** Merges two tabs' entries. A settled entry stays settled, and every tab computes the same order. */
export function mergeEntries(known: readonly QueueEntry[], others: readonly QueueEntry[]): readonly QueueEntry[] {
  const byKey = new Map(known.map((entry) => [entry.key, entry]));
  const updates = others.filter((other) => {
    const own = byKey.get(other.key);
    return !own || (isWaiting(own) && !isWaiting(other));
  });
  if (updates.length === 0) return known;
  for (const entry of updates) byKey.set(entry.key, entry);
  return [...byKey.values()].sort((a, b) => a.enteredAt - b.enteredAt || (a.key < b.key ? -1 : 1));
}
