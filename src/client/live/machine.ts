// The live game as a pure state machine: each input and the time give the next state.
import { BLOCKED, createBoard, getPathLetters, type Cell, type Path } from '../../engine/board/board.js';
import { checkOnBoard, checkPathOnBoard } from '../../engine/board/validation.js';
import { createLanguage } from '../../engine/dictionary/language.js';
import { normalizePhrase } from '../../engine/dictionary/phrases.js';
import { LIMITS } from '../../engine/limits.js';
import { applyClick } from '../../engine/rules/selection.js';
import { omitUndefinedFields } from '../../engine/validation.js';
import type { Schemas } from '../client.js';
import type { StreamEvent } from '../events.js';
import { applyAcceptedWord, applyNewerTiles, applyPlayerEvent } from './board-updates.js';
import {
  getQueueHeadTime,
  isWaiting,
  mergeEntries,
  settleEntry,
  type EntryResponse,
  type CommandEntry,
  type QueueEntry,
  type WordEntry,
} from './entries.js';
import { canPlay, listEnteredHostCommands, canSubmitWords, getSelectedPath, type LiveState } from './state.js';

/** What the player does. */
export type Action =
  | { readonly type: 'click'; readonly cell: Cell | null }
  | { readonly type: 'submit' | 'undo' | 'clear' }
  | { readonly type: 'path'; readonly path: Path; readonly word?: string | undefined }
  | { readonly type: 'word'; readonly word: string }
  | Pick<CommandEntry, 'type' | 'options'>;

export type Input =
  /** `key` is for the entry that the action may make. */
  | { readonly type: 'action'; readonly action: Action; readonly key: string }
  | { readonly type: 'response'; readonly key: string; readonly response: EntryResponse }
  | { readonly type: 'loaded'; readonly entries: readonly QueueEntry[] }
  /** From the stream, or a read as a snapshot. No events is a heartbeat. */
  | { readonly type: 'events-received'; readonly events: readonly StreamEvent[] }
  | { readonly type: 'transient-error'; readonly problem: Schemas['Problem'] }
  /** A reply's `Date` header, and when its request was sent. */
  | { readonly type: 'server-time'; readonly date: number; readonly sentAt: number }
  | { readonly type: 'visibility'; readonly visible: boolean }
  | { readonly type: 'closed' }
  | { readonly type: 'storage-result'; readonly saved: boolean };

type NewEntry =
  Pick<WordEntry, 'type' | 'word' | 'path' | 'isNamed' | 'revision'> | Pick<CommandEntry, 'type' | 'options'>;

const DELETED: Schemas['Problem'] = {
  type: 'about:blank',
  title: 'Not Found',
  status: 404,
  code: 'not-found',
  detail: 'The game has expired or was deleted.',
  message: 'The game has expired or was deleted.',
  messageCode: 'error.game-not-found',
  messageParams: {},
};

function setSelection(state: LiveState, path: Path): LiveState {
  return path === getSelectedPath(state) || !state.board
    ? state
    : { ...state, selection: { round: state.board.round, revision: state.board.revision, path } };
}

function enqueueEntry(
  state: LiveState,
  fields: NewEntry,
  key: string,
  now: number,
  round = state.board!.round,
): LiveState {
  // After every entry that is known, even if the clock has been put back.
  const enteredAt = Math.max(now, (state.entries.at(-1)?.enteredAt ?? 0) + 1);
  const entry: QueueEntry = { ...fields, key, round, enteredAt, status: 'waiting' };
  const entered = { ...state, selection: undefined, entries: [...state.entries, entry] };
  return state.gone ? markGone(entered, state.problem!, now) : entered;
}

