import type { Message } from './messages/message.js';

export type ErrorCode =
  | 'invalid-request'
  | 'invalid-board'
  | 'invalid-rules'
  | 'invalid-share-code'
  | 'invalid-dictionary'
  | 'work-limit'
  | 'target-unreachable'
  | 'game-over'
  | 'game-not-over'
  | 'game-full'
  | 'not-started'
  | 'already-started'
  | 'not-multiplayer'
  | 'wrong-round'
  | 'wrong-revision'
  | 'not-open'
  | 'closed'
  | 'not-resettable'
  | 'hint-unavailable';

/** The board with the smallest distance to the target, from a search that failed. */
export interface Nearest {
  readonly tiles: readonly (readonly string[])[];
  readonly wordCount: number;
  readonly totalPoints: number;
  readonly longestWord: number;
  readonly bonuses?: readonly {
    readonly row: number;
    readonly col: number;
    readonly type: 'DL' | 'TL' | 'DW' | 'TW';
  }[];
  /** The words to plant that did not fit. */
  readonly missing?: readonly string[];
}

export interface ErrorDetails {
  /** JSON pointer to the option at fault, such as `/tiles`. */
  readonly pointer?: string;
  readonly nearest?: Nearest;
  /** What to tell a player, if that is more exact than the catalogs' message for the error's `code`. */
  readonly playerMessage?: Message;
}

/** The class of every expected error. A rejected word is a `Verdict`, and not an error. */
export class WordgridError extends Error {
  override readonly name = 'WordgridError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

/** Options that have an error code of their own. */
const CODES_BY_OPTION = new Map<string | undefined, ErrorCode>([
  ['board', 'invalid-board'],
  ['tiles', 'invalid-board'],
  ['bonuses', 'invalid-board'],
  ['rows', 'invalid-board'],
  ['cols', 'invalid-board'],
  ['rules', 'invalid-rules'],
  ['shareCode', 'invalid-share-code'],
  ['dictionary', 'invalid-dictionary'],
  ['bytes', 'invalid-dictionary'],
  ['locale', 'invalid-dictionary'],
]);

export function createInvalidOptionError(pointer: string, message: string, playerMessage?: Message): WordgridError {
  const code = CODES_BY_OPTION.get(pointer.split('/')[1]) ?? 'invalid-request';
  return new WordgridError(code, message, { pointer, ...(playerMessage && { playerMessage }) });
}

export function createNotStartedError(): WordgridError {
  return new WordgridError('not-started', 'The game has not started yet.');
}

export function createWorkLimitError(): WordgridError {
  return new WordgridError('work-limit', 'This board has too many paths to search within the work limit.');
}
