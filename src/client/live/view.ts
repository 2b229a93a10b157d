import type { Path } from '../../engine/board/board.js';
import type { Schemas } from '../client.js';
import { getQueueHeadTime, type CommandEntry, type WordEntry } from './entries.js';
import { canPlay, getLocalDeadline, getSelectedPath, type LiveState } from './state.js';

/** What a front end shows. It is never changed in place, and a field keeps its identity until its content changes. */
export interface LiveView {
  /** The latest Board. Undefined until the first one arrives. */
  readonly board: Schemas['Board'] | undefined;
  readonly selection: Path;
  /** Every word that was entered, of any round, oldest first. */
  readonly words: readonly WordEntry[];
  readonly commands: readonly CommandEntry[];
  /** Whether a word that is entered now could count. */
  readonly canPlay: boolean;
  /** While `offline` it keeps trying. `gone` and `closed` are final. */
  readonly connection: 'connecting' | 'online' | 'offline' | 'gone' | 'closed';
  /** Why it is `gone`, or `offline` if the server has said why. */
  readonly problem: Schemas['Problem'] | undefined;
  /** Whether waiting words would survive a reload. */
  readonly saved: boolean;
}

/**
 * The game is offline after this long without contact, or without a response to an entry. A shorter time would make a
 * notice flicker.
 */
export const OFFLINE_TIMEOUT_MS = 2500;

function getOfflineTime({ visible, lastContactAt, openedAt, entries }: LiveState): number {
  const unansweredSince = Math.max(getQueueHeadTime(entries) ?? Infinity, openedAt);
  return Math.min(visible ? lastContactAt : Infinity, unansweredSince) + OFFLINE_TIMEOUT_MS;
}

/** When the view will change by time alone. */
export function getNextChangeTime(state: LiveState, now: number): number {
  return Math.min(...[getOfflineTime(state), getLocalDeadline(state) ?? Infinity].filter((time) => time > now));
}

function getConnectionStatus(state: LiveState, now: number): LiveView['connection'] {
  if (state.gone) return 'gone';
  if (state.closed) return 'closed';
  if (now >= getOfflineTime(state)) return 'offline';
  return state.board ? 'online' : 'connecting';
}

function reuseIfEqual<Item>(list: readonly Item[], before: readonly Item[] | undefined): readonly Item[] {
  return before?.length === list.length && list.every((item, index) => item === before[index]) ? before : list;
}

/** Returns `before` itself if nothing has changed. */
export function createLiveView(state: LiveState, now: number, before?: LiveView): LiveView {
  const { board, entries, saved } = state;
  const connection = getConnectionStatus(state, now);
  const words = entries.filter((entry) => entry.type === 'word');
  const commands = entries.filter((entry) => entry.type !== 'word');
  const view: LiveView = {
    board,
    selection: getSelectedPath(state),
    words: reuseIfEqual(words, before?.words),
    commands: reuseIfEqual(commands, before?.commands),
    canPlay: canPlay(state, now),
    connection,
    problem: connection === 'gone' || connection === 'offline' ? state.problem : undefined,
    saved,
  };
  const isSame = before && Object.entries(view).every(([name, value]) => value === before[name as keyof LiveView]);
  return isSame ? before : view;
}
