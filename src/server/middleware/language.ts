import type { Response } from 'express';
import { ENGLISH } from '../../engine/messages/english.js';
import type { Translator } from '../../engine/messages/translator.js';
import { listLocales, loadTranslator } from '../../node/translators.js';

/** Selects a language by `Accept-Language`, and names it in the headers. Call it only for a reply that has messages. */
export function negotiateLanguage(response: Response): Translator {
  const { req: request } = response;
  const locale = request.headers['accept-language'] && request.acceptsLanguages([...listLocales()]);
  const translator = locale ? loadTranslator(locale) : ENGLISH;
  if (!response.headersSent) response.vary('Accept-Language').setHeader('Content-Language', translator.locale);
  return translator;
}
