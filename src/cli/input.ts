import { createReadStream, statSync } from 'node:fs';
import { collapseSpaces } from '../engine/dictionary/phrases.js';
import { createInvalidOptionError, type WordgridError } from '../engine/errors.js';
import type { Decoder } from '../node/decode-text.js';

/** An argument of the form `PATH[,encoding=LABEL][,column=N]`. The path `-` is standard input. */
export interface FileArgument {
  readonly path: string;
  readonly encoding?: string;
  /** A number from 1, a title, or `all`. */
  readonly column?: number | string;
}

export function parseFileArgument(argument: string): FileArgument {
  const [path = '', ...options] = argument.split(/,(?=(?:encoding|column)=.)/);
  const { encoding, column } = Object.fromEntries(
    options.map((option) => option.split(/=(.*)/, 2) as [string, string]),
  );
  return { path, encoding, column: Number(column) || column };
}

/** Whether `path` exists and is not a directory. */
export function isExistingFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** An option of a file as it is written, such as `words.csv,column`. */
export const formatFileOption = (path: string, option: 'column' | 'encoding'): string =>
  `${path === '-' ? 'FILE' : path},${option}`;

export function createReadError(path: string, cause: string): WordgridError {
  return createInvalidOptionError(
    '',
    `Cannot read ${path === '-' ? 'standard input' : path}: ${collapseSpaces(cause)}`,
  );
}

/** A file's text, in chunks. */
export async function* readTextChunks({ path, encoding }: FileArgument): AsyncGenerator<string> {
  const { createDecoder } = await import('../node/decode-text.js');
  let decode: Decoder | undefined;
  try {
    for await (const bytes of path === '-' ? process.stdin : createReadStream(path)) {
      decode ??= createDecoder(bytes as Buffer, encoding, formatFileOption(path, 'encoding'));
      yield decode(bytes as Buffer, { stream: true });
    }
    if (decode) yield decode(new Uint8Array());
  } catch (error) {
    throw createReadError(path, (error as Error).message);
  }
}

/** A file's whole text. Throws if it has more than `maxLength` characters. */
export async function readText(file: FileArgument, maxLength: number): Promise<string> {
  let text = '';
  for await (const chunk of readTextChunks(file)) {
    text += chunk;
    if (text.length > maxLength) throw createReadError(file.path, `it is too long (limit: ${maxLength} characters).`);
  }
  return text;
}
