import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Adjacency } from '../../engine/board/adjacency.js';
import type { Path } from '../../engine/board/board.js';
import { formatWord } from '../../engine/dictionary/hangul.js';
import type { Word } from '../api.js';
import type { DisplayGrid, MarkedWord } from '../display-grid.js';
import { formatPoints } from '../formatting.js';
import { t } from '../messages.js';
import { Grid } from './grid.js';
import { WordList } from './word-list.js';

interface ExplorerProps {
  readonly cells: DisplayGrid;
  readonly adjacency: Adjacency;
  /** Words that stay drawn on the board. */
  readonly markedWords?: readonly MarkedWord[];
  readonly dictionary: string;
  readonly lang: string;
  readonly lists: readonly (readonly [title: string, words: readonly Word[]])[];
  readonly children: ComponentChildren;
}

/** With more rows or columns, letters are too small to read, so the grid is cropped around the selected word. */
const MAX_VIEWPORT_SIZE = 20;

function cropToPath(cells: DisplayGrid, path: Path): { cells: DisplayGrid; path: Path } {
  const computeStartIndex = (indexes: number[], size: number): number =>
    Math.max(
      0,
      Math.min(
        size - MAX_VIEWPORT_SIZE,
        Math.round((Math.min(...indexes) + Math.max(...indexes) - MAX_VIEWPORT_SIZE) / 2) || 0,
      ),
    );
  // An even row keeps each row of hexagons on its side.
  const top =
    2 *
    Math.ceil(
      computeStartIndex(
        path.map(({ row }) => row),
        cells.length,
      ) / 2,
    );
  const left = computeStartIndex(
    path.map(({ col }) => col),
    cells[0]!.length,
  );
  return {
    cells: cells.slice(top, top + MAX_VIEWPORT_SIZE).map((rowCells) => rowCells.slice(left, left + MAX_VIEWPORT_SIZE)),
    path: path.map(({ row, col }) => ({ row: row - top, col: col - left })),
  };
}

/** A board beside lists of its words. The board stays visible, and highlights the selected word's path. */
export function Explorer({
  cells,
  adjacency,
  markedWords,
  dictionary,
  lang,
  lists,
  children,
}: ExplorerProps): JSX.Element {
  const [selectedWord, setSelectedWord] = useState<Word>();
  const pathDescription = selectedWord?.path
    .map(({ row, col }) => t('explorer.cell', { row: row + 1, col: col + 1 }))
    .join(', ');
  const isCropped = cells.length > MAX_VIEWPORT_SIZE || cells[0]!.length > MAX_VIEWPORT_SIZE;
  return (
    <div class="columns explorer">
      <div class="stage">
        <Grid
          {...cropToPath(cells, selectedWord?.path ?? [])}
          adjacency={adjacency}
          markedWords={markedWords}
          lang={lang}
        />
        <p class="caption" role="status">
          {selectedWord ? (
            <>
              <strong lang={lang} dir="auto">
                {selectedWord.display ?? formatWord(selectedWord.word)}
              </strong>{' '}
              {selectedWord.bonus ? t('explorer.bonus-word') : formatPoints(selectedWord.points)}
              {isCropped &&
                `, ${t('explorer.start', { row: selectedWord.path[0]!.row + 1, col: selectedWord.path[0]!.col + 1 })}`}
              {pathDescription && <span class="unseen">. {t('explorer.path', { cells: pathDescription })}</span>}
            </>
          ) : (
            t(isCropped ? 'explorer.choose-cropped' : 'explorer.choose')
          )}
        </p>
      </div>
      <div class="panel">
        {children}
        {lists.map(([title, words], index) => (
          <WordList
            key={index}
            title={title}
            words={words}
            dictionary={dictionary}
            lang={lang}
            selectedWord={selectedWord}
            onSelect={setSelectedWord}
          />
        ))}
      </div>
    </div>
  );
}
