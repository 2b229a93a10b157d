import type { Db } from '../schema.js';

export type SettingName =
  /** The dailies' letters, and the ids of their entries and of players, are derived from it. */
  | 'daily_secret'
  /** The earlier reading of `Maintenance`. */
  | 'clock_reading'
  /** A hash of what was imported from an earlier release. */
  | 'import_fingerprint';

export async function getSetting(db: Db, name: SettingName): Promise<string | undefined> {
  return (await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function setSetting(db: Db, name: SettingName, value: string): Promise<void> {
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** Saves `value` unless the setting has one, and returns the saved value. */
export async function initializeSetting(db: Db, name: SettingName, value: string): Promise<string> {
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await getSetting(db, name))!;
}
