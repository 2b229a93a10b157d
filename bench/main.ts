import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Argument, Command } from 'commander';
import type { Settings } from './measure.js';

type Suite = () => Promise<(settings: Settings) => unknown>;

const DEFAULT_SUITES: Record<string, Suite> = {
  solver: async () => (await import('./solver.js')).benchmarkSolver,
  large: async () => (await import('./solver.js')).benchmarkLargeBoards,
  polish: async () => (await import('./solver.js')).benchmarkPolishSolver,
  rules: async () => (await import('./rules.js')).benchmarkRules,
  planting: async () => (await import('./rules.js')).benchmarkPlanting,
  boards: async () => (await import('./boards.js')).benchmarkBoards,
  bots: async () => (await import('./parties.js')).benchmarkBots,
  parties: async () => (await import('./parties.js')).benchmarkParties,
  loading: async () => (await import('./loading.js')).benchmarkLoading,
  library: async () => (await import('./library.js')).benchmarkLibrary,
  orders: async () => (await import('./library.js')).benchmarkTargets,
  dice: async () => (await import('./library.js')).benchmarkDice,
  commands: async () => (await import('./commands.js')).benchmarkCommands,
  page: async () => (await import('./page.js')).benchmarkPage,
  'http-targets': async () => (await import('./http-targets.js')).benchmarkHttpTargets,
  http: async () => (await import('./http.js')).benchmarkEndpoints,
  latency: async () => (await import('./latency.js')).benchmarkLatency,
  streams: async () => (await import('./latency.js')).benchmarkStreams,
};
const OPTIONAL_SUITES: Record<string, Suite> = {
  optimizer: async () => (await import('./library.js')).benchmarkOptimizer,
  'bad-requests': async () => (await import('./soak.js')).benchmarkBadRequests,
  hostile: async () => (await import('./hostile.js')).benchmarkHostileClients,
  school: async () => (await import('./school.js')).benchmarkSchool,
  'long-game': async () => (await import('./long-game.js')).benchmarkLongGame,
  puzzles: async () => (await import('./puzzles.js')).benchmarkPuzzles,
  series: async () => (await import('./series.js')).benchmarkSeries,
  storage: async () => (await import('./storage.js')).benchmarkStorage,
};
const SUITES = { ...DEFAULT_SUITES, ...OPTIONAL_SUITES };
const WRK_SUITES = ['http-targets', 'http', 'latency', 'parties', 'puzzles', 'series', 'storage'];

const program = new Command('npm run bench --')
  .addArgument(
    new Argument('[suites...]', `default: all but ${Object.keys(OPTIONAL_SUITES).join(', ')}`).choices(
      Object.keys(SUITES),
    ),
  )
  .option('--words <name|path>', 'an English word list', 'en')
  .option('--seed <n>', 'the seed of the boards', Number, 1)
  .option('--peer <command>', 'an outside solver: reads a board a line, prints total points and seconds')
  .option('--polish <path>', "a Polish list, such as Debian's /usr/share/dict/polish")
  .option('--seconds <n>', 'the length of each HTTP row', Number, 3)
  .option('--hostile-seconds <n>', 'how long each hostile client and each school lesson runs', Number, 60)
  .option('--only <text>', 'only the rows or stores whose names hold this', '')
  .parse();
const names = program.args.length > 0 ? program.args : Object.keys(DEFAULT_SUITES);

if (process.send) {
  await (
    await SUITES[names[0]!]!()
  )(program.opts<Settings>());
  process.exit();
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]!.model}`);
const flags = Object.entries(program.opts()).map(
  ([name, value]) => `--${name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}=${value}`,
);
for (const name of names) {
  if (WRK_SUITES.includes(name) && spawnSync('wrk', ['--version']).error) {
    console.log(`\nSkipped ${name}: install wrk (apt-get install wrk).`);
    continue;
  }
  // A process for each suite, so that none inherits another's heap or compiled code.
  const [code] = (await once(fork(fileURLToPath(import.meta.url), [name, ...flags]), 'exit')) as [number | null];
  if (code !== 0) process.exitCode = 1;
}
