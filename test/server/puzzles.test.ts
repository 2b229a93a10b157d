import { randomUUID } from 'node:crypto';
import { describeStoresWithApi, useApi, withApi } from '../support/api.js';
import { parseCells, listWords } from '../support/games.js';

const [SECOND, HOUR, DAY] = [1000, 3600_000, 86_400_000];
const tiles = 'PERS/LATG/SINE/TERS';

function helpers(api) {
  const inTime = (ms) => new Date(api.now() + ms).toISOString();
  async function make(options = {}) {
    const { body } = await api.post('/puzzles', { tiles, ...options });
    return { ...body, apiPath: `/puzzles/${body.id}`, owner: { token: body.ownerToken } };
  }
  async function enter({ id }, name, playerKey = randomUUID()) {
    const { status, body } = await api.post(`/puzzles/${id}/attempts`, { name, playerKey });
    const apiPath = `/boards/${body.id}`;
    return {
      ...body,
      reply: status,
      apiPath,
      playerKey,
      play: (word, options) => api.post(`${apiPath}/paths`, { word }, options),
    };
  }
  const linesOf = async ({ apiPath }, query = '') =>
    (await api.get(`${apiPath}/leaderboard${query}`)).body.entries.map(
      ({ rank, name, score }) => `${rank} ${name} ${score}`,
    );
  return { inTime, make, enter, linesOf };
}

