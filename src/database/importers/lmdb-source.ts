// Reads the LMDB directory of format 1: entries under rising integer keys, which are replayed in order.
import { join } from 'node:path';
import { open } from 'lmdb';
import { REPLY_LIFETIME_MS, type KeyRow } from '../repositories/idempotency-keys.js';
import type { LegacyGame, LegacyPuzzle, LegacySource } from './legacy.js';

const [FORMAT_KEY, FORMAT] = [0, '1'];
/** A kind, an id, a percent-encoded key and a time, and then the entry's text. */
const ENTRY = /^(\w+) (\S*) (\S*) (\S+)\n/;

/** A running server of 0.2.0 holds a read transaction on a second, empty database. */
async function checkUnused(directory: string): Promise<void> {
  const lock = open({ path: join(directory, 'server'), noSubdir: true });
  lock.readerCheck();
  const isInUse = [...lock.readerList().matchAll(/^ *(\d+) /gm)].some(([, pid]) => Number(pid) !== process.pid);
  await lock.close();
  if (isInUse) throw new Error('the directory is in use by a server of an earlier release');
}

function* readEntries(
  directory: string,
): Generator<[kind: string, id: string, key: string, time: number, text: string]> {
  try {
    const database = open<string, number>({ path: directory, noSubdir: false, encoding: 'string', readOnly: true });
    const format = database.get(FORMAT_KEY);
    if (format !== FORMAT) throw new Error(`its format is ${format}, not ${FORMAT}`);
    for (const { value } of database.getRange({ start: FORMAT_KEY + 1 })) {
      const [head, kind, id, key, time] = ENTRY.exec(value)!;
      yield [kind!, id!, decodeURIComponent(key!), Number(time), value.slice(head.length)];
    }
  } catch (error) {
    throw new Error(`data.mdb is damaged (${(error as Error).message}). Restore it from a backup`, { cause: error });
  }
}

export async function readLmdb(directory: string): Promise<LegacySource> {
  await checkUnused(directory);
  const logs = new Map<string, string[]>();
  const keysByGame = new Map<string, Map<string, KeyRow>>();
  const puzzles = new Map<string, { text: string; entries: Map<string, string>; removed: Set<string> }>();

  // Entries whose snapshot or puzzle is missing are the rest of a deletion that was interrupted.
  for (const [kind, id, key, time, text] of readEntries(directory)) {
    if (kind === 'snapshot') logs.set(id, [text]);
    else if (kind === 'record') logs.get(id)?.push(text);
    else if (kind === 'puzzle') puzzles.set(id, { text, entries: new Map(), removed: new Set() });
    else if (kind === 'ranked') puzzles.get(id)?.entries.set(key, text);
    else if (kind === 'unlisted') puzzles.get(id)?.removed.add(key);
    else {
      const row = keysByGame
        .getOrInsert(id, new Map())
        .getOrInsert(key, { game_id: id, key_hash: key, reply: null, verdict: null, created_at: 0 });
      // A reply has the time at which it expires, and a move the time at which it was saved.
      Object.assign(
        row,
        kind === 'reply'
          ? { reply: text, created_at: Math.floor(time) - REPLY_LIFETIME_MS }
          : { verdict: text, created_at: Math.floor(time) },
      );
    }
  }
  const listKeys = (gameId: string): KeyRow[] => [...(keysByGame.get(gameId)?.values() ?? [])];
  return {
    itemCount: logs.size + puzzles.size,
    listPuzzles: () =>
      puzzles.entries().map(([id, { text, entries, removed }]): LegacyPuzzle => {
        return {
          id,
          text,
          entries: Array.from(entries, ([entryId, entry]) => ({
            id: entryId,
            text: entry,
            isListed: !removed.has(entryId),
          })),
        };
      }),
    listGames: () => logs.entries().map(([id, records]): LegacyGame => ({ id, records, keys: listKeys(id) })),
    listCreationKeys: async () => listKeys(''),
  };
}
