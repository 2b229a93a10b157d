// A puzzle's details, and the request that starts an attempt at it.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { localDate, watchDate } from '../../client/index.js';
import { createApiClient, toApiResult, createIdParams, isTransientError, type ApiResult, type Puzzle } from '../api.js';
import { Answers } from '../components/answers.js';
import { CopyLink, buildLink } from '../components/copy-link.js';
import { Leaderboard } from '../components/leaderboard.js';
import { NameForm } from '../components/name-form.js';
import { Notice } from '../components/notice.js';
import { formatDate, formatDateTime, formatPoints } from '../formatting.js';
import { describeGame, summarizeGame } from '../game-summary.js';
import { useRequest, useForceUpdate } from '../hooks.js';
import { t, renderMessage } from '../messages.js';
import { hasExpired, registerGame, recordBoard } from '../saved/games.js';
import { findAttempt, getOwnerToken, getPlayerKey, getPlayerName } from '../saved/puzzles.js';
import { loadSettings } from '../saved/storage.js';
import { Game, type GameViewProps } from './game.js';

interface PuzzleProps extends GameViewProps {
  readonly result: ApiResult<Puzzle> | undefined;
  readonly autoStart?: boolean;
}

function describeTimes({ status, opensAt, closesAt, timeLimit }: Puzzle): string {
  if (status === 'scheduled') return t('puzzle.opens', { time: formatDateTime(opensAt) });
  if (status === 'closed') return t('puzzle.closed', { time: formatDateTime(closesAt) });
  return t(timeLimit ? 'puzzle.open-timed' : 'puzzle.open-untimed', { time: formatDateTime(closesAt) });
}

function PuzzleCard({ puzzle, children }: { puzzle: Puzzle; children: JSX.Element }): JSX.Element {
  const { id, title, date, setBy, status, wordCount } = puzzle;
  const isOwner = getOwnerToken(id) !== undefined;
  return (
    <div class="panel lobby">
      <h2 class="headline">
        <bdi>{date ? `${t('summary.daily')}, ${formatDate(date)}` : title}</bdi>
      </h2>
      {setBy && (
        <p class="setter">
          {renderMessage('puzzle.set-by', {
            name: <bdi>{setBy.name}</bdi>,
            points: <strong>{formatPoints(setBy.score)}</strong>,
            count: setBy.wordCount,
          })}
        </p>
      )}
      <p class="quiet">
        {describeGame(summarizeGame(puzzle))} · {t('count.words', { count: wordCount })}. {describeTimes(puzzle)}
      </p>
      {isOwner && (
        <div class="actions">
          <CopyLink label={t('link.copy')} link={buildLink(`/puzzle/${id}`)} open />
        </div>
      )}
      {status !== 'closed' && !(isOwner && setBy) && children}
      <Leaderboard puzzleId={id} />
      {(isOwner || status === 'closed') && (
        <Answers title={t('answers.title')} fetchPuzzle={async () => ({ data: puzzle })} />
      )}
    </div>
  );
}

function PuzzleOrAttempt({ result, autoStart, ...viewProps }: PuzzleProps): JSX.Element {
  const forceUpdate = useForceUpdate();
  const puzzle = result?.data;
  const ownAttempt = puzzle && findAttempt(puzzle.id);
  const [pendingRequest, setPendingRequest] = useState(autoStart ? { name: getPlayerName() } : undefined);
  const attemptResult = useRequest(
    () =>
      puzzle && pendingRequest && !ownAttempt
        ? toApiResult(
            createApiClient().POST('/puzzles/{id}/attempts', {
              ...createIdParams(puzzle.id),
              body: { ...pendingRequest, playerKey: getPlayerKey() },
            }),
          )
        : undefined,
    [puzzle, pendingRequest],
  );
  useEffect(() => {
    if (!attemptResult?.data) return;
    registerGame({ id: attemptResult.data.id }, false);
    recordBoard(attemptResult.data);
    forceUpdate();
  }, [attemptResult]);

  if (!puzzle)
    return result ? (
      <Notice text={result.errorMessage}>{viewProps.aside}</Notice>
    ) : (
      <p class="kind">{t('app.loading')}</p>
    );
  if (ownAttempt && !hasExpired(ownAttempt))
    return <Game key={ownAttempt.id} credentials={ownAttempt} {...viewProps} />;
  const isBusy =
    pendingRequest !== undefined &&
    !ownAttempt &&
    (attemptResult?.errorMessage === undefined || isTransientError(attemptResult));
  if (autoStart && isBusy) return <p class="kind">{attemptResult?.errorMessage ?? t('app.loading')}</p>;
  return (
    <PuzzleCard puzzle={puzzle}>
      <NameForm
        submitLabel={t('app.start')}
        onSubmit={(name) => setPendingRequest({ name })}
        isBusy={isBusy}
        errorMessage={attemptResult?.errorMessage}
      />
    </PuzzleCard>
  );
}

export function LinkedPuzzle({ id, ...viewProps }: GameViewProps & { id: string }): JSX.Element {
  const result = useRequest(() => toApiResult(createApiClient().GET('/puzzles/{id}', createIdParams(id))), []);
  const ownAttempt = findAttempt(id);
  // An existing attempt does not need the puzzle response, so it also continues during an outage.
  if (ownAttempt && !hasExpired(ownAttempt))
    return <Game key={ownAttempt.id} credentials={ownAttempt} {...viewProps} />;
  return <PuzzleOrAttempt result={result} {...viewProps} />;
}

/** At midnight, displays the new date's puzzle without starting an attempt. The previous one remains under Games. */
export function Daily(viewProps: GameViewProps): JSX.Element {
  const [firstDate] = useState(() => localDate());
  const [date, setDate] = useState(firstDate);
  useEffect(() => watchDate(setDate), []);
  // Each language has one daily puzzle, regardless of the player's other settings.
  const params = { path: { date }, query: { dictionary: loadSettings().dictionary.replace(/^en-common$/, 'en') } };
  const result = useRequest(() => toApiResult(createApiClient().GET('/daily/{date}', { params })), [date]);
  return <PuzzleOrAttempt key={date} result={result} autoStart={date === firstDate} {...viewProps} />;
}
