import { newIdempotencyKey, type Fetch } from '../retry.js';
import { isTabHidden, listenToBrowser } from './browser.js';
import { isWaiting, type EntryResponse, type QueueEntry } from './entries.js';
import { HostHeartbeat } from './heartbeat.js';
import { HEDGE_INTERVAL_MS } from './hedged-request.js';
import { reduceState, type Action, type Input } from './machine.js';
import type { GameEndpoint } from './requests.js';
import type { EntryStorage } from './entry-storage.js';
import { EntrySender } from './sender.js';
import { getLocalDeadline, createInitialState, type LiveState } from './state.js';
import { getNextChangeTime, createLiveView, type LiveView } from './view.js';
import { BoardWatcher } from './watcher.js';

/** The timeout of the second concurrent try of a read or a heartbeat. It expires by a new entry's third try. */
const BACKGROUND_HEDGE_TIMEOUT_MS = 2 * HEDGE_INTERVAL_MS;

/** Connects the state machine to the server, the storage, the clock and the subscribers. */
export class LiveSession {
  view: LiveView;
  readonly listeners = new Set<() => void>();
  #state: LiveState;
  readonly #sender: EntrySender;
  readonly #watcher: BoardWatcher;
  readonly #heartbeat: HostHeartbeat;
  readonly #closing = new AbortController();
  #isShown = true;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    endpoint: GameEndpoint,
    private readonly saved: EntryStorage | undefined,
  ) {
    const now = Date.now();
    saved?.removeExpired(now);
    const initialFields = {
      selection: saved?.loadSelection(),
      hasToken: endpoint.token !== undefined,
      saved: saved !== undefined,
    };
    this.#state = createInitialState(initialFields, now);
    this.view = createLiveView(this.#state, now);

    const remote = { ...endpoint, fetch: this.#wrapWithClockSync(endpoint.fetch) };
    const dispatch = (input: Input): void => this.dispatch(input);
    this.#sender = new EntrySender(remote, {
      dispatch,
      getBoard: () => this.#state.board,
      getNextEntry: () => this.#getNextEntry(),
      onResponse: (response) => this.#handleResponse(response),
    });
    // A browser opens 6 HTTP/1.1 connections to a server. An entry takes up to 3 and the stream 1, so the read and the
    // heartbeat get a second one only while no entry is being sent.
    const getTimeouts = (longestTimeout: number): number[] =>
      this.#sender.isSending ? [longestTimeout] : [longestTimeout, BACKGROUND_HEDGE_TIMEOUT_MS];
    this.#watcher = new BoardWatcher(remote, { dispatch, getTimeouts, onReconnect: () => this.#sender.retryNow() });
    this.#heartbeat = new HostHeartbeat(remote, getTimeouts);
    const refresh = (): void => this.refresh();
    const onStorage = (key: string): void => void (saved?.isEntryKey(key) && this.loadStoredEntries());
    listenToBrowser({ onVisibility: refresh, onOnline: refresh, onStorage }, this.#closing.signal);
    this.refresh();
  }

  get msLeft(): number | undefined {
    const deadline = getLocalDeadline(this.#state);
    if (deadline === undefined) return undefined;
    return this.#state.board!.status === 'playing' ? Math.max(0, deadline - Date.now()) : 0;
  }

  dispatch(input: Input): void {
    if (this.#state.closed) return;
    const [before, now] = [this.#state, Date.now()];
    this.#state = reduceState(before, input, now);
    if (input.type !== 'loaded') this.#save(before, now);
    if (this.#isOver) this.#stopRequests();
    else if (this.#state.entries !== before.entries) this.#sender.start();
    this.#heartbeat.update(this.#state.visible && !this.#isOver ? this.#state.board : undefined);
    this.#publish();
  }

  /** Returns whether the action entered a word or a command. */
  performAction(action: Action): boolean {
    // Entries of other tabs are queued first.
    this.loadStoredEntries();
    const key = newIdempotencyKey();
    this.dispatch({ type: 'action', action, key });
    return this.#state.entries.some((entry) => entry.key === key);
  }

  /** Merges the entries and outcomes that other tabs have stored. */
  loadStoredEntries(): void {
    if (this.saved) this.dispatch({ type: 'loaded', entries: this.saved.loadEntries(this.#state.entries) });
  }

  setShown(isShown: boolean): void {
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    this.refresh();
  }

  refresh(): void {
    this.dispatch({ type: 'visibility', visible: this.#isShown && !isTabHidden() });
    this.loadStoredEntries();
    if (this.#isOver) return;
    if (this.#state.visible) this.#watcher.start();
    else this.#watcher.stop();
    this.#sender.retryNow();
  }

  close(): void {
    this.listeners.clear();
    this.dispatch({ type: 'closed' });
    this.#closing.abort();
  }

  get #isOver(): boolean {
    return this.#state.gone || this.#state.closed;
  }

  #stopRequests(): void {
    this.#sender.stop();
    this.#watcher.stop();
  }

  #getNextEntry(): QueueEntry | undefined {
    this.loadStoredEntries();
    return this.#isOver ? undefined : this.#state.entries.find(isWaiting);
  }

  #handleResponse({ problem }: EntryResponse): void {
    const { visible, entries, board } = this.#state;
    if (this.#isOver || entries.some(isWaiting)) return;
    // The round is over, and the stream has not said so.
    const isBoardStale =
      problem?.status === 409 && board?.status === 'playing' && board.round === entries.at(-1)!.round;
    if (isBoardStale && visible) this.#watcher.start();
    else this.#watcher.catchUp();
  }

  #save(before: LiveState, now: number): void {
    const { entries, selection } = this.#state;
    if (selection !== before.selection) this.saved?.saveSelection(selection, now);
    if (!this.saved || (entries === before.entries && before.saved)) return;
    const initialFields = new Set(before.entries);
    // After a failure, those that wait are written again.
    const unsaved = entries.filter((entry) => !initialFields.has(entry) || (!before.saved && isWaiting(entry)));
    const saved = unsaved.map((entry) => this.saved!.saveEntry(entry, now)).every(Boolean);
    this.#state = reduceState(this.#state, { type: 'storage-result', saved }, now);
  }

  #publish(): void {
    const [before, now] = [this.view, Date.now()];
    this.view = createLiveView(this.#state, now, before);
    clearTimeout(this.#timer);
    const delayMs = getNextChangeTime(this.#state, now) - now;
    if (delayMs < Infinity && !this.#isOver) this.#timer = setTimeout(() => this.#publish(), delayMs);
    if (this.view === before) return;
    // Each in a microtask of its own, so that one that throws, or plays a word, cannot disturb the game.
    for (const listener of this.listeners) queueMicrotask(() => this.listeners.has(listener) && listener());
  }

  /** Reads the `Date` header of each reply, to convert the server's deadline to this device's clock. */
  #wrapWithClockSync(fetch: Fetch): Fetch {
    return async (request) => {
      const sentAt = Date.now();
      const response = await fetch(request);
      const date = Date.parse(response.headers.get('Date') ?? '');
      if (response.ok && !Number.isNaN(date)) this.dispatch({ type: 'server-time', date, sentAt });
      return response;
    };
  }
}
