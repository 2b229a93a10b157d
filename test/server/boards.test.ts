// Hexagons, straight lines, covers and falling tiles.
import { parseShareCode } from '../../src/engine/index.js';
import { describeStoresWithApi } from '../support/api.js';
import { describeLibraryAndHttp } from '../support/engines.js';
import { listWords, parseCells } from '../support/games.js';
import { createSeriesHelpers } from '../support/series.js';

const formatTiles = ({ tiles }) => tiles.map((row) => row.join('')).join('/');
const LAMB_AND_GOAT = { rules: 'theme', tiles: 'LAMB/TAOG', requiredWords: ['lamb', 'goat'], spanningWord: 'lamb' };
const FARM = ['farmyard', 'goat', 'lamb', 'horse', 'duck', 'piglet', 'rooster', 'pony', 'donkey'];
const FALLING = { tiles: 'DOG/CAT/XXX', rules: { afterWord: 'drop' } };

describeLibraryAndHttp('other boards', ({ solve, createGame }) => {
  test.each([
    { tiles: 'CA/ST', adjacency: 'hex', expected: ['CAST', 'CAT', 'CATS'], badPath: '01 00 11' },
    { tiles: 'CAT/XSX/TCA', adjacency: 'line', expected: ['ACT', 'CAT'], badPath: '00 01 02 11' },
  ])('$tiles under $adjacency has $expected', async ({ tiles, adjacency, expected, badPath }) => {
    const options = { tiles, rules: { adjacency }, dictionary: 'four' };
    const game = await createGame(options);
    expect([listWords(await solve(options)), (await game.playPath(badPath)).reason]).toEqual([
      expected,
      'not-adjacent',
    ]);
    expect((await game.getImage({ gridOnly: true })).match(/<polygon/g)?.length).toBe(
      adjacency === 'hex' ? 4 : undefined,
    );
  });

  test('under line, a click in line with the first selects the cells between', async () => {
    const game = await createGame({ tiles: 'CATS/XXXX', rules: { adjacency: 'line' }, dictionary: 'four' });
    const views = [];
    for (const cell of ['00', '02', '03', '03', '00', '12']) views.push(await game.clickCell(cell));
    expect([views.map(({ selection }) => selection.word), views[3].verdict.word]).toEqual([
      ['C', 'CAT', 'CATS', '', 'C', ''],
      'CATS',
    ]);
  });

  test('a word search lists its words, on the smallest board unless it asks for a size', async () => {
    const options = { rules: 'wordsearch', seed: 'a', requiredWords: ['planet', 'Quito', 'ox', 'COMET'] };
    const game = await createGame(options);
    const view = await game.getView();
    expect([view.rows, view.wordBank]).toEqual([
      6,
      [{ word: 'PLANET' }, { word: 'QUITO', display: 'Quito' }, { word: 'OX' }, { word: 'COMET' }],
    ]);
    for (const { word } of view.wordBank) await game.playWord(word);
    expect([(await game.getView()).endReason, (await game.getImage({})).match(/<polyline/g).length]).toEqual([
      'all-found',
      4,
    ]);
    expect((await game.reset({ seed: 'b', requiredWords: ['satellites'] })).rows).toBe(10);
    const sized = await createGame({ ...options, rows: 9, cols: 12 });
    expect(await sized.reset({ seed: 'b' })).toMatchObject({ rows: 9, cols: 12, wordBank: view.wordBank });
    const copy = await createGame({ shareCode: view.shareCode });
    expect(await copy.reset({ seed: 'b' })).toMatchObject({ rows: 6, wordBank: view.wordBank });
  });

  test.each([
    { reset: { requiredWords: [] }, keepsWords: false },
    { reset: { rules: 'classic' }, keepsWords: false },
    { reset: { rules: 'cascade' }, keepsWords: false },
    { reset: { rules: 'theme' }, keepsWords: true },
  ])('a reset of a word search with $reset keeps its words: $keepsWords', async ({ reset, keepsWords }) => {
    const game = await createGame({ rules: 'wordsearch', seed: 'a', requiredWords: FARM });
    const { shareCode } = await game.reset({ seed: 'b', ...reset });
    expect(parseShareCode(shareCode).requiredWords).toEqual(keepsWords ? FARM : undefined);
  });

  test('tiles drop, a path on old tiles is no miss, and the round ends when no word is left', async () => {
    const game = await createGame({ ...FALLING, rules: { afterWord: 'drop', maxMisses: 1 } });
    const verdict = await game.playPath('10 11 12', undefined, 0);
    expect([formatTiles(verdict), verdict.revision]).toEqual(['###/DOG/XXX', 1]);
    expect(await game.playPath('10 11 12', undefined, 0)).toMatchObject({
      code: 'wrong-revision',
    });
    expect(await game.getView()).toMatchObject({ revision: 1, missesLeft: 1, tiles: verdict.tiles });
    expect(listWords(await game.getSolutions())).not.toContain('CAT');
    expect(formatTiles(await game.playWord('dog'))).toBe('###/###/XXX');
    expect((await game.getView()).endReason).toBe('no-words');
    expect(await game.reset({ tiles: FALLING.tiles })).toMatchObject({ revision: 0, status: 'playing' });
  });

  test('a refill is the same for everyone who plays the deal the same way', async () => {
    const playCat = async (options) =>
      formatTiles(await (await createGame({ ...FALLING, rules: { afterWord: 'refill' }, ...options })).playWord('cat'));
    const tiles = await playCat();
    expect([tiles, await playCat()]).toEqual([expect.stringMatching(/^[A-Z]{3,6}\/DOG\/XXX$/), tiles]);
    expect(await playCat({ refillSeed: 'other' })).not.toBe(tiles);
  });

  test('cascade has 7x6 tiles with values, and 20 guesses', async () => {
    const game = await createGame({ rules: 'cascade', seed: 'a' });
    expect(await game.getView()).toMatchObject({ rows: 7, cols: 6, guessesLeft: 20, revision: 0 });
    for (let guess = 0; guess < 20; guess++)
      await game.playWord((await game.getSolutions()).words.find(({ found }) => !found).word);
    expect(await game.getView()).toMatchObject({ endReason: 'guesses', revision: 20 });
    expect(await game.reset({ seed: 'a', rules: { extends: 'cascade', size: 5 } })).toMatchObject({ rows: 5, cols: 5 });
  });

  test('a word of a cover counts only on its own cells', async () => {
    const game = await createGame(LAMB_AND_GOAT);
    expect((await game.playPath('00 11 02 03')).reason).toBe('wrong-cells');
    expect(await game.playWord('goal')).toMatchObject({ accepted: true, bonus: true });
    expect(await game.playWord('lamb')).toMatchObject({ accepted: true, spanning: true });
    expect((await game.playPath('13 12 11 10')).accepted).toBe(true);
    const view = await game.getView();
    expect([view.endReason, view.words[1].path, view.hintsLeft]).toEqual(['all-found', parseCells('00 01 02 03'), 0]);
    expect(await game.reset({ seed: 'a' })).toMatchObject({
      rows: 2,
      cols: 4,
      progress: { all: { possibleWords: 2 } },
    });
    expect(await game.reset({ seed: 'a', rules: 'classic' })).toMatchObject({ rows: 4, cols: 4 });
  });

  test('a published puzzle plays to its end', async () => {
    const requiredWords = ['THATSGENIUS', 'BRIGHT', 'BRILLIANT', 'CLEVER', 'INTELLIGENT', 'QUICK'];
    const tiles = 'TTNITB/NEEAHR/GLTLIA/ILSLIN/CGENQT/ELIRIU/VEGBUI/RTHSCK';
    const game = await createGame({ rules: 'theme', tiles, requiredWords, spanningWord: 'THATSGENIUS' });
    for (const word of requiredWords) expect((await game.playWord(word)).points).toBe(word.length);
    expect(await game.getView()).toMatchObject({ endReason: 'all-found', score: 48 });
  });

  test.each([
    [{ rules: { extends: 'theme', afterWord: 'drop' } }, /"cover".*"afterWord"/],
    [{ rules: { extends: 'theme', adjacency: 'line' } }, /"cover".*"adjacency"/],
    [{ rules: { extends: 'theme', adjacency: 'wrap' } }, /"cover".*"adjacency"/],
    [{ rules: { extends: 'theme', wildcards: 1 } }, /"cover".*"wildcards"/],
    [{ rules: 'theme', requiredWords: FARM, target: { minWords: 3 } }, /"cover".*"target\/minWords"/],
    [{ rules: { extends: 'wordsearch', afterWord: 'refill' } }, /"afterWord".*"wordBank"/],
    [{ rules: 'cascade', multiplayer: true }, /"afterWord".*"multiplayer"/],
    [{ rules: 'cascade', requiredWords: ['cat'] }, /"afterWord".*"requiredWords"/],
    [{ refillSeed: 'a' }, /"refillSeed".*"afterWord"/],
    [{ requiredWords: ['cat'], spanningWord: 'cat' }, /"spanningWord".*"cover"/],
    [{ target: { pickFrom: ['cat'] } }, /"target\/pickFrom".*"cover"/],
  ])('%j is an error that names both', async (options, pattern) => {
    expect((await createGame({ seed: 'a', ...options })).detail).toMatch(pattern);
  });
});

