import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { createApiClient, toApiResult, createIdParams } from '../api.js';
import { ActionButton } from '../components/action-button.js';
import { formatDateTime, formatPoints } from '../formatting.js';
import { describeGame } from '../game-summary.js';
import { useForceUpdate } from '../hooks.js';
import { t } from '../messages.js';
import { showGame } from '../navigation.js';
import { deleteGame, hasExpired, isRunning, recordBoard, recordState } from '../saved/games.js';
import { loadOwnPuzzles } from '../saved/puzzles.js';
import { loadItem, loadGames, removeItem, type SavedGame, type RoundResult } from '../saved/storage.js';

const MAX_REFRESHED_GAMES = 20;
/** The list re-renders periodically, because queued words are sent in the background. */
const RENDER_INTERVAL_MS = 1000;

function formatRoundSummary({ score, words, rank, isProvisional }: RoundResult): string {
  const points = isProvisional ? t('games.provisional', { points: formatPoints(score) }) : formatPoints(score);
  return [points, t('count.words', { count: words.length }), rank && t('games.rank', { rank })]
    .filter(Boolean)
    .join(' · ');
}

async function refreshGame({ id, token }: SavedGame): Promise<void> {
  const { data, problem } = await toApiResult(createApiClient(token).GET('/boards/{id}', createIdParams(id)));
  if (data) recordBoard(data);
  else if (problem?.code === 'not-found') recordState(id, { gone: true });
}

function removeGame(game: SavedGame): void {
  deleteGame(game);
  if (loadItem('solo')?.id === game.id) removeItem('solo');
}

function GameRow({ game, onChange }: { game: SavedGame; onChange: () => void }): JSX.Element {
  const { latest, earlier = [], isParty, waiting, playedAt } = game;
  const title = [
    isParty && (game.isComputer ? t('games.against-computer') : t('games.party')),
    (latest?.summary && describeGame(latest.summary)) ?? latest?.title ?? t('games.not-opened'),
  ]
    .filter(Boolean)
    .join(' · ');
  const rounds = [...(latest ? [latest] : []), ...earlier].filter(({ words }) => words.length > 0);
  const playedAtText = formatDateTime(playedAt);
  const statusText = latest?.status === 'waiting' ? t('games.not-started') : latest && formatRoundSummary(latest);
  return (
    <li class="game">
      <div>
        <h3>{title}</h3>
        <p class="quiet">
          {[
            earlier.length > 0 && t('party.round', { round: latest!.round }),
            statusText,
            waiting && t('games.unsent'),
            playedAtText,
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <div class="actions">
        {!hasExpired(game) && (
          <ActionButton class={isRunning(game) ? 'button primary' : 'button'} onAction={() => showGame(game)}>
            {isRunning(game) ? t('games.resume') : t('games.open')}
          </ActionButton>
        )}
        <ActionButton
          class="button flat"
          confirmation={{
            text: t('games.remove-question'),
            confirmLabel: t('games.remove-confirm'),
          }}
          onAction={() => {
            removeGame(game);
            onChange();
          }}
        >
          {t('app.remove')}
        </ActionButton>
      </div>
      {rounds.length > 0 && (
        <details>
          <summary>{earlier.length > 0 ? t('games.rounds-and-words') : t('label.words')}</summary>
          {rounds.map((round) => (
            <p key={round.round}>
              {earlier.length > 0 && (
                <strong>{`${t('party.round', { round: round.round })} · ${formatRoundSummary(round)}: `}</strong>
              )}
              <bdi>{round.words.join(', ')}</bdi>
            </p>
          ))}
        </details>
      )}
    </li>
  );
}

export function Games(): JSX.Element {
  const forceUpdate = useForceUpdate();
  const games = loadGames();
  useEffect(() => {
    const staleGames = games.filter(({ gone, isParty, latest }) => !gone && (isParty || latest?.status !== 'ended'));
    for (const game of staleGames.slice(0, MAX_REFRESHED_GAMES)) void refreshGame(game).then(() => forceUpdate());
    const timer = setInterval(() => forceUpdate(), RENDER_INTERVAL_MS);
    return () => clearInterval(timer);
  }, []);
  const puzzles = loadOwnPuzzles().reverse();
  const groups = {
    [t('games.running')]: games.filter(isRunning),
    [t('games.finished')]: games.filter((game) => !isRunning(game)),
  };
  return (
    <div class="panel games">
      <div class="title-row">
        <h2 class="headline">{t('games.title')}</h2>
        <a class="button small" href="#/join">
          {t('app.join-party')}
        </a>
      </div>
      {games.length === 0 && <p class="quiet">{t('games.empty')}</p>}
      {puzzles.length > 0 && (
        <section aria-label={t('games.puzzles')}>
          <h2>{t('games.puzzles-and-challenges')}</h2>
          <ul>
            {puzzles.map(([id, { title }]) => (
              <li key={id} class="game">
                {' '}
                <h3>
                  <bdi>{title}</bdi>
                </h3>
                <a class="button" href={`#/puzzle/${id}`}>
                  {t('leaderboard.title')}
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      {Object.entries(groups).map(
        ([title, groupGames]) =>
          groupGames.length > 0 && (
            <section key={title} aria-label={title}>
              <h2>{title}</h2>
              <ul>
                {groupGames.map((game) => (
                  <GameRow key={game.id} game={game} onChange={forceUpdate} />
                ))}
              </ul>
            </section>
          ),
      )}
    </div>
  );
}
