import { Dictionary } from '../../src/engine/index.js';
import { useApi } from '../support/api.js';
import { PHONE, useBrowser } from '../support/browser.js';
import { describeWithDependency } from '../support/dependencies.js';
import { waitUntil } from '../support/processes.js';

describeWithDependency('chromium', 'the rules on the page', () => {
  const api = useApi(() => ({ dictionaries: { own: Dictionary.fromWords(['cat']) } }));
  const open = useBrowser();
  const stat = (name) => `[data-stat="${name}"]`;
  const notes = ({ page }, selector) =>
    page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.text));

  async function openGame(options) {
    const view = await open(`${api.url}/#/share/${(await api.createGame(options)).shareCode}`, PHONE);
    await view.getLetters();
    return view;
  }

  test('tiles show values and bonuses, and a word its points, also on a turned board', async () => {
    const view = await openGame({ tiles: 'C A T:TL/T ? S', rules: 'bonus' });
    expect([await notes(view, '.value'), await notes(view, '.bonus')]).toEqual([[...'31111'], ['TL']]);
    await view.expectAccessible();
    await view.page.keyboard.type('cat');
    await view.waitForText('.current', 'CAT 7 points');
    await view.clickButton('Turn the board');
    await view.clickCells('01 11 00');
    await view.waitForText('.current', 'CAT 5 points');
    await view.clickButton('Submit');
    await view.waitForText(stat('Score'), '5');
    await view.clickCells('01 10 21 21');
    await view.waitForText('.message', '+ 6 points for COT');
  });

  test('a puzzle keeps required and bonus words apart, and counts those left on each tile', async () => {
    const view = await openGame({ tiles: 'CA/TS', requiredWords: ['cat', 'cats'] });
    for (const word of ['cast', 'cat']) await view.typeWord(word);
    await view.waitForText(stat('Words'), '1/2');
    expect([
      await view.getTexts('.found .chip span'),
      await view.getTexts('[aria-label="Bonus words"] .chip span'),
    ]).toEqual([['CAT'], ['CAST']]);
    await view.clickButton('Hints');
    await waitUntil(async () => (await notes(view, '.hint')).join('') === '1111');
    await view.typeWord('cats');
    await view.waitForText('.headline', 'You found every required word');
    await view.waitForText('[aria-label="Missed bonus words"]', 'ACT');
    await view.expectAccessible();
  });

  test('a word goes across the edge', async () => {
    const view = await openGame({ tiles: 'ATSC/XXXX', rules: { adjacency: 'wrap' } });
    await view.clickCells('03 00 01');
    expect(await view.page.locator('.trail polyline').count()).toBe(2);
    await view.clickButton('Submit');
    await view.waitForText('.message', 'for CAT');
  });

  test('words feed the clock', async () => {
    const view = await openGame({ tiles: 'CA/TS', timeLimit: 30, rules: { clock: { perWord: 600 } } });
    await view.typeWord('cat');
    await view.waitForText('[role=timer]', '10:');
  });

  test('the dialog starts a timer mode, which is for one player', async () => {
    const view = await open(api.url, PHONE);
    const { page } = view;
    await view.clickButton('New game');
    await page.getByLabel('Dictionary', { exact: true }).selectOption('own');
    await view.waitForText('.check', 'Not family-safe');
    await page.getByLabel('Dictionary', { exact: true }).selectOption('en');
    await page.getByRole('radio', { name: /^Bonus/ }).check();
    await page.getByLabel('Timer').selectOption('strikes');
    await page.getByText('More', { exact: true }).click();
    await page.getByLabel('Wildcards').selectOption('1');
    expect(await page.getByRole('button', { name: 'Play with friends' }).isDisabled()).toBe(true);
    await view.expectAccessible();
    await view.clickButton('Play');
    await view.waitForText(stat('Misses left'), '3');
    expect([(await notes(view, '.bonus')).length, (await view.getLetters()).includes('?')]).toEqual([4, true]);
    await view.typeWord('zzzz');
    await view.waitForText(stat('Misses left'), '2');
    for (const word of ['xxxx', 'jjjj']) await view.typeWord(word);
    await view.waitForText('.headline', 'Out of misses');
  });

  test('the solver takes bonuses and wildcards', async () => {
    const view = await open(`${api.url}/#/solver`, PHONE);
    await view.page.getByRole('textbox', { name: 'Letters' }).fill('C ?:TL\nT S:DW');
    await view.page.getByLabel('Rules').selectOption('bonus');
    await view.page.getByRole('button', { name: 'CATS 10' }).click();
    expect([await notes(view, '.value'), await notes(view, '.bonus')]).toEqual([[...'311'], ['TL', 'DW']]);
  });
});
