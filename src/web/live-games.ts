// This tab's `LiveGame` instances: the visible one, and any others that still have queued words.
import { useEffect, useMemo } from 'preact/hooks';
import { createLiveGame, type LiveGame, type LiveView } from '../client/index.js';
import { BASE_URL } from './api.js';
import { useForceUpdate } from './hooks.js';
import { loadGame, registerGame, recordBoard, recordState } from './saved/games.js';
import { loadGames, type GameCredentials } from './saved/storage.js';

/** How long a hidden game stays open after its queue empties, so that it can fetch its result. */
const CLOSE_DELAY_MS = 5000;

/** A live game, with the credentials that it uses and its latest snapshot. */
export interface GameSession {
  readonly credentials: GameCredentials;
  readonly game: LiveGame;
  readonly view: LiveView;
}

interface OpenGame {
  readonly game: LiveGame;
  readonly setVisible: (isVisible: boolean) => void;
}

const openGames = new Map<string, OpenGame>();

const getSessionKey = ({ id, token, hostToken }: GameCredentials): string => [id, token, hostToken].join(' ');

const countWaitingEntries = ({ words, commands }: LiveView): number =>
  [...words, ...commands].filter(({ status }) => status === 'waiting').length;

function openGame(credentials: GameCredentials): OpenGame {
  const { id, token, hostToken } = credentials;
  const game = createLiveGame({ baseUrl: BASE_URL, id, token, hostToken });
  let isVisible = true;
  let recordedBoard: LiveView['board'];
  let closeTimer: ReturnType<typeof setTimeout> | undefined;

  function closeGame(): void {
    game.close();
    openGames.delete(getSessionKey(credentials));
  }
  function recordSnapshot(): void {
    const view = game.getSnapshot();
    const { board, connection } = view;
    if (board && isVisible && !loadGame(id)) registerGame(credentials, board.players !== undefined);
    if (board && board !== recordedBoard) recordBoard((recordedBoard = board));
    recordState(id, {
      waiting: countWaitingEntries(view),
      ...(connection !== 'connecting' && { gone: view.problem?.code === 'not-found' }),
    });
    clearTimeout(closeTimer);
    if (!isVisible && countWaitingEntries(view) === 0) closeTimer = setTimeout(closeGame, CLOSE_DELAY_MS);
  }
  function setVisible(visible: boolean): void {
    game.setVisible((isVisible = visible));
    recordSnapshot();
  }
  game.subscribe(recordSnapshot);
  openGames.set(getSessionKey(credentials), { game, setVisible });
  return { game, setVisible };
}

export function useLiveGame(credentials: GameCredentials): GameSession {
  const forceUpdate = useForceUpdate();
  const { game, setVisible } = useMemo(
    () => openGames.get(getSessionKey(credentials)) ?? openGame(credentials),
    [getSessionKey(credentials)],
  );
  useEffect(() => {
    const unsubscribe = game.subscribe(forceUpdate);
    setVisible(true);
    forceUpdate();
    return () => {
      unsubscribe();
      setVisible(false);
    };
  }, [game]);
  return { credentials, game, view: game.getSnapshot() };
}

/** Sends the words that were still queued when the page was last closed, for every saved game. */
export function sendWaitingWords(): void {
  for (const savedGame of loadGames())
    if (savedGame.waiting && !openGames.has(getSessionKey(savedGame))) openGame(savedGame).setVisible(false);
}
