// Reads a pasted list, and checks its spelling.
import type { Schemas } from '../../contract/schemas.js';
import type { Dictionary } from '../../engine/dictionary/dictionary.js';
import { countLetters } from '../../engine/dictionary/letters.js';
import { parseWordColumn } from '../../engine/dictionary/own-words.js';
import { joinPhrase } from '../../engine/dictionary/phrases.js';

/** Whether the dictionary has `text` with the same accents, in any letter case. */
function hasSpelling(text: string, dictionary: Dictionary): boolean {
  const entry = dictionary.lookUp(joinPhrase(text));
  const toKey = (spelling: string): string => dictionary.language.lowerCase(joinPhrase(spelling)).normalize();
  return entry !== undefined && (entry.spellings ?? [entry.display ?? entry.word]).map(toKey).includes(toKey(text));
}

/** A phrase is known if the dictionary has it as one word, or has each of its parts. */
function isKnownPhrase(text: string, dictionary: Dictionary): boolean {
  const hasWord = (part: string): boolean => hasSpelling(part, dictionary);
  return hasWord(text) || text.split(/[\s\p{Pd}]+/u).every((part) => countLetters(part) === 1 || hasWord(part));
}

export function readWordList(dictionary: Dictionary, text: string): Schemas['ParsedWordList'] {
  const { words, notes } = parseWordColumn(text, undefined, dictionary.language);
  const otherReadings = notes.flatMap((note) =>
    note.code === 'ambiguous' ? note.alternative : note.code === 'heading-skipped' ? note.text : [],
  );
  const unknownWords = [...new Set([...words, ...otherReadings])].filter((word) => !isKnownPhrase(word, dictionary));
  return { words, notes, unknownWords };
}