describeStoresWithApi('other boards in puzzles', (api) => {
  const { createSeries, createPuzzle, addPuzzle, createPlayer, enter, getDate, listLines } = createSeriesHelpers(api);

  test('a series makes theme boards from a list or from each puzzle, and shows no word early', async () => {
    const template = {
      rules: 'theme',
      spanningWord: 'farmyard',
      target: { pickFrom: [...FARM, 'tractor', 'barn', 'sheep'] },
    };
    const scheduled = await createSeries({ schedule: 'daily', template });
    const handMade = await createSeries({ template: { rules: 'theme' } });
    await addPuzzle(handMade, { requiredWords: FARM, spanningWord: 'farmyard' });
    expect(await addPuzzle(scheduled, { date: getDate(3), requiredWords: ['lamb', 'goat'] })).toMatchObject({
      rows: 4,
      cols: 2,
      wordCount: 2,
    });
    for (const series of [scheduled, handMade]) {
      const { body: puzzle } = await api.get(`${series.apiPath}/current`);
      const attempt = await enter(puzzle, createPlayer('Ann'));
      expect(JSON.stringify([puzzle, attempt])).not.toMatch(/farmyard|"path":\[\{/i);
      expect([attempt.rows, attempt.cols, (await attempt.play('farmyard')).spanning]).toEqual([8, 6, true]);
      expect((await api.get(`/puzzles/${puzzle.id}/sheet`, series.owner)).text).toContain(
        'One word touches two opposite edges',
      );
      expect((await api.patch(`/puzzles/${puzzle.id}`, { banWords: ['farmyard'] }, series.owner)).body.detail).toMatch(
        /"cover"/,
      );
    }
  });

  test('three bonus words earn a hint, which is not the spanning word', async () => {
    const attempt = await enter(await createPuzzle(LAMB_AND_GOAT), createPlayer('Ann'), 'goal', 'moat');
    expect((await api.post(`${attempt.apiPath}/hints`)).status).toBe(409);
    await attempt.play('boat');
    expect((await api.post(`${attempt.apiPath}/hints`)).body.cells).toEqual(parseCells('10 11 12 13'));
  });

  test('all attempts get the same refills, which nobody can compute from the first tiles', async () => {
    const options = { tiles: 'DOGS/CATS/XXXX', rules: { afterWord: 'refill' } };
    const puzzle = await createPuzzle(options);
    const [ann, bo] = [await enter(puzzle, createPlayer('Ann')), await enter(puzzle, createPlayer('Bo'))];
    const playCats = async (game) =>
      (await api.post(`${game.apiPath}/paths`, { path: parseCells('10 11 12 13') })).body.tiles;
    const tiles = await playCats(ann);
    expect([ann.seed, ann.shareCode, await playCats(bo), (await api.get(ann.apiPath)).body.tiles]).toEqual([
      null,
      null,
      tiles,
      tiles,
    ]);
    expect(await playCats(await api.createGame({ shareCode: puzzle.shareCode }))).toEqual(tiles);
    expect(await playCats(await api.createGame(options))).not.toEqual(tiles);
  });

  test('statistics and corrections include the words of later tiles', async () => {
    const puzzle = await createPuzzle({
      tiles: 'DXZZ/CATZ/ZZZZ',
      rules: { afterWord: 'drop', minLength: 2 },
      allowWords: ['xz', 'dz'],
    });
    const attempt = await enter(puzzle, createPlayer('Bo'), 'cat', 'dz');
    expect((await api.get(`${puzzle.apiPath}/stats`, puzzle.owner)).body.words).toContainEqual({
      word: 'DZ',
      foundCount: 1,
    });
    expect((await api.patch(puzzle.apiPath, { banWords: ['dz'] }, puzzle.owner)).status).toBe(200);
    expect([await listLines(puzzle), (await api.get(attempt.apiPath)).body.revision]).toEqual([['1 Bo 1'], 2]);
    expect((await api.patch(puzzle.apiPath, { allowWords: ['zz'] }, puzzle.owner)).body.detail).toMatch(
      /"afterWord".*"allowWords"/,
    );
  });

  test('a repeated move gets its first tiles, and concurrent paths change a large board once', async () => {
    const game = await api.createGame({ rules: 'cascade', rows: 20, cols: 20, seed: 'a' });
    const { words } = (await api.get(`${game.apiPath}/solutions`)).body;
    const send = (index) =>
      api.post(`${game.apiPath}/paths`, { path: words[index].path, revision: 0 }, { key: `key-${index}` });
    const replies = await Promise.all([0, 1, 2].map(send));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    const index = replies.findIndex(({ status }) => status === 200);
    expect([(await send(index)).body, (await api.get(game.apiPath)).body.revision]).toEqual([replies[index].body, 1]);
  });

  test('a party with a bot plays a word search and a theme board, which stay secret until the start', async () => {
    const { apiPath, hostToken, wordBank } = await api.createGame({
      rules: 'wordsearch',
      requiredWords: FARM,
      multiplayer: true,
    });
    const host = { token: hostToken };
    await api.post(`${apiPath}/players`, { bot: 'hard' }, host);
    expect([wordBank, (await api.post(`${apiPath}/start`, {}, host)).body.wordBank.length]).toEqual([
      undefined,
      FARM.length,
    ]);
    expect((await api.post(`${apiPath}/reset`, { rules: 'theme', requiredWords: FARM }, host)).body).toMatchObject({
      rows: 8,
      cols: 6,
      tiles: null,
    });
    const { body: started } = await api.post(`${apiPath}/start`, {}, host);
    expect([started.progress.all.possibleWords, started.shareCode]).toEqual([FARM.length, null]);
    expect((await api.post(`${apiPath}/end`, {}, host)).body.shareCode).toMatch(/^2/);
  });

  test("a picture shows a theme word's own cells only to those who may see the solutions", async () => {
    const options = { rules: 'theme', tiles: 'STAR/STEM/RAIN', requiredWords: ['star', 'stem', 'rain'] };
    const puzzle = await createPuzzle(options);
    const getTrail = async ({ apiPath, owner }) =>
      /<polyline points="([^"]*)/.exec((await api.get(`${apiPath}/image?word=stem`, owner)).text)[1];
    const ownTrail = '15,45 45,45 75,45 105,45';
    expect([await getTrail(await api.createGame(options)), await getTrail(puzzle)]).toEqual([ownTrail, ownTrail]);
    expect(await getTrail(await enter(puzzle, createPlayer('Ann')))).not.toBe(ownTrail);
  });
});
