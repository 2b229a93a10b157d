import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../messages.js';

export const buildLink = (hash: string): string => new URL(`#${hash}`, location.href).href;

/** Copies `link` (a URL or multiline text) and also displays it, since plain HTTP pages have no Clipboard API. */
export function CopyLink({ label, link, open = false }: { label: string; link: string; open?: boolean }): JSX.Element {
  const [statusMessage, setStatusMessage] = useState<string>();
  const isMultiline = link.includes('\n');
  const fieldProps = {
    readOnly: true,
    value: link,
    onFocus: ({ target }: FocusEvent) => (target as HTMLInputElement).select(),
  };
  async function copyToClipboard(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setStatusMessage(isMultiline ? t('link.text-copied') : t('link.copied'));
    } catch {
      setStatusMessage(isMultiline ? t('link.copy-text-manually') : t('link.copy-manually'));
    }
  }
  return (
    <>
      <button type="button" class="button" onClick={() => void copyToClipboard()}>
        {label}
      </button>
      {(open || statusMessage) && (
        <div class="link">
          {isMultiline ? (
            <textarea {...fieldProps} aria-label={t('link.result')} rows={5} />
          ) : (
            <input {...fieldProps} aria-label={t('link.label')} />
          )}
          <span role="status">{statusMessage}</span>
        </div>
      )}
    </>
  );
}
