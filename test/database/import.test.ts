// The fixtures hold what a server of 0.2.0 wrote, and its replies just before it stopped. They must never be written again.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { open as openLmdb } from 'lmdb';
import { describeStores, startApi, withApi } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { describeWithDependency } from '../support/dependencies.js';
import { CLI_PATH, launchServer, waitUntil } from '../support/processes.js';
import { API_KEY, OPERATOR } from '../support/series.js';
import { countRows, runCommand, useRedis } from '../support/stores.js';

const readFixture = (name) => JSON.parse(gunzipSync(readFileSync(`test/fixtures/store-0.2.0-${name}.json.gz`)));
const [lmdbFixture, redisFixture] = ['lmdb', 'redis'].map(readFixture);
const lmdbBytes = Buffer.from(lmdbFixture.files['data.mdb'], 'base64');
const scratch = useTempDirectory();

function createLmdbDirectory(bytes = lmdbBytes) {
  const directory = mkdtempSync(join(scratch.path, 'lmdb-'));
  writeFileSync(join(directory, 'data.mdb'), bytes);
  return directory;
}

/** Copies `savedReply` without the totals of common and bonus words, which follow the edition of the dictionary. */
function omitEditionTotals(savedReply) {
  const reply = { ...savedReply };
  delete reply.bonusCount;
  if (!reply.progress) return reply;
  const { all, common, bonus } = reply.progress;
  const progress = {
    all,
    common: { foundWords: common.foundWords, foundPoints: common.foundPoints },
    ...(bonus && { bonus: { foundWords: bonus.foundWords } }),
  };
  return { ...reply, progress };
}

/** The store answers as 0.2.0 did, and everything in it goes on. */
async function expectWhole(store, { now, reads, repeats, solo, party, puzzle, daily }) {
  await withApi({ store, clock: () => now, apiKeys: [API_KEY] }, async (api) => {
    for (const { path, options, status, reply } of reads)
      expect({ path, ...(await api.get(path, options)) }).toMatchObject({
        path,
        status,
        // A puzzle is now kept for longer.
        body:
          status !== 200
            ? {}
            : { ...omitEditionTotals(reply), ...(reply.closesAt && { expiresAt: expect.any(String) }) },
      });
    for (const { path, body, options, status, reply } of repeats) {
      // A saved reply lacks the rules that were added since.
      const repeat = await api.post(path, body, { ...options, skipsContract: true });
      expect([path, repeat.status, repeat.headers['idempotent-replayed'], repeat.body]).toEqual([
        path,
        status,
        'true',
        {
          ...reply,
          ...(reply.message && { messageCode: expect.stringMatching(/^game\./), messageParams: expect.any(Object) }),
        },
      ]);
    }
    const { body: history } = await api.get('/players/me/attempts?series=daily-en', { token: daily.playerKey });
    const { body: player } = await api.get('/players/me', { token: daily.playerKey });
    const { body: standings } = await api.get(`/series/daily-en/leaderboard?players=${player.id}`);
    expect([history.attempts[0].id, player.series[0].streak, standings.entries[0].score]).toEqual([
      daily.game,
      5,
      history.attempts.reduce((sum, { score }) => sum + score, 0),
    ]);
    const { body: other } = await api.get(`/players/me/attempts?puzzle=${puzzle.id}`, { token: puzzle.playerKeys[1] });
    const {
      body: { words },
    } = await api.get(`/boards/${other.attempts[0].id}`);
    const { body: stats } = await api.get(`/puzzles/${puzzle.id}/stats`, OPERATOR);
    expect(stats.words.find(({ word }) => word === words[0].word).foundCount).toBeGreaterThan(0);

    const play = async (id, word, token) => (await api.post(`/boards/${id}/paths`, { word }, { token })).body.accepted;
    expect([
      await play(solo, 'sine'),
      await play(party.id, 'sine', party.red),
      await play(daily.game, daily.nextWord),
    ]).toEqual([true, true, true]);
    const rejoined = await api.post(`/boards/${party.id}/players`, { name: 'Blue', playerKey: party.blue.playerKey });
    expect([rejoined.status, rejoined.body.token]).toEqual([200, party.blue.token]);
    expect((await api.post(`/boards/${party.id}/end`, {}, { token: party.hostToken })).status).toBe(200);

    const enter = (id, playerKey) => api.post(`/puzzles/${id}/attempts`, { name: 'Again', playerKey });
    const attempts = await Promise.all(puzzle.playerKeys.map((key) => enter(puzzle.id, key)));
    expect(attempts.map(({ status, body }) => [status, body.puzzle?.rank])).toEqual([
      [200, 3],
      [200, 1],
      [200, 4],
      [200, 4],
      [200, null],
      [409, undefined],
    ]);
    expect(await play(attempts[2].body.id, 'plastering')).toBe(true);
    expect((await api.get(`/puzzles/${puzzle.id}/leaderboard`)).body.entries[0].name).toBe('Idle');

    now += 86_400_000;
    const { body: nextDaily } = await api.get('/daily/2027-01-06');
    expect((await enter(nextDaily.id, daily.playerKey)).body.puzzle.streak).toBe(5);
  });
}

