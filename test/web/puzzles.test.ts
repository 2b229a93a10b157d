import { randomUUID } from 'node:crypto';
import { useApi } from '../support/api.js';
import { PHONE, useBrowser } from '../support/browser.js';
import { describeWithDependency } from '../support/dependencies.js';
import { waitUntil } from '../support/processes.js';

describeWithDependency('chromium', 'puzzles on the page', () => {
  const api = useApi();
  const open = useBrowser();
  const stat = (name) => `[data-stat="${name}"]`;
  const lines = async ({ page }) =>
    (await page.locator('.players tbody tr').allInnerTexts()).map((line) => line.split(/\s+/).slice(0, -1).join(' '));
  const showsLines = (view, expected) =>
    waitUntil(async () => (await lines(view)).join() === expected.join(), expected.join());

  async function give(view, name, action) {
    await view.page.getByLabel('Your name', { exact: true }).fill(name);
    await view.clickButton(action);
  }
  async function finish(view) {
    await view.clickButton('Finish');
    await view.clickButton('Finish now');
  }
  async function answersOf(date) {
    const { id } = (await api.get(`/daily/${date}`)).body;
    const { body } = await api.post(`/puzzles/${id}/attempts`, { name: 'spy', playerKey: randomUUID() });
    await api.post(`/boards/${body.id}/end`);
    return (await api.get(`/boards/${body.id}/solutions`)).body.words
      .filter(({ bonus }) => !bonus)
      .map(({ word }) => word);
  }

  test('two browsers play one daily, which turns over at a player’s own midnight', async () => {
    // In New York the clocks go forward on 12 March 2034, so that day has 23 hours.
    api.advanceClock(Date.parse('2034-03-12T23:50:00-04:00') - api.now());
    const words = await answersOf('2034-03-12');
    async function visit(timezoneId) {
      const view = await open('about:blank', { ...PHONE, timezoneId, expectedErrors: /403|409/ });
      await view.page.clock.setFixedTime(api.now());
      await view.page.goto(api.url);
      await view.clickLink('Daily');
      await view.waitForText('.kind', 'Daily puzzle · 12 March 2034');
      return view;
    }
    const [ann, bo] = [await visit('America/New_York'), await visit('America/Los_Angeles')];
    expect(await ann.getLetters()).toBe(await bo.getLetters());
    await ann.typeWord(words[0]);
    await give(ann, '<b>Ann', 'Save');
    await ann.waitForText(stat('Rank'), '1 of 3');
    await ann.waitForText(stat('Streak'), '1 day');
    await ann.expectAccessible();
    await ann.clickButton('Share result');
    const result = await ann.page.getByLabel('Result').inputValue();
    expect(result).toMatch(
      new RegExp(`^wordgrid, 12 March 2034\n⬜+ 1/${words.length}\n\\d+ points · rank 1 of 3\nhttp\\S+#/daily$`),
    );
    await bo.waitForText('.players tbody', '<b>Ann');
    await bo.page.reload();
    await bo.waitForText(stat('Rank'), '2 of 3');

    await ann.page.clock.setFixedTime(Date.parse('2034-03-12T23:59:59-04:00'));
    await ann.page.waitForTimeout(1200);
    await ann.waitForText('.kind', '12 March');
    api.advanceClock(Date.parse('2034-03-13T00:00:00-04:00') - api.now());
    for (const { page } of [ann, bo]) await page.clock.setFixedTime(api.now());
    await ann.waitForText('.headline', 'Daily puzzle, 13 March 2034');
    await bo.waitForText('.kind', '12 March');
    await ann.clickButton('Start');
    await ann.typeWord((await answersOf('2034-03-13'))[0]);
    await ann.waitForText(stat('Streak'), '2 days');
    const yesterday = ann.page.getByText('Yesterday’s answers');
    await yesterday.click();
    await ann.waitForText('details[open]:last-of-type p', 'Others are still playing');
    api.advanceClock(9 * 3600_000);
    await ann.page.reload();
    await yesterday.click();
    await ann.waitForText('details[open]:last-of-type p', words.at(-1));
  });

  test('a challenge goes from one browser to another, and both see the standings and the words', async () => {
    const ann = await open(`${api.url}/#/share/${(await api.createGame({ tiles: 'TROS/FAME/OORI/NLED' })).shareCode}`);
    await ann.typeWord('frame');
    await ann.clickButton('Exit');
    await ann.clickButton('Challenge a friend');
    await give(ann, 'Ann', 'Make the link');
    const bo = await open(await ann.page.getByLabel('Link', { exact: true }).inputValue(), PHONE);
    await bo.waitForText('.setter', 'Ann set this. The score to beat is 2 points');
    expect(await bo.getTexts('.letter')).toEqual([]);
    await bo.expectAccessible();
    await give(bo, 'Bo', 'Start');
    for (const word of ['farm', 'fool', 'from']) await bo.typeWord(word);
    await showsLines(bo, ['1 Bo (you) 3 3', '2 Ann 1 2']);
    expect(await bo.page.locator('.players button').count()).toBe(0);
    await finish(bo);
    await bo.clickButton('Ann');
    await bo.waitForText('[aria-label="Their words"] p', 'FRAME');
    await bo.expectAccessible();

    await showsLines(ann, ['1 Bo 3 3', '2 Ann 1 2']);
    await ann.clickLink('Games');
    await ann.clickLink('Leaderboard');
    await ann.clickButton('Bo');
    await ann.waitForText('[aria-label="Their words"] p', 'FARM, FOOL, FROM');
  });

  test('a challenge from a finished daily opens that daily, and a rude name is refused there', async () => {
    async function visit(url) {
      const view = await open('about:blank', { timezoneId: 'UTC', expectedErrors: /400/ });
      await view.page.clock.setFixedTime(api.now());
      await view.page.goto(url);
      return view;
    }
    const ann = await visit(`${api.url}/#/daily`);
    await finish(ann);
    await ann.clickButton('Challenge a friend');
    const bo = await visit(await ann.page.getByLabel('Link', { exact: true }).inputValue());
    await bo.waitForText('.headline', 'Daily puzzle');
    await give(bo, 'Fuck', 'Start');
    await bo.waitForText('.error', 'rude word');
    await give(bo, 'Bo', 'Start');
    await bo.waitForText(stat('Streak'), '0');
    const letters = await bo.getLetters();
    await bo.clickLink('Daily');
    await bo.waitForText('.players .you', 'Bo');
    expect([await bo.getLetters(), await ann.getLetters()]).toEqual([letters, letters]);
  });

  test('a teacher makes a puzzle of their own words, and watches the leaderboard', async () => {
    const teacher = await open(api.url, { expectedErrors: /400/ });
    await teacher.clickButton('New game');
    await teacher.clickLink('Make a puzzle');
    await teacher.page.getByLabel('Title').fill('Week <12>');
    const words = teacher.page.getByLabel('Words, up to');
    await words.fill('planet\nx');
    await teacher.clickButton('Make it');
    await teacher.waitForText('[role=alert]', 'X is too short');
    await teacher.expectAccessible();
    await words.fill('1. Planet\n2. comet\n\n3. Zorblat');
    await teacher.clickButton('Make it');
    const pupil = await open(await teacher.page.getByLabel('Link', { exact: true }).inputValue(), PHONE);
    await pupil.waitForText('.headline', 'Week <12>');
    await give(pupil, 'Cy', 'Start');
    for (const word of ['planet', 'comet', 'zorblat']) await pupil.typeWord(word);
    await pupil.waitForText('.headline', 'You found every required word');
    await teacher.clickButton('Cy');
    await teacher.clickButton('Remove');
    await teacher.clickButton('Remove the entry');
    await teacher.waitForText('.lobby', 'Nobody has played yet');
  });
});
