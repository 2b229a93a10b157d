import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { EnteredWords } from '../components/entries.js';
import { createLazyView } from '../components/lazy-view.js';
import { Notice } from '../components/notice.js';
import { TitleRow } from '../components/title-row.js';
import { useLiveGame } from '../live-games.js';
import { formatMessage, t } from '../messages.js';
import type { GameCredentials } from '../saved/storage.js';
import { SoloResults, SoloRound } from './solo.js';

const Party = createLazyView(async () => (await import('../party/party.js')).Party);

/** The props that `App` passes to every game view. */
export interface GameViewProps {
  readonly onNewGame: () => void;
  /** Shown beside the game's title. */
  readonly aside: JSX.Element;
}

/** Resets the focus and scroll position when `phase` changes, since that unmounts the view and its focused button. */
function useResetOnPhaseChange(phase: string | undefined): void {
  const previousPhase = useRef(phase);
  useLayoutEffect(() => {
    if (previousPhase.current !== undefined && previousPhase.current !== phase) {
      document.querySelector<HTMLElement>('main .headline, main .tile[tabindex="0"]')?.focus({ preventScroll: true });
    }
    previousPhase.current = phase;
    scrollTo(0, 0);
  }, [phase]);
}

export function Game({
  credentials,
  onNewGame,
  aside,
}: GameViewProps & { readonly credentials: GameCredentials }): JSX.Element {
  const session = useLiveGame(credentials);
  const { view } = session;
  const { board, connection } = view;
  useResetOnPhaseChange(board && `${board.round} ${board.status}`);
  const isUnauthorized = connection === 'gone' && view.problem!.code === 'unauthorized';
  if (isUnauthorized || (board?.players && connection !== 'gone')) return <Party session={session} />;
  if (connection === 'gone') {
    return (
      <Notice text={formatMessage(view.problem!)}>
        <button type="button" class="button primary" onClick={onNewGame}>
          {t('app.start-new-game')}
        </button>
        <EnteredWords view={view} />
      </Notice>
    );
  }
  return (
    <>
      <TitleRow view={view}>{aside}</TitleRow>
      {!board && <EnteredWords view={view} />}
      {board?.status === 'playing' && <SoloRound key={board.round} session={session} board={board} />}
      {board?.status === 'ended' && <SoloResults key={board.round} session={session} board={board} />}
    </>
  );
}