describeStoresWithApi('puzzles', (api) => {
  const { inTime, make, enter, linesOf } = helpers(api);

  test('the leaderboard follows each move: more points first, then less time', async () => {
    const puzzle = await make({ rules: { extends: 'classic', penalty: true } });
    const [slow, quick, best, idle, other, poor] = await Promise.all(
      ['slow', 'quick', 'best', 'idle', 'idle', '<i>poor 🐢'].map((name) => enter(puzzle, name)),
    );
    await quick.play('late');
    api.advanceClock(5 * SECOND);
    await Promise.all([slow.play('late'), best.play('plate'), poor.play('prs'), poor.play('srp'), poor.play('tgs')]);
    const lines = await linesOf(puzzle);
    expect(lines.slice(0, 5)).toEqual(['1 best 2', '2 quick 1', '3 slow 1', '4 idle 0', '4 idle 0']);
    expect(lines[5]).toMatch(/^6 <i>poor 🐢 -\d$/u);
    expect(await linesOf(puzzle, '?offset=4&limit=1')).toEqual(['4 idle 0']);
    expect((await api.get(`${puzzle.apiPath}/leaderboard?offset=6`)).body).toEqual({ total: 6, entries: [] });
    const { entries } = (await api.get(`${puzzle.apiPath}/leaderboard`)).body;
    expect(entries[2]).toMatchObject({ wordCount: 1, ms: (await api.get(slow.apiPath)).body.words[0].at });
    for (const { apiPath } of [idle, other])
      expect((await api.get(apiPath)).body.puzzle).toMatchObject({ rank: 4, playerCount: 6 });

    let reply;
    for (const cell of parseCells('10 11 12 23 33 33')) reply = await api.post(`${slow.apiPath}/clicks`, { cell });
    expect([reply.body.verdict.accepted, reply.body.puzzle.rank]).toEqual([expect.any(Boolean), expect.any(Number)]);
    expect((await linesOf(puzzle)).find((line) => line.includes('slow'))).toBe(
      `${reply.body.puzzle.rank} slow ${reply.body.score}`,
    );
  });

  test('a key has one attempt, also when it asks many times at once, and after a deletion', async () => {
    const [puzzle, key] = [await make({ timeLimit: 60 }), randomUUID()];
    const attempts = await Promise.all(Array.from({ length: 8 }, () => enter(puzzle, 'a', key)));
    expect(attempts.map(({ reply }) => reply).sort()).toEqual([...Array(7).fill(200), 201]);
    expect(new Set(attempts.map(({ id, endsAt }) => id + endsAt)).size).toBe(1);
    await attempts[0].play('late');
    api.advanceClock(3 * DAY);
    expect(await enter(puzzle, 'b', key)).toMatchObject({
      reply: 200,
      id: attempts[0].id,
      score: 1,
      endReason: 'time',
    });
    expect((await api.post(`${attempts[0].apiPath}/reset`)).body.code).toBe('not-resettable');
    await api.post(`${attempts[0].apiPath}/name`, { name: ' c ' });
    await api.delete(attempts[0].apiPath);
    expect([(await enter(puzzle, 'a', key)).code, await linesOf(puzzle)]).toEqual(['game-over', ['1 c 1']]);
    expect((await enter(await make(), 'a', key)).reply).toBe(201);
  });

  test('it opens and closes on time, ends the attempts under way, and is kept for a year more', async () => {
    const puzzle = await make({ opensAt: inTime(HOUR), closesAt: inTime(2 * HOUR) });
    expect([puzzle.status, (await enter(puzzle, 'a')).code]).toEqual(['scheduled', 'not-open']);
    api.advanceClock(HOUR);
    const own = await enter(puzzle, 'a');
    await own.play('late');
    api.advanceClock(HOUR);
    expect([(await own.play('plate')).body.code, (await enter(puzzle, 'b')).code]).toEqual(['game-over', 'closed']);
    expect(await enter(puzzle, 'a', own.playerKey)).toMatchObject({ reply: 200, endedAt: puzzle.closesAt });
    expect((await api.get(`${puzzle.apiPath}/solutions`)).body).toMatchObject({
      wordCount: puzzle.wordCount,
      tiles: puzzle.tiles,
    });
    expect((await api.get(`${puzzle.apiPath}/image`)).status).toBe(200);
    api.advanceClock(365 * DAY - HOUR);
    expect(await linesOf(puzzle)).toEqual(['1 a 1']);
    expect((await api.get(`${puzzle.apiPath}/entries/${own.puzzle.entryId}`)).body.words).toHaveLength(1);
    api.advanceClock(HOUR);
    expect((await api.get(`${puzzle.apiPath}/leaderboard`)).status).toBe(404);
  });

  test('only the owner removes an entry or the puzzle, and an entry does not come back', async () => {
    const puzzle = await make();
    const [rude, other] = [await enter(puzzle, 'rude'), await enter(puzzle, 'other')];
    const entry = `${puzzle.apiPath}/entries/${rude.puzzle.entryId}`;
    for (const who of [{}, { token: rude.id }, (await make()).owner])
      for (const path of [entry, puzzle.apiPath]) expect((await api.delete(path, who)).status).toBe(401);
    expect((await api.delete(entry, puzzle.owner)).status).toBe(204);
    await rude.play('late');
    expect([await linesOf(puzzle), (await api.delete(entry, puzzle.owner)).status]).toEqual([['1 other 0'], 404]);
    expect(await enter(puzzle, 'rude', rude.playerKey)).toMatchObject({
      reply: 200,
      puzzle: { rank: null, playerCount: 1 },
    });
    await api.delete(puzzle.apiPath, puzzle.owner);
    expect([(await api.get(puzzle.apiPath)).status, (await other.play('late')).body.accepted]).toEqual([404, true]);
    expect((await api.get(other.apiPath)).body.puzzle).toMatchObject({ rank: null, playerCount: 0 });
  });

  test('a repeated request makes one puzzle', async () => {
    const replies = await Promise.all(
      [1, 2, 3].map(() => api.post('/puzzles', {}, { key: 'a-random-key-for-a-puzzle' })),
    );
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
  });

  test('a challenge begins with the round that set it, and players see each other’s words afterwards', async () => {
    const { apiPath } = await api.createGame({ tiles, rules: 'bonus', timeLimit: 60 });
    const setter = { name: 'Ann', playerKey: randomUUID() };
    const { body: verdict } = await api.post(`${apiPath}/paths`, { word: 'plate' });
    expect((await api.post(`${apiPath}/challenge`, setter)).body.code).toBe('game-not-over');
    api.advanceClock(HOUR);
    const { body: made } = await api.post(`${apiPath}/challenge`, setter);
    const puzzle = { ...made, apiPath: `/puzzles/${made.id}` };
    expect((await api.get(puzzle.apiPath)).body).toMatchObject({
      setBy: { name: 'Ann', score: verdict.score },
      timeLimit: 60,
    });
    const own = await enter(puzzle, 'Ann', setter.playerKey);
    const friend = await enter(puzzle, 'Bo');
    expect([own.status, friend.status, friend.tiles]).toEqual(['ended', 'playing', made.tiles]);
    await friend.play('late');
    await api.post(`${friend.apiPath}/end`);
    const read = async (of, by) =>
      listWords((await api.get(`${puzzle.apiPath}/entries/${of.puzzle.entryId}`, { token: by.id })).body);
    expect([await read(own, friend), await read(friend, own)]).toEqual([['PLATE'], ['LATE']]);
    await api.post(`${own.apiPath}/name`, { name: 'Annie' });
    expect((await api.get(puzzle.apiPath)).body.setBy.name).toBe('Annie');
    await api.delete(`${puzzle.apiPath}/entries/${own.puzzle.entryId}`, { token: made.ownerToken });
    expect((await api.get(puzzle.apiPath)).body.setBy).toBeUndefined();
  });

  test('a name can be seen, and cannot turn other text round', async () => {
    const puzzle = await make();
    for (const name of ['\u200b', '\u3164 \u200d', '\u2028']) expect((await enter(puzzle, name)).reply).toBe(400);
    for (const name of ['\u202eabc\u202c', '👩\u200d🚀']) await enter(puzzle, name);
    expect((await linesOf(puzzle)).sort()).toEqual(['1 abc 0', '1 👩\u200d🚀 0']);
  });
});

