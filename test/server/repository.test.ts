// Races between two servers, forced by holding their calls to the database.
import * as fc from 'fast-check';
import { StoreError } from '../../src/database/errors.js';
import { listWords } from '../support/games.js';
import { useTwoRepositories, WORDS } from '../support/repositories.js';

const world = useTwoRepositories({ rules: 'penalty' });
const word = (text) => ({ type: 'word', word: text });
const resultOn = async ({ games }) => (await games.read(world.id)).game.results[0];

/** Holds a call of `server` while `meanwhile` runs, and resolves to what `action` gave. */
async function overtake(server, [method, phase], action, meanwhile) {
  const hold = server.database.pauseCall(method, phase);
  const result = action().catch((error) => error);
  await hold.waitUntilPaused();
  await meanwhile();
  hold.release();
  return result;
}

test('a move that another server overtakes is decided again', async () => {
  const { a, b } = world;
  const verdict = await overtake(
    a,
    ['updateGame'],
    () => a.sendCommand(word('cat')),
    () => b.sendCommand(word('cat')),
  );
  expect([verdict.reason, (await resultOn(b)).score]).toEqual(['already-found', 0]);
});

test('a refusal that rests on an old copy of the game is not given', async () => {
  const { a, b } = world;
  await a.sendCommand({ type: 'end' });
  await b.sendCommand({ type: 'reset', tiles: 'CA/TS' });
  expect((await a.sendCommand(word('cat'))).accepted).toBe(true);
});

test('a move for a round that ends while it is on its way changes nothing', async () => {
  const { a, b } = world;
  const move = () => a.sendCommand({ ...word('tca'), round: 1 });
  const error = await overtake(a, ['updateGame'], move, () => b.sendCommand({ type: 'reset', tiles: 'CA/TS' }));
  expect([error.code, await resultOn(a)]).toEqual(['wrong-round', undefined]);
});

test('a game that is deleted during a move stays deleted', async () => {
  const { a, b, id } = world;
  const error = await overtake(
    a,
    ['updateGame'],
    () => a.sendCommand(word('cat')),
    () => b.games.delete(id),
  );
  expect(error.code).toBe('not-found');
  await expect(a.games.read(id)).rejects.toMatchObject({ code: 'not-found' });
});

test('a read that comes back late does not undo a later move', async () => {
  const { a, b } = world;
  await a.sendCommand(word('act'));
  await b.sendCommand(word('sat'));
  await overtake(
    a,
    ['readGame', 'after'],
    () => resultOn(a),
    () => a.sendCommand(word('cat')),
  );
  expect([(await a.sendCommand(word('cat'))).reason, listWords(await resultOn(a))]).toEqual([
    'already-found',
    ['ACT', 'SAT', 'CAT'],
  ]);
});

test('moves that wait are saved in order, and a bad one harms no other', async () => {
  const { a } = world;
  let waiting;
  const queue = () =>
    void (waiting = Promise.allSettled([word('act'), word(' '), word('sat')].map((move) => a.sendCommand(move))));
  await overtake(a, ['updateGame'], () => a.sendCommand(word('cat')), queue);
  expect((await waiting).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(listWords(await resultOn(world.b))).toEqual(['CAT', 'ACT', 'SAT']);
});

test('moves that wait share their writes', async () => {
  const { a } = world;
  await Promise.all(Array.from({ length: 400 }, () => a.sendCommand(word('tca'))));
  expect(a.database.calls.filter((call) => call === 'updateGame').length).toBeLessThan(300);
});

test('readers who come during a read share the next one, and so see what it missed', async () => {
  const { a, b } = world;
  let readers;
  async function arrive() {
    await b.sendCommand(word('cat'));
    readers = Promise.all(Array.from({ length: 100 }, () => resultOn(a)));
  }
  expect(await overtake(a, ['readGame', 'after'], () => resultOn(a), arrive)).toBeUndefined();
  expect((await readers).map(({ score }) => score)).toEqual(Array(100).fill(5));
  expect(a.database.calls.filter((call) => call === 'readGame')).toHaveLength(2);
});

test('one key on two servers at once counts once', async () => {
  const { a, b } = world;
  const verdict = await overtake(
    a,
    ['updateGame'],
    () => a.sendCommand(word('cat'), 'k'),
    () => b.sendCommand(word('cat'), 'k'),
  );
  expect([verdict.replayed, verdict.score, (await resultOn(a)).score]).toEqual([true, 5, 5]);
});

test.each(['before', 'after'])('a write that fails %s it is saved counts once when it is sent again', async (phase) => {
  const { a } = world;
  const hold = a.database.pauseCall('updateGame', phase);
  const first = a.sendCommand(word('cat'), 'k');
  await hold.waitUntilPaused();
  hold.release(new StoreError('store-unavailable'));
  await expect(first).rejects.toMatchObject({ code: 'store-unavailable' });
  expect([(await a.sendCommand(word('cat'), 'k')).accepted, (await resultOn(a)).score]).toEqual([true, 5]);
});

test("a move's key lasts through its round, and is let go a round later", async () => {
  const { a } = world;
  const repeat = async () => (await a.sendCommand(word('cat'), 'k')).replayed;
  const later = async (command) => {
    world.now += 3600_000;
    await a.sendCommand(command);
  };
  await repeat();
  await later(word('act'));
  expect(await repeat()).toBe(true);
  await later({ type: 'reset', tiles: 'CA/TS' });
  expect(await repeat()).toBeUndefined();
});

test('in any order of calls, each word counts once and both servers agree', async () => {
  const property = fc.property(fc.scheduler(), async (scheduler) => {
    const { a, b } = world;
    await a.sendCommand({ type: 'reset', tiles: 'CA/TS' });
    for (const { database } of [a, b]) database.interceptCall = () => scheduler.schedule(Promise.resolve());
    const moves = [a, b].flatMap((server) => WORDS.slice(1).map((text) => server.sendCommand(word(text))));
    const verdicts = await scheduler.waitFor(Promise.all(moves));
    for (const { database } of [a, b]) database.interceptCall = async () => {};
    expect(verdicts.filter(({ accepted }) => accepted)).toHaveLength(WORDS.length - 1);
    expect([await resultOn(a), (await resultOn(a)).score]).toEqual([await resultOn(b), 0]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
