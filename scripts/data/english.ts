// Selects the valid English words. See data/README.md for the method.
import { selectCommonWords } from './english-common.js';
import { MIN_LONG_WORD_LENGTH } from './english-evidence.js';
import { readLabels, removeAccents } from './files.js';
import { readCspell, readScowl, type Scowl } from './sources.js';

const MAX_VALID_LEVEL = 80;
const AFFIXES = /^(?:un|re|de|pre|non|over|under|mis|sub)|(?:e?s|e?d|ing|ers?|ly|ness|less|able)$/g;

/**
 * Filters the spelling checker's `candidates`, which include abbreviations, names and parts of foreign phrases. A
 * word must also be in SCOWL, or be a `known` word with an affix.
 */
function selectNewWords(candidates: readonly string[], known: ReadonlySet<string>, { levels, names, abbreviations }: Scowl): string[] {
  const isDerivedFromKnownWord = (word: string): boolean =>
    [...word.matchAll(AFFIXES)].some(({ 0: affix, index }) => known.has(word.slice(0, index) + word.slice(index + affix.length)));
  return candidates.filter(
    (word) => word.length >= MIN_LONG_WORD_LENGTH && !names.has(word) && !abbreviations.has(word) && (levels.has(word) || isDerivedFromKnownWord(word)),
  );
}

function listValidWords(scowl: Scowl): string[] {
  const known = new Set([...scowl.levels].flatMap(([word, level]) => (level <= MAX_VALID_LEVEL ? word : [])));
  const excludedWords = new Set([...readLabels('en', 'excluded'), ...readLabels('en', 'slurs')]);
  const allWords = [...known, ...selectNewWords(readCspell(), known, scowl), ...readLabels('en', 'added'), ...readLabels('en', 'everyday')];
  return allWords.filter((word) => !excludedWords.has(removeAccents(word)));
}

export function buildEnglishLists(): { words: string[]; common: string[] } {
  const scowl = readScowl();
  const words = listValidWords(scowl);
  const common = selectCommonWords(words, scowl);
  return { words, common: words.filter((word) => common.has(removeAccents(word))) };
}
