// Spelling dictionaries: small ones written here, and npm's own through the server.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createApiClient } from '../support/api.js';
import { useTempDirectory } from '../support/files.js';
import { CLI_PATH, launchServer } from '../support/processes.js';

const folder = useTempDirectory();
const AFF = `SET UTF-8
FORBIDDENWORD !
NEEDAFFIX ~
ONLYINCOMPOUND _
KEEPCASE =
SFX S Y 1
SFX S 0 s .
PFX R Y 1
PFX R 0 re .
PFX L Y 1
PFX L 0 l' .`;
const DIC = ['9', 'chat/SL', 'lire/RS', 'relires/!', 'été', 'mur/S~', 'tra/_', 'km/=', 'Paris/S', 'a priori'].join(
  '\n',
);

const envOf = (more) => ({ ...process.env, XDG_CACHE_HOME: join(folder.path, 'cache'), HOME: folder.path, ...more });

function run(args, more) {
  try {
    return execFileSync(process.execPath, [CLI_PATH, ...args], {
      cwd: folder.path,
      env: envOf(more),
      stdio: 'pipe',
    }).toString();
  } catch (error) {
    return `${error.status} ${error.stderr}`;
  }
}

async function wordsOf(source, more) {
  const said = run(['compile', source, 'out.wgd'], more);
  if (!said.startsWith('out.wgd')) return said;
  const { loadDictionary } = await import('../../src/node/index.js');
  const dictionary = await loadDictionary(join(folder.path, 'out.wgd'));
  return `${dictionary.language.locale} ${[...dictionary.words()].join(' ')}`;
}

function writePair(name, aff = AFF, dic = DIC) {
  folder.write(`${name}.aff`, aff);
  return folder.write(`${name}.dic`, dic);
}

test('a .dic gives every form that stands alone, without names, symbols or forbidden forms', async () => {
  const path = writePair('fr_FR');
  expect(await wordsOf(path)).toBe('fr-FR CHAT CHATS ETE LIRE LIRES MURS RELIRE');
  expect(await wordsOf(`${path},affixes=0,keep-names`)).toBe('fr-FR CHAT ETE LIRE PARIS');
});

test('its own encoding is read, and German keeps its nouns', async () => {
  const path = writePair(
    'de_DE',
    'SET ISO8859-1\nSFX E Y 1\nSFX E 0 e .',
    Buffer.from('2\r\nBär/E\r\nUSA\r\n', 'latin1'),
  );
  expect(await wordsOf(path)).toBe('de-DE BÄR BÄRE');
});

test('KEEPCASE words stay, except the unit symbols of French', async () => {
  const path = writePair('nl_BE', AFF, '3\nmei/=S\njuni/=\nJuli/=');
  expect(await wordsOf(path)).toBe('nl-BE JUNI MEI MEIS');
});

test('without a SET line both files are Latin-1, unless encoding= names another', async () => {
  const [aff, dic] = ['SFX E Y 1\nSFX E 0 ö .', '1\r\nbär/E\r\n'];
  expect(await wordsOf(writePair('sv', Buffer.from(aff, 'latin1'), Buffer.from(dic, 'latin1')))).toBe('sv BÄR BÄRÖ');
  const path = writePair('sv', aff, dic);
  expect(await wordsOf(`${path},encoding=utf-8`)).toBe('sv BÄR BÄRÖ');
  expect(await wordsOf(path)).toMatch(/^2 .*no SET line.*encoding=utf-8/);
});

test('Korean entries and affixes in jamo, and a Persian affix with a non-joiner, make words', async () => {
  const korean = writePair('ko', 'SET UTF-8\nSFX A Y 1\nSFX A 0 \u11ab .', '1\n가/A'.normalize('NFD'));
  expect(await wordsOf(korean)).toBe('ko ㄱㅏ ㄱㅏㄴ');
  const persian = writePair('fa', 'SET UTF-8\nSFX A Y 1\nSFX A 0 \u200cها .', '1\nكتاب/A');
  expect(await wordsOf(persian)).toBe('fa کتاب کتابها');
});

