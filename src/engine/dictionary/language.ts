import { createInvalidOptionError } from '../errors.js';
import { foldLetter } from './folding.js';
import { formatWord } from './hangul.js';
import { countCodePoints, getSegmentation, mayHaveClusters, splitLetters } from './letters.js';
import type { LetterUnit, Segmentation } from './letters.js';
import { unifyVariants } from './variants.js';

export { countLetters } from './letters.js';

export interface LanguageOptions {
  /** A language tag such as `de` or `pt-BR`. Default `en`. */
  readonly locale?: string;
  /** Whether É counts as E. Default: true for languages with known word-game conventions. A language's own letters stay. */
  readonly foldAccents?: boolean;
}

/** All that defines a `Language`. Only a compiled dictionary sets `letterUnit`, whose default is `grapheme`. */
export interface LanguageSettings extends LanguageOptions {
  readonly letterUnit?: LetterUnit;
}

export interface Language extends Segmentation {
  readonly locale: string;
  /** The locale without its region. */
  readonly code: string;
  readonly foldAccents: boolean;
  /** Whether i pairs with İ and ı with I, so that even ASCII needs the language's own case rules. */
  readonly dottedI: boolean;
  /** Whether a capital is part of an ordinary word's spelling, and so marks no name. */
  readonly capitalisesNouns: boolean;
  /** The one spelling under which words, tiles and look-ups are compared. */
  readonly normalize: (text: string) => string;
  readonly lowerCase: (text: string) => string;
  /** Orders words letter by letter, by the language's alphabet. */
  readonly compare: (a: string, b: string) => number;
  readonly isVowel: (letter: string) => boolean;
}

/** Accented letters that have tiles of their own in a language's word games, and its vowels beyond the usual. */
const CONVENTIONS: Readonly<Record<string, { readonly own?: string; readonly vowels?: string }>> = {
  af: { vowels: 'Y' },
  ar: {},
  az: { own: 'ÇĞİÖŞÜ', vowels: 'Ə' },
  be: { own: 'Ё' },
  bg: { vowels: 'Ъ' },
  ca: { own: 'Ç' },
  cs: { own: 'ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ', vowels: 'Y' },
  da: { own: 'ÆØÅ', vowels: 'Y' },
  de: { own: 'ÄÖÜ' },
  el: {},
  en: {},
  eo: { own: 'ĈĜĤĴŜŬ' },
  es: { own: 'Ñ' },
  et: { own: 'ŠŽÕÄÖÜ' },
  fa: {},
  fi: { own: 'ÅÄÖ', vowels: 'Y' },
  fr: { vowels: 'Y' },
  he: {},
  hr: { own: 'ČĆĐŠŽ' },
  hu: { own: 'ÁÉÍÓÖŐÚÜŰ' },
  is: { own: 'ÁÐÉÍÓÚÝÞÆÖ', vowels: 'Y' },
  it: {},
  ja: {},
  lt: { own: 'ĄČĘĖĮŠŲŪŽ', vowels: 'Y' },
  lv: { own: 'ĀČĒĢĪĶĻŅŠŪŽ' },
  nb: { own: 'ÆØÅ', vowels: 'Y' },
  nl: {},
  nn: { own: 'ÆØÅ', vowels: 'Y' },
  no: { own: 'ÆØÅ', vowels: 'Y' },
  pl: { own: 'ĄĆĘŁŃÓŚŹŻ', vowels: 'Y' },
  pt: { own: 'Ç' },
  ro: {},
  ru: {},
  sk: { own: 'ÁÄČĎÉÍĹĽŇÓÔŔŠŤÚÝŽ', vowels: 'Y' },
  sl: { own: 'ČŠŽ' },
  sv: { own: 'ÅÄÖ', vowels: 'Y' },
  tr: { own: 'ÇĞİÖŞÜ' },
  uk: {},
};

/** Stands for any one letter, as a tile and in what a path spells. */
export const WILDCARD = '?';

/** Bounds the size of a letter and of a tile. Real conjuncts have up to about 10. */
export const MAX_TILE_CODE_POINTS = 16;

const VOWELS = 'AEIOUÆØŒ' + 'АЕИОУЫЭЮЯІЄ' + 'ΑΕΗΙΟΥΩ' + 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ';
const ASCII = /^[ -~]*$/;
const CATALAN_DOT = /L·L/g;
/** The zero-width non-joiner and joiner change only the shapes of letters. */
const JOINERS = /\u200c|\u200d/g;
const LOCALE = /^[a-z]{2,3}([-_][a-z0-9]{2,8})*$/i;

