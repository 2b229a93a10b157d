import { validate } from '../engine/validation.js';
import { Dictionary } from '../engine/dictionary/dictionary.js';
import { readDictionary } from '../node/load-dictionary.js';
import { loadOptionsSchema } from '../node/load-options.js';
import { throttleToTenths } from '../node/progress.js';
import type { DictionaryFlag } from './dictionary-flag.js';

const MAX_EXAMPLE_ENTRIES = 10;

/** Loads a dictionary. It tells on stderr how a long build goes, and what was left out. */
export async function openDictionary({ path, ...options }: DictionaryFlag): Promise<Dictionary> {
  const onProgress = throttleToTenths((percent) => console.error(`wordgrid: building ${path}, once: ${percent}%`));
  let examples = '';
  const contents = await readDictionary(path, { ...validate(loadOptionsSchema, options), onProgress }, (entries) => {
    examples = entries
      .slice(0, MAX_EXAMPLE_ENTRIES)
      .map((entry) => JSON.stringify(entry.slice(0, 40)))
      .join(', ');
  });
  if (contents instanceof Dictionary) return contents;
  const dictionary = await contents();
  const { skipped } = dictionary;
  if (skipped > 0)
    console.error(`wordgrid: left out ${skipped} of the entries of ${path}${examples && `, such as ${examples}`}`);
  if (options.common !== undefined && !dictionary.marksCommon)
    console.error(`wordgrid: ${path} has none of the words that were to be marked as common`);
  return dictionary;
}
