import { parse } from 'csv-parse/sync';
import { describeStoresWithApi } from '../support/api.js';
import { createSeriesHelpers } from '../support/series.js';

const WORDS = ['cat', 'act', 'sat', 'cats', 'cast', 'acts'];
const CSV = { headers: { Accept: 'text/csv' } };

describeStoresWithApi('a leaderboard', (api) => {
  const { createSeries, createPuzzle, addPuzzle, createPlayer, enter, listLines, listPages } = createSeriesHelpers(api);

  describe.each(['puzzle', 'series'])('of a %s', (kind) => {
    const names = ['=1+1', 'a,"b"', '-Ann', '@Zoë', '+李', 'last'];
    const players = names.map(createPlayer);
    let [resource, attempts] = [];
    beforeAll(async () => {
      const series = await createSeries({ template: { tiles: 'CA/TS' } });
      const puzzle = await addPuzzle(series);
      attempts = await Promise.all(players.map((player, index) => enter(puzzle, player, ...WORDS.slice(index))));
      await attempts[0].end();
      resource = kind === 'puzzle' ? puzzle : series;
    });
    const listNames = async (query) => (await listLines(resource, query)).map((line) => line.split(' ')[1]);

    test('is paged by a cursor', async () => {
      const pages = await listPages(`${resource.apiPath}/leaderboard?limit=4`, 'entries');
      expect(pages.map((page) => page.map(({ rank }) => rank))).toEqual([
        [1, 2, 3, 4],
        [5, 6],
      ]);
      expect(pages[0].map(({ status }) => status)).toEqual(['ended', 'playing', 'playing', 'playing']);
    });

    test('gives the entries around one', async () => {
      const getAround = (index) =>
        `?limit=3&around=${attempts[index].puzzle[kind === 'puzzle' ? 'entryId' : 'seriesEntryId']}`;
      expect(await Promise.all([0, 3, 5].map((index) => listNames(getAround(index))))).toEqual([
        names.slice(0, 3),
        names.slice(2, 5),
        names.slice(3),
      ]);
      for (const [query, status] of [
        ['?around=none', 404],
        [`?around=${'a'.repeat(22)}`, 404],
        [`${getAround(0)}&offset=1`, 400],
      ])
        expect((await api.get(`${resource.apiPath}/leaderboard${query}`)).status).toBe(status);
    });

    test('ranks up to 100 friends among themselves', async () => {
      const ids = await Promise.all(
        [5, 2].map(async (index) => (await api.get('/players/me', players[index])).body.id),
      );
      for (const query of [`?players=${ids},unknown,${ids[0]}`, `?players=${ids.join('&players=')}`])
        expect(await listLines(resource, query)).toEqual(['1 -Ann 4', '2 last 1']);
      expect(await listLines(resource, '?players=')).toEqual([]);
      expect((await api.get(`${resource.apiPath}/leaderboard?players=${Array(101).fill('a')}`)).status).toBe(400);
    });

    test('is CSV in which names stay text', async () => {
      const rows = parse((await api.get(`${resource.apiPath}/leaderboard`, CSV)).text, { bom: true, columns: true });
      expect(rows.map(({ name }) => name)).toEqual(["'=1+1", 'a,"b"', "'-Ann", "'@Zoë", "'+李", 'last']);
      expect(rows[0]).toMatchObject({ rank: '1', score: '6', wordCount: '6', bonusCount: '0', status: 'ended' });
      const next = /<(.*)>/.exec((await api.get(`${resource.apiPath}/leaderboard?limit=5`, CSV)).headers.link)[1];
      expect((await api.get(`${resource.apiPath}/leaderboard${next}`, CSV)).text).toMatch(/\r\n6,last,1,[^\n]*\n$/);
    });
  });

  test('as CSV has more than a page', async () => {
    const puzzle = await createPuzzle();
    for (let batch = 0; batch < 13; batch++)
      await Promise.all(Array.from({ length: 20 }, () => enter(puzzle, createPlayer('a'))));
    expect(
      parse((await api.get(`${puzzle.apiPath}/leaderboard`, CSV)).text, { bom: true, columns: true }),
    ).toHaveLength(260);
  });
});
