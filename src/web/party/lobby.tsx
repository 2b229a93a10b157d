import type { JSX } from 'preact';
import type { Schemas } from '../../client/index.js';
import { ActionButton } from '../components/action-button.js';
import { CommandStatus, EnteredWords } from '../components/entries.js';
import { t } from '../messages.js';
import { loadItem } from '../saved/storage.js';
import { ChangeRulesButton, JoinForm, LeaveButton } from './controls.js';
import { Invitation } from './invitation.js';
import { getHostParams } from './player-names.js';
import { EarlierRounds, Players } from './players.js';
import type { Party, PartyProps } from './use-party.js';

const STRENGTHS = [
  ['easy', t('lobby.easy')],
  ['medium', t('lobby.medium')],
  ['hard', t('lobby.hard')],
] as const;

function StrengthPicker({
  label,
  onSelect,
}: {
  label: string;
  onSelect: (strength: Schemas['Strength']) => void;
}): JSX.Element {
  return (
    <div role="group" aria-label={label}>
      <span class="label">{label}</span>
      <div class="actions">
        {STRENGTHS.map(([strength, title]) => (
          <ActionButton onAction={() => onSelect(strength)}>{title}</ActionButton>
        ))}
      </div>
    </div>
  );
}

/** The name for a host who starts without having joined: the name input's value, the saved name, or a default. */
function readHostName({ isComputer }: Party): string {
  const typedName = document.querySelector<HTMLInputElement>('.lobby .entry input')?.value.trim();
  return typedName || (loadItem('name') ?? (isComputer ? t('name.player') : t('name.host')));
}

function describeNextStep(party: Party): string {
  const { isHost, currentPlayer, isComputer, isDisplayOnly, players } = party;
  if (!isHost) return currentPlayer ? t('lobby.waiting', getHostParams(party)) : t('lobby.give-name');
  if (isComputer) return t('lobby.press-start');
  if (isDisplayOnly && players.length === 0) return t('lobby.needs-player');
  return t('lobby.start-when-ready');
}

function HostControls({ party }: PartyProps): JSX.Element {
  const { isDisplayOnly, setDisplayOnly, isComputer, board, currentPlayer } = party;
  const confirmation = { text: t('lobby.stop-question'), confirmLabel: t('lobby.stop-confirm') };
  return (
    <>
      <StrengthPicker label={t('lobby.add-bot')} onSelect={party.addBot} />
      {!isComputer && !board.host?.playerId && (
        <ActionButton
          confirmation={currentPlayer?.total ? confirmation : undefined}
          onAction={() => setDisplayOnly(!isDisplayOnly)}
        >
          {isDisplayOnly ? t('lobby.play-too') : t('lobby.display-only')}
        </ActionButton>
      )}
    </>
  );
}

export function Lobby({ party }: PartyProps): JSX.Element {
  const { board, session, players, isHost, isComputer, isDisplayOnly, isBusy } = party;
  const { round, rounds } = board;
  const wasRoundDiscarded = round > 1 && rounds!.at(-1)?.round !== round - 1;
  const needsOpponent = isComputer && !players.some(({ bot }) => bot);
  const startRound = (opponent?: Schemas['Strength']): void =>
    void (isBusy || party.startRound(readHostName(party), opponent));
  return (
    <div class={isComputer ? 'lobby' : 'lobby columns'}>
      <div class="panel">
        <h2 class="headline" tabIndex={-1}>
          {round > 1 ? t('party.round', { round }) : isComputer ? t('party.against-computer') : t('party.with-friends')}
        </h2>
        <p class="quiet">
          {t('lobby.same-letters')} {board.rules.cancelShared && t('lobby.shared-words')}
        </p>
        {wasRoundDiscarded && <p>{t('lobby.round-discarded', { round: round - 1 })}</p>}
        {needsOpponent ? (
          <StrengthPicker label={t('lobby.choose-opponent')} onSelect={startRound} />
        ) : (
          <>
            <p role="status" class="next">
              {describeNextStep(party)}
            </p>
            {!session.credentials.token && !(isHost && isDisplayOnly) && <JoinForm party={party} />}
            <Players party={party} />
            <div class="actions">
              {isHost && (
                <ActionButton
                  class="button primary"
                  disabled={isBusy || (isDisplayOnly && players.length === 0)}
                  onAction={() => startRound()}
                >
                  {t('app.start')}
                </ActionButton>
              )}
              {isHost && <ChangeRulesButton party={party} />}
              <LeaveButton party={party} />
              <CommandStatus view={session.view} />
            </div>
            {isHost && <HostControls party={party} />}
          </>
        )}
        <EarlierRounds party={party} />
        <EnteredWords view={session.view} />
      </div>
      {!isComputer && (
        <div class="panel">
          <Invitation party={party} />
        </div>
      )}
    </div>
  );
}