describe('spoilers', () => {
  const api = useApi();
  const { make, enter } = helpers(api);

  test('nothing gives the letters before an attempt, or answers before it ends', async () => {
    const puzzle = await make({ tiles: undefined, seed: 'secret-seed', requiredWords: ['zorblat', 'plum'] });
    const [rival, finishedElsewhere] = [await enter(puzzle, 'rival'), await enter(await make(), 'a')];
    await rival.play('zorblat');
    await api.post(`${finishedElsewhere.apiPath}/end`);
    const entry = `/entries/${rival.puzzle.entryId}`;
    const tokens = [undefined, 'wrong', rival.id, finishedElsewhere.id];
    const ofPuzzle = await Promise.all(
      tokens.flatMap((token) =>
        ['', '/leaderboard', '/solutions', '/image', entry].map((end) => api.get(puzzle.apiPath + end, { token })),
      ),
    );
    expect(ofPuzzle.slice(0, 5).map(({ status }) => status)).toEqual([200, 200, 403, 403, 403]);
    for (const { text } of ofPuzzle) expect(text).not.toMatch(new RegExp(`"tiles"|<svg|${rival.id}`));

    const own = await enter(puzzle, 'own');
    const stream = await api.openStream(`${own.apiPath}/events`);
    const click = () => api.post(`${own.apiPath}/clicks`, { cell: parseCells('00')[0] }, { key: 'again' });
    const ofAttempt = [
      ...[await click(), await click(), await own.play('zzz')],
      ...(await Promise.all(
        ['', '/solutions', '/hints', '/image', '/image?word=zzz'].map((end) => api.get(own.apiPath + end)),
      )),
      await api.post(`${own.apiPath}/reset`, { seed: 'x' }),
      await api.post(`${own.apiPath}/name`, { name: 'new' }),
      await api.post(`${own.apiPath}/challenge`, { name: 'own', playerKey: own.playerKey }),
      await api.post(`${puzzle.apiPath}/attempts`, { name: 'own', playerKey: own.playerKey }),
    ];
    await stream.waitForEvent('moved');
    const secrets = new RegExp(`zorblat|plum|secret-seed|${puzzle.shareCode}|"shareCode":"`, 'i');
    for (const { text } of [...ofPuzzle, ...ofAttempt, stream]) expect(text).not.toMatch(secrets);
    expect([own.seed, own.shareCode, ofAttempt[4].body.code]).toEqual([null, null, 'game-not-over']);

    const { body: ended } = await api.post(`${own.apiPath}/end`);
    expect(ended).toMatchObject({ seed: 'secret-seed', shareCode: puzzle.shareCode });
    expect((await stream.waitForEvent('ended')).board.puzzle).toEqual(ended.puzzle);
    expect((await api.get(`${own.apiPath}/solutions`)).text).toMatch(secrets);
    expect((await api.get(puzzle.apiPath, puzzle.owner)).body).toMatchObject({ tiles: own.tiles });
    expect((await api.get(`${puzzle.apiPath}/solutions`, puzzle.owner)).text).toMatch(secrets);
    stream.close();
  });

  test.each([
    [{ closesAt: '2020-01-01T00:00:00Z' }, '/closesAt'],
    [{ closesAt: '2999-01-01T00:00:00Z' }, '/closesAt'],
    [{ opensAt: '2027-02-30T00:00:00Z' }, '/opensAt'],
    [{ opensAt: '2027-02-01T00:00:00' }, '/opensAt'],
    [{ title: 'a\nb' }, '/title'],
    [{ multiplayer: true }, '/multiplayer'],
  ])('%j is refused', async (options, pointer) => {
    expect((await api.post('/puzzles', options)).body.errors[0].pointer).toBe(pointer);
  });
});

