import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { createApiClient, toApiResult } from '../api.js';
import { t } from '../messages.js';
import { showGame } from '../navigation.js';

export function JoinRoomForm(): JSX.Element {
  const [code, setCode] = useState('');
  const [errorMessage, setErrorMessage] = useState<string>();
  useEffect(() => document.getElementById('room-code')!.focus(), []);

  // No automatic retries, since each wrong code counts against a rate limit.
  async function findRoom(): Promise<void> {
    setErrorMessage(undefined);
    const result = await toApiResult(
      createApiClient().GET('/rooms/{code}', { params: { path: { code: code.trim() } } }),
    );
    if (result.data) showGame({ id: result.data.id, isParty: true });
    else setErrorMessage(result.errorMessage);
  }
  return (
    <form
      class="panel lobby"
      onSubmit={(event) => {
        event.preventDefault();
        void findRoom();
      }}
    >
      <h2 class="headline">{t('app.join-party')}</h2>
      <div>
        <label for="room-code" class="label">
          {t('room.code')}
        </label>
        <div class="entry">
          <input
            id="room-code"
            required
            pattern="[\s\-]*([A-Za-z][\s\-]*){6}"
            title={t('room.code-tooltip')}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
          <button class="button primary">{t('room.find')}</button>
        </div>
      </div>
      <p role="status" class={errorMessage ? 'error' : 'quiet'}>
        {errorMessage ?? t('room.help')}
      </p>
    </form>
  );
}
