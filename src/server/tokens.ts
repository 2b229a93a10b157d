// Ids and tokens. The derived ones are part of the stored formats, so their inputs must not change.
import { createHmac, hash, randomBytes } from 'node:crypto';
import { getDailyDictionary } from '../database/stored-series.js';

/** Unguessable text that is safe in a URL. */
export const createRandomText = (byteCount: number): string => randomBytes(byteCount).toString('base64url');

export const createId = (): string => createRandomText(16);
export const createToken = (): string => createRandomText(24);

/** Text that fails this test never reaches a store's keys. */
export const isId = (text: string): boolean => /^[\w-]{22}$/.test(text);

/** The hash of a token is the id of its player, host or owner, so no token is stored. */
export const hashToken = (token: string): string =>
  hash('sha256', `wordgrid holder\n${token}`, 'buffer').toString('base64url', 0, 16);

/** A `playerKey` gets the same token for as long as it has its seat, and another after it has left. */
export const deriveSeatToken = (gameId: string, seat: number, playerKey: string): string =>
  hash('sha256', `wordgrid seat\n${gameId}\n${seat}\n${playerKey}`, 'buffer').toString('base64url', 0, 24);

/** An id that can be computed only with `secret`. */
export const deriveId = (secret: string, ...parts: string[]): string =>
  createHmac('sha256', secret).update(JSON.stringify(parts)).digest().toString('base64url', 0, 16);

export const isSeriesId = (text: string): boolean => isId(text) || getDailyDictionary(text) !== undefined;

/** Each puzzle has its own `salt`, so entry ids do not link a player's entries. */
export const deriveEntryId = (salt: string, playerKey: string): string => deriveId(salt, 'entry', playerKey);
