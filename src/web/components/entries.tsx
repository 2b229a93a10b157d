// The status of the words and commands that the player entered.
import type { JSX } from 'preact';
import type { LiveView, WordEntry } from '../../client/index.js';
import { formatWord } from '../../engine/dictionary/hangul.js';
import type { Reason } from '../../engine/game/judge.js';
import { formatMessage, t } from '../messages.js';

/** If a word takes longer than this to settle, the player may have missed its result. */
const LONG_WAIT_MS = 2000;

/** A refused word has a verdict's reason, which gets a short note, or else a problem's message. */
function describeRefusal(entry: WordEntry): string {
  return entry.points === undefined ? formatMessage(entry) : t(`refusal.${entry.reason as Reason}`);
}

function formatEntryNote(entry: WordEntry, currentRound: number | undefined): string {
  const { status, reason, points, uncertain, round } = entry;
  return [
    status === 'refused' && describeRefusal(entry),
    reason === 'wrong-revision' && t('entries.tiles-moved'),
    uncertain && t('entries.uncertain'),
    points,
    currentRound !== undefined && round !== currentRound && t('entries.round', { round }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Every entered word that is not among the round's found words. */
export function EnteredWords({ view: { words, board } }: { view: LiveView }): JSX.Element {
  const round = board?.round;
  const wasDelayed = ({ enteredAt, settledAt = Infinity }: WordEntry): boolean => settledAt - enteredAt > LONG_WAIT_MS;
  const isFromLastPlayedRound = (entry: WordEntry): boolean =>
    entry.round < (round ?? 0) && entry.round === words.at(-1)!.round;
  const groups: [string, (entry: WordEntry) => boolean][] = [
    [t('entries.waiting'), ({ status }) => status === 'waiting'],
    [t('entries.late'), ({ status }) => status === 'late'],
    [t('entries.refused'), (entry) => entry.status === 'refused' && (entry.round === round || wasDelayed(entry))],
    [
      t('entries.counted-earlier'),
      (entry) => entry.status === 'accepted' && isFromLastPlayedRound(entry) && wasDelayed(entry),
    ],
  ];
  return (
    <>
      {groups.map(([title, isInGroup]) => {
        const groupEntries = words.filter(isInGroup).reverse();
        return (
          groupEntries.length > 0 && (
            <section key={title} class={`entered ${groupEntries[0]!.status}`} aria-label={title}>
              <h2>{title}</h2>
              <ul class="chips">
                {groupEntries.map((entry) => (
                  <li key={entry.key} class="chip plain">
                    <span lang={board?.language.locale} dir="auto">
                      {formatWord(entry.word)}
                    </span>{' '}
                    <small>{formatEntryNote(entry, round)}</small>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </>
  );
}

/** Returns a status message for the first pending command, if any. */
export function describeCommand({ commands, words, connection }: LiveView): string | undefined {
  const command = commands.find(({ status }) => status === 'waiting');
  if (!command) return undefined;
  const precedingWordCount = words.filter(
    ({ status, enteredAt }) => status === 'waiting' && enteredAt < command.enteredAt,
  ).length;
  const action = t(`command.${command.type}`);
  if (precedingWordCount > 0) return t('command.after-words', { action, count: precedingWordCount });
  return connection === 'offline' ? t('command.when-online', { action }) : `${action}…`;
}

/** A rejected command's message is displayed until the next word or command, or until the round changes. */
export function CommandStatus({ view }: { view: LiveView }): JSX.Element {
  const lastCommand = view.commands.at(-1);
  const isLatest =
    lastCommand &&
    lastCommand.round === view.board?.round &&
    lastCommand.enteredAt > (view.words.at(-1)?.enteredAt ?? 0);
  const rejectionMessage = isLatest && lastCommand.status === 'refused' ? formatMessage(lastCommand) : undefined;
  return (
    <p role="status" class={`command ${rejectionMessage ? 'error' : 'quiet'}`}>
      {rejectionMessage ?? describeCommand(view)}
    </p>
  );
}
