import { open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Schemas } from '../../contract/schemas.js';
import { isCompiled } from '../../engine/dictionary/binary.js';
import { Dictionary } from '../../engine/dictionary/dictionary.js';
import { createLanguage } from '../../engine/dictionary/language.js';
import {
  BUNDLED_DICTIONARIES,
  isHunspellSource,
  loadDictionary,
  getLocale,
  readDictionary,
  willMarkRude,
} from '../../node/load-dictionary.js';
import type { LoadOptions } from '../../node/load-options.js';
import { throttleToTenths } from '../../node/progress.js';
import { toSharedMemory } from '../../node/shared-dictionary.js';
import { ApiError } from '../errors.js';
import { WORKER_FILE } from '../workers/workers.js';

/** A dictionary, the path of a list, or a path with the options of `loadDictionary`. */
export type DictionarySource = Dictionary | string | (LoadOptions & { readonly path: string });

type Description = Schemas['Dictionaries']['dictionaries'][number];

/** A list up to this size is built when the dictionaries are listed. */
const SMALL_LIST_BYTES = 256 * 1024;

const getLoadOptions = (
  name: string,
  source: Exclude<DictionarySource, Dictionary>,
): LoadOptions & { readonly path: string } => ({
  ...(typeof source === 'string' ? { path: source } : source),
  name,
});

async function needsLongBuild(path: string): Promise<boolean> {
  if (BUNDLED_DICTIONARIES.includes(path)) return false;
  if (isHunspellSource(path)) return true;
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(4));
    return !isCompiled(buffer.subarray(0, bytesRead)) && (await file.stat()).size > SMALL_LIST_BYTES;
  } finally {
    await file.close();
  }
}

async function loadBytes(name: string, source: DictionarySource, logger: Logger): Promise<Uint8Array> {
  if (source instanceof Dictionary) return source.toBytes();
  const { onProgress, ...options } = getLoadOptions(name, source);
  const { path, ...loadOptions } = options;
  if (BUNDLED_DICTIONARIES.includes(path)) return (await loadDictionary(path, loadOptions)).toBytes();
  // Building takes seconds and much memory. A dedicated thread blocks no request, and frees that memory on exit.
  const builder = new Piscina<typeof options, Uint8Array>({
    filename: WORKER_FILE,
    name: 'buildDictionary',
    minThreads: 1,
    maxThreads: 1,
  });
  const log = throttleToTenths((percent) =>
    logger.info({ dictionary: name, percent }, `building ${name}, once: ${percent}%`),
  );
  builder.on('message', (fraction: number) => [log, onProgress].forEach((listener) => listener?.(fraction)));
  return builder.run(options).finally(() => builder.destroy());
}

/** The server's dictionaries. Each is loaded on first use or by `prepare`, into memory that worker threads share. */
export class Dictionaries {
  readonly #sources: Map<string, DictionarySource>;
  readonly #loading = new Map<string, Promise<Dictionary>>();
  readonly #loaded = new Map<string, Dictionary>();

  constructor(
    customSources: Readonly<Record<string, DictionarySource>>,
    private readonly logger: Logger,
  ) {
    this.#sources = new Map([
      ...BUNDLED_DICTIONARIES.map((name) => [name, name] as const),
      ...Object.entries(customSources),
    ]);
  }

  get names(): string[] {
    return [...this.#sources.keys()];
  }

  getLoaded(name: string): Dictionary | undefined {
    return this.#loaded.get(name);
  }

  /** Throws if a source is invalid. A spelling dictionary is built now, since that can take minutes the first time. */
  async prepare(): Promise<void> {
    for (const [name, source] of this.#sources) {
      if (source instanceof Dictionary || (source === name && BUNDLED_DICTIONARIES.includes(name))) continue;
      const { path, ...options } = getLoadOptions(name, source);
      const contents = await readDictionary(path, options);
      if (contents instanceof Dictionary) this.#sources.set(name, contents);
      else if (isHunspellSource(path)) await this.load(name);
    }
    // Otherwise the first game would block the event loop while the default list and its rude words are compiled.
    if (this.#sources.get('en') === 'en') void (await this.load('en')).offensive;
  }

  /**
   * Describes each dictionary that can be loaded. A large list is not built for this, so its `size`, `alphabet` and
   * `skipped` are omitted.
   */
  async describeAll(): Promise<Description[]> {
    const results = await Promise.allSettled(this.names.map((name) => this.#describe(name)));
    return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  }

  /** For a name that a request gives at `pointer`. */
  loadRequested(name = 'en', pointer = '/dictionary'): Promise<Dictionary> {
    if (this.#sources.has(name)) return this.load(name);
    throw new ApiError(
      'invalid-dictionary',
      `There is no dictionary "${name}". This server has ${this.names.join(', ')}.`,
      { pointer },
    );
  }

  /** For the name in a stored game, which another server may have made. */
  load(name: string): Promise<Dictionary> {
    if (!this.#loading.has(name)) this.#loading.set(name, this.#open(name));
    return this.#loading.get(name)!;
  }

  async #describe(name: string): Promise<Description> {
    const source = this.#sources.get(name)!;
    const options = this.#loaded.has(name) || source instanceof Dictionary ? undefined : getLoadOptions(name, source);
    if (options && (await needsLongBuild(options.path))) {
      const { locale, foldAccents } = createLanguage({ ...options, locale: getLocale(options) });
      return {
        name,
        language: locale,
        foldAccents,
        licence: options.licence ?? null,
        marksRude: await willMarkRude(options.path, options),
      };
    }
    const { language, size, alphabet, licence, skipped, marksRude } = await this.load(name);
    const { locale, foldAccents } = language;
    return { name, language: locale, foldAccents, licence, marksRude, size, alphabet, skipped };
  }

  async #open(name: string): Promise<Dictionary> {
    const source = this.#sources.get(name);
    const playerMessage = { code: 'error.dictionary-unavailable', params: { dictionary: name } };
    if (source === undefined) {
      this.logger.error({ dictionary: name }, 'a stored game needs a dictionary that is not offered: add --dictionary');
      const message = `This game needs the dictionary "${name}", which this server does not offer.`;
      throw new ApiError('dictionary-unavailable', message, { retryAfter: 60, playerMessage });
    }
    try {
      const list = Dictionary.open(toSharedMemory(await loadBytes(name, source, this.logger)), name, crc32);
      const dictionary = source instanceof Dictionary ? list.withIndex(source.overrides) : list;
      this.logger.info({ dictionary: name, words: dictionary.size, skipped: dictionary.skipped }, 'dictionary loaded');
      this.#loaded.set(name, dictionary);
      return dictionary;
    } catch (error) {
      this.logger.error({ dictionary: name, cause: (error as Error).message }, 'dictionary failed to load');
      // The failure is cached for one second, and then loading is tried again.
      setTimeout(() => this.#loading.delete(name), 1000).unref();
      throw new ApiError('dictionary-unavailable', `This server cannot load the dictionary "${name}".`, {
        playerMessage,
      });
    }
  }
}
