// Letters as grapheme clusters, Korean jamo and Persian variants. The word lists are model-written.
import { parseFaces } from '../../src/engine/dice/schema.js';
import * as fc from 'fast-check';
import { createSeededRandom, pickRandom } from '../../src/engine/dice/random.js';
import { formatWord } from '../../src/engine/dictionary/hangul.js';
import { createLanguage } from '../../src/engine/dictionary/language.js';
import { countLetters, mayHaveClusters, splitLetters } from '../../src/engine/dictionary/letters.js';
import * as wordgrid from '../../src/engine/index.js';
import { captureError, listWords, parseRows } from '../support/games.js';

const { createGame, Dictionary, gameHints, gameSolutions, parseBoard, play, rollBoard, solve, viewGame } = wordgrid;

const createDictionary = (locale, words) => Dictionary.fromWords(words.split(' '), { locale, foldAccents: false });
const playWord = (game, dictionary, word) => play(game, { type: 'word', word }, dictionary, 0);
const hindi = createDictionary('hi', 'किताब किता क्षति कम कमी कमल कलम माता पानी मकान');

describe('grapheme clusters', () => {
  const CLUSTERS = [
    ['hi', 'क्ष ति'],
    ['hi', 'कि ता'],
    ['bn', 'বি দ্যা ল য়'.normalize('NFC')],
    ['ta', 'த மி ழ்'],
    ['th', 'น้ำ ผึ้ ง'],
    ['yo', 'Ọ̀ R Ẹ́'],
  ];

  test.each(CLUSTERS)('%s reads, plants and counts %s', (locale, spaced) => {
    const letters = spaced.split(' ');
    const word = letters.join('');
    const dictionary = createDictionary(locale, word);
    const rules = { minLength: letters.length, maxLength: letters.length, scoring: { byLength: [1, 2, 3, 4, 5] } };
    expect(parseBoard(`${word}/`, { dictionary }).tiles).toEqual([letters]);
    const options = { seed: 'a', rows: 1, cols: letters.length, rules, target: { include: [word] } };
    const game = createGame(dictionary, options, 0);
    expect(game.deal.tiles[0].toSorted()).toEqual(letters.toSorted());
    expect(playWord(game, dictionary, word).verdict).toMatchObject({ accepted: true, points: letters.length });
    expect(gameHints(game, dictionary)).toMatchObject({
      byLength: { [letters.length]: 1 },
      byFirstLetter: { [letters[0]]: 1 },
    });
  });

  test('the fast path skips no letter that joins a cluster', () => {
    const segmenter = new Intl.Segmenter('en');
    const skipped = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code)).filter(
      (letter) => /[\p{L}\p{M}]/u.test(letter) && !mayHaveClusters(letter) && !/\p{Ideographic}/u.test(letter),
    );
    const joining = skipped.filter((letter) => [...segmenter.segment(letter + letter)].length === 1);
    expect(joining).toEqual([]);
    expect([splitLetters('A𐐀क्षि'), countLetters('ЁЖ𐐀')]).toEqual([['A', '𐐀', 'क्षि'], 3]);
  });

  test.each(['किता/बकी', 'कि ता/ब की', 'कि ता ब की', 'किताबकी', 'किता बकी', 'कि,ता\nब,की'])('%j is 2x2', (text) => {
    expect(parseBoard(text).tiles).toEqual(parseRows('कि ता/ब की'));
  });

  test('a run can have bonuses, wildcards and a Q before a marked U', () => {
    expect(parseBoard('कि:TLता/?#')).toMatchObject({ tiles: parseRows('कि ता/? #'), bonuses: [{ type: 'TL' }] });
    expect(parseBoard('qu̱/', { plainQ: true }).tiles).toEqual([['Q', 'U̱']]);
  });

  test('a tile has up to 4 letters and 16 code points', () => {
    expect(parseBoard([['स्त्री', 'किताबें']]).tiles).toEqual([['स्त्री', 'किताबें']]);
    for (const tile of ['किकिकिकिकि', 'क्'.repeat(9)])
      expect(captureError(() => parseBoard([[tile]])).message).toMatch(/a tile is 1 to 4 letters/);
    expect(createDictionary('hi', `कम ${'क्'.repeat(9)}`)).toMatchObject({ size: 1, skipped: 1 });
  });

  test('a run past the limit of cells is refused', () => {
    expect(captureError(() => parseBoard('कि'.repeat(20_000))).message).toMatch(/limit of 10000 cells/);
  });

  test('a letter has one value', () => {
    const getPoints = (scoring) => solve(parseBoard('किताब/'), hindi, { scoring }).totalPoints;
    expect(getPoints({ letterValues: { कि: 5, ता: 2, क: 100 } })).toBe(7);
    expect(getPoints({ consonant: 2, vowel: 1 })).toBe(6);
  });

  test.each(['theme', 'wordsearch'])('own words fill a %s board, and its share code opens', (rules) => {
    const requiredWords = ['किताबें', 'विद्यालय', 'कमीज़', 'कमरा', 'क्षति'];
    const dictionary = Dictionary.fromWords(['cat']);
    const options = { seed: 'a', rules: { extends: rules, minLength: 2 }, requiredWords };
    const game = createGame(dictionary, options, 0);
    const copy = createGame(dictionary, { shareCode: viewGame(game, dictionary, 0).shareCode }, 0);
    expect(copy.deal.tiles).toEqual(game.deal.tiles);
    expect(game.deal.tiles.flat().filter((tile) => /^\p{M}/u.test(tile))).toEqual([]);
    expect(requiredWords.filter((word) => !playWord(copy, dictionary, word).verdict.accepted)).toEqual([]);
  });

  test('a cover can have a word whose text, but not whose letters, start another', () => {
    const dictionary = hindi.withOverrides({ requiredWords: ['कम', 'कमी'] });
    const { tiles } = rollBoard(dictionary, { seed: 'a', rows: 1, rules: { extends: 'theme', minLength: 2 } });
    expect(tiles.flat().sort()).toEqual(['क', 'क', 'म', 'मी']);
  });

  test('a refill draws whole letters', () => {
    const game = createGame(hindi, { tiles: 'किताब/कमल', rules: { afterWord: 'refill' }, refillSeed: 'a' }, 0);
    expect(hindi.alphabet).toEqual(expect.arrayContaining(playWord(game, hindi, 'किताब').verdict.tiles.flat()));
  });

  test('dice of a large alphabet keep to the letters that spell words together', () => {
    const letters = [...'कखगघचछजझटठडढतथदधनपफबभमयरलवशषसह'].flatMap((base) => [...'ािीुूेैो'].map((sign) => base + sign));
    const random = createSeededRandom('words');
    const drawWords = (count, alphabet) =>
      Array.from({ length: count }, () => Array.from({ length: 3 + random(2) }, () => pickRandom(alphabet, random)));
    const words = [...drawWords(300, letters.slice(0, 20)), ...drawWords(1500, letters)];
    const dictionary = Dictionary.fromWords(
      words.map((word) => word.join('')),
      { locale: 'hi' },
    );
    for (const dice of ['derived', 'frequency']) {
      const counts = [...'abcdefghijk'].map(
        (seed) => solve(rollBoard(dictionary, { seed, rules: { dice } }), dictionary).wordCount,
      );
      expect(counts.sort((a, b) => a - b)[5]).toBeGreaterThanOrEqual(5);
    }
    const reopened = Dictionary.fromBytes(dictionary.toBytes({ compact: true }));
    expect([...reopened.words()]).toEqual(
      [...new Set(words.map((word) => word.join('')))].sort(dictionary.language.compare),
    );
    expect(solve(parseBoard([[letters[0], '?', '?']]), reopened).wordCount).toBe(
      new Set(words.filter((word) => word.length === 3 && [word[0], word[2]].includes(letters[0])).map(String)).size,
    );
  });

  test('only a list whose letters depend on their unit has format 3 or 4', () => {
    const getVersions = (dictionary) => [dictionary.toBytes()[4], dictionary.toBytes({ compact: true })[4]];
    expect([hindi, createDictionary('ko', '사람'), createDictionary('ru', 'кот')].map(getVersions)).toEqual([
      [3, 4],
      [3, 4],
      [1, 2],
    ]);
    expect(captureError(() => Dictionary.fromBytes(hindi.toBytes().with(4, 1))).message).toMatch(/version is wrong/);
  });
});

