import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../messages.js';

interface ActionButtonProps {
  readonly children: ComponentChildren;
  readonly onAction: () => void;
  /** If set, a click opens a dialog with `text`, and only its `confirmLabel` button calls `onAction`. */
  readonly confirmation?: { readonly text: string; readonly confirmLabel: string };
  readonly class?: string;
  readonly title?: string;
  readonly disabled?: boolean;
}

function ConfirmDialog({
  confirmation,
  onAction,
  onClose,
}: Required<Pick<ActionButtonProps, 'confirmation' | 'onAction'>> & { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="confirm" role="alertdialog" aria-labelledby={id} onClose={onClose}>
      <form method="dialog">
        <p id={id}>{confirmation.text}</p>
        <div class="actions">
          <button class="button" onClick={ignoreRepeatClicks(() => undefined)}>
            {t('app.cancel')}
          </button>
          <button class="button primary" onClick={ignoreRepeatClicks(onAction)}>
            {confirmation.confirmLabel}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** Ignores the second click of a double click, which would hit whatever the first click rendered. */
function ignoreRepeatClicks(action: () => void): (event: MouseEvent) => void {
  return (event) => (event.detail > 1 ? event.preventDefault() : action());
}

/** A button whose action changes the view. */
export function ActionButton({ onAction, confirmation, children, ...buttonProps }: ActionButtonProps): JSX.Element {
  const [isConfirming, setConfirming] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button"
        {...buttonProps}
        onClick={ignoreRepeatClicks(confirmation ? () => setConfirming(true) : onAction)}
      >
        {children}
      </button>
      {isConfirming && confirmation && (
        <ConfirmDialog confirmation={confirmation} onAction={onAction} onClose={() => setConfirming(false)} />
      )}
    </>
  );
}
