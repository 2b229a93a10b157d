import crc32 from 'crc-32/crc32.js';
import { decode, encodeURI as encode } from 'js-base64';
import { createBoard, type Bonus, type Tiles } from '../board/board.js';
import { createBoardFromSuffixedTiles, addBonusSuffixes } from '../board/bonuses.js';
import { createInvalidOptionError, type WordgridError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { RulesInput } from '../rules/schema.js';
import { omitUndefinedFields, stringSchema, validate } from '../validation.js';
import type { Deal, Setup } from './state.js';

/** What a share code carries. `createGame` checks it as it checks any other options. */
export interface SharedGame {
  readonly tiles: Tiles;
  readonly rules: RulesInput;
  readonly timeLimit: number | null;
  readonly dictionary: string;
  readonly allowWords: readonly string[];
  readonly banWords: readonly string[];
  readonly bonuses?: readonly Bonus[];
  readonly requiredWords?: readonly string[];
  readonly spanningWord?: string;
  readonly refillSeed?: string;
}

// Version 1: "1", a base-36 CRC-32 of the body in seven digits, then the body: base64url of a JSON array of the
// fields. A comma between tiles is left out where each is one UTF-16 unit.
// Version 2 is the same, for a game with more: a tile may have a bonus suffix, and the required words may follow.
// Version 3 ends with an object of further options.
const VERSIONS = ['1', '2', '3'];
const BODY_OFFSET = 8;

type Fields = [
  tiles: string,
  rules: SharedGame['rules'],
  time: number | null,
  dictionary: string,
  allow: string,
  ban: string,
  required?: string | null,
  options?: Pick<SharedGame, 'spanningWord' | 'refillSeed'>,
];

const computeChecksum = (body: string): string => (crc32.bstr(body) >>> 0).toString(36).padStart(7, '0');
const joinRow = (row: readonly string[]): string =>
  row.every((tile) => tile.length === 1) ? row.join('') : row.join(',') + ',';
const splitList = (list: string): string[] => list.split(',').filter(Boolean);

export function createShareCode(
  { tiles, bonuses, refillSeed }: Pick<Deal, 'tiles' | 'bonuses' | 'refillSeed'>,
  setup: Setup,
): string {
  const { rules, timeLimit = null, dictionary, allowWords = [], banWords = [], requiredWords, spanningWord } = setup;
  const fields: Fields = [
    (bonuses ? addBonusSuffixes(createBoard(tiles, bonuses)) : tiles).map(joinRow).join('/'),
    rules,
    timeLimit,
    dictionary,
    allowWords.join(),
    banWords.join(),
  ];
  if (requiredWords) fields[6] = requiredWords.join();
  if (spanningWord ?? refillSeed) fields[7] = { spanningWord, refillSeed };
  const body = encode(JSON.stringify(fields));
  return (fields[7] ? '3' : bonuses || requiredWords ? '2' : '1') + computeChecksum(body) + body;
}

/** A tile is up to four letters of four bytes, a bonus suffix and a comma, and base64 makes three bytes into four characters. */
const MAX_TILES_LENGTH = Math.ceil((LIMITS.gameCells * (4 * LIMITS.tileLetters + 5) * 4) / 3);

/** Refuses a setup whose code, with any tiles, could be too long to send back in a request. */
export function checkShareable(setup: Setup, { refillSeed }: Deal): void {
  if (createShareCode({ tiles: [], refillSeed }, setup).length + MAX_TILES_LENGTH <= LIMITS.shareCodeLength) return;
  const getJsonLength = (field: keyof Setup): number => JSON.stringify(setup[field] ?? '').length;
  const [largest] = (['allowWords', 'banWords', 'requiredWords', 'rules'] as const).toSorted(
    (a, b) => getJsonLength(b) - getJsonLength(a),
  );
  const message = `"${largest}" is too long: the share code would pass its limit of ${LIMITS.shareCodeLength} characters.`;
  throw createInvalidOptionError(`/${largest}`, message);
}

const createShareCodeError = (cause: string): WordgridError =>
  createInvalidOptionError('/shareCode', `The share code ${cause}.`);

export function parseShareCode(text: string): SharedGame {
  const code = validate(stringSchema, text, '/shareCode').trim();
  const body = code.slice(BODY_OFFSET);
  if (code.slice(1, BODY_OFFSET) !== computeChecksum(body)) throw createShareCodeError('is damaged or cut short');
  if (!VERSIONS.includes(code.charAt(0))) throw createShareCodeError('is damaged, or comes from a later release');
  try {
    const [rows, rules, timeLimit, dictionary, allow, ban, required, options] = JSON.parse(decode(body)) as Fields;
    const { tiles, bonuses } = createBoardFromSuffixedTiles(
      rows.split('/').map((row) => (row.includes(',') ? splitList(row) : row.split(''))),
    );
    return {
      tiles,
      rules,
      timeLimit,
      dictionary: dictionary.trim(),
      allowWords: splitList(allow),
      banWords: splitList(ban),
      ...(bonuses && { bonuses }),
      ...(typeof required === 'string' && { requiredWords: splitList(required) }),
      ...omitUndefinedFields({ spanningWord: options?.spanningWord, refillSeed: options?.refillSeed }),
    };
  } catch {
    throw createShareCodeError('has a body that cannot be parsed');
  }
}