describe('Korean', () => {
  const korean = createDictionary('ko', '사람 사과 닭 달기 나라 나무 바다 바람 가다 다리 고기 까치');

  test('any syllables compose again from their jamo', async () => {
    const { normalize } = createLanguage();
    const syllable = fc.integer({ min: 0xac00, max: 0xd7a3 }).map((code) => String.fromCharCode(code));
    await fc.assert(
      fc.property(fc.string({ unit: syllable, minLength: 1 }), (word) => {
        const jamo = normalize(word);
        expect([formatWord(jamo), normalize(jamo), normalize(word.normalize('NFD'))]).toEqual([word, jamo, jamo]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('a partial selection composes as far as it can, and other text is unchanged', () => {
    expect(['ㄷ', 'ㄷㅏ', 'ㄷㅏㄹㄱ', 'ㄷㅏㄹㄱㅣ', 'ㅏㄱ', 'ㄱㅏ?', 'CAT', 'क्षति'].map(formatWord)).toEqual([
      'ㄷ',
      '다',
      '닭',
      '달기',
      'ㅏㄱ',
      '가?',
      'CAT',
      'क्षति',
    ]);
  });

  test.each(['사과', '사과'.normalize('NFD'), 'ㅅㅏㄱㅗㅏ', 'ㅅㅏㄱㅘ'])('%s plays on jamo tiles', (word) => {
    const game = createGame(korean, { tiles: '사ㄱ/ㅁㅏㅗ' }, 0);
    expect(game.deal.tiles).toEqual(parseRows('ㅅ ㅏ ㄱ/ㅁ ㅏ ㅗ'));
    const view = viewGame(playWord(game, korean, word).game, korean, 0);
    expect(view.words).toMatchObject([{ word: 'ㅅㅏㄱㅗㅏ', display: '사과', points: 2 }]);
    expect(wordgrid.drawPicture(view)).toContain('>사과</text>');
  });

  test('a word that is listed or allowed in jamo is shown in syllables', () => {
    const dictionary = createDictionary('ko', 'ㄷㅏㄺ').withOverrides({ allowWords: ['ㄷㅏㄹ'] });
    expect(solve(parseBoard('닭/'), dictionary).words.map(({ display }) => display)).toEqual(['달', '닭']);
  });

  test('rolls have words, and a tile that is given as a syllable still plays', () => {
    const games = [...'abcdefghijklmnopqrstu'].map((seed) => createGame(korean, { seed }, 0));
    expect(games.filter((game) => gameSolutions(game, korean, 0).wordCount === 0).length).toBeLessThan(3);
    expect(listWords(solve(parseBoard([['사', '람', '괅']]), korean))).toEqual(['ㅅㅏㄹㅏㅁ']);
  });
});

describe.each([true, false])('Persian with foldAccents %s', (foldAccents) => {
  const persian = Dictionary.fromWords(['کتابی', 'می\u200cرود', 'يك'], { locale: 'fa', foldAccents });

  test.each([
    ['كتابي', { word: 'کتابی' }],
    ['کتابى', { word: 'کتابی' }],
    ['کتاب\u200cی', { word: 'کتابی' }],
    ['میرود', { word: 'میرود', display: 'می\u200cرود' }],
    ['مي\u200cرود', { word: 'میرود', display: 'می\u200cرود' }],
    ['یک', { word: 'یک' }],
  ])('%s is found', (text, entry) => {
    const game = createGame(persian, { tiles: 'كتابي/مي\u200cرود/يك###', rules: { minLength: 2 } }, 0);
    expect(persian.lookUp(text)).toMatchObject(entry);
    expect(playWord(game, persian, text).verdict).toMatchObject({ accepted: true, word: entry.word });
  });

  test('Arabic keeps its own yeh and kaf', () => {
    expect(createLanguage({ locale: 'ar', foldAccents }).normalize('كتابي')).toBe('كتابي');
  });
});

test('a die that is a run of letters keeps a conjunct on one face', () => {
  expect(parseFaces('क्षतिकितान')).toEqual(['क्ष', 'ति', 'कि', 'ता', 'न']);
});
