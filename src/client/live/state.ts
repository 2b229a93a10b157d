import type { Path } from '../../engine/board/board.js';
import type { Schemas } from '../client.js';
import { isAcceptingWords } from './board-updates.js';
import type { QueueEntry } from './entries.js';

export interface Selection {
  readonly round: number;
  readonly revision?: number;
  readonly path: Path;
}

/** All that a live game knows. Times are milliseconds since 1970, by this device's clock. */
export interface LiveState {
  readonly board: Schemas['Board'] | undefined;
  readonly selection: Selection | undefined;
  /** In the order in which they were entered. */
  readonly entries: readonly QueueEntry[];
  readonly hasToken: boolean;
  /** Whether the game is visible, in which case a silence of the server counts as being offline. */
  readonly visible: boolean;
  readonly openedAt: number;
  /** The time of the last event, heartbeat or read, or when the game became visible. */
  readonly lastContactAt: number;
  /** How far the server's clock is ahead. */
  readonly clockOffset: number;
  /** The server's last error for the whole game: transient, or final if the game is `gone`. */
  readonly problem: Schemas['Problem'] | undefined;
  readonly gone: boolean;
  readonly closed: boolean;
  /** Whether entries have reached the storage. */
  readonly saved: boolean;
}

export function createInitialState(
  fields: Pick<LiveState, 'selection' | 'hasToken' | 'saved'>,
  now: number,
): LiveState {
  const times = { openedAt: now, lastContactAt: now, clockOffset: 0 };
  return {
    board: undefined,
    entries: [],
    visible: false,
    problem: undefined,
    gone: false,
    closed: false,
    ...times,
    ...fields,
  };
}

/** By this device's clock. */
export function getLocalDeadline({ board, clockOffset }: LiveState): number | undefined {
  return board?.endsAt ? Date.parse(board.endsAt) - clockOffset : undefined;
}

/** Whether the board has tiles and this viewer is a player. */
export function canSubmitWords({ board, hasToken }: LiveState): boolean {
  return Boolean(board?.tiles) && (hasToken || !board!.players);
}

/** The types of a round's host commands that are pending or were not refused. */
export function listEnteredHostCommands({ entries }: LiveState, roundNumber: number): QueueEntry['type'][] {
  return entries
    .filter(
      ({ type, round, status }) =>
        ['start', 'end', 'reset'].includes(type) && round === roundNumber && status !== 'refused',
    )
    .map(({ type }) => type);
}

export function canPlay(state: LiveState, now: number): boolean {
  const isPlaying =
    !state.gone && !state.closed && isAcceptingWords(state.board) && now < (getLocalDeadline(state) ?? Infinity);
  return (
    isPlaying &&
    canSubmitWords(state) &&
    listEnteredHostCommands(state, state.board!.round).every((type) => type === 'start')
  );
}

const NO_PATH: Path = [];

/** A selection never outlives its round, or the tiles that it was made on. */
export function getSelectedPath({ board, selection }: LiveState): Path {
  return isAcceptingWords(board) && selection?.round === board!.round && selection.revision === board!.revision
    ? selection.path
    : NO_PATH;
}
