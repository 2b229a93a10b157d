// The flags of `roll` and `sheet` that constrain boards.
import type { Command } from 'commander';
import type { Dictionary } from '../engine/dictionary/dictionary.js';
import { rollFitBoard, type BoardWithSeed } from '../engine/generator/fit-board.js';
import { rollBoard, type RollOptions } from '../engine/generator/roll.js';
import type { Target } from '../engine/generator/target.js';
import { readWords } from './own-words.js';
import { createSeedOption, createIntegerParser, createWordsOption, createSpanningWordOption } from './options.js';

export interface TargetFlags extends Omit<Target, 'noDeadTiles'> {
  readonly seed: string;
  readonly count: number;
  readonly deadTiles: boolean;
  readonly spanningWord?: string;
}

export function addTargetOptions(command: Command): Command {
  const parseCount = createIntegerParser(0);
  return command
    .addOption(createSeedOption())
    .option('-n, --count <n>', 'how many boards', createIntegerParser(1), 1)
    .option('--min-words <n>', 'at least this many required words', parseCount)
    .option('--max-words <n>', 'at most this many required words', parseCount)
    .option('--min-points <n>', 'at least this many points', parseCount)
    .option('--max-points <n>', 'at most this many points', parseCount)
    .option('--min-longest-word <n>', 'a required word of at least this many letters', parseCount)
    .addOption(createWordsOption('--include', 'words to plant'))
    .addOption(
      createWordsOption('--pick-from', 'for a cover: further words, of which as many are picked as fill the board'),
    )
    .addOption(createSpanningWordOption())
    .addOption(createWordsOption('--exclude', 'words that the board must not spell'))
    .option('--smallest', 'the smallest square that is found to hold the words to plant')
    .option('--no-dead-tiles', 'every tile is in some required word');
}

export async function readTarget(flags: TargetFlags): Promise<Target | undefined> {
  const { minWords, maxWords, minPoints, maxPoints, minLongestWord, smallest, deadTiles } = flags;
  const target: Target = {
    ...{ minWords, maxWords, minPoints, maxPoints, minLongestWord, smallest },
    include: await readWords(flags.include),
    pickFrom: await readWords(flags.pickFrom),
    exclude: await readWords(flags.exclude),
    noDeadTiles: deadTiles ? undefined : true,
  };
  return Object.values(target).some((value) => value !== undefined) ? target : undefined;
}

/** The first board is the one that the library and the API give for the seed. Without a seed, each is a fit one. */
export function* generateBoards(
  command: Command,
  dictionary: Dictionary,
  options: Omit<RollOptions, 'seed'>,
): Generator<BoardWithSeed> {
  const flags = command.opts<TargetFlags>();
  const picksSeed = command.getOptionValueSource('seed') === 'default';
  for (let index = 0; index < flags.count; index++) {
    const rollOptions = {
      seed: index === 0 ? flags.seed : `${flags.seed}-${index + 1}`,
      spanningWord: flags.spanningWord,
      ...options,
    };
    yield picksSeed
      ? rollFitBoard(dictionary, rollOptions)
      : { ...rollBoard(dictionary, rollOptions), seed: rollOptions.seed };
  }
}
