import type { Cell, Path } from '../../engine/board/board.js';
import { clickSchema, createPathSchema } from '../../engine/board/validation.js';
import { LIMITS } from '../../engine/limits.js';
import {
  stringSchema,
  functionSchema,
  validate,
  objectSchema,
  booleanSchema,
  isRecord,
  nullable,
  optional,
  createSchema,
  boundedStringSchema,
} from '../../engine/validation.js';
import { globalFetch, serverFields, withHeader, type ClientOptions } from '../client.js';
import { getBrowserStorage } from './browser.js';
import type { ResetOptions } from './entries.js';
import { EntryStorage, type LiveStorage } from './entry-storage.js';
import type { Action } from './machine.js';
import { LiveSession } from './session.js';
import type { LiveView } from './view.js';

export interface LiveGameOptions extends Pick<ClientOptions, 'baseUrl' | 'locale' | 'fetch'> {
  readonly id: string;
  /** The player's, in a multiplayer game. Without one, the game is only watched. */
  readonly token?: string | undefined;
  /** For `start`, `end` and `reset` in a multiplayer game. */
  readonly hostToken?: string | undefined;
  /** Where entries are kept. Default: `localStorage` in a browser. `null` keeps them in memory only. */
  readonly storage?: LiveStorage | null;
}

/** One game, kept up to date. Its functions need no `this`, and return at once: outcomes show in the snapshot. */
export interface LiveGame {
  readonly getSnapshot: () => LiveView;
  /** Calls the listener after each change. Returns a function that stops that. */
  readonly subscribe: (listener: () => void) => () => void;
  /** By the server's clock. Undefined without a deadline. */
  readonly msLeft: () => number | undefined;
  /** Follows the rules' click table, where `null` is a click outside the grid. Blocked cells are ignored. */
  readonly click: (cell: Cell | null) => void;
  /** Takes the last cell off the selection. */
  readonly undo: () => void;
  readonly clearSelection: () => void;
  /** Submits the selection. This and the next seven return whether they entered anything. */
  readonly submit: () => boolean;
  /** `word` says what the path's wildcards stand for. Without it, the server takes the best word that is left. */
  readonly playPath: (path: Path, word?: string) => boolean;
  readonly playWord: (word: string) => boolean;
  /** Says that this player is done with a multiplayer round, or with `false` takes that back. */
  readonly done: (isDone?: boolean) => boolean;
  /** Asks for the cells of a required word, which then show in the board's `hintCells`. */
  readonly revealHint: () => boolean;
  readonly start: () => boolean;
  readonly end: () => boolean;
  readonly reset: (options?: ResetOptions) => boolean;
  /** A game that is not visible holds no connection, and still sends what waits. A hidden tab counts by itself. */
  readonly setVisible: (visible: boolean) => void;
  /** Catches up now. In a browser, that happens by itself when the tab or the network comes back. */
  readonly refresh: () => void;
  /** Ends all requests and timers. What still waits is sent by the next live game on the same storage. */
  readonly close: () => void;
}

const optionsSchema = objectSchema<LiveGameOptions>({
  ...serverFields,
  id: boundedStringSchema(1, 1000),
  hostToken: optional(stringSchema),
  storage: optional(
    nullable(
      createSchema((value) => isRecord(value) && typeof value.setItem === 'function', 'like localStorage, or null'),
    ),
  ),
});
const wordSchema = boundedStringSchema(0, LIMITS.typedLength);
/** The server checks the fields. */
const resetSchema = optional(createSchema<ResetOptions>(isRecord, 'an object'));

export function createLiveGame(options: LiveGameOptions): LiveGame {
  const {
    id,
    token,
    hostToken,
    baseUrl,
    locale,
    fetch: send = globalFetch,
    storage = getBrowserStorage(),
  } = validate(optionsSchema, options ?? {});
  const fetch = withHeader(send, 'Accept-Language', locale);
  const remote = { baseUrl: baseUrl.replace(/\/$/, ''), id, token, hostToken, fetch };
  const session = new LiveSession(remote, storage ? new EntryStorage(storage, remote) : undefined);

  const performAction = (action: Action): boolean => session.performAction(action);
  return {
    getSnapshot: () => session.view,
    subscribe(listener) {
      validate(functionSchema(), listener, '/listener');
      const wrappedListener = (): void => listener();
      session.listeners.add(wrappedListener);
      return () => void session.listeners.delete(wrappedListener);
    },
    msLeft: () => session.msLeft,
    click: (cell) => performAction({ type: 'click', cell: validate(clickSchema, cell, '/cell') }),
    undo: () => performAction({ type: 'undo' }),
    clearSelection: () => performAction({ type: 'clear' }),
    submit: () => performAction({ type: 'submit' }),
    playPath: (path, word) =>
      performAction({
        type: 'path',
        path: validate(createPathSchema(1), path, '/path'),
        word: validate(optional(wordSchema), word, '/word'),
      }),
    playWord: (word) => performAction({ type: 'word', word: validate(wordSchema, word, '/word') }),
    // Whatever is not `false` counts as yes, so that this can be a button's handler.
    done: (isDone) => performAction({ type: 'done', options: { done: isDone !== false } }),
    revealHint: () => performAction({ type: 'hints' }),
    start: () => performAction({ type: 'start' }),
    end: () => performAction({ type: 'end' }),
    reset: (resetOptions) => performAction({ type: 'reset', options: validate(resetSchema, resetOptions, '/options') }),
    setVisible: (visible) => session.setShown(validate(booleanSchema, visible, '/visible')),
    refresh: () => session.refresh(),
    close: () => session.close(),
  };
}
