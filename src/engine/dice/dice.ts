import { toTile } from '../board/board.js';
import { readFace } from '../board/tiles.js';
import { LONG_WORD_LENGTH } from '../dictionary/dice-weights.js';
import type { Dictionary } from '../dictionary/dictionary.js';
import type { LetterInfo } from '../dictionary/layout.js';
import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { apportionFaces, deriveDice } from './derived.js';
import { getDiceLetters } from './dice-letters.js';
import { pickRandom, toShuffled, type Random } from './random.js';
import { RETAIL_DICE } from './retail.js';
import { parseFaces, type Dice } from './schema.js';

/** The rules that decide a roll's dice. */
export interface DiceRules {
  readonly dice: Dice;
  readonly size: number;
  readonly minLength: number;
  readonly plainQ: boolean;
}

export type Die = readonly string[];

/** The die of each cell followed by any unused dice, and the face that each cell shows. */
export interface Roll {
  readonly dice: Die[];
  readonly faces: string[];
}

export interface DiceSet {
  readonly dice: readonly Die[];
  /** True if each cell draws from a fixed letter distribution, so the dice are never shuffled. */
  readonly hasFixedPositions: boolean;
}

const A_TO_Z = /* @__PURE__ */ Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const FREQUENCY_FACES = 2000;
/** A letter with a smaller share of a list is there only for loanwords. */
const LOAN_LETTER_SHARE = 0.0005;

/** Returns three dice that repeat across the board: two with every letter, and one with the vowels. */
function createRandomLetterDice(letters: readonly LetterInfo[], { language, isEnglish }: Dictionary): Die[] {
  const total = letters.reduce((sum, { count }) => sum + count, 0);
  const alphabet = isEnglish
    ? A_TO_Z
    : letters.filter(({ count }) => count >= total * LOAN_LETTER_SHARE).map(({ letter }) => letter);
  const vowels = alphabet.filter(language.isVowel);
  return [alphabet, alphabet, vowels.length > 0 ? vowels : alphabet];
}

/** Parses custom or retail dice, and normalises their faces for the dictionary's language. */
function readDice(dice: Exclude<Dice, string>, { language }: Dictionary): Die[] {
  return dice.map(parseFaces).map((faces, index) => {
    if (faces.length === 0 || faces.length > LIMITS.dieFaces) {
      throw createInvalidOptionError(
        `/rules/dice/${index}`,
        `Die ${index + 1} must have 1 to ${LIMITS.dieFaces} faces.`,
      );
    }
    return faces.map((face) => {
      const tile = readFace(face, language);
      if (tile !== undefined) return tile;
      const message = `Die ${index + 1} has the face "${face.slice(0, 100)}": a face is 1 to ${LIMITS.tileLetters} letters, or #.`;
      throw createInvalidOptionError(`/rules/dice/${index}`, message);
    });
  });
}

function createNamedSet(
  name: Extract<Dice, string>,
  { size, minLength, plainQ }: DiceRules,
  dictionary: Dictionary,
): DiceSet {
  if (name !== 'derived' && name !== 'frequency' && name !== 'random') {
    return { dice: readDice(RETAIL_DICE[name], dictionary), hasFixedPositions: false };
  }
  const letters = getDiceLetters(dictionary, minLength);
  const dice =
    name === 'derived'
      ? deriveDice(letters, dictionary.language, size * size)
      : name === 'frequency'
        ? [apportionFaces(letters, ({ count }) => count, FREQUENCY_FACES)]
        : createRandomLetterDice(letters, dictionary);
  if (letters.length === 0 && name !== 'random') {
    throw createInvalidOptionError('/dictionary', 'The dictionary has no words to take letters from.');
  }
  return {
    dice: dice.map((die) => die.map((face) => toTile(face, plainQ))),
    hasFixedPositions: name !== 'derived',
  };
}

/** Cached because deriving dice takes many times longer than rolling them. */
const diceSetCache = new WeakMap<object, Map<string, DiceSet>>();

export function getDiceSet(rules: DiceRules, dictionary: Dictionary): DiceSet {
  const { dice } = rules;
  if (typeof dice !== 'string') return { dice: readDice(dice, dictionary), hasFixedPositions: false };
  let sets = diceSetCache.get(dictionary.letters);
  if (!sets) diceSetCache.set(dictionary.letters, (sets = new Map<string, DiceSet>()));
  const key = `${dice} ${dice === 'derived' ? rules.size : ''} ${rules.minLength < LONG_WORD_LENGTH} ${rules.plainQ}`;
  if (!sets.has(key)) sets.set(key, createNamedSet(dice, rules, dictionary));
  return sets.get(key)!;
}

/** Shuffles as many whole sets as `cells` need, and picks a face of each die that is on the board. */
export function rollDice({ dice: set, hasFixedPositions }: DiceSet, cells: number, random: Random): Roll {
  const all: Die[] = [];
  while (all.length < cells) all.push(...set);
  const dice = hasFixedPositions ? all : toShuffled(all, random);
  return { dice, faces: dice.slice(0, cells).map((die) => pickRandom(die, random)) };
}
