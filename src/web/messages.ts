// The page's text. `main.ts` loads the catalog first, so `t` also works at the top level of a module.
import type { ComponentChild } from 'preact';
import type english from '../locales/en.json';
import { getTextDirection } from '../engine/messages/direction.js';
import type { MessageFields } from '../engine/messages/message.js';
import { createTranslator, type Translator } from '../engine/messages/translator.js';
import { catalog, LOCALE } from './catalog.js';

export type MessageKey = keyof typeof english;

const translator = createTranslator(LOCALE, catalog);

export const t: (key: MessageKey, params?: Parameters<Translator['format']>[1]) => string = translator.format;

/** For a message with elements among its parameters. */
export const renderMessage: (key: MessageKey, params: Readonly<Record<string, ComponentChild>>) => ComponentChild =
  translator.formatParts;

export const PAGE_DIRECTION = getTextDirection(t('language'));

/** Wraps a name or a word in Unicode's bidi isolates if its direction would reorder the sentence around it. */
export const isolateText = (text: string): string =>
  getTextDirection(text) === 'ltr' && PAGE_DIRECTION === 'ltr' ? text : `\u2068${text}\u2069`;

/** The text of a verdict, an entry, a Board or a problem. A key with the prefix `page.` replaces the API's wording. */
export function formatMessage({ message = '', messageCode = '', messageParams = {} }: Partial<MessageFields>): string {
  const key = [`page.${messageCode}`, messageCode].find((candidate) => Object.hasOwn(catalog, candidate));
  const { word } = messageParams;
  return key ? translator.format(key, { ...messageParams, ...(word && { word: isolateText(String(word)) }) }) : message;
}
