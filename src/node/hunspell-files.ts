// Decodes and parses the two files of a Hunspell dictionary.
import { isAscii, isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { IterableHunspellReader, parseAff, type AffInfo } from 'hunspell-reader';
import { decodeText } from './decode-text.js';
import type { HunspellFiles } from './find-hunspell.js';

/** What Hunspell itself assumes without a `SET` line. */
const DEFAULT_ENCODING = 'latin1';

/** Latin-1 accepts any bytes, so UTF-8 words would be lost without an error. */
function checkNotUtf8(bytes: Uint8Array): void {
  if (isAscii(bytes) || !isUtf8(bytes)) return;
  throw new Error(
    'its .aff has no SET line, which means Latin-1, but its .dic is UTF-8. Add the line "SET UTF-8", or give encoding=utf-8.',
  );
}

/** `encoding` applies only if the affix file has no `SET` line. */
export async function openHunspellFiles(files: HunspellFiles, encoding?: string): Promise<IterableHunspellReader> {
  const [reader, affBytes] = await Promise.all([
    IterableHunspellReader.createFromFiles(files.aff, files.dic),
    readFile(files.aff),
  ]);
  if (/^(?:\xef\xbb\xbf)?[ \t]*SET[ \t]/m.test(affBytes.toString('latin1'))) return reader;
  const dicBytes = await readFile(files.dic);
  if (encoding === undefined) checkNotUtf8(dicBytes);
  // The library has assumed UTF-8. It takes no other default, and does not export the class of `aff`.
  const Aff = reader.aff.constructor as new (affInfo: AffInfo) => typeof reader.aff;
  const [affText, dicText] = [affBytes, dicBytes].map((bytes) => decodeText(bytes, encoding ?? DEFAULT_ENCODING));
  const lines = dicText!.split('\n').map((line) => line.trim());
  // The first line is the number of entries.
  return new IterableHunspellReader({ aff: new Aff(parseAff(affText!)), dic: lines.slice(1).filter(Boolean) });
}