/** Normalising takes quadratic time in a run of marks, so runs are cut to the 30 of Unicode's stream-safe form. */
export function normalizeUnicode(text: string, form: 'NFC' | 'NFKC'): string {
  return (text.length > 64 ? text.replace(/([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu, '$1') : text).normalize(
    form,
  );
}

export function createLanguage({ locale = 'en', foldAccents, letterUnit }: LanguageSettings = {}): Language {
  if (!LOCALE.test(locale)) {
    throw createInvalidOptionError('/locale', `"${locale}" is not a language tag such as "de" or "pt-BR".`);
  }
  const code = locale.split(/[-_]/)[0]!.toLowerCase();
  const conventions = CONVENTIONS[code];
  const folding = foldAccents ?? conventions !== undefined;
  const foldable = new RegExp(`[^ -~Α-ΩА-Я${conventions?.own ?? ''}]`, 'gu');
  const vowels = VOWELS + (conventions?.vowels ?? '');
  // A bit for each of A to Z: a shift uses only the low five bits of the character code.
  const latinVowels = vowels.match(/[A-Z]/g)!.reduce((bits, vowel) => bits | (1 << vowel.charCodeAt(0)), 0);
  // Only these have case rules of their own that matter here (i/İ and ı/I), and locale casing is slow.
  const dottedI = code === 'tr' || code === 'az';
  const segmentation = getSegmentation(letterUnit);
  const isByGrapheme = segmentation.letterUnit === 'grapheme';
  let collator: Intl.Collator | undefined;

  return {
    ...segmentation,
    locale: locale.replaceAll('_', '-'),
    code,
    foldAccents: folding,
    dottedI,
    capitalisesNouns: code === 'de' || code === 'lb',
    normalize(text) {
      if (!dottedI && ASCII.test(text)) return text.toUpperCase();
      const composed = normalizeUnicode((isByGrapheme ? text : formatWord(text)).replace(JOINERS, ''), 'NFKC');
      const upper = (dottedI ? composed.toLocaleUpperCase(code) : composed.toUpperCase()).replaceAll('ẞ', 'SS');
      // Upper-casing can decompose a letter, as with Greek ΐ.
      const letters = upper.normalize('NFC').replace(CATALAN_DOT, 'LL');
      const folded = folding ? letters.replace(foldable, foldLetter) : letters;
      return isByGrapheme ? unifyVariants(folded, code) : folded;
    },
    lowerCase: (text) => (dottedI ? text.toLocaleLowerCase(code) : text.toLowerCase()),
    compare: (a, b) =>
      (isByGrapheme ? compareClusters : compareCodePoints)(a, b, (collator ??= new Intl.Collator(code))),
    isVowel: (letter) =>
      letter <= 'Z'
        ? ((latinVowels >> letter.charCodeAt(0)) & 1) === 1
        : !'ЙЎ'.includes(letter) && vowels.includes(letter.normalize('NFD').charAt(0)),
  };
}

/** Whether tiles can spell `text`. Marks count, since scripts such as Devanagari write vowels with them. */
export function isSpellable(text: string): boolean {
  if (/^[A-Z]+$/.test(text)) return true;
  if (!/^(?:(?![ʻʼ])[\p{L}\p{M}])+$/u.test(text)) return false;
  return (
    text.length <= MAX_TILE_CODE_POINTS ||
    !mayHaveClusters(text) ||
    splitLetters(text).every((letter) => countCodePoints(letter) <= MAX_TILE_CODE_POINTS)
  );
}

/** Whether `word` has the letters of `pattern`, with any letter in place of each wildcard. */
export function matchesPattern(word: string, pattern: string, segmentation = getSegmentation()): boolean {
  const [letters, patternLetters] = [segmentation.splitLetters(word), segmentation.splitLetters(pattern)];
  const matchesAt = (letter: string, at: number): boolean =>
    patternLetters[at] === WILDCARD ? isSpellable(letter) : letter === patternLetters[at];
  return letters.length === patternLetters.length && letters.every(matchesAt);
}

/** Orders words by their first differing letters, as a word graph does. */
function compareClusters(a: string, b: string, collator: Intl.Collator): number {
  if (!mayHaveClusters(a) && !mayHaveClusters(b)) return compareCodePoints(a, b, collator);
  const [left, right] = [splitLetters(a), splitLetters(b)];
  const index = left.findIndex((letter, at) => letter !== right[at]);
  return index < 0 ? left.length - right.length : compareCodePoints(left[index]!, right[index] ?? '', collator);
}

function compareCodePoints(a: string, b: string, collator: Intl.Collator): number {
  let at = 0;
  while (at < a.length && a.codePointAt(at) === b.codePointAt(at)) at++;
  const [left, right] = [a.codePointAt(at), b.codePointAt(at)];
  if (left === undefined || right === undefined) return a.length - b.length;
  return collator.compare(String.fromCodePoint(left), String.fromCodePoint(right)) || left - right;
}
