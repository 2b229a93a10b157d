import type { StoredGame } from '../../database/stored-game.js';
import type { Dictionary } from '../../engine/dictionary/dictionary.js';

/** A stored game with its id, its dictionary and the current time. */
export interface LoadedGame extends StoredGame {
  readonly id: string;
  readonly dictionary: Dictionary;
  readonly now: number;
  /** Since when this server has been able to record heartbeats. */
  readonly availableSince: number;
}

/** Where the dictionaries that games name come from. */
export interface GameDictionaries {
  load(name: string): Promise<Dictionary>;
  /** Without waiting, once `load` has resolved for this name. */
  getLoaded(name: string): Dictionary | undefined;
}

/** Joins a stored game with its dictionary and this server's time. */
export class GameLoader {
  #availableSince: number;

  constructor(
    readonly dictionaries: GameDictionaries,
    readonly clock: () => number,
  ) {
    this.#availableSince = clock();
  }

  /** Restarts the host timeout of every game. Call it whenever heartbeats could not be recorded until now. */
  restartHostTimeouts(): void {
    this.#availableSince = this.clock();
  }

  /** The game's dictionary must have been loaded. */
  load(id: string, stored: StoredGame, now = this.clock()): LoadedGame {
    const dictionary = this.dictionaries.getLoaded(stored.game.setup.dictionary)!;
    return { id, dictionary, now, availableSince: this.#availableSince, ...stored };
  }
}
