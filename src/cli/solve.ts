import { Command } from 'commander';
import type { Board } from '../engine/board/board.js';
import { MAX_TEXT_LENGTH } from '../engine/board/text.js';
import type { Dictionary } from '../engine/dictionary/dictionary.js';
import { countLetters } from '../engine/dictionary/language.js';
import { createInvalidOptionError } from '../engine/errors.js';
import { formatCount } from '../engine/format-count.js';
import { play } from '../engine/game/play.js';
import { createGame } from '../engine/game/rounds.js';
import { getCurrentBoard } from '../engine/game/state.js';
import { findMissingWords } from '../engine/generator/required-words.js';
import { createRequirementError } from '../engine/rules/combinations.js';
import { resolveCover } from '../engine/rules/cover.js';
import { parseBoard } from '../engine/rules/parse-board.js';
import { describeMissingWords } from '../engine/rules/required.js';
import { needsPointsPreview } from '../engine/rules/ruled-board.js';
import type { Rules } from '../engine/rules/rules.js';
import { solve, type Solution } from '../engine/solver/solve.js';
import { DICTIONARY_HELP } from './dictionary-flag.js';
import { isExistingFile, parseFileArgument, readText } from './input.js';
import {
  addGameOptions,
  createSpanningWordOption,
  createWordsOption,
  resolveGameFlags,
  type GameFlags,
} from './options.js';
import { describeTotals, drawGrid, print } from './output.js';
import { readWords } from './own-words.js';
import { addPictureOptions, drawBoardPicture, type PictureFlags } from './picture-flags.js';

interface SolveFlags extends GameFlags, PictureFlags {
  readonly spanningWord?: string;
  readonly after?: readonly string[];
  readonly refillSeed?: string;
  readonly json?: boolean;
}

// A dot is also a blocked cell, but a mistyped `board.txt` must not be solved as nine tiles.
const isBoardFile = (path: string): boolean =>
  path === '-' || /\.(?:txt|csv|tsv|dat|board)$/i.test(path) || isExistingFile(path);

async function readBoardArgument(boardArguments: readonly string[]): Promise<string> {
  const file = parseFileArgument(boardArguments[0]!);
  return boardArguments.length === 1 && isBoardFile(file.path)
    ? readText(file, MAX_TEXT_LENGTH)
    : boardArguments.join(' ');
}

function reportMissingWords(board: Board, { overrides }: Dictionary, rules: Rules): void {
  const missingWords = findMissingWords(board, [...overrides.required], rules);
  if (missingWords.length > 0) console.error(`wordgrid: ${describeMissingWords(missingWords, board, rules)}`);
}

function formatSpelling({ word, display, spellings }: Solution): string {
  return spellings?.join('/') ?? display ?? word;
}

function formatSection(title: string, items: readonly string[]): string {
  const width = Math.min(process.stdout.columns || 100, 100) - 2;
  const line = new RegExp(`\\S.{0,${Math.max(width - 1, 0)}}(?= |$)|\\S+`, 'gu');
  const separator = items.some((item) => item.includes(' ')) ? ', ' : ' ';
  return items.length === 0 ? '' : `${title} (${items.length})\n  ${items.join(separator).match(line)!.join('\n  ')}\n`;
}

/** Where points depend on the path, each word has its own after it. */
function formatByLength(words: readonly Solution[], showsPoints: boolean): string {
  const groups: string[][] = [];
  for (const solution of words.filter(({ bonus }) => !bonus))
    (groups[countLetters(solution.word)] ??= []).push(
      formatSpelling(solution) + (showsPoints ? `:${solution.points}` : ''),
    );
  const sections = groups.map((group, length) => formatSection(formatCount(length, 'letter'), group)).reverse();
  return sections.join('') + formatSection('bonus words', words.filter(({ bonus }) => bonus).map(formatSpelling));
}

/** Returns the board after `words` have been played on it. */
function playWords(
  board: Board,
  words: readonly string[],
  dictionary: Dictionary,
  rules: Rules,
  refillSeed?: string,
): Board {
  if (rules.afterWord === 'keep') throw createRequirementError('--after', '"afterWord": "drop" or "refill"');
  let game = createGame(dictionary, { tiles: board.tiles, bonuses: board.bonuses, rules, refillSeed }, 0);
  for (const word of words) {
    const outcome = play(game, { type: 'word', word }, dictionary, 0);
    if (!outcome.verdict.accepted)
      throw createInvalidOptionError('', `--after: ${word} is refused as ${outcome.verdict.reason}.`);
    game = outcome.game;
  }
  return getCurrentBoard(game);
}

export function createSolveCommand(): Command {
  return addPictureOptions(addGameOptions(new Command('solve')))
    .description('list every word on a board')
    .argument('<tiles...>', 'the tiles, a file that holds them, or - for standard input')
    .addOption(createSpanningWordOption())
    .addOption(createWordsOption('--after', 'under the rule afterWord: words to play first, in order'))
    .option('--refill-seed <text>', 'what the new tiles follow from (default: the given tiles)')
    .option('--json', 'print Solutions as JSON')
    .addHelpText(
      'after',
      `\nExamples:\n  wordgrid solve PERS/LATG/SINE/TERS\n  wordgrid solve board.txt -d de=/usr/share/dict/ngerman --json\n${DICTIONARY_HELP}`,
    )
    .action(async (boardArguments: string[], flags: SolveFlags) => {
      if (boardArguments.length > 1 && (flags.allowWords ?? flags.banWords ?? flags.requiredWords)) {
        throw createInvalidOptionError(
          '',
          'Split lists of words with commas, and put quotes around a board that has spaces.',
        );
      }
      const options = await resolveGameFlags(flags);
      const { dictionary, rules } = options;
      const [firstBoard, playedWords] = [
        parseBoard(await readBoardArgument(boardArguments), options),
        await readWords(flags.after),
      ];
      const board = playedWords
        ? playWords(firstBoard, playedWords, dictionary, rules, flags.refillSeed)
        : resolveCover(firstBoard, dictionary, rules, flags.spanningWord).board;
      reportMissingWords(firstBoard, dictionary, rules);
      if (flags.svg) return print(drawBoardPicture(board, dictionary, rules, flags));
      const solutions = solve(board, dictionary, rules);
      if (flags.json)
        return print(JSON.stringify(playedWords ? { tiles: board.tiles, ...solutions } : solutions) + '\n');
      const words = formatByLength(solutions.words, needsPointsPreview({ ...board, rules }));
      await print(`${drawGrid(board, rules)}${words}${describeTotals(solutions)}\n`);
    });
}