describe('an LMDB directory', () => {
  test('is imported at its first start, and its files are kept', async () => {
    const directory = createLmdbDirectory();
    await expectWhole(`file:${directory}`, lmdbFixture);
    expect(readFileSync(join(directory, 'imported-lmdb/data.mdb')).equals(lmdbBytes)).toBe(true);
  });

  test('beside a database with other data stops start-up, and names both files', async () => {
    const directory = mkdtempSync(join(scratch.path, 'both-'));
    await withApi({ store: `file:${directory}` }, (api) => api.createGame());
    writeFileSync(join(directory, 'data.mdb'), lmdbBytes);
    await expect(startApi({ store: `file:${directory}` })).rejects.toThrow(/data\.mdb of 0\.2\.0, and wordgrid\.db/);
  });

  test.each([
    ['empty', () => Buffer.alloc(0)],
    ['cut in half', () => lmdbBytes.subarray(0, lmdbBytes.length / 2)],
    ['zeroed in the middle', () => Buffer.from(lmdbBytes).fill(0, 8192, lmdbBytes.length - 8192)],
  ])('whose data file is %s stops start-up, and stays as it is', async (_, createBytes) => {
    const directory = createLmdbDirectory(createBytes());
    await expect(startApi({ store: `file:${directory}` })).rejects.toThrow(/data\.mdb is damaged/);
    expect(readFileSync(join(directory, 'data.mdb')).equals(createBytes())).toBe(true);
  });

  test('whose import is killed is imported whole by the next start, which shows its progress', async () => {
    const directory = createLmdbDirectory();
    const lmdb = openLmdb({ path: directory, encoding: 'string' });
    const snapshot = [...lmdb.getRange()].find(({ value }) => value.startsWith('snapshot ')).value;
    const copyCount = 6000;
    await Promise.all(
      Array.from({ length: copyCount }, (_, index) => lmdb.put(1e6 + index, snapshot.replace(/ \S+/, ` copy${index}`))),
    );
    await lmdb.close();
    const store = `file:${directory}`;
    const child = spawn(process.execPath, [CLI_PATH, 'serve', '--port', '0', '--store', store]);
    let output = '';
    child.stdout.on('data', (bytes) => (output += bytes));
    await waitUntil(() => /importing the LMDB store: [1-9]/.test(output), 'progress', 1);
    child.kill('SIGKILL');
    await once(child, 'close');
    expect(existsSync(join(directory, 'data.mdb'))).toBe(true);

    const server = await launchServer(['--store', store]);
    await server.stop();
    const { games } = JSON.parse(/.*imported and verified.*/.exec(server.getOutput())[0]);
    expect([games > copyCount, (await countRows(store)).games]).toEqual([true, games]);
    expect(readdirSync(directory).sort()).toEqual(['api-key', 'imported-lmdb', 'wordgrid.db', 'wordgrid.lock']);
  });
});

describeStores(
  'wordgrid migrate',
  (createStore) => {
    test('copies an LMDB directory, and leaves it as it is', async () => {
      const [directory, store] = [createLmdbDirectory(), await createStore()];
      await runCommand('migrate', '--from', `file:${directory}`, '--to', store);
      expect(readdirSync(directory).filter((name) => /^(data|wordgrid|imported)/.test(name))).toEqual(['data.mdb']);
      await expectWhole(store, lmdbFixture);
    });

    describeWithDependency('redis', 'from Redis', () => {
      const redis = useRedis();
      const migrate = (store) => runCommand('migrate', '--from', redis.url, '--to', store);

      test('copies everything, and a second run adds nothing', async () => {
        await redis.load(redisFixture.commands);
        const store = await createStore();
        expect((await migrate(store)).stdout).toContain('Games: 19, puzzles: 7, attempts: 17.');
        const counts = await countRows(store);
        await migrate(store);
        expect(await countRows(store)).toEqual(counts);
        await expectWhole(store, redisFixture);
      });

      test('can be run again after a kill', async () => {
        const [, , ...records] = redisFixture.commands.find(
          ([name, key]) => name === 'rpush' && key.includes(redisFixture.party.id),
        );
        const copies = Array.from({ length: 3000 }, (_, index) => [
          'rpush',
          `wordgrid:game:{copy${index}}`,
          ...records.map((text) => text.replaceAll('"room":', '"unused":')),
        ]);
        await redis.load([...redisFixture.commands, ...copies]);
        const store = await createStore();
        const child = spawn(process.execPath, [CLI_PATH, 'migrate', '--from', redis.url, '--to', store]);
        const closed = once(child, 'close');
        await Promise.race([once(child.stderr, 'data'), closed]);
        child.kill('SIGKILL');
        await closed;
        expect([undefined, 3019]).toContain((await countRows(store)).games);
        await migrate(store);
        expect((await countRows(store)).games).toBe(3019);
        await expectWhole(store, redisFixture);
      });

      test('refuses a target that has other data, also from an earlier run', async () => {
        await redis.load(redisFixture.commands);
        const [served, rehearsed] = [await createStore(), await createStore()];
        await withApi({ store: served, clock: () => redisFixture.now }, (api) => api.get('/daily/2027-01-05'));
        await migrate(rehearsed);
        await redis.load([...redisFixture.commands, ['rpop', `wordgrid:game:{${redisFixture.party.id}}`]]);
        for (const store of [served, rehearsed]) {
          const counts = await countRows(store);
          await expect(migrate(store)).rejects.toThrow(/the target is not empty/);
          expect(await countRows(store)).toEqual(counts);
        }
        await expect(runCommand('migrate', '--from', `${redis.url}/3`, '--to', served)).rejects.toThrow(
          /holds no store/,
        );
      });
    });
  },
  { inMemory: false },
);
