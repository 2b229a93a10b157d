// Other encodings of the same letter, which are unified whether or not accents fold.
import { decomposeHangul } from './hangul.js';

/** The first character that this file changes is the Arabic kaf. */
const MAY_HAVE_VARIANTS = /[\u0643-\ud7a3]/;

/** Takes NFKC text. Hangul becomes jamo, and in Persian the Arabic yeh and kaf become the Persian ones. */
export function unifyVariants(text: string, languageCode: string): string {
  if (!MAY_HAVE_VARIANTS.test(text)) return text;
  const unified =
    languageCode === 'fa' ? text.replace(/[\u0649\u064a]/g, '\u06cc').replaceAll('\u0643', '\u06a9') : text;
  // NFKC splits the Thai and Lao vowel AM in two, which would put its halves on two tiles.
  return decomposeHangul(unified).replaceAll('\u0e4d\u0e32', '\u0e33').replaceAll('\u0ecd\u0eb2', '\u0eb3');
}
