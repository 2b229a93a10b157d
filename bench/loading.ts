import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { computePercentile, createRange, printTable, type Settings } from './measure.js';

interface Usage {
  readonly ms: number;
  readonly heapAndBuffers: number;
  readonly rss: number;
  readonly peakRss: number;
}

const USAGE_REPORTER = `await new Promise((done) => setImmediate(done)); gc(); gc(); const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
console.log(JSON.stringify({ heapAndBuffers: (heapUsed + arrayBuffers) / 1e6, rss: rss / 1e6, peakRss: process.resourceUsage().maxRSS / 1e3 }));`;

/** Runs `program` in `runCount` new Node processes, and returns the median of each measurement. */
function measureUsage(program: string, runCount: number): Usage {
  const usages = createRange(runCount).map((): Usage => {
    const start = performance.now();
    const output = execFileSync(
      process.execPath,
      ['--expose-gc', '--input-type=module', '--eval', program + USAGE_REPORTER],
      {
        encoding: 'utf8',
      },
    );
    return { ...(JSON.parse(output) as Usage), ms: performance.now() - start };
  });
  const getMedian = (field: keyof Usage): number =>
    computePercentile(
      usages.map((usage) => usage[field]),
      0.5,
    );
  return {
    ms: getMedian('ms'),
    heapAndBuffers: getMedian('heapAndBuffers'),
    rss: getMedian('rss'),
    peakRss: getMedian('peakRss'),
  };
}

const createSolveProgram = (...args: unknown[]): string => `
import { parseBoard, solve } from 'wordgrid';
import { loadDictionary } from 'wordgrid/node';
globalThis.dictionary = await loadDictionary(...${JSON.stringify(args)});
solve(parseBoard('TROS/FAME/OORI/NLED'), dictionary);`;

export function benchmarkLoading({ polish }: Settings): void {
  const printRow = printTable(
    'Import, load and solve one board, beyond an empty Node process',
    'dictionary',
    'ms',
    'heap and buffers, MB',
    'resident, MB',
    'peak resident, MB',
  );
  const baseline = measureUsage('', 21);
  const printUsage = (label: string, { ms, heapAndBuffers, rss, peakRss }: Usage): void =>
    printRow(
      label,
      ms - baseline.ms,
      heapAndBuffers - baseline.heapAndBuffers,
      rss - baseline.rss,
      peakRss - baseline.peakRss,
    );
  for (const name of ['en', 'nl']) printUsage(`\`${name}\``, measureUsage(createSolveProgram(name), 21));
  if (!polish) return;

  const directory = mkdtempSync(join(tmpdir(), 'wordgrid-bench-'));
  const lines = readFileSync(polish, 'utf8').split('\n');
  writeFileSync(join(directory, 'tenth.txt'), lines.slice(0, lines.length / 10).join('\n'));
  printUsage(
    'a tenth of the Polish list',
    measureUsage(createSolveProgram(join(directory, 'tenth.txt'), { locale: 'pl' }), 1),
  );
  printUsage('the Polish list', measureUsage(createSolveProgram(polish, { locale: 'pl' }), 1));
  execFileSync(process.execPath, ['dist/cli/main.js', 'compile', `pl=${polish}`, join(directory, 'pl.wgd')]);
  printUsage('the Polish list, compiled', measureUsage(createSolveProgram(join(directory, 'pl.wgd')), 5));
  rmSync(directory, { recursive: true });
}
