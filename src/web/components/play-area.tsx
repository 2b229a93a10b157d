// The grid and the text input, with all three input methods: clicking, dragging and typing.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { LiveView } from '../../client/index.js';
import { findWordPath } from '../../client/live/board-updates.js';
import { createBoard, getPathLetters, type Cell, type Path } from '../../engine/board/board.js';
import { formatWord } from '../../engine/dictionary/hangul.js';
import { createLanguage } from '../../engine/dictionary/language.js';
import { splitLetters } from '../../engine/dictionary/letters.js';
import { normalizePhrase } from '../../engine/dictionary/phrases.js';
import { needsPointsPreview, computePathPoints } from '../../engine/rules/ruled-board.js';
import { CATALOG_LOCALE } from '../catalog.js';
import { createGameDisplayGrid, listMarkedWords, markCells } from '../display-grid.js';
import { formatPoints } from '../formatting.js';
import type { GameSession } from '../live-games.js';
import { t, isolateText, formatMessage, PAGE_DIRECTION } from '../messages.js';
import { rotateCell, rotateRows } from '../rotation.js';
import { describeCommand } from './entries.js';
import { Grid } from './grid.js';
import { useDrag, type DragHandlers } from './use-drag.js';
import { usePressOutside } from './use-press-outside.js';
import { WordBank } from './word-bank.js';
import { WordEntry } from './word-entry.js';

function getStatusMessage(view: LiveView): [text: string, variant?: 'good' | 'bad'] {
  const { board, words, canPlay, connection } = view;
  const command = describeCommand(view);
  if (command) return [command];
  if (!canPlay) return [t('play.round-over')];
  const lastEntry = words.at(-1);
  const waitingWords = words
    .filter(({ status }) => status === 'waiting')
    .map(({ word }) => isolateText(formatWord(word)));
  if (waitingWords.length > 0) {
    const params = { words: waitingWords.slice(-2).join(', '), more: Math.max(0, waitingWords.length - 2) };
    return [t(connection === 'offline' ? 'play.waiting' : 'play.checking', params)];
  }
  if (lastEntry?.round === board!.round)
    return [formatMessage(lastEntry), lastEntry.status === 'accepted' ? 'good' : 'bad'];
  const lateCount = words.filter(({ status, round }) => status === 'late' && round === lastEntry!.round).length;
  return lateCount > 0
    ? [t('play.late-for-round', { count: lateCount, round: lastEntry!.round }), 'bad']
    : [formatMessage(board!)];
}

function IconButton({
  label,
  pathData,
  onClick,
  disabled,
}: {
  label: string;
  pathData: string;
  onClick: () => void;
  disabled?: boolean;
}): JSX.Element {
  return (
    <button
      type="button"
      class="button icon"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={pathData} />
      </svg>
    </button>
  );
}

export function PlayArea({
  session: { game, view },
  hintCounts,
}: {
  session: GameSession;
  hintCounts: number[][] | undefined;
}): JSX.Element {
  const board = view.board!;
  const { tiles: originalTiles, rules, language } = board;
  const [typedText, setTypedText] = useState('');
  const [quarterTurns, setQuarterTurns] = useState(0);
  const gameLanguage = useMemo(() => createLanguage(language), [language.locale, language.foldAccents]);
  const markedWords = listMarkedWords(board);
  const cells = rotateRows(markCells(createGameDisplayGrid(board), markedWords, board.hintCells), quarterTurns);
  const toShownPath = (path: Path): Path => path.map((cell) => rotateCell(cell, originalTiles!, quarterTurns));
  // Turned hexagons would not fit their rows, and tiles fall downwards.
  const canTurn = rules.adjacency !== 'hex' && rules.afterWord === 'keep';
  const toBoardCell = (cell: Cell): Cell => rotateCell(cell, cells, 4 - quarterTurns);

  function handleCellClick(cell: Cell): void {
    setTypedText('');
    game.click(toBoardCell(cell));
  }
  const dragHandlers: DragHandlers = {
    onTap: handleCellClick,
    onPath(path) {
      setTypedText('');
      game.playPath(path.map(toBoardCell));
    },
  };
  const [draggedPath, beginDrag] = useDrag(cells, rules.adjacency, dragHandlers, [
    game,
    board.round,
    board.revision,
    view.canPlay,
    quarterTurns,
  ]);
  usePressOutside(() => game.click(null), rules.clicks === 'penalty');

  /** Typing clears the selection, which would otherwise be hidden but could still be submitted. */
  function handleTextInput(text: string): void {
    setTypedText(text);
    game.clearSelection();
  }
  function handleSubmit(): void {
    if (typedText.trim() === '') game.submit();
    else game.playWord(typedText);
    setTypedText('');
  }
  function handleUndo(): void {
    if (typedText === '') game.undo();
    else setTypedText(splitLetters(typedText).slice(0, -1).join(''));
  }
  useEffect(() => {
    function handleKeyDown({ key, target }: KeyboardEvent): void {
      if ((target as Element).closest('dialog')) return;
      if (key === 'Backspace') game.undo();
      if (key === 'Escape') handleTextInput('');
    }
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  }, [game]);

  const typedWord = normalizePhrase(typedText, gameLanguage);
  const path = draggedPath?.map(toBoardCell) ?? (typedWord ? findWordPath(board, typedWord) : view.selection);
  const word = !draggedPath && typedWord ? typedWord : getPathLetters(createBoard(originalTiles!), path);
  const points = path.length > 0 && needsPointsPreview(board) ? computePathPoints(board, path) : undefined;
  const [message, variant = ''] = getStatusMessage(view);
  return (
    <>
      <Grid
        cells={cells}
        adjacency={rules.adjacency}
        path={toShownPath(path)}
        markedWords={markedWords.map((marked) => ({ ...marked, path: toShownPath(marked.path) }))}
        tileChange={
          board.revision === undefined
            ? undefined
            : { revision: board.revision, removed: board.words.at(-1)?.path ?? [] }
        }
        lang={language.locale}
        hintCounts={hintCounts && rotateRows(hintCounts, quarterTurns)}
        onPointerDown={view.canPlay ? beginDrag : undefined}
        onActivate={handleCellClick}
      />
      <div class="readout">
        {canTurn ? (
          <IconButton
            label={t('play.turn')}
            pathData="M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5"
            onClick={() => setQuarterTurns((quarterTurns + 1) % 4)}
          />
        ) : (
          <span />
        )}
        <p class="current" dir="auto" lang={language.locale} aria-live={typedText ? 'off' : 'polite'}>
          {formatWord(word)}
          {points !== undefined && (
            <small class="preview" lang={CATALOG_LOCALE} dir={PAGE_DIRECTION}>
              {' '}
              {formatPoints(points)}
            </small>
          )}
        </p>
        <p class={`message ${variant}`} role="status">
          {message}
        </p>
        <IconButton
          label={t('play.undo')}
          pathData="M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5"
          onClick={handleUndo}
          disabled={word === ''}
        />
      </div>
      {board.wordBank ? (
        <WordBank board={board} />
      ) : (
        <WordEntry
          typedText={typedText}
          lang={language.locale}
          disabled={!view.canPlay}
          onType={handleTextInput}
          onSubmit={handleSubmit}
        />
      )}
    </>
  );
}
