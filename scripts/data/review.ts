// Prints the words of generated dailies for review after a data change, most frequent first.
// Usage: npm run data:review -- [LANGUAGE] [FIRST_YEAR] [YEAR_COUNT]
import { createDaily, Dictionary, solve } from '../../src/engine/index.js';
import { readWords } from './files.js';
import { readFrequencies, readScowl } from './sources.js';

const [DAYS_PER_YEAR, MIN_BONUS_BOARD_COUNT, REJECTED_WORD_COUNT] = [365, 2, 1000];
const [language = 'en', firstYear = '2027', yearCount = '3'] = process.argv.slice(2);

const readList = (name: string): string[] => readWords(`${language}/${name}.txt`);
const dictionary = Dictionary.fromWords(readList('words'), { locale: language, common: readList('common'), rude: readList('rude') });
const dayCount = DAYS_PER_YEAR * Number(yearCount);
const occurrences = Array.from({ length: dayCount }, (_, dayIndex) => {
  const date = new Date(Date.UTC(Number(firstYear), 0, 1 + dayIndex)).toISOString().slice(0, 10);
  const { deal, setup } = createDaily(dictionary, { date, seed: `review ${date}` });
  return solve(deal, dictionary, setup.rules).words;
}).flat();

function formatWords(isBonus: boolean, minBoardCount: number): string {
  const occurrencesByWord = Map.groupBy(occurrences.filter(({ bonus = false }) => bonus === isBonus), ({ word }) => word.toLowerCase());
  const entries = [...occurrencesByWord].filter(([, { length }]) => length >= minBoardCount);
  return entries.sort((a, b) => b[1].length - a[1].length).map(([word]) => word).join(' ');
}

console.log(`${dayCount} dailies have ${occurrences.filter(({ bonus }) => !bonus).length} required words.`);
console.log('\nRequired:', formatWords(false, 1));
console.log('\nBonus:', formatWords(true, MIN_BONUS_BOARD_COUNT));
if (language === 'en') {
  const rejectedWords = [...readFrequencies(readScowl().names).keys()].filter((word) => word.length > 2 && !dictionary.has(word));
  console.log('\nRefused:', rejectedWords.slice(0, REJECTED_WORD_COUNT).join(' '));
}
