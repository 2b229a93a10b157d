export { defineWord, type Definition } from './definitions.js';
export { loadDictionary } from './load-dictionary.js';
export type { LoadOptions } from './load-options.js';
export { optimizeInParallel, type ParallelOptions } from './optimize.js';
export { listLocales, loadTranslator } from './translators.js';
