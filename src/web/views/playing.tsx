import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { WILDCARD } from '../../engine/dictionary/language.js';
import { marksFoundWords } from '../../engine/rules/ruled-board.js';
import { createApiClient, toApiResult, createIdParams, type Board, type Word } from '../api.js';
import { Countdown } from '../components/countdown.js';
import { CommandStatus, EnteredWords } from '../components/entries.js';
import { PlayArea } from '../components/play-area.js';
import { Hints, Progress } from '../components/progress.js';
import { Stats } from '../components/stats.js';
import { WordChips, WordList } from '../components/word-list.js';
import { useRequest } from '../hooks.js';
import type { GameSession } from '../live-games.js';
import { t } from '../messages.js';
import { findTimerMode } from '../timers.js';

function formatInstructions({ rules, tiles, bonuses, progress }: Board): string {
  const mode = findTimerMode(rules);
  const instructions = [
    rules.cover && t('help.cover'),
    t(rules.adjacency === 'line' && rules.clicks === 'classic' ? 'help.line' : `help.${rules.clicks}`),
    rules.afterWord !== 'keep' && t('help.falling'),
    rules.minLength > 1 && !rules.wordBank && t('help.min-length', { count: rules.minLength }),
    rules.adjacency === 'orthogonal' && t('help.orthogonal'),
    rules.adjacency === 'wrap' && t('help.wrap'),
    bonuses!.length > 0 && t('help.bonuses'),
    tiles!.flat().includes(WILDCARD) && t('help.wildcard'),
    progress!.bonus && t('help.required'),
    typeof rules.hints === 'object' &&
      'bonusWordsPerHint' in rules.hints &&
      t('help.earn-hint', { count: rules.hints.bonusWordsPerHint }),
    rules.penalty && t('help.bad-word'),
    mode && t(`timer.${mode}.description`),
  ];
  return instructions.filter(Boolean).join(' ');
}

export interface RoundProps {
  readonly session: GameSession;
  readonly board: Board;
}

interface PlayingViewProps extends RoundProps {
  readonly actions: ComponentChildren;
  /** Rendered at the top and at the bottom of the panel, respectively. */
  readonly panelHeader?: ComponentChildren;
  readonly panelFooter?: ComponentChildren;
}

function RevealButton({ board: { rules, hintsLeft }, onReveal }: { board: Board; onReveal: () => void }): JSX.Element {
  const cost = typeof rules.hints === 'object' && 'cost' in rules.hints ? rules.hints.cost : 0;
  return (
    <button type="button" class="button" disabled={hintsLeft === 0} onClick={onReveal}>
      {t(hintsLeft === undefined ? 'hints.reveal-for-points' : 'hints.reveal-earned', { count: hintsLeft ?? cost })}
    </button>
  );
}

export function PlayingView({ session, board, actions, panelHeader, panelFooter }: PlayingViewProps): JSX.Element {
  const { credentials, game, view } = session;
  const { words, dictionary, language } = board;
  const [selectedWord, setSelectedWord] = useState<Word>();
  const [areHintsEnabled, setHintsEnabled] = useState(false);
  const result = useRequest(
    () =>
      areHintsEnabled
        ? toApiResult(createApiClient(credentials.token).GET('/boards/{id}/hints', createIdParams(board.id)))
        : undefined,
    [areHintsEnabled, words.length],
  );
  // Keeps the previous hints while a request is pending, so that they do not flicker after each word.
  const hints = useRef<Schemas['Hints']>(undefined);
  hints.current = areHintsEnabled ? (result?.data ?? hints.current) : undefined;
  const chipProps = { dictionary, lang: language.locale, selectedWord, onSelect: setSelectedWord };
  const newestFirst = words.toReversed();
  const { foundWords, possibleWords } = board.progress!.all;

  return (
    <div class="columns">
      <div class="stage playing">
        <Stats
          items={{
            [t('label.score')]: board.score,
            [t('label.words')]: board.progress!.bonus ? `${foundWords}/${possibleWords}` : words.length,
            [t('label.misses-left')]: board.missesLeft,
            [t('label.guesses-left')]: board.guessesLeft,
            [t('label.time')]: board.endsAt ? <Countdown game={game} /> : undefined,
          }}
        />
        <PlayArea session={session} hintCounts={hints.current?.byCell} />
      </div>
      <div class="panel">
        {panelHeader}
        <Progress progress={board.progress!} />
        <div class="lists">
          <section class="words found" aria-label={t('words.found')}>
            <h2>{t('words.found')}</h2>
            {words.length === 0 && <p class="quiet">{formatInstructions(board)}</p>}
            <WordChips words={newestFirst.filter(({ bonus }) => !bonus)} {...chipProps} />
          </section>
          <WordList title={t('words.bonus')} words={newestFirst.filter(({ bonus }) => bonus)} {...chipProps} />
          <EnteredWords view={view} />
        </div>
        {areHintsEnabled && <Hints hints={hints.current} errorMessage={result?.errorMessage} />}
        <div class="actions">
          {typeof board.rules.hints === 'object' && <RevealButton board={board} onReveal={game.revealHint} />}
          {board.rules.hints !== false && !marksFoundWords(board.rules) && (
            <button
              type="button"
              class="button"
              aria-pressed={areHintsEnabled}
              onClick={() => setHintsEnabled(!areHintsEnabled)}
            >
              {t('hints.title')}
            </button>
          )}
          {actions}
          <CommandStatus view={view} />
        </div>
        {panelFooter}
      </div>
    </div>
  );
}
