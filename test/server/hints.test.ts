import { createLiveGame } from '../../src/client/index.js';
import { useApi } from '../support/api.js';
import { parseCells } from '../support/games.js';
import { waitUntil } from '../support/processes.js';
import { createSeriesHelpers } from '../support/series.js';

const api = useApi();
const { createPuzzle, createPlayer, enter } = createSeriesHelpers(api);
const board = { tiles: 'CA/TS', requiredWords: ['scat', 'act'] };
const reveal = async ({ apiPath }, options?) => (await api.post(`${apiPath}/hints`, {}, options)).body;

describe('a hint', () => {
  test.each([
    [true, 200],
    [false, 409],
  ])('is refused under the rule %s, where the counts are a %d', async (hints, status) => {
    const game = await api.createGame({ ...board, rules: { hints } });
    expect([(await reveal(game)).code, (await api.get(`${game.apiPath}/hints`)).status]).toEqual([
      'hint-unavailable',
      status,
    ]);
  });

  test('costs points once for each key, and shows cells without their order', async () => {
    const puzzle = await createPuzzle({ ...board, rules: { hints: { cost: 2 } } });
    const attempt = await enter(puzzle, createPlayer('Ann'));
    const expected = { cells: parseCells('00 01 10'), hintsUsed: 1, score: -2 };
    expect(await Promise.all([1, 2].map(() => reveal(attempt, { key: 'once' })))).toEqual([expected, expected]);
    expect((await reveal(attempt)).cells).toEqual(parseCells('00 01 10 11'));
    expect((await reveal(attempt)).code).toBe('hint-unavailable');
    await attempt.play('act');
    const { body, text } = await api.get(attempt.apiPath);
    expect([body.hintsUsed, body.hintCells.length, body.score, /scat/i.test(text)]).toEqual([2, 1, -3, false]);
    expect((await api.get(`${puzzle.apiPath}/leaderboard`)).body.entries).toMatchObject([{ score: -3, hintsUsed: 2 }]);
    await attempt.end();
    expect((await reveal(attempt)).code).toBe('game-over');
  });

  test('is earned with bonus words, by each player alone', async () => {
    const party = await api.createParty({ ...board, rules: { hints: { bonusWordsPerHint: 2 } } }, ['Red', 'Blue']);
    const [red, blue] = party.players;
    expect((await reveal(party, red)).code).toBe('not-started');
    await party.start();
    for (const word of ['cat', 'sat', 'cats']) await api.post(`${party.apiPath}/paths`, { word }, red);
    expect([(await reveal(party, blue)).code, (await api.get(party.apiPath, red)).body.hintsLeft]).toEqual([
      'hint-unavailable',
      1,
    ]);
    expect(await reveal(party, red)).toMatchObject({ hintsUsed: 1, hintsLeft: 0, score: 0 });
    expect([(await reveal(party, red)).code, (await api.get(party.apiPath, blue)).body.hintCells]).toEqual([
      'hint-unavailable',
      [],
    ]);
  });
});

describe('after its last required word', () => {
  const startFinished = async (options) => {
    const puzzle = await createPuzzle({ ...board, ...options });
    return { puzzle, attempt: await enter(puzzle, createPlayer('Ann'), 'scat', 'act') };
  };

  test('an untimed attempt accepts bonus words at no cost, until its puzzle closes', async () => {
    const { puzzle, attempt } = await startFinished({ rules: { penalty: true, maxGuesses: 3 } });
    const { body: ended } = await api.get(attempt.apiPath);
    expect(ended).toMatchObject({ status: 'ended', endReason: 'all-found', acceptsBonusWords: true });
    const stream = await api.openStream(`${attempt.apiPath}/events`);
    expect([await attempt.play('tsc'), await attempt.play('cat'), await attempt.play('sat')]).toMatchObject([
      { accepted: false, points: 0 },
      { bonus: true },
      { bonus: true },
    ]);
    expect((await api.get(attempt.apiPath)).body).toMatchObject({ score: 2, endedAt: ended.endedAt, guessesLeft: 1 });
    expect((await api.get(`${puzzle.apiPath}/leaderboard`)).body.entries).toMatchObject([
      { status: 'ended', bonusCount: 2 },
    ]);
    await waitUntil(() => stream.events.length === 4);
    expect(stream.getEventTypes()).toEqual(['snapshot', 'moved', 'moved', 'moved']);
    stream.close();
    api.advanceClock(31 * 86_400_000 - 1000_000);
    expect((await attempt.play('cats')).code).toBe('game-over');
  });

  test('a timed attempt accepts none', async () => {
    expect((await (await startFinished({ timeLimit: 60 })).attempt.play('cat')).code).toBe('game-over');
  });
});

test('the live game reveals a hint, and plays a bonus word after the end', async () => {
  const { id } = await enter(await createPuzzle({ ...board, rules: { hints: { cost: 1 } } }), createPlayer('Ann'));
  const game = createLiveGame({ baseUrl: api.url, id });
  const waitForBoard = (predicate) => waitUntil(() => game.getSnapshot().board && predicate(game.getSnapshot().board));
  try {
    await waitForBoard(Boolean);
    game.revealHint();
    await waitForBoard(({ hintCells, score }) => hintCells.length === 1 && score === -1);
    for (const word of ['act', 'scat']) game.playWord(word);
    await waitForBoard(({ status }) => status === 'ended');
    for (const cell of parseCells('00 01 10 10')) game.click(cell);
    await waitForBoard(({ progress }) => progress.bonus.foundWords === 1);
    expect(game.getSnapshot()).toMatchObject({ canPlay: true, commands: [{ type: 'hints', status: 'accepted' }] });
  } finally {
    game.close();
  }
});
