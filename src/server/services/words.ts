// Dictionary operations that involve no stored game.
import type { Schemas } from '../../contract/schemas.js';
import { defineWord } from '../../node/definitions.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';
import type { Json } from '../serialization.js';
import type { Resources } from './resources.js';

export class WordService {
  constructor(private readonly resources: Resources) {}

  async solve(
    request: Schemas['Puzzle'],
    echo: boolean | undefined,
    caller: Caller,
  ): Promise<Json<Schemas['Solutions']>> {
    const { dictionaries, workers } = this.resources;
    return workers.run(caller, 'solve', await dictionaries.loadRequested(request.dictionary), { echo, ...request });
  }

  async readWordList(
    { text, dictionary }: Schemas['WordListText'],
    caller: Caller,
  ): Promise<Schemas['ParsedWordList']> {
    const { dictionaries, workers } = this.resources;
    return workers.run(caller, 'wordList', await dictionaries.loadRequested(dictionary), text);
  }

  async listDictionaries(): Promise<Schemas['Dictionaries']> {
    return { dictionaries: await this.resources.dictionaries.describeAll() };
  }

  async lookUp(dictionaryName: string, text: string): Promise<Schemas['LookUp']> {
    const { dictionaries } = this.resources;
    if (!dictionaries.names.includes(dictionaryName))
      throw new ApiError('not-found', `There is no dictionary "${dictionaryName}".`);
    const dictionary = await dictionaries.load(dictionaryName);
    const entry = dictionary.lookUp(text);
    const word = dictionary.language.normalize(text.trim());
    return {
      word,
      valid: entry !== undefined,
      common: false,
      ...entry,
      definitions: await defineWord(dictionary, text),
    };
  }
}
