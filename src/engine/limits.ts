/** The stated limits. `openapi.yaml` repeats them, and a test keeps the two equal. */
export const LIMITS = {
  gameCells: 400,
  boardCells: 10_000,
  tileLetters: 4,
  pathCells: 1000,
  wordLetters: 127,
  overrideWords: 1000,
  overrideLetters: 45,
  plantedWords: 20,
  seconds: 86_400,
  players: 100,
  nameLength: 40,
  dice: 400,
  dieFaces: 20,
  points: 1_000_000,
} as const;
