import type { Queries } from '../../database/queries.js';
import type { StoredPuzzle } from '../../database/stored-puzzle.js';
import { deriveId, deriveEntryId } from '../tokens.js';
import type { PuzzleRepository } from './puzzles.js';

/** Turns a `playerKey` into a player's id, and gives the player the attempts that the key made under 0.2.0. */
export class PlayerRepository {
  /** An import precedes the first request, so this is read once. */
  #imported: { salts: string[]; hasImports: boolean } | undefined;

  constructor(
    private readonly queries: Queries,
    private readonly puzzles: PuzzleRepository,
    private readonly clock: () => number,
  ) {}

  /** Claims the key's imported attempts at dailies, and those at `puzzle`, or without it at the latest other puzzles. */
  async identify(playerKey: string, puzzle?: Pick<StoredPuzzle, 'salt'>): Promise<string> {
    const secret = await this.puzzles.getSecret();
    const playerId = deriveId(secret, 'player', playerKey);
    const { salts, hasImports } = (this.#imported ??= await this.queries.listImportedSalts());
    if (!hasImports) return playerId;
    // All the dailies of 0.2.0 had one salt.
    const entryIds = [deriveId(secret, 'salt'), ...(puzzle ? [puzzle.salt] : salts)].map((salt) =>
      deriveEntryId(salt, playerKey),
    );
    await this.queries.claimAttempts(playerId, entryIds, this.clock());
    return playerId;
  }
}
