import { doubleCapacity } from '../double-capacity.js';
import { WordgridError } from '../errors.js';
import type { Language } from './language.js';
import { ID_MASK, type LetterInfo } from './layout.js';
import { countCodePoints, mayHaveClusters } from './letters.js';

const SHORT_WORD = 6;
const MAX_LETTERS = 0xfffe;

/** Millions of words as numbers in one array, which takes a fraction of the memory of as many strings. */
export class WordPool {
  /** Word `n` is `letters[starts[n]]` up to `letters[starts[n + 1]]`. */
  letters = new Uint16Array(256);
  starts = new Int32Array(64);
  size = 0;
  readonly #seen: string[] = [];
  /** A letter of one code point has that number as its key, which is faster than a string. */
  readonly #indexByKey = new Map<number | string, number>();

  constructor(private readonly language: Language) {}

  add(word: string): void {
    if (this.size === ID_MASK)
      throw new WordgridError('invalid-dictionary', `The list exceeds the limit of ${ID_MASK} words.`);
    let end = this.starts[this.size]!;
    while (end + word.length > this.letters.length) this.letters = doubleCapacity(this.letters);
    if (mayHaveClusters(word)) {
      for (const letter of this.language.splitLetters(word))
        this.letters[end++] = this.#getIndex(countCodePoints(letter) === 1 ? letter.codePointAt(0)! : letter);
    } else {
      for (let at = 0; at < word.length; at++) {
        const codePoint = word.codePointAt(at)!;
        if (codePoint > 0xffff) at++;
        this.letters[end++] = this.#getIndex(codePoint);
      }
    }
    if (this.size + 2 > this.starts.length) this.starts = doubleCapacity(this.starts);
    this.starts[++this.size] = end;
  }

  /**
   * Renumbers the letters by their index in the sorted alphabet, and returns that alphabet. Call it once, after the
   * last `add`.
   */
  sortAlphabet(): string[] {
    const alphabet = this.#seen.toSorted(this.language.compare);
    const indexesByLetter = new Map(alphabet.map((letter, alphabetIndex) => [letter, alphabetIndex]));
    const renumbered = this.#seen.map((letter) => indexesByLetter.get(letter)!);
    const { letters } = this;
    for (let at = this.starts[this.size]! - 1; at >= 0; at--) letters[at] = renumbered[letters[at]!]!;
    return alphabet;
  }

  /** Only after `sortAlphabet`. */
  getWord(word: number, alphabet: readonly string[]): string {
    return Array.from(
      this.letters.subarray(this.starts[word], this.starts[word + 1]),
      (alphabetIndex) => alphabet[alphabetIndex],
    ).join('');
  }

  /** Counts the letters of the given words. A list's duplicates are not among them, so they change no dice. */
  countLetters(alphabet: readonly string[], words: Int32Array): LetterInfo[] {
    const infos = alphabet.map((letter) => ({ letter, code: 0, count: 0, shortCount: 0 }));
    for (const word of words) {
      const start = this.starts[word]!;
      const end = this.starts[word + 1]!;
      for (let at = start; at < end; at++) {
        const info = infos[this.letters[at]!]!;
        info.count++;
        if (end - start <= SHORT_WORD) info.shortCount++;
      }
    }
    infos.toSorted((a, b) => b.count - a.count).forEach((info, code) => (info.code = code));
    return infos;
  }

  #getIndex(key: number | string): number {
    return this.#indexByKey.get(key) ?? this.#addLetter(key);
  }

  #addLetter(key: number | string): number {
    if (this.#seen.length === MAX_LETTERS) {
      throw new WordgridError('invalid-dictionary', `The list exceeds the limit of ${MAX_LETTERS} distinct letters.`);
    }
    this.#indexByKey.set(key, this.#seen.length);
    return this.#seen.push(typeof key === 'string' ? key : String.fromCodePoint(key)) - 1;
  }
}
