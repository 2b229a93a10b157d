import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileWords, type DictionaryOptions, type LetterWeights } from '../src/engine/dictionary/compile.js';
import { Dictionary } from '../src/engine/dictionary/dictionary.js';
import { readWords } from './data/files.js';

// Each is stored in its dictionary's header, so an edit changes the checksum that games record.
const ENGLISH_LICENCE =
  'Words: SCOWL licence, Kevin Atkinson and others; MIT, Street Side Software. ' +
  'Common words: selected with WordNet, Princeton University, and SUBTLEX-US, Marc Brysbaert and Boris New ' +
  '(treat as CC-BY-SA-4.0; commercial use unconfirmed). See data/en/LICENSE in the wordgrid package.';
const DUTCH_LICENCE =
  'Words: BSD-3-Clause or CC-BY-3.0, OpenTaal. ' +
  'Common words: CC-BY-SA-4.0, selected with FrequencyWords, Hermit Dave. See data/nl/LICENSE in the wordgrid package.';

/**
 * Compiles the word lists in `dataDirectory` to `outputDirectory`, in two formats: full for Node, which loads it with
 * a single read, and compact for browsers.
 */
export function buildDictionaries(dataDirectory: string, outputDirectory: string): void {
  const readList = (path: string): string[] => readWords(path, dataDirectory);
  const weights = JSON.parse(readFileSync('data/letter-weights.json', 'utf8')) as Record<string, LetterWeights>;
  function writeDictionary(name: string, words: string[], options: DictionaryOptions): void {
    const bytes = compileWords(words, options, weights[name]);
    writeFileSync(join(outputDirectory, `${name}.full.wgd`), bytes);
    writeFileSync(join(outputDirectory, `${name}.wgd`), Dictionary.fromBytes(bytes).toBytes({ compact: true }));
  }
  const [common, rude] = [readList('en/common.txt'), readList('en/rude.txt')];
  const englishOptions = { locale: 'en', common, rude, licence: ENGLISH_LICENCE };

  mkdirSync(outputDirectory, { recursive: true });
  writeDictionary('en', readList('en/words.txt'), englishOptions);
  writeDictionary('en-common', common, englishOptions);
  writeDictionary('nl', readList('nl/words.txt'), {
    locale: 'nl',
    common: readList('nl/common.txt'),
    rude: readList('nl/rude.txt'),
    licence: DUTCH_LICENCE,
  });
}
