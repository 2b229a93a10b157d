import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const readLines = (path: string): string[] => readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean);

/** Reads the whitespace-separated words of `path` in `directory`. A line that starts with # is a comment. */
export function readWords(path: string, directory = 'data'): string[] {
  return readLines(join(directory, path)).flatMap((line) => (line.startsWith('#') ? [] : line.trim().split(/\s+/)));
}

export const readLabels = (language: string, label: string): Set<string> => new Set(readWords(`${language}/labels/${label}.txt`));

export function writeLines(path: string, lines: Iterable<string>): void {
  const sorted = [...new Set(lines)].sort();
  writeFileSync(join('data', path), sorted.join('\n') + '\n');
  console.log(`${path}: ${sorted.length} lines`);
}

/** Whether `word` has only lower-case letters, which excludes names, possessives and phrases. */
export const isPlainWord = (word: string): boolean => /^\p{Ll}+$/u.test(word);

/** Removes diacritics, as tiles do, so that `café` and `cafe` are the same word. Preserves lower case. */
export const removeAccents = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '');

/**
 * Returns a predicate for the patterns in the file `path`. `*` matches any letters, and a pattern that starts with
 * `!` excludes its matches.
 */
export function readPatternMatcher(path: string): (word: string) => boolean {
  const patterns = readWords(path);
  const compilePatterns = (alternatives: string[]): RegExp => new RegExp(`^(?:${alternatives.join('|').replaceAll('*', '.*').replaceAll('!', '')})$`);
  const [includePattern, excludePattern] = [false, true].map((isException) => compilePatterns(patterns.filter((pattern) => pattern.startsWith('!') === isException)));
  return (word) => includePattern!.test(removeAccents(word)) && !excludePattern!.test(removeAccents(word));
}
