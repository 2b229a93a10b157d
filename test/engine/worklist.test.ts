import { Dictionary, parseBoard, scoreBoard } from '../../src/engine/index.js';
import { candidates, FIRST_START, hits, parents, used } from '../../src/engine/solver/worklist.js';

const dictionary = Dictionary.fromWords(['cat', 'cats', 'cash']);
const first = (table, count) => [...table.subarray(0, count)];

test('the small kernel takes the steps of the example in worklist.ts', () => {
  scoreBoard(parseBoard('CA/TS'), dictionary);
  expect([first(parents, 5), first(candidates, 5), first(used, 5), first(hits, 2)]).toEqual([
    [FIRST_START, 0, 1, 1, 2],
    [0b0001, 0b0010, 0b1100, 0b1000, 0b1000],
    [0b0001, 0b0011, 0b0111, 0b1011, 0b1111],
    [2, 4],
  ]);
});

test("the general kernel's window is that of the example in general-kernel.ts", () => {
  scoreBoard(parseBoard([[...'CA'.padEnd(20, '#')], [...'#T'.padEnd(20, '#')]]), dictionary);
  expect(used[hits[0]] & ((1 << 25) - 1)).toBe((1 << 6) | (1 << 7) | (1 << 12));
});
