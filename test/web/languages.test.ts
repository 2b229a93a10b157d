import { useApi } from '../support/api.js';
import { PHONE, useBrowser } from '../support/browser.js';
import { CATALOGS, findEnglishWords } from '../support/catalogs.js';
import { describeWithDependency } from '../support/dependencies.js';
import { parseCells } from '../support/games.js';
import { waitUntil } from '../support/processes.js';

/** The text, labels and tooltips that are not marked as a dictionary's language or as code. */
const COLLECT_TEXT = `[...document.querySelectorAll('#app *')].flatMap((element) => [
  ...['aria-label', 'title', 'placeholder', 'data-text'].map((name) => element.getAttribute(name) ?? ''),
  ...(element.closest('#app [lang], code, textarea, [dir=ltr]:not(html, .tray)') ? [] : [...element.childNodes])
    .flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data : [])),
]).join(' ')`;

describeWithDependency('chromium', 'languages on the page', () => {
  const api = useApi();
  const open = useBrowser();
  const german = CATALOGS.de;

  async function openInGerman(hash, options) {
    const view = await open(api.url + hash, { ...PHONE, locale: 'de-AT', expectedErrors: /40[049]/, ...options });
    return {
      ...view,
      press: (key) => view.page.getByRole('button', { name: german[key], exact: true }).last().click(),
      async expectGerman(selector) {
        await view.page.locator(selector).first().waitFor();
        // A message or a label may have a board's word, in capitals, or a dictionary's name.
        const text = (await view.page.evaluate(COLLECT_TEXT)).replace(/\b[A-Z]{2,}\b|en-common/g, '');
        expect(findEnglishWords(text, 'de')).toEqual([]);
        expect(text).not.toMatch(/\b(?:game|error|label|words|play|app)\.[a-z-]+/);
        expect(await view.page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
      },
    };
  }

  test('a solo game, the daily, the solver and the list of games have no English', async () => {
    const { shareCode } = await api.createGame({ tiles: 'C:DW A X/T S X/X X ?', rules: 'bonus', timeLimit: 600 });
    const view = await openInGerman(`/#/share/${shareCode}`);
    const { page, press, expectGerman } = view;
    await expectGerman('.tile');
    expect(await page.evaluate('document.documentElement.lang')).toBe('de');
    const requested = await page.evaluate(`performance.getEntriesByType('resource').map(({ name }) => name).join()`);
    expect(requested.match(/messages-\w+/g)).toEqual(['messages-de']);
    for (const word of ['cats', 'cats', 'zzz', 'xxx'])
      await page
        .getByLabel(german['play.type-word'])
        .fill(word)
        .then(() => press('play.submit'));
    await view.waitForText('.message', 'XXX');
    expect(await page.evaluate(`getComputedStyle(document.querySelector('.message')).opacity`)).toBe('1');
    await press('hints.title');
    await expectGerman('.hint');
    await view.expectAccessible();
    await press('solo.reset');
    await expectGerman('dialog');
    await press('app.cancel');
    await press('solo.exit');
    await page.locator('.chip button').first().click();
    await expectGerman('.definition i');
    await press('challenge.create');
    await page.getByLabel(german['name.label']).fill('Jörg');
    await press('challenge.make-link');
    await expectGerman('.players');
    await page.goto(await page.getByLabel(german['link.label'], { exact: true }).inputValue());
    await expectGerman('.setter');
    await view.clickLink(german['app.daily']);
    await expectGerman('.players .you');
    await press('solo.finish');
    await press('solo.finish-confirm');
    await expectGerman('.explorer .chip');
    await view.clickLink(german['app.games']);
    await expectGerman('.game details');
    await view.clickLink(german['app.solver']);
    await page.getByLabel(german['solver.letters'], { exact: true }).fill('ABC/DE');
    await press('solver.solve');
    await expectGerman('.error');
    await page.goto(`${api.url}/#/puzzle/unknown`);
    await expectGerman('.notice');
  });

  test('a party has no English, for its host or a guest', async () => {
    const host = await openInGerman('/');
    await host.press('app.new-game');
    await host.expectGerman('dialog');
    await host.press('party.with-friends');
    await host.press('lobby.easy');
    await host.expectGerman('.players');
    const guest = await openInGerman('/#/join');
    for (const code of ['BBBBBB', (await host.getTexts('.room-code'))[0]]) {
      await guest.page.getByLabel(german['room.code']).fill(code);
      await guest.press('room.find');
      await guest.expectGerman(code === 'BBBBBB' ? '.error' : '.invitation');
    }
    await guest.page.getByLabel(german['name.label']).fill('Ülkü');
    await guest.press('party.join');
    await host.waitForText('.players', 'Ülkü');
    await host.press('app.start');
    await guest.press('round.done');
    for (const view of [host, guest]) await view.expectGerman('.tile');
    await host.press('round.end');
    await host.press('round.end-confirm');
    for (const view of [host, guest]) await view.expectGerman('.outcome');
  });

  test('the language can be changed, and games and bests carry over', async () => {
    const { shareCode } = await api.createGame({ tiles: 'CA/TS' });
    const { page, typeWord, waitForText, clickButton } = await open(`${api.url}/#/share/${shareCode}`, {
      locale: 'it',
    });
    await typeWord('cat');
    await waitForText('.message', '+ 1 point for CAT');
    await Promise.all([page.waitForEvent('load'), page.getByLabel('Language').selectOption('es')]);
    await waitForText('.message', '+ 1 punto por CAT');
    await clickButton(CATALOGS.es['solo.exit']);
    await waitForText(`[data-stat="${CATALOGS.es['label.best']}"]`, '1');
    expect(await page.evaluate(`Object.keys(JSON.parse(localStorage['wordgrid.bests']))`)).toEqual([
      'Classic · 2×2 · en · untimed',
    ]);
  });

  test('a right-to-left board starts on the right, and takes drags and arrow keys', async () => {
    const { shareCode } = await api.createGame({ tiles: 'שלו/בתמ', requiredWords: ['שלומ', 'שבת'] });
    const { page, getTileCentre, locateTile, waitForText, expectAccessible } = await open(
      `${api.url}/#/share/${shareCode}`,
    );
    const centres = [];
    for (const cell of parseCells('00 01 02 12')) centres.push(await getTileCentre(cell));
    expect(centres[0].x).toBeGreaterThan(centres[2].x);
    await page.mouse.move(centres[0].x, centres[0].y);
    await page.mouse.down();
    for (const { x, y } of centres.slice(0, 2)) await page.mouse.move(x, y);
    const trail = await page.locator('.trail polyline').boundingBox();
    expect(trail.x + trail.width / 2).toBeCloseTo((centres[0].x + centres[1].x) / 2, -1);
    for (const { x, y } of centres.slice(2)) await page.mouse.move(x, y);
    await page.mouse.up();
    await waitForText('.message', 'for \u2068שלומ\u2069');
    await locateTile({ row: 0, col: 0 }).focus();
    for (const key of ['Enter', 'ArrowDown', 'Enter', 'ArrowLeft', 'Enter', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('button', { name: /שבת/ }).waitFor();
    await expectAccessible();
  });

  test('Make a puzzle shows the words that it read, to be corrected first', async () => {
    const { page, getTexts, clickButton, waitForText, expectAccessible } = await open(`${api.url}/#/make`, PHONE);
    const showsWords = (words) => waitUntil(async () => (await getTexts('.review bdi')).join() === words, words);
    await page.getByLabel('Title').fill('Week 12');
    await page.getByLabel('Words, up to').fill('Spelling words:\n1.ice cream\n2.let’s\n3.becuase\n4.r2d2\n5.friend');
    await showsWords('ice cream,let’s,becuase,friend');
    expect(await getTexts('.review .unknown bdi')).toEqual(['becuase']);
    expect(await getTexts('.notes span')).toEqual([
      expect.stringMatching(/Spelling words.* heading/),
      expect.stringMatching(/r2d2.* left out/),
    ]);
    await expectAccessible();
    await page.getByRole('checkbox', { name: /becuase/ }).uncheck();
    await waitForText('.review p', '3 words go into the puzzle.');
    await clickButton('Make it');
    await page.getByText('Answers').click();
    await waitForText('details p', 'FRIEND');
    expect((await getTexts('details p'))[0].split(', ').sort()).toEqual(['FRIEND', 'ice cream', 'let’s']);
  });

  test("Make a puzzle takes the page's language, and offers each column of a table", async () => {
    const { page, getTexts, clickButton } = await open(`${api.url}/#/make`, { ...PHONE, locale: 'nl' });
    const dutch = CATALOGS.nl;
    const showsWords = (words) => waitUntil(async () => (await getTexts('.review bdi')).join() === words, words);
    await page.getByLabel(dutch['make.theme.title']).check();
    await page.locator('#title').fill('Dieren');
    await page.locator('#words').fill('Engels\tNederlands\ncat\tkat\nhorse\tpaard\ndog\thond');
    await showsWords('cat,horse,dog');
    await page.getByRole('button', { name: /kat, paard, hond$/ }).click();
    await showsWords('kat,paard,hond');
    expect(await getTexts('.review .unknown')).toEqual([]);
    await clickButton(dutch['make.submit']);
    const link = await page.getByLabel(dutch['link.label'], { exact: true }).inputValue();
    const { body } = await api.get(`/puzzles/${link.split('/').at(-1)}`);
    expect([body.dictionary, body.wordCount]).toEqual(['nl', 3]);
  });
});
