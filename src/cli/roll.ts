import { Command, Option } from 'commander';
import { createInvalidOptionError } from '../engine/errors.js';
import type { BoardWithSeed } from '../engine/generator/fit-board.js';
import { resolveRules } from '../engine/rules/rules.js';
import { scoreBoard } from '../engine/solver/score.js';
import { solve } from '../engine/solver/solve.js';
import { DICTIONARY_HELP } from './dictionary-flag.js';
import { addGameOptions, resolveGameFlags, type GameFlags } from './options.js';
import { formatBoardLine, describeTotals, drawGrid, print } from './output.js';
import { addPictureOptions, drawBoardPicture, type PictureFlags } from './picture-flags.js';
import { addTargetOptions, generateBoards, readTarget, type TargetFlags } from './target-flags.js';

interface RollFlags extends GameFlags, TargetFlags, PictureFlags {
  readonly json?: boolean;
  readonly words?: boolean;
}

const FLUSH_LENGTH = 1 << 14;

async function runRoll(flags: RollFlags, command: Command): Promise<void> {
  if (flags.svg && flags.count > 1)
    throw createInvalidOptionError('', '--svg draws one board, so it cannot go with --count.');
  const { cover, smallest } = resolveRules(flags.rules);
  // Under these rules the words to plant are the words to find, as on a sheet.
  const wordFlags =
    (cover || smallest) && !flags.requiredWords
      ? { ...flags, requiredWords: flags.include, include: undefined }
      : flags;
  const { dictionary, ...options } = await resolveGameFlags(wordFlags);
  const { rules } = options;
  const target = await readTarget(wordFlags);

  function formatBoard(board: BoardWithSeed): string {
    const { tiles, bonuses, cover, seed, boardsScored } = board;
    if (flags.svg) return drawBoardPicture(board, dictionary, rules, flags);
    if (flags.json) {
      const totals = (flags.words ? solve : scoreBoard)(board, dictionary, rules);
      return JSON.stringify({ tiles, bonuses, cover, seed, ...totals, boardsScored }) + '\n';
    }
    if (!process.stdout.isTTY) return formatBoardLine(board) + '\n';
    return `${drawGrid(board, rules)}${describeTotals(scoreBoard(board, dictionary, rules))}; seed ${seed}\n`;
  }

  let output = '';
  try {
    for (const board of generateBoards(command, dictionary, { ...options, target })) {
      output += formatBoard(board);
      if (output.length < FLUSH_LENGTH && !target) continue;
      await print(output);
      output = '';
    }
  } finally {
    await print(output);
  }
}

export function createRollCommand(): Command {
  const command = addTargetOptions(addGameOptions(new Command('roll')))
    .description('roll boards, to order if you like: drawn on a terminal, else one a line')
    .option('--json', 'print a JSON object a line')
    .addOption(
      new Option('--words', 'the same, with the words and their paths')
        .implies({ json: true })
        .conflicts(['svg', 'show']),
    );
  return addPictureOptions(command)
    .addHelpText(
      'after',
      `\nExample:\n  wordgrid roll --seed party --include birthday --min-words 150 --svg > board.svg\n${DICTIONARY_HELP}`,
    )
    .action(runRoll);
}
