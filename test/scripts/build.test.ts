import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDictionaries } from '../../scripts/build-dictionaries.js';
import { Dictionary } from '../../src/engine/index.js';
import { useTempDirectory } from '../support/files.js';

const folder = useTempDirectory();

test('lists with CRLF line ends build the same dictionaries', () => {
  const [plain, windows] = ['\n', '\r\n'].map((end, index) => {
    for (const language of ['en', 'nl']) mkdirSync(join(folder.path, language), { recursive: true });
    for (const file of ['en/words.txt', 'en/common.txt', 'nl/words.txt', 'nl/common.txt'])
      folder.write(file, `cat${end}dog${end}`);
    for (const file of ['en/rude.txt', 'nl/rude.txt']) folder.write(file, `dog${end}`);
    buildDictionaries(folder.path, join(folder.path, String(index)));
    return readFileSync(join(folder.path, String(index), 'en.wgd'));
  });
  expect([windows, Dictionary.fromBytes(windows).lookUp('cat').common]).toEqual([plain, true]);
});

test("the package's scripts use nothing that only a Unix shell has", () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.values(scripts).filter((script) => /(^|&& )(\w+=|rm |cp |\.\/)|[$'`]/.test(script))).toEqual([]);
});
