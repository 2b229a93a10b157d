// Seeded boards for timing. A board is a string of a square grid's letters in row-major order; q represents the Qu
// tile.
import { RETAIL_DICE } from '../src/engine/dice/retail.js';

const classicDice = RETAIL_DICE['en-classic-4x4'].map((die) =>
  die
    .toLowerCase()
    .split(' ')
    .map((face) => face[0]!),
);

export function toTiles(letters: string): string[][] {
  const side = Math.sqrt(letters.length);
  const tiles = [...letters].map((letter) => (letter === 'q' ? 'qu' : letter));
  return Array.from({ length: side }, (_, row) => tiles.slice(row * side, (row + 1) * side));
}

export function createWorkloads(seed: number): Record<'dice4' | 'dice5' | 'dense4' | 'dense5', string[]> {
  let state = seed >>> 0;
  const getRandomInt = (limit: number): number =>
    Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const rollLetters = (cellCount: number): string => {
    const dice = Array.from({ length: cellCount }, (_, i) => classicDice[i % 16]!);
    return Array.from({ length: cellCount }, () => dice.splice(getRandomInt(dice.length), 1)[0]![getRandomInt(6)]).join(
      '',
    );
  };
  const mutateTwoLetters = (board: string): string => {
    const letters = [...board];
    for (let i = 0; i < 2; i++) letters[getRandomInt(letters.length)] = String.fromCharCode(97 + getRandomInt(26));
    return letters.join('');
  };
  const generateBoards = (length: number, generateBoard: () => string): string[] =>
    Array.from({ length }, generateBoard);
  return {
    dice4: generateBoards(8000, () => rollLetters(16)),
    dice5: generateBoards(3000, () => rollLetters(25)),
    dense4: generateBoards(1500, () => mutateTwoLetters('perslatgsineters')),
    dense5: generateBoards(500, () => mutateTwoLetters('ligdrmanesietildsracsepes')),
  };
}
