import { formatWord } from '../engine/dictionary/hangul.js';
import { RULE_SETS } from '../engine/rules/presets.js';
import type { Rules } from '../engine/rules/rules.js';
import type { Word } from './api.js';
import { LOCALE } from './catalog.js';
import { t } from './messages.js';

/** The rule sets that need no words from the player. */
export const ROLLED_RULE_SETS = (Object.keys(RULE_SETS) as Rules['name'][]).filter(
  (name) => name !== 'theme' && name !== 'wordsearch',
);

export const ADJACENCY_OPTIONS = (['all', 'orthogonal', 'wrap', 'hex', 'line'] as const).map(
  (adjacency) => [adjacency, t(`adjacency.${adjacency}`)] as const,
);

export const formatPoints = (count: number): string => t('count.points', { count });

export const formatNumber = (value: number): string => value.toLocaleString(LOCALE);

export const formatDuration = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const formatDate = (date: string): string =>
  new Date(date).toLocaleDateString(LOCALE, { timeZone: 'UTC', day: 'numeric', month: 'long', year: 'numeric' });

export const formatDateTime = (time: string | number): string =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });

export const formatSpelling = ({ word, display, spellings }: Word): string =>
  spellings?.join(', ') ?? display ?? formatWord(word);

/** Returns the language name for `locale`, followed by the dictionary's `name` if that differs from `locale`. */
export function describeDictionary(name: string, locale: string): string {
  return getLanguageName(locale) + (name === locale ? '' : ` (${name})`);
}

function getLanguageName(locale: string): string {
  try {
    return new Intl.DisplayNames([LOCALE], { type: 'language' }).of(locale) ?? locale;
  } catch {
    return locale;
  }
}
