import type { Board } from '../board/board.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import type { Language } from '../dictionary/language.js';
import { mayHaveClusters, countCodePoints } from '../dictionary/letters.js';
import { hasOverrides, indexOverrides, type OverrideIndex, type WordOverrides } from '../dictionary/overrides.js';
import { joinPhrase, normalizePhrase } from '../dictionary/phrases.js';
import type { WordEntry } from '../dictionary/word-graph.js';
import { createInvalidOptionError } from '../errors.js';
import { isBonusWord } from '../rules/required.js';
import type { RuledBoard } from '../rules/ruled-board.js';
import { isWordAllowed, resolveRules, type Rules } from '../rules/rules.js';
import { getTileValues } from '../rules/values.js';
import { computeBoardTotals, type WordTotals } from '../solver/totals.js';
import { getCurrentBoard, type Deal, type FoundWord, type Game, type Setup } from './state.js';

/**
 * The rules and the dictionary of a game, with its overrides. Moves, solutions, hints and totals all use this, so
 * they cannot disagree.
 */
export interface GameContext {
  readonly rules: Rules;
  readonly language: Language;
  /** With the game's allowed, banned and required words. */
  readonly dictionary: Dictionary;
  /** The dictionary without them. */
  readonly base: Dictionary;
  readonly checksum: number;
}

interface CheckedSetup {
  readonly base: Dictionary;
  readonly rules: Rules;
  overrides?: OverrideIndex;
}

/**
 * Caches validated rules and word lists by setup, since validation would take most of a move's time. An entry is
 * about as large as its setup, and holds no compiled words.
 */
const checkedSetups = new WeakMap<Setup, CheckedSetup>();

/**
 * A required word whose marks once counted as letters, such as क्षति, may now be below `minLength`. The limit drops to
 * its length, so that stored games, puzzles and share codes can still be finished.
 */
function resolveSetupRules(setup: Setup, base: Dictionary): Rules {
  const rules = resolveRules(setup.rules, base);
  const texts = setup.requiredWords ?? setup.pinnedWords?.words.split(',') ?? [];
  const lengths = texts
    .filter(mayHaveClusters)
    .map((text) => normalizePhrase(text, base.language))
    .filter((word) => countCodePoints(word) >= rules.minLength)
    .map(base.language.countLetters);
  const minLength = lengths.reduce((shortest, length) => Math.min(shortest, length), rules.minLength);
  return minLength === rules.minLength ? rules : resolveRules({ ...rules, minLength }, base);
}

function checkSetup(setup: Setup, base: Dictionary): CheckedSetup {
  if (checkedSetups.get(setup)?.base !== base)
    checkedSetups.set(setup, { base, rules: resolveSetupRules(setup, base) });
  return checkedSetups.get(setup)!;
}

/** Pinned words take effect only under another edition of the dictionary, since the rules select them under their own. */
const usesPinnedWords = ({ pinnedWords }: Setup, { checksum }: Dictionary): boolean =>
  pinnedWords !== undefined && pinnedWords.checksum !== checksum;

const getOverrides = (setup: Setup, base: Dictionary): WordOverrides =>
  usesPinnedWords(setup, base) ? { ...setup, requiredWords: setup.pinnedWords!.words.split(',') } : setup;

export function getContext(setup: Setup, base: Dictionary): GameContext {
  const { checksum, language } = base;
  if (typeof setup.rules === 'string' && !hasOverrides(setup) && !usesPinnedWords(setup, base)) {
    return { rules: resolveRules(setup.rules, base), language, dictionary: base, base, checksum };
  }
  const checked = checkSetup(setup, base);
  return {
    rules: checked.rules,
    language,
    base,
    checksum,
    // Lazy, since a view needs no word lists.
    get dictionary() {
      return base.withIndex(
        (checked.overrides ??= indexOverrides(getOverrides(setup, base), base.overrides, language)),
      );
    },
  };
}

