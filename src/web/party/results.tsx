import type { JSX } from 'preact';
import { ActionButton } from '../components/action-button.js';
import { CommandStatus } from '../components/entries.js';
import { sortByRelevance } from '../components/word-list.js';
import { t, isolateText } from '../messages.js';
import { LateWords, Review } from '../views/review.js';
import { ChangeRulesButton, JoinForm, LeaveButton } from './controls.js';
import { CollapsibleInvitation } from './invitation.js';
import { formatPlayerNames, getHostParams } from './player-names.js';
import { EarlierRounds, Players } from './players.js';
import type { Party, PartyProps } from './use-party.js';

/** Uses the round's own player list, which includes the players who have since left. */
function formatHeadline({ board }: Party): string {
  const winners = board.rounds!.at(-1)!.players.filter(({ rank }) => rank === 1);
  return winners.length === 0
    ? t('results.round-over')
    : t('results.winners', { names: formatPlayerNames(winners), count: winners.length });
}

function describeMatch(party: Party): string | undefined {
  const { players, board } = party;
  const roundCount = board.rounds!.length;
  if (roundCount === 1 || players.length === 0) return undefined;
  const maxTotal = Math.max(...players.map(({ total }) => total));
  const leaders = players.filter(({ total }) => total === maxTotal);
  return t('results.leaders', {
    roundCount,
    names: formatPlayerNames(leaders),
    count: leaders.length,
    points: maxTotal,
  });
}

function describeNextStep(party: Party): string {
  if (party.isHost) return t('results.deal-next');
  return party.currentPlayer ? t('results.waiting', getHostParams(party)) : t('results.give-name');
}

export function Results({ party }: PartyProps): JSX.Element {
  const { session, board, players, isHost, isDisplayOnly } = party;
  const matchSummary = describeMatch(party);
  const foundLists = players
    .toSorted((a, b) => b.score - a.score)
    .map(({ name, words = [] }) => [t('words.found-by', { name: isolateText(name) }), sortByRelevance(words)] as const);
  return (
    <>
      <div class="panel outcome">
        <div class="stack">
          <h2 tabIndex={-1} class="headline">
            {formatHeadline(party)}
          </h2>
          {matchSummary && <p class="match">{matchSummary}</p>}
          <Players party={party} />
          <LateWords session={session} board={board} />
        </div>
        <div class="stack">
          <p role="status" class="next">
            {describeNextStep(party)}
          </p>
          {!session.credentials.token && !(isHost && isDisplayOnly) && <JoinForm party={party} />}
          <div class="actions">
            {isHost && (
              <ActionButton class="button primary" onAction={session.game.reset}>
                {t('results.next-round')}
              </ActionButton>
            )}
            {isHost && <ChangeRulesButton party={party} />}
            <LeaveButton party={party} />
            <CommandStatus view={session.view} />
          </div>
          <EarlierRounds party={party} />
          <CollapsibleInvitation party={party} />
        </div>
      </div>
      <Review session={session} board={board} foundLists={foundLists} />
    </>
  );
}
