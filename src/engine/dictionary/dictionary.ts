import crc32 from 'crc-32/crc32.js';
import { stringSchema, validate, objectSchema, booleanSchema, optional, createSchema } from '../validation.js';
import { encodeGraph, type Crc32 } from './binary.js';
import { compileWords, dictionaryFields, entriesSchema, type DictionaryOptions } from './compile.js';
import { matchesPattern, type Language } from './language.js';
import type { LetterInfo } from './layout.js';
import { indexOverrides, NO_OVERRIDES, overrideFields, type OverrideIndex, type WordOverrides } from './overrides.js';
import { matchSpelling } from './spellings.js';
import { upgradeGraph } from './upgrade.js';
import { WordGraph, type WordEntry } from './word-graph.js';

/** A compiled list with the ids of its banned and required words. */
export interface WordSource {
  readonly graph: WordGraph;
  readonly bannedIds: readonly number[];
  /** Those of the `requiredWords` that it has. */
  readonly requiredIds: ReadonlySet<number>;
}

type NamedOptions = DictionaryOptions & { readonly name?: string };

const optionsSchema = objectSchema<NamedOptions>({ ...dictionaryFields, name: optional(stringSchema) });
const bytesOptionsSchema = objectSchema<{ compact?: boolean }>({ compact: optional(booleanSchema) });
const overridesSchema = objectSchema(overrideFields);
const bytesSchema = createSchema<Uint8Array | ArrayBuffer>(
  (value) => /^\[object (Uint8Array|(Shared)?ArrayBuffer)\]$/.test(Object.prototype.toString.call(value)),
  'a Uint8Array or an ArrayBuffer',
);

/** An immutable word list in one language. */
export class Dictionary {
  readonly #list: WordGraph;
  #sources: readonly WordSource[] | undefined;
  #checksum: number | undefined;

  private constructor(
    list: WordGraph,
    /** What games and share codes call this dictionary. */
    readonly name: string,
    /** @internal What `withOverrides` has added to the list, and taken from it. */
    readonly overrides: OverrideIndex,
  ) {
    this.#list = list;
  }

  static fromWords(words: Iterable<string>, options: NamedOptions = {}): Dictionary {
    const { name, ...compileOptions } = validate(optionsSchema, options);
    return Dictionary.fromBytes(compileWords(validate(entriesSchema, words, '/words'), compileOptions), name);
  }

  /** Opens what `toBytes` or `wordgrid compile` made. The bytes are used in place, unless they are compact. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer, name = 'custom'): Dictionary {
    validate(bytesSchema, bytes, '/bytes');
    return Dictionary.open(
      ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes),
      validate(stringSchema, name, '/name'),
    );
  }

  /** @internal Node passes its own CRC-32, which is native and needs no warm-up. */
  static open(bytes: Uint8Array, name: string, computeChecksum?: Crc32): Dictionary {
    return new Dictionary(upgradeGraph(new WordGraph(bytes, computeChecksum)), name, NO_OVERRIDES);
  }

