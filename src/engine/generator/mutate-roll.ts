import type { Roll } from '../dice/dice.js';
import { pickRandom, swap, type Random } from '../dice/random.js';
import type { TargetDistance } from './target.js';

/** Rerolls or swaps a few dice. The result is still a possible roll of these dice. */
export function mutateRoll(
  { dice, faces }: Roll,
  freeCells: readonly number[],
  { deadCells }: TargetDistance,
  hasFixedPositions: boolean,
  random: Random,
): Roll {
  const next = { dice: dice.slice(), faces: faces.slice() };
  const free = new Set(deadCells.length > 0 ? freeCells : []);
  const deadAndFree = deadCells.filter((cell) => free.has(cell));
  for (let changes = 1 + random(Math.ceil(freeCells.length / 24)); changes > 0; changes--) {
    const cell = pickRandom(deadAndFree.length > 0 && random(4) > 0 ? deadAndFree : freeCells, random);
    const other = random(freeCells.length + dice.length - faces.length);
    if (!hasFixedPositions && random(2) === 0) {
      const otherIndex = freeCells[other] ?? faces.length + other - freeCells.length;
      swap(next.dice, cell, otherIndex);
      if (otherIndex < faces.length) {
        swap(next.faces, cell, otherIndex);
        continue;
      }
    }
    next.faces[cell] = pickRandom(next.dice[cell]!, random);
  }
  return next;
}
