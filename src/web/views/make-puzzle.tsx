import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { newIdempotencyKey, type Schemas } from '../../client/index.js';
import { countLetters, createLanguage } from '../../engine/dictionary/language.js';
import { normalizePhrase } from '../../engine/dictionary/phrases.js';
import { LIMITS } from '../../engine/limits.js';
import { matchLocale } from '../../engine/messages/match-locale.js';
import { RULE_SETS } from '../../engine/rules/presets.js';
import { createApiClient, toApiResult, isTransientError } from '../api.js';
import { CATALOG_LOCALE } from '../catalog.js';
import { buildDictionaryOptions, Select } from '../components/fields.js';
import { WordListReview } from '../components/word-list-review.js';
import { useDictionaries, useRequest } from '../hooks.js';
import { t } from '../messages.js';
import { savePuzzle } from '../saved/puzzles.js';
import { loadItem, loadSettings, saveItem } from '../saved/storage.js';
import { useOwnWords } from '../use-own-words.js';

const TIME_LIMIT_OPTIONS = [
  [0, t('settings.no-timer')] as const,
  ...[3, 5, 10, 20].map((count) => [60 * count, t('count.minutes', { count })] as const),
];

const OPTIONS_BY_KIND = {
  grid: { rules: { extends: 'puzzle', minLength: 2 }, target: { smallest: true } },
  theme: { rules: { extends: 'theme', familySafe: true } },
  wordsearch: { rules: 'wordsearch' },
} satisfies Record<string, Schemas['NewPuzzle']>;

type PuzzleKind = keyof typeof OPTIONS_BY_KIND;

/** That of the last puzzle, or else one in the page's language, or else that of the last game. */
function selectDefaultDictionary(dictionaries: Schemas['Dictionaries']['dictionaries'] = []): string {
  const [lastName, gameName] = [loadItem('puzzleDictionary'), loadSettings().dictionary];
  const match =
    dictionaries.find(({ name }) => name === lastName) ??
    dictionaries.find(({ language }) => CATALOG_LOCALE !== 'en' && matchLocale(language, [CATALOG_LOCALE]));
  return match?.name ?? gameName;
}

export function MakePuzzleForm(): JSX.Element {
  const [kind, setKind] = useState<PuzzleKind>('grid');
  const [spanningWord, setSpanningWord] = useState('');
  const [picksWords, setPicksWords] = useState(false);
  const [title, setTitle] = useState('');
  const [text, setText] = useState('');
  const dictionaries = useDictionaries();
  const [chosenDictionary, setDictionary] = useState<string>();
  const dictionary = chosenDictionary ?? selectDefaultDictionary(dictionaries);
  const locale = dictionaries?.find(({ name }) => name === dictionary)?.language ?? 'en';
  const language = useMemo(() => createLanguage({ locale }), [locale]);
  const ownWords = useOwnWords(text, dictionary);
  const [timeLimit, setTimeLimit] = useState(0);
  const [pendingRequest, setPendingRequest] = useState<{ body: Schemas['NewPuzzle']; key: string }>();
  const result = useRequest(
    () =>
      pendingRequest &&
      toApiResult(
        createApiClient().POST('/puzzles', {
          params: { header: { 'Idempotency-Key': pendingRequest.key } },
          body: pendingRequest.body,
        }),
      ),
    [pendingRequest],
  );
  useEffect(() => {
    if (!result?.data) return;
    savePuzzle(result.data);
    saveItem('puzzleDictionary', result.data.dictionary);
    location.replace(`#/puzzle/${result.data.id}`);
  }, [result]);

  const [wordList, isTheme] = [[...ownWords.words], kind === 'theme'];
  const lengths = wordList.map((word) => countLetters(normalizePhrase(word, language)));
  const hasTooMany = wordList.length > LIMITS.plantedWords;
  const errorMessage = hasTooMany
    ? t('error.too-many-words', { limit: LIMITS.plantedWords })
    : (ownWords.errorMessage ?? result?.errorMessage);

  function handleSubmit(event: Event): void {
    event.preventDefault();
    const body: Schemas['NewPuzzle'] = {
      ...{ title, dictionary, timeLimit: timeLimit || null },
      ...OPTIONS_BY_KIND[kind],
      ...(isTheme && {
        rules: { ...OPTIONS_BY_KIND.theme.rules, minLength: Math.min(RULE_SETS.theme.minLength, ...lengths) },
      }),
      ...(isTheme && picksWords ? { target: { pickFrom: wordList } } : { requiredWords: wordList }),
      ...(isTheme && wordList.includes(spanningWord) && { spanningWord }),
    };
    setPendingRequest({ body, key: newIdempotencyKey() });
  }
  const isBusy = pendingRequest !== undefined && (!result || isTransientError(result));
  return (
    <form class="panel lobby" onSubmit={handleSubmit}>
      <h2 class="headline">{t('make.heading')}</h2>
      <p class="quiet">{t('make.intro')}</p>
      <fieldset class="choices">
        <legend class="label">{t('make.kind')}</legend>
        {(Object.keys(OPTIONS_BY_KIND) as PuzzleKind[]).map((name) => (
          <label key={name}>
            <input type="radio" name="kind" checked={kind === name} onChange={() => setKind(name)} />
            <strong>{t(`make.${name}.title`)}</strong>
          </label>
        ))}
        <small aria-live="polite">{t(`make.${kind}.description`)}</small>
      </fieldset>
      <div>
        <label for="title" class="label">
          {t('make.title')}
        </label>
        <input
          id="title"
          dir="auto"
          required
          maxLength={LIMITS.titleLength}
          value={title}
          onInput={({ currentTarget }) => setTitle(currentTarget.value)}
        />
      </div>
      <div class="fields">
        <Select
          label={t('settings.dictionary')}
          value={dictionary}
          options={buildDictionaryOptions(dictionaries, dictionary)}
          onChange={setDictionary}
        />
      </div>
      <div>
        <label for="words" class="label">
          {t('make.words', { limit: LIMITS.plantedWords })}
        </label>
        <textarea
          id="words"
          required
          rows={6}
          dir="auto"
          lang={locale}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      {ownWords.readWords.length + ownWords.notes.length > 0 && <WordListReview ownWords={ownWords} lang={locale} />}
      {isTheme && (
        <>
          <p class="quiet" role="status">
            {t('count.letters', {
              count: lengths.reduce((sum, length) => sum + length, 0),
            })}
          </p>
          <label class="check">
            <input
              type="checkbox"
              checked={picksWords}
              onChange={({ currentTarget }) => setPicksWords(currentTarget.checked)}
            />
            {t('make.pick')}
          </label>
        </>
      )}
      <div class="fields">
        {isTheme && (
          <Select
            label={t('make.spanning-word')}
            value={spanningWord}
            options={[['', t('make.no-spanning-word')], ...wordList.map((word) => [word, word] as const)]}
            onChange={setSpanningWord}
          />
        )}
        <Select label={t('settings.timer')} value={timeLimit} options={TIME_LIMIT_OPTIONS} onChange={setTimeLimit} />
        <button class="button primary" disabled={isBusy || !ownWords.isCurrent || wordList.length === 0 || hasTooMany}>
          {isBusy ? t('make.making') : t('make.submit')}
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
