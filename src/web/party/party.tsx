// A multiplayer game, in each of its phases.
import type { JSX } from 'preact';
import type { Board } from '../api.js';
import { EnteredWords } from '../components/entries.js';
import { Notice } from '../components/notice.js';
import { TitleRow } from '../components/title-row.js';
import type { GameSession } from '../live-games.js';
import { t } from '../messages.js';
import { Lobby } from './lobby.js';
import { Results } from './results.js';
import { Round } from './round.js';
import {
  updateAndShowParty,
  NO_PLAYER_CREDENTIALS,
  useParty,
  type Party as PartyState,
  type PartyProps,
} from './use-party.js';

function getHostNotification({ board: { host }, isHost, currentPlayer, session }: PartyState): string | undefined {
  if (!host?.away || isHost) return undefined;
  return currentPlayer || session.credentials.hostToken ? t('party.host-away') : t('party.host-away-join');
}

function TakeoverButton({
  party: { board, isHost, currentPlayer, session, takeOver, isBusy },
}: PartyProps): JSX.Element | null {
  const isCreator = session.credentials.hostToken !== undefined;
  if (isHost || !(isCreator || (currentPlayer && board.host?.away))) return null;
  return (
    <button type="button" class="button small" disabled={isBusy} onClick={takeOver}>
      {isCreator ? t('party.host-again') : t('party.take-over')}
    </button>
  );
}

function RemovedNotice({ session: { credentials, view } }: { session: GameSession }): JSX.Element {
  return (
    <Notice text={t('party.removed')}>
      <button
        type="button"
        class="button primary"
        onClick={() => updateAndShowParty(credentials.id, NO_PLAYER_CREDENTIALS)}
      >
        {t('party.back')}
      </button>
      <EnteredWords view={view} />
    </Notice>
  );
}

function PhaseView({ session, board }: { session: GameSession; board: Board }): JSX.Element {
  const party = useParty(session, board);
  // Leaving also invalidates the token, so the notice is suppressed while that request is pending.
  if (session.view.connection === 'gone' && !party.isBusy) return <RemovedNotice session={session} />;
  return (
    <>
      <TitleRow view={session.view} notification={getHostNotification(party)}>
        <TakeoverButton party={party} />
      </TitleRow>
      {party.errorMessage && (
        <p role="alert" class="error">
          {party.errorMessage}
        </p>
      )}
      {board.status === 'waiting' && <Lobby party={party} />}
      {board.status === 'playing' && <Round key={board.round} party={party} />}
      {board.status === 'ended' && <Results key={board.round} party={party} />}
    </>
  );
}

export function Party({ session }: { session: GameSession }): JSX.Element {
  const { board } = session.view;
  return board ? <PhaseView session={session} board={board} /> : <RemovedNotice session={session} />;
}
