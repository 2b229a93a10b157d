import { describeStoresWithApi } from '../support/api.js';
import { listWords } from '../support/games.js';
import { createSeriesHelpers } from '../support/series.js';

const HOUR = 3600_000;
const rules = { scoring: { byLength: [1], perExtraLetter: 1 } };

describeStoresWithApi('a correction', (api) => {
  const { createSeries, createPuzzle, addPuzzle, createPlayer, enter, listLines } = createSeriesHelpers(api);
  const correct = (puzzle, body) => api.patch(puzzle.apiPath, body, puzzle.owner);
  const formatTime = (ms) => new Date(api.now() + ms).toISOString();

  test('of closesAt gives a timed attempt back the time that it had cut off', async () => {
    const puzzle = await createPuzzle({ timeLimit: 100, closesAt: formatTime(40_000) });
    const attempt = await enter(puzzle, createPlayer('Ann'), 'cat');
    for (const [closesInMs, endsInMs] of [
      [500_000, 100_000],
      [60_000, 60_000],
      [HOUR, 100_000],
    ]) {
      const afterStart = (ms) => new Date(Date.parse(attempt.startedAt) + ms).toISOString();
      await correct(puzzle, { closesAt: afterStart(closesInMs), banWords: ['cat'] });
      expect((await api.get(attempt.apiPath)).body).toMatchObject({
        endsAt: afterStart(endsInMs),
        message: 'CAT no longer counts',
      });
    }
  });

  test('takes a banned word out of every attempt, standing and statistic', async () => {
    const series = await createSeries({ template: { tiles: 'CA/TS', rules } });
    const puzzle = await addPuzzle(series);
    const [ann, bo, cy] = [
      await enter(puzzle, createPlayer('Ann'), 'cats', 'cat'),
      await enter(puzzle, createPlayer('Bo'), 'cast'),
      await enter(puzzle, createPlayer('Cy'), 'cats'),
    ];
    await api.delete(cy.apiPath);
    const stream = await api.openStream(`${ann.apiPath}/events`);
    expect((await api.patch(puzzle.apiPath, { banWords: ['cats'] })).status).toBe(401);
    for (let repeat = 0; repeat < 2; repeat++) {
      expect((await correct(puzzle, { banWords: ['Cats'] })).body).toMatchObject({
        wordCount: puzzle.wordCount - 1,
        totalPoints: puzzle.totalPoints - 4,
      });
      expect([await listLines(puzzle), await listLines(series)]).toEqual(
        Array(2).fill(['1 Bo 4', '2 Ann 3', '3 Cy 0']),
      );
    }
    const { body: board } = await api.get(ann.apiPath);
    expect([board.score, listWords(board), (await bo.play('cats')).reason]).toEqual([3, ['CAT'], 'not-a-word']);
    await ann.play('act');
    await stream.waitForEvent('moved');
    expect(stream.events.findLast(({ type }) => type === 'snapshot').board.score).toBe(3);
    const { body: stats } = await api.get(`${puzzle.apiPath}/stats`, series.owner);
    expect([
      stats.playerCount,
      stats.histogram.map(({ score }) => score),
      stats.words.filter(({ foundCount }) => foundCount).map(({ word }) => word),
    ]).toEqual([3, [0, 4, 6], ['ACT', 'CAST', 'CAT']]);
    stream.close();
  });

  test('makes an allowed word a bonus word, whether it was unknown, banned or required', async () => {
    const puzzle = await createPuzzle({ rules, banWords: ['cast'] });
    const ann = await enter(puzzle, createPlayer('Ann'), 'cats', 'cat');
    expect((await correct(puzzle, { allowWords: ['tsac', 'cast', 'cats'] })).body).toMatchObject({
      wordCount: puzzle.wordCount - 1,
      bonusCount: 3,
    });
    for (const word of ['tsac', 'cast'])
      expect(await ann.play(word)).toMatchObject({ accepted: true, bonus: true, points: 0 });
    expect((await ann.play('act')).score).toBe(6);
    expect((await api.get(`${puzzle.apiPath}/leaderboard`)).body.entries).toMatchObject([
      { score: 6, wordCount: 5, bonusCount: 3 },
    ]);
  });

  test('ends an attempt that now has every word, and is refused if it leaves none', async () => {
    const puzzle = await createPuzzle({ requiredWords: ['cat', 'scat'] });
    const ann = await enter(puzzle, createPlayer('Ann'), 'cat');
    for (const banWords of [['cat', 'scat'], ['r2d2']])
      expect((await correct(puzzle, { title: 'New', banWords })).status).toBe(400);
    expect((await correct(puzzle, { banWords: ['scat'] })).body.title).toBe('Puzzle');
    expect((await api.get(ann.apiPath)).body.endReason).toBe('all-found');
  });

  test('reaches attempts that start or move during it, and those long after the close', async () => {
    const puzzle = await createPuzzle({ rules, closesAt: formatTime(HOUR) });
    const enterMany = (count) =>
      Array.from({ length: count }, () => enter(puzzle, createPlayer('a'), 'cats', 'cat', 'cast'));
    await Promise.all(enterMany(30));
    await Promise.all([
      ...enterMany(10),
      correct(puzzle, { banWords: ['cats'] }),
      correct(puzzle, { banWords: ['cast'] }),
      ...enterMany(10),
    ]);
    const getHistogram = async () => (await api.get(`${puzzle.apiPath}/stats`, puzzle.owner)).body.histogram;
    expect(await getHistogram()).toEqual([{ score: 3, count: 50 }]);
    api.advanceClock(100 * HOUR);
    await correct(puzzle, { banWords: ['cat'] });
    expect(await getHistogram()).toEqual([{ score: 0, count: 50 }]);
  });

  test('moves the closing time of attempts under way, until the answers have been read', async () => {
    const puzzle = await createPuzzle({ closesAt: formatTime(HOUR) });
    const ann = await enter(puzzle, createPlayer('Ann'));
    await correct(puzzle, { title: 'Longer', closesAt: formatTime(100 * HOUR) });
    api.advanceClock(50 * HOUR);
    expect((await ann.play('cat')).accepted).toBe(true);
    expect((await correct(puzzle, { opensAt: formatTime(200 * HOUR) })).body.errors[0].pointer).toBe('/opensAt');
    expect((await correct(puzzle, { closesAt: '2020-01-01T00:00:00Z' })).body).toMatchObject({
      title: 'Longer',
      status: 'closed',
    });
    expect((await ann.play('act')).code).toBe('game-over');
    expect((await correct(puzzle, { closesAt: formatTime(HOUR) })).body.status).toBe('open');
    expect((await ann.play('act')).code).toBe('game-over');
    api.advanceClock(HOUR);
    await api.get(`${puzzle.apiPath}/solutions`);
    expect((await correct(puzzle, { closesAt: formatTime(HOUR) })).body.code).toBe('closed');
  });
});
