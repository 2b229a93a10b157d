import { randomInt } from 'node:crypto';
import type { StoredGame } from '../../database/stored-game.js';
import { DAY_MS } from '../../engine/game/calendar.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import type { Resources } from './resources.js';

/** As in RFC 8628: without vowels a code spells no word, and has no letter that looks like a digit. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const LENGTH = 6;
const CODE = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);
/** A code is not issued again for this long, even if its game is deleted sooner. */
const LIFETIME_MS = 7 * DAY_MS;
const STORED_BYTES = 100;

const NOT_FOUND_DETAILS = { playerMessage: { code: 'error.room-not-found' } };

export class RoomService {
  constructor(private readonly resources: Resources) {}

  async createRoom(gameId: string, caller: Caller): Promise<StoredGame['room']> {
    const { database, clock } = this.resources;
    const expiresAt = clock() + LIFETIME_MS;
    for (;;) {
      const code = Array.from({ length: LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join('');
      if (!(await database.queries.insertRoom({ code, game_id: gameId, expires_at: Math.ceil(expiresAt) }))) continue;
      caller.addStoredBytes(STORED_BYTES);
      return { code, expiresAt };
    }
  }

  /** Text that cannot be a code does not count as a guess. */
  async getGameId(typedCode: string, { client, isTrusted }: Caller): Promise<string> {
    const { database, games, limits, clock } = this.resources;
    const code = typedCode.replace(/[\s-]/g, '').toUpperCase();
    if (!CODE.test(code))
      throw new ApiError('not-found', `No game has this room code. A code is ${LENGTH} consonants.`, NOT_FOUND_DETAILS);
    const id = await database.queries.findRoomGame(code, Math.floor(clock()));
    const game = id === undefined ? undefined : await games.find(id);
    if (!isTrusted) limits.roomCodes.countGuess(client, !game);
    if (!game) throw new ApiError('not-found', 'No game has this room code.', NOT_FOUND_DETAILS);
    return game.id;
  }
}
