import catalog from '../../locales/en.json' with { type: 'json' };
import { createTranslator, type Translator } from './translator.js';

/** The default language. The page must not import this, since it fetches its own catalog. */
export const ENGLISH: Translator = createTranslator('en', catalog);
