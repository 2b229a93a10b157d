// From Dan Vanderkam's hybrid-boggle, which proved the best boards for ENABLE2K.
import { optimizeBoard, parseBoard, scoreBoard, solve } from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { useApi } from '../support/api.js';
import { describeWithDependency } from '../support/dependencies.js';
import { EXTERNAL_DEPENDENCIES } from '../support/programs.js';

describeWithDependency('enable', 'published scores', () => {
  const api = useApi(() => ({ dictionaries: { enable: EXTERNAL_DEPENDENCIES.enable.path } }));
  let enable;
  beforeAll(async () => void (enable = await loadDictionary(EXTERNAL_DEPENDENCIES.enable.path)));

  test.each([
    ['str/eae/dlp', { totalPoints: 545, wordCount: 267 }],
    ['pers/late/sind', { totalPoints: 1651 }],
    ['pers/latg/sine/ters', { totalPoints: 3625, wordCount: 1045 }],
    ['ligdr/manes/ietil/dsrac/sepes', { totalPoints: 10406, wordCount: 2344 }],
    ['qaic/drne/etas/nnil', { totalPoints: 1391, wordCount: 456 }],
  ])('%s', async (tiles, totals) => {
    expect(scoreBoard(parseBoard(tiles), enable)).toMatchObject(totals);
    expect(solve(parseBoard(tiles), enable)).toMatchObject(totals);
    expect((await api.post('/solve', { tiles, dictionary: 'enable' })).body).toMatchObject(totals);
    const { apiPath } = await api.createGame({ tiles, dictionary: 'enable' });
    expect((await api.get(`${apiPath}/solutions`)).body).toMatchObject(totals);
  });

  test('the optimiser finds the best 3x3 board', () => {
    expect(optimizeBoard(enable, { seed: 'a', rows: 3, cols: 3, maxBoards: 60_000 }).totalPoints).toBe(545);
  });
});
