import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { newIdempotencyKey } from '../../client/index.js';
import {
  createApiClient,
  toApiResult,
  createIdParams,
  isTransientError,
  type ApiResult,
  type Board,
  type Puzzle,
} from '../api.js';
import { useRequest } from '../hooks.js';
import { t } from '../messages.js';
import { savePuzzle, getPlayerKey, getPlayerName } from '../saved/puzzles.js';
import { CopyLink, buildLink } from './copy-link.js';
import { Leaderboard } from './leaderboard.js';
import { NameForm } from './name-form.js';

async function getChallenge(
  { id, puzzle }: Board,
  { name, key }: { name: string; key: string },
): Promise<ApiResult<Puzzle>> {
  // A copy of an open puzzle would reveal its solutions, so the original is returned.
  const originalResult =
    puzzle && (await toApiResult(createApiClient().GET('/puzzles/{id}', createIdParams(puzzle.id))));
  if (originalResult && (isTransientError(originalResult) || originalResult.data?.status === 'open'))
    return originalResult;
  const params = { path: { id }, header: { 'Idempotency-Key': key } };
  return toApiResult(
    createApiClient().POST('/boards/{id}/challenge', { params, body: { name, playerKey: getPlayerKey() } }),
  );
}

/**
 * Creates a challenge link from an ended solo round, with its score to beat. For an attempt at an open puzzle, it
 * shows that puzzle's link.
 */
export function Challenge({ board }: { board: Board }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [pendingRequest, setPendingRequest] = useState<{ name: string; key: string }>();
  const result = useRequest(() => pendingRequest && getChallenge(board, pendingRequest), [pendingRequest]);
  const challengePuzzle = result?.data;
  useEffect(() => {
    if (challengePuzzle?.ownerToken) savePuzzle(challengePuzzle);
  }, [challengePuzzle]);
  if (challengePuzzle) {
    return (
      <section class="lists" aria-label={t('challenge.yours')}>
        <p>{t('challenge.send')}</p>
        <div class="actions">
          <CopyLink label={t('link.copy')} link={buildLink(`/puzzle/${challengePuzzle.id}`)} open />
        </div>
        {challengePuzzle.ownerToken && <Leaderboard puzzleId={challengePuzzle.id} />}
      </section>
    );
  }
  if (isOpen) {
    const isBusy = pendingRequest !== undefined && (!result || isTransientError(result));
    return (
      <NameForm
        submitLabel={t('challenge.make-link')}
        onSubmit={(name) => setPendingRequest({ name, key: newIdempotencyKey() })}
        isBusy={isBusy}
        errorMessage={result?.errorMessage}
      />
    );
  }
  function openForm(): void {
    setOpen(true);
    // An attempt already has a player name, so the request is sent immediately.
    if (board.puzzle) setPendingRequest({ name: getPlayerName(), key: newIdempotencyKey() });
  }
  return (
    <button type="button" class="button" onClick={openForm}>
      {t('challenge.create')}
    </button>
  );
}
