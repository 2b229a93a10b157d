import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../messages.js';

interface WordEntryProps {
  readonly typedText: string;
  readonly lang: string;
  readonly disabled: boolean;
  readonly onType: (text: string) => void;
  readonly onSubmit: () => void;
}

export function WordEntry({ typedText, lang, disabled, onType, onSubmit }: WordEntryProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // A letter key pressed anywhere on the page focuses the input. A passive effect could miss a round's first keys.
    function focusOnLetterKey({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
      const isLetter = /^(\p{L}|Dead)$/u.test(key) && !ctrlKey && !metaKey;
      if (isLetter && !(target as Element).closest('input, select, textarea, dialog')) input.current?.focus();
    }
    addEventListener('keydown', focusOnLetterKey);
    return () => removeEventListener('keydown', focusOnLetterKey);
  }, []);
  return (
    <form
      class="entry"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <input
        ref={input}
        value={typedText}
        lang={lang}
        dir="auto"
        disabled={disabled}
        aria-label={t('play.type-word')}
        placeholder={t('play.type-word')}
        maxLength={127}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="send"
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
      <button class="button primary" disabled={disabled}>
        {t('play.submit')}
      </button>
    </form>
  );
}
