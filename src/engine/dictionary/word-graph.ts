import { WILDCARD, type Language } from './language.js';
import { decodeGraph, type CompiledGraph, type Crc32 } from './binary.js';
import { compileWords } from './compile.js';
import { EdgeIndex } from './edge-index.js';
import { createGraphLanguage } from './letter-unit.js';
import { countCodePoints, isJoiningTile } from './letters.js';
import {
  CHILD_BASE,
  COMMON,
  EDGE_SIZE,
  FIRST_RARE_CODE,
  HAS_SPELLING,
  ID_MASK,
  LENGTH_BITS,
  LENGTH_MASK,
  MANY_SPELLINGS,
  getMaskBit,
  RUDE,
  TAG_STEP,
  type LetterInfo,
} from './layout.js';

export interface WordEntry {
  readonly word: string;
  readonly common: boolean;
  /** The proper spelling (`été`, `Fuß`), where it is more than the word in lower case. */
  readonly display?: string;
  /** All of them, where several fold to the same tiles: `marche` and `marché`. */
  readonly spellings?: readonly string[];
  /** For swearing and sexual terms. */
  readonly rude?: true;
}

export interface EncodedTile {
  readonly text: string;
  /** Empty when no word can use the tile. */
  readonly codes: readonly number[];
  /** Whether it can merge with a neighbouring tile into one letter. */
  readonly isJoining: boolean;
}

/** Covers Latin, Greek, Cyrillic, Hebrew and Arabic. */
const DIRECT_CHAR_CODES = 0x700;
const MAX_CACHED_TILES = 4096;
/** Above this size, `listLetters` uses an index. */
const MAX_SCANNED_ALPHABET = 100;
const utf8 = new TextDecoder();

/** Reads one compiled list. See `layout.ts` for the tables. */
export class WordGraph {
  readonly compiled: CompiledGraph;
  readonly edges: Int32Array;
  readonly size: number;
  readonly language: Language;
  readonly isEnglish: boolean;
  /** Whether any letter has several code points. */
  readonly hasClusters: boolean;
  /** The mask of the letters that start a word. */
  readonly firstLetters: number = 0;
  readonly #codesByLetter: Map<string, number>;
  readonly #frequentCodes = new Int8Array(DIRECT_CHAR_CODES).fill(-1);
  readonly #tiles = new Map<string, EncodedTile>();
  #offensive: WordGraph | undefined;
  #marksCommon: boolean | undefined;
  #edgeIndex: EdgeIndex | undefined;
  #letterPrefixes: Set<string> | undefined;

  constructor(bytes: Uint8Array, crc32?: Crc32) {
    this.compiled = decodeGraph(bytes, crc32);
    const { header, edges, flags } = this.compiled;
    this.edges = edges;
    this.size = flags.length;
    this.language = createGraphLanguage(header);
    this.hasClusters = header.letters.some(({ letter }) => countCodePoints(letter) > 1);
    const mostFrequentLetter = header.letters.find(({ code }) => code === 0)?.letter ?? 'E';
    this.isEnglish = this.language.code === 'en' && mostFrequentLetter <= 'Z';
    this.#codesByLetter = new Map(header.letters.map(({ letter, code }) => [letter, code]));
    for (const { letter, code } of header.letters) {
      if (code < FIRST_RARE_CODE && letter.length === 1) this.#frequentCodes[letter.charCodeAt(0)] = code;
      if (this.findEdge(0, code) >= 0) this.firstLetters |= 1 << getMaskBit(code);
    }
  }

  /** The code of a tile that is one frequent letter, or -1: then ask `encodeTile`. */
  getFrequentCode(tile: string): number {
    if (tile.length !== 1) return -1;
    const charCode = tile.charCodeAt(0);
    return charCode < DIRECT_CHAR_CODES ? this.#frequentCodes[charCode]! : -1;
  }

