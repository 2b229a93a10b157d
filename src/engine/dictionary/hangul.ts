// Korean plays by the 33 jamo of the standard keyboard, so a consonant tile can start or end a syllable.

// The parts of a syllable, in the order of Unicode's conjoining jamo, each as the keys that type it.
const INITIALS = [...'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ'];
const MEDIALS = 'ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ'.split(' ');
const FINALS =
  'ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'.split(' ');
const [FIRST_INITIAL, FIRST_MEDIAL, FIRST_FINAL] = [0x1100, 0x1161, 0x11a8];

const mapFromCode = (firstCode: number, parts: readonly string[]): [string, string][] =>
  parts.map((keys, index) => [String.fromCharCode(firstCode + index), keys]);

const KEYS_BY_JAMO = new Map([
  ...mapFromCode(FIRST_INITIAL, INITIALS),
  ...mapFromCode(FIRST_MEDIAL, MEDIALS),
  ...mapFromCode(FIRST_FINAL, FINALS),
  // NFKC maps ㅀ and ㅄ to these archaic initials.
  ['\u111a', 'ㄹㅎ'],
  ['\u1121', 'ㅂㅅ'],
]);

/** Replaces the syllables and conjoining jamo of NFKC text with keyboard jamo: `과` gives `ㄱㅗㅏ`. */
export function decomposeHangul(text: string): string {
  return text.replace(/[\u1100-\u11ff가-힣]+/g, (run) =>
    Array.from(run.normalize('NFD'), (jamo) => KEYS_BY_JAMO.get(jamo) ?? jamo).join(''),
  );
}

const joinLongestFirst = (parts: readonly string[]): string => parts.toSorted((a, b) => b.length - a.length).join('|');

/** A consonant before a vowel starts the next syllable, so it is no final. */
const SYLLABLE_JAMO = new RegExp(
  `(${joinLongestFirst(INITIALS)})(${joinLongestFirst(MEDIALS)})(?:(${joinLongestFirst(FINALS)})(?![ㅏ-ㅣ]))?`,
  'g',
);

function composeSyllable(_: string, initial: string, medial: string, final: string | undefined): string {
  const codes = [FIRST_INITIAL + INITIALS.indexOf(initial), FIRST_MEDIAL + MEDIALS.indexOf(medial)];
  if (final !== undefined) codes.push(FIRST_FINAL + FINALS.indexOf(final));
  return String.fromCharCode(...codes).normalize('NFC');
}

/**
 * Composes the jamo of a normalised word, or of a partial selection, into syllables: `ㅎㅏㄴㄱㅡㄹ` gives `한글`.
 * A jamo that belongs to no syllable, and any other text, is returned unchanged.
 */
export function formatWord(word: string): string {
  return word.replace(SYLLABLE_JAMO, composeSyllable);
}
