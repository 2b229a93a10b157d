import type { Database } from '../../database/database.js';
import type { GameRepository } from '../repositories/games.js';
import type { GameLoader } from '../repositories/loader.js';
import type { PuzzleRepository } from '../repositories/puzzles.js';
import type { BoardViews } from '../views/board.js';

/** What a feed reads games from, and renders them with. */
export interface FeedSources {
  readonly database: Pick<Database, 'queries'>;
  readonly games: Pick<GameRepository, 'find'>;
  readonly loader: GameLoader;
  readonly puzzles: Pick<PuzzleRepository, 'getStanding'>;
  readonly views: BoardViews;
}
