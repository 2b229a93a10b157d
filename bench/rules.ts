// Measures the cost of non-classic rules, and the speed and success rate of generating boards for a target under
// them.
import { resolveRules, rollBoard, scoreBoard, solve, WordgridError, type RollOptions, type RulesInput } from 'wordgrid';
import { loadDictionary } from 'wordgrid/node';
import { createSeededRandom, toShuffled } from '../src/engine/dice/random.js';
import {
  formatNumber,
  computePercentile,
  createRange,
  formatRatio,
  printTable,
  measureCallRate,
  type Settings,
} from './measure.js';

const ROUND_COUNT = 5;
const BONUS_SCORING = { scoring: 'bonus', bonuses: { DL: 1, TL: 1, DW: 1, TW: 1 } } as const;
/** Each variant changes one aspect of the classic rules, so all have the same letters and minimum word length. */
const VARIANTS: Readonly<Record<string, RulesInput>> = {
  classic: 'classic',
  'values and bonuses': BONUS_SCORING,
  'vowels and consonants': { scoring: 'penalty' },
  'required: common': { required: 'common' },
  orthogonal: { adjacency: 'orthogonal' },
  wrap: { adjacency: 'wrap' },
  hex: { adjacency: 'hex' },
  line: { adjacency: 'line' },
  'a wildcard': { wildcards: 1 },
  'a wildcard, values and bonuses': { ...BONUS_SCORING, wildcards: 1 },
  'two wildcards': { wildcards: 2 },
};

export async function benchmarkRules({ words, seed }: Settings): Promise<void> {
  const dictionary = await loadDictionary(words);
  for (const [side, count] of [
    [4, 2000],
    [5, 800],
    [12, 60],
    [20, 24],
  ] as const) {
    const runs = Object.entries(VARIANTS).map(([name, input]) => {
      const variantRules = resolveRules(input, dictionary);
      const boards = createRange((count / (1 + 2 * variantRules.wildcards)) | 0).map((index) =>
        rollBoard(dictionary, { seed: `${seed} ${index}`, rules: variantRules, rows: side, cols: side }),
      );
      return {
        name,
        variantRules,
        boards,
        solveMicroseconds: [] as number[],
        scoring: [] as number[],
        wordsPerBoard: 0,
      };
    });
    // The variants are interleaved, since machine speed varies over time.
    for (let round = 0; round < ROUND_COUNT; round++) {
      for (const run of runs) {
        const { total, perSecond } = measureCallRate(
          run.boards,
          (board) => solve(board, dictionary, run.variantRules).wordCount,
        );
        run.wordsPerBoard = total / run.boards.length;
        run.solveMicroseconds.push(1e6 / perSecond);
        run.scoring.push(
          1e6 /
            measureCallRate(run.boards, (board) => scoreBoard(board, dictionary, run.variantRules).wordCount).perSecond,
        );
      }
    }
    const printRow = printTable(
      `Rules on ${side}x${side}, the best of ${ROUND_COUNT} rounds`,
      ...['rules', 'words a board', 'solve, µs', 'x classic', 'x classic for each word', 'scoreBoard, µs', 'x classic'],
    );
    const results = runs.map((run) => ({
      ...run,
      solveMicroseconds: Math.min(...run.solveMicroseconds),
      scoring: Math.min(...run.scoring),
    }));
    const classic = results[0]!;
    for (const { name, wordsPerBoard, solveMicroseconds, scoring } of results) {
      const perWord = formatRatio(solveMicroseconds / wordsPerBoard, classic.solveMicroseconds / classic.wordsPerBoard);
      printRow(
        name,
        wordsPerBoard,
        solveMicroseconds,
        formatRatio(solveMicroseconds, classic.solveMicroseconds),
        perWord,
        scoring,
        formatRatio(scoring, classic.scoring),
      );
    }
  }
}

export async function benchmarkPlanting({ seed }: Settings): Promise<void> {
  const dictionary = await loadDictionary('en');
  const commonWords = [...(await loadDictionary('en-common')).words()].filter(
    ({ length }) => length >= 5 && length <= 8,
  );
  const printRow = printTable(
    'Planting common words of 5 to 8 letters',
    'words',
    'board',
    'lists that fit',
    'median ms',
    'most ms',
  );
  const scenarios: [count: number, lists: number, board: string, options: Partial<RollOptions>][] = [
    [20, 100, '8x8', { rows: 8, cols: 8 }],
    [20, 100, '8x8, family-safe', { rows: 8, cols: 8, rules: 'puzzle' }],
    [20, 20, 'smallest', { target: { smallest: true } }],
    [100, 10, '20x20, family-safe', { rows: 20, cols: 20, rules: 'puzzle' }],
    [100, 5, 'smallest, family-safe', { rules: 'puzzle', target: { smallest: true } }],
  ];
  for (const [count, listCount, board, options] of scenarios) {
    const [times, sides] = [[] as number[], [] as number[]];
    for (const index of createRange(listCount)) {
      const include = toShuffled(commonWords, createSeededRandom(`list ${seed} ${index}`)).slice(0, count);
      const start = performance.now();
      try {
        sides.push(rollBoard(dictionary, { ...options, seed: `${seed}`, target: { ...options.target, include } }).rows);
      } catch (error) {
        if (!(error instanceof WordgridError) || error.code !== 'target-unreachable') throw error;
      }
      times.push(performance.now() - start);
    }
    const sizeSuffix = options.target ? `: a side of ${Math.min(...sides)} to ${Math.max(...sides)}` : '';
    printRow(
      count,
      board + sizeSuffix,
      `${sides.length} of ${listCount}`,
      computePercentile(times, 0.5),
      Math.max(...times),
    );
  }

  const target = { minWords: 30, maxWords: 70, minLongestWord: 8, noDeadTiles: true };
  const start = performance.now();
  for (const day of createRange(365)) rollBoard(dictionary, { seed: `${seed} ${day}`, rules: 'puzzle', target });
  console.log(`\n365 puzzles of \`${JSON.stringify(target)}\` took ${formatNumber(performance.now() - start)} ms.`);
}
