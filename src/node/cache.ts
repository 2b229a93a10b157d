// Compiled Hunspell dictionaries in the user's cache directory, by a hash of all that went into them.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import envPaths from 'env-paths';
import { Dictionary } from '../engine/dictionary/dictionary.js';
import { resolvePackagePath } from './package-files.js';

/** Increase this when the same files compile to other words or letters, since builds can share a manifest. */
const COMPILER_REVISION = 2;

export async function getCacheFile(sources: readonly string[], options: object): Promise<string> {
  // Grapheme cluster boundaries depend on the Unicode version.
  const hash = createHash('sha256').update(JSON.stringify([COMPILER_REVISION, process.versions.unicode, options]));
  // The manifest identifies this release, since another release may compile the same files differently.
  for (const bytes of await Promise.all([resolvePackagePath('package.json'), ...sources].map((path) => readFile(path))))
    hash.update(bytes);
  return join(envPaths('wordgrid', { suffix: '' }).cache, `${hash.digest('hex').slice(0, 32)}.wgd`);
}

/** Undefined if the file is missing or damaged. */
export async function readCache(file: string, name: string): Promise<Dictionary | undefined> {
  try {
    return Dictionary.open(await readFile(file), name, crc32);
  } catch {
    return undefined;
  }
}

/** A directory that cannot be written only costs a build at each start. */
export async function writeCache(file: string, dictionary: Dictionary): Promise<void> {
  // Renamed when it is whole, since another process may be reading or writing the same file.
  const partial = `${file}.${randomUUID()}`;
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(partial, dictionary.toBytes());
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    process.emitWarning(`wordgrid cannot cache the dictionary "${dictionary.name}": ${(error as Error).message}`);
  }
}
