// Dutch inflections by spelling rule. A result is a candidate, which the caller must look up in the word list.

/** Returns the possible stems before a suffix that starts with a vowel: `pak` for `pakk`, `leef` and `lef` for `lev`. */
function listStems(root: string): string[] {
  if (/([^aeiou])\1$/.test(root)) return [root.slice(0, -1)];
  const stem = root.replace(/v$/, 'f').replace(/z$/, 's');
  const lengthenedStem = stem.replace(/(?<![aeiou])([aeou])([^aeiouwx])$/, '$1$1$2');
  // An E in a last syllable after the first can be unstressed, as in WANDELEN.
  return lengthenedStem !== stem && /[aeiouy].*e[lmnr]$/.test(stem) ? [stem, lengthenedStem] : [lengthenedStem];
}

/** Returns the words of which `word` can be the plural, or the inflected adjective. */
export function listBaseForms(word: string): string[] {
  if (/e[lmnr]?s$/.test(word)) return [word.slice(0, -1)];
  if (word.endsWith('heden')) return [word.replace(/heden$/, 'heid')];
  // A participle's plural, such as GEBOEKTEN, is rarely used.
  if (/^(?:ge|ver|be).{3,}[dt]en$/.test(word)) return [];
  return /en?$/.test(word) ? listStems(word.replace(/en?$/, '')) : [];
}

/** Returns the weak conjugation of `infinitive` without the bare stem, which is often also a noun. */
export function listVerbForms(infinitive: string): string[] {
  const root = infinitive.slice(0, -2);
  const dental = /(?:[tkfspx]|ch)$/.test(root) ? 't' : 'd';
  const appendOnce = (stem: string, letter: string): string => (stem.endsWith(letter) ? stem : stem + letter);
  return listStems(root).flatMap((stem) => {
    const participle = (/^(?:be|ge|her|ont|ver).*[aeiou]/.test(stem) ? '' : 'ge') + appendOnce(stem, dental);
    return [appendOnce(stem, 't'), `${stem}${dental}e`, `${stem}${dental}en`, participle].filter((form) => form !== stem);
  });
}
