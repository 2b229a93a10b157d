import * as fc from 'fast-check';
import { Dictionary, parseBoard, scoreBoard, solve } from '../../src/engine/index.js';
import { captureError, parseRows, listWords } from '../support/games.js';

const BEST = parseRows('P E R S/L A T G/S I N E/T E R S');

test.each([
  'PERS/LATG/SINE/TERS',
  ' pers / latg / sine / ters / ',
  '\ufeffPers\r\nLatg\r\n\r\n  Sine\r\nTers\r\n',
  'pers\rlatg\rsine\rters',
  'PERS LATG SINE TERS',
  'pers, latg, sine, ters',
  'perslatgsineters',
  'P E R S L A T G S I N E T E R S',
  'P E R S\nL A T G\nS I N E\nT E R S',
  'P,E,R,S\nL;A;T;G;\n,,,\nS\tI\tN\tE\n"T", "E", "R", "S"',
  '4 4\nP  E  R  S\nL  A  T  G\nS  I  N  E\nT  E  R  S\n',
  '4 4\nPERSLATGSINETERS',
  'ＰＥＲＳ\u00a0LATG SINE TERS',
  'PERS LATG\nSINE TERS',
  '|P|E|R|S|\n|L|A|T|G|\n|S|I|N|E|\n|T|E|R|S|',
  '| P | E | R | S |\n|---|:-:|---|--:|\n| L | A | T | G |\n| S | I | N | E |\n| T | E | R | S |',
  '+------+\n| PERS |\n| LATG |\n| SINE |\n| TERS |\n+------+',
  '┌─────────┐\n│ P E R S │\n│ L A T G │\n│ S I N E │\n│ T E R S │\n└─────────┘',
  'pers-latg-sine-ters',
  'pers – latg – sine – ters',
  'PERS|LATG|SINE|TERS',
  "['pers', 'latg', 'sine', 'ters']",
  "[['P','E','R','S'],['L','A','T','G'],['S','I','N','E'],['T','E','R','S']]",
  JSON.stringify(BEST, null, 2),
  '```text\r\nPERS\r\nLATG\r\nSINE\r\nTERS\r\n```\n',
  '```PERS\nLATG\nSINE\nTERS```',
  ',P,E,R,S,,\n,L,A,T,G,,\n,S,I,N,E,,\n,T,E,R,S,,',
  'PERS\u200b/LATG/SINE/TERS',
  `const board = ${JSON.stringify(BEST)};`,
  '`PERS/LATG/SINE/TERS`',
])('reads %j', (text) => {
  expect(parseBoard(text)).toMatchObject({ rows: 4, cols: 4, tiles: BEST });
});

test.each([
  ['QuI/TE', {}, 'QU I/T E'],
  ['QU I/T E', {}, 'QU I/T E'],
  ['qi/te', {}, 'QU I/T E'],
  ['quite', {}, 'QU I/T E'],
  ['quit', {}, 'QU U/I T'],
  ['Q I T E', {}, 'QU I/T E'],
  ['qi/te', { plainQ: true }, 'Q I/T E'],
  ['qi/te', { rules: 'penalty' }, 'Q I/T E'],
  ['QuI/TE', { plainQ: true }, 'QU I/T E'],
  ['QUEL/ABCD', { plainQ: true }, 'Q U E L/A B C D'],
  ['TH E/IN #', {}, 'TH E/IN #'],
  ['A./#B', {}, 'A #/# B'],
  ['abcdef', { rows: 2, cols: 3 }, 'A B C/D E F'],
  ['abcdef', { cols: 2 }, 'A B/C D/E F'],
  ['abcd', { rows: 1 }, 'A B C D'],
  ['cat/', {}, 'C A T'],
  ['TH ER IN AN', { rows: 2, cols: 2 }, 'TH ER/IN AN'],
  ['ING ION/ENT ATE', { rows: 2 }, 'ING ION/ENT ATE'],
  ['[["Q","Qu"]]', {}, 'Q QU'],
  ['QuUIT LANE DORE MESA', {}, 'QU U I T/L A N E/D O R E/M E S A'],
  ['QUIT LANE DORE MESA', { rules: { plainQ: true } }, 'Q U I T/L A N E/D O R E/M E S A'],
  ['2 3\nabc\ndef', {}, 'A B C/D E F'],
  ['2 1\nTH\nA', {}, 'TH/A'],
  ['e\u0301t/ex', {}, 'É T/E X'],
  ['fu/ßa', {}, 'F U/SS A'],
  ['до/ма', {}, 'Д О/М А'],
])('reads %j with %j', (text, options, expected) => {
  expect(parseBoard(text, options).tiles).toEqual(parseRows(expected));
});

test('rows of tiles are literal, apart from case and dots', () => {
  expect(parseBoard(parseRows('q qu/th .')).tiles).toEqual(parseRows('Q QU/TH #'));
});

test("the dictionary's language gives the case, the accents and a plain Q", () => {
  const tilesIn = (locale, text) => parseBoard(text, { dictionary: Dictionary.fromWords(['a'], { locale }) }).tiles;
  expect(tilesIn('fr', 'qé/œç')).toEqual(parseRows('Q E/OE C'));
  expect(tilesIn('tr', 'iı/şa')).toEqual(parseRows('İ I/Ş A'));
});

