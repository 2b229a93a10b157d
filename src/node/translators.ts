// The package's message catalogs.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createInvalidOptionError } from '../engine/errors.js';
import { ENGLISH } from '../engine/messages/english.js';
import { matchLocale } from '../engine/messages/match-locale.js';
import { createTranslator, type Catalog, type Translator } from '../engine/messages/translator.js';
import { resolvePackagePath } from './package-files.js';

const translators = new Map([[ENGLISH.locale, ENGLISH]]);
let locales: readonly string[] | undefined;

/** The languages that have a catalog, with the default first. */
export function listLocales(): readonly string[] {
  return (locales ??= [
    ...new Set([
      ENGLISH.locale,
      ...readdirSync(resolvePackagePath('dist/locales')).map((file) => basename(file, '.json')),
    ]),
  ]);
}

/** `locale` is a language tag, such as `de` or `de-CH`. */
export function loadTranslator(locale: string): Translator {
  const match = matchLocale(String(locale), listLocales());
  if (match === undefined)
    throw createInvalidOptionError(
      '',
      `There are no messages for the locale "${String(locale).slice(0, 40)}". The locales are ${listLocales().join(', ')}.`,
    );
  return translators.getOrInsertComputed(match, () =>
    createTranslator(
      match,
      JSON.parse(readFileSync(resolvePackagePath(`dist/locales/${match}.json`), 'utf8')) as Catalog,
    ),
  );
}
