import { Command } from 'commander';
import { formatCount } from '../engine/format-count.js';
import { DEFAULT_MAX_BOARDS } from '../engine/generator/optimize.js';
import { optimizeInParallel } from '../node/optimize.js';
import { DICTIONARY_HELP } from './dictionary-flag.js';
import { addGameOptions, resolveGameFlags, createSeedOption, createIntegerParser, type GameFlags } from './options.js';
import { formatBoardLine, drawGrid, print } from './output.js';

interface OptimizeFlags extends GameFlags {
  readonly seed: string;
  readonly maxBoards: number;
  readonly threads?: number;
  readonly json?: boolean;
}

const EXIT_INTERRUPTED = 130;

async function runOptimize(flags: OptimizeFlags): Promise<void> {
  const { seed, maxBoards, threads } = flags;
  const { dictionary, ...options } = await resolveGameFlags(flags);
  const interruption = new AbortController();
  // Not `once`: under npx, one Ctrl-C arrives twice.
  process.on('SIGINT', () => interruption.abort());

  const { SingleBar, Presets } = await import('cli-progress');
  const format = '{bar} {percentage}% | {value} boards | best {best}';
  const bar = new SingleBar(
    { format, barsize: 24, clearOnComplete: true, noTTYOutput: true, notTTYSchedule: 2000 },
    Presets.shades_classic,
  );
  bar.start(maxBoards, 0, { best: 0 });
  const best = await optimizeInParallel(dictionary, {
    ...options,
    seed,
    maxBoards,
    threads,
    signal: interruption.signal,
    onProgress: ({ boardsScored, totalPoints }) => bar.update(boardsScored, { best: totalPoints }),
  }).finally(() => bar.stop());

  const summary = `${formatBoardLine(best)}\n${formatCount(best.totalPoints, 'point')}, the best of ${formatCount(best.boardsScored, 'board')}; seed ${seed}\n`;
  await print(flags.json ? JSON.stringify({ ...best, seed }) + '\n' : drawGrid(best, options.rules) + summary);
  if (interruption.signal.aborted) process.exitCode = EXIT_INTERRUPTED;
}

export function createOptimizeCommand(): Command {
  return addGameOptions(new Command('optimize'))
    .description('search for the highest-scoring board; Ctrl-C prints the best so far')
    .addOption(createSeedOption())
    .option('--max-boards <n>', 'how many boards to score', createIntegerParser(1, 1e9), DEFAULT_MAX_BOARDS)
    .option(
      '--threads <n>',
      'threads to use; the result is the same (default: one for each core)',
      createIntegerParser(1, 1024),
    )
    .option('--json', 'print { tiles, totalPoints, boardsScored, seed }')
    .addHelpText('after', `\nExample:\n  wordgrid optimize --rows 5 --cols 5 --max-boards 5000000\n${DICTIONARY_HELP}`)
    .action(runOptimize);
}
