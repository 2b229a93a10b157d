// What the page costs a school whose pupils share one address.
import { Dictionary } from '../../src/engine/index.js';
import { useApi, withApi } from '../support/api.js';
import { useBrowser } from '../support/browser.js';
import { useTempDirectory } from '../support/files.js';
import { describeWithDependency } from '../support/dependencies.js';
import { findFreePort } from '../support/processes.js';

describeWithDependency('chromium', 'the page at a school', () => {
  const api = useApi(() => ({ rateLimit: 20_000, apiKeys: ['key'] }));
  const open = useBrowser();
  const directory = useTempDirectory();
  const tiles = 'TROS/FAME/OORI/NLED';
  const headers = { 'X-Api-Key': 'key' };

  test.each([20, 100])(
    'with %d players, the first minute costs a pupil under a thousandth of the points',
    async (playerCount) => {
      const { id } = (await api.post('/puzzles', { tiles }, { headers })).body;
      for (let index = 1; index < playerCount; index++) {
        await api.post(
          `/puzzles/${id}/attempts`,
          { name: 'Pupil', playerKey: String(index).padStart(16, '0') },
          { headers },
        );
      }
      const pupil = await open('about:blank');
      let points = 0;
      pupil.page.on('response', (response) => {
        const isCharged = response.headers().ratelimit?.startsWith('"points"');
        if (isCharged) points += response.url().endsWith('/attempts') ? 2 : 1;
      });
      await pupil.page.goto(`${api.url}/#/puzzle/${id}`);
      await pupil.page.getByLabel('Your name', { exact: true }).fill('Blue');
      await pupil.clickButton('Start');
      const words = (await api.post('/solve', { tiles }, { headers })).body.words.slice(0, 12).map(({ word }) => word);
      for (const [index, word] of words.entries()) {
        await pupil.typeWord(word);
        await pupil.waitForText('.players .you td:nth-of-type(2)', String(index + 1));
      }
      await pupil.waitForText('[data-stat="Rank"]', `1 of ${playerCount}`);
      // The polls of the rest of the minute: the leaderboard and the rank, at a second for each player.
      const pollPoints = 2 * Math.ceil(60 / Math.min(playerCount, 60));
      expect(points + pollPoints).toBeLessThan(20);
    },
  );

  test("the leaderboard is read again when it contradicts the player's rank", async () => {
    const { id } = (await api.post('/puzzles', { tiles }, { headers })).body;
    const rival = (await api.post(`/puzzles/${id}/attempts`, { name: 'Rival', playerKey: 'r'.repeat(16) }, { headers }))
      .body;
    const pupil = await open(`${api.url}/#/puzzle/${id}`);
    await pupil.page.getByLabel('Your name', { exact: true }).fill('Blue');
    await pupil.clickButton('Start');
    await pupil.typeWord('farm');
    await pupil.waitForText('.players tbody tr', 'Blue');
    for (const word of ['frame', 'fool']) await api.post(`/boards/${rival.id}/paths`, { word });
    await pupil.typeWord('from');
    await pupil.waitForText('[data-stat="Rank"]', '2 of 2');
    await pupil.waitForText('.players tbody tr', '1Rival23');
  });

  test('a game whose dictionary the server no longer offers says so', async () => {
    const options = { store: `file:${directory.path}`, port: await findFreePort() };
    let player;
    await withApi(
      { ...options, dictionaries: { fr: Dictionary.fromWords(['chat'], { locale: 'fr' }) } },
      async (own) => {
        const { shareCode } = await own.createGame({ tiles: 'CH/TA', dictionary: 'fr' });
        player = await open(`${own.url}/#/share/${shareCode}`, { expectedErrors: /503|ERR_/ });
        expect(await player.getLetters()).toBe('CHTA');
      },
    );
    await withApi(options, () =>
      player.waitForText('.toast', 'needs the dictionary “fr”, which this server does not offer'),
    );
  });
});
