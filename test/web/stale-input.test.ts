import { useApi } from '../support/api.js';
import { PHONE, useBrowser } from '../support/browser.js';
import { parseCells, PENALTY_GAME } from '../support/games.js';
import { describeWithDependency } from '../support/dependencies.js';
import { waitUntil } from '../support/processes.js';

describeWithDependency('chromium', 'input that outlives its board', () => {
  const api = useApi();
  const openPage = useBrowser();
  const SAME_LETTERS = { tiles: PENALTY_GAME.tiles };
  const getBoardPath = async ({ page }) => `/boards/${await page.evaluate('history.state.solo')}`;

  async function openGame(device) {
    const { shareCode } = await api.createGame(SAME_LETTERS);
    const view = await openPage(`${api.url}/#/share/${shareCode}`, device);
    await view.getLetters();
    return view;
  }

  /** Opens a game with one word found, so that the score shows when a reset has arrived. */
  async function openPlayedGame(device) {
    const view = await openGame(device);
    await view.typeWord('fool');
    await view.waitForText('[data-stat=Score]', '1');
    return { ...view, boardPath: await getBoardPath(view) };
  }

  async function resetGame({ boardPath, waitForText }) {
    await api.post(`${boardPath}/reset`, SAME_LETTERS);
    await waitForText('[data-stat=Score]', '0');
  }

  /** Presses the first of `cellList` and moves over the others, without releasing. */
  async function holdPointer({ page, getTileCentre }, cellList, pointerType) {
    const session = await page.context().newCDPSession(page);
    const sendTouch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const [index, cell] of parseCells(cellList).entries()) {
      const { x, y } = await getTileCentre(cell);
      if (pointerType === 'touch') await sendTouch(index === 0 ? 'touchStart' : 'touchMove', { x, y });
      else await page.mouse.move(x, y).then(() => index === 0 && page.mouse.down());
    }
    return () => (pointerType === 'touch' ? sendTouch('touchEnd') : page.mouse.up());
  }

  /** Entries are sent in order, so once a new word is accepted, any stale one would have been sent before it. */
  async function expectNoStaleInput(view) {
    expect(await view.getTexts('.current')).toEqual(['']);
    await view.typeWord('frame');
    await view.waitForText('.message', 'for FRAME');
    expect((await api.get(await getBoardPath(view))).body.words.map(({ word }) => word)).toEqual(['FRAME']);
    // Refused and late words are listed here.
    expect(await view.getTexts('.entered')).toEqual([]);
  }

  test.each([
    ['drag', 'mouse', '10 11 22 12'],
    ['drag', 'touch', '10 11 22 12'],
    ['tap', 'mouse', '10'],
    ['tap', 'touch', '10'],
  ])('a %s by %s is dropped when the game is reset', async (_gesture, pointerType, cellList) => {
    const view = await openPlayedGame(pointerType === 'touch' ? PHONE : undefined);
    const releasePointer = await holdPointer(view, cellList, pointerType);
    await resetGame(view);
    await releasePointer();
    await expectNoStaleInput(view);
  });

  test('a half-typed word is dropped when the game is reset', async () => {
    const view = await openPlayedGame();
    await view.page.keyboard.type('farm');
    await resetGame(view);
    await view.clickButton('Submit');
    await expectNoStaleInput(view);
  });

  test('a drag is dropped when the round ends', async () => {
    const view = await openPlayedGame();
    const releasePointer = await holdPointer(view, '10 11 22 12', 'mouse');
    await api.post(`${view.boardPath}/end`, {});
    await view.waitForText('.headline', 'Game over');
    await releasePointer();
    expect(await view.getTexts('.entered')).toEqual([]);
    await resetGame(view);
    await expectNoStaleInput(view);
  });

  test('a drag is dropped when another game is opened', async () => {
    const view = await openPlayedGame();
    const { id, apiPath } = await api.createGame(SAME_LETTERS);
    const releasePointer = await holdPointer(view, '10 11 22 12', 'mouse');
    await view.page.evaluate(`location.hash = '#/game/${id}'`);
    await view.waitForText('[data-stat=Score]', '0');
    await releasePointer();
    await view.typeWord('frame');
    await view.waitForText('.message', 'for FRAME');
    const getWords = async (path) => (await api.get(path)).body.words.map(({ word }) => word);
    expect([await getWords(view.boardPath), await getWords(apiPath)]).toEqual([['FOOL'], ['FRAME']]);
  });

  test('a drag is dropped when the board is turned', async () => {
    const view = await openGame();
    const releasePointer = await holdPointer(view, '10 11 22 12', 'mouse');
    await view.page.getByRole('button', { name: 'Turn the board' }).press('Enter');
    await waitUntil(async () => (await view.getLetters()) !== 'TROSFAMEOORINLED');
    await releasePointer();
    await expectNoStaleInput(view);
  });
});
