import type { Schemas } from '../../contract/schemas.js';
import { computeExpiry } from '../../database/stored-game.js';
import { createInvalidOptionError } from '../../engine/errors.js';
import { areSolutionsHidden, createHintCountsQuery, createSolutionsQuery } from '../../engine/game/answers.js';
import { applyChange } from '../../engine/game/changes.js';
import type { Command, Move } from '../../engine/game/commands.js';
import { getContext } from '../../engine/game/context.js';
import { getHintStatus } from '../../engine/game/hints.js';
import { drawPicture, type PictureOptions } from '../../engine/game/picture.js';
import {
  checkResettable,
  checkRound,
  createGameFromDeal,
  isSameSetup,
  createResetChange,
} from '../../engine/game/rounds.js';
import { getViewerResult } from '../../engine/game/view.js';
import { ApiError } from '../errors.js';
import type { Subscriber } from '../events/broadcast.js';
import type { Caller } from '../limits/caller.js';
import { estimateMemory } from '../repositories/cache.js';
import { IdempotencyKey, type Reply } from '../repositories/idempotency.js';
import type { LoadedGame } from '../repositories/loader.js';
import type { Json } from '../serialization.js';
import { createId, createToken, hashToken } from '../tokens.js';
import { createBoard, hasLongStandings } from '../views/board.js';
import { authorize, type Role } from './access.js';
import { createOnce, dealRound, type Prepared } from './creation.js';
import type { Resources } from './resources.js';
import type { RoomService } from './rooms.js';
import {
  decideCommand,
  updateGame,
  updateBoard,
  type CompletedSearch,
  type SearchedDecision,
  type BoardReply,
} from './updates.js';

/** Returns the `decide` function of a command that the caller sends in `role`. */
function decideAs(caller: Caller, role: Role, command: Command) {
  return (game: LoadedGame, search?: CompletedSearch): SearchedDecision => {
    const player = authorize(game, caller, role);
    return decideCommand(game, player === undefined ? command : ({ player, ...command } as Command), search);
  };
}

export class GameService {
  constructor(
    private readonly resources: Resources,
    private readonly rooms: RoomService,
  ) {}

  create(request: Schemas['NewBoard'], caller: Caller): Promise<Reply<Schemas['Board']>> {
    return createOnce(this.resources, caller, IdempotencyKey.forSecretReply(caller), () =>
      this.#prepare(request, caller),
    );
  }

  async get(id: string, caller: Caller): Promise<Json<Schemas['Board']>> {
    const { loaded, player } = await this.#read(id, caller);
    return this.resources.views.getBoard(loaded, caller.client, player);
  }

  async delete(id: string, caller: Caller): Promise<void> {
    const { games } = this.resources;
    authorize((await games.readStored(id)).stored, caller, 'owner');
    await games.delete(id);
  }

  async playWord(id: string, move: Move, caller: Caller): Promise<Reply<Schemas['Verdict']>> {
    const update = { decide: decideAs(caller, 'player', move), key: IdempotencyKey.forMember(caller), isMove: true };
    const { decision, verdict, reply } = await updateGame<SearchedDecision, Schemas['Verdict']>(
      this.resources,
      id,
      caller,
      update,
    );
    return reply ?? { value: verdict!, isReplay: !decision };
  }

  click(id: string, click: Move, caller: Caller, isShort?: boolean): Promise<BoardReply> {
    return updateBoard(this.resources, id, caller, decideAs(caller, 'player', click), { isMove: true, isShort });
  }

  async revealHint(id: string, { round }: { round?: number }, caller: Caller): Promise<Reply<Schemas['RevealedHint']>> {
    function createSavedReply(loaded: LoadedGame): Reply<Schemas['RevealedHint']> {
      const result = getViewerResult(loaded.game, caller.tokenHash);
      const { hintsUsed, hintsLeft } = getHintStatus(result, getContext(loaded.game.setup, loaded.dictionary).rules);
      return { value: { cells: result.hints!.at(-1)!.cells, hintsUsed: hintsUsed!, hintsLeft, score: result.score } };
    }
    const update = {
      decide: decideAs(caller, 'player', { type: 'hint', round }),
      key: IdempotencyKey.forMember(caller),
      createSavedReply,
    };
    const { game, reply } = await updateGame(this.resources, id, caller, update);
    return reply ?? createSavedReply(game);
  }

  runCommand(id: string, command: Command & { type: 'start' | 'end' | 'done' }, caller: Caller): Promise<BoardReply> {
    return updateBoard(
      this.resources,
      id,
      caller,
      decideAs(caller, command.type === 'done' ? 'player' : 'host', command),
    );
  }

