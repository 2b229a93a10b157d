import * as fc from 'fast-check';
import {
  createGame,
  gameHints,
  gameSolutions,
  parseBoard,
  play,
  rollBoard,
  rollFitBoard,
  scoreBoard,
  solve,
  viewGame,
} from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { captureError, listWords } from '../support/games.js';

const [en, common, nl] = await Promise.all(['en', 'en-common', 'nl'].map((name) => loadDictionary(name)));
const SAFE = { familySafe: true };
const withSlur = en.withOverrides({ allowWords: ['fag'] });
const rudeOn = (board, dictionary = withSlur) =>
  listWords({ words: solve(board, dictionary, { minLength: 1 }).words.filter(({ rude }) => rude) });
const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);

test.each(['classic', 'penalty'])('under %s, rude words count nowhere, and given tiles stay', (name) => {
  const [tiles, rules] = ['SH/IT/AS', { extends: name, ...SAFE }];
  const polite = solve(parseBoard(tiles), en, name).words.filter(({ rude }) => !rude);
  const game = createGame(en, { tiles, rules }, 0);
  expect(rudeOn(game.deal)).toContain('SHIT');
  expect(listWords(gameSolutions(game, en, 0))).toEqual(listWords({ words: polite }));
  const counts = [
    scoreBoard(game.deal, en, rules).wordCount,
    gameHints(game, en).remaining,
    viewGame(game, en, 0).progress.all.possibleWords,
  ];
  expect(counts).toEqual(Array(3).fill(polite.length));
  const verdictUnder = (given) =>
    play(createGame(en, { tiles, rules: given }, 0), { type: 'word', word: 'shit' }, en, 0).verdict;
  expect([verdictUnder(rules).reason, verdictUnder(name).accepted]).toEqual(['not-a-word', true]);
});

test('a family-safe roll spells no rude word or slur, of any length, whatever its size and target', async () => {
  const options = fc.record({
    seed: fc.string(),
    rules: fc.constantFrom('classic', 'big', 'super', 'hunt', 'penalty').map((name) => ({ extends: name, ...SAFE })),
    rows: fc.integer({ min: 4, max: 20 }),
    cols: fc.integer({ min: 4, max: 20 }),
    target: fc.constantFrom(undefined, { minWords: 80 }, { include: ['garden'] }),
  });
  const lists = fc.constantFrom([en, withSlur], [common, withSlur]);
  await fc.assert(
    fc.property(
      options,
      lists,
      (asked, [dictionary, judge]) => rudeOn(rollBoard(dictionary, asked), judge).length === 0,
    ),
    { seed: 1, numRuns: 150 },
  );
  const dutch = (rules) => rudeOn(rollBoard(nl, { seed: 'x', rows: 100, cols: 100, rules }), nl).length;
  expect([dutch({}) > 10, dutch(SAFE)]).toEqual([true, 0]);
});

test('a roll that is safe already is the plain roll', () => {
  const plain = seeds(40).map((seed) => rollBoard(en, { seed }));
  const same = seeds(40).filter(
    (seed, index) => rollBoard(en, { seed, rules: SAFE }).tiles.join() === plain[index].tiles.join(),
  );
  expect([same.length > 15, same.length < 40]).toEqual([true, true]);
});

test('what cannot be safe is an error, but a planted word may hold a rude one', () => {
  const roll = (options) => rollBoard(en, { seed: 'x', rules: SAFE, ...options });
  expect(listWords(solve(roll({ target: { include: ['class'] } }), en, SAFE))).toContain('CLASS');
  expect(captureError(() => roll({ target: { include: ['slut'] } })).message).toMatch(/SLUT is rude/);
  expect(captureError(() => roll({ rows: 2, cols: 2, rules: { ...SAFE, dice: ['S', 'H', 'I', 'T'] } })).code).toBe(
    'target-unreachable',
  );
});

test.each([
  [{}, 10],
  [{ rows: 3, cols: 3 }, 4],
  [{ rules: 'penalty' }, 10],
  [{ rules: 'big' }, 16],
  [{ target: { maxWords: 60 } }, 0],
])('a picked seed for %j has enough to find and no rude word, and gives its board again', (options, enough) => {
  for (const asked of seeds(100)) {
    const { seed, ...board } = rollFitBoard(en, { ...options, seed: asked });
    expect([rudeOn(board), rollBoard(en, { ...options, seed })]).toEqual([[], board]);
    expect(solve(board, en, options.rules).words.filter((word) => word.common).length).toBeGreaterThanOrEqual(enough);
  }
});

test('where no seed is fit, the nearest is taken', () => {
  expect(rollFitBoard(en, { seed: 'x', rules: { dice: ['X'] } })).toMatchObject({ seed: 'x', rows: 4 });
});
