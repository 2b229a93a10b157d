import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { LIMITS } from '../../engine/limits.js';
import { t } from '../messages.js';
import { loadItem, saveItem } from '../saved/storage.js';

interface NameFormProps {
  /** The text of the button. */
  readonly submitLabel: string;
  readonly onSubmit: (name: string) => void;
  readonly isBusy?: boolean;
  readonly errorMessage?: string | undefined;
}

/** A form for the player's name, which it saves to storage on submit. */
export function NameForm({ submitLabel, onSubmit, isBusy, errorMessage }: NameFormProps): JSX.Element {
  const id = useId();
  const [name, setName] = useState(loadItem('name') ?? '');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (name.trim() !== '') saveItem('name', name);
        onSubmit(name);
      }}
    >
      <label for={id} class="label">
        {t('name.label')}
      </label>
      <div class="entry">
        <input
          id={id}
          required
          dir="auto"
          maxLength={LIMITS.nameLength}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button class="button primary" disabled={isBusy}>
          {submitLabel}
        </button>
      </div>
      {errorMessage && (
        <p role="alert" class="error">
          {errorMessage}
        </p>
      )}
    </form>
  );
}
