import { existsSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import type { LoadOptions } from '../node/load-options.js';

export type DictionaryFlag = LoadOptions & { readonly path: string };

export const DICTIONARY_HELP = `
A dictionary is [NAME=]SOURCE[,OPTION]...  The SOURCE is a word list, a Hunspell .dic file, or a language code
such as fr, after "npm install dictionary-fr". A NAME such as de or pt-BR gives a list's language (default: English).
  language=TAG    its language
  column=N        the column of a table with the words: a number, a title, or all
  common=PATH     mark common words, from a list of them or a frequency list
  rude=PATH       mark exactly these words as rude (default: the language's packaged list, if any)
  encoding=LABEL  of a list without a BOM, such as latin1 (default: utf-8)
  common-encoding=LABEL, rude-encoding=LABEL  the same for those files
  keep-accents    É and E are different letters
  fold-accents    É counts as E, in a language that does not fold by default
  no-names        leave out capitalised entries, as is done for Hunspell dictionaries
  keep-names      keep them
  affixes=N       take only the Hunspell forms with up to N affixes
  licence=TEXT    shown by GET /dictionaries`;

function parseOption(option: string): LoadOptions {
  const [key, value] = option.trim().split(/=(.*)/);
  if (key === 'language' && value) return { locale: value };
  if ((key === 'encoding' || key === 'common' || key === 'rude') && value) return { [key]: value };
  if (key === 'common-encoding' && value) return { commonEncoding: value };
  if (key === 'rude-encoding' && value) return { rudeEncoding: value };
  if ((key === 'column' || key === 'affixes') && value) return { [key]: /^\d+$/.test(value) ? Number(value) : value };
  if ((key === 'licence' || key === 'license') && value) return { licence: value };
  if (key === 'keep-accents' || key === 'fold-accents') return { foldAccents: key === 'fold-accents' };
  if (key === 'no-names' || key === 'keep-names') return { dropNames: key === 'no-names' };
  throw new InvalidArgumentError(`"${option}" is none of the options that --help lists for a dictionary.`);
}

/** Reads `[NAME=]PATH[,OPTION]...`. A path that exists may itself hold commas or an equals sign. */
export function parseDictionaryFlag(text: string): DictionaryFlag {
  const [, name, rest = text] = (existsSync(text) ? null : /^([A-Za-z0-9][\w.-]{0,63})=(.*)$/.exec(text)) ?? [];
  const parts = rest.split(',');
  const pathParts = parts.findLastIndex((_, index) => index === 0 || existsSync(parts.slice(0, index + 1).join())) + 1;
  const path = parts.slice(0, pathParts).join();
  if (path === '') throw new InvalidArgumentError('It has no path.');
  return parts
    .slice(pathParts)
    .reduce<DictionaryFlag>((flag, option) => ({ ...flag, ...parseOption(option) }), { path, name });
}
