// The common tier of the bundled dictionaries, and the dailies that it selects.
import { readWords } from '../../scripts/data/files.js';
import { createDaily, solve } from '../../src/engine/index.js';
import { defineWord, loadDictionary } from '../../src/node/index.js';

const dictionaries = { en: await loadDictionary('en'), nl: await loadDictionary('nl') };
const isCommon = (language, word) => dictionaries[language].lookUp(word)?.common === true;

test.each([
  ['en', 'argon cyan gelato meerkat wonton countertop guac spork plushie plushies meerkats'],
  ['en', 'there true ump oaks tweeted chewier'],
  ['nl', 'fiets fietsen huis huizen gewerkt egel kachel ui'],
])('%s has as common: %s', (language, words) => {
  expect(words.split(' ').filter((word) => !isCommon(language, word))).toEqual([]);
});

test.each([
  ['en', 'theres trues isms umps hales ironer tonights deads honestest automobiled'],
  ['nl', 'dabt mekte teaen beestte robert'],
])('%s has as valid but not common: %s', (language, words) => {
  expect(words.split(' ').filter((word) => dictionaries[language].lookUp(word)?.common !== false)).toEqual([]);
});

// The bounds guard the figures in data/README.md against regression.
test.each([
  ['en', 'everyday-nouns', 0.99, 1],
  ['en', 'ordinary-inflections', 0.96, 1],
  ['en', 'odd-inflections', 0, 0.03],
  ['nl', 'everyday', 0.88, 1],
  ['nl', 'obscure', 0, 0.04],
])('the common share of the held-out set %s-%s is from %d to %d', (language, name, minShare, maxShare) => {
  const words = readWords(`${language}-${name}.txt`, 'test/fixtures/held-out');
  const commonShare = words.filter((word) => isCommon(language, word)).length / words.length;
  expect(commonShare).toBeGreaterThanOrEqual(minShare);
  expect(commonShare).toBeLessThanOrEqual(maxShare);
});

describe.each(['en', 'nl'])('%s', (language) => {
  const dictionary = dictionaries[language];
  const readLabels = (label) => readWords(`${language}/labels/${label}.txt`);

  test('the built dictionary follows the labels, and has no common rude word', () => {
    expect(readLabels('everyday').filter((word) => !isCommon(language, word))).toEqual([]);
    const excludedWords = [...readLabels('rare'), ...readWords(`${language}/rude.txt`)];
    expect(excludedWords.filter((word) => isCommon(language, word))).toEqual([]);
  });

  test.each(['2027-01-01', '2027-06-15', '2028-02-29'])('the daily of %s requires 30 to 70 common words', (date) => {
    const { deal, setup } = createDaily(dictionary, { date, seed: date });
    const { words } = solve(deal, dictionary, setup.rules);
    const requiredWords = words.filter(({ bonus }) => !bonus);
    expect(requiredWords).toEqual(words.filter(({ common }) => common));
    expect(requiredWords.length).toBeGreaterThanOrEqual(30);
    expect(requiredWords.length).toBeLessThanOrEqual(70);
    expect(requiredWords.length).toBeLessThan(words.length);
  });
});

test('the English words that are labelled everyday have definitions', async () => {
  const words = readWords('en/labels/everyday.txt');
  const definitions = await Promise.all(words.map((word) => defineWord(dictionaries.en, word)));
  expect(definitions.filter(({ length }) => length > 0).length / words.length).toBeGreaterThanOrEqual(0.99);
});
