// Rebuilds the lists in data/: apt-get install scowl wdutch wordnet-base && npm run data
import { buildDutchLists } from './dutch.js';
import { buildEnglishLists } from './english.js';
import { readPatternMatcher, readWords, writeLines } from './files.js';
import { writeLicences } from './licences.js';
import { readIrregulars } from './sources.js';

/**
 * Writes words.txt, common.txt and rude.txt for `language`. rude.txt also has the slurs, which are in no word list but must be
 * excluded from family-safe boards.
 */
function writeLists(language: string, { words, common }: { words: string[]; common: string[] }): void {
  const rude = words.filter(readPatternMatcher(`${language}/labels/rude.txt`));
  writeLines(`${language}/words.txt`, words);
  writeLines(`${language}/common.txt`, common);
  writeLines(`${language}/rude.txt`, [...rude, ...readWords(`${language}/labels/slurs.txt`)]);
}

writeLines('en/irregular.txt', readIrregulars());
writeLists('en', buildEnglishLists());
writeLists('nl', buildDutchLists());
writeLicences();
