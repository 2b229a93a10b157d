import { useApi } from '../support/api.js';
import { useBrowser } from '../support/browser.js';
import { PENALTY_GAME } from '../support/games.js';
import { describeWithDependency } from '../support/dependencies.js';
import { waitUntil } from '../support/processes.js';

describeWithDependency('chromium', "the page's games and bests", () => {
  const api = useApi();
  const open = useBrowser();
  const OTHER_TILES = ['FARM/XXXX/XXXX/XXXB', 'FARM/XXXX/XXXX/XXXC'];

  /** Opens a share link, in the tab of `view` if one is given, and finds some words. */
  async function playLink(view, options, ...words) {
    const { shareCode, tiles } = await api.createGame({ tiles: PENALTY_GAME.tiles, ...options });
    const address = `${api.url}/#/share/${shareCode}`;
    const tab = view ? await view.page.goto(address).then(() => view) : await open(address);
    await waitUntil(
      async () => !tab.page.url().includes('share') && (await tab.getLetters()) === tiles.flat().join(''),
    );
    await tab.waitForText('[data-stat=Words]', '0');
    for (const word of words) await tab.typeWord(word);
    await tab.waitForText('[data-stat=Words]', String(words.length));
    return tab;
  }

  async function resultOf({ clickButton, waitForText, getTexts }) {
    await clickButton('Exit');
    await waitForText('.headline', 'Game over');
    return [...(await getTexts('.headline')), ...(await getTexts('[data-stat=Best]'))];
  }

  test('a link or a new game destroys no other, and a party is one tap away', async () => {
    const view = await playLink(undefined, {}, 'farm');
    const { page, clickButton, clickLink, waitForText, getLetters, getTexts, expectAccessible } = view;
    await clickButton('New game');
    await clickButton('Play with friends');
    await waitForText('.lobby', 'Play with friends');
    await playLink(view, { tiles: 'CA/TS' }, 'cat');
    await clickButton('Exit');
    await waitForText('.headline', 'Game over');
    await clickLink('Back to your party');
    await waitForText('.lobby', 'Play with friends');

    await clickLink('Games');
    await waitForText('[aria-label=Finished]', '2×2');
    expect(await getTexts('[aria-label=Running] h3')).toEqual([
      'Party · Classic · 4×4 · English · untimed',
      'Classic · 4×4 · English · untimed',
    ]);
    await expectAccessible();
    await page.getByRole('button', { name: 'Remove' }).last().click();
    await clickButton('Remove the game');
    await waitUntil(async () => (await getTexts('.game')).length === 2);
    await page.getByRole('button', { name: 'Resume' }).last().click();
    await waitForText('.found .chip', 'FARM');
    await page.reload();
    expect(await getLetters()).toBe('TROSFAMEOORINLED');
    await clickLink('Solver');
    await page.goto(`${api.url}/#/share/${(await api.createGame({ tiles: PENALTY_GAME.tiles })).shareCode}`);
    await waitForText('.found .chip', 'FARM');
    await page.goto(`${api.url}/#/game/`);
    await waitForText('.headline', 'Your games');
  });

  test.each([
    ['was left for another', {}, async () => {}],
    [
      'ran out while another view was on show',
      { timeLimit: 600 },
      async ({ clickLink, waitForText }) => {
        await clickLink('Solver');
        api.advanceClock(601_000);
        await clickLink('Games');
        await waitForText('[aria-label=Finished]', '2 points');
      },
    ],
    [
      'was reset',
      {},
      async ({ clickButton, waitForText, getTexts, clickLink }) => {
        await clickButton('Reset');
        await waitForText('.confirm', 'This clears your 2 words');
        await clickButton('Cancel');
        expect(await getTexts('[data-stat=Words]')).toEqual(['2']);
        await clickButton('Reset');
        await clickButton('Deal new letters');
        await waitForText('[data-stat=Words]', '0');
        await clickLink('Games');
        await waitForText('.game details', 'Round 1 · 2 points · 2 words: FARM, FOOL');
      },
    ],
  ])('a game that %s sets a best', async (_, options, leave) => {
    const view = await playLink(undefined, options, 'farm', 'fool');
    await leave(view);
    await playLink(view, { ...options, tiles: OTHER_TILES[0] }, 'farm');
    expect(await resultOf(view)).toEqual(['Game over', '2']);
  });

  test('known letters set no best, and other scoring has a best of its own', async () => {
    const view = await playLink(undefined, {}, 'farm');
    expect(await resultOf(view)).toEqual(['Game over: a new personal best', '1']);
    await playLink(view, { tiles: 'SORT/EMAF/IROO/DELN' }, 'farm', 'fool');
    expect(await resultOf(view)).toEqual(['Game over', '1']);
    await view.waitForText('.panel', 'seen these letters before');

    await view.clickLink('Solver');
    await view.page.getByLabel('Letters', { exact: true }).fill(OTHER_TILES[0]);
    await view.clickButton('Solve');
    await view.page.getByRole('button', { name: /^FARM / }).waitFor();
    await playLink(view, { tiles: OTHER_TILES[0] }, 'farm', 'arm');
    expect(await resultOf(view)).toEqual(['Game over', '1']);

    await playLink(view, { tiles: OTHER_TILES[1], rules: { scoring: 'hunt' } }, 'farm');
    expect(await resultOf(view)).toEqual(['Game over: a new personal best', '400']);
    await playLink(view, { tiles: 'FARM/XXXX/XXXX/XXXD' }, 'farm');
    expect(await resultOf(view)).toEqual(['Game over', '1']);
  });

  test('the answers of another game on the same letters bar a best', async () => {
    const view = await playLink(undefined, {}, 'farm');
    await resultOf(await playLink(view, { timeLimit: 600 }));
    await view.clickLink('Games');
    await view.clickButton('Resume');
    expect(await resultOf(view)).toEqual(['Game over']);
  });

  test('what release 0.1.0 left in the browser opens whole', async () => {
    const [solo, party] = [await api.createGame({ tiles: PENALTY_GAME.tiles }), await api.createParty({}, ['Red'])];
    const old = {
      solo: { id: solo.id },
      seats: [{ id: party.id, hostToken: party.hostToken, ...party.players[0] }],
      unsent: { id: solo.id, moves: [{ key: 'old', move: { word: 'farm' } }] },
      bests: { 'Classic · 4×4 · en · untimed': { score: 7, board: 'id seed' } },
    };
    const localStorage = Object.entries(old).map(([name, value]) => ({
      name: `wordgrid.${name}`,
      value: JSON.stringify(value),
    }));
    const view = await open(api.url, { storageState: { cookies: [], origins: [{ origin: api.url, localStorage }] } });
    await view.waitForText('.found .chip', 'FARM');
    expect(await resultOf(view)).toEqual(['Game over', '7']);
    await view.clickLink('Back to your party');
    await view.waitForText('.players .you', 'Red you');
    await view.clickButton('Start');
    await view.getLetters();
  });
});
