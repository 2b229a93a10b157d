// Keeps rude names off dailies and family-safe games. Real names often contain a rude substring (Fukuda, Dickinson),
// so most matches count only as a whole word or as part of a compound.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher, type MatchPayload } from 'obscenity';
import type { Dictionary } from '../../engine/dictionary/dictionary.js';
import { createInvalidOptionError } from '../../engine/errors.js';
import { removeInvisibleCharacters } from '../../engine/game/names.js';
import type { Setup } from '../../engine/game/state.js';
import { resolveRules } from '../../engine/rules/rules.js';
import type { Caller } from '../limits/caller.js';
import { ALLOWED_NAMES, AMBIGUOUS_NAMES, EXTRA_RUDE_WORDS, NAME_PARTICLES } from './name-lists.js';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Terms of `obscenity` that count inside any word, if the match has at least four letters. */
const UNAMBIGUOUS_TERMS = new Set(['fuck', 'nigger', 'cunt', 'bitch', 'whore', 'dildo', 'blowjob', 'pussy']);
/** Bounds the search for everyday words around a match. */
const MAX_COMPOUND_LENGTH = 24;
const SUFFIX = /^(?:|e?[sz]|ers?|ed|ing?|y|ies)$/;
const LOOK_ALIKES: Readonly<Record<string, string>> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', '@': 'a', $: 's' };

export interface NameContext {
  /** The game's dictionary, whose rude words count beside the English ones. */
  readonly dictionary: Dictionary;
  readonly english: Dictionary;
}

/** The words of a name in lower case: as spaced, as split at capitals and digits, and where single letters spell one. */
function splitIntoWords(name: string): string[] {
  const text = removeInvisibleCharacters(name.normalize('NFKC'));
  const spacedWords = text.match(/[\p{L}\p{M}\p{N}@$*]+(?:![\p{L}\p{M}]+)*|\p{Emoji_Presentation}/gu) ?? [];
  const parts = text.match(/\p{Lu}?[\p{Ll}\p{M}]{3,}|\p{Lu}{3,}(?!\p{Ll})/gu) ?? [];
  const spelledOut = text.match(/(?<![\p{L}\p{N}])(?:[\p{L}\p{N}][^\p{L}\p{N}]+){2,}[\p{L}\p{N}](?!\p{L})/gu) ?? [];
  const joined = spelledOut.map((letters) => letters.replace(/[^\p{L}\p{N}]/gu, ''));
  return [...spacedWords, ...parts, ...joined].filter((word) => /\D/.test(word)).map((word) => word.toLowerCase());
}

const isCommonWord = (text: string, english: Dictionary): boolean =>
  text.length >= 3 && english.lookUp(text)?.common === true;

/** Whether `text` is empty, or one or two everyday words, perhaps with "i" or "my" among them. */
function isEverydayPhrase(text: string, english: Dictionary): boolean {
  const isWord = (part: string): boolean =>
    /^(?:|my|ur|x{2,})$/.test(part) || isCommonWord(part.replace(/^i(?=l)/, ''), english);
  return Array.from(text + ' ', (_, index) => isWord(text.slice(0, index)) && isWord(text.slice(index))).includes(true);
}

function isCompound(word: string, start: number, end: number, english: Dictionary): boolean {
  if (word.length > MAX_COMPOUND_LENGTH) return false;
  const suffix = word.slice(end);
  return isEverydayPhrase(word.slice(0, start), english) && (SUFFIX.test(suffix) || isEverydayPhrase(suffix, english));
}

function isRudeMatch(word: string, match: MatchPayload, english: Dictionary): boolean {
  const term = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata!.originalWord;
  return (
    (UNAMBIGUOUS_TERMS.has(term) && match.matchLength >= 4) ||
    isCompound(word, match.startIndex, match.endIndex + 1, english)
  );
}

/** Replaces look-alike symbols, and collapses a letter that is repeated three times or more. */
const removeDisguise = (word: string): string =>
  word.replace(/[01345@$]/g, (symbol) => LOOK_ALIKES[symbol]!).replace(/(.)\1{2,}/gu, '$1');

function isRudeWord(word: string, { dictionary, english }: NameContext): boolean {
  if (ALLOWED_NAMES.has(word)) return false;
  if (EXTRA_RUDE_WORDS.test(word)) return true;
  for (const list of new Set([dictionary, english])) {
    // A word of the game's language, such as the Swedish SLUT, is not judged by English.
    if (list.marksRude && list.has(word)) return list.offensive!.has(word);
    if (list.offensive?.has(removeDisguise(word))) return true;
  }
  return matcher.getAllMatches(word).some((match) => isRudeMatch(word, match, english));
}

function isRudeName(name: string, context: NameContext): boolean {
  const words = splitIntoWords(name);
  const rudeWords = words.filter((word) => isRudeWord(word, context));
  const isNamePart = (word: string): boolean =>
    NAME_PARTICLES.has(word) ||
    (/^\p{L}{3,}$/u.test(word) && !rudeWords.includes(word) && !isCommonWord(word, context.english));
  return rudeWords.some((word) => !AMBIGUOUS_NAMES.has(word) || !words.some(isNamePart));
}

/** Throws a 400 if `name` is rude. A caller with the API key may set any name. */
export function checkNameNotRude(name: string, context: NameContext, { isTrusted }: Pick<Caller, 'isTrusted'>): void {
  if (isTrusted || !isRudeName(name, context)) return;
  throw createInvalidOptionError(
    '/name',
    'This game is family-safe, and that name contains a rude word. Choose another name.',
    { code: 'error.name-rude' },
  );
}

/** The same if the setup asks for `familySafe`, whether or not its dictionary marks rude words. */
export function checkNameAllowed(
  name: string,
  setup: Setup,
  context: NameContext,
  caller: Pick<Caller, 'isTrusted'>,
): void {
  if (resolveRules(setup.rules).familySafe) checkNameNotRude(name, context, caller);
}
