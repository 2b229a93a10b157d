// Events on one server while another writes, with races forced by holding calls to the database.
import { StoreError } from '../../src/database/errors.js';
import { ENGLISH } from '../../src/engine/messages/english.js';
import { GameFeeds } from '../../src/server/events/feeds.js';
import { waitUntil } from '../support/processes.js';
import { useTwoRepositories } from '../support/repositories.js';

const world = useTwoRepositories({ multiplayer: true, timeLimit: 60 });
const find = (word, player = 'red') => world.b.sendCommand({ type: 'word', word, player });
let feeds;
let stored;
let losesNotifications;

beforeEach(async () => {
  feeds = new GameFeeds(world.a);
  losesNotifications = false;
  world.a.games.onEvent = (id, event) => feeds.publish(id, event);
  world.a.onChange = (ids) => losesNotifications || feeds.refresh(ids);
  for (const player of ['red', 'blue']) await world.b.sendCommand({ type: 'join', player, name: player });
  await world.b.sendCommand({ type: 'start' });
  ({ stored } = await world.a.games.readStored(world.id));
});
afterEach(() => feeds.close());

/** `seen` gives each event as its type and Red's number of words. */
function subscriber(player) {
  const departure = new AbortController();
  let text = '';
  const self = {
    client: 'a',
    translator: ENGLISH,
    player,
    closed: false,
    send: (chunks) => (text += chunks.join('')),
    close: () => (self.closed = true),
    leave: () => departure.abort(),
    events: () => [...text.matchAll(/^data: (.*)/gm)].map(([, data]) => JSON.parse(data)),
    seen: () => self.events().map(({ type, board, player }) => `${type} ${(player ?? board?.players[0])?.wordCount}`),
    sees: (event) => waitUntil(() => self.seen().includes(event), event, 1),
  };
  self.ready = feeds.subscribe(world.id, stored, self, departure.signal);
  return self;
}

async function subscribed(player) {
  const self = subscriber(player);
  await self.ready;
  return self;
}

test('a move made while the subscription is on its way is in the snapshot', async () => {
  const hold = world.a.database.pauseCall('readGame');
  const viewer = subscriber();
  await hold.waitUntilPaused();
  await find('cat');
  hold.release();
  await viewer.ready;
  await find('act');
  await viewer.sees('moved 2');
  expect(viewer.seen()).toEqual(['snapshot 1', 'moved 2']);
});

test.each(['before', 'after'])(
  'a move that is published %s the database answers a read is announced once',
  async (phase) => {
    const first = await subscribed();
    const hold = world.a.database.pauseCall('readGame', phase);
    const second = subscriber();
    await hold.waitUntilPaused();
    await find('cat');
    hold.release();
    await second.ready;
    await find('act');
    await second.sees('moved 2');
    expect([first.seen(), second.seen()]).toEqual([
      ['snapshot 0', 'moved 1', 'moved 2'],
      ['snapshot 1', 'moved 2'],
    ]);
  },
);

test('events whose notifications were lost are read, and announced in order', async () => {
  const viewer = await subscribed();
  losesNotifications = true;
  await find('cat');
  losesNotifications = false;
  await find('act');
  await viewer.sees('moved 2');
  expect(viewer.seen()).toEqual(['snapshot 0', 'moved 1', 'moved 2']);
});

test('a poll finds a change that no server announced', async () => {
  const viewer = await subscribed();
  losesNotifications = true;
  await find('cat');
  feeds.refresh();
  await viewer.sees('moved 1');
  expect(viewer.seen()).toEqual(['snapshot 0', 'moved 1']);
});

test('events that were compacted during a gap give a new snapshot', async () => {
  const viewer = await subscribed();
  losesNotifications = true;
  await find('cat');
  for (let miss = 0; miss < 256; miss++) await find('tca');
  world.now = 10_000;
  await world.b.database.queries.compactGames(world.now, 0);
  losesNotifications = false;
  await find('act');
  await viewer.sees('snapshot 2');
  expect(viewer.seen()).toEqual(['snapshot 0', 'snapshot 2']);
});

test('a read that fails is tried again', async () => {
  const viewer = await subscribed();
  losesNotifications = true;
  await find('cat');
  losesNotifications = false;
  const hold = world.a.database.pauseCall('readGame');
  await find('act');
  await hold.waitUntilPaused();
  hold.release(new StoreError('store-unavailable'));
  await viewer.sees('moved 2');
  expect(viewer.seen()).toEqual(['snapshot 0', 'moved 1', 'moved 2']);
});

test('a move made in time but saved after the deadline brings the results again', async () => {
  const viewer = await subscribed();
  const hold = world.b.database.pauseCall('updateGame');
  const move = find('cat');
  await hold.waitUntilPaused();
  world.now = 60_000;
  const timeout = world.a.database.pauseCall('updateGame');
  await subscribed();
  await timeout.waitUntilPaused();
  hold.release();
  await move;
  timeout.release();
  await viewer.sees('ended 1');
  expect(viewer.seen()).toEqual(['snapshot 0', 'ended 0', 'moved 1', 'ended 1']);
});

test('a timeout is announced once, and then refuses a move from a server whose clock is behind', async () => {
  const viewer = await subscribed();
  world.now = 60_000;
  await subscribed();
  await waitUntil(async () => (await world.b.games.readStored(world.id)).stored.game.clock.status === 'ended');
  world.now = 59_000;
  await expect(find('cat')).rejects.toMatchObject({ code: 'game-over' });
  await world.b.sendCommand({ type: 'reset', seed: 'x' });
  await viewer.sees('reset 0');
  expect(viewer.seen()).toEqual(['snapshot 0', 'ended 0', 'reset 0']);
});

test('an expired game closes its streams', async () => {
  await world.b.sendCommand({ type: 'end' });
  const viewer = await subscribed();
  world.now = 86_400_000;
  feeds.refresh();
  await waitUntil(() => viewer.closed);
  expect(viewer.events().at(-1)).toEqual({ type: 'deleted' });
});

test('a reset just after the deadline comes after the results', async () => {
  const viewer = await subscribed();
  world.now = 60_000;
  await world.b.sendCommand({ type: 'reset', seed: 'x' });
  await viewer.sees('reset 0');
  expect(viewer.seen()).toEqual(['snapshot 0', 'ended 0', 'reset 0']);
});

test('each viewer gets only what that viewer may see', async () => {
  const viewers = await Promise.all(['red', 'blue', undefined].map(subscribed));
  await find('tca');
  await find('cat');
  await world.b.sendCommand({ type: 'end' });
  await viewers[2].sees('ended 1');
  const ownParts = (viewer) => viewer.events().map(({ own, board }) => own?.message ?? board?.words.length);
  expect(viewers.map(ownParts)).toEqual([
    [0, 'TCA is not in the dictionary', '+ 1 points for CAT', 1],
    [0, undefined, 0],
    [0, undefined, 0],
  ]);
});

test('a subscriber who leaves while subscribing gets nothing, and leaves nothing behind', async () => {
  const hold = world.a.database.pauseCall('readGame');
  const viewer = subscriber();
  await hold.waitUntilPaused();
  viewer.leave();
  hold.release();
  await viewer.ready;
  expect([viewer.seen(), feeds.hasFeed(world.id)]).toEqual([[], false]);
});

test('a deleted game closes its streams', async () => {
  const viewer = await subscribed();
  await world.b.games.delete(world.id);
  await waitUntil(() => viewer.closed);
  expect(viewer.events().at(-1)).toEqual({ type: 'deleted' });
});