describe('API keys', () => {
  const keyed = { headers: { 'X-Api-Key': 'second' } };

  test('a trusted backend has no rate limit', () =>
    withApi({ apiKeys: ['first', 'second'], rateLimit: 20 }, async (api) => {
      const statuses = async (options) =>
        new Set(
          (await Promise.all(Array.from({ length: 40 }, () => api.post('/boards', {}, options)))).map(
            ({ status }) => status,
          ),
        );
      expect(await statuses(keyed)).toEqual(new Set([201]));
      expect((await api.get('/rules', { headers: { 'X-Api-Key': 'third' } })).status).toBe(401);
      expect(await statuses()).toContain(429);
    }));

  test('a token that a generated client also sends as the key is only a token', () =>
    withApi({ apiKeys: ['first'], private: true }, async (api) => {
      const { id, hostToken } = (
        await api.post('/boards', { multiplayer: true }, { headers: { 'X-Api-Key': 'first' } })
      ).body;
      const both = { headers: { 'X-Api-Key': hostToken, Authorization: `Bearer ${hostToken}` } };
      expect((await api.post(`/boards/${id}/reset`, {}, both)).status).toBe(200);
      expect((await api.post('/boards', {}, both)).status).toBe(401);
    }));

  test('on a private server, only making and solving need one', () =>
    withApi({ apiKeys: ['second'], private: true }, async (api) => {
      const player = { name: 'a', playerKey: randomUUID() };
      const { body: puzzle } = await api.post('/puzzles', { tiles }, keyed);
      const { body: own } = await api.post(`/puzzles/${puzzle.id}/attempts`, player, keyed);
      const open = [
        ['paths', { word: 'late' }],
        ['end', {}],
      ];
      for (const [action, body] of open) expect((await api.post(`/boards/${own.id}/${action}`, body)).status).toBe(200);
      expect((await api.get(`/puzzles/${puzzle.id}/leaderboard`)).body.total).toBe(1);
      const game = `/boards/${(await api.post('/boards', {}, keyed)).body.id}`;
      expect((await api.post(`${game}/reset`, { round: 1 })).status).toBe(200);
      const restricted = [
        [`${game}/reset`, { tiles }],
        [`/boards/${own.id}/name`, { name: 'Admin' }],
        ['/boards', {}],
        ['/puzzles', {}],
        ['/solve', { tiles }],
        [`/puzzles/${puzzle.id}/attempts`, player],
        [`/boards/${own.id}/challenge`, player],
      ];
      for (const request of restricted)
        expect([(await api.post(...request)).status, (await api.post(...request, keyed)).status < 300]).toEqual([
          401,
          true,
        ]);
    }));

  test('one takes an entry off a daily, which has no owner', () =>
    withApi({ apiKeys: ['second'] }, async (api) => {
      const { body: daily } = await api.get(`/daily/${new Date().toISOString().slice(0, 10)}`);
      const { enter, linesOf } = helpers(api);
      const apiPath = `/puzzles/${daily.id}`;
      const entry = `${apiPath}/entries/${(await enter(daily, 'rude')).puzzle.entryId}`;
      expect([(await api.delete(entry)).status, (await api.delete(entry, keyed)).status]).toEqual([401, 204]);
      expect(await linesOf({ apiPath })).toEqual([]);
    }));

  test('a private server needs a key', () => expect(withApi({ private: true })).rejects.toThrow(/--api-key/));
});
