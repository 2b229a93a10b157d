import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';

const MAX_LENGTHS = { name: LIMITS.nameLength, title: LIMITS.titleLength };
/** Bidirectional overrides, which come with pasted names and would reverse the text next to them. */
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;
/** Unicode's ignorable characters, and the symbols and marks that fonts draw as blanks, such as the empty Braille cell. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc\u{13441}\u{13442}\u{1d159}]/gu;
/** A space, a format character or a combining mark shows nothing by itself. */
const VISIBLE = /[^\s\p{Cf}\p{M}]/u;
const CONTROL = /[\p{Cc}\p{Cs}]/u;

export const removeInvisibleCharacters = (text: string): string => text.replace(INVISIBLE, '');

/** A player's name or a puzzle's title, without the space around it. Its length has been checked with its form. */
export function cleanName(text: string, option: 'name' | 'title' = 'name'): string {
  const name = text.replace(DIRECTION_OVERRIDES, '').trim();
  if (VISIBLE.test(removeInvisibleCharacters(name)) && !CONTROL.test(name)) return name;
  throw createInvalidOptionError(
    `/${option}`,
    `A ${option} has 1 to ${MAX_LENGTHS[option]} visible characters, and no control characters.`,
    { code: `error.${option}-blank` },
  );
}

/** Names have the same normal form if they differ only in letter case, spacing, or invisible characters. */
const normalizeName = (name: string): string =>
  removeInvisibleCharacters(name.normalize('NFKC')).replace(/\s+/g, ' ').trim().toLowerCase();

/** A second Blue is Blue 2. A long name is cut to make room for its number. */
export function makeNameUnique(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(normalizeName));
  let unique = name;
  for (let number = 2; taken.has(normalizeName(unique)); number++) {
    const maxBaseLength = LIMITS.nameLength - ` ${number}`.length;
    unique = `${Array.from(name).slice(0, maxBaseLength).join('')} ${number}`;
  }
  return unique;
}
