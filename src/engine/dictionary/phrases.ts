import type { Language } from './language.js';

/** White space, hyphens, apostrophes, and the invisible characters that word processors put in and around words. */
const OMITTED_CHARACTERS = /[\s\p{Pd}'‘’ʻʼ`´′＇׳\u00ad\u200b-\u200f\u2060]/gu;

/** Removes the characters that a user's own word may contain but that get no tile. */
export const joinPhrase = (text: string): string => text.replace(OMITTED_CHARACTERS, '');

/** The letters of a user's own word on the grid: `ice cream` is ICECREAM. Not for the entries of a dictionary. */
export const normalizePhrase = (text: string, language: Pick<Language, 'normalize'>): string =>
  language.normalize(joinPhrase(text));

/** Trims `text`, and replaces each run of white space in it with one space. */
export const collapseSpaces = (text: string): string => text.replace(/\s+/g, ' ').trim();
