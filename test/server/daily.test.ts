import { randomUUID } from 'node:crypto';
import { localDate } from '../../src/client/index.js';
import { Dictionary } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { useApi, withApi } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';

const [HOUR, DAY] = [3600_000, 86_400_000];
const folder = useTempDirectory();
const time = { now: 0 };
const clock = () => time.now;
const api = useApi(() => ({ clock, dictionaries: { few: Dictionary.fromWords(['cats', 'cast', 'tide']) } }));

async function play(server, date, playerKey = randomUUID(), dictionary = 'en') {
  const { body: puzzle } = await server.get(`/daily/${date}?dictionary=${dictionary}`);
  const { body: board } = await server.post(`/puzzles/${puzzle.id}/attempts`, { name: 'a', playerKey });
  return { puzzle, board, apiPath: `/boards/${board.id}` };
}

/** From an attempt that gives up at once. */
async function requiredWords(server, date, dictionary) {
  const { apiPath } = await play(server, date, undefined, dictionary);
  await server.post(`${apiPath}/end`);
  return (await server.get(`${apiPath}/solutions`)).body.words.filter(({ bonus }) => !bonus).map(({ word }) => word);
}

test('a daily is a puzzle to the design, and differs by date, dictionary and store', async () => {
  time.now = Date.parse('2027-01-31T11:00:00Z');
  const { puzzle, board, apiPath } = await play(api, '2027-01-31');
  const words = await requiredWords(api, '2027-01-31');
  expect(puzzle).toMatchObject({
    date: '2027-01-31',
    rules: { name: 'puzzle' },
    wordCount: words.length,
    status: 'open',
  });
  expect([words.length >= 30, words.length <= 70, words.some(({ length }) => length >= 8)]).toEqual([true, true, true]);
  expect((await api.get(`${apiPath}/hints`)).body.byCell.flat()).not.toContain(0);
  const others = [await play(api, '2027-02-01'), await play(api, '2027-01-31', undefined, 'nl')];
  await withApi({ clock }, async (other) => void others.push(await play(other, '2027-01-31')));
  for (const other of others) expect(other.board.tiles).not.toEqual(board.tiles);
});

test('a dictionary that cannot meet the target gets the nearest board', async () => {
  expect((await requiredWords(api, '2027-01-31', 'few')).length).toBeGreaterThan(0);
});

test.each(['2027-2-1', '2027-02-30', 'today'])('%s is no date', async (date) => {
  expect((await api.get(`/daily/${date}`)).status).toBe(400);
});

test('a date is open from its first midnight on earth to its last', async () => {
  const statusAt = async (moment, offset = 0) => {
    time.now = Date.parse(moment) + offset;
    const { status, body } = await api.get('/daily/2027-03-10');
    return status === 200 ? body.status : status;
  };
  const [first, last] = ['2027-03-10T00:00:00+14:00', '2027-03-11T00:00:00-12:00'];
  const statuses = [await statusAt(first, -1), await statusAt(first), await statusAt(last, -1), await statusAt(last)];
  expect([...statuses, await statusAt(last, 30 * DAY)]).toEqual([404, 'open', 'open', 'closed', 'closed']);
});

test('in every zone from UTC-12 to UTC+14, the own date is open all day', async () => {
  // The signs of these names are the other way round.
  const zones = Array.from({ length: 27 }, (_, index) => `Etc/GMT${index < 12 ? '+' : '-'}${Math.abs(index - 12)}`);
  for (let hour = 0; hour < 24; hour++) {
    for (const offset of [0, HOUR - 1]) {
      time.now = Date.parse('2027-06-01') + hour * HOUR + offset;
      const dates = new Set(zones.map((zone) => localDate(time.now, zone)));
      expect(dates.size).toBe(hour === 10 || hour === 11 ? 3 : 2);
      for (const date of dates) expect((await api.get(`/daily/${date}`)).body.status).toBe('open');
    }
  }
});

test.each([
  ['America/New_York', '2027-03-14T00:00:00-05:00', '2027-03-15T00:00:00-04:00'],
  ['Europe/Berlin', '2027-10-31T00:00:00+02:00', '2027-11-01T00:00:00+01:00'],
  ['America/Havana', '2027-03-14T01:00:00-04:00', '2027-03-15T00:00:00-04:00'],
  ['Asia/Kathmandu', '2027-03-14T00:00:00+05:45', '2027-03-15T00:00:00+05:45'],
])('in %s the date changes at midnight, whatever the clocks do that day', (zone, start, end) => {
  const dates = [start, end].flatMap((moment) => [-1, 0].map((ms) => localDate(Date.parse(moment) + ms, zone)));
  expect(dates.slice(1)).toEqual([start, start, end].map((moment) => moment.slice(0, 10)));
  expect(dates[0] < dates[1]).toBe(true);
});

test('a streak counts the days in a row that scored, in any order, and outlasts their puzzles', async () => {
  const key = randomUUID();
  const dateOf = (day) => new Date(Date.parse('2027-08-01') + day * DAY).toISOString().slice(0, 10);
  const goTo = (day) => (time.now = Date.parse(dateOf(day)) + 11 * HOUR);
  async function score(day) {
    const { apiPath, board } = await play(api, dateOf(day), key);
    await api.post(`${apiPath}/paths`, { word: (await requiredWords(api, dateOf(day)))[0] });
    return [board.puzzle.streak, (await api.get(apiPath)).body.puzzle.streak];
  }
  goTo(1);
  expect([await score(2), await score(0), await score(1)]).toEqual([
    [0, 1],
    [0, 1],
    [1, 2],
  ]);
  for (let day = 3; day < 40; day++) expect(await score(goTo(day) && day)).toEqual([day, day + 1]);
  await play(api, dateOf(goTo(40) && 40), key);
  expect(await score(goTo(41) && 41)).toEqual([0, 1]);
});

test('a day’s puzzle stays the same through a restart with another edition of the list', async () => {
  time.now = Date.parse('2027-01-31T11:00:00Z');
  const store = `file:${folder.path}`;
  let before;
  await withApi({ clock, store }, async (first) => {
    before = { ...(await play(first, '2027-01-31')), words: await requiredWords(first, '2027-01-31') };
  });
  const all = [...(await loadDictionary('en-common')).words()].filter((word) => word !== before.words[0]);
  const en = Dictionary.fromWords(all, { common: all.filter((_, index) => index % 2 === 0) });
  await withApi({ clock, store, dictionaries: { en } }, async (second) => {
    const { puzzle, board } = await play(second, '2027-01-31');
    const { wordCount, totalPoints } = before.puzzle;
    expect([puzzle, board.tiles]).toMatchObject([{ wordCount, totalPoints, playerCount: 2 }, before.board.tiles]);
    expect(await requiredWords(second, '2027-01-31')).toEqual(before.words);
  });
});
