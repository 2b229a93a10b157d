import type { ComponentChildren, JSX } from 'preact';
import type { LiveView } from '../../client/index.js';
import { marksFoundWords } from '../../engine/rules/ruled-board.js';
import { toApiResult, createApiClient, createIdParams, type Board } from '../api.js';
import { describeGame, summarizeGame } from '../game-summary.js';
import { useRequest } from '../hooks.js';
import { formatMessage, t } from '../messages.js';

/** No message guarantees that queued words will count: a word counts only once the server has received it. */
function describeConnectionError({ board, problem, canPlay, saved }: LiveView): string {
  if (problem?.code === 'dictionary-unavailable') return formatMessage(problem);
  const cause = t(
    !problem ? 'connection.lost' : problem.code.startsWith('store-') ? 'error.store-unavailable' : 'error.busy',
  );
  if (!canPlay) return t('connection.retrying', { cause });
  if (!saved) return t('connection.words-unsaved', { cause });
  return t(board!.endsAt || board!.players ? 'connection.words-may-be-late' : 'connection.words-saved', { cause });
}

/** The title of a theme board or a word search is the clue to its words. */
function usePuzzleTitle(board: Board | undefined): string | undefined {
  const id = board && marksFoundWords(board.rules) ? board.puzzle?.id : undefined;
  return useRequest(
    () => (id ? toApiResult(createApiClient().GET('/puzzles/{id}', createIdParams(id))) : undefined),
    [id],
  )?.data?.title;
}

interface TitleRowProps {
  readonly view: LiveView;
  /** A message displayed instead of the title. */
  readonly notification?: string | undefined;
  readonly children?: ComponentChildren;
}

/** The game's description, or else an alert. The height is constant, so that the board does not shift. */
export function TitleRow({ view, notification, children }: TitleRowProps): JSX.Element {
  const title = usePuzzleTitle(view.board);
  const isOffline = view.connection === 'offline';
  const alert = isOffline ? describeConnectionError(view) : notification;
  return (
    <div class="title-row">
      {alert ? (
        <p key="alert" class="toast" role="alert">
          {alert}
        </p>
      ) : (
        <p class="kind">
          {title ? (
            <strong>
              <bdi>{title}</bdi>
            </strong>
          ) : view.board ? (
            describeGame(summarizeGame(view.board))
          ) : (
            t('app.loading')
          )}
        </p>
      )}
      {!isOffline && children}
    </div>
  );
}
