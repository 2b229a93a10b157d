import { Command } from 'commander';
import { MAX_TEXT_LENGTH } from '../engine/board/text.js';
import { WordgridError } from '../engine/errors.js';
import { scoreBoard } from '../engine/solver/score.js';
import type { Totals } from '../engine/solver/solve.js';
import { findHeader, isBlankLine, parseBoardLine, type BoardLine, type Header } from './board-lines.js';
import { DICTIONARY_HELP } from './dictionary-flag.js';
import { GRID_ADVICE, GridCheck } from './grid-check.js';
import { parseFileArgument, readTextChunks, type FileArgument } from './input.js';
import { addGameOptions, resolveGameFlags, type GameFlags } from './options.js';
import { print } from './output.js';

/** Lines in batches: waiting for each one, as `readline` does, would take longer than scoring it. */
async function* readLineBatches(file: FileArgument): AsyncGenerator<string[]> {
  let rest = '';
  for await (const chunk of readTextChunks(file)) {
    // A carriage return at the very end may be half of a line break.
    const lines = (rest + chunk).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop()!;
    yield lines;
    if (rest.length <= MAX_TEXT_LENGTH) continue;
    // A blank line may have any length. Any other line is too long here, and parsing it reports that.
    if (/[^\s,;]/.test(rest)) break;
    rest = rest.slice(-1);
  }
  yield [rest];
}

function formatScore({ text }: BoardLine, totals: Totals, isJson = false): string {
  if (isJson) return JSON.stringify({ board: text, ...totals }) + '\n';
  return `${totals.totalPoints}\t${totals.wordCount - (totals.bonusCount ?? 0)}\t${text}\n`;
}

async function runScore(argument: string, flags: GameFlags & { json?: boolean }): Promise<void> {
  const options = await resolveGameFlags(flags);
  const gridCheck = new GridCheck(flags.rows === undefined && flags.cols === undefined);
  let [lineNumber, boardCount, output] = [0, 0, ''];
  let header: Header | undefined;

  function scoreLine(line: string): void {
    if (header && lineNumber <= header.lineIndex + 1)
      return console.error(`wordgrid: skipped line ${lineNumber} as a header`);
    try {
      const boardLine = parseBoardLine(line, header, options);
      if (!boardLine) return console.error(`wordgrid: skipped line ${lineNumber}, which has no board`);
      gridCheck.addLine(boardLine);
      output += formatScore(boardLine, scoreBoard(boardLine.board, options.dictionary, options.rules), flags.json);
      boardCount++;
    } catch (error) {
      gridCheck.cancel();
      if (!(error instanceof WordgridError)) throw error;
      const advice = boardCount === 0 && error.code === 'invalid-board' && !line.includes('/') ? ` ${GRID_ADVICE}` : '';
      throw new WordgridError(error.code, `line ${lineNumber}: ${error.message}${advice}`);
    }
  }

  async function flushOutput(): Promise<void> {
    if (gridCheck.isPending) return;
    await print(output);
    output = '';
  }

  try {
    for await (const lines of readLineBatches(parseFileArgument(argument))) {
      if (lineNumber === 0) header = findHeader(lines);
      for (const line of lines) {
        lineNumber++;
        if (isBlankLine(line)) gridCheck.endBlock();
        else scoreLine(line);
      }
      await flushOutput();
    }
    gridCheck.endBlock();
  } finally {
    await flushOutput();
  }
}

export function createScoreCommand(): Command {
  return addGameOptions(new Command('score'))
    .description('score a board a line: prints points, required words and the board, split by tabs')
    .argument('[file]', 'a file of boards, or - for standard input', '-')
    .option('--json', 'print a JSON object a line')
    .addHelpText(
      'after',
      `\nIt stops at the first bad line, and names it.\n\nExample:\n  wordgrid roll --count 1000 | wordgrid score | sort -rn | head\n${DICTIONARY_HELP}`,
    )
    .action(runScore);
}
