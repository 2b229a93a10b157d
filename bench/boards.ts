// Measures how often and how fast theme boards and word searches are made.
import { rollBoard, WordgridError, type Dictionary, type RollOptions } from 'wordgrid';
import { loadDictionary } from 'wordgrid/node';
import { createSeededRandom, pickRandom, type Random } from '../src/engine/dice/random.js';
import { computePercentile, createRange, printTable, type Settings } from './measure.js';

const LIST_COUNT = 200;

/** Six to nine words of 48 letters in all, of which the first can span six columns. */
function createThemeList(words: readonly string[], random: Random): string[] {
  for (;;) {
    const list = createRange(6 + random(4)).map(() => pickRandom(words, random));
    if (list.join('').length === 48 && list[0]!.length >= 6 && new Set(list).size === list.length) return list;
  }
}

/** Returns the milliseconds, and the board's rows if there is one. */
function measureRoll(
  dictionary: Dictionary,
  requiredWords: string[],
  options: RollOptions,
): { ms: number; rows?: number } {
  const start = performance.now();
  try {
    const { rows } = rollBoard(dictionary.withOverrides({ requiredWords }), options);
    return { rows, ms: performance.now() - start };
  } catch (error) {
    if (!(error instanceof WordgridError)) throw error;
    return { ms: performance.now() - start };
  }
}

export async function benchmarkBoards({ seed }: Settings): Promise<void> {
  const dictionary = await loadDictionary('en');
  const words = [...(await loadDictionary('en-common')).words()].filter(({ length }) => length >= 4 && length <= 11);
  const random = createSeededRandom(`lists ${seed}`);
  const themeLists = createRange(LIST_COUNT).map(() => createThemeList(words, random));
  const createLists = (listCount: number, wordCount: number): string[][] =>
    createRange(listCount).map(() => createRange(wordCount).map(() => pickRandom(words, random)));
  const scenarios: { name: string; lists: string[][]; rules: RollOptions['rules']; spans?: boolean }[] = [
    { name: 'theme, with a spanning word', lists: themeLists, rules: 'theme', spans: true },
    { name: 'the same, family-safe', lists: themeLists, rules: { extends: 'theme', familySafe: true }, spans: true },
    {
      name: 'the same on hexagons, not family-safe',
      lists: themeLists,
      rules: { extends: 'theme', adjacency: 'hex' },
      spans: true,
    },
    { name: 'word search, 15 words', lists: createLists(20, 15), rules: 'wordsearch' },
    { name: 'word search, 40 words', lists: createLists(10, 40), rules: 'wordsearch' },
  ];
  const printRow = printTable('Boards from common words', 'board', 'made', 'median rows', 'median ms', 'most ms');
  for (const { name, lists, rules, spans } of scenarios) {
    const results = lists.map((list) =>
      measureRoll(dictionary, list, { seed: list.join(), rules, spanningWord: spans ? list[0] : undefined }),
    );
    const [rowCounts, times] = [results.flatMap(({ rows }) => rows ?? []), results.map(({ ms }) => ms)];
    printRow(
      name,
      `${rowCounts.length} of ${lists.length}`,
      computePercentile(rowCounts, 0.5),
      computePercentile(times, 0.5),
      Math.max(...times),
    );
  }
}
