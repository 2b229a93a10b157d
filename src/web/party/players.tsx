import type { JSX } from 'preact';
import { ActionButton } from '../components/action-button.js';
import { t, isolateText } from '../messages.js';
import { formatPlayerNames } from './player-names.js';
import type { PartyProps, Player } from './use-party.js';

/** `total` is undefined for a player who has left. */
type PlayerRow = Omit<Player, 'total'> & { readonly total?: number };

function formatPlayerLabels(
  { playerId, bot, done, total }: PlayerRow,
  { board, currentPlayer }: PartyProps['party'],
): string {
  const labels = [
    playerId === currentPlayer?.playerId && t('players.you'),
    playerId === board.host?.playerId && t('players.host'),
    bot && t('players.computer'),
    total === undefined && t('players.left'),
    done && board.status === 'playing' && t('players.done'),
  ];
  return labels.filter(Boolean).join(', ');
}

function RemovePlayerButton({ party, player }: PartyProps & { player: PlayerRow }): JSX.Element {
  const confirmation = {
    text: t('players.remove-question', { name: isolateText(player.name) }),
    confirmLabel: t('players.remove-confirm'),
  };
  return (
    <ActionButton
      class="button small flat"
      confirmation={confirmation}
      onAction={() => party.removePlayer(player.playerId)}
    >
      <span aria-hidden="true">✕</span>
      <span class="unseen">{t('players.remove', { name: player.name })}</span>
    </ActionButton>
  );
}

const CAPTIONS = { waiting: t('players.title'), playing: t('players.live-scores'), ended: t('players.round-results') };

/** The table of players, with their scores for this round and their totals for the match. */
export function Players({ party }: PartyProps): JSX.Element {
  const { board, players, currentPlayer, isHost, isComputer } = party;
  const { status, round, rounds = [] } = board;
  const [hasScores, hasRanks] = [status !== 'waiting', status === 'ended'];
  const hasTotals = rounds.some((pastRound) => pastRound.round < round);
  const wordsClass = hasTotals && hasRanks ? 'if-wide' : undefined;
  const canRemove =
    isHost && players.some((player) => player !== currentPlayer) && !(isComputer && status === 'playing');
  const protectedId = board.host?.playerId ? board.host.firstHostPlayerId : undefined;
  const isRemovable = (player: PlayerRow): boolean =>
    player !== currentPlayer && player.total !== undefined && player.playerId !== protectedId;
  // Players who left after the round ended remain in its results.
  const formerPlayers = (hasRanks ? rounds.at(-1)!.players : []).filter((roundPlayer) =>
    players.every(({ playerId }) => playerId !== roundPlayer.playerId),
  );
  const rows: PlayerRow[] = [...players, ...formerPlayers];
  const getSortKey = (player: PlayerRow): number =>
    hasRanks ? (player.rank ?? Infinity) : -(hasScores ? player.score : player.total!);
  if (rows.length === 0) return <p class="quiet">{t('players.none')}</p>;
  return (
    <table class="players">
      <caption>{CAPTIONS[status]}</caption>
      <thead class={hasScores || hasTotals ? undefined : 'unseen'}>
        <tr>
          {hasRanks && <th scope="col">{t('label.rank')}</th>}
          <th scope="col" class="name">
            {t('label.player')}
          </th>
          {hasScores && (
            <th scope="col" class={wordsClass}>
              {t('label.words')}
            </th>
          )}
          {hasScores && <th scope="col">{t('label.score')}</th>}
          {hasTotals && <th scope="col">{t('label.total')}</th>}
          {canRemove && <td />}
        </tr>
      </thead>
      <tbody>
        {rows
          .toSorted((a, b) => getSortKey(a) - getSortKey(b))
          .map((player) => (
            <tr key={player.playerId} class={player === currentPlayer ? t('players.you') : undefined}>
              {hasRanks && <td>{player.rank ?? '–'}</td>}
              <th scope="row" class="name">
                <bdi>{player.name}</bdi> <small class="quiet">{formatPlayerLabels(player, party)}</small>
              </th>
              {hasScores && <td class={wordsClass}>{player.wordCount}</td>}
              {hasScores && <td>{player.score}</td>}
              {hasTotals && <td class="total">{player.total}</td>}
              {canRemove && (
                <td class="remove">{isRemovable(player) && <RemovePlayerButton party={party} player={player} />}</td>
              )}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function EarlierRounds({ party: { board } }: PartyProps): JSX.Element | null {
  const earlierRounds = board.rounds!.filter(({ round }) => round < board.round);
  if (earlierRounds.length === 0) return null;
  return (
    <details class="rounds">
      <summary class="label">{t('players.earlier-rounds')}</summary>
      {earlierRounds.map(({ round, players }) => (
        <p key={round}>
          <strong>{t('party.round', { round })}:</strong>{' '}
          {players.map((player) => `${formatPlayerNames([player])} (${player.score})`).join(', ')}
        </p>
      ))}
    </details>
  );
}
