// Parses individual tiles. A tile keeps its bonus suffix, as in `A:TL`.
import { formatWord } from '../dictionary/hangul.js';
import { isSpellable, MAX_TILE_CODE_POINTS, WILDCARD, type Language } from '../dictionary/language.js';
import { countCodePoints } from '../dictionary/letters.js';
import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Message } from '../messages/message.js';
import { BLOCKED, createBoard, toTile, type Board, type Tiles } from './board.js';
import { splitBonusSuffix } from './bonuses.js';
import { checkSize } from './validation.js';

export const TOO_LARGE_MESSAGE: Message = { code: 'error.board-too-large', params: { limit: LIMITS.boardCells } };
const createTileMessage = (text: string): Message => ({
  code: 'error.board-character',
  params: { text: String(text).slice(0, 100) },
});

/** How letters in text become tiles. */
export interface TileReader {
  readonly language: Language;
  readonly plainQ: boolean;
  /** Whether the letters Q and U, side by side in a run, make one tile. */
  readonly joinQu: boolean;
}

/** Whether normalised text fits on one tile. A Korean syllable counts as one letter here. */
function isTileText(text: string, { countLetters }: Language): boolean {
  const isShort =
    text.length <= LIMITS.tileLetters ||
    (countCodePoints(text) <= MAX_TILE_CODE_POINTS && countLetters(formatWord(text)) <= LIMITS.tileLetters);
  return isShort && isSpellable(text);
}

/** A die's face, taken literally and normalised, or undefined if the text is none. */
export function readFace(text: string, language: Language): string | undefined {
  const tile = language.normalize(text.trim());
  if (tile === BLOCKED || tile === '.') return BLOCKED;
  return isTileText(tile, language) ? tile : undefined;
}

/** The same for a tile of a board, which may be a wildcard and may have a bonus suffix. */
function readTile(text: string, language: Language): string | undefined {
  const [face, suffix] = splitBonusSuffix(text.trim());
  const tile = face === WILDCARD ? face : readFace(face, language);
  return tile && tile + suffix;
}

/** A board from rows of tiles that are taken literally. */
export function readTileRows(rows: Tiles, language: Language): Board {
  const cols = rows[0]!.length;
  checkSize(rows.length, cols, LIMITS.boardCells, '/tiles');
  return createBoard(
    rows.map((line, row) => {
      const pointer = `/tiles/${row}`;
      if (line.length !== cols)
        throw createInvalidOptionError(pointer, `Row ${row + 1} has ${line.length} tiles, but row 1 has ${cols}.`, {
          code: 'error.board-row-length',
          params: { row: row + 1, count: line.length, otherRow: 1, expected: cols },
        });
      return line.map((text, col) => {
        const tile = readTile(text, language);
        if (tile !== undefined) return tile;
        const expected = `a tile is 1 to ${LIMITS.tileLetters} letters, ? for a wildcard, or # for a blocked cell`;
        const message = `Row ${row + 1} has ${JSON.stringify(text)} as tile ${col + 1}: ${expected}.`;
        throw createInvalidOptionError(`${pointer}/${col}`, message, createTileMessage(text));
      });
    }),
  );
}

/**
 * The tiles of a run of letters. A letter that normalises to two, as ß does, is still one tile, but a Korean
 * syllable gives a tile for each jamo, since a keyboard composes jamo as they are typed.
 * `label` names the run in an error, such as `Row 2`.
 */
export function readRunTiles(letters: string | readonly string[], label: string, reader: TileReader): string[] {
  const { language, plainQ, joinQu } = reader;
  const tiles: string[] = [];
  for (let at = 0; at < letters.length; at++) {
    const letter = letters[at]!;
    // In ASCII each character is a letter, so a run is split only once it has another character.
    if (typeof letters === 'string' && letters.charCodeAt(at) > 0x7f)
      return readRunTiles(language.splitLetters(letters), label, reader);
    // Clearing this bit turns a to z into A to Z.
    const capital = letter.length === 1 ? letter.charCodeAt(0) & ~32 : 0;
    let tile: string;
    if (!language.dottedI && capital >= 65 && capital <= 90) {
      tile = String.fromCharCode(capital);
    } else if (letter === WILDCARD) {
      tile = WILDCARD;
    } else if (letter === ':') {
      const [, suffix] = splitBonusSuffix([...letters.slice(at, (at += 2) + 1)].join(''));
      const last = tiles.pop();
      if (suffix === '' || last === undefined || last.includes(':')) {
        throw createInvalidOptionError(
          '/tiles',
          `${label} has ":", which belongs between a tile and DL, TL, DW or TW, as in A:TL.`,
          createTileMessage(':'),
        );
      }
      tile = last + suffix;
    } else {
      // Normalising is slow, so a run past the limit is refused before its end.
      if (tiles.length > LIMITS.boardCells)
        throw createInvalidOptionError(
          '/tiles',
          `${label} exceeds the limit of ${LIMITS.boardCells} cells.`,
          TOO_LARGE_MESSAGE,
        );
      tile = letter === '.' ? BLOCKED : language.normalize(letter);
      if (tile === '') continue;
      if (
        tile !== BLOCKED &&
        !(isTileText(tile, language) && isSpellable(String.fromCodePoint(letter.codePointAt(0)!)))
      ) {
        const message = `${label} has ${JSON.stringify(letter.slice(0, 100))}, which is neither a letter nor # for a blocked cell.`;
        throw createInvalidOptionError('/tiles', message, createTileMessage(letter));
      }
      if (/^[ㄱ-ㅣ]+$/.test(tile)) {
        tiles.push(...tile);
        continue;
      }
    }
    if (tile === 'Q') {
      const joined = joinQu && /^[Uu]$/.test(letters[at + 1] ?? '');
      if (joined) at++;
      tile = joined ? 'QU' : toTile(tile, plainQ);
    }
    tiles.push(tile);
  }
  return tiles;
}

/** Parses a token between separators as one tile. */
export function readTokenTile(token: string, label: string, { language, plainQ }: TileReader): string {
  const [text, suffix] = splitBonusSuffix(token);
  const tile = readTile(readRunTiles(text, label, { language, plainQ: true, joinQu: false }).join(''), language);
  if (tile !== undefined && !tile.includes(':')) return toTile(tile, plainQ) + suffix;
  const message = `${label} has "${token}" between separators, but a tile is 1 to ${LIMITS.tileLetters} letters.`;
  throw createInvalidOptionError('/tiles', message, createTileMessage(token));
}
