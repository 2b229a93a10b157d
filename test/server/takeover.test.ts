import { StoreError } from '../../src/database/errors.js';
import { useApi, withApi, withResources } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';

describe('a player who has taken over', () => {
  const api = useApi();

  async function createParty({ joinsWithHostToken }) {
    const party = await api.createParty({ takeover: true }, joinsWithHostToken ? ['Early'] : []);
    const join = async (name, options) => (await api.post(`${party.apiPath}/players`, { name }, options)).body;
    const firstHost = await join('Host', joinsWithHostToken ? party.host : {});
    const [standIn, guest] = [await join('Stand-in'), await join('Guest')];
    api.advanceClock(21_000);
    await api.post(`${party.apiPath}/takeover`, undefined, standIn);
    const remove = async ({ playerId }, caller) =>
      (await api.delete(`${party.apiPath}/players/${playerId}`, caller)).status;
    return { ...party, firstHost, standIn, guest, remove };
  }

  test('cannot delete the game, which the hostToken still can', async () => {
    const { apiPath, host, standIn } = await createParty({ joinsWithHostToken: true });
    expect((await api.delete(apiPath, standIn)).status).toBe(403);
    expect((await api.get(apiPath)).status).toBe(200);
    expect((await api.delete(apiPath, host)).status).toBe(204);
  });

  test('can remove any player but the one who joined with the hostToken', async () => {
    const { apiPath, players, firstHost, standIn, remove } = await createParty({ joinsWithHostToken: true });
    expect((await api.get(apiPath)).body.host.firstHostPlayerId).toBe(firstHost.playerId);
    expect([await remove(firstHost, standIn), await remove(players[0], standIn)]).toEqual([403, 204]);
    expect(await remove(firstHost, firstHost)).toBe(204);
  });

  test('cannot remove the first to join, if nobody joined with the hostToken', async () => {
    const { firstHost, standIn, guest, remove } = await createParty({ joinsWithHostToken: false });
    expect([await remove(firstHost, standIn), await remove(guest, standIn)]).toEqual([403, 204]);
  });
});

describe("the host's timeout starts anew", () => {
  const directory = useTempDirectory();
  let now = Date.now();

  async function expectFullTimeout(api, { apiPath, players }) {
    now += 19_000;
    expect((await api.get(apiPath)).body.host.away).toBe(false);
    expect((await api.post(`${apiPath}/takeover`, undefined, players[0])).body.code).toBe('host-present');
    now += 1000;
    expect((await api.post(`${apiPath}/takeover`, undefined, players[0])).status).toBe(200);
  }

  test('after a restart', async () => {
    const options = { store: `file:${directory.path}`, clock: () => now };
    let party;
    await withApi(options, async (api) => void (party = await api.createParty({ takeover: true }, ['Blue'])));
    now += 60_000;
    await withApi(options, (api) => expectFullTimeout(api, party));
  });

  test('after an outage of the store', async () => {
    await withResources({ clock: () => now }, async (api, { games }) => {
      const party = await api.createParty({ takeover: true }, ['Blue']);
      games.update = () => Promise.reject(new StoreError('store-unavailable'));
      now += 60_000;
      expect((await api.post(`${party.apiPath}/heartbeat`, undefined, party.host)).status).toBe(503);
      delete games.update;
      await expectFullTimeout(api, party);
    });
  });
});
