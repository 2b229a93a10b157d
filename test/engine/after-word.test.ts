import * as fc from 'fast-check';
import * as wordgrid from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { listWords } from '../support/games.js';
import { listPaths } from '../support/naive-search.js';

const { createGame, Dictionary, gameHints, gameSolutions, play, solve, viewGame } = wordgrid;
const en = await loadDictionary('en');

/** Tiles such as `A:TL`, by row. */
const addBonusMarks = ({ tiles, bonuses }) =>
  tiles.map((line, row) =>
    line.map((tile, col) => tile + (bonuses.some((bonus) => bonus.row === row && bonus.col === col) ? ':TL' : '')),
  );

/** The tiles after a word, with `*` in each emptied cell. */
function dropNaively(tiles, path) {
  const columns = tiles[0].map((_, col) => {
    const kept = tiles
      .map((line) => line[col])
      .filter((_, row) => !path.some((cell) => cell.row === row && cell.col === col));
    return [...Array(tiles.length - kept.length).fill('*'), ...kept];
  });
  return tiles.map((_, row) => columns.map((column) => column[row]));
}

test('tiles, solutions, progress and the end agree with a plain model, and a share code replays the moves', async () => {
  const word = fc.array(fc.constantFrom(...'AEST'), { minLength: 2, maxLength: 4 }).map((letters) => letters.join(''));
  const tile = fc.constantFrom(...'AAEESSTT#X', 'A:TL', 'T:TL');
  const cases = fc.record({
    tiles: fc
      .integer({ min: 1, max: 7 })
      .chain((cols) => fc.array(fc.array(tile, { minLength: cols, maxLength: cols }), { minLength: 1, maxLength: 6 })),
    list: fc.uniqueArray(word, { minLength: 5, maxLength: 30, size: 'max' }),
    choices: fc.array(fc.nat(), { minLength: 12, maxLength: 12 }),
    afterWord: fc.constantFrom('drop', 'refill'),
    adjacency: fc.constantFrom('all', 'orthogonal', 'wrap', 'hex', 'line'),
  });
  let [moveCount, endCount] = [0, 0];
  await fc.assert(
    fc.property(cases, ({ tiles, list, choices, afterWord, adjacency }) => {
      const dictionary = Dictionary.fromWords(list);
      const rules = { extends: 'bonus', afterWord, adjacency, dice: ['A E S T #'] };
      let game = createGame(dictionary, { tiles, rules }, 0);
      let copy = createGame(dictionary, { shareCode: viewGame(game, dictionary, 0).shareCode }, 0);
      for (const [revision, choice] of choices.entries()) {
        const view = viewGame(game, dictionary, 0);
        const onBoard = list
          .toSorted()
          .filter((entry) => listPaths(entry, view.tiles.flat(), view.cols, adjacency).length > 0);
        const left = onBoard.filter((entry) => !listWords(view).includes(entry));
        expect([
          view.revision,
          listWords(gameSolutions(game, dictionary, 0)),
          gameHints(game, dictionary).remaining,
        ]).toEqual([revision, onBoard, left.length]);
        expect([view.progress.all.possibleWords, view.endReason]).toEqual([
          revision + left.length,
          left.length > 0 ? null : 'no-words',
        ]);
        expect(viewGame(copy, dictionary, 0)).toEqual(view);
        if (left.length === 0) return void endCount++;
        const paths = listPaths(left[choice % left.length], view.tiles.flat(), view.cols, adjacency);
        const path = paths[choice % paths.length].map((cell) => ({
          row: Math.floor(cell / view.cols),
          col: cell % view.cols,
        }));
        const outcome = play(game, { type: 'path', path, revision }, dictionary, 0);
        const newTile = afterWord === 'drop' ? '#' : expect.stringMatching(/^[AEST]$/);
        expect(addBonusMarks(outcome.verdict)).toEqual(
          dropNaively(addBonusMarks(view), path).map((line) => line.map((each) => (each === '*' ? newTile : each))),
        );
        [game, copy] = [
          JSON.parse(JSON.stringify(outcome.game)),
          play(copy, { type: 'path', path }, dictionary, 0).game,
        ];
        moveCount++;
      }
    }),
    { seed: 29, numRuns: 300 },
  );
  expect([moveCount > 800, endCount > 100]).toEqual([true, true]);
});

/** Plays the first word that is left, `moveCount` times. Yields the game after each. */
function* playWords(game, moveCount, dictionary = en) {
  for (let move = 0; move < moveCount; move++) {
    const { path } = gameSolutions(game, dictionary, 0).words.find(({ found }) => !found);
    yield { path, game: (game = play(game, { type: 'path', path }, dictionary, 0).game) };
  }
}

test('a seed gives the same new tiles as its share code, and other ones than its tiles alone', () => {
  const game = createGame(en, { seed: 'a', rules: 'cascade' }, 0);
  const getLastTiles = (options) => viewGame([...playWords(createGame(en, options, 0), 5)].at(-1).game, en, 0).tiles;
  const expected = getLastTiles({ seed: 'a', rules: 'cascade' });
  expect(getLastTiles({ shareCode: viewGame(game, en, 0).shareCode })).toEqual(expected);
  expect(getLastTiles({ tiles: game.deal.tiles, rules: 'cascade' })).not.toEqual(expected);
});

test('under familySafe no new tile is part of a rude word', () => {
  const rudeWords = [...en.words()].filter((word) => en.lookUp(word).rude);
  const countRudeRefills = (familySafe) =>
    [...'abcdefgh']
      .flatMap((seed) => [...playWords(createGame(en, { seed, rules: { extends: 'cascade', familySafe } }, 0), 20)])
      .filter(({ game, path }) => {
        const { tiles, cols } = viewGame(game, en, 0);
        const isNew = (cell) => dropNaively(tiles, path).flat()[cell] === '*';
        const onBoard = listWords(solve(wordgrid.parseBoard(tiles), en)).filter((word) => rudeWords.includes(word));
        return onBoard.some((word) => listPaths(word, tiles.flat(), cols).flat().some(isNew));
      }).length;
  expect([countRudeRefills(false) > 0, countRudeRefills(true)]).toEqual([true, 0]);
});

test('a cell stays blocked if every face would spell a rude word', () => {
  const dictionary = Dictionary.fromWords(['cat', 'xx'], { rude: ['xx'] });
  const game = createGame(
    dictionary,
    { tiles: 'CAT/XZZ', rules: { afterWord: 'refill', familySafe: true, dice: ['X'] } },
    0,
  );
  expect(play(game, { type: 'word', word: 'cat' }, dictionary, 0).verdict.tiles[0]).toEqual(['#', '#', '#']);
});

test('a hint is for the current tiles, and lapses when they move', () => {
  const dictionary = Dictionary.fromWords(['cat', 'dogs']);
  const commands = [{ type: 'hint' }, { type: 'hint' }, { type: 'word', word: 'cat' }, { type: 'hint' }];
  let game = createGame(dictionary, { tiles: 'DOGS/CATX', rules: { afterWord: 'drop', hints: { cost: 0 } } }, 0);
  const shown = commands.map(
    (command) => viewGame((game = play(game, command, dictionary, 0).game), dictionary, 0).hintCells,
  );
  expect(shown.map((hints) => hints.map((cells) => cells.map(({ row, col }) => `${row}${col}`).join(' ')))).toEqual([
    ['10 11 12'],
    ['10 11 12', '00 01 02 03'],
    [],
    ['03 10 11 12'],
  ]);
});
