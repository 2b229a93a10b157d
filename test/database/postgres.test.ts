// A real PostgreSQL, set up in ways that could lose or misreport games.
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { parseBoard, play, solve } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { createApiClient, startApi, usePostgres, withApi, withResources } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { describeWithDependency } from '../support/dependencies.js';
import { POSTGRES_PASSWORD, queryPostgres, UNPRIVILEGED_USER } from '../support/postgres.js';
import { findFreePort, launchProcess, launchServer, waitUntil } from '../support/processes.js';
import { EXTERNAL_DEPENDENCIES } from '../support/programs.js';
import { sendRawRequest } from '../support/raw-http.js';
import { caller } from '../support/repositories.js';

const directory = useTempDirectory();
const tiles = 'PERS/LATG/SINE/TERS';
const getReadiness = async (api) => (await api.get('/readyz')).status;

/** A word that one server takes reaches a stream on the other. */
async function expectEventToCross(writer, reader, interrupt) {
  const { apiPath } = await writer.createGame({ tiles });
  const stream = await reader.openStream(`${apiPath}/events`);
  await interrupt?.();
  await waitUntil(
    async () => (await writer.post(`${apiPath}/paths`, { word: 'late' }, { key: 'late' })).status === 200,
  );
  expect((await stream.waitForEvent('moved')).player.wordCount).toBe(1);
  stream.close();
}