test.each([
  ['PERS/LAT/SINE/TERS', /Row 2 has 3 tiles, but row 1 has 4/],
  ['PER/LATG/SINE/TERS', /Row 1 has 3 tiles, but row 2 has 4/],
  ['PERS LAT SINE TERS', /Row 2 has 3 tiles/],
  ['QUIT/LATG/SINE/TERS', /Row 1 has 3 tiles.*Qu counts as one tile/],
  ['QUIT LANE DORE MESA', /write QuU.*plainQ/],
  ['PERS LATG\nSINE TE', /"PERS" could be a tile or a row/],
  ['P E R S L A T G S 1 N E T E R S', /^Tile 10 has "1"/],
  ['A - B/C - D', /Row 1 has "-"/],
  ['C,A,,T\nD,,O,G\n,E,E,L', /Row 1 has an empty cell/],
  ['C\tA\t\n\tT\tS', /Row 2 has an empty cell/],
  ['| C |   | A |\n| T |   | E |', /Row 1 has an empty cell/],
  ['Board\nCA\nTS', /title/],
  ['CA/TS.', /full stop/],
  ['AB/C3', /Row 2 has "3"/],
  ['A B/C <', /Row 2 has "<"/],
  ['A B/C HELLO', /Row 2 has "HELLO"/],
  ['ABCDE', /5 tiles make no square/],
  ['My new word grid\nPERS\nLATG\nSINE\nTERS', /Row 1 .* title/],
  ['Puzzle\nPERS\nLATG', /Row 1 has 6 tiles/],
  ['3 3\nAB\nCD', /first line says 3 rows of 3/],
  [' \n/ ', /no tiles/],
  ['A'.repeat(101 * 101), /limit of 10000 cells/],
  [[['A', 'B'], ['C']], /Row 2 has 1 tiles/],
  [[['A', '']], /Row 1 has "" as tile 2/],
  [[['ABCDE']], /1 to 4 letters/],
  [[], /text, or an array/],
])('names the fault in %#', (input, message) => {
  const { code, message: actual } = captureError(() => parseBoard(input));
  expect([code, actual]).toEqual(['invalid-board', expect.stringMatching(message)]);
});

test('with a plain Q too, the row that is short gets the blame', () => {
  expect(captureError(() => parseBoard('QuAAS MELK BOER TUI', { plainQ: true })).message).toMatch(/^Row 4 has 3 tiles/);
});

describe('a board that was read before its dictionary or rules were known', () => {
  const listIn = (locale, ...words) => Dictionary.fromWords(words, { locale });
  test.each([
    ['co/qi', listIn('fr', 'coq'), undefined, 'COQ'],
    ['qa/tx', listIn('en', 'qat'), 'penalty', 'QAT'],
    ['ip/lx', listIn('tr', 'ipl'), undefined, 'İPL'],
    ['Qu e/l x', listIn('fr', 'quel'), undefined, 'QUEL'],
  ])('is solved as they read it: %s', (text, dictionary, rules, word) => {
    expect(listWords(solve(parseBoard(text), dictionary, rules))).toEqual([word]);
    expect(scoreBoard(parseBoard(text), dictionary, rules).wordCount).toBe(1);
  });

  test('is solved the same as a copy, and by its own tiles once those are changed', () => {
    const [board, french] = [parseBoard('co/qi'), listIn('fr', 'coq', 'col')];
    for (const copy of [{ ...board }, structuredClone(board), JSON.parse(JSON.stringify(board))])
      expect(solve(copy, french)).toEqual(solve(board, french));
    expect(solve({ ...board, tiles: parseBoard('co/lx').tiles }, french).words[0].word).toBe('COL');
  });

  test('is refused if they would give it another shape', () => {
    expect(captureError(() => solve(parseBoard('quel/quoi'), listIn('fr', 'quel'))).message).toMatch(
      /Pass both to parseBoard/,
    );
  });

  test('keeps a Qu that was asked for', () => {
    expect(listWords(solve(parseBoard('qe/lx', { plainQ: false }), listIn('fr', 'quel')))).toEqual(['QUEL']);
  });
});

test('a shape that contradicts the tiles is refused', () => {
  expect(captureError(() => parseBoard('AB/CD', { rows: 3 })).details.pointer).toBe('/rows');
});

test('any input gives a sound board or our own error', async () => {
  const piece = fc.constantFrom(...'AQUqu#./ ,;|[]-`\t\n\r"42ßéİǅﬃ¨', '\u0301', '\ud800', '𐐀', 'ﷺ');
  const input = fc.oneof(
    fc.string({ unit: piece, maxLength: 24 }),
    fc.string({ unit: 'binary' }),
    fc.jsonValue(),
    fc.array(fc.array(piece)),
  );
  const options = fc.record({ rows: fc.nat(4), cols: fc.nat(4), plainQ: fc.boolean() }, { requiredKeys: [] });
  await fc.assert(
    fc.property(input, options, (text, how) => {
      let board;
      try {
        board = parseBoard(text, how);
      } catch (error) {
        return error.code === 'invalid-board';
      }
      expect(parseBoard(board.tiles)).toEqual({ ...board, source: undefined });
    }),
    { seed: 3, numRuns: 8000 },
  );
});
