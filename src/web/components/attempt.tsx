// The additional UI of a puzzle attempt: its leaderboard rank and a shareable result.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { subtractDays } from '../../engine/game/calendar.js';
import { createApiClient, toApiResult, createIdParams, type Board } from '../api.js';
import { formatDate, formatPoints } from '../formatting.js';
import { getPollMs, useRequest, usePolledRequest } from '../hooks.js';
import { t } from '../messages.js';
import { loadItem } from '../saved/storage.js';
import { Answers } from './answers.js';
import { CopyLink, buildLink } from './copy-link.js';
import { Leaderboard, PAGE_SIZE } from './leaderboard.js';
import { NameForm } from './name-form.js';
import { Stats } from './stats.js';

const PROGRESS_SQUARE_COUNT = 10;

/** Contains only counts, so it reveals no words. */
function formatShareText(
  { progress, score }: Board,
  { id, date, rank, playerCount, streak }: NonNullable<Board['puzzle']>,
): string {
  const { foundWords, possibleWords } = progress!.all;
  const filledCount = Math.floor((PROGRESS_SQUARE_COUNT * foundWords) / (possibleWords || 1));
  const summaryParts = [
    formatPoints(score),
    rank && t('attempt.rank-of', { rank, total: playerCount }),
    streak! > 1 && t('attempt.days-in-a-row', { count: streak! }),
  ];
  return [
    `wordgrid${date ? `, ${formatDate(date)}` : ''}`,
    `${'🟩'.repeat(filledCount)}${'⬜'.repeat(PROGRESS_SQUARE_COUNT - filledCount)} ${foundWords}/${possibleWords}`,
    summaryParts.filter(Boolean).join(' · '),
    buildLink(date ? '/daily' : `/puzzle/${id}`),
  ].join('\n');
}

export function Attempt({ board }: { board: Board }): JSX.Element {
  const [renameRequest, setRenameRequest] = useState<{ name: string }>();
  const renameResult = useRequest(
    () =>
      renameRequest &&
      toApiResult(createApiClient().POST('/boards/{id}/name', { ...createIdParams(board.id), body: renameRequest })),
    [renameRequest],
  );
  // The event stream updates the standing after this player's words. Polling adds the effect of other players' words.
  const polledBoard = usePolledRequest(
    () => toApiResult(createApiClient().GET('/boards/{id}', createIdParams(board.id))),
    [],
    (data) => getPollMs(data?.puzzle!.playerCount),
  );
  const isPollCurrent = polledBoard?.score === board.score && polledBoard.words.length === board.words.length;
  const standing = (isPollCurrent ? polledBoard : board).puzzle!;
  const { id, entryId, date, rank, playerCount, streak } = standing;
  const hasEnded = board.status === 'ended';
  const ms = board.words.findLast(({ points }) => points > 0)?.at ?? 0;
  const ownEntry = { entryId, rank, score: board.score, wordCount: board.words.length, ms };
  // The leaderboard is refetched after a rename, and when this player first has a score that ranks on its first page.
  const refreshKey = `${renameResult?.data !== undefined} ${board.score > 0 && rank! <= PAGE_SIZE}`;
  const [hasName] = useState(loadItem('name') !== undefined);
  const params = date && { path: { date: subtractDays(date, 1) }, query: { dictionary: board.dictionary } };
  return (
    <>
      <Stats
        items={{
          [t('label.rank')]: rank === null ? undefined : t('count.of', { count: rank, total: playerCount }),
          [t('label.streak')]: streak && t('count.days', { count: streak }),
        }}
      />
      <div class="actions">
        <CopyLink label={t('attempt.share')} link={formatShareText(board, standing)} />
      </div>
      <Leaderboard
        puzzleId={id}
        ownEntry={ownEntry}
        finishedAttemptId={hasEnded ? board.id : undefined}
        refreshKey={refreshKey}
      />
      <details open={!hasName}>
        <summary class="label">{t('name.change')}</summary>
        <NameForm
          submitLabel={t('name.save')}
          onSubmit={(name) => setRenameRequest({ name })}
          errorMessage={renameResult?.errorMessage}
        />
      </details>
      {params && (
        <Answers
          title={t('answers.yesterday')}
          fetchPuzzle={() => toApiResult(createApiClient().GET('/daily/{date}', { params }))}
        />
      )}
    </>
  );
}