  /**
   * @internal What the solver searches: the list itself, then any allowed words. No word counts in two sources.
   * Allowed words are compiled only here, since a look-up needs no graph of them.
   */
  get sources(): readonly WordSource[] {
    return (this.#sources ??= this.#compileSources());
  }

  #compileSources(): WordSource[] {
    const { allowed, banned, required } = this.overrides;
    const added = [...allowed].flatMap(([word, spellings]) => (this.#list.findId(word) < 0 ? spellings : []));
    return (added.length === 0 ? [this.#list] : [this.#list, this.#compileGraph(added)]).map((graph) => {
      const getIds = (words: Iterable<string>): number[] =>
        Array.from(words, (word) => graph.findId(word)).filter((id) => id >= 0);
      return { graph, bannedIds: getIds(banned), requiredIds: new Set(getIds(required)) };
    });
  }

  #compileGraph(entries: readonly string[]): WordGraph {
    const { language } = this;
    const rude = entries.filter((entry) => (this.#list.offensive?.findId(language.normalize(entry)) ?? -1) >= 0);
    return new WordGraph(compileWords(entries, { ...language, rude }));
  }

  /** @internal The words that a family-safe board must not spell, if the list names any. */
  get offensive(): Dictionary | undefined {
    const graph = this.#list.offensive;
    return graph && new Dictionary(graph, this.name, NO_OVERRIDES);
  }

  /** @internal */
  get marksCommon(): boolean {
    return this.#list.marksCommon;
  }

  /** If it does not, `resolveRules` turns `familySafe` off. */
  get marksRude(): boolean {
    return this.#list.compiled.header.offensive !== undefined;
  }

  /** The compiled list, without any overrides. A `compact` one is half the size once gzipped, and takes a moment to open. */
  toBytes(options: { readonly compact?: boolean } = {}): Uint8Array {
    const { compiled } = this.#list;
    return validate(bytesOptionsSchema, options).compact
      ? encodeGraph(compiled.header, compiled, true)
      : compiled.bytes;
  }

  get size(): number {
    return this.sources.reduce((sum, { graph, bannedIds }) => sum + graph.size - bannedIds.length, 0);
  }

  get language(): Language {
    return this.#list.language;
  }

  get alphabet(): string[] {
    return this.letters.map(({ letter }) => letter);
  }

  /** @internal */
  get letters(): readonly LetterInfo[] {
    return this.#list.compiled.header.letters;
  }

  /** @internal Whether English dice and their Qu suit the list. One in another script may lack a language. */
  get isEnglish(): boolean {
    return this.#list.isEnglish;
  }

  /** @internal Differs between dictionaries that hold different words, whether by their lists or by their overrides. */
  get checksum(): number {
    const { checksum } = this.#list.compiled;
    if (this.overrides === NO_OVERRIDES) return checksum;
    const { allowed, banned, required } = this.overrides;
    const lists = required.size > 0 ? [allowed, banned, required] : [allowed, banned];
    return (this.#checksum ??= crc32.str(JSON.stringify(lists.map((words) => [...words.keys()].sort())), checksum));
  }

  /** How many entries of the source list were left out. */
  get skipped(): number {
    return this.#list.compiled.header.skipped;
  }

  get licence(): string | null {
    return this.#list.compiled.header.licence;
  }

  /** Of several spellings, `display` is the one that `text` has. */
  lookUp(text: string): WordEntry | undefined {
    const trimmedText = validate(stringSchema, text, '/word').trim();
    const entry = this.#findEntry(this.language.normalize(trimmedText));
    const spelling = entry?.spellings && matchSpelling(trimmedText, entry.spellings, this.language);
    if (!spelling) return entry;
    return spelling === this.language.lowerCase(entry.word) ? entry : { ...entry, display: spelling };
  }

  #findEntry(word: string): WordEntry | undefined {
    const { allowed, banned } = this.overrides;
    if (banned.has(word)) return undefined;
    const id = this.#list.findId(word);
    const spellings = allowed.get(word);
    const entry = id >= 0 ? this.#list.entry(id, word) : spellings && this.#compileGraph(spellings).entry(0, word);
    const display = this.getGivenDisplay(word);
    return display === undefined ? entry : { ...entry!, display };
  }

  /**
   * @internal The spelling in which an allowed or required word was given. All capitals are ignored for a word that
   * the list has.
   */
  getGivenDisplay(word: string): string | undefined {
    const display = this.overrides.displays.get(word);
    return display === word && this.#list.findId(word) >= 0 ? undefined : display;
  }

  /** @internal The words that match a normalised pattern with wildcards. */
  matches(pattern: string): WordEntry[] {
    const added = [...this.overrides.allowed.keys()].filter((word) => matchesPattern(word, pattern, this.language));
    const words = new Set([...this.#list.matches(pattern).values(), ...added]);
    return [...words].flatMap((word) => this.#findEntry(word) ?? []);
  }

  has(text: string): boolean {
    return this.lookUp(text) !== undefined;
  }

  /** The list's words in alphabetical order, then any allowed words. */
  *words(): Generator<string> {
    for (const { graph, bannedIds } of this.sources) {
      const banned = new Set(bannedIds);
      let id = 0;
      for (const word of graph.words()) if (!banned.has(id++)) yield word;
    }
  }

  /** This dictionary with words added and taken away. The list itself is shared, not copied. */
  withOverrides(additions: WordOverrides): Dictionary {
    return this.withIndex(indexOverrides(validate(overridesSchema, additions), this.overrides, this.language));
  }

  /** @internal */
  withIndex(overrides: OverrideIndex): Dictionary {
    return overrides === this.overrides ? this : new Dictionary(this.#list, this.name, overrides);
  }
}

export const dictionarySchema = createSchema<Dictionary>(
  (value) => value instanceof Dictionary,
  'a Dictionary, such as the one that loadDictionary resolves to',
);

export function checkDictionary(value: unknown): Dictionary {
  // This runs before every search, where even a schema's few allocations would show.
  return value instanceof Dictionary ? value : validate(dictionarySchema, value, '/dictionary');
}