/** Accepts the game's own list under any name, or another edition: a list with the same name and language. */
export function checkDictionaryMatches({ setup, deal }: Game, dictionary: Dictionary): void {
  const { name, language, checksum } = dictionary;
  if (checksum === deal.checksum || (name === setup.dictionary && (setup.language ?? language.code) === language.code))
    return;
  const own = `"${setup.dictionary}"${setup.language === undefined ? '' : ` (${setup.language})`}`;
  throw createInvalidOptionError(
    '/dictionary',
    `This game uses the dictionary ${own}, not "${name}" (${language.code}).`,
  );
}

/** Totals under another edition of the dictionary. Each move and view needs them, and they take a search. */
const recomputedTotals = new WeakMap<Deal, Pick<Deal, 'checksum' | 'totals'>>();

/** The stored totals, unless the dictionary has changed since the deal. */
export function getTotals({ deal }: Game, context: GameContext): Readonly<WordTotals> {
  const { checksum, rules } = context;
  if (checksum === deal.checksum) return deal.totals;
  if (recomputedTotals.get(deal)?.checksum !== checksum) {
    recomputedTotals.set(deal, {
      checksum,
      totals: computeBoardTotals({ board: deal, dictionary: context.dictionary, rules }),
    });
  }
  return recomputedTotals.get(deal)!.totals;
}

const hasHangulSyllable = ({ tiles }: Board): boolean =>
  tiles.some((row) => row.some((tile) => tile >= '가' && tile <= '힣'));

/** The round's current board. Another edition of the dictionary may fold letters that were still apart when it was dealt. */
export function getBoardWithRules(game: Game, { checksum, language, rules, base }: GameContext): Board & RuledBoard {
  const board = getCurrentBoard(game);
  // An earlier release dealt a game's own Korean words as syllables, under any dictionary.
  const isNormalized = checksum === game.deal.checksum && !(hasOverrides(game.setup) && hasHangulSyllable(board));
  const tiles = isNormalized ? board.tiles : board.tiles.map((row) => row.map(language.normalize));
  const { rows, cols, bonuses, cover } = board;
  return { rows, cols, tiles, bonuses, cover, values: getTileValues(board, rules.scoring, base), language, rules };
}

/**
 * Found words as they count towards the totals. Under another edition of the dictionary, a word keeps its points, but
 * may have left the list, or be required no longer.
 */
export function reclassifyFoundWords(
  words: readonly FoundWord[],
  { deal }: Game,
  context: GameContext,
): readonly FoundWord[] {
  if (context.checksum === deal.checksum) return words;
  const { dictionary, rules } = context;
  return words.flatMap((found) => {
    const entry = dictionary.lookUp(found.word);
    return entry && isWordAllowed(rules, entry)
      ? { ...found, bonus: isBonusWord(entry, rules, dictionary) || undefined }
      : [];
  });
}

/** Cached, since every word of a board is looked up. */
const includedWordIndexes = new WeakMap<readonly string[], Map<string, string>>();

function indexIncludedWords(include: readonly string[], { language }: GameContext): Map<string, string> {
  if (!includedWordIndexes.has(include))
    includedWordIndexes.set(
      include,
      new Map(include.toReversed().map((text) => [normalizePhrase(text, language), text])),
    );
  return includedWordIndexes.get(include)!;
}

/** For a phrase, or a word with several spellings, applies the one that `target.include` gave. */
export function applyRequestedSpelling<Entry extends WordEntry>(
  entry: Entry,
  { target }: Setup,
  context: GameContext,
): Entry {
  const plantedText = target?.include && indexIncludedWords(target.include, context).get(entry.word);
  if (plantedText === undefined) return entry;
  if (joinPhrase(plantedText) !== plantedText) return { ...entry, display: plantedText };
  return entry.spellings ? { ...entry, ...context.dictionary.lookUp(plantedText) } : entry;
}
