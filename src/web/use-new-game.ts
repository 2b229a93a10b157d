import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../client/index.js';
import { createApiClient, toApiResult, isTransientError } from './api.js';
import { useRequest } from './hooks.js';
import { showGame } from './navigation.js';
import { registerGame, recordBoard, recordState } from './saved/games.js';
import type { Settings } from './saved/storage.js';
import { getModeLimits, getTimerMode } from './timers.js';

export type GameKind = 'solo' | 'friends' | 'computer';

/** Few enough words for a player to find all. Unsuitable with wildcards or another size, which change the count. */
const PUZZLE_TARGET = { minWords: 20, maxWords: 70, noDeadTiles: true };

/** Includes only the settings that differ from the rule set, which keeps share codes short. */
export function buildNewGameRequest(settings: Settings, kind: GameKind): Schemas['NewBoard'] {
  const { rules, size, dictionary, time, adjacency, wildcards } = settings;
  const mode = getTimerMode(time);
  const timeLimit = mode ? mode.timeLimit : (time as number | 'standard');
  return {
    rules: {
      extends: rules,
      familySafe: settings.familySafe,
      ...(adjacency !== 'all' && { adjacency }),
      ...(wildcards > 0 && { wildcards }),
      ...(mode && getModeLimits(mode, rules)),
    },
    dictionary,
    ...(size > 0 && { rows: size, cols: size }),
    ...(timeLimit && { timeLimit }),
    ...(rules === 'puzzle' &&
      size === 0 &&
      wildcards === 0 &&
      dictionary.startsWith('en') && { target: PUZZLE_TARGET }),
    ...(kind === 'friends' && { multiplayer: true, roomCode: true, takeover: true }),
    // A bot plays for the standard time even in an untimed game, so the player gets that limit by default.
    ...(kind === 'computer' && { multiplayer: true, timeLimit: timeLimit || 'standard' }),
  };
}

type HistoryMethod = Parameters<typeof showGame>[1];

export interface NewGameState {
  /** Whether a request to create a game is in flight or being retried. */
  readonly isStarting: boolean;
  readonly errorMessage: string | undefined;
  readonly startGame: (body: Schemas['NewBoard'], historyMethod?: HistoryMethod) => void;
  readonly cancelStart: () => void;
}

/** Creates a game, retrying after transient errors, then navigates to it. The current view remains until then. */
export function useNewGame(): NewGameState {
  const [pendingRequest, setPendingRequest] = useState<{ body: Schemas['NewBoard']; historyMethod: HistoryMethod }>();
  // No idempotency key: if a response was lost, that game's timer is already running, so a retry creates another.
  const result = useRequest(
    () => pendingRequest && toApiResult(createApiClient().POST('/boards', { body: pendingRequest.body })),
    [pendingRequest],
  );
  useEffect(() => {
    if (!result?.data) return;
    const { id, hostToken, roomCode } = result.data;
    const isParty = hostToken !== undefined;
    registerGame({ id, hostToken }, isParty);
    if (isParty && !roomCode) recordState(id, { isComputer: true });
    recordBoard(result.data);
    setPendingRequest(undefined);
    showGame({ id, isParty }, pendingRequest!.historyMethod);
  }, [result]);
  return {
    isStarting: pendingRequest !== undefined && (result?.errorMessage === undefined || isTransientError(result)),
    errorMessage: result?.errorMessage,
    startGame: (body, historyMethod) => setPendingRequest({ body, historyMethod }),
    cancelStart: () => setPendingRequest(undefined),
  };
}
