import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { buildDefinitions } from './build-definitions.js';
import { buildDictionaries } from './build-dictionaries.js';
import { buildPages } from './build-pages.js';
import { copyRudeWords } from './build-rude-words.js';
import { bundleModules } from './bundle-modules.js';

for (const directory of ['dist', 'build/js']) rmSync(directory, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/@typescript/native/bin/tsc', '--project', 'tsconfig.build.json'], {
  stdio: 'inherit',
});
await bundleModules();
chmodSync('dist/cli/main.js', 0o755);
// Precompiles the contract to JSON, since parsing YAML would take a fifth of the server's startup time.
writeFileSync('dist/contract.json', JSON.stringify(parse(readFileSync('openapi.yaml', 'utf8'))));
cpSync('src/locales', 'dist/locales', { recursive: true });
buildDictionaries('data', 'dist/dictionaries');
copyRudeWords('data', 'dist/rude-words');
buildDefinitions('dist/dictionaries/en.definitions.gz');
await buildPages();
