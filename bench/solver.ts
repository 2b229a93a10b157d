import { deepStrictEqual } from 'node:assert';
import { execSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { parseBoard, resolveRules, rollBoard, scoreBoard, solve, type Dictionary } from 'wordgrid';
import { loadDictionary } from 'wordgrid/node';
import {
  createRange,
  formatRatio,
  assertEqualTotals,
  printTable,
  measureCallRate,
  type Settings,
  type Timing,
} from './measure.js';
import { buildTrie, getClassicPoints, findWords, computeScore } from './textbook.js';
import { toTiles, createWorkloads } from './workloads.js';

interface PfBoggle {
  (tiles: string[], words: string[]): { word: string }[];
  initialize(words: string[]): void;
}

/** `command` reads one board per line, and prints their total points and the seconds of its fastest round. */
function timePeer(command: string, boards: readonly string[]): Timing {
  const [total, seconds] = execSync(command, { input: boards.join('\n') + '\n', encoding: 'utf8' })
    .trim()
    .split(/\s+/)
    .map(Number);
  return { total: total!, perSecond: boards.length / seconds! };
}

function timePfBoggle(words: readonly string[], boards: readonly string[]): Timing {
  const pfBoggle = createRequire(import.meta.url)('pf-boggle/src/base-solve') as PfBoggle;
  const list = words.map((word) => word.toUpperCase());
  pfBoggle.initialize(list);
  const inputs = boards.map((board) =>
    toTiles(board)
      .flat()
      .map((tile) => tile.toUpperCase()),
  );
  return measureCallRate(inputs, (tiles) =>
    [...new Set(pfBoggle(tiles, list).map(({ word }) => word))].reduce((sum, word) => sum + getClassicPoints(word), 0),
  );
}

const listWords = (dictionary: Dictionary): string[] =>
  Array.from(dictionary.words(), (word) => word.toLowerCase()).filter((word) => word.length >= 3);

type Shape = readonly [side: number, count: number];

function measureBoardSizes(label: string, dictionary: Dictionary, seed: number, shapes: readonly Shape[]): void {
  const runs = shapes.map(([side, count]) => {
    const rules = resolveRules(side === 6 ? 'super' : 'classic', dictionary);
    const boards = createRange(count).map((index) =>
      rollBoard(dictionary, { seed: `${seed} ${index}`, rules, rows: side, cols: side }),
    );
    return {
      side,
      rules,
      boards,
      wordgridTiming: measureCallRate(boards, (board) => solve(board, dictionary, rules).words.length),
    };
  });
  // Built after wordgrid is timed, since the trie's millions of objects would slow garbage collection during that
  // run.
  const trie = buildTrie(listWords(dictionary));
  const printRow = printTable(`solve on ${label}`, 'board', 'boards a second', 'x textbook', 'µs a cell');
  for (const { side, rules, boards, wordgridTiming } of runs) {
    const lowerCase = boards.map(({ tiles }) => tiles.map((line) => line.map((tile) => tile.toLowerCase())));
    const textbook = measureCallRate(
      lowerCase,
      (tiles) => [...findWords(tiles, trie)].filter((word) => word.length >= rules.minLength).length,
    );
    boards.forEach((board, index) => {
      const expected = [...findWords(lowerCase[index]!, trie)].filter((word) => word.length >= rules.minLength);
      deepStrictEqual(
        new Set(solve(board, dictionary, rules).words.map(({ word }) => word.toLowerCase())),
        new Set(expected),
      );
    });
    printRow(
      `${side}x${side} ${rules.name}`,
      wordgridTiming.perSecond,
      formatRatio(wordgridTiming.perSecond, textbook.perSecond),
      1e6 / wordgridTiming.perSecond / side ** 2,
    );
  }
}

export async function benchmarkSolver({ words: source, seed, peer }: Settings): Promise<void> {
  const dictionary = await loadDictionary(source);
  const words = listWords(dictionary);
  const trie = buildTrie(words);
  const workloads = createWorkloads(seed);
  const printRow = printTable(
    'Boards a second',
    'workload',
    'textbook',
    'peer',
    'scoreBoard',
    'x textbook',
    'x peer',
    'solve',
    'x textbook',
    'x peer',
  );
  let solveDice4: Timing | undefined;
  for (const [name, letters] of Object.entries(workloads)) {
    const boards = letters.map((board) => parseBoard(toTiles(board)));
    const textbook = measureCallRate(letters.map(toTiles), (tiles) => computeScore(tiles, trie));
    const peerTiming = peer === undefined ? undefined : timePeer(peer, letters);
    const wordgridTiming = [
      measureCallRate(boards, (board) => scoreBoard(board, dictionary).totalPoints),
      measureCallRate(boards, (board) => solve(board, dictionary).totalPoints),
    ];
    assertEqualTotals(name, textbook.total, peerTiming?.total, ...wordgridTiming.map(({ total }) => total));
    solveDice4 ??= wordgridTiming[1];
    printRow(
      name,
      textbook.perSecond,
      peerTiming?.perSecond ?? '',
      ...wordgridTiming.flatMap(({ perSecond }) => [
        perSecond,
        formatRatio(perSecond, textbook.perSecond),
        formatRatio(perSecond, peerTiming?.perSecond),
      ]),
    );
  }

  const sample = workloads.dice4.slice(0, 1000);
  const pfBoggle = timePfBoggle(words, sample);
  assertEqualTotals(
    'pf-boggle',
    pfBoggle.total,
    sample.reduce((sum, board) => sum + computeScore(toTiles(board), trie), 0),
  );
  console.log(
    `\nAll totals are equal. On dice4, solve is ${formatRatio(solveDice4!.perSecond, pfBoggle.perSecond)} pf-boggle.`,
  );
}

export async function benchmarkLargeBoards({ words, seed }: Settings): Promise<void> {
  measureBoardSizes('larger boards', await loadDictionary(words), seed, [
    [6, 1500],
    [10, 400],
    [32, 30],
    [100, 4],
  ]);
}

/** The textbook solver's trie for the full Polish list uses about 2 GB. */
export async function benchmarkPolishSolver({ polish, seed }: Settings): Promise<void> {
  if (!polish) return console.log('\nSkipped the Polish list: give --polish.');
  const dictionary = await loadDictionary(polish, { locale: 'pl' });
  measureBoardSizes(`the Polish list (${dictionary.alphabet.length} letters)`, dictionary, seed, [
    [4, 2000],
    [5, 600],
    [10, 60],
    [32, 8],
    [100, 2],
  ]);
}
