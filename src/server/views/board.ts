// A game as the API's Board.
import { setImmediate } from 'node:timers/promises';
import type { Schemas } from '../../contract/schemas.js';
import { isLongGame, LONG_GAME_WORDS } from '../../database/stored-game.js';
import { getContext } from '../../engine/game/context.js';
import type { Verdict } from '../../engine/game/judge.js';
import type { Game } from '../../engine/game/state.js';
import {
  hasStandings,
  createOwnView,
  getViewerResult,
  createSharedView,
  viewGame,
  type GameView,
} from '../../engine/game/view.js';
import type { LoadedGame } from '../repositories/loader.js';
import type { PuzzleRepository } from '../repositories/puzzles.js';
import { MergedJson, serializeTail, type Json } from '../serialization.js';
import { createStandings, type Standings } from '../workers/standings.js';
import type { Workers } from '../workers/workers.js';
import { getHostView } from './host.js';

type Board = Schemas['Board'];

/** The fields of a Board that the engine does not know of. */
function getServerFields(loaded: LoadedGame): Pick<Board, 'id' | 'expiresAt' | 'roomCode' | 'host'> {
  const { id, expiresAt, room, now } = loaded;
  const roomCode = room && now < room.expiresAt ? room.code : undefined;
  return { id, expiresAt: new Date(expiresAt).toISOString(), roomCode, host: getHostView(loaded) };
}

/** Whether ranking the round is too much work for the main thread. */
export const hasLongStandings = ({ game, now }: LoadedGame): boolean => hasStandings(game, now) && isLongGame(game);

/** Whether the viewer's Board has more than `LONG_GAME_WORDS`. */
export const isLongBoard = (loaded: LoadedGame, player: string | undefined): boolean =>
  hasLongStandings(loaded) || getViewerResult(loaded.game, player).words.length > LONG_GAME_WORDS;

/** A Board without an attempt's `puzzle`. The game must not have long standings. */
export function createBoard(loaded: LoadedGame, player?: string, verdict?: Verdict): Board {
  return { ...getServerFields(loaded), ...viewGame(loaded.game, loaded.dictionary, loaded.now, player), verdict };
}

/** The same with no word but the verdict's, and no earlier rounds. */
export function createShortBoard(loaded: LoadedGame, player?: string, verdict?: Verdict): Board {
  const board = createBoard(loaded, player, verdict);
  const words = verdict?.accepted ? board.words.filter(({ word }) => word === verdict.word) : [];
  return { ...board, words, players: board.players?.map((each) => ({ ...each, words: undefined })), rounds: undefined };
}

async function serializeResults({ results }: Game): Promise<string[]> {
  const texts: string[] = [];
  for (const result of results) texts.push(await setImmediate(JSON.stringify(result)));
  return texts;
}

/** The views that need the store or a worker. */
export class BoardViews {
  /** At the end of a round all its players ask for these at once. */
  readonly #standings = new WeakMap<Game, Promise<Standings>>();

  constructor(
    private readonly workers: Workers,
    private readonly puzzles: Pick<PuzzleRepository, 'getStanding'>,
  ) {}

  /** Undefined unless the game is a multiplayer one whose round has ended. A long round is ranked in `client`'s queue. */
  async getStandings({ game, dictionary, now }: LoadedGame, client: string): Promise<Standings | undefined> {
    if (!hasStandings(game, now)) return undefined;
    const createInput = async (): Promise<{ game: Game; results: string[]; now: number }> => {
      return { game: { ...game, results: [] }, results: await serializeResults(game), now };
    };
    try {
      return await this.#standings.getOrInsertComputed(game, async () =>
        isLongGame(game)
          ? this.workers.runOnWorker({ client }, 'standings', dictionary, createInput)
          : createStandings(game, dictionary, now),
      );
    } catch (error) {
      this.#standings.delete(game);
      throw error;
    }
  }

  /** Adds an attempt's `puzzle`, from the leaderboard as it is now. */
  async addStanding(loaded: LoadedGame, board: Board): Promise<Board> {
    return loaded.game.setup.sealed ? { ...board, puzzle: await this.puzzles.getStanding(loaded) } : board;
  }

  async getBoard(loaded: LoadedGame, client: string, player?: string, verdict?: Verdict): Promise<Json<Board>> {
    if (!hasStandings(loaded.game, loaded.now)) return this.addStanding(loaded, createBoard(loaded, player, verdict));
    return (await this.prepareBoards(loaded, client))(player, verdict);
  }

  /** Serializes what all viewers share once, and returns a function that gives each viewer's Board. */
  async prepareBoards(loaded: LoadedGame, client: string): Promise<(player?: string, verdict?: Verdict) => MergedJson> {
    const { game, dictionary, now } = loaded;
    const [standings, puzzle] = [
      await this.getStandings(loaded, client),
      game.setup.sealed ? await this.puzzles.getStanding(loaded) : undefined,
    ];
    const context = getContext(game.setup, dictionary);
    const shared = createSharedView(game, context, now, standings?.ranking);
    const sharedJson = standings?.sharedJson ?? serializeTail(shared);
    return (player, verdict) =>
      new MergedJson(
        { ...getServerFields(loaded), ...createOwnView(game, context, shared, player), puzzle, verdict },
        sharedJson,
      );
  }

  /** The game's view without the words of its final standings. */
  async getOutline(loaded: LoadedGame, client: string, player?: string): Promise<GameView> {
    const context = getContext(loaded.game.setup, loaded.dictionary);
    const shared = createSharedView(
      loaded.game,
      context,
      loaded.now,
      (await this.getStandings(loaded, client))?.ranking,
    );
    return { ...shared, ...createOwnView(loaded.game, context, shared, player) };
  }
}