test("a language code finds the working folder's package, or else the system's", async () => {
  mkdirSync(join(folder.path, 'system'));
  writePair('system/oc_FR', AFF, '1\nsystem');
  const DICPATH = join(folder.path, 'system');
  expect(await wordsOf('oc')).toMatch(/^2 .*npm install dictionary-oc/);
  expect(await wordsOf('oc', { DICPATH })).toBe('oc SYSTEM');
  mkdirSync(join(folder.path, 'node_modules/dictionary-oc'), { recursive: true });
  folder.write('node_modules/dictionary-oc/package.json', '{"name":"dictionary-oc","exports":"./index.js"}');
  folder.write('node_modules/dictionary-oc/index.js', '');
  writePair('node_modules/dictionary-oc/index', AFF, '1\npackage');
  expect(await wordsOf('oc', { DICPATH })).toBe('oc PACKAGE');
});

test('the cache follows the files, and survives damage and a folder that cannot be written', async () => {
  const own = { XDG_CACHE_HOME: join(folder.path, 'own') };
  expect(await wordsOf(writePair('it', AFF, '1\nuno'), own)).toBe('it UNO');
  const path = writePair('it', AFF, '1\ndue');
  expect(await wordsOf(path, own)).toBe('it DUE');
  const cache = join(own.XDG_CACHE_HOME, 'wordgrid');
  for (const file of process.platform === 'linux' ? readdirSync(cache) : [])
    writeFileSync(join(cache, file), 'damaged');
  expect([await wordsOf(path, own), await wordsOf(path, { XDG_CACHE_HOME: path })]).toEqual(['it DUE', 'it DUE']);
});

test('a missing .aff, and too many forms, get advice that works', async () => {
  expect(await wordsOf(folder.write('plain.dic', 'cat'))).toMatch(/^2 .*needs .*plain.aff beside it/);
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const endings = letters.flatMap((first) => letters.map((second) => first + second));
  const rules = (kind, flag) => [
    `${kind} ${flag} Y ${endings.length}`,
    ...endings.map((affix) => `${kind} ${flag} 0 ${affix} .`),
  ];
  const path = writePair(
    'fi',
    [...rules('SFX', 'S'), ...rules('PFX', 'P')].join('\n'),
    ['0', ...Array(20_000).fill('talo/PS')].join('\n'),
  );
  expect(await wordsOf(path)).toMatch(/^2 .*more than 8 million forms.*affixes=0/);
  expect(await wordsOf(`${path},affixes=0`)).toBe('fi TALO');
});

test('French and Hebrew serve and play from their packages, and a second start builds nothing', async () => {
  const common = folder.write('counts.txt', 'maison 900\nchat 800');
  const start = () =>
    launchServer(['--dictionary', `fr,common=${common}`, '--dictionary', 'he,affixes=0'], { env: envOf() });
  const first = await start();
  await first.stop();
  const second = await start();
  try {
    expect([first, second].map((server) => /building fr, once: 50%/.test(server.getOutput()))).toEqual([true, false]);
    const api = createApiClient(second.url);
    const lookUp = async (word) => (await api.get(`/dictionaries/fr/words/${encodeURIComponent(word)}`)).body;
    expect(await Promise.all(['maison', 'mangeassions', 'élève', 'Toulouse'].map(lookUp))).toMatchObject([
      { valid: true, common: true, definitions: [] },
      { valid: true, common: false },
      { display: 'élève', spellings: ['élevé', 'élève'] },
      { valid: false },
    ]);
    for (const dictionary of ['fr', 'he']) {
      const { apiPath } = await api.createGame({ dictionary });
      const { word, display = word } = (await api.get(`${apiPath}/solutions`)).body.words.at(-1);
      expect((await api.post(`${apiPath}/paths`, { word: display })).body.accepted).toBe(true);
    }
    expect((await api.get('/dictionaries')).body.dictionaries[3]).toMatchObject({
      name: 'fr',
      language: 'fr',
      licence: 'MPL-2.0',
    });
  } finally {
    await second.stop();
  }
}, 240_000);
