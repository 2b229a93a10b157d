// The default rude words of word lists and Hunspell dictionaries.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { readWords } from '../../scripts/data/files.js';
import { createLanguage } from '../../src/engine/dictionary/language.js';
import { createGame, Dictionary, gameSolutions, play, rollBoard } from '../../src/engine/index.js';
import { readHunspell } from '../../src/node/hunspell.js';
import { loadDictionary } from '../../src/node/index.js';
import { willMarkRude } from '../../src/node/load-dictionary.js';
import { addRudeForms, loadRudeList } from '../../src/node/rude-words.js';
import { useTempDirectory } from '../support/files.js';
import { CLI_PATH } from '../support/processes.js';

const directory = useTempDirectory();
const require = createRequire(import.meta.url);
const LIST_NAMES = readdirSync('data/rude').map((file) => file.replace('.txt', ''));

const splitWords = (text) => text.split(' ');
const selectRude = (dictionary) => [...dictionary.words()].filter((word) => dictionary.lookUp(word).rude);
const loadList = (words, options) => loadDictionary(directory.write('list.txt', splitWords(words).join('\n')), options);
const readCorrections = (name, prefix) =>
  readWords(`rude/${name}.txt`).flatMap((entry) => (entry.startsWith(prefix) ? entry.slice(1) : []));

/** Compiles `source` with the command, whose cache is in the scratch directory. */
function compileSource(source) {
  const outputPath = join(directory.path, 'output.wgd');
  const env = { ...process.env, XDG_CACHE_HOME: join(directory.path, 'cache'), HOME: directory.path };
  execFileSync(process.execPath, [CLI_PATH, 'compile', source, outputPath], { env, stdio: 'pipe' });
  return Dictionary.fromBytes(readFileSync(outputPath));
}

function writeHunspell(name, entries) {
  directory.write(`${name}.aff`, 'SET UTF-8\nSFX S Y 1\nSFX S 0 s .\nPFX E Y 1\nPFX E 0 em .');
  return directory.write(`${name}.dic`, ['0', ...splitWords(entries)].join('\n'));
}

function findPackageFiles(code) {
  try {
    const basePath = join(dirname(require.resolve(`dictionary-${code}`)), 'index');
    return { aff: `${basePath}.aff`, dic: `${basePath}.dic`, name: code };
  } catch {
    return undefined;
  }
}

/** The forms of the rude stems in `dictionary-CODE`, without building the dictionary. */
async function generateRudeForms(code) {
  const { inflectStems } = await readHunspell(findPackageFiles(code), createLanguage({ locale: code }), {});
  return inflectStems((await loadRudeList(code)).stems);
}

describe('dictionary-es', () => {
  let spanish;
  beforeAll(() => {
    spanish = compileSource('es');
  });

  test('under the puzzle rules, PU/TA neither requires nor accepts PUTA', () => {
    const playPuta = (rules) => {
      const game = createGame(spanish, { tiles: 'PU/TA', rules }, 0);
      const isSolution = gameSolutions(game, spanish, 0).words.some(({ word }) => word === 'PUTA');
      return { isSolution, verdict: play(game, { type: 'word', word: 'puta' }, spanish, 0).verdict };
    };
    expect(playPuta('puzzle')).toMatchObject({ isSolution: false, verdict: { reason: 'not-a-word' } });
    expect(playPuta({ extends: 'puzzle', familySafe: false })).toMatchObject({
      isSolution: true,
      verdict: { accepted: true },
    });
  });

  test('packaged words, added words and their inflections are rude, and harmless words are not', () => {
    const rude = splitWords('puta putas mierdas coño puto joder jodieron polla cabrón');
    const harmless = splitWords('martillo infierno trío cono pollo fuelle empollas bisexual computa');
    expect([...rude, ...harmless].filter((word) => spanish.lookUp(word).rude)).toEqual(rude);
  });
});

test('dictionary-fr: inflections are rude, except homographs of harmless words', async () => {
  const language = createLanguage({ locale: 'fr' });
  const forms = await generateRudeForms('fr');
  const marked = new Set(addRudeForms(await loadRudeList('fr'), forms, language).map(language.normalize));
  const [rude, homographs] = [splitWords('CON CONS FOUTAIT EMMERDONS'), splitWords('FOUS TRINGLE TRONCHE')];
  expect(forms.map(language.normalize)).toEqual(expect.arrayContaining(homographs));
  expect([...rude, ...homographs, 'FOLLE'].filter((word) => marked.has(word))).toEqual(rude);
});

test('a Hunspell stem passes its mark to suffixed forms only, and an explicit list replaces it in the cache', () => {
  const path = writeHunspell('es_ES', 'polla/SE gato/S');
  const withRude = (text) => `${path},rude=${directory.write('rude.txt', text)}`;
  expect(selectRude(compileSource(path))).toEqual(['POLLA', 'POLLAS']);
  expect(selectRude(compileSource(withRude('gato')))).toEqual(['GATO']);
  expect(compileSource(withRude('')).marksRude).toBe(false);
  expect(selectRude(compileSource(path))).toEqual(['POLLA', 'POLLAS']);
});

