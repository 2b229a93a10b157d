import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** What each layer may import, beside itself. */
const LAYERS = {
  engine: [],
  contract: [],
  node: ['engine'],
  database: ['engine', 'node'],
  server: ['engine', 'contract', 'node', 'database'],
  client: ['engine', 'contract'],
  cli: ['engine', 'node', 'database', 'server'],
  web: ['engine', 'client'],
};
/** The folders of a layer, in order. Each may import those before it. */
const FOLDERS = {
  engine: ['messages', 'dictionary', 'board', 'dice', 'rules', 'solver', 'generator', 'game'],
  server: ['limits', 'workers', 'repositories', 'views', 'events', 'services', 'middleware', 'routes'],
};
const IN_BROWSERS = ['engine', 'contract', 'client', 'web'];
const KNOW_REQUESTS = ['middleware', 'routes'];

const ban = (folders, message) => ({ regex: `^(\\.\\./)+(${folders.join('|')})/`, message });

function importRules(layer, folder) {
  const allowed = LAYERS[layer];
  const others = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const later = folder ? FOLDERS[layer].slice(FOLDERS[layer].indexOf(folder) + 1) : [];
  const patterns = [
    ban(others, `${layer} may import only: ${allowed.join(', ') || 'itself'}.`),
    later.length > 0 && ban(later, `${folder} may not import ${later.join(', ')}.`),
    IN_BROWSERS.includes(layer) && { group: ['node:*'], message: 'This code must run in a browser.' },
    folder &&
      !KNOW_REQUESTS.includes(folder) && {
        group: ['express', 'node:http'],
        message: 'Only middleware and routes know of requests.',
      },
  ];
  return {
    files: [`src/${layer}/${folder ? `${folder}/` : ''}**/*.{ts,tsx}`],
    rules: {
      'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }],
      ...(IN_BROWSERS.includes(layer) && { 'no-restricted-globals': ['error', 'process', 'Buffer'] }),
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'build', 'src/contract/openapi.ts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { process: 'readonly', Buffer: 'readonly', console: 'readonly' } },
  },
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // The memory store has the same asynchronous interface as Redis.
      '@typescript-eslint/require-await': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'max-lines': ['error', 250],
      eqeqeq: 'error',
    },
  },
  {
    files: ['test/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'Await it, or its test cannot fail.',
        },
      ],
    },
  },
  Object.keys(LAYERS).map((layer) => importRules(layer)),
  Object.entries(FOLDERS).flatMap(([layer, folders]) => folders.map((folder) => importRules(layer, folder))),
  {
    files: ['src/engine/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'The time is passed in.' },
        { object: 'Math', property: 'random', message: 'Randomness comes from a seed.' },
      ],
    },
  },
);