  encodeTile(tile: string): EncodedTile {
    let encoded = this.#tiles.get(tile);
    if (!encoded) {
      if (this.#tiles.size === MAX_CACHED_TILES) this.#tiles.clear();
      const text = this.language.normalize(tile);
      const codes = this.language.splitLetters(text).map((letter) => this.#codesByLetter.get(letter) ?? -1);
      encoded = { text, codes: codes.includes(-1) ? [] : codes, isJoining: isJoiningTile(text) };
      this.#tiles.set(tile, encoded);
    }
    return encoded;
  }

  /** The slot of the edge that leaves `base` by a letter, or -1. */
  findEdge(base: number, code: number): number {
    return this.compiled.labels[((base / EDGE_SIZE) | 0) + code] === code + 1 ? base + code * EDGE_SIZE : -1;
  }

  /** The same by a letter's text. */
  findLetterEdge(base: number, letter: string): number {
    const code = this.#codesByLetter.get(letter);
    return code === undefined ? -1 : this.findEdge(base, code);
  }

  /** The letters that leave `base`, in alphabetical order. A small alphabet is returned whole, so check each edge. */
  listLetters(base: number): readonly LetterInfo[] {
    const { letters } = this.compiled.header;
    if (letters.length <= MAX_SCANNED_ALPHABET) return letters;
    return (this.#edgeIndex ??= new EdgeIndex(this.compiled, letters)).listLetters(base);
  }

  /** Whether some letter is `text`, or starts with it. */
  isLetterPrefix(text: string): boolean {
    this.#letterPrefixes ??= new Set(
      this.compiled.header.letters.flatMap(({ letter }) =>
        Array.from({ length: letter.length }, (_, index) => letter.slice(0, index + 1)),
      ),
    );
    return this.#letterPrefixes.has(text);
  }

  /** The id of a normalised word, or -1. */
  findId(word: string): number {
    let base = 0;
    let tag = 0;
    let step = 0;
    for (const letter of this.hasClusters ? this.language.splitLetters(word) : word) {
      const slot = this.findLetterEdge(base, letter);
      if (slot < 0) return -1;
      base = this.edges[slot + CHILD_BASE]!;
      step = this.edges[slot + TAG_STEP]!;
      tag = (tag + step) | 0;
    }
    return step < 0 ? (tag >>> LENGTH_BITS) & ID_MASK : -1;
  }

  /** The words that match a normalised pattern with wildcards, by id and in alphabetical order. */
  matches(pattern: string): Map<number, string> {
    const patternLetters = this.language.splitLetters(pattern);
    const words = new Map<number, string>();
    const walk = (at: number, base: number, tag: number, prefix: string): void => {
      const patternLetter = patternLetters[at]!;
      for (const { letter } of patternLetter === WILDCARD ? this.listLetters(base) : [{ letter: patternLetter }]) {
        const slot = this.findLetterEdge(base, letter);
        if (slot < 0) continue;
        const step = this.edges[slot + TAG_STEP]!;
        if (at + 1 < patternLetters.length)
          walk(at + 1, this.edges[slot + CHILD_BASE]!, (tag + step) | 0, prefix + letter);
        else if (step < 0) words.set(((tag + step) >>> LENGTH_BITS) & ID_MASK, prefix + letter);
      }
    };
    walk(0, 0, 0, '');
    return words;
  }

  entry(id: number, word: string): WordEntry {
    const flags = this.compiled.flags[id]!;
    const common = (flags & COMMON) !== 0;
    if (flags <= COMMON) return { word, common };
    const spellings = flags & (HAS_SPELLING | MANY_SPELLINGS) ? this.spelling(id).split(' ') : [];
    return {
      word,
      common,
      ...(flags & HAS_SPELLING ? { display: spellings[0] } : {}),
      ...(flags & MANY_SPELLINGS ? { spellings } : {}),
      ...(flags & RUDE ? { rude: true } : {}),
    };
  }

  get marksCommon(): boolean {
    return (this.#marksCommon ??= this.compiled.flags.some((flags) => flags & COMMON));
  }

  /** The words that a family-safe board must not spell, if the list names any. */
  get offensive(): WordGraph | undefined {
    const words = this.compiled.header.offensive;
    return words && (this.#offensive ??= new WordGraph(compileWords(words, this.language)));
  }

  /** The text in `spellings` of a word that has one. */
  spelling(id: number): string {
    const { spelledIds, spellingEnds, spellings } = this.compiled;
    let low = 0;
    for (let high = spelledIds.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (spelledIds[middle]! < id) low = middle + 1;
      else high = middle;
    }
    return utf8.decode(spellings.subarray(low === 0 ? 0 : spellingEnds[low - 1]! + 1, spellingEnds[low]));
  }

  *words(base = 0, prefix = '', depth = 0): Generator<string> {
    if (depth === LENGTH_MASK) return;
    for (const { letter, code } of this.listLetters(base)) {
      const slot = this.findEdge(base, code);
      if (slot < 0) continue;
      if (this.edges[slot + TAG_STEP]! < 0) yield prefix + letter;
      yield* this.words(this.edges[slot + CHILD_BASE], prefix + letter, depth + 1);
    }
  }
}
