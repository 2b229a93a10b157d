import { Dictionary } from '../../src/engine/index.js';
import { useApi, withApi } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { waitUntil } from '../support/processes.js';

const playerKey = 'a-secret-of-16-or-more';

async function playAttempt(api, puzzleId, name, words) {
  const { id } = (await api.post(`/puzzles/${puzzleId}/attempts`, { name, playerKey: playerKey + name })).body;
  for (const word of words) await api.post(`/boards/${id}/paths`, { word });
  return `/boards/${id}`;
}

describe('after a restart with a longer word list', () => {
  const directory = useTempDirectory();
  const withWords = (words, body) =>
    withApi({ store: `file:${directory.path}`, dictionaries: { own: Dictionary.fromWords(words) } }, body);
  const [options, words] = [{ tiles: 'CA/TS', dictionary: 'own' }, ['cat', 'cats', 'act']];

  async function createPuzzle(api) {
    const { id } = (await api.post('/puzzles', options)).body;
    return { id, first: await playAttempt(api, id, 'First', words) };
  }
  async function createChallenge(api) {
    const { apiPath } = await api.createGame(options);
    for (const word of words) await api.post(`${apiPath}/paths`, { word });
    const { id } = (await api.post(`${apiPath}/challenge`, { name: 'First', playerKey: playerKey + 'First' })).body;
    return { id, first: await playAttempt(api, id, 'First', []) };
  }

  test.each([createPuzzle, createChallenge])('the required words are as they were: %p', async (create) => {
    let puzzle;
    await withWords(words, async (api) => void (puzzle = await create(api)));
    await withWords([...words, 'cast'], async (api) => {
      await playAttempt(api, puzzle.id, 'Later', ['cast', ...words]);
      expect((await api.get(puzzle.first)).body.progress.all).toMatchObject({ foundWords: 3, possibleWords: 3 });
      expect((await api.get(`/puzzles/${puzzle.id}`)).body).toMatchObject({ wordCount: 3, bonusCount: 1 });
      expect((await api.get(`/puzzles/${puzzle.id}/leaderboard`)).body.entries.map(({ score }) => score)).toEqual([
        3, 3,
      ]);
    });
  });
});

describe('a challenge from a finished daily', () => {
  const api = useApi();

  test('is the daily itself while that is open, and a copy once it has closed', async () => {
    const daily = (await api.get(`/daily/${new Date().toISOString().slice(0, 10)}`)).body;
    const apiPath = await playAttempt(api, daily.id, 'Blue', []);
    await api.post(`${apiPath}/end`, {});
    const challenge = () => api.post(`${apiPath}/challenge`, { name: 'Blue', playerKey });
    const { status, headers, body } = await challenge();
    expect([status, headers.location, body]).toEqual([200, `/puzzles/${daily.id}`, { ...daily, playerCount: 1 }]);
    api.advanceClock(Date.parse(daily.closesAt) - api.now());
    expect(await challenge()).toMatchObject({ status: 201, body: { ownerToken: expect.any(String) } });
  });
});

test('200 requests at once for a daily that does not exist yet all get it', () =>
  withApi({ rateLimit: 20_000 }, async (api) => {
    const replies = await Promise.all(
      Array.from({ length: 200 }, () => api.get(`/daily/${new Date().toISOString().slice(0, 10)}`)),
    );
    expect(new Set(replies.map(({ status, body }) => `${status} ${body.wordCount}`))).toEqual(
      new Set([`200 ${replies[0].body.wordCount}`]),
    );
  }));

test("an attempt's stream has its new rank with each word", () =>
  withApi({}, async (api) => {
    const { id } = (await api.post('/puzzles', { tiles: 'CA/TS' })).body;
    await playAttempt(api, id, 'First', ['cat', 'act']);
    const apiPath = await playAttempt(api, id, 'Second', []);
    const stream = await api.openStream(`${apiPath}/events`);
    for (const [index, word] of ['cat', 'act', 'sat'].entries()) {
      await api.post(`${apiPath}/paths`, { word });
      await waitUntil(() => stream.events.length > index + 1);
    }
    expect(stream.events.slice(1).map(({ own }) => own.puzzle.rank)).toEqual([2, 2, 1]);
    stream.close();
  }));
