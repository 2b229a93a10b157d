import { IntlMessageFormat } from 'intl-messageformat';
import { createSchema, isRecord, validate } from '../validation.js';
import type { Message, MessageFields } from './message.js';

/** ICU message patterns by code, such as the content of `wordgrid/locales/de.json`. */
export type Catalog = Readonly<Record<string, string>>;

export interface Translator {
  readonly locale: string;
  /** Returns `code` itself if the catalog lacks it, as it may if the server is of a later release. */
  readonly format: (code: string, params?: Readonly<Record<string, string | number | boolean>>) => string;
  /** For parameters that are not text, such as a page's elements. */
  readonly formatParts: <Part>(
    code: string,
    params: Readonly<Record<string, string | number | Part>>,
  ) => string | Part | (string | Part)[];
}

function isLanguageTag(value: unknown): boolean {
  try {
    return typeof value === 'string' && Intl.getCanonicalLocales(value).length > 0;
  } catch {
    return false;
  }
}

const localeSchema = createSchema<string>(isLanguageTag, 'a language tag such as "de"');
const catalogSchema = createSchema<Catalog>(isRecord, 'an object of ICU messages');
export const translatorSchema = createSchema<Translator>(
  (value) => isRecord(value) && typeof value.format === 'function',
  'from createTranslator or loadTranslator',
);

/** `locale` selects the plural rules and the format of numbers. */
export function createTranslator(locale: string, catalog: Catalog): Translator {
  validate(localeSchema, locale, '/locale');
  validate(catalogSchema, catalog, '/catalog');
  const formats = new Map<string, IntlMessageFormat>();
  const formatParts: Translator['formatParts'] = (code, params) => {
    if (!Object.hasOwn(catalog, code)) return code;
    if (!formats.has(code)) formats.set(code, new IntlMessageFormat(catalog[code]!, locale));
    return formats.get(code)!.format(params);
  };
  return { locale, formatParts, format: (code, params = {}) => String(formatParts(code, params)) };
}

export function toMessageFields({ code, params = {} }: Message, { format }: Translator): MessageFields {
  return { message: format(code, params), messageCode: code, messageParams: params };
}
