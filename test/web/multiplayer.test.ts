import jsQR from 'jsqr';
import { useApi } from '../support/api.js';
import { PHONE, useBrowser } from '../support/browser.js';
import { describeWithDependency } from '../support/dependencies.js';
import { waitUntil } from '../support/processes.js';

describeWithDependency('chromium', 'the page with friends', () => {
  const api = useApi();
  const open = useBrowser();
  const MARKUP = '<img src=x onerror=alert(1)>';
  const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, expectedErrors: /40[13]/ };

  async function hostParty(size = '6') {
    const host = await open(api.url, { expectedErrors: /401/ });
    await host.clickButton('New game');
    await host.page.getByLabel('Size').selectOption(size);
    await host.clickButton('Play with friends');
    const link = await host.page.getByLabel('Link').inputValue();
    return { host, link, apiPath: `/boards/${link.split('/').at(-1)}` };
  }

  async function join(view, name) {
    await view.page.getByLabel('Your name').fill(name);
    await view.clickButton('Join');
    await view.waitForText('.players .you', 'you');
    return view;
  }

  /** Words of the round under way that score the same, and that the page's family-safe rule lets through. */
  async function wordsWorth(points, apiPath) {
    const { tiles, rules } = await waitUntil(async () => {
      const { body } = await api.get(apiPath);
      return body.tiles && body;
    });
    const { words } = (await api.post('/solve', { tiles, rules })).body;
    return words.filter((word) => word.points === points).map(({ word }) => word);
  }

  async function play(view, ...words) {
    for (const word of words) {
      await view.typeWord(word);
      await view.waitForText('.found', word);
    }
  }

  /** Waits until every screen has these names with these totals. */
  async function expectTotals(views, totals) {
    const shown = async ({ getTexts }) => {
      const [names, numbers] = await Promise.all([getTexts('.players tbody bdi'), getTexts('.players .total')]);
      return Object.fromEntries(names.map((name, index) => [name, Number(numbers[index])]));
    };
    const isRight = (seen) => Object.entries(totals).every(([name, total]) => seen[name] === total);
    for (const view of views) {
      await waitUntil(async () => isRight(await shown(view))).catch(() => {});
      expect(await shown(view)).toEqual(totals);
    }
  }

  const isOnScreen = ({ page }, selector) =>
    page.locator(selector).evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= globalThis.innerHeight;
    });

  test('four play three rounds, with a late join, a removal, a reload, and a host who never comes back', async () => {
    const { host: red, link, apiPath } = await hostParty();
    await join(red, 'Red');
    const blue = await join(await open(link, SMALL_PHONE), 'Blue');
    const twin = await join(await open(link, SMALL_PHONE), 'Blue');
    await twin.waitForText('.players .you', 'Blue 2');
    await blue.waitForText('.next', 'Waiting for the host to start');
    await Promise.all([red, blue].map((view) => view.expectAccessible()));

    await red.clickButton('Start');
    let [a, b, c] = await wordsWorth(1, apiPath);
    await play(red, a, b);
    await play(blue, a, c);
    const late = await open(api.url, SMALL_PHONE);
    await late.clickLink('Join a party');
    await late.page.getByLabel('Room code').fill((await api.get(apiPath)).body.roomCode.toLowerCase());
    await late.clickButton('Find it');
    await late.waitForText('.late', 'Give your name to play the rest');
    expect(await late.page.getByText('Drag across').count()).toBe(0);
    await late.expectAccessible();
    await play(await join(late, MARKUP), (await wordsWorth(1, apiPath))[3]);
    await blue.page.reload();
    await blue.waitForText('[data-stat=Score]', '2');
    for (const view of [red, blue, late]) await view.clickButton('I am done');
    await late.waitForText('.next', 'Waiting for Blue 2');
    await late.expectAccessible();
    await twin.clickButton('I am done');
    await blue.waitForText('.headline', `Red, Blue and ${MARKUP} tie`);
    expect([await isOnScreen(blue, '.headline'), await isOnScreen(blue, '.players')]).toEqual([true, true]);
    await red.waitForText(
      '[aria-label="Found by Blue"] .struck',
      (await api.get(apiPath)).body.players[0].words[0].display ?? a,
    );
    expect(await red.page.locator('main img').count()).toBe(0);
    await blue.expectAccessible();

    await red.clickButton('Change the rules');
    await red.page.getByLabel('Hunt').check();
    await red.clickButton('Use these rules');
    await blue.waitForText('.kind', 'Hunt · 4×4');
    await expectTotals([red, blue, twin, late], { Red: 1, Blue: 1, 'Blue 2': 0, [MARKUP]: 1 });
    await red.clickButton('Start');
    [a, b] = await wordsWorth(100, apiPath);
    await play(twin, a);
    await play(blue, a, b);
    await play(red, a);
    await red.clickButton('Remove Blue 2');
    await red.clickButton('Remove the player');
    await twin.waitForText('.notice', 'the host has removed you');

    await red.page.close();
    await Promise.all([blue, late].map((view) => view.waitForText('.toast', 'The host is away')));
    await blue.page.evaluate('scrollTo(0, 9999)');
    expect(await isOnScreen(blue, '.toast')).toBe(true);
    await blue.clickButton('Take over');
    await late.waitForText('.next', 'when Blue ends it');
    await waitUntil(async () => (await blue.getTexts('.remove .unseen')).length > 0);
    expect(await blue.getTexts('.remove .unseen')).toEqual([`Remove ${MARKUP}`]);
    await blue.clickButton('End the round');
    await blue.clickButton('End it now');
    await expectTotals([blue, late], { Red: 101, Blue: 201, [MARKUP]: 1 });

    await twin.clickButton('Back to the party');
    await join(twin, 'Green');
    await blue.clickButton('Next round');
    await late.waitForText('.headline', 'Round 3');
    await blue.clickButton('Start');
    [a, b, c] = await wordsWorth(100, apiPath);
    await play(late, a, b, c);
    await play(twin, a);
    await blue.clickButton('End the round');
    await blue.clickButton('End it now');
    await expectTotals([blue, late, twin], { Red: 101, Blue: 201, [MARKUP]: 301, Green: 100 });
    await twin.waitForText('.match', `After 3 rounds, ${MARKUP} leads with 301 points`);
    expect(await twin.getTexts('.rounds p')).toEqual([
      `Round 1: Red (1), Blue (1), ${MARKUP} (1), Blue 2 (0)`,
      `Round 2: Blue (200), Red (100), ${MARKUP} (0)`,
    ]);
    await late.clickButton('Leave');
    await late.clickButton('Leave now');
    await twin.waitForText('.players tbody tr', `1${MARKUP} left`);
  }, 180_000);

  test('the invitation is a code, a QR code and a link, in a round too, and says how to let phones in', async () => {
    const { host, link, apiPath } = await hostParty();
    await host.waitForText('.room-code', (await api.get(apiPath)).body.roomCode);
    await host.waitForText('.loopback', '--host 0.0.0.0');
    const picture = await host.page.locator('.qr').screenshot();
    const { pixels, width, height } = await host.page.evaluate(
      async (bytes) => {
        const bitmap = await globalThis.createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new globalThis.OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
        context.drawImage(bitmap, 0, 0);
        const { data, ...size } = {
          data: context.getImageData(0, 0, bitmap.width, bitmap.height).data,
          width: bitmap.width,
          height: bitmap.height,
        };
        return { pixels: [...data], ...size };
      },
      [...picture],
    );
    expect(jsQR(new Uint8ClampedArray(pixels), width, height).data).toBe(link);
    await host.clickButton('Start');
    await host.getLetters();
    expect([await host.page.getByLabel('Link').inputValue(), await host.page.getByText('Share').count()]).toEqual([
      link,
      0,
    ]);
  });

  test('the host plays without having joined, and is asked before anything that acts on everyone', async () => {
    const { host, apiPath } = await hostParty();
    await host.clickButton('Start');
    await play(host, (await wordsWorth(1, apiPath))[0]);
    for (const action of ['New letters', 'End the round', 'Leave']) {
      await host.clickButton(action);
      await host.clickButton('Cancel');
    }
    expect((await api.get(apiPath)).body).toMatchObject({
      round: 1,
      status: 'playing',
      players: [{ name: 'Host', score: 1 }],
    });
    for (const action of ['I am done', 'Next round', 'Only show the board, as on a TV', 'Cancel', 'Start'])
      await host.clickButton(action);
    for (const action of ['New letters', 'Deal new letters']) await host.clickButton(action);
    await host.waitForText('.lobby', 'round 2 does not count');
    await expectTotals([host], { Host: 1 });
  });

  test('a host can only show the board, two tabs are one player, and a guest can leave', async () => {
    const { host, link, apiPath } = await hostParty();
    await join(host, 'Red');
    await host.clickButton('Only show the board, as on a TV');
    await host.waitForText('.lobby', 'No players yet');
    const guest = await open(link, SMALL_PHONE);
    await guest.waitForText('.next', 'Give your name');
    const tab = await open(link, { shareContextWith: guest, expectedErrors: /401/ });
    for (const { page } of [guest, tab]) await page.getByLabel('Your name').fill('Blue');
    await Promise.all([guest, tab].map(({ page }) => page.evaluate('document.querySelector("form")?.requestSubmit()')));
    await Promise.all([guest, tab].map(({ waitForText }) => waitForText('.players .you', 'Blue you')));
    await host.clickButton('Start');
    await host.getLetters();
    expect([await host.getTexts('.players tbody bdi'), await host.page.locator('button.tile, .late').count()]).toEqual([
      ['Blue'],
      0,
    ]);
    await host.expectAccessible();
    await guest.clickButton('Leave');
    await guest.clickButton('Leave now');
    await Promise.all([guest, tab].map(({ waitForText }) => waitForText('.late', 'Give your name')));
    expect((await api.get(apiPath)).body.players).toEqual([]);
  });

  test('one can play the computer, whose score rises as the round goes on', async () => {
    const { page, clickButton, waitForText, getTexts, expectAccessible } = await open(api.url, SMALL_PHONE);
    await clickButton('New game');
    await page.getByLabel('Size').selectOption('6');
    await clickButton('Play the computer');
    await waitForText('.lobby', 'Choose your opponent');
    await expectAccessible();
    await clickButton('Hard');
    await waitUntil(async () => /^Hard bot computer[1-9]/.test((await getTexts('.players tbody tr'))[0]));
    await clickButton('I am done');
    await waitForText('.headline', 'Hard bot wins');
    await waitForText('[aria-label="Found by Hard bot"]', 'Found by');
    await clickButton('Next round');
    await clickButton('Start');
    await waitForText('.players caption', 'Live scores');
  });
});
