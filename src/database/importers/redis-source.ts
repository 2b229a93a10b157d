// Reads what 0.1.0 and 0.2.0 kept in Redis. It writes nothing there.
import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import { splitIntoChunks } from '../dialect.js';
import { createNoStoreError } from '../errors.js';
import { REPLY_LIFETIME_MS, type KeyRow } from '../repositories/idempotency-keys.js';
import type { LegacyGame, LegacyPuzzle, LegacySource } from './legacy.js';

/** `wordgrid:game:{ID}` is a list of records, and `wordgrid:puzzle:{ID}` a string. */
const ITEM = /^wordgrid:(game|puzzle):\{([^}]*)\}$/;
/** A saved reply, of a game or else of a request that created something. */
const REPLY_KEY = /^wordgrid:(?:game:\{([^}]*)\}:)?receipt:(.*)$/s;

async function connect(url: string): Promise<Redis> {
  const { protocol, hostname } = new URL(url);
  const tls = protocol === 'rediss:' && !isIP(hostname) ? { tls: { servername: hostname } } : {};
  const redis = new Redis(url, {
    ...tls,
    lazyConnect: true,
    retryStrategy: null,
    maxRetriesPerRequest: 0,
    enableReadyCheck: false,
    commandTimeout: 60_000,
  });
  let cause: Error | undefined;
  redis.on('error', (error: Error) => (cause ??= error));
  await redis
    .connect()
    .then(() => redis.ping())
    .catch((error: Error) => {
      redis.disconnect();
      throw cause ?? error;
    });
  return redis;
}

async function readReplies(redis: Redis, gameId: string, names: readonly string[] = []): Promise<KeyRow[]> {
  const rows = names.map(async (name) => {
    const [reply, ttl] = await Promise.all([redis.get(name), redis.pttl(name)]);
    const createdAt = Date.now() - (ttl < 0 ? 0 : REPLY_LIFETIME_MS - ttl);
    return reply === null
      ? []
      : { game_id: gameId, key_hash: REPLY_KEY.exec(name)![2]!, reply, verdict: null, created_at: createdAt };
  });
  return (await Promise.all(rows)).flat();
}

async function readGame(redis: Redis, id: string, replyKeyNames: readonly string[] | undefined): Promise<LegacyGame> {
  const name = `wordgrid:game:{${id}}`;
  const [records, verdicts, times, replies] = await Promise.all([
    redis.lrange(name, 0, -1),
    redis.hgetall(`${name}:moves`),
    redis.zrange(`${name}:move-times`, '0', '-1', 'WITHSCORES'),
    readReplies(redis, id, replyKeyNames),
  ]);
  const keys = new Map(replies.map((row) => [row.key_hash, row]));
  for (const [keyHash, time] of splitIntoChunks(times.flat(), 2) as [string, string][]) {
    const row = {
      game_id: id,
      key_hash: keyHash,
      reply: keys.get(keyHash)?.reply ?? null,
      verdict: verdicts[keyHash] ?? null,
    };
    keys.set(keyHash, { ...row, created_at: Math.floor(Number(time)) });
  }
  return { id, records, keys: [...keys.values()] };
}

async function readPuzzle(redis: Redis, id: string): Promise<LegacyPuzzle | undefined> {
  const name = `wordgrid:puzzle:{${id}}`;
  const [text, entries, ranking] = await Promise.all([
    redis.get(name),
    redis.hgetall(`${name}:entries`),
    redis.zrange(`${name}:ranking`, '0', '-1'),
  ]);
  const listed = new Set(ranking.map((member) => member.slice(member.indexOf(' ') + 1)));
  return text === null
    ? undefined
    : {
        id,
        text,
        entries: Object.entries(entries).map(([entryId, entry]) => ({
          id: entryId,
          text: entry,
          isListed: listed.has(entryId),
        })),
      };
}

/** Keys may expire during the import, and are then left out. */
export async function openRedisSource(url: string): Promise<LegacySource & Disposable> {
  const redis = await connect(url);
  const names = new Set<string>();
  for await (const batch of redis.scanStream({ match: 'wordgrid:*', count: 1000 }))
    for (const name of batch as string[]) names.add(name);
  if (names.size === 0) {
    redis.disconnect();
    throw createNoStoreError();
  }
  const listIds = (kind: string): string[] =>
    [...names].flatMap((name) => (ITEM.exec(name)?.[1] === kind ? ITEM.exec(name)![2]! : []));
  const [gameIds, puzzleIds] = [listIds('game'), listIds('puzzle')];
  const replyKeysByGame = Map.groupBy(
    names.values().filter((name) => REPLY_KEY.test(name)),
    (name) => REPLY_KEY.exec(name)![1] ?? '',
  );
  return {
    itemCount: gameIds.length + puzzleIds.length,
    async *listPuzzles() {
      for (const id of puzzleIds) yield* [await readPuzzle(redis, id)].filter((puzzle) => puzzle !== undefined);
    },
    async *listGames() {
      for (const ids of splitIntoChunks(gameIds, 100)) {
        yield* (await Promise.all(ids.map((id) => readGame(redis, id, replyKeysByGame.get(id))))).filter(
          ({ records }) => records.length > 0,
        );
      }
    },
    listCreationKeys: () => readReplies(redis, '', replyKeysByGame.get('')),
    [Symbol.dispose]: () => redis.disconnect(),
  };
}
