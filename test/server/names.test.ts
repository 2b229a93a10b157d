import { useApi } from '../support/api.js';

const api = useApi(() => ({ apiKeys: ['secret'] }));
let keyCount = 0;
const createKey = () => `player-key-${String(keyCount++).padStart(8, '0')}`;
const getDaily = async (query = '') => (await api.get(`/daily/${new Date().toISOString().slice(0, 10)}${query}`)).body;
const startAttempt = ({ id }, name) => api.post(`/puzzles/${id}/attempts`, { name, playerKey: createKey() });

async function findAccepted(puzzle, names) {
  const replies = await Promise.all(names.map((name) => startAttempt(puzzle, name)));
  return names.filter((_, index) => replies[index].status === 201);
}

test('a daily refuses a rude name, however it is written, and says why', async () => {
  const daily = await getDaily();
  const names = [
    'FUCK',
    'f u c k',
    'F.U.C.K',
    'f*ck',
    'fuuuck',
    'ＦＵＣＫ',
    'fu\u200bck',
    'xXfuckXx',
    'Fúck off',
    '5h1t',
  ];
  names.push('sh!t', 'b00bs', 'Big Dick', 'dickhead', 'bigdick', 'ShitLord99', 'Mr_Wanker', 'nigger', 'Paki', 'a55');
  names.push('dumbass', 'suckmydick', 'mypenis', 'xXpenisXx', 'Adolf Hitler', '🖕', 'Kike', 'Dick', 'Dick Head');
  expect(await findAccepted(daily, names)).toEqual([]);
  expect((await startAttempt(daily, 'FUCK')).body).toMatchObject({
    status: 400,
    errors: [{ pointer: '/name', detail: expect.stringContaining('rude word') }],
  });
  expect((await api.get(`/puzzles/${daily.id}/leaderboard`)).body.total).toBe(0);
});

test('a daily accepts real names that contain a rude substring', async () => {
  const names = 'Essex Scunthorpe Hancock Dickens Dickinson Cummings Cassandra Assad Fukuda Anusha Analia Fagan'.split(
    ' ',
  );
  names.push(...'Yamashita Shitij Titus Sexton Roddick Willy Peacock Cockburn Shiite Bassett Nigel Cumali'.split(' '));
  names.push('Wang Dong', 'Bích Ngọc', 'Kike García', 'Van Dyke', 'Anna Slutsky', 'Dick Jansen', 'Abo Bakr');
  names.push('Chris Hitchens', 'Room 455', 'J. R. R. Tolkien', 'Pussycat', 'Class 5B', '李明', 'أحمد', '🙂');
  expect(await findAccepted(await getDaily(), names)).toEqual(names);
});

test("the rude words of the game's own language count too", async () => {
  expect(
    await findAccepted(await getDaily('?dictionary=nl'), [
      'Klootzak',
      'kl00tzak',
      'kuuut',
      'groteklootzak',
      'Fuck',
      'Klaas',
    ]),
  ).toEqual(['Klaas']);
});

test('a backend with the API key may set any name', async () => {
  const [{ id }, headers] = [await getDaily(), { 'X-Api-Key': 'secret' }];
  expect(
    (await api.post(`/puzzles/${id}/attempts`, { name: 'Dick', playerKey: createKey() }, { headers })).status,
  ).toBe(201);
});

test('a name that shows nothing is refused in any game', async () => {
  const puzzle = (await api.post('/puzzles', {})).body;
  const names = ['\u2800', '\u2800 \u2800', '\u3164', '\u0301', '\ufffc', '\u{1d159}'];
  expect(await findAccepted(puzzle, names)).toEqual([]);
  expect((await startAttempt(puzzle, '\u2800')).body.detail).toMatch(/visible characters/);
});

test.each([
  { familySafe: true, expected: [400, 400, 400, 400, 400] },
  { familySafe: false, expected: [201, 200, 201, 201, 201] },
])('with familySafe $familySafe, each way to set a rude name gives $expected', async ({ familySafe, expected }) => {
  const [options, name] = [{ rules: { familySafe } }, 'Fuck'];
  const puzzle = (await api.post('/puzzles', options)).body;
  const attempt = (await startAttempt(puzzle, 'Blue')).body;
  const party = await api.createParty(options, []);
  const solo = await api.createGame(options);
  await api.post(`${solo.apiPath}/end`, {});
  const replies = [
    await startAttempt(puzzle, name),
    await api.post(`/boards/${attempt.id}/name`, { name }),
    await api.post(`${party.apiPath}/players`, { name }),
    await api.post(`${party.apiPath}/players`, { name, bot: 'easy' }, party.host),
    await api.post(`${solo.apiPath}/challenge`, { name, playerKey: createKey() }),
  ];
  expect(replies.map(({ status }) => status)).toEqual(expected);
});
