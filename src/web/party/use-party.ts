// This browser's role in a party, and the requests that change the party's membership.
import { useEffect, useRef, useState } from 'preact/hooks';
import { newIdempotencyKey, type Schemas } from '../../client/index.js';
import { createApiClient, toApiResult, createIdParams, isTransientError, type ApiResult, type Board } from '../api.js';
import { useRequest } from '../hooks.js';
import type { GameSession } from '../live-games.js';
import { showGame } from '../navigation.js';
import { loadGame, recordState } from '../saved/games.js';
import { getPlayerKey } from '../saved/puzzles.js';
import { loadItem, type SavedGame } from '../saved/storage.js';

export type Player = Schemas['Player'];

export interface Party {
  readonly session: GameSession;
  readonly board: Board;
  readonly players: readonly Player[];
  readonly currentPlayer: Player | undefined;
  readonly isHost: boolean;
  readonly isComputer: boolean;
  readonly isDisplayOnly: boolean;
  /** Whether a request is pending. `errorMessage` says why the last one failed or is being retried. */
  readonly isBusy: boolean;
  readonly errorMessage: string | undefined;
  readonly joinParty: (name: string) => void;
  readonly removePlayer: (playerId: string) => void;
  readonly addBot: (strength: Schemas['Strength']) => void;
  readonly setDisplayOnly: (isDisplayOnly: boolean) => void;
  readonly takeOver: () => void;
  /** Joins the host as `name` unless `isDisplayOnly`, adds a bot if `opponent` is set, then starts the round. */
  readonly startRound: (name: string, opponent?: Schemas['Strength']) => void;
}

export interface PartyProps {
  readonly party: Party;
}

/** An idempotent request. Returns undefined if there is nothing to send. */
type QueuedRequest = () => Promise<ApiResult<unknown>> | undefined;

export function updateAndShowParty(id: string, changes: Partial<SavedGame>): void {
  recordState(id, changes);
  showGame({ id, isParty: true }, 'replaceState');
}

export const NO_PLAYER_CREDENTIALS = { token: undefined, playerId: undefined };

/** Sends requests sequentially, retrying each after transient errors. Any other error clears the queue. */
function useRequestQueue(): Pick<Party, 'isBusy' | 'errorMessage'> & {
  enqueue: (...requests: QueuedRequest[]) => void;
} {
  const [requests, setRequests] = useState<readonly QueuedRequest[]>([]);
  const [rejectionMessage, setRejectionMessage] = useState<string>();
  const result = useRequest(() => requests[0] && (requests[0]() ?? Promise.resolve({ data: null })), [requests[0]]);
  useEffect(() => {
    if (!result || isTransientError(result)) return;
    setRejectionMessage(result.errorMessage);
    setRequests((queued) => (result.problem ? [] : queued.slice(1)));
  }, [result]);
  return {
    isBusy: requests.length > 0,
    errorMessage: requests.length > 0 ? result?.errorMessage : rejectionMessage,
    enqueue: (...added) => setRequests((queued) => [...queued, ...added]),
  };
}

export function useParty(session: GameSession, board: Board): Party {
  const { credentials } = session;
  const { id, host, players = [] } = board;
  const { joining, onlyShows: isDisplayOnly = false, isComputer = false } = loadGame(id) ?? {};
  const isHost = host?.playerId ? host.playerId === credentials.playerId : credentials.hostToken !== undefined;
  const ownClient = createApiClient(isHost && !host?.playerId ? credentials.hostToken : credentials.token);
  const { enqueue, ...queueState } = useRequestQueue();
  // Created on mount, so that two tabs that join simultaneously use the same key.
  const [ownPlayerKey] = useState(getPlayerKey);
  // Joining replaces the `LiveGame`, so queued requests read it through a ref.
  const gameRef = useRef(session.game);
  gameRef.current = session.game;

  function createJoinRequest(name: string): QueuedRequest {
    return () => {
      if (loadGame(id)?.token) return undefined;
      recordState(id, { joining: name });
      const body = { name, playerKey: ownPlayerKey };
      return toApiResult(
        createApiClient(credentials.hostToken).POST('/boards/{id}/players', { ...createIdParams(id), body }),
      ).then((result) => {
        const { token, playerId } = result.data ?? {};
        if (!isTransientError(result))
          recordState(id, { joining: undefined, ...(token && { token, playerId, onlyShows: false }) });
        return result;
      });
    };
  }
  function createAddBotRequest(bot: Schemas['Strength']): QueuedRequest {
    const params = { path: { id }, header: { 'Idempotency-Key': newIdempotencyKey() } };
    return () => toApiResult(ownClient.POST('/boards/{id}/players', { params, body: { bot } }));
  }
  function createRemoveRequest(playerId: string): QueuedRequest {
    return async () => {
      const result = await toApiResult(
        ownClient.DELETE('/boards/{id}/players/{playerId}', { params: { path: { id, playerId } } }),
      );
      // A retry after a lost response gets 404 or 401, because the player has already been removed.
      const isGone =
        result.errorMessage === undefined || result.problem?.status === 404 || result.problem?.status === 401;
      return isGone ? { data: null } : result;
    };
  }
  const refreshView: QueuedRequest = () => void updateAndShowParty(id, {});
  function leaveParty(playerId: string, changes?: Partial<SavedGame>): void {
    enqueue(createRemoveRequest(playerId), () => void updateAndShowParty(id, { ...NO_PLAYER_CREDENTIALS, ...changes }));
  }
  const joinParty = (name: string): void => enqueue(createJoinRequest(name), refreshView);

  useEffect(() => {
    const isNewHost = isHost && !isDisplayOnly && board.round === 1 && board.status === 'waiting';
    const name = joining ?? (isNewHost ? loadItem('name') : undefined);
    if (name !== undefined && !credentials.token) joinParty(name);
  }, []);

  return {
    ...{ session, board, players, isHost, isComputer, isDisplayOnly, joinParty, ...queueState },
    currentPlayer: players.find(({ playerId }) => playerId === credentials.playerId),
    addBot: (strength) => enqueue(createAddBotRequest(strength)),
    removePlayer: (playerId) =>
      playerId === credentials.playerId
        ? leaveParty(playerId, { onlyShows: isHost })
        : enqueue(createRemoveRequest(playerId)),
    setDisplayOnly: (isEnabled) =>
      isEnabled && credentials.playerId
        ? leaveParty(credentials.playerId, { onlyShows: true })
        : updateAndShowParty(id, { onlyShows: isEnabled }),
    takeOver: () =>
      enqueue(() =>
        toApiResult(
          createApiClient(credentials.hostToken ?? credentials.token).POST('/boards/{id}/takeover', createIdParams(id)),
        ),
      ),
    startRound(name, opponent) {
      const joinRequests = [
        ...(isDisplayOnly ? [] : [createJoinRequest(name)]),
        ...(opponent ? [createAddBotRequest(opponent)] : []),
      ];
      enqueue(...joinRequests, () => void gameRef.current.start(), refreshView);
    },
  };
}
