import { InvalidArgumentError, type Command } from 'commander';
import { resolveRules } from '../engine/rules/rules.js';
import type { RulesInput } from '../engine/rules/schema.js';
import { createReadError, parseFileArgument, readText } from './input.js';

const MAX_FILE_LENGTH = 1 << 20;

const isRulesFile = (value: unknown): value is string =>
  typeof value === 'string' && /\.json$/i.test(parseFileArgument(value).path);

function validateRules(rules: unknown): RulesInput {
  resolveRules(rules as RulesInput);
  return rules as RulesInput;
}

/** A file's path is returned as it is, for `loadRulesFile`. */
export function parseRulesFlag(argument: string): RulesInput {
  const text = argument.trim();
  try {
    if (text.startsWith('{')) return validateRules(JSON.parse(text));
    return isRulesFile(argument) ? (argument as RulesInput) : validateRules(text.toLowerCase());
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

/** Replaces a path in `--rules` with the file's rules. It is a hook, since a flag's parser cannot be asynchronous. */
export async function loadRulesFile(command: Command): Promise<void> {
  const argument: unknown = command.getOptionValue('rules');
  if (!isRulesFile(argument)) return;
  const file = parseFileArgument(argument);
  const text = await readText(file, MAX_FILE_LENGTH);
  try {
    command.setOptionValue('rules', validateRules(JSON.parse(text)));
  } catch (error) {
    throw createReadError(file.path, (error as Error).message);
  }
}
