import { describeLibraryAndHttp } from '../support/engines.js';
import { parseCells, parseRows, listWords } from '../support/games.js';

const entryOf = ({ words }, word) => words.find((entry) => entry.word === word);

describeLibraryAndHttp('scoring', ({ createGame, solve }) => {
  test.each([
    ['C:TL A/T S:DW', 'CAT', '00 01 10', 11, 11],
    ['C:TL A/T S:DW', 'CATS', '00 01 10 11', 24, 24],
    ['C:DW A:TW/T S', 'CAT', '00 01 10', 30, 30],
    ['C A T:TL/T E S', 'CAT', '00 01 10', 5, 7],
    ['C A T:TL/T E S', 'CASTE', '00 01 12 02 11', 14, 14],
    ['C ?:TL/T S', 'CAT', '00 01 10', 4, 4],
    ['C A/T ?', 'CAT', '00 01 11', 4, 5],
    ['Qu:DL I/T #', 'QUIT', '00 01 10', 24, 24],
  ])('on %s, %s by %s scores %i, and at best %i', async (tiles, word, path, asPlayed, best) => {
    const options = { tiles, rules: 'bonus' };
    const [played, typed] = [await createGame(options), await createGame(options)];
    expect(await played.playPath(path, word)).toMatchObject({ accepted: true, word, points: asPlayed });
    expect(await typed.playWord(word)).toMatchObject({ accepted: true, points: best });
    for (const solutions of [await typed.getSolutions(), await solve(options)]) {
      expect(entryOf(solutions, word).points).toBe(best);
      expect(solutions.totalPoints).toBe((await typed.getView()).progress.all.possiblePoints);
    }
  });

  test('English has the standard values', async () => {
    const { values } = await (
      await createGame({ tiles: [[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ?#', 'QU']], rules: 'bonus' })
    ).getView();
    expect(values).toEqual([
      [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10, 0, 0, 11],
    ]);
  });

  test.each([
    [{ letterValues: { c: 2, A: 5 }, lengthMultiplier: [1, 1, 1.5], lengthBonus: [100] }, (6 + 5) * 2 * 1.5 + 100],
    ['hunt', 800],
    ['penalty', 14],
  ])('under the scoring %j, CATS with a TL and a DW scores %i', async (scoring, points) => {
    const bonuses = [{ row: 1, col: 1, type: 'DW' }];
    const solutions = await solve({ tiles: 'C:TL A/T S', bonuses, rules: { scoring } });
    expect(entryOf(solutions, 'CATS').points).toBe(points);
  });

  test('a selection shows the points that it then scores', async () => {
    const game = await createGame({ tiles: 'C:TL A/T S:DW', rules: 'bonus' });
    const previews = [];
    for (const cell of ['00', '01', '10', '11']) previews.push((await game.clickCell(cell)).selection.points);
    expect([previews, (await game.clickCell('11')).verdict.points]).toEqual([[9, 10, 11, 24], 24]);
  });

  test('a roll places bonuses and wildcards among the letters of its seed, and a share code carries them', async () => {
    const viewOf = async (options) => (await createGame(options)).getView();
    const plain = await viewOf({ seed: 'a', rules: { extends: 'bonus', bonuses: {} } });
    const view = await viewOf({ seed: 'a', rules: { extends: 'bonus', wildcards: 2 } });
    const changed = view.tiles.flat().filter((tile, cell) => tile !== plain.tiles.flat()[cell]);
    expect([plain.bonuses, changed]).toEqual([[], ['?', '?']]);
    expect(view.bonuses.map(({ type }) => type).sort()).toEqual(['DL', 'DW', 'TL', 'TW']);
    const { tiles, bonuses, rules, progress } = view;
    expect(await viewOf({ shareCode: view.shareCode })).toMatchObject({ tiles, bonuses, rules, progress });
    expect(await viewOf({ tiles, bonuses, rules })).toMatchObject({ tiles, bonuses, rules, progress });
  });

  test.each([
    [{ tiles: '??/?A' }, '/tiles', /3 wildcards/],
    [{ tiles: 'C:XL A/T S' }, '/tiles', /A:TL/],
    [{ tiles: 'C:TL:DW A/T S' }, '/tiles', /tile/],
    [{ tiles: '#:TL A/T S' }, '/tiles', /blocked/],
    [{ tiles: 'CA/TS', bonuses: [{ row: 2, col: 0, type: 'DL' }] }, '/bonuses/0', /outside/],
    [{ tiles: 'C:TL A/T S', bonuses: [{ row: 0, col: 0, type: 'DL' }] }, '/bonuses/0', /already/],
    [{ seed: 'a', bonuses: [{ row: 0, col: 0, type: 'DL' }] }, '/bonuses', /rule "bonuses"/],
    [{ seed: 'a', rules: { dice: ['?'] } }, '/rules/dice/0', /face/],
    [{ seed: 'a', rules: { scoring: { letterValues: { 1: 1 } } } }, '/rules/scoring/letterValues', /not a letter/],
    [
      { seed: 'a', rules: { scoring: { letterValues: { e: 1, É: 2 } } } },
      '/rules/scoring/letterValues',
      /another value/,
    ],
    [{ seed: 'a', rules: { maxMisses: 3 }, multiplayer: true }, '/rules/maxMisses', /solo/],
    [{ tiles: 'CA/TS', requiredWords: ['cat', 'dog'] }, '/requiredWords', /: DOG\./],
    [{ tiles: 'CA/TS', requiredWords: ['at'] }, '/requiredWords/0', /too short/],
    [{ seed: 'a', target: { include: ['cats'], exclude: ['cat'] } }, '/target/exclude/0', /CAT cannot/],
    [{ seed: 'a', target: { smallest: true } }, '/target/smallest', /words to plant/],
  ])('%j is refused at %s', async (options, pointer, detail) => {
    expect(await createGame(options)).toMatchObject({ pointer, detail: expect.stringMatching(detail) });
  });

  test('the picture has bonuses and values, and can be the grid alone or show a word', async () => {
    const game = await createGame({ tiles: 'C A T:TL/T E S', rules: 'bonus' });
    expect(await game.getImage({})).toMatch(/>TL<.*>3<.*Score: 0/s);
    expect(await game.getImage({ gridOnly: true })).toMatch(/^<svg[^>]* width="90" height="60"/);
    expect(await game.getImage({ word: 'cat' })).toContain('points="15,15 45,15 75,15"');
    expect(await game.getImage({ word: '<dog>' })).toMatchObject({ pointer: '/word' });
  });
});

describeLibraryAndHttp('wildcards', ({ createGame }) => {
  test('a path spells the best word that is left, unless it names one', async () => {
    const game = await createGame({ tiles: 'C?T/', rules: { required: 'common' } });
    expect(await game.playPath('00 01 02', 'cut')).toMatchObject({ word: 'CUT', points: 1 });
    expect(await game.playPath('00 01 02', 'cxt')).toMatchObject({ word: 'CXT', reason: 'not-a-word' });
    expect(await game.playPath('00 01 02', 'dog')).toMatchObject({ pointer: '/word' });
    expect(await game.playPath('02 01 00 01')).toMatchObject({ word: 'T?C?', reason: 'reuses-cell' });
    expect(await game.playWord('c?t')).toMatchObject({ reason: 'not-on-board' });
    const verdicts = [];
    do verdicts.push(await game.playPath('00 01 02'));
    while (verdicts.at(-1).accepted);
    expect(verdicts.slice(0, 2)).toMatchObject([{ word: 'CAT' }, { word: 'COT' }]);
    expect(verdicts.slice(2, -1).every(({ bonus }) => bonus)).toBe(true);
    expect(verdicts.at(-1).reason).toBe('already-found');
  });
});

describeLibraryAndHttp('adjacency', ({ createGame, solve }) => {
  const ALL = ['ACT', 'CAST', 'CAT', 'CATS'];
  test.each([
    ['CA/ST', 'all', ALL],
    ['CA/ST', 'orthogonal', ['CAT', 'CATS']],
    ['CA/ST', 'wrap', ALL],
    ['ATSC/XXXX', 'all', []],
    ['ATSC/XXXX', 'orthogonal', []],
    ['ATSC/XXXX', 'wrap', ['CAT', 'CATS']],
  ])('%s under %s has %j', async (tiles, adjacency, words) => {
    const options = { tiles, rules: { adjacency }, dictionary: 'four' };
    expect(listWords(await solve(options))).toEqual(words);
    const game = await createGame(options);
    for (const word of ALL) expect((await game.playWord(word)).accepted === true).toBe(words.includes(word));
  });

  test('clicks, paths and the picture follow it', async () => {
    const wrapped = await createGame({ tiles: 'ATSC/XXXX', rules: { adjacency: 'wrap' } });
    await wrapped.clickCell('03');
    expect((await wrapped.clickCell('00')).selection.path).toEqual(parseCells('03 00'));
    expect(await wrapped.getImage({})).toMatch(/points="105,15 120,15".*points="0,15 15,15"/s);
    const square = await createGame({ tiles: 'CA/ST', rules: { adjacency: 'orthogonal' } });
    await square.clickCell('00');
    expect((await square.clickCell('11')).selection.path).toEqual([]);
    expect((await square.playPath('01 00 11')).reason).toBe('not-adjacent');
  });
});

describeLibraryAndHttp('required words', ({ createGame, solve }) => {
  test('others are a bonus, and only they count towards progress, hints and the end', async () => {
    const game = await createGame({ tiles: 'CA/TS', requiredWords: ['Cats', 'tsac'] });
    const { wordCount, bonusCount, totalPoints } = await game.getSolutions();
    expect([wordCount - bonusCount, totalPoints]).toEqual([2, 2]);
    expect(await game.playWord('cast')).toMatchObject({ accepted: true, bonus: true, points: 0, score: 0 });
    expect(await game.playWord('tsac')).toMatchObject({ accepted: true, points: 1 });
    expect(await game.getHints()).toMatchObject({
      remaining: 1,
      byCell: [
        [1, 1],
        [1, 1],
      ],
    });
    const { progress, shareCode, status } = await game.getView();
    expect([status, progress.all, progress.bonus]).toMatchObject([
      'playing',
      { foundWords: 1, possibleWords: 2 },
      { foundWords: 1, possibleWords: bonusCount },
    ]);
    await game.playWord('cats');
    expect((await game.getView()).endReason).toBe('all-found');
    expect((await (await createGame({ shareCode })).getHints()).remaining).toBe(2);
    expect((await game.reset({ seed: 'b' })).progress.bonus).toBeUndefined();
  });

  test('under `puzzle` they are the common ones, at a point a letter, or all if a list marks none', async () => {
    const { words } = await solve({ tiles: 'PERS/LATG/SINE/TERS', rules: 'puzzle' });
    const kinds = words.map(({ word, common, bonus, points }) => [common, bonus, points / word.length].join());
    expect(new Set(kinds)).toEqual(new Set(['true,,1', 'false,true,0']));
    expect(await solve({ tiles: 'CA/ST', rules: 'puzzle', dictionary: 'four' })).toMatchObject({ totalPoints: 8 });
  });

  test('a roll plants them, again in a reset, and keeps the board of a seed that has them', async () => {
    const game = await createGame({ seed: 'a', requiredWords: ['zorblat', 'plum'] });
    await game.reset({ seed: 'b' });
    expect((await game.getSolutions()).words.filter(({ bonus }) => !bonus)).toMatchObject([
      { word: 'PLUM' },
      { word: 'ZORBLAT' },
    ]);
    const plain = await createGame({ seed: 'a' });
    const picked = await createGame({ seed: 'a', requiredWords: listWords(await plain.getSolutions()).slice(0, 30) });
    expect((await picked.getView()).tiles).toEqual((await plain.getView()).tiles);
  });

  test('words that do not fit are named', async () => {
    const { code, nearest } = await createGame({
      seed: 'a',
      rows: 2,
      cols: 2,
      target: { include: ['cats', 'dog', 'act'] },
    });
    expect([code, nearest.missing, nearest.tiles.flat().sort()]).toEqual([
      'target-unreachable',
      ['DOG'],
      parseRows('A C S T')[0],
    ]);
  });
});

describeLibraryAndHttp('timer modes', ({ createGame, advanceSeconds, getSecondsUntil }) => {
  const tiles = 'PERS/LATG/SINE/TERS';
  /** Each step is the seconds to wait, a word, and the seconds that are then left. */
  test.each([
    ['time for words', { perWord: 8, perPoint: 1 }, '5 late 34, 0 plate 44, 4 late 40, 0 zzz 40'],
    ['refill', { perWord: 30, max: 30 }, '20 late 30, 29 zzz 1, 0 plate 30'],
    ['discipline', { perWord: 8, perPoint: 1, perMiss: -9 }, '0 zzz 21, 1 late 29, 0 late 29, 0 prs 20'],
  ])('%s', async (_, clock, steps) => {
    const game = await createGame({ tiles, timeLimit: 30, rules: { clock } });
    for (const [seconds, word, left] of steps.split(', ').map((step) => step.split(' '))) {
      advanceSeconds(Number(seconds));
      expect([word, getSecondsUntil((await game.playWord(word)).endsAt)]).toEqual([word, Number(left)]);
    }
    const { endsAt } = await game.getView();
    advanceSeconds(getSecondsUntil(endsAt) - 0.001);
    expect((await game.getView()).status).toBe('playing');
    advanceSeconds(0.001);
    expect(await game.getView()).toMatchObject({ endReason: 'time', endedAt: endsAt });
    expect(getSecondsUntil((await game.reset({ tiles })).endsAt)).toBe(30);
  });

  test('a miss can take the last seconds', async () => {
    const game = await createGame({ tiles, timeLimit: 5, rules: { clock: { perMiss: -9 } } });
    await game.playWord('zzz');
    const { endReason, endedAt, endsAt } = await game.getView();
    expect([endReason, getSecondsUntil(endedAt), getSecondsUntil(endsAt)]).toEqual(['time', 0, 0]);
  });

  test('a clock starts at the standard time, within its most, and that time goes with it', async () => {
    const deadlineOf = async (options) => (await (await createGame({ tiles, ...options })).getView()).endsAt;
    expect(getSecondsUntil(await deadlineOf({ rules: { clock: {} } }))).toBe(180);
    expect(getSecondsUntil(await deadlineOf({ rules: { clock: { max: 20 } } }))).toBe(20);
    const game = await createGame({ tiles, rules: { clock: { perWord: 5 } }, timeLimit: null });
    expect([(await game.getView()).timeLimit, (await game.reset({ tiles, rules: 'classic' })).endsAt]).toEqual([
      180,
      null,
    ]);
  });

  test('three strikes', async () => {
    const game = await createGame({ tiles, rules: { maxMisses: 3 } });
    const left = [];
    for (const word of ['zzz', 'late', 'late', 'prs']) left.push((await game.playWord(word)).missesLeft);
    expect([left, (await game.clickCell('00')).missesLeft]).toEqual([[2, 2, 2, 1], 1]);
    await game.clickCell('00');
    expect(await game.getView()).toMatchObject({ endReason: 'misses', missesLeft: 0, score: 1 });
    expect((await game.playWord('plate')).code).toBe('game-over');
    expect((await game.reset({ tiles })).missesLeft).toBe(3);
  });

  test('thirty guesses', async () => {
    const game = await createGame({ tiles, rules: { maxGuesses: 30 } });
    const words = listWords(await game.getSolutions());
    for (const word of [...words.slice(0, 28), words[0], 'zzz']) await game.playWord(word);
    expect(await game.getView()).toMatchObject({ status: 'playing', guessesLeft: 1 });
    expect(await game.playWord(words[28])).toMatchObject({ accepted: true, guessesLeft: 0 });
    expect((await game.getView()).endReason).toBe('guesses');
  });
});
