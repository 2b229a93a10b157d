import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseBoard, rollBoard, scoreBoard } from 'wordgrid';
import { loadDictionary } from 'wordgrid/node';
import { createSeededRandom, toShuffled } from '../src/engine/dice/random.js';
import { CLI_PATH, launchServer } from '../test/support/processes.js';
import { formatNumber, createRange, formatRatio, printTable, measureCallRate, type Settings } from './measure.js';

const PEAK_RSS_REPORTER = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export async function benchmarkCommands({ words, seed }: Settings): Promise<void> {
  const directory = mkdtempSync(join(tmpdir(), 'wordgrid-bench-'));
  const compiledPath = join(directory, 'words.wgd');
  const printRow = printTable('Commands, start to finish', 'command', 'ms', 'peak resident, MB');
  function timeCommand(label: string, ...args: string[]): number {
    const start = performance.now();
    const { stderr, status } = spawnSync(process.execPath, ['--import', PEAK_RSS_REPORTER, CLI_PATH, ...args], {
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
    });
    const ms = performance.now() - start;
    if (status !== 0) throw new Error(`${label}: ${stderr}`);
    printRow(label, ms, Number(stderr.trim().split('\n').at(-1)) / 1000);
    return ms;
  }
  function writeBoardFile(name: string, ...rollArgs: string[]): string {
    writeFileSync(
      join(directory, name),
      execFileSync(process.execPath, [CLI_PATH, 'roll', '--seed', String(seed), ...rollArgs], { maxBuffer: 1 << 28 }),
    );
    return join(directory, name);
  }

  timeCommand('compile', 'compile', words === 'en' ? 'data/en/words.txt' : words, compiledPath);
  timeCommand('solve, 4x4', 'solve', writeBoardFile('small.txt'), '-d', compiledPath);
  timeCommand(
    'solve, 100x100',
    'solve',
    writeBoardFile('large.txt', '--rows', '100', '--cols', '100'),
    '-d',
    compiledPath,
  );
  timeCommand(
    'solve, bonuses and two wildcards',
    'solve',
    writeBoardFile('wild.txt', '--rules', '{"extends":"bonus","wildcards":2}'),
    '--rules',
    'bonus',
  );
  const commonWords = [...(await loadDictionary('en-common')).words()].filter(
    ({ length }) => length >= 5 && length <= 8,
  );
  for (const count of [20, 100]) {
    const includedWords = toShuffled(commonWords, createSeededRandom(`${seed}`))
      .slice(0, count)
      .join();
    timeCommand(
      `roll, the smallest board for ${count} words`,
      'roll',
      '--seed',
      String(seed),
      '--include',
      includedWords,
      '--smallest',
    );
  }
  timeCommand('roll, 100,000 boards', 'roll', '--count', '100000');
  timeCommand('roll, 100 boards of 300 words', 'roll', '--count', '100', '--min-words', '300');
  timeCommand('sheet, 30 puzzles', 'sheet', '--count', '30');
  timeCommand('sheet, 500 puzzles', 'sheet', '--count', '500');
  timeCommand('optimize, 100,000 boards', 'optimize', '--max-boards', '100000', '-d', compiledPath);
  timeCommand('score, 100,000 boards', 'score', writeBoardFile('some.txt', '--count', '100000'), '-d', compiledPath);
  const millionBoardsMs = timeCommand(
    'score, 1,000,000 boards',
    'score',
    writeBoardFile('many.txt', '--count', '1000000'),
    '-d',
    compiledPath,
  );
  const start = performance.now();
  const server = await launchServer();
  printRow('serve, until it listens', performance.now() - start, '');
  await server.stop();

  const dictionary = await loadDictionary(compiledPath);
  const boards = createRange(8000).map((index) =>
    parseBoard(rollBoard(dictionary, { seed: `${seed} ${index}` }).tiles),
  );
  const { perSecond } = measureCallRate(boards, (board) => scoreBoard(board, dictionary).totalPoints);
  console.log(
    `\n\`score\` does ${formatNumber(1e9 / millionBoardsMs)} boards a second, ${formatRatio(1e9 / millionBoardsMs, perSecond)} the library.`,
  );
  rmSync(directory, { recursive: true });
}
