// Shows the words that were read from the puzzle maker's text, with what was left out or could be read another way.
import type { JSX } from 'preact';
import { isolateText, t } from '../messages.js';
import type { OwnWords, WordListNote } from '../use-own-words.js';

const formatWords = (words: readonly string[]): string => words.map(isolateText).join(', ');

function describeNote(
  note: WordListNote,
  isSwitched: boolean,
  words: readonly string[],
): { text: string; action?: string } {
  const text = isolateText(note.text);
  if (note.code === 'ambiguous' && note.kind !== 'heading') {
    const [taken, other] = isSwitched ? [note.alternative, note.reading] : [note.reading, note.alternative];
    return {
      text: t('review.ambiguous', {
        line: note.line,
        words: formatWords((note.kind === 'columns' ? words : taken).slice(0, 3)),
      }),
      action: t('review.read-as', { words: formatWords(other.slice(0, 3)) }),
    };
  }
  if (note.code !== 'ambiguous' && note.code !== 'heading-skipped') return { text: t(`review.${note.code}`, { text }) };
  return (note.code === 'ambiguous') === isSwitched
    ? { text: t('review.heading-skipped', { text }), action: t('review.use-as-word') }
    : { text: t('review.maybe-heading', { text }), action: t('review.use-as-heading') };
}

function Note({
  note,
  ownWords,
  isRepeat,
}: {
  note: WordListNote;
  ownWords: OwnWords;
  isRepeat: boolean;
}): JSX.Element {
  const { text, action } = describeNote(note, ownWords.isSwitched(note), ownWords.readWords);
  return (
    <li>
      {!isRepeat && <span>{text}</span>}
      {action && (
        <button type="button" class="button small" onClick={() => ownWords.switchReading(note)}>
          {action}
        </button>
      )}
    </li>
  );
}

/** A table of translations has a note for each of its other readings. */
const isSameAmbiguity = (note: WordListNote, previous: WordListNote | undefined): boolean =>
  note.code === 'ambiguous' &&
  previous?.code === 'ambiguous' &&
  note.kind === previous.kind &&
  note.line === previous.line;

/** More notes than this, as for a definition on every line, would bury the form. */
const MAX_NOTES_OF_ONE_CODE = 3;

export function WordListReview({ ownWords, lang }: { ownWords: OwnWords; lang: string }): JSX.Element {
  const { readWords, words, unknownWords, notes, toggleWord } = ownWords;
  const unknownCount = words.filter((word) => unknownWords.has(word)).length;
  const shownNotes = notes.filter(
    (note) =>
      note.code !== 'text-skipped' ||
      notes.filter(({ code }) => code === note.code).indexOf(note) < MAX_NOTES_OF_ONE_CODE,
  );
  return (
    <section class="words review" aria-label={t('review.title')}>
      <p role="status">
        {t('review.count', { count: words.length })}{' '}
        {unknownCount > 0 && t('review.unknown-count', { count: unknownCount })}
      </p>
      <ul class="chips">
        {readWords.map((word) => (
          <li key={word} class={unknownWords.has(word) ? 'chip unknown' : 'chip'}>
            <label>
              <input type="checkbox" checked={words.includes(word)} onChange={() => toggleWord(word)} />
              <bdi lang={lang}>{word}</bdi>
              {unknownWords.has(word) && <small>{t('refusal.not-a-word')}</small>}
            </label>
          </li>
        ))}
      </ul>
      {shownNotes.length > 0 && (
        <ul class="notes">
          {shownNotes.map((note, index) => (
            <Note note={note} isRepeat={isSameAmbiguity(note, shownNotes[index - 1])} ownWords={ownWords} />
          ))}
          {notes.length > shownNotes.length && (
            <li>{t('review.more-skipped', { count: notes.length - shownNotes.length })}</li>
          )}
        </ul>
      )}
    </section>
  );
}