test('an excluded form stays unmarked under accent folding', () => {
  directory.write('it_IT.aff', 'SET UTF-8\nSFX P Y 1\nSFX P a he a');
  const dictionary = compileSource(directory.write('it_IT.dic', '2\nchecca/P\nchecché'));
  expect(dictionary.lookUp('checché').spellings).toEqual(['checche', 'checché']);
  expect(selectRude(dictionary)).toEqual(['CHECCA']);
});

test('the bundled English words are not inflected further', () => {
  expect(selectRude(compileSource(writeHunspell('en_GB', 'willy/S')))).toEqual(['WILLY']);
});

test.each([
  ['cs', 'kurva', 'žrát'],
  ['da', 'pisse', 'knep'],
  ['de', 'Scheiße', 'Vögeln'],
  ['en-GB', 'shit', 'class'],
  ['es', 'joder', 'martillo'],
  ['fi', 'vittu', 'muna'],
  ['fr', 'con', 'folle'],
  ['hu', 'fasz', 'marha'],
  ['it', 'cazzo', 'pesce'],
  ['nb', 'faen', 'skitt'],
  ['nl', 'klootzak', 'kat'],
  ['nn', 'faen', 'skitt'],
  ['no', 'faen', 'skitt'],
  ['pl', 'kurwa', 'jajko'],
  ['pt-BR', 'caralho', 'cerveja'],
  ['ru', 'хуй', 'голый'],
  ['sv', 'fitta', 'sås'],
  ['tr', 'siktir', 'ama'],
])('a word list in %s marks %s but not %s', async (locale, rude, harmless) => {
  const dictionary = await loadList(`${rude} ${harmless}`, { locale });
  expect(selectRude(dictionary)).toEqual([dictionary.language.normalize(rude)]);
});

test.each([
  [{}, []],
  [{ name: 'es' }, ['PUTA']],
  [{ name: 'en' }, ['SHIT']],
  [{ locale: 'eo' }, []],
  [{ locale: 'es', rude: ['gato'] }, ['GATO']],
  [{ locale: 'es', rude: [] }, []],
])('a word list with the options %j marks %j, as willMarkRude predicts', async (options, expected) => {
  const dictionary = await loadList('gato puta shit', options);
  const predicted = await willMarkRude(join(directory.path, 'list.txt'), options);
  expect(selectRude(dictionary)).toEqual(expected);
  expect([dictionary.marksRude, predicted]).toEqual([expected.length > 0, expected.length > 0]);
});

test('willMarkRude takes the language from a Hunspell source, and reads a rude file', async () => {
  expect(await willMarkRude('es', { name: 'spanish' })).toBe(true);
  expect(await willMarkRude('he', {})).toBe(false);
  expect(await willMarkRude('es', { rude: directory.write('rude.txt', '') })).toBe(false);
});

test('a compiled dictionary keeps the marks that it was built with', async () => {
  const path = directory.write('es.wgd', Dictionary.fromWords(['puta'], { locale: 'es' }).toBytes());
  expect((await loadDictionary(path, { name: 'es' })).marksRude).toBe(false);
});

test('default marks change neither letter counts nor the roll of a plain seed', async () => {
  const words = 'casa gato mierda perro puta queso zumo';
  const marked = await loadList(words, { locale: 'es' });
  const unmarked = await loadList(words, { locale: 'es', rude: [] });
  expect(selectRude(marked)).toEqual(['MIERDA', 'PUTA']);
  expect(marked.letters).toEqual(unmarked.letters);
  expect(rollBoard(marked, { seed: 'a' }).tiles).toEqual(rollBoard(unmarked, { seed: 'a' }).tiles);
});

describe.each(LIST_NAMES)('data/rude/%s.txt', (name) => {
  test('every removed word is in naughty-words, no added word is, and no entry is repeated', () => {
    const packaged = new Set(require(`naughty-words/${name}.json`).map(createLanguage({ locale: name }).lowerCase));
    const entries = readWords(`rude/${name}.txt`);
    expect(readCorrections(name, '-').filter((word) => !packaged.has(word))).toEqual([]);
    expect(entries.filter((entry) => packaged.has(entry) || !/^[-!]?\p{Ll}+$/u.test(entry))).toEqual([]);
    expect(entries.filter((entry, index) => entries.indexOf(entry) !== index)).toEqual([]);
  });

  // Only es and fr are devDependencies. Another language is checked if its `dictionary-CODE` is installed.
  const codes = name === 'no' ? ['nb', 'nn'] : [name];
  const excludedForms = readCorrections(name, '!');
  if (excludedForms.length === 0 || !codes.every(findPackageFiles)) return;

  test('every excluded form is generated by a rude stem, and is not listed as rude', async () => {
    const { normalize } = createLanguage({ locale: name });
    const generated = new Set((await Promise.all(codes.map(generateRudeForms))).flat());
    const listed = new Set((await loadRudeList(name)).words.map(normalize));
    expect(excludedForms.filter((form) => !generated.has(form) || listed.has(normalize(form)))).toEqual([]);
  });
});
