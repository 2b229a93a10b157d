// Offensive senses are omitted from the English definitions.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { readWords } from '../../scripts/data/files.js';
import { createOffensiveSenseMatcher, formatSenseKey } from '../../scripts/data/offensive-senses.js';
import { readWordNet, type Sense } from '../../scripts/data/wordnet.js';
import { defineWord, loadDictionary } from '../../src/node/index.js';

const dictionary = await loadDictionary('en');
const wordNet = readWordNet();

async function getDefinitionText(word: string): Promise<string> {
  return (await defineWord(dictionary, word)).map(({ text }) => text).join('\n');
}

describe('defineWord', () => {
  test.each([
    // Ethnicity, nationality and race
    ['FROG', /amphibians/, /French/],
    ['FROGS', /amphibians/, /French/],
    ['CRACKER', /crisp wafer/, /White person/],
    ['CRACKERS', /crisp wafer/, /White person/],
    ['REDNECK', /rude name/, /White person/],
    ['COLORED', /having color/, /skin/],
    ['COLOURED', /having color/, /skin/],
    ['SAVAGES', /attack brutally/, /uncivilized/],
    ['BRAVE', /courage/, /Indian/],
    ['TINKER', /fixing/, /Gypsy/],
    ['SCOTCH', /hinder or prevent/, /avoiding waste/],
    // Religion
    ['HAJJI', /pilgrimage/, /Iraqi/],
    ['HEATHEN', /many gods/, /not acknowledg/],
    // Women
    ['BROAD', /broad in scope/, /woman/],
    ['BAGGAGE', /belongings/, /woman/],
    ['SHREW', /mammal/, /woman/],
    ['DRAGON', /breathing fire/, /woman/],
    ['MATRIARCH', /head of a family/, /bosom/],
    // Sexuality and gender identity
    ['SISSY', /timid/, /feminine/],
    ['PANSY', /garden plant/, /\bman\b/],
    ['TRANSSEXUAL', /gender/, /sex change/],
    // Disability and mental health
    ['CRIPPLE', /deprive of strength/, /unable to walk/],
    ['DUMMY', /human form/, /does not talk/],
    ['SPASTIC', /spasm/, /paralysis/],
    ['RETARDED', /more slowly/, /mental/],
    ['MORONIC', /foolish/, /mental age/],
    ['FREAK', /devoted/, /deformed/],
    // Body and birth
    ['FATTY', /composed of fat/, /rotund/],
    ['PYGMY', /animal or plant/, /individual/],
    ['ILLEGITIMATE', /forbidden by law/, /offspring of unmarried/],
    // Demeaning wording in the gloss of a neutral word
    ['IGLOO', /snow/, /Eskimo/],
    ['HEADHUNTER', /recruiter/, /savage/],
    ['BLACKFACE', /makeup/, /Negro/],
    ['DISABLED', /restricted/, /crippled/],
    // Senses that the omission of an earlier sense would promote
    ['MUTE', /without speech/, /deaf/],
    ['WENCH', /servant/, /prostitute|woman/],
  ])('%s matches %s and not %s', async (word, expectedSense, omittedSense) => {
    const text = await getDefinitionText(word);
    expect(text).toMatch(expectedSense);
    expect(text).not.toMatch(omittedSense);
  });

  test.each(['LIMEY', 'GYPSY', 'POPISH', 'SODOMITE', 'HUSSY'])(
    '%s, a valid word with only offensive senses, has no definition',
    async (word) => {
      expect(dictionary.has(word)).toBe(true);
      expect(await defineWord(dictionary, word)).toEqual([]);
    },
  );

  test.each([
    ['IDIOT', /foolish person/],
    ['GAY', /same sex/],
    ['LESBIAN', /female homosexual/],
    ['BLACK', /racial group/],
    ['DEAF', /sense of hearing/],
    ['PAGAN', /polytheistic/],
  ])('%s keeps its neutral sense %s', async (word, expectedSense) => {
    expect(await getDefinitionText(word)).toMatch(expectedSense);
  });
});

