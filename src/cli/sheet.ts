import { Command } from 'commander';
import type { Board } from '../engine/board/board.js';
import type { Dictionary } from '../engine/dictionary/dictionary.js';
import { createInvalidOptionError } from '../engine/errors.js';
import { renderSheetHtml, type SheetPuzzle } from '../engine/game/sheet.js';
import { getRequestedSize } from '../engine/generator/roll.js';
import type { Target } from '../engine/generator/target.js';
import { applyRules } from '../engine/rules/paths.js';
import type { Rules } from '../engine/rules/rules.js';
import type { RuleOverrides } from '../engine/rules/schema.js';
import { solve } from '../engine/solver/solve.js';
import { omitUndefinedFields } from '../engine/validation.js';
import { loadTranslator, listLocales } from '../node/translators.js';
import { DICTIONARY_HELP } from './dictionary-flag.js';
import { addGameOptions, resolveGameFlags, type GameFlags } from './options.js';
import { print } from './output.js';
import { addTargetOptions, generateBoards, readTarget, type TargetFlags } from './target-flags.js';

interface SheetFlags extends GameFlags, TargetFlags {
  readonly title?: string;
  readonly locale: string;
  readonly wordBank?: boolean;
}

const MAX_PUZZLES = 500;
/** More blanks than this fill pages, which nobody means to print. */
const MAX_WORDS = 300;

/** What fits one page and takes a quarter of an hour. */
function getDefaultTarget(cells: number, { adjacency }: Rules): Target {
  return {
    minWords: Math.min(cells, 20),
    maxWords: Math.max(40, Math.min(2.5 * cells, MAX_WORDS) | 0),
    noDeadTiles: cells >= 16 && adjacency !== 'line',
  };
}

/** Overrides change the sheet's own rules, and any rules are family-safe unless they say otherwise. */
function getSheetRules({ rules = {} }: SheetFlags, hasOwnWords: boolean): RuleOverrides {
  const given = typeof rules === 'string' ? { extends: rules } : rules;
  return { extends: given.name ?? 'puzzle', familySafe: true, ...(hasOwnWords && { minLength: 1 }), ...given };
}

function createSheetPuzzle(board: Board, dictionary: Dictionary, rules: Rules): SheetPuzzle {
  const words = solve(board, dictionary, rules).words.filter(({ bonus }) => !bonus);
  if (words.length > MAX_WORDS) {
    throw createInvalidOptionError(
      '',
      `A board has ${words.length} words to find, and a sheet takes ${MAX_WORDS}. Give --max-words, or your own words.`,
    );
  }
  return { board: applyRules(board, dictionary, rules), words };
}

async function runSheet(flags: SheetFlags, command: Command): Promise<void> {
  if (flags.count > MAX_PUZZLES) throw createInvalidOptionError('', `A sheet takes up to ${MAX_PUZZLES} puzzles.`);
  const translator = loadTranslator(flags.locale);
  const { title = translator.format('sheet.title'), wordBank } = flags;
  const hasCountConstraint = [flags.minWords, flags.maxWords, flags.minPoints, flags.maxPoints].some(
    (amount) => amount !== undefined,
  );
  // Words to plant are the words to find, unless the flags ask for an amount.
  const [requiredWords, include] =
    hasCountConstraint || flags.requiredWords ? [flags.requiredWords, flags.include] : [flags.include];
  const { dictionary, ...options } = await resolveGameFlags({
    ...flags,
    rules: getSheetRules(flags, (requiredWords ?? flags.pickFrom) !== undefined),
    requiredWords,
  });
  const { rules } = options;
  const { rows, cols } = getRequestedSize(options, rules);
  const isSized = (flags.rows ?? flags.cols) !== undefined;
  const defaultTarget =
    rules.cover || (hasCountConstraint && !requiredWords)
      ? {}
      : requiredWords
        ? { smallest: !isSized }
        : getDefaultTarget(rows * cols, rules);
  const target = { ...defaultTarget, ...omitUndefinedFields((await readTarget({ ...flags, include })) ?? {}) };
  const boards = [...generateBoards(command, dictionary, { ...options, target })];
  const puzzles = boards.map((board) => createSheetPuzzle(board, dictionary, rules));
  const hasOwnWords = requiredWords !== undefined || rules.cover;
  if (!hasOwnWords && !puzzles.some(({ words }) => words.some(({ common }) => common)))
    console.error(
      `wordgrid: "${dictionary.name}" marks none of these words as common, so many may be obscure. Give --include, or the dictionary's common= option.`,
    );
  await print(renderSheetHtml(puzzles, { title, wordBank, translator, locale: dictionary.language.code }));
}

export function createSheetCommand(): Command {
  return addTargetOptions(addGameOptions(new Command('sheet'), 'puzzle'))
    .description('print puzzles and their answer keys, as one HTML file for paper')
    .option('-t, --title <text>', 'the title of each page (default: "Word grid", in the language of --locale)')
    .option('--locale <tag>', `the language of the instructions: ${listLocales().join(', ')}`, 'en')
    .option('--word-bank', 'list the words to find, in place of the blanks')
    .addHelpText(
      'after',
      `\nWith words of your own, the sheet asks for just those, on the smallest board that holds them.\n\nExamples:\n  wordgrid sheet --count 5 > puzzles.html\n  wordgrid sheet --title "Week 12" --include spelling.txt > week-12.html\n${DICTIONARY_HELP}`,
    )
    .action(runSheet);
}
