// A single-player game, which may be a puzzle attempt.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board } from '../api.js';
import { LOCALE } from '../catalog.js';
import { ActionButton } from '../components/action-button.js';
import { Attempt } from '../components/attempt.js';
import { Challenge } from '../components/challenge.js';
import { CopyLink, buildLink } from '../components/copy-link.js';
import { CommandStatus } from '../components/entries.js';
import { Stats } from '../components/stats.js';
import { sortByRelevance } from '../components/word-list.js';
import { t } from '../messages.js';
import { getPersonalBest, getGameKind, getRoundKey } from '../saved/bests.js';
import { loadGame } from '../saved/games.js';
import { PlayingView, type RoundProps } from './playing.js';
import { LateWords, Review } from './review.js';

const FINISH_CONFIRMATION = { text: t('solo.finish-question'), confirmLabel: t('solo.finish-confirm') };

const END_REASON_TITLES: Readonly<Record<string, string>> = {
  time: t('results.time'),
  misses: t('results.misses'),
  guesses: t('results.guesses'),
  'no-words': t('results.no-words'),
};

export function SoloRound({ session, board }: RoundProps): JSX.Element {
  const { game, view } = session;
  const wordCount = board.words.length + view.words.filter(({ status }) => status === 'waiting').length;
  const resetConfirmation = {
    text: t('solo.reset-question', { count: wordCount }),
    confirmLabel: t('solo.reset-confirm'),
  };
  const actions = (
    <>
      {!board.puzzle && (
        <ActionButton
          title={t('solo.reset-tooltip')}
          confirmation={wordCount > 0 ? resetConfirmation : undefined}
          onAction={game.reset}
        >
          {t('solo.reset')}
        </ActionButton>
      )}
      <ActionButton
        title={t('solo.exit-tooltip')}
        confirmation={board.puzzle && FINISH_CONFIRMATION}
        onAction={game.end}
      >
        {board.puzzle ? t('solo.finish') : t('solo.exit')}
      </ActionButton>
      {board.shareCode && <CopyLink label={t('solo.share')} link={buildLink(`/share/${board.shareCode}`)} />}
    </>
  );
  return (
    <PlayingView
      session={session}
      board={board}
      actions={actions}
      panelFooter={board.puzzle && <Attempt board={board} />}
    />
  );
}

function formatHeadline({ endReason, progress }: Board, isNewBest: boolean): string {
  if (endReason === 'all-found') return t(progress!.bonus ? 'results.all-required-found' : 'results.all-found');
  const title = END_REASON_TITLES[endReason!] ?? t('results.game-over');
  return isNewBest ? t('results.new-best', { title }) : title;
}

export function SoloResults({ session, board }: RoundProps): JSX.Element {
  const best = useMemo(() => (board.puzzle ? undefined : getPersonalBest(getGameKind(board))), [board]);
  const isNewBest = best?.board === getRoundKey(board.id, board.round);
  const isReplay = best !== undefined && loadGame(board.id)?.latest?.kind === undefined;
  const sortedWords = sortByRelevance(board.words);
  const foundLists = [
    [t('results.found'), sortedWords.filter(({ bonus }) => !bonus)],
    [t('results.bonus-found'), sortedWords.filter(({ bonus }) => bonus)],
  ] as const;
  const { possiblePoints, foundWords, possibleWords } = board.progress!.all;
  const scoreRatio = Math.max(board.score, 0) / (possiblePoints || 1);
  return (
    <Review session={session} board={board} foundLists={foundLists}>
      <h2 tabIndex={-1} class="headline">
        {formatHeadline(board, isNewBest)}
      </h2>
      <Stats
        items={{
          [t('label.score')]: board.score,
          [t('label.words')]: `${foundWords}/${possibleWords}`,
          [t('label.of-possible')]: scoreRatio.toLocaleString(LOCALE, {
            style: 'percent',
            maximumFractionDigits: scoreRatio < 0.1 ? 1 : 0,
          }),
          [t('label.best')]: best?.score || undefined,
        }}
      />
      {isReplay && <p class="quiet">{t('results.replay')}</p>}
      <LateWords session={session} board={board} />
      {board.puzzle ? (
        <Attempt board={board} />
      ) : (
        <div class="actions">
          <ActionButton class="button primary" onAction={session.game.reset}>
            {t('results.play-again')}
          </ActionButton>
          <CopyLink label={t('solo.share')} link={buildLink(`/share/${board.shareCode}`)} />
          <CommandStatus view={session.view} />
        </div>
      )}
      <Challenge board={board} />
    </Review>
  );
}