describe('the definition table', () => {
  const rows = gunzipSync(readFileSync('dist/dictionaries/en.definitions.gz')).toString().trimEnd().split('\n');
  const entries = rows.flatMap((row) => {
    const [word, ...senses] = row.split('\t');
    return senses.map((sense) => ({ word, gloss: sense.slice(sense.indexOf(' ') + 1) }));
  });
  const excludedKeys = new Set(readWords('en/labels/offensive-senses.txt'));

  /** Returns the words with an entry whose WordNet senses all satisfy `predicate`. Table glosses have no examples. */
  function findWordsBySense(predicate: (word: string, sense: Sense) => boolean): string[] {
    return entries.flatMap(({ word, gloss }) => {
      const senses = (wordNet.get(word) ?? []).filter((sense) => sense.gloss.replaceAll('`', "'").startsWith(gloss));
      return senses.length > 0 && senses.every((sense) => predicate(word, sense)) ? [word] : [];
    });
  }

  test('has entries that map to WordNet senses', () => {
    expect(findWordsBySense(() => true).length).toBeGreaterThan(80_000);
  });

  test('has no sense with an offensive usage domain', () => {
    const usagePattern = /obscenity|ethnic_slur|disparagement/;
    expect(findWordsBySense((_, { usages }) => usagePattern.test(usages.join()))).toEqual([]);
  });

  test('has no sense from offensive-senses.txt', () => {
    expect(findWordsBySense((word, sense) => excludedKeys.has(formatSenseKey(word, sense)))).toEqual([]);
  });

  test('has no gloss with a slur from slurs.txt', () => {
    const slurPattern = new RegExp(`\\b(?:${readWords('en/labels/slurs.txt').join('|')})\\b`, 'i');
    const harmlessPattern = /Homo sapiens|'coon' for 'raccoon'/;
    expect(entries.filter(({ gloss }) => slurPattern.test(gloss.replace(harmlessPattern, '')))).toEqual([]);
  });

  test.each([
    ['an ethnic nickname', /\b(?:person|man|woman) of [A-Z]\w+ descent|\b(?:White|Black) (?:person|man|woman)\b/],
    ['an offensive usage label', /\b(?:offensive|derogatory|disparaging) (?:term|name)|ethnic slur/],
    ['demeaning terms for a people', /Eskimo|Moslem|\ba savage who|uncivilized people|primitive tribe|witch doctor/],
    ['demeaning terms for a disability', /mental(?:ly)? retard|mental age|feebleminded|crippled/],
    ['demeaning terms for a woman', /\b(?:ugly|immoral|unpleasant|unattractive|dirty|scolding)\b[^;]* woman|\bslut\b/],
  ])('has no gloss with %s', (_, pattern) => {
    expect(entries.filter(({ gloss }) => pattern.test(gloss))).toEqual([]);
  });

  test('defines every common word that has a key in offensive-senses.txt', () => {
    const definedWords = new Set(entries.map(({ word }) => word));
    const commonWords = [...excludedKeys]
      .map((key) => key.split('.')[0])
      .filter((word) => dictionary.lookUp(word)?.common);
    expect(commonWords).toContain('redneck');
    expect(commonWords.filter((word) => !definedWords.has(word))).toEqual([]);
  });
});

describe('createOffensiveSenseMatcher', () => {
  test('applies a key to its word and not to the synonyms', () => {
    const isOffensive = createOffensiveSenseMatcher(wordNet, ['cracker.noun.10533531']);
    const sense = wordNet.get('cracker').find(({ synsetOffset }) => synsetOffset === '10533531');
    expect(sense.synonyms).toContain('redneck');
    expect([isOffensive('cracker', sense), isOffensive('redneck', sense)]).toEqual([true, false]);
  });

  test.each(['cracker.noun.00000000', 'cracker.verb.10533531', 'zzzzq.noun.10533531', 'cracker'])(
    'throws for the unmatched key %s',
    (key) => {
      expect(() => createOffensiveSenseMatcher(wordNet, ['cracker.noun.10533531', key])).toThrow(
        new Error(`excludedKeys match no WordNet sense: ${key}`),
      );
    },
  );
});
