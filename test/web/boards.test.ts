import { useApi } from '../support/api.js';
import { PHONE, useBrowser } from '../support/browser.js';
import { describeWithDependency } from '../support/dependencies.js';
import { parseCells } from '../support/games.js';
import { waitUntil } from '../support/processes.js';

describeWithDependency('chromium', 'other boards on the page', () => {
  const api = useApi();
  const open = useBrowser();

  async function openGame(options) {
    const view = await open(`${api.url}/#/share/${(await api.createGame(options)).shareCode}`, PHONE);
    await view.getLetters();
    return view;
  }

  /** Drags a finger through the centres of `cells`. `endOffset` moves the last point down, in cell widths. */
  async function dragFinger({ page, getTileCentre }, cells, endOffset = 0) {
    const session = await page.context().newCDPSession(page);
    for (const [index, cell] of cells.entries()) {
      const { x, y, size } = await getTileCentre(cell);
      const touchPoints = [{ x, y: y + (index === cells.length - 1 ? endOffset * size : 0) }];
      await session.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('hexagons take a drag and the arrow keys', async () => {
    const view = await openGame({ tiles: 'CAX/STX/XAX', rules: { adjacency: 'hex' } });
    const [first, second, below] = await Promise.all(parseCells('00 01 10').map(view.getTileCentre));
    expect(below.x).toBeCloseTo((first.x + second.x) / 2, 0);
    await dragFinger(view, parseCells('00 01 11 10'));
    await view.waitForText('.message', 'for CATS');
    await view.locateTile(parseCells('10')[0]).focus();
    for (const key of ['Shift+ArrowDown', 'ArrowUp'])
      for (const each of ['Enter', key]) await view.page.keyboard.press(each);
    await view.page.keyboard.press('Enter');
    await view.page.keyboard.press('Enter');
    await view.waitForText('.message', 'for SAT');
    await view.expectAccessible();
  });

  test('tiles fall, and the results list the words of the last tiles', async () => {
    const view = await openGame({ tiles: 'DOG/CAT/XXX', rules: { afterWord: 'drop' } });
    await view.page.evaluate(`{
      const { animate } = Element.prototype;
      globalThis.fallen = [];
      Element.prototype.animate = function (...args) { fallen.push(this.textContent); return animate.apply(this, args); };
    }`);
    await dragFinger(view, parseCells('10 11 12'));
    await waitUntil(async () => (await view.getLetters()) === 'DOGXXX');
    expect(await view.page.evaluate('fallen')).toEqual(['D', 'O', 'G']);
    await view.expectAccessible();
    await view.typeWord('dog');
    await view.waitForText('.headline', 'No words are left');
  });

  async function makePuzzle(kind, words, fillForm?) {
    const view = await open(`${api.url}/#/make`, PHONE);
    const { page } = view;
    await page.getByLabel(kind).check();
    await page.getByLabel('Title').fill('On the farm');
    await page.getByLabel('Words, up to').fill(words.join('\n'));
    await fillForm?.(page);
    await view.expectAccessible();
    const created = page.waitForResponse('**/puzzles');
    await view.clickButton('Make it');
    const { id, ownerToken } = await (await created).json();
    await page.getByLabel('Your name').fill('Ann');
    await view.clickButton('Start');
    await view.getLetters();
    const { body } = await api.get(`/puzzles/${id}/solutions`, { token: ownerToken });
    return {
      view,
      words: body.words.filter(({ bonus }) => !bonus),
      bonusWords: body.words.filter(({ bonus }) => bonus),
    };
  }

  test('a theme board is made, keeps its found words coloured, and gives a hint for bonus words', async () => {
    const list = ['farmyard', 'goat', 'lamb', 'horse', 'duck', 'piglet', 'rooster', 'pony', 'donkey'];
    const { view, words, bonusWords } = await makePuzzle('Theme board', list, (page) =>
      page.getByLabel('From edge to edge').selectOption('farmyard'),
    );
    const countTiles = (selector) => view.page.locator(selector).count();
    await view.waitForText('.title-row', 'On the farm');
    await dragFinger(view, words.find(({ spanning }) => spanning).path);
    await view.typeWord('goat');
    await waitUntil(async () => (await countTiles('.is-spanning')) === 8 && (await countTiles('.is-found')) === 4);
    for (const { word } of bonusWords.slice(0, 3)) await view.typeWord(word);
    await view.clickButton('Reveal a word (1 left)');
    await waitUntil(async () => (await countTiles('.is-hinted')) >= 4);
    await view.expectAccessible();
    for (const word of list.slice(2)) await view.typeWord(word);
    await view.waitForText('.headline', 'You found every required word');
    expect(await countTiles('.band')).toBe(9);
  });

  test('a word search is made, and each word is drawn by one stroke', async () => {
    const { view, words } = await makePuzzle('Word search', ['Planet', 'comet', 'orbit']);
    expect(await view.getTexts('.bank li')).toEqual(['Planet', 'COMET', 'ORBIT']);
    for (const { path } of words.slice(1)) await dragFinger(view, [path[0], path.at(-1)], 0.3);
    await waitUntil(async () => (await view.getTexts('.bank s')).length === 2);
    await view.expectAccessible();
    for (const cell of [words[0].path[0], words[0].path.at(-1), words[0].path.at(-1)])
      await view.locateTile(cell).tap();
    await view.waitForText('.headline', 'You found every');
  });
});
