// How word games treat the letters of each script, where accents fold.

/** Latin letters that Unicode does not decompose. */
const LIGATURES: Readonly<Record<string, string>> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Þ: 'TH' };

const zipLetters = (from: string, to: string): [string, string][] =>
  Array.from(from, (letter, index) => [letter, to[index]!]);

const SAME_TILE = new Map([
  // Hebrew final forms.
  ...zipLetters('ךםןףץ', 'כמנפצ'),
  // Arabic alef with a hamza or a madda.
  ...zipLetters('أإآٱ', 'اااا'),
  // Small kana.
  ...zipLetters('ぁぃぅぇぉっゃゅょゎゕゖ', 'あいうえおつやゆよわかけ'),
]);

/** Hebrew and Arabic vowel points, and the stroke that stretches an Arabic word. */
const POINT = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]|\u0640/;
const KATAKANA = /[ァ-ヶ]/;
const KATAKANA_OFFSET = 'ァ'.charCodeAt(0) - 'ぁ'.charCodeAt(0);

/** The tile letters for one upper-case letter. Й is a letter of its own wherever it is used, so of Cyrillic only Ё folds. */
export function foldLetter(letter: string): string {
  if (/[\p{Script=Latin}\p{Script=Greek}Ё]|[\u0300-\u036f]/u.test(letter)) {
    return letter
      .normalize('NFD')
      .replace(/[ÆŒØŁĐÐÞ]/, (ligature) => LIGATURES[ligature]!)
      .replace(/[\u0300-\u036f]/g, '');
  }
  if (POINT.test(letter)) return '';
  const kana = KATAKANA.test(letter) ? String.fromCharCode(letter.charCodeAt(0) - KATAKANA_OFFSET) : letter;
  return SAME_TILE.get(kana) ?? kana;
}
