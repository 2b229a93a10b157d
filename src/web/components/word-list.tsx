import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatWord } from '../../engine/dictionary/hangul.js';
import type { Word } from '../api.js';
import { CATALOG_LOCALE } from '../catalog.js';
import { formatNumber, formatSpelling } from '../formatting.js';
import { t } from '../messages.js';
import { Definition } from './definition.js';

interface WordChipsProps {
  readonly words: readonly Word[];
  readonly dictionary: string;
  readonly lang: string;
  readonly selectedWord: Word | undefined;
  /** Called with undefined when `selectedWord` is clicked again. */
  readonly onSelect: (word: Word | undefined) => void;
}

const PAGE_SIZE = 200;

/** Sorts common words first, then by points, then by length, both descending. */
export function sortByRelevance(words: readonly Word[]): Word[] {
  return words.toSorted(
    (a, b) => Number(b.common) - Number(a.common) || b.points - a.points || b.word.length - a.word.length,
  );
}

/** Groups `words` by tier. `titles` selects their titles, such as `Common words` or `Missed common words`. */
export function groupByTier(words: readonly Word[], titles: 'words' | 'missed'): [string, Word[]][] {
  const sorted = sortByRelevance(words);
  const [required, bonus] = [sorted.filter((word) => !word.bonus), sorted.filter((word) => word.bonus)];
  const common = bonus.length > 0 ? [] : required.filter((word) => word.common);
  return [
    [t(`${titles}.common`), common],
    [
      t(`${titles}.${bonus.length > 0 ? 'required' : common.length > 0 ? 'rarer' : 'any'}`),
      required.slice(common.length),
    ],
    [t(`${titles}.bonus`), bonus],
  ];
}

/** The English edition has the most words of other languages. */
function buildDefinitionUrl({ word, display }: Word, lang: string): string {
  const [language] = lang.split('-');
  const edition = language === CATALOG_LOCALE ? language : 'en';
  return `https://${edition}.wiktionary.org/wiki/${encodeURIComponent(display ?? word.toLocaleLowerCase(language))}`;
}

/**
 * Selectable words, with the definition of `selectedWord` below it. Each word links to Wiktionary, which covers every
 * language.
 */
export function WordChips({ words, dictionary, lang, selectedWord, onSelect }: WordChipsProps): JSX.Element {
  return (
    <ul class="chips">
      {words.map((entry) => {
        const isSelected = entry.word === selectedWord?.word && entry.at === selectedWord.at;
        return (
          <Fragment key={entry.word}>
            <li class={isSelected ? 'chip shown' : 'chip'}>
              <button type="button" aria-pressed={isSelected} onClick={() => onSelect(isSelected ? undefined : entry)}>
                <span lang={lang} dir="auto" class={entry.struck ? 'struck' : undefined}>
                  {formatSpelling(entry)}
                </span>{' '}
                {!entry.bonus && <small>{entry.struck ? t('words.shared') : entry.points}</small>}
              </button>
              <a
                href={buildDefinitionUrl(entry, lang)}
                target="_blank"
                rel="noreferrer"
                aria-label={t('words.definition-of', { word: formatWord(entry.word) })}
                title={t('words.wiktionary')}
              >
                <svg viewBox="0 0 12 12" aria-hidden="true">
                  <path d="M3 9l6-6M4.5 3H9v4.5" />
                </svg>
              </a>
            </li>
            {isSelected && <Definition word={entry} dictionary={dictionary} lang={lang} />}
          </Fragment>
        );
      })}
    </ul>
  );
}

export function WordList({ title, words, ...chipProps }: WordChipsProps & { title: string }): JSX.Element | null {
  const [limit, setLimit] = useState(PAGE_SIZE);
  if (words.length === 0) return null;
  return (
    <section class="words" aria-label={title}>
      <h3>
        {title} <span class="quiet">{formatNumber(words.length)}</span>
      </h3>
      <WordChips words={words.slice(0, limit)} {...chipProps} />
      {words.length > limit && (
        <button type="button" class="button" onClick={() => setLimit(limit * 3)}>
          {t('words.show-more', { count: words.length })}
        </button>
      )}
    </section>
  );
}
