import { existsSync, realpathSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { createInvalidOptionError } from '../engine/errors.js';
import { formatCount } from '../engine/format-count.js';
import { DICTIONARY_HELP, parseDictionaryFlag, type DictionaryFlag } from './dictionary-flag.js';
import { openDictionary } from './open-dictionary.js';
import { print } from './output.js';

async function runCompile(
  flag: DictionaryFlag,
  positional: string | undefined,
  flags: { output?: string; compact?: boolean },
): Promise<void> {
  const { path } = flag;
  const dictionary = await openDictionary(flag);
  const output = flags.output ?? positional ?? `${dictionary.name}.wgd`;
  if (existsSync(output) && existsSync(path) && realpathSync(output) === realpathSync(path)) {
    throw createInvalidOptionError('', `The output would overwrite the list ${path}.`);
  }
  await writeFile(output, dictionary.toBytes({ compact: flags.compact }));
  await print(
    `${output}: ${formatCount(dictionary.size, 'word')} in ${dictionary.language.locale}, ${dictionary.skipped} left out\n`,
  );
}

export function createCompileCommand(): Command {
  return new Command('compile')
    .description('save a word list in the binary form that loads at once, in a browser too')
    .argument('<list>', 'the word list, as [NAME=]SOURCE[,OPTION]...', parseDictionaryFlag)
    .argument('[output]', 'the file to write (default: NAME.wgd)')
    .option('-o, --output <file>', 'the same as [output]')
    .option('--compact', 'for browsers: half the size once gzipped, but slower to open')
    .addHelpText(
      'after',
      `\nExample:\n  wordgrid compile pl=/usr/share/dict/polish,no-names pl.wgd\n${DICTIONARY_HELP}`,
    )
    .action(runCompile);
}
