#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { WordgridError } from '../engine/errors.js';
import { resolvePackagePath } from '../node/package-files.js';
import { createCompileCommand } from './compile.js';
import { createOptimizeCommand } from './optimize.js';
import { createRollCommand } from './roll.js';
import { createScoreCommand } from './score.js';
import { createServeCommand } from './serve.js';
import { createSheetCommand } from './sheet.js';
import { createSolveCommand } from './solve.js';
import { createBackupCommand, createMigrateCommand } from './transfer.js';

const EXIT_FAILED = 1;
const EXIT_BAD_INPUT = 2;
/** The library's errors name its own options. */
const FLAGS_BY_OPTION = { allowWords: '--allow-words', banWords: '--ban-words', requiredWords: '--required-words' };

// EPIPE means that a reader such as `head` has closed the pipe, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`wordgrid: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : EXIT_FAILED);
});

const manifest = readFileSync(resolvePackagePath('package.json'), 'utf8');
const { version, engines } = JSON.parse(manifest) as { version: string; engines: { node: string } };

// npm only warns of an older Node, on which a server would start and then fail at its first request.
const minNodeVersion = Number(/\d+/.exec(engines.node)![0]);
if (parseInt(process.versions.node) < minNodeVersion) {
  console.error(`wordgrid: this needs Node ${minNodeVersion} or later, and is running on ${process.versions.node}.`);
  process.exit(EXIT_FAILED);
}

const program = new Command('wordgrid')
  .description('Boggle-style word grids: a game server, a solver and a board generator.')
  .version(version)
  .addHelpText('after', '\nExit codes: 0 done, 1 failed or out of reach, 2 bad input, 130 interrupted.')
  .exitOverride();
for (const command of [
  createServeCommand,
  createSolveCommand,
  createScoreCommand,
  createRollCommand,
  createSheetCommand,
  createOptimizeCommand,
  createCompileCommand,
  createBackupCommand,
  createMigrateCommand,
]) {
  program.addCommand(command().copyInheritedSettings(program));
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else {
    const { message } = error as Error;
    console.error(`wordgrid: ${message}`);
    for (const [option, flag] of Object.entries(FLAGS_BY_OPTION))
      if (message.includes(option)) console.error(`wordgrid: the flag for ${option} is ${flag}.`);
    process.exitCode =
      error instanceof WordgridError && error.code.startsWith('invalid-') ? EXIT_BAD_INPUT : EXIT_FAILED;
  }
}