  async reset(id: string, { round, ...options }: Schemas['Reset'], caller: Caller): Promise<BoardReply> {
    const { resources } = this;
    const { loaded: initial } = await this.#read(id, caller, 'host');
    checkResettable(initial.game);
    const standings = hasLongStandings(initial)
      ? await resources.views.getStandings(initial, caller.client)
      : undefined;
    const [dealt] = await Promise.allSettled([
      dealRound(resources, caller, options, { setup: initial.game.setup, deal: initial.game.deal }),
    ]);
    return updateBoard(resources, id, caller, (loaded) => {
      const { game, now, version } = loaded;
      // A player may have taken over since the read.
      authorize(loaded, caller, 'host');
      // If another reset has changed the setup since the read, this deal would undo that change.
      checkRound(game, round ?? (isSameSetup(game, initial.game) ? undefined : initial.game.round));
      // Thrown only here, where a repeat gets its first reply instead of the error.
      if (dealt.status === 'rejected') throw dealt.reason;
      const ranking = game === initial.game || version === initial.version ? standings?.ranking : undefined;
      if (!ranking && hasLongStandings(loaded))
        throw new ApiError('busy', 'The round changed while it was being ranked. Try again.');
      const change = createResetChange(game, dealt.value, now, ranking);
      return { game: applyChange(game, change), changes: [change] };
    });
  }

  async getSolutions(id: string, caller: Caller): Promise<Json<Schemas['Solutions']>> {
    const loaded = await this.resources.games.read(id, { revealsAnswers: true });
    const player = authorize(loaded, caller, 'viewer');
    return this.resources.workers.run(
      caller,
      'solutions',
      loaded.dictionary,
      createSolutionsQuery(loaded.game, loaded.now, player),
    );
  }

  async getHints(id: string, caller: Caller): Promise<Json<Schemas['Hints']>> {
    const { loaded, player } = await this.#read(id, caller);
    return this.resources.workers.run(caller, 'hints', loaded.dictionary, createHintCountsQuery(loaded.game, player));
  }

  async drawImage(id: string, options: PictureOptions, caller: Caller): Promise<string> {
    const { loaded, player } = await this.#read(id, caller);
    const cover = areSolutionsHidden(loaded.game, loaded.now) ? undefined : loaded.game.deal.cover;
    const view = await this.resources.views.getOutline(loaded, caller.client, player);
    return drawPicture({ ...view, cover }, options, caller.getTranslator());
  }

  /** Sends a snapshot and then every event to `stream`, until the caller disconnects. */
  async subscribe(id: string, stream: Pick<Subscriber, 'send' | 'close'>, caller: Caller): Promise<void> {
    const { games, dictionaries, feeds, limits } = this.resources;
    const cached = await games.readStored(id);
    const player = authorize(cached.stored, caller, 'viewer');
    await dictionaries.load(cached.stored.game.setup.dictionary);
    const [{ client }, signal] = [caller, caller.getDisconnectSignal()];
    this.resources.checkNotStopping();
    limits.streams.checkCapacity(client);
    limits.memory.checkCapacity(client);
    limits.streams.hold(client, 1, signal);
    // The first stream of a game makes the server keep a copy of it.
    if (!feeds.hasFeed(id)) limits.memory.hold(client, estimateMemory(cached), signal);
    await feeds.subscribe(id, cached.stored, { ...stream, client, player, translator: caller.getTranslator() }, signal);
  }

  async #read(id: string, caller: Caller, role: Role = 'viewer'): Promise<{ loaded: LoadedGame; player?: string }> {
    const loaded = await this.resources.games.read(id);
    return { loaded, player: authorize(loaded, caller, role) };
  }

  async #prepare(
    { roomCode, takeover, ...options }: Schemas['NewBoard'],
    caller: Caller,
  ): Promise<Prepared<Schemas['Board']>> {
    const { loader, clock } = this.resources;
    if ((roomCode || takeover) && !options.multiplayer) {
      const option = roomCode ? 'roomCode' : 'takeover';
      throw createInvalidOptionError(`/${option}`, `"${option}" needs "multiplayer": true.`);
    }
    const dealt = await dealRound(this.resources, caller, options);
    const id = createId();
    const room = roomCode ? await this.rooms.createRoom(id, caller) : undefined;
    // The clock starts now, however long the dealing took.
    const now = clock();
    const hostToken = options.multiplayer ? createToken() : undefined;
    const game = createGameFromDeal(dealt, now);
    const [hostId, hosting] = [hostToken && hashToken(hostToken), takeover ? { seenAt: now } : undefined];
    const stored = { game, hostId, hosting, room, version: 0, expiresAt: computeExpiry(game, now) };
    const value = { ...createBoard(loader.load(id, stored, now)), hostToken };
    return { game: { id, stored }, reply: { value, isCreated: true } };
  }
}
