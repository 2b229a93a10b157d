import { WordgridError } from '../../src/engine/index.js';

/** Parses row and column digits: `parseCells('10 11')` returns the cells (1,0) and (1,1). */
export const parseCells = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map(([row, col]) => ({ row: Number(row), col: Number(col) }));

export const parseRows = (text) => text.split('/').map((row) => row.split(' '));

export const listWords = ({ words }) => words.map(({ word }) => word);

/** Returns the `WordgridError` that `action` throws. Rethrows any other error. */
export function captureError(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof WordgridError) return error;
    throw error;
  }
  throw new Error('Expected action to throw a WordgridError, but it returned.');
}

export const PENALTY_GAME = {
  tiles: 'TROS/FAME/OORI/NLED',
  moves: [
    [
      '10 11 22 12',
      {
        accepted: true,
        word: 'FARM',
        points: 7,
        score: 7,
        message: '+ 7 points for FARM',
        messageCode: 'game.accepted',
        messageParams: { word: 'FARM', points: 7 },
        common: true,
      },
    ],
    [
      '10 01 02 12',
      {
        accepted: true,
        word: 'FROM',
        points: 7,
        score: 14,
        message: '+ 7 points for FROM',
        messageCode: 'game.accepted',
        messageParams: { word: 'FROM', points: 7 },
        common: true,
      },
    ],
    [
      '10 20 21 31',
      {
        accepted: true,
        word: 'FOOL',
        points: 6,
        score: 20,
        message: '+ 6 points for FOOL',
        messageCode: 'game.accepted',
        messageParams: { word: 'FOOL', points: 6 },
        common: true,
      },
    ],
    [
      '10 11 22 12',
      {
        accepted: false,
        word: 'FARM',
        points: -7,
        score: 13,
        message: '-7 points for invalid word',
        messageCode: 'game.penalty',
        messageParams: { points: 7 },
        reason: 'already-found',
      },
    ],
    [
      '10 11 33',
      {
        accepted: false,
        word: 'FAD',
        points: -5,
        score: 8,
        message: '-5 points for invalid word',
        messageCode: 'game.penalty',
        messageParams: { points: 5 },
        reason: 'not-adjacent',
      },
    ],
    [
      '12 11 12',
      {
        accepted: false,
        word: 'MAM',
        points: -5,
        score: 3,
        message: '-5 points for invalid word',
        messageCode: 'game.penalty',
        messageParams: { points: 5 },
        reason: 'reuses-cell',
      },
    ],
  ],
};
