import type { JSX } from 'preact';
import type { Schemas } from '../../client/index.js';
import { t } from '../messages.js';

function ProgressBar({
  label,
  counts,
}: {
  label: string;
  counts: Pick<Schemas['Counts'], 'foundWords' | 'possibleWords'>;
}): JSX.Element {
  return (
    <label class="bar">
      <span>{label}</span>
      <span class="quiet">{t('count.of', { count: counts.foundWords, total: counts.possibleWords })}</span>
      <progress value={counts.foundWords} max={counts.possibleWords || 1} />
    </label>
  );
}

export function Progress({ progress }: { progress: Schemas['Progress'] }): JSX.Element {
  const { all, common, bonus } = progress;
  return (
    <div class="bars">
      {!bonus && common.possibleWords > 0 && common.possibleWords < all.possibleWords && (
        <ProgressBar label={t('words.common')} counts={common} />
      )}
      <ProgressBar label={bonus ? t('words.required') : t('words.all')} counts={all} />
      {bonus && <ProgressBar label={t('words.bonus')} counts={bonus} />}
    </div>
  );
}

function CountList({ title, counts }: { title: string; counts: Readonly<Record<string, number>> }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <ul class="chips">
        {Object.entries(counts).map(([key, remainingCount]) => (
          <li key={key} class="chip plain">
            <bdi>{key}</bdi> <small>×{remainingCount}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

/** `hints` may be stale, in which case `errorMessage` says why the latest request failed. */
export function Hints({ hints, errorMessage }: { hints?: Schemas['Hints']; errorMessage?: string }): JSX.Element {
  return (
    <section class="words" aria-label={t('hints.title')}>
      <h2>{t('hints.title')}</h2>
      <p role="status" class={errorMessage ? 'error' : 'quiet'}>
        {errorMessage ?? (hints ? t('hints.remaining', { count: hints.remaining }) : t('hints.counting'))}
      </p>
      {hints && <CountList title={t('hints.by-length')} counts={hints.byLength} />}
      {hints && <CountList title={t('hints.by-first-letter')} counts={hints.byFirstLetter} />}
    </section>
  );
}
