// English definitions, from a table that `scripts/build-definitions.ts` makes.
// The table is sorted lines of a word in lower case and its senses, split by tabs. A sense is `PART text`, or
// `PART =lemma` for that lemma's own senses as that part of speech.
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { checkDictionary, type Dictionary } from '../engine/dictionary/dictionary.js';
import { createLanguage } from '../engine/dictionary/language.js';
import { resolvePackagePath } from './package-files.js';

export interface Definition {
  /** The word that is defined: `run` for RAN. */
  readonly lemma: string;
  readonly partOfSpeech:
    | 'noun'
    | 'verb'
    | 'adjective'
    | 'adverb'
    | 'pronoun'
    | 'determiner'
    | 'preposition'
    | 'conjunction'
    | 'interjection';
  readonly text: string;
}

const [TAB, LINE_END] = [9, 10];
const ENGLISH = createLanguage();

let loading: Promise<Buffer> | undefined;

function loadTable(): Promise<Buffer> {
  loading ??= readFile(resolvePackagePath('dist/dictionaries/en.definitions.gz')).then(promisify(gunzip));
  // The next call tries again.
  loading.catch(() => (loading = undefined));
  return loading;
}

/** A binary search in the bytes, so that the table needs no parsing and no more memory than its text. */
function findSenses(table: Buffer, lemma: string): Definition[] {
  for (let [low, high] = [0, table.length]; low < high;) {
    const start = table.subarray(0, (low + high) >> 1).lastIndexOf(LINE_END) + 1;
    const end = table.indexOf(LINE_END, start);
    const key = table.toString('latin1', start, table.indexOf(TAB, start));
    if (key < lemma) low = end + 1;
    else if (key > lemma) high = start;
    else
      return table
        .toString('utf8', start + key.length + 1, end)
        .split('\t')
        .map((sense) => readSense(lemma, sense));
  }
  return [];
}

function readSense(lemma: string, sense: string): Definition {
  const space = sense.indexOf(' ');
  return { lemma, partOfSpeech: sense.slice(0, space) as Definition['partOfSpeech'], text: sense.slice(space + 1) };
}

const isReference = ({ text }: Definition): boolean => text.startsWith('=');

/** The senses of a word of an English dictionary, the most usual first. Other words have none. */
export async function defineWord(dictionary: Dictionary, text: string): Promise<Definition[]> {
  if (!checkDictionary(dictionary).has(text) || !dictionary.isEnglish) return [];
  const table = await loadTable();
  return findSenses(table, ENGLISH.normalize(text.trim()).toLowerCase()).flatMap((sense) =>
    isReference(sense)
      ? findSenses(table, sense.text.slice(1)).filter(
          (own) => own.partOfSpeech === sense.partOfSpeech && !isReference(own),
        )
      : sense,
  );
}
