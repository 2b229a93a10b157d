import { cpSync } from 'node:fs';
import { join } from 'node:path';

/** Copies the correction files and the bundled dictionaries' rude words to `outputDirectory`, one file per language. */
export function copyRudeWords(dataDirectory: string, outputDirectory: string): void {
  cpSync(join(dataDirectory, 'rude'), outputDirectory, { recursive: true });
  for (const code of ['en', 'nl']) cpSync(join(dataDirectory, code, 'rude.txt'), join(outputDirectory, `${code}.txt`));
}
