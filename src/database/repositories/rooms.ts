import type { Db, Tables } from '../schema.js';

export type RoomRow = Tables['room_codes'];

/** Returns false if the code is taken. */
export async function insertRoom(db: Db, row: RoomRow): Promise<boolean> {
  const inserted = await db
    .insertInto('room_codes')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returning('code')
    .execute();
  return inserted.length > 0;
}

export async function findRoomGame(db: Db, code: string, now: number): Promise<string | undefined> {
  const row = await db
    .selectFrom('room_codes')
    .select('game_id')
    .where('code', '=', code)
    .where('expires_at', '>', now)
    .executeTakeFirst();
  return row?.game_id;
}
