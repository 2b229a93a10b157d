import type { JSX } from 'preact';
import { createApiClient, toApiResult, type Word } from '../api.js';
import { useRequest } from '../hooks.js';
import { t } from '../messages.js';

const MAX_SENSES = 3;

/** A word's definitions, rendered as a separate row in a list of chips. */
export function Definition({
  word: { word },
  dictionary,
  lang,
}: {
  word: Word;
  dictionary: string;
  lang: string;
}): JSX.Element {
  const result = useRequest(
    () =>
      toApiResult(
        createApiClient().GET('/dictionaries/{name}/words/{word}', { params: { path: { name: dictionary, word } } }),
      ),
    [word, dictionary],
  );
  const senses = result?.data?.definitions.slice(0, MAX_SENSES);
  return (
    <li class="definition" aria-live="polite">
      {senses?.map(({ lemma, partOfSpeech, text }) => (
        <p>
          <strong lang={lang}>{lemma}</strong> <i>{t('words.part-of-speech', { partOfSpeech })}</i>{' '}
          <span lang={lang}>{text}</span>
        </p>
      ))}
      {!senses?.length && (
        <p class="quiet">{result?.errorMessage ?? (senses ? t('words.no-definition') : t('words.looking-up'))}</p>
      )}
    </li>
  );
}
