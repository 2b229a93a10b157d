import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { createApiClient, toApiResult, createIdParams } from '../api.js';
import { formatDuration, formatSpelling } from '../formatting.js';
import { getPollMs, useRequest, usePolledRequest } from '../hooks.js';
import { t, isolateText } from '../messages.js';
import { getOwnerToken } from '../saved/puzzles.js';
import { ActionButton } from './action-button.js';

type Entry = Schemas['LeaderboardEntry'];

interface LeaderboardProps {
  readonly puzzleId: string;
  /** The viewer's current entry, which may be newer than the last fetched page. */
  readonly ownEntry?: Pick<Entry, 'entryId' | 'score' | 'wordCount' | 'ms'> & { readonly rank: number | null };
  /** The id of the viewer's attempt once it has ended. It authorizes reading other players' words. */
  readonly finishedAttemptId?: string;
  /** The leaderboard is refetched when this value changes. */
  readonly refreshKey?: unknown;
}

export const PAGE_SIZE = 20;
/** The owner polls more often: there is only one per puzzle, and they may be monitoring a class. */
const OWNER_POLL_MS = 5000;

const compareEntries = (a: Entry, b: Entry): number => b.score - a.score || a.ms - b.ms;

/** Merges `ownEntry` into a page's `entries` and recomputes the ranks, so that a new word needs no refetch. */
function mergeOwnEntry(entries: readonly Entry[], ownEntry: LeaderboardProps['ownEntry'], offset: number): Entry[] {
  const rows = entries
    .map((entry) => (entry.entryId === ownEntry?.entryId ? { ...entry, ...ownEntry, rank: 0 } : entry))
    .sort(compareEntries);
  return rows.map((row) => {
    const index = rows.findIndex((other) => compareEntries(other, row) === 0);
    return { ...row, rank: index === 0 ? entries[0]!.rank : offset + index + 1 };
  });
}

function EntryWords({
  puzzleId,
  entry,
  token,
  onRemoved,
}: {
  puzzleId: string;
  entry: Entry;
  token: string;
  onRemoved: () => void;
}): JSX.Element {
  const params = { path: { id: puzzleId, entryId: entry.entryId } };
  const result = useRequest(
    () => toApiResult(createApiClient(token).GET('/puzzles/{id}/entries/{entryId}', { params })),
    [entry.entryId, entry.wordCount],
  );
  const [errorMessage, setErrorMessage] = useState<string>();
  const ownerToken = getOwnerToken(puzzleId);
  async function removeEntry(): Promise<void> {
    const deleteResult = await toApiResult(
      createApiClient(ownerToken).DELETE('/puzzles/{id}/entries/{entryId}', { params }),
    );
    setErrorMessage(deleteResult.errorMessage);
    if (!deleteResult.errorMessage) onRemoved();
  }
  const words = result?.data && (result.data.words?.map(formatSpelling).join(', ') ?? t('leaderboard.words-gone'));
  return (
    <section class="words" aria-label={t('leaderboard.their-words')}>
      <h3>{t('words.found-by', { name: isolateText(entry.name) })}</h3>
      <p>{errorMessage ?? result?.errorMessage ?? (words === '' ? t('words.none') : words)}</p>
      {ownerToken && (
        <ActionButton
          class="button small"
          confirmation={{
            text: t('leaderboard.remove-question', { name: isolateText(entry.name) }),
            confirmLabel: t('leaderboard.remove-confirm'),
          }}
          onAction={() => void removeEntry()}
        >
          {t('app.remove')}
        </ActionButton>
      )}
    </section>
  );
}

export function Leaderboard({
  puzzleId,
  ownEntry,
  finishedAttemptId,
  refreshKey,
}: LeaderboardProps): JSX.Element | null {
  const [offset, setOffset] = useState(0);
  const [selectedId, setSelectedId] = useState<string>();
  const params = { ...createIdParams(puzzleId).params, query: { offset, limit: PAGE_SIZE } };
  function getIntervalMs({ entries = [], total = 0 }: Partial<Schemas['Leaderboard']> = {}): number {
    const isOutdated = mergeOwnEntry(entries, ownEntry, offset).some(
      (row) => row.entryId === ownEntry?.entryId && row.rank !== ownEntry.rank,
    );
    // If the computed rank differs from `ownEntry.rank`, other players have scored, so the next poll is earlier.
    return isOutdated ? 500 * Math.min(total, PAGE_SIZE) : getOwnerToken(puzzleId) ? OWNER_POLL_MS : getPollMs(total);
  }
  const page = usePolledRequest(
    () => toApiResult(createApiClient().GET('/puzzles/{id}/leaderboard', { params })),
    [offset, refreshKey, selectedId],
    getIntervalMs,
  );
  const ownEntryId = ownEntry?.entryId;
  if (!page) return null;
  if (page.total === 0) return <p class="quiet">{t('leaderboard.empty')}</p>;
  const token = getOwnerToken(puzzleId) ?? finishedAttemptId;
  const selectedEntry = page.entries.find(({ entryId }) => entryId === selectedId);
  return (
    <>
      <table class="players">
        <caption>
          {t('leaderboard.title')} <span class="quiet">{t('count.players', { count: page.total })}</span>
        </caption>
        <thead>
          <tr>
            {(['rank', 'player', 'words', 'score', 'time'] as const).map((column) => (
              <th scope="col" class={column === 'player' ? 'name' : undefined}>
                {' '}
                {t(`label.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {mergeOwnEntry(page.entries, ownEntry, offset).map(({ entryId, rank, name, wordCount, score, ms }) => (
            <tr key={entryId} class={entryId === ownEntryId ? 'you' : undefined}>
              <td>{rank}</td>
              <th scope="row" class="name">
                {token ? (
                  <button
                    type="button"
                    aria-pressed={entryId === selectedId}
                    onClick={() => setSelectedId(entryId === selectedId ? undefined : entryId)}
                  >
                    <bdi>{name}</bdi>
                  </button>
                ) : (
                  <bdi>{name}</bdi>
                )}
                {entryId === ownEntryId && ` (${t('players.you')})`}
              </th>
              <td>{wordCount}</td>
              <td>{score}</td>
              <td>{formatDuration(Math.round(ms / 1000))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {page.total > PAGE_SIZE && (
        <div class="actions">
          <button
            type="button"
            class="button small"
            disabled={offset === 0}
            onClick={() => setOffset(offset - PAGE_SIZE)}
          >
            {t('leaderboard.higher')}
          </button>
          <button
            type="button"
            class="button small"
            disabled={offset + PAGE_SIZE >= page.total}
            onClick={() => setOffset(offset + PAGE_SIZE)}
          >
            {t('leaderboard.lower')}
          </button>
        </div>
      )}
      {token && !selectedEntry && <p class="quiet">{t('leaderboard.choose')}</p>}
      {token && selectedEntry && (
        <EntryWords
          key={selectedId}
          puzzleId={puzzleId}
          entry={selectedEntry}
          token={token}
          onRemoved={() => setSelectedId(undefined)}
        />
      )}
    </>
  );
}
