import { useApi } from '../support/api.js';
import { useBrowser } from '../support/browser.js';
import { PENALTY_GAME } from '../support/games.js';
import { useLink } from '../support/link.js';
import { describeWithDependency } from '../support/dependencies.js';
import { waitUntil } from '../support/processes.js';

describeWithDependency('chromium', 'the page on a bad network', () => {
  const api = useApi();
  const open = useBrowser();
  const network = useLink(api);
  const expectedErrors = /ERR_|409/;
  const [SCORE, WAITING, LATE] = ['[data-stat=Score]', '.entered.waiting .chip span', '.entered.late .chip span'];

  async function openGame(options) {
    const { link } = network;
    const { shareCode } = await api.createGame({ tiles: PENALTY_GAME.tiles, ...options });
    const view = await open(`${link.url}/#/share/${shareCode}`, { expectedErrors });
    await view.getLetters();
    return { ...view, link, apiPath: `/boards/${await view.page.evaluate('history.state.solo')}` };
  }

  async function joinParty(options) {
    const party = await api.createParty({ tiles: PENALTY_GAME.tiles, ...options }, ['Red']);
    const view = await open(`${network.link.url}/#/game/${party.id}`, { expectedErrors });
    await view.page.getByLabel('Your name').fill('Blue');
    await view.clickButton('Join');
    await view.waitForText('.players', 'you');
    return { ...view, ...party, link: network.link };
  }

  test('an outage across the deadline promises nothing, and shows which words came too late', async () => {
    const { link, typeWord, waitForText, getTexts, page, expectAccessible } = await openGame({ timeLimit: 9 });
    await typeWord('farm');
    await waitForText(SCORE, '1');
    link.disconnect();
    await typeWord('fool');
    await waitForText('.toast', 'count only if they arrive in time');
    expect([await getTexts(WAITING), await getTexts('.message')]).toEqual([['FOOL'], ['Waiting: FOOL']]);
    await waitForText('.message', 'The round is over');
    await expectAccessible();
    link.restore();
    await waitForText('.headline', 'Time is up');
    await waitForText(LATE, 'FOOL');
    await page.getByRole('button', { name: /^FRAME / }).waitFor();
    expect([
      await getTexts(SCORE),
      await page.getByRole('button', { name: /^FOOL / }).count(),
      await getTexts('.toast'),
    ]).toEqual([['1'], 0, []]);
    await page.reload();
    await waitForText(LATE, 'FOOL');
  });

  test('Exit as the server returns goes after the waiting words', async () => {
    const { link, typeWord, waitForText, clickButton, getTexts } = await openGame();
    link.disconnect();
    for (const word of ['farm', 'fool', 'zzz']) await typeWord(word);
    await waitForText('.toast', 'connection is lost');
    await clickButton('Exit');
    await waitForText('.command', 'Ending the round after 3 waiting words');
    link.restore();
    await waitForText('.words h3', 'Found 2');
    expect(await getTexts('.entered .chip')).toEqual(['ZZZ not on the board']);
  });

  test('on a slow link a word is one round trip, however many clicks it takes', async () => {
    const { page, link, clickCells, waitForText, apiPath } = await openGame();
    link.delayMs = 300;
    // A slow reply starts an overlapping try, which has the same key.
    const pathsByKey = new Map();
    page.on('request', (request) => {
      if (request.method() === 'POST')
        pathsByKey.set(request.headers()['idempotency-key'], new URL(request.url()).pathname);
    });
    await clickCells('10 11 22 12 12 10 20 21 31 31 10 01 02 12 12');
    await waitForText(SCORE, '3');
    expect([...pathsByKey.values()]).toEqual(Array(3).fill(`${apiPath}/paths`));
  });

  test('words played offline are not judged on the letters of the next round', async () => {
    const { link, start, apiPath, host, clickCells, clickButton, waitForText, getLetters, getTexts } = await joinParty({
      rules: 'penalty',
    });
    await start();
    await getLetters();
    link.disconnect();
    await clickCells('10 11 22 12');
    await clickButton('Submit');
    await api.post(`${apiPath}/reset`, { tiles: 'XXXX/XXXX/XXXX/XCAT' }, host);
    await start();
    link.restore();
    await waitForText('.message', '1 word came too late for round 1');
    expect([await getLetters(), await getTexts(SCORE), await getTexts(LATE)]).toEqual([
      'XXXXXXXXXXXXXCAT',
      ['0'],
      ['FARM'],
    ]);
  });

  test('a lost reply to Join and a reload give one seat, and a round whose end was missed is marked', async () => {
    const { id, apiPath, host, start } = await api.createParty({ tiles: PENALTY_GAME.tiles }, []);
    const { page, clickButton, waitForText, typeWord, clickLink, getTexts } = await open(`${api.url}/#/game/${id}`, {
      expectedErrors,
    });
    await page.route('**/players', (route) => route.fetch().then(() => route.abort()));
    await page.getByLabel('Your name').fill('Ann');
    await clickButton('Join');
    await waitForText('.error', 'cannot be reached');
    await page.goto('about:blank');
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.goto(`${api.url}/#/game/${id}`);
    await waitForText('.players', 'you');
    expect(await getTexts('.players tbody .name')).toEqual(['Ann you']);

    await start();
    await typeWord('farm');
    await waitForText(SCORE, '1');
    await clickLink('Solver');
    for (const command of ['end', 'reset']) await api.post(`${apiPath}/${command}`, {}, host);
    await clickLink('Games');
    await waitForText('.game details', 'Round 1 · 1 point when last seen');
  });

  test('a lobby whose stream has died in silence says so, and catches up', async () => {
    const { link, start, waitForText, getLetters, getTexts } = await joinParty();
    link.hang();
    await start();
    await waitForText('.toast', 'connection is lost');
    link.restore();
    await getLetters();
    expect(await getTexts('.toast')).toEqual([]);
  });

  test('a second read of the board is sent while the first one hangs', async () => {
    const { link, apiPath, page } = await openGame();
    const isBoardRead = (request) => request.url().endsWith(apiPath);
    let readCount = 0;
    page.on('request', (request) => isBoardRead(request) && readCount++);
    link.requests.length = 0;
    link.hang();
    await waitUntil(() => readCount >= 4);
    // A try that the browser holds back is counted in `readCount`, but never reaches the link.
    expect(link.requests.filter((line) => line === `GET ${apiPath}`).length).toBeGreaterThan(1);
  });

  test('two tabs share their waiting words, and follow each other into the next round', async () => {
    const first = await openGame();
    const { link, apiPath } = first;
    const second = await open(link.url, { shareContextWith: first, expectedErrors });
    await second.getLetters();
    link.disconnect();
    await first.typeWord('farm');
    await second.waitForText(WAITING, 'FARM');
    await second.typeWord('fool');
    await first.waitForText(WAITING, 'FOOL');
    await first.page.close();
    link.restore();
    await second.waitForText(SCORE, '2');
    expect((await api.get(apiPath)).body.words.map(({ word }) => word)).toEqual(['FARM', 'FOOL']);

    const third = await open(link.url, { shareContextWith: second, expectedErrors });
    await third.clickButton('Reset');
    await third.clickButton('Deal new letters');
    await second.waitForText(SCORE, '0');
    await third.waitForText(SCORE, '0');
    expect(await second.getLetters()).toBe(await third.getLetters());
  });

  test('words of two games wait side by side, and go out while neither is on show', async () => {
    const first = await openGame();
    const { link } = first;
    const { shareCode } = await api.createGame({ tiles: 'CA/TS' });
    const second = await open(`${link.url}/#/share/${shareCode}`, { shareContextWith: first, expectedErrors });
    await second.getLetters();
    const secondAt = `/boards/${await second.page.evaluate('history.state.solo')}`;
    link.disconnect();
    await first.typeWord('farm');
    await second.typeWord('cat');
    await Promise.all([first.waitForText(WAITING, 'FARM'), second.waitForText(WAITING, 'CAT')]);
    await Promise.all([first.page.close(), second.page.close()]);
    link.restore();
    const later = await open(`${link.url}/#/games`, { shareContextWith: first });
    await waitUntil(async () =>
      (await later.getTexts('.game p.quiet')).every((text) => /^1 point · 1 word · (?!more)/.test(text)),
    );
    for (const apiPath of [first.apiPath, secondAt])
      await waitUntil(async () => (await api.get(apiPath)).body.score === 1);
  });

  test('hidden tabs hold no connection, and catch up when they come back', async () => {
    const first = await joinParty();
    const { link, id, start } = first;
    await first.setVisibility('hidden');
    for (let tab = 0; tab < 7; tab++) {
      const view = await open(`${link.url}/#/game/${id}`, { shareContextWith: first });
      await view.waitForText('.players', 'you');
      await view.setVisibility('hidden');
    }
    await waitUntil(() => link.countStreams() === 0);
    await start();
    await first.setVisibility('visible');
    await first.getLetters();
  });

  test('New game and Hints say that they wait, and the game stays on show', async () => {
    const { link, clickButton, waitForText, getLetters, getTexts } = await openGame();
    link.hang();
    await clickButton('Hints');
    await waitForText('[aria-label=Hints]', 'has not answered');
    link.disconnect();
    await clickButton('New game');
    await clickButton('Play');
    await waitForText('.banner', 'The new game starts when');
    expect(await getLetters()).toBe('TROSFAMEOORINLED');
    link.restore();
    await waitUntil(async () => (await getLetters()) !== 'TROSFAMEOORINLED');
    expect([await getTexts('.banner'), await getTexts('.toast'), await getTexts('.error')]).toEqual([[], [], []]);
  });
});
