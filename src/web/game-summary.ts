// What a game's title says, in no language, so that a saved game is listed in the page's current one.
import type { Board } from './api.js';
import { describeDictionary, formatDate, formatDuration } from './formatting.js';
import { t } from './messages.js';
import type { GameSummary } from './saved/storage.js';
import { findTimerMode } from './timers.js';

export function summarizeGame({
  rules,
  rows,
  cols,
  timeLimit,
  dictionary,
  language,
  puzzle,
}: Pick<Board, 'rules' | 'rows' | 'cols' | 'timeLimit' | 'dictionary' | 'language' | 'puzzle'>): GameSummary {
  return {
    ...{ rules: rules.name, rows, cols, dictionary, locale: language.locale, date: puzzle?.date ?? undefined },
    timer: findTimerMode(rules) ?? timeLimit ?? 0,
    adjacency: rules.wordBank ? 'all' : rules.adjacency,
  };
}

export function describeGame({ rules, rows, cols, dictionary, locale, date, timer, adjacency }: GameSummary): string {
  const dictionaryLabel = describeDictionary(dictionary, locale);
  if (date) return [t('summary.daily'), formatDate(date), dictionaryLabel].join(' · ');
  return [
    t(`rules.${rules}.title`),
    `${rows}×${cols}`,
    dictionaryLabel,
    typeof timer === 'string' ? t(`timer.${timer}.title`) : timer ? formatDuration(timer) : t('summary.untimed'),
    ...(adjacency === 'all' ? [] : [t(`summary.${adjacency}`)]),
  ].join(' · ');
}
