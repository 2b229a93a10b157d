// Selects the page's language, and fetches its catalog alone.
import { matchLocale } from '../engine/messages/match-locale.js';
import type { Catalog } from '../engine/messages/translator.js';
import { loadItem } from './saved/storage.js';

/** Each catalog's locale, with its language's own name. The build defines it. */
declare const BUILT_LANGUAGES: Readonly<Record<string, string>>;
export const LANGUAGE_NAMES = BUILT_LANGUAGES;

const RETRY_DELAY_MS = 1500;

const findCatalogLocale = (tag: string): string | undefined => matchLocale(tag, Object.keys(LANGUAGE_NAMES));

/** The player's choice, or else the browser's first language that has a catalog. */
export const CATALOG_LOCALE =
  [loadItem('locale') ?? [], navigator.languages].flat().map(findCatalogLocale).find(Boolean) ?? 'en';

/** With the browser's region, such as `en-GB`, which decides the format of dates and numbers. */
export const LOCALE = navigator.languages.find((tag) => findCatalogLocale(tag) === CATALOG_LOCALE) ?? CATALOG_LOCALE;

/** Empty until `loadCatalog` has resolved. */
export const catalog: Catalog = {};

/** Retries until the server answers. */
export async function loadCatalog(): Promise<void> {
  for (;;) {
    try {
      const response = await fetch(`assets/messages-${CATALOG_LOCALE}.json`);
      if (response.ok) return void Object.assign(catalog, await response.json());
    } catch {
      // There is no text yet in which to report it.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
  }
}
