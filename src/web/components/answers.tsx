import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { createApiClient, toApiResult, createIdParams, type ApiResult, type Puzzle } from '../api.js';
import { formatDateTime, formatSpelling } from '../formatting.js';
import { useRequest } from '../hooks.js';
import { t } from '../messages.js';
import { findAttempt, getOwnerToken } from '../saved/puzzles.js';

/** Until the puzzle closes, a player gets the solutions through their own attempt, provided that it has ended. */
async function fetchSolutions(puzzleRequest: Promise<ApiResult<Puzzle>>): Promise<ApiResult<Schemas['Solutions']>> {
  const puzzleResult = await puzzleRequest;
  if (!puzzleResult.data) return puzzleResult;
  const { id, status, closesAt } = puzzleResult.data;
  const ownAttempt = findAttempt(id);
  const result = await (ownAttempt && status !== 'closed' && !getOwnerToken(id)
    ? toApiResult(createApiClient().GET('/boards/{id}/solutions', createIdParams(ownAttempt.id)))
    : toApiResult(createApiClient(getOwnerToken(id)).GET('/puzzles/{id}/solutions', createIdParams(id))));
  const isSealed = result.problem?.status === 403 || result.problem?.status === 409;
  return isSealed
    ? {
        ...result,
        data: undefined,
        errorMessage: t('answers.sealed', { time: formatDateTime(closesAt) }),
      }
    : result;
}

/** A puzzle's required words, fetched only when the `<details>` element is expanded. */
export function Answers({
  title,
  fetchPuzzle,
}: {
  title: string;
  fetchPuzzle: () => Promise<ApiResult<Puzzle>>;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const result = useRequest(() => (isOpen ? fetchSolutions(fetchPuzzle()) : undefined), [isOpen]);
  const words = result?.data?.words.filter(({ bonus }) => !bonus);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="label">{title}</summary>
      <p dir="auto">{words?.map(formatSpelling).join(', ') ?? result?.errorMessage ?? t('answers.loading')}</p>
    </details>
  );
}
