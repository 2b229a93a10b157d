// What the services that create a game, a puzzle or a series have in common.
import type { GameOptions } from '../../engine/game/options.js';
import type { DealtRound } from '../../engine/game/setup.js';
import { parseShareCode } from '../../engine/game/share-code.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import type { NewItems } from '../repositories/creations.js';
import type { IdempotencyKey, Reply } from '../repositories/idempotency.js';
import { createRandomText } from '../tokens.js';
import type { Resources } from './resources.js';

export async function dealRound(
  { dictionaries, workers }: Resources,
  caller: Caller,
  options: GameOptions,
  before?: DealtRound,
): Promise<DealtRound> {
  const dictionary = await (options.dictionary === undefined && options.shareCode !== undefined
    ? dictionaries.loadRequested(parseShareCode(options.shareCode).dictionary, '/shareCode')
    : dictionaries.loadRequested(options.dictionary ?? before?.setup.dictionary));
  // A seed that followed from the previous one would let players compute the next letters.
  return workers.run(caller, 'deal', dictionary, { options, before, freshSeed: createRandomText(12) });
}

/** What a request would create, and the reply that it gets once that is saved. */
export interface Prepared<Value> extends NewItems {
  readonly reply: Reply<Value>;
}

/** Saves what `prepare` returns, once for each idempotency key. */
export async function createOnce<Value>(
  { creations }: Resources,
  caller: Caller,
  key: IdempotencyKey | undefined,
  prepare: () => Promise<Prepared<Value>>,
): Promise<Reply<Value>> {
  // A second round finds the reply of a concurrent request with the same key.
  for (;;) {
    const saved = key && (await creations.findReply<Value>(key));
    if (saved) return saved;
    const { reply, ...items } = await prepare();
    const result = await creations.save(items, caller, key && { key, reply });
    if (result === 'saved') return reply;
    if (result === 'taken')
      throw new ApiError(
        'slot-taken',
        `The series has a puzzle for ${items.puzzle!.slot} already. Delete that one first.`,
      );
  }
}