/** A word is queued even if its round seems to have ended, since the server decides that. */
function applyAction(state: LiveState, action: Action, key: string, now: number): LiveState {
  const { board } = state;
  const selection = getSelectedPath(state);
  if (!board) return state;
  switch (action.type) {
    case 'click': {
      if (!canPlay(state, now)) return state;
      const { cell } = action;
      if (cell) checkOnBoard(createBoard(board.tiles!), cell, '/cell');
      if (cell && board.tiles![cell.row]![cell.col] === BLOCKED) return state;
      const { selection: path, submitted } = applyClick(board.rules.clicks, selection, cell, board);
      if (submitted) return applyAction(state, { type: 'path', path: submitted }, key, now);
      return path.length > LIMITS.pathCells ? state : setSelection(state, path);
    }
    case 'submit':
      return selection.length === 0 ? state : applyAction(state, { type: 'path', path: selection }, key, now);
    case 'undo':
    case 'clear':
      return selection.length === 0 ? state : setSelection(state, action.type === 'undo' ? selection.slice(0, -1) : []);
    case 'path': {
      if (!canSubmitWords(state)) return state;
      const { path } = action;
      checkPathOnBoard(createBoard(board.tiles!), path);
      const namedWord = action.word && {
        word: normalizePhrase(action.word, createLanguage(board.language)),
        isNamed: true,
      };
      return enqueueEntry(
        state,
        {
          type: 'word',
          path,
          word: getPathLetters(createBoard(board.tiles!), path),
          ...namedWord,
          ...omitUndefinedFields({ revision: board.revision }),
        },
        key,
        now,
      );
    }
    case 'word': {
      const word = normalizePhrase(action.word, createLanguage(board.language));
      return canSubmitWords(state) && word !== '' ? enqueueEntry(state, { type: 'word', word }, key, now) : state;
    }
    case 'done':
    case 'hints':
      return (board.players || action.type === 'hints') && canPlay(state, now)
        ? enqueueEntry(state, action, key, now)
        : state;
    default: {
      const round =
        board.round +
        (action.type === 'start' && listEnteredHostCommands(state, board.round).includes('reset') ? 1 : 0);
      return listEnteredHostCommands(state, round).includes(action.type)
        ? state
        : enqueueEntry(state, action, key, now, round);
    }
  }
}

/** Merges entries' outcomes, and adds newly accepted words to the board at once. */
function mergeOutcomes(state: LiveState, outcomes: readonly QueueEntry[]): LiveState {
  const entries = mergeEntries(state.entries, outcomes);
  if (entries === state.entries) return state;
  const known = new Set(state.entries);
  let { board } = state;
  for (const entry of entries) {
    if (board && !known.has(entry) && entry.type === 'word' && entry.status === 'accepted')
      board = applyAcceptedWord(board, entry);
  }
  return { ...state, entries, board };
}

/** The game no longer exists, or rejects this token. All waiting entries are settled with `problem`. */
function markGone(state: LiveState, problem: Schemas['Problem'], now: number): LiveState {
  // Only the first can have been sent.
  const getWaitedMs = (index: number): number | undefined => (index === 0 && !state.gone ? 0 : undefined);
  const settledEntries = state.entries
    .filter(isWaiting)
    .map((entry, index) => settleEntry(entry, { problem }, getWaitedMs(index), now));
  return { ...mergeOutcomes(state, settledEntries), problem, gone: true };
}

function applyResponse(state: LiveState, key: string, response: EntryResponse, now: number): LiveState {
  if (response.problem?.code === 'not-found') return markGone(state, response.problem, now);
  const entry = state.entries.find((other) => other.key === key)!;
  const waitedMs = now - (getQueueHeadTime(state.entries) ?? now);
  const settled = { ...mergeOutcomes(state, [settleEntry(entry, response, waitedMs, now)]), problem: undefined };
  const { board } = settled;
  return response.verdict && board?.round === entry.round
    ? { ...settled, board: applyNewerTiles(board, response.verdict) }
    : settled;
}

function applyEvent(state: LiveState, event: StreamEvent, now: number): LiveState {
  if ('board' in event) return { ...state, board: event.board };
  if ('player' in event) return { ...state, board: applyPlayerEvent(state.board!, event) };
  if ('host' in event) return { ...state, board: { ...state.board!, host: event.host } };
  if (event.type === 'disconnected') return state;
  return markGone(state, event.type === 'problem' ? event.problem : DELETED, now);
}

export function reduceState(state: LiveState, input: Input, now: number): LiveState {
  switch (input.type) {
    case 'action':
      return applyAction(state, input.action, input.key, now);
    case 'response':
      return state.gone ? state : applyResponse(state, input.key, input.response, now);
    case 'loaded':
      return mergeOutcomes(state, input.entries);
    case 'events-received': {
      const problem = state.gone || state.entries.some(isWaiting) ? state.problem : undefined;
      return input.events.reduce<LiveState>((next, event) => applyEvent(next, event, now), {
        ...state,
        lastContactAt: now,
        problem,
      });
    }
    case 'transient-error':
      return state.gone ? state : { ...state, problem: input.problem };
    case 'server-time': {
      // The header is cut to whole seconds, and was written some time between the request and the reply.
      const [minOffset, maxOffset] = [input.date - now, input.date + 1000 - input.sentAt];
      return { ...state, clockOffset: Math.min(Math.max(state.clockOffset, minOffset), maxOffset) };
    }
    case 'visibility':
      return input.visible === state.visible ? state : { ...state, visible: input.visible, lastContactAt: now };
    case 'closed':
      return { ...state, closed: true };
    case 'storage-result':
      return { ...state, saved: input.saved };
  }
}
