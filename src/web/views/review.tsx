import type { ComponentChildren, JSX } from 'preact';
import { createApiClient, toApiResult, createIdParams, type Word } from '../api.js';
import { EnteredWords } from '../components/entries.js';
import { Explorer } from '../components/explorer.js';
import { groupByTier } from '../components/word-list.js';
import { createGameDisplayGrid, listMarkedWords, markCells } from '../display-grid.js';
import { useRequest } from '../hooks.js';
import { t } from '../messages.js';
import type { RoundProps } from './playing.js';

interface ReviewProps extends RoundProps {
  readonly foundLists: readonly (readonly [title: string, words: readonly Word[]])[];
  readonly children?: ComponentChildren;
}

export function LateWords({ session: { view }, board }: RoundProps): JSX.Element | null {
  const lateCount = view.words.filter(({ round, status }) => round === board.round && status === 'late').length;
  return lateCount > 0 ? <p class="error">{t('results.late', { count: lateCount })}</p> : null;
}

/** An ended round's board, with its found and missed words. */
export function Review({ session: { view }, board, foundLists, children }: ReviewProps): JSX.Element {
  const solutionsResult = useRequest(
    () => toApiResult(createApiClient().GET('/boards/{id}/solutions', createIdParams(board.id))),
    [],
  );
  // Words with the status `late` are not listed as missed.
  const enteredWords = view.words.filter(({ round, status }) => round === board.round && status !== 'refused');
  const foundWords = new Set([...foundLists.flatMap(([, words]) => words), ...enteredWords].map(({ word }) => word));
  const missed = solutionsResult?.data?.words.filter(({ word }) => !foundWords.has(word)) ?? [];
  // A word's path is on the tiles of its time, which have moved since.
  const shownLists = board.revision
    ? foundLists.map(([title, words]) => [title, words.map((word) => ({ ...word, path: [] }))] as const)
    : foundLists;
  const markedWords = listMarkedWords(board);
  return (
    <Explorer
      cells={markCells(createGameDisplayGrid(board), markedWords)}
      markedWords={markedWords}
      adjacency={board.rules.adjacency}
      dictionary={board.dictionary}
      lang={board.language.locale}
      lists={[...shownLists, ...groupByTier(missed, 'missed')]}
    >
      {children}
      <EnteredWords view={view} />
      {solutionsResult?.errorMessage && (
        <p role="alert" class="error">
          {solutionsResult.errorMessage}
        </p>
      )}
    </Explorer>
  );
}
