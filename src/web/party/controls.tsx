// Controls shared by several phases of a party.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { RULE_SETS } from '../../engine/rules/presets.js';
import { ActionButton } from '../components/action-button.js';
import { NameForm } from '../components/name-form.js';
import { t } from '../messages.js';
import { saveItem, type Settings } from '../saved/storage.js';
import { buildNewGameRequest } from '../use-new-game.js';
import { NewGameDialog } from '../views/new-game.js';
import type { PartyProps } from './use-party.js';

export function JoinForm({ party }: PartyProps): JSX.Element {
  return <NameForm submitLabel={t('party.join')} onSubmit={party.joinParty} isBusy={party.isBusy} />;
}

export function LeaveButton({
  party: { currentPlayer, removePlayer, isComputer, board },
}: PartyProps): JSX.Element | null {
  const confirmation = {
    text: t(board.host?.playerId === currentPlayer?.playerId ? 'party.host-leave-question' : 'party.leave-question'),
    confirmLabel: t('party.leave-confirm'),
  };
  if (!currentPlayer || isComputer) return null;
  return (
    <ActionButton class="button flat" confirmation={confirmation} onAction={() => removePlayer(currentPlayer.playerId)}>
      {t('party.leave')}
    </ActionButton>
  );
}

/** A reset keeps the previous value of any omitted option, so this sets every option that the dialog offers. */
function buildResetRequest(settings: Settings, isComputer: boolean): Schemas['Reset'] {
  const { size } = RULE_SETS[settings.rules];
  return {
    rows: size,
    cols: size,
    timeLimit: isComputer ? 'standard' : null,
    target: {},
    ...buildNewGameRequest(settings, 'solo'),
  };
}

export function ChangeRulesButton({ party }: PartyProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  function applySettings(settings: Settings): void {
    saveItem('settings', settings);
    party.session.game.reset(buildResetRequest(settings, party.isComputer));
  }
  return (
    <>
      <ActionButton onAction={() => setOpen(true)}>{t('party.change-rules')}</ActionButton>
      {isOpen && <NewGameDialog isForRound onStart={applySettings} onClose={() => setOpen(false)} />}
    </>
  );
}
