import type { JSX } from 'preact';
import { ActionButton } from '../components/action-button.js';
import { Countdown } from '../components/countdown.js';
import { CommandStatus, EnteredWords } from '../components/entries.js';
import { Grid } from '../components/grid.js';
import { Stats } from '../components/stats.js';
import { createGameDisplayGrid } from '../display-grid.js';
import { t } from '../messages.js';
import { PlayingView } from '../views/playing.js';
import { JoinForm, LeaveButton } from './controls.js';
import { CollapsibleInvitation } from './invitation.js';
import { formatPlayerNames, getHostParams } from './player-names.js';
import { Players } from './players.js';
import type { Party, PartyProps } from './use-party.js';

const END_CONFIRMATION = { text: t('round.end-question'), confirmLabel: t('round.end-confirm') };
const RESET_CONFIRMATION = {
  text: t('round.reset-question'),
  confirmLabel: t('solo.reset-confirm'),
};

function describeNextStep(party: Party): string {
  const { board, players, currentPlayer, isHost, isComputer } = party;
  const activePlayers = players.filter(({ bot, done }) => !bot && !done);
  const hostParams = { isHost, ...getHostParams(party) };
  if (currentPlayer?.done) return t('round.done-waiting', { names: formatPlayerNames(activePlayers), ...hostParams });
  if (isComputer) return t('round.computer-time');
  if (board.endsAt) return t('round.ends-timed');
  return t('round.ends-untimed', hostParams);
}

function HostActions({ party: { session, isHost, isComputer } }: PartyProps): JSX.Element | null {
  if (!isHost) return null;
  return (
    <>
      <ActionButton confirmation={RESET_CONFIRMATION} onAction={session.game.reset}>
        {t('round.new-letters')}
      </ActionButton>
      {!isComputer && (
        <ActionButton confirmation={END_CONFIRMATION} onAction={session.game.end}>
          {t('round.end')}
        </ActionButton>
      )}
    </>
  );
}

function Scores({ party }: PartyProps): JSX.Element {
  return (
    <>
      <Players party={party} />
      <p role="status" class="next quiet">
        {describeNextStep(party)}
      </p>
    </>
  );
}

/** The view without a player token: for a visitor who arrives during a round, or a display-only host. */
function SpectatorView({ party }: PartyProps): JSX.Element {
  const { session, board, isHost, isDisplayOnly } = party;
  const countdown = board.endsAt ? <Countdown game={session.game} /> : undefined;
  return (
    <>
      {!(isHost && isDisplayOnly) && (
        <div class="panel late">
          <p class="next">{t('round.under-way')}</p>
          <JoinForm party={party} />
        </div>
      )}
      <div class="columns watching">
        <div class="stage">
          <Stats items={{ [t('label.round')]: board.round, [t('label.time')]: countdown }} />
          <Grid
            cells={createGameDisplayGrid(board)}
            adjacency={board.rules.adjacency}
            path={[]}
            lang={board.language.locale}
          />
        </div>
        <div class="panel">
          <Scores party={party} />
          <div class="actions">
            <HostActions party={party} />
            <CommandStatus view={session.view} />
          </div>
          <CollapsibleInvitation party={party} />
          <EnteredWords view={session.view} />
        </div>
      </div>
    </>
  );
}

export function Round({ party }: PartyProps): JSX.Element {
  const { session, board, currentPlayer } = party;
  if (!session.credentials.token) return <SpectatorView party={party} />;
  const actions = (
    <>
      <ActionButton onAction={() => session.game.done(!currentPlayer?.done)}>
        {currentPlayer?.done ? t('round.keep-playing') : t('round.done')}
      </ActionButton>
      <HostActions party={party} />
      <LeaveButton party={party} />
    </>
  );
  return (
    <PlayingView
      session={session}
      board={board}
      actions={actions}
      panelHeader={<Scores party={party} />}
      panelFooter={<CollapsibleInvitation party={party} />}
    />
  );
}
