// Hindi, Korean and Persian lists that were compiled by code point, with results from the release that wrote them.
import { readFileSync } from 'node:fs';
import {
  createGame,
  Dictionary,
  gameHints,
  gameSolutions,
  play,
  rollBoard,
  scorePath,
  viewGame,
} from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';

const samples = JSON.parse(readFileSync('test/fixtures/format-1-scripts.json', 'utf8'));
const listScores = (game, dictionary) =>
  gameSolutions(game, dictionary, 0).words.map(({ word, points }) => ({ word, points }));

describe.each(Object.keys(samples))('%s', (locale) => {
  const { words, roll, options, game, shareCode, solutions, hints } = samples[locale];

  describe.each(['bytes', 'compactBytes'])('from its %s', (field) => {
    const dictionary = Dictionary.fromBytes(Buffer.from(samples[locale][field], 'base64'), locale);

    test('has the same words, bytes and seeds', () => {
      expect([...dictionary.words()]).toEqual(words);
      expect(Buffer.from(dictionary.toBytes()).toString('base64')).toBe(samples[locale].bytes);
      expect(rollBoard(dictionary, { seed: 'sample' }).tiles).toEqual(roll);
      expect(createGame(dictionary, options, 0).deal.tiles).toEqual(game.deal.tiles);
    });

    test('each word of a stored game scores what it did', () => {
      const view = viewGame(game, dictionary, 0);
      for (const { word, path, points, found } of gameSolutions(game, dictionary, 0).words) {
        const verdicts = [
          { type: 'word', word },
          { type: 'path', path, word },
        ].map((move) => play(game, move, dictionary, 0).verdict);
        expect([...verdicts.map((verdict) => verdict.points), scorePath(view, path)]).toEqual([
          found ? 0 : points,
          found ? 0 : points,
          points,
        ]);
      }
    });

    test('a stored game and its share code have the same solutions and hints', () => {
      expect(listScores(game, dictionary)).toEqual(solutions);
      expect(listScores(createGame(dictionary, { shareCode }, 0), dictionary)).toEqual(solutions);
      expect(gameHints(game, dictionary)).toEqual(hints);
    });
  });

  test('the share code opens with the list compiled again, and has its planted word', () => {
    const dictionary = Dictionary.fromWords(words, { locale, name: locale });
    const found = listScores(createGame(dictionary, { shareCode }, 0), dictionary).map(({ word }) => word);
    expect(found).toContain(dictionary.lookUp(options.target.include[0]).word);
  });
});

test('a stored game with its own Korean words on syllable tiles plays', () => {
  const dictionary = Dictionary.fromWords(['cat']);
  const game = createGame(dictionary, { tiles: [['사', '다', '리']], requiredWords: ['사다리'] }, 0);
  const stored = { ...game, deal: { ...game.deal, tiles: [['사', '다', '리']] } };
  expect(play(stored, { type: 'word', word: '사다리' }, dictionary, 0).verdict.accepted).toBe(true);
});

test('a share code of 0.2.0 whose required word reached minLength by its marks still plays to its end', async () => {
  const english = await loadDictionary('en');
  const game = createGame(
    english,
    {
      shareCode: '203cvb5jWyLgpY3gpLfgpL8v4KSVR-CkpC9ET1IiLCJjbGFzc2ljIixudWxsLCJlbiIsIiIsIiIsIuCkleCljeCkt-CkpOCkvyJd',
    },
    0,
  );
  const next = play(game, { type: 'word', word: 'क्षति' }, english, 0).game;
  expect(viewGame(next, english, 0)).toMatchObject({ endReason: 'all-found', rules: { minLength: 2 } });
});
