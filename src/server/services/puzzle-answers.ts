import type { Schemas } from '../../contract/schemas.js';
import type { StoredPuzzle } from '../../database/stored-puzzle.js';
import type { Dictionary } from '../../engine/dictionary/dictionary.js';
import { drawPicture, type PictureOptions } from '../../engine/game/picture.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import type { Json } from '../serialization.js';
import { createOpenView } from '../views/puzzle.js';
import { checkMaySeeWords, grantAnswers } from './ownership.js';
import type { Resources } from './resources.js';

/** The operations that give away a puzzle's letters or words. */
export class PuzzleAnswerService {
  constructor(private readonly resources: Resources) {}

  async getSolutions(id: string, caller: Caller): Promise<Json<Schemas['Solutions']>> {
    const [{ setup, deal }, dictionary] = await this.#readWithAnswers(id, caller);
    return this.resources.workers.run(caller, 'puzzleSolutions', dictionary, { setup, deal, found: [] });
  }

  async drawImage(id: string, options: PictureOptions, caller: Caller): Promise<string> {
    const [puzzle, dictionary] = await this.#readWithAnswers(id, caller);
    const view = createOpenView(puzzle, dictionary, this.resources.clock());
    return drawPicture({ ...view, cover: puzzle.deal.cover }, { ...options, gridOnly: true }, caller.getTranslator());
  }

  async renderSheet(id: string, options: { wordBank?: boolean; locale?: string }, caller: Caller): Promise<string> {
    const { wordBank, locale: messageLocale = caller.getTranslator().locale } = options;
    const [{ setup, deal, title }, dictionary] = await this.#readWithAnswers(id, caller);
    return this.resources.workers.run(caller, 'sheet', dictionary, { setup, deal, title, wordBank, messageLocale });
  }

  async getStats(id: string, caller: Caller): Promise<Json<Schemas['PuzzleStats']>> {
    const { puzzles, dictionaries, database, workers } = this.resources;
    const puzzle = await puzzles.read(id);
    await checkMaySeeWords(this.resources, puzzle, caller);
    const { setup, deal } = puzzle;
    return workers.run(caller, 'stats', await dictionaries.load(setup.dictionary), {
      setup,
      deal,
      ...(await database.queries.getPuzzleCounts(id)),
    });
  }

  async #readWithAnswers(id: string, caller: Caller): Promise<[StoredPuzzle, Dictionary]> {
    const puzzle = await this.resources.puzzles.read(id);
    if (!(await grantAnswers(this.resources, puzzle, caller)))
      throw new ApiError('forbidden', 'Until the puzzle closes, this is for its owner only.');
    return [puzzle, await this.resources.dictionaries.load(puzzle.setup.dictionary)];
  }
}
