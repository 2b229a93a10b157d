// Formats 1 and 2 have a letter for each code point. For most lists that equals a letter for each grapheme cluster.
import { createLanguage, type Language } from './language.js';
import type { GraphHeader, LetterInfo } from './layout.js';
import { mayHaveClusters } from './letters.js';
import { unifyVariants } from './variants.js';

/** Whether a list with these letters plays differently by grapheme cluster than by code point. */
export function dependsOnLetterUnit(letters: readonly LetterInfo[], languageCode: string): boolean {
  const text = letters.map(({ letter }) => letter).join('');
  return mayHaveClusters(text) || /[ㄱ-ㅣ]/.test(text) || unifyVariants(text, languageCode) !== text;
}

/** A file of format 1 or 2 keeps its own letters, so its seeds, games and scores do not change. */
export function createGraphLanguage(header: GraphHeader): Language {
  const language = createLanguage(header);
  return header.letterUnit === undefined && dependsOnLetterUnit(header.letters, language.code)
    ? createLanguage({ ...header, letterUnit: 'code-point' })
    : language;
}
