import * as wordgrid from 'wordgrid';
import type { Game, Target } from 'wordgrid';
import { defineWord, loadDictionary, optimizeInParallel } from 'wordgrid/node';
import { computePercentile, createRange, printTable, measureCallRate, type Settings } from './measure.js';

const {
  createGame,
  createPuzzle,
  drawPicture,
  gameHints,
  gameSolutions,
  parseBoard,
  play,
  rollBoard,
  scoreBoard,
  solve,
  viewGame,
} = wordgrid;

export async function benchmarkLibrary({ words, seed }: Settings): Promise<void> {
  const dictionary = await loadDictionary(words);
  const sides = [3, 4, 10, 20, 100];
  const printRow = printTable('Library, µs a call', 'call', ...sides.map((side) => `${side}x${side}`));
  const inputs = sides.map((side) =>
    createRange(Math.ceil(12_000 / side ** 2)).map((index) => {
      const options = { seed: `${seed} ${index}`, rows: side, cols: side };
      const board = rollBoard(dictionary, options);
      const solutionWords = solve(board, dictionary).words;
      // A game in which half the words, up to 1,000, have been found.
      const playedWords = solutionWords.slice(0, Math.min(1000, solutionWords.length / 2));
      const initialGame = side ** 2 > wordgrid.LIMITS.gameCells ? undefined : createGame(dictionary, options, 0);
      const game =
        initialGame &&
        playedWords.reduce(
          (previousGame, { path }) => play(previousGame, { type: 'path', path }, dictionary, 0).game,
          initialGame,
        );
      const { word, path } = solutionWords.at(-1) ?? { word: 'NONE', path: [{ row: 0, col: 0 }] };
      return {
        options,
        board,
        game: game as Game,
        puzzle: (initialGame && createPuzzle(dictionary, options, 0))!,
        word,
        path,
        text: board.tiles.map((line) => line.join(' ')).join('\n'),
        view: game && viewGame(game, dictionary, 0),
      };
    }),
  );
  const familySafe = wordgrid.resolveRules({ familySafe: true });
  type Input = (typeof inputs)[0][0];
  const boardCalls: Record<string, (input: Input) => unknown> = {
    parseBoard: ({ text }) => parseBoard(text),
    rollBoard: ({ options }) => rollBoard(dictionary, options),
    'rollBoard, `familySafe`': ({ options }) => rollBoard(dictionary, { ...options, rules: familySafe }),
    rollFitBoard: ({ options }) => wordgrid.rollFitBoard(dictionary, options),
    scoreBoard: ({ board }) => scoreBoard(board, dictionary),
    'scoreBoard, `penalty`': ({ board }) => scoreBoard(board, dictionary, 'penalty'),
    solve: ({ board }) => solve(board, dictionary),
    traceWord: ({ board, word }) => wordgrid.traceWord(board, word),
    lookUp: ({ word }) => dictionary.lookUp(word),
  };
  const gameCalls: typeof boardCalls = {
    createGame: ({ options }) => createGame(dictionary, options, 0),
    'createGame, share code': ({ view }) => createGame(dictionary, { shareCode: view!.shareCode! }, 0),
    'play, path': ({ game, path }) => play(game, { type: 'path', path }, dictionary, 0),
    'play, word': ({ game, word }) => play(game, { type: 'word', word }, dictionary, 0),
    'play, click': ({ game, path }) => play(game, { type: 'click', cell: path[0]! }, dictionary, 0),
    viewGame: ({ game }) => viewGame(game, dictionary, 0),
    gameSolutions: ({ game }) => gameSolutions(game, dictionary, 0),
    gameHints: ({ game }) => gameHints(game, dictionary),
    drawPicture: ({ view }) => drawPicture(view!),
    createPuzzle: ({ options }) => createPuzzle(dictionary, options, 0),
    startAttempt: ({ puzzle }) => wordgrid.startAttempt(puzzle, 'Blue', 0),
    resultOfAttempt: ({ game }) => wordgrid.resultOfAttempt(game),
  };
  for (const [name, call] of Object.entries({ ...boardCalls, ...gameCalls })) {
    printRow(
      name,
      ...inputs.map((list) =>
        name in gameCalls && !list[0]!.game
          ? ''
          : 1e6 / measureCallRate(list, (input) => (call(input) ? 1 : 0)).perSecond,
      ),
    );
  }

  const countDailyWords = (index: number): number =>
    wordgrid.createDaily(dictionary, { date: '2030-01-01', seed: `${seed} ${index}` }).deal.totals.words;
  printRow('createDaily', '', 1e6 / measureCallRate(createRange(100), countDailyWords).perSecond, '', '', '');
  for (const label of ['the first time', 'later']) {
    const selectedInputs = label === 'later' ? inputs[1]! : inputs[1]!.slice(0, 1);
    const start = performance.now();
    for (const { word } of selectedInputs) await defineWord(dictionary, word);
    printRow(`defineWord, ${label}`, '', (1000 * (performance.now() - start)) / selectedInputs.length, '', '', '');
  }
}

export async function benchmarkTargets({ words, seed }: Settings): Promise<void> {
  const dictionary = await loadDictionary(words);
  const printRow = printTable(
    'Boards to order on 4x4, 101 seeds',
    'target',
    'boards scored, median',
    'most',
    'ms, mean',
  );
  const targets: Target[] = [
    { minWords: 300 },
    { minWords: 40, maxWords: 60 },
    { include: ['wonderful'] },
    { noDeadTiles: true },
    { minLongestWord: 10 },
  ];
  for (const target of targets) {
    const start = performance.now();
    const counts = createRange(101).map(
      (index) => rollBoard(dictionary, { seed: `${seed} ${index}`, target }).boardsScored,
    );
    printRow(
      `\`${JSON.stringify(target)}\``,
      computePercentile(counts, 0.5),
      Math.max(...counts),
      (performance.now() - start) / 101,
    );
  }
}

export async function benchmarkDice({ words, seed }: Settings): Promise<void> {
  const dictionary = await loadDictionary(words);
  const printRow = printTable('Words a board on 4x4, 10,000 rolls', 'dice', '5th percentile', 'median');
  for (const name of ['en-classic-4x4', 'derived'] as const) {
    const rules = wordgrid.resolveRules({ dice: name });
    const counts = createRange(10_000).map(
      (index) => scoreBoard(rollBoard(dictionary, { seed: `${seed} ${index}`, rules }), dictionary).wordCount,
    );
    printRow(`\`${name}\``, computePercentile(counts, 0.05), computePercentile(counts, 0.5));
  }
}

export async function benchmarkOptimizer({ words, seed }: Settings): Promise<void> {
  const dictionary = await loadDictionary(words);
  const printRow = printTable('The optimiser, 1,000,000 boards a seed', 'size', 'points reached', 'seconds a seed');
  for (const [side, seedCount] of [
    [3, 10],
    [4, 10],
    [5, 4],
  ] as const) {
    const start = performance.now();
    const points: number[] = [];
    for (const index of createRange(seedCount))
      points.push(
        (await optimizeInParallel(dictionary, { seed: `${seed} ${index}`, rows: side, cols: side })).totalPoints,
      );
    printRow(`${side}x${side}`, points.join(', '), (performance.now() - start) / 1000 / seedCount);
  }
}
