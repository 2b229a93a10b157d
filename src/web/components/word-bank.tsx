import type { JSX } from 'preact';
import { formatWord } from '../../engine/dictionary/hangul.js';
import type { Board } from '../api.js';
import { t } from '../messages.js';

/** The words to find. It takes the place of the text input, since typing a listed word would need no search. */
export function WordBank({ board: { wordBank, words, language } }: { board: Board }): JSX.Element {
  const foundWords = new Set(words.map(({ word }) => word));
  return (
    <ul class="bank" aria-label={t('words.to-find')} lang={language.locale}>
      {wordBank!.map(({ word, display = formatWord(word) }) => (
        <li key={word} dir="auto">
          {foundWords.has(word) ? (
            <s>
              {display}
              <span class="unseen">, {t('words.is-found')}</span>
            </s>
          ) : (
            display
          )}
        </li>
      ))}
    </ul>
  );
}