describeWithDependency('postgres', 'a PostgreSQL', () => {
  const postgres = usePostgres();
  const withTwoApis = (store, body) =>
    withApi({ store }, (first) => withApi({ store }, (second) => body(first, second)));

  test('is migrated once by servers that start together', async () => {
    const store = await postgres.createDatabase();
    const apis = await Promise.all([0, 1, 2].map(() => startApi({ store })));
    expect(await Promise.all(apis.map(getReadiness))).toEqual([200, 200, 200]);
    await Promise.all(apis.map((api) => api.close()));
  });

  test.each([
    [
      'a wrong password',
      (url) => url.replace(POSTGRES_PASSWORD, 'wrong-word'),
      /^(?!.*wrong-word).*password authentication failed/,
    ],
    ['a missing database', (url) => `${url}x`, /database "test0x" does not exist/],
    ['no TLS where the URL requires it', (url) => `${url}?sslmode=verify-full`, /does not support SSL/],
  ])('with %s stops start-up with the cause', (_, change, expected) =>
    expect(startApi({ store: change(postgres.url) })).rejects.toThrow(expected),
  );

  test('that is down at start-up gives 503s, with the cause in the log, until it is up', async () => {
    const store = await postgres.createDatabase();
    await postgres.crash();
    const server = await launchServer(['--store', store]);
    const api = createApiClient(server.url);
    expect([await getReadiness(api), (await api.post('/boards')).body.code]).toEqual([503, 'store-unavailable']);
    await postgres.restart();
    expect([await getReadiness(api), (await api.post('/boards')).status]).toEqual([200, 201]);
    await server.stop();
    expect(server.getOutput()).toContain('ECONNREFUSED');
  });

  test('that is a replica serves reads, and is not ready until it is promoted', () =>
    withApi({ store: postgres.url }, async (api) => {
      const { apiPath } = await api.createGame({ tiles });
      const move = () => api.post(`${apiPath}/paths`, { word: 'late' });
      await postgres.crash();
      writeFileSync(join(postgres.directory, 'standby.signal'), '');
      await postgres.restart();
      await waitUntil(async () => (await api.get(apiPath)).status === 200);
      expect([await getReadiness(api), (await move()).body.code]).toEqual([503, 'store-unavailable']);
      await withApi({ store: postgres.url }, async (other) => expect(await getReadiness(other)).toBe(503));
      await queryPostgres(postgres.url, 'select pg_promote()');
      rmSync(join(postgres.directory, 'standby.signal'), { force: true });
      await waitUntil(async () => (await getReadiness(api)) === 200);
      expect((await move()).body.accepted).toBe(true);
    }));

  test('that drops every connection loses no event', () =>
    withTwoApis(postgres.url, (first, second) =>
      expectEventToCross(first, second, () =>
        queryPostgres(
          postgres.url,
          "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'wordgrid'",
        ),
      ),
    ));

  test('whose default isolation is serializable counts each of many words once', async () => {
    const store = await postgres.createDatabase();
    await queryPostgres(store, "alter role wordgrid set default_transaction_isolation = 'serializable'");
    await withTwoApis(store, async (...apis) => {
      const { apiPath } = await apis[0].createGame({ tiles });
      const { words } = (await apis[0].post('/solve', { tiles })).body;
      const replies = await Promise.all(
        words.slice(0, 40).map(({ word }, index) => apis[index % 2].post(`${apiPath}/paths`, { word })),
      );
      expect(replies.map(({ body }) => body.accepted)).toEqual(Array(40).fill(true));
    }).finally(() => queryPostgres(store, 'alter role wordgrid reset default_transaction_isolation'));
  });

  test('that does not flush commits is warned of', async () => {
    const server = await launchServer(['--store', `${postgres.url}?options=-c%20synchronous_commit%3Doff`]);
    await server.stop();
    expect(server.getOutput()).toContain('synchronous_commit = off');
  });

  test('gets no NUL character from any text of a request', () =>
    withApi({ store: postgres.url }, async (api) => {
      const text = 'a\0b\ud800';
      const { body: puzzle } = await api.post('/puzzles', { seed: 'a\0b' });
      const owner = { token: puzzle.ownerToken };
      const enter = (name) => api.post(`/puzzles/${puzzle.id}/attempts`, { name, playerKey: '0123456789abcdef' });
      const replies = [
        await api.post('/puzzles', { title: text }),
        await enter(text),
        await api.post(`/boards/${(await enter('a')).body.id}/paths`, { word: text }, { key: 'k' }),
        await api.get(`/puzzles/${puzzle.id}/entries/a%00b`, owner),
        await api.delete(`/puzzles/${puzzle.id}/entries/a%00b`, owner),
        ...(await Promise.all(['boards', 'puzzles', 'rooms'].map((name) => api.get(`/${name}/a%00b`)))),
      ];
      expect(replies.map(({ status }) => status)).toEqual([400, 400, 200, 404, 404, 404, 404, 404]);
      expect((await api.get(`/puzzles/${puzzle.id}`, owner)).body.seed).toBe('a\0b');
    }));

  test('serves a game of 100 players with 300 words each to all of them from a fresh server', async () => {
    let game;
    await withResources({ store: postgres.url }, async (api, { games }) => {
      game = await api.createParty(
        { tiles },
        Array.from({ length: 100 }, (_, index) => `p${index}`),
      );
      await game.start();
      for (const { path } of solve(parseBoard(tiles), await loadDictionary('en')).words.slice(0, 300)) {
        const createMove = (player) => ({
          decide: ({ game: before, dictionary, now }) => play(before, { type: 'path', path, player }, dictionary, now),
        });
        await Promise.all(game.players.map(({ playerId }) => games.update(game.id, caller, createMove(playerId))));
      }
    });
    const fresh = await launchServer(['--store', postgres.url]);
    const replies = await Promise.all(
      game.players.map((player) => createApiClient(fresh.url).get(game.apiPath, player)),
    );
    expect(replies.map(({ body }) => body.words?.length)).toEqual(Array(100).fill(300));
    // The results are megabytes for each player, which together is far past one client's share of memory.
    await createApiClient(fresh.url).post(`${game.apiPath}/end`, {}, game.host);
    const read = async () =>
      (await sendRawRequest(fresh.url + game.apiPath, { headers: { 'Accept-Encoding': 'gzip' } })).status;
    expect(await Promise.all(game.players.map(read))).toEqual(Array(100).fill(200));
    await fresh.stop();
  }, 120_000);

  describeWithDependency('pgbouncer', 'behind a pooler in transaction mode', () => {
    test('serves moves, and events by polling', async () => {
      const port = await findFreePort();
      chmodSync(directory.path, 0o755);
      const users = directory.write('users.txt', `"wordgrid" "${POSTGRES_PASSWORD}"`);
      const settings = `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\npool_mode = transaction\nauth_file = ${users}`;
      const file = directory.write(
        'pgbouncer.ini',
        `[databases]\n* = host=127.0.0.1 port=${postgres.port}\n[pgbouncer]\n${settings}\n`,
      );
      const pooler = await launchProcess(EXTERNAL_DEPENDENCIES.pgbouncer.path, [file], /process up/, UNPRIVILEGED_USER);
      const store = (await postgres.createDatabase()).replace(`:${postgres.port}`, `:${port}`);
      await withTwoApis(store, expectEventToCross).finally(() => pooler.stop('SIGKILL'));
    });
  });

  test('with TLS is checked against the certificate that the URL names', async () => {
    const [key, certificate] = ['server.key', 'server.crt'].map((name) => join(postgres.directory, name));
    const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', certificate, ...subject],
      { stdio: 'ignore' },
    );
    if (UNPRIVILEGED_USER) chownSync(key, UNPRIVILEGED_USER.uid, UNPRIVILEGED_USER.gid);
    await queryPostgres(postgres.url, 'alter system set ssl = on');
    await postgres.crash();
    await postgres.restart();
    const store = `${postgres.url.replace('127.0.0.1', 'localhost')}?sslmode=verify-full`;
    await expect(startApi({ store })).rejects.toThrow(/self-signed certificate/);
    await withTwoApis(`${store}&sslrootcert=${certificate}`, expectEventToCross);
  });
});

test('compose.yaml runs PostgreSQL, and rotates the log of each service', () => {
  const { services } = parse(readFileSync('compose.yaml', 'utf8'));
  expect(services.wordgrid.environment.WORDGRID_STORE).toMatch(/^postgres:/);
  const rotation = { 'max-size': '20m', 'max-file': '5' };
  expect(Object.values(services).map(({ logging }) => logging.options)).toEqual([rotation, rotation]);
});
