// The words of a typed or pasted list, as the server reads them and the user corrects them.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../client/index.js';
import { createApiClient, toApiResult } from './api.js';
import { useRequest } from './hooks.js';

export type WordListNote = Schemas['ParsedWordList']['notes'][number];

export interface OwnWords {
  /** Whether the other fields are for the current text. Until then they are for an earlier one. */
  readonly isCurrent: boolean;
  readonly errorMessage: string | undefined;
  readonly readWords: readonly string[];
  /** Those of `readWords` that the user has not taken out. */
  readonly words: readonly string[];
  readonly unknownWords: ReadonlySet<string>;
  readonly notes: readonly WordListNote[];
  readonly toggleWord: (word: string) => void;
  /** Whether the user has chosen the note's other reading. */
  readonly isSwitched: (note: WordListNote) => boolean;
  readonly switchReading: (note: WordListNote) => void;
}

const TYPING_PAUSE_MS = 300;
const EMPTY_LIST: Schemas['ParsedWordList'] = { words: [], notes: [], unknownWords: [] };

const getNoteKey = (note: WordListNote): string =>
  [note.code, note.text, ...(note.code === 'ambiguous' ? note.alternative.slice(0, 2) : [])].join('\n');

function useToggledItems(): [readonly string[], (item: string) => void] {
  const [items, setItems] = useState<readonly string[]>([]);
  return [items, (item) => setItems(items.includes(item) ? items.filter((other) => other !== item) : [...items, item])];
}

function applyOtherReading(words: readonly string[], note: WordListNote): string[] {
  if (note.code !== 'ambiguous') return [note.text, ...words];
  const index = Math.max(0, words.indexOf(note.reading[0]!));
  return words.filter((word) => !note.reading.includes(word)).toSpliced(index, 0, ...note.alternative);
}

export function useOwnWords(text: string, dictionary: string): OwnWords {
  const [sentText, setSentText] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSentText(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const result = useRequest(
    () =>
      sentText.trim() === ''
        ? Promise.resolve({ data: EMPTY_LIST })
        : toApiResult(createApiClient().POST('/word-lists', { body: { text: sentText, dictionary } })),
    [sentText, dictionary],
  );
  const latest = useRef(EMPTY_LIST);
  const { words, notes, unknownWords } = (latest.current = result?.data ?? latest.current);
  const [removedWords, toggleWord] = useToggledItems();
  const [switchedKeys, toggleNoteKey] = useToggledItems();
  const isSwitched = (note: WordListNote): boolean => switchedKeys.includes(getNoteKey(note));
  const readWords = [...new Set(notes.filter(isSwitched).reduce(applyOtherReading, words))];
  return {
    ...{ readWords, notes, toggleWord, isSwitched },
    isCurrent: sentText === text && result?.data !== undefined,
    errorMessage: result?.errorMessage,
    words: readWords.filter((word) => !removedWords.includes(word)),
    unknownWords: new Set(unknownWords),
    switchReading: (note) => toggleNoteKey(getNoteKey(note)),
  };
}
