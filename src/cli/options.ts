import { randomBytes } from 'node:crypto';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Dictionary } from '../engine/dictionary/dictionary.js';
import { LIMITS } from '../engine/limits.js';
import { RULE_SETS } from '../engine/rules/presets.js';
import { resolveRules, type Rules } from '../engine/rules/rules.js';
import type { RulesInput } from '../engine/rules/schema.js';
import { BUNDLED_DICTIONARIES } from '../node/load-dictionary.js';
import { parseDictionaryFlag, type DictionaryFlag } from './dictionary-flag.js';
import { readWords } from './own-words.js';
import { openDictionary } from './open-dictionary.js';
import { loadRulesFile, parseRulesFlag } from './rules-flag.js';

export interface GameFlags {
  readonly dictionary?: DictionaryFlag;
  readonly rules?: RulesInput;
  readonly rows?: number;
  readonly cols?: number;
  readonly allowWords?: readonly string[];
  readonly banWords?: readonly string[];
  readonly requiredWords?: readonly string[];
}

export function createIntegerParser(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(
      `It must be a whole number from ${min}${max === Number.MAX_SAFE_INTEGER ? '' : ` to ${max}`}.`,
    );
  };
}

const appendValue = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

export function createWordsOption(flag: string, description: string): Option {
  return new Option(`${flag} <words|file>`, `${description}, split by commas or in a file; may be repeated`).argParser(
    appendValue,
  );
}

export function addGameOptions(command: Command, defaultRules = 'classic'): Command {
  return command
    .hook('preAction', loadRulesFile)
    .option(
      '-d, --dictionary <name|path>',
      `${BUNDLED_DICTIONARIES.join(', ')}, a language code, or [NAME=]SOURCE[,OPTION]... (default: en)`,
      parseDictionaryFlag,
    )
    .option(
      '-r, --rules <name|json|file>',
      `${Object.keys(RULE_SETS).join(', ')}, or overrides as JSON or in a .json file (default: ${defaultRules})`,
      parseRulesFlag,
    )
    .option('--rows <n>', 'rows of the board', createIntegerParser(1, LIMITS.boardCells))
    .option('--cols <n>', 'columns of the board', createIntegerParser(1, LIMITS.boardCells))
    .addOption(createWordsOption('--allow-words', 'words that count though the dictionary lacks them'))
    .addOption(createWordsOption('--ban-words', 'words that do not count'))
    .addOption(createWordsOption('--required-words', 'exactly the words to find, known to the dictionary or not'));
}

export const createSpanningWordOption = (): Option =>
  new Option('--spanning-word <word>', 'for a cover: the required word that touches two opposite edges');

export function createSeedOption(): Option {
  return new Option('-s, --seed <text>', 'the same seed gives the same result').default(
    randomBytes(6).toString('hex'),
    'random',
  );
}

export async function resolveGameFlags(
  flags: GameFlags,
): Promise<{ dictionary: Dictionary; rules: Rules; rows?: number; cols?: number }> {
  const { dictionary: flag = { path: 'en' } } = flags;
  const list = await openDictionary(flag);
  const dictionary = list.withOverrides({
    allowWords: await readWords(flags.allowWords),
    banWords: await readWords(flags.banWords),
    requiredWords: await readWords(flags.requiredWords),
  });
  const rules = resolveRules(flags.rules, dictionary);
  if (resolveRules(flags.rules).familySafe && !rules.familySafe)
    console.error(
      `wordgrid: ${flag.path} marks no rude words, so familySafe keeps none out. Name them with rude=PATH.`,
    );
  return { dictionary, rules, rows: flags.rows, cols: flags.cols };
}
