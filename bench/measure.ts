export interface Settings {
  /** The name of a bundled dictionary, or the path of a word list. */
  readonly words: string;
  readonly seed: number;
  readonly peer: string | undefined;
  /** The path of a Polish list: millions of words, and more than 32 letters. */
  readonly polish: string | undefined;
  readonly seconds: number;
  readonly hostileSeconds: number;
  /** Selects the rows or stores whose names contain this text. */
  readonly only: string;
}

export interface Timing {
  readonly perSecond: number;
  readonly total: number;
}

/** Times the fastest of three rounds over `inputs`, after a warm-up. `total` is the sum of one round's results. */
export function measureCallRate<Input>(inputs: readonly Input[], processInput: (input: Input) => number): Timing {
  let bestMs = Infinity;
  let total = 0;
  for (const deadline = performance.now() + 300; performance.now() < deadline;)
    for (const input of inputs.slice(0, 200)) processInput(input);
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    total = 0;
    for (const input of inputs) total += processInput(input);
    bestMs = Math.min(bestMs, performance.now() - start);
  }
  return { total, perSecond: (1000 * inputs.length) / bestMs };
}

export function computePercentile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * fraction)]!;
}

export const createRange = (length: number): number[] => Array.from({ length }, (_, index) => index);
export const formatNumber = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const formatRatio = (value: number, baseline: number | undefined): string =>
  baseline ? `${formatNumber(value / baseline)}x` : '';

export function assertEqualTotals(label: string, ...totals: (number | undefined)[]): void {
  if (new Set(totals.filter((total) => total !== undefined)).size > 1)
    throw new Error(`${label}: totals differ: ${totals.join(', ')}`);
}

/** Prints a Markdown table's header, and returns a function that prints one row. */
export function printTable(title: string, ...columns: string[]): (...cells: (string | number)[]) => void {
  console.log(`\n### ${title}\n\n| ${columns.join(' | ')} |\n|${columns.map(() => '---').join('|')}|`);
  return (...cells) =>
    console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? formatNumber(cell) : cell)).join(' | ')} |`);
}
