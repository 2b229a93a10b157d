// What every change to an existing game goes through: its idempotency key, and any search that it needs.
import { isDeepStrictEqual } from 'node:util';
import type { Schemas } from '../../contract/schemas.js';
import type { Command } from '../../engine/game/commands.js';
import type { Verdict } from '../../engine/game/judge.js';
import { applyCommand, getSearchRequest, type Searches, type SearchRequest } from '../../engine/game/play.js';
import type { Caller } from '../limits/caller.js';
import type { Decision } from '../repositories/batch.js';
import { IdempotencyKey, type Reply } from '../repositories/idempotency.js';
import type { LoadedGame } from '../repositories/loader.js';
import type { Json } from '../serialization.js';
import { createBoard, createShortBoard, hasLongStandings, isLongBoard } from '../views/board.js';
import { tryOnMainThread } from '../workers/workers.js';
import type { Resources } from './resources.js';

/** The result of a search that a command has asked for. */
export interface CompletedSearch {
  readonly request: SearchRequest;
  readonly value: unknown;
}

/** With a `searchRequest` nothing has changed: a worker must search the board first. */
export type SearchedDecision = Decision & { readonly searchRequest?: SearchRequest };

/** A command calls only the search that it has requested. */
function toSearches(value: unknown): Searches {
  const getValue = (): never => value as never;
  return { planBots: getValue, selectHint: getValue, changeBoard: getValue };
}

/** Applies a command, unless it needs a search that is neither `search` nor small enough for the main thread. */
export function decideCommand(
  { game, dictionary, now }: LoadedGame,
  command: Command,
  search?: CompletedSearch,
): SearchedDecision {
  const searchRequest = getSearchRequest(game, command, dictionary, now);
  if (!searchRequest) return applyCommand(game, command, dictionary, now);
  const result = isDeepStrictEqual(searchRequest, search?.request)
    ? search
    : tryOnMainThread(searchRequest.type, dictionary, searchRequest.query);
  return result
    ? applyCommand(game, command, dictionary, now, toSearches(result.value))
    : { game, changes: [], searchRequest };
}

export interface GameUpdate<Decided extends SearchedDecision, Value> {
  /** Pure, since it may run several times. */
  readonly decide: (game: LoadedGame, search?: CompletedSearch) => Decided;
  readonly key?: IdempotencyKey;
  /** Whether the key lasts for the round, with the verdict. */
  readonly isMove?: boolean;
  /** The reply that a repeat gets for 15 minutes. Without one, only the verdict is saved. */
  readonly createSavedReply?: (game: LoadedGame, decision: Decided) => Reply<Value> | undefined;
}

/** A repeat has no `decision`, and has the first request's `reply` or `verdict`. */
export interface Updated<Decided, Value> {
  readonly game: LoadedGame;
  readonly decision?: Decided;
  readonly verdict?: Verdict;
  readonly reply?: Reply<Value>;
}

export async function updateGame<Decided extends SearchedDecision, Value>(
  { games, workers }: Resources,
  id: string,
  caller: Caller,
  { decide, key, isMove, createSavedReply }: GameUpdate<Decided, Value>,
): Promise<Updated<Decided, Value>> {
  const idempotency = key && {
    keyHashes: key.hashes,
    createRecord(after: LoadedGame, decision: Decided) {
      if (decision.searchRequest) return {};
      const reply = createSavedReply?.(after, decision);
      return {
        reply: reply && key.encodeReply(reply),
        verdict: isMove || !reply ? key.encodeVerdict(decision.verdict) : undefined,
      };
    },
  };
  for (let search: CompletedSearch | undefined; ;) {
    const { game, decision, saved } = await games.update(id, caller, {
      decide: (loaded) => decide(loaded, search),
      idempotency,
    });
    if (saved !== undefined) return { game, ...key!.decode<Value>(saved) };
    if (!decision.searchRequest) return { game, decision, verdict: decision.verdict };
    const request = decision.searchRequest;
    search = { request, value: await workers.runOnWorker(caller, request.type, game.dictionary, () => request.query) };
  }
}

export type BoardReply = Reply<Json<Schemas['Board']>>;

/** An update whose reply is the caller's Board. A long Board is not saved, so its repeat shows the current game. */
export async function updateBoard(
  resources: Resources,
  id: string,
  caller: Caller,
  decide: GameUpdate<SearchedDecision, unknown>['decide'],
  { isMove = false, isShort = false } = {},
): Promise<BoardReply> {
  const { tokenHash: player, client } = caller;
  const renderInline = (game: LoadedGame, verdict?: Verdict): Reply<Schemas['Board']> | undefined => {
    if (isShort ? hasLongStandings(game) : isLongBoard(game, player)) return undefined;
    return { value: (isShort ? createShortBoard : createBoard)(game, player, verdict) };
  };
  const { game, decision, verdict, reply } = await updateGame(resources, id, caller, {
    decide,
    key: IdempotencyKey.forMember(caller),
    isMove,
    createSavedReply: (after, decided) => renderInline(after, decided.verdict),
  });
  const board = (reply ?? renderInline(game, verdict))?.value;
  const value = await (board
    ? resources.views.addStanding(game, board)
    : resources.views.getBoard(game, client, player, verdict));
  return { value, isReplay: !decision };
}
