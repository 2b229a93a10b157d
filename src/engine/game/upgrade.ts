// Opens a game that an earlier release stored. The rest of the engine knows the current format only.
import { createBoard, type Path, type Tiles } from '../board/board.js';
import { createInvalidOptionError } from '../errors.js';
import type { Target } from '../generator/target.js';
import type { Message } from '../messages/message.js';
import type { RulesInput } from '../rules/schema.js';
import type { Solution } from '../solver/solve.js';
import { omitUndefinedFields, isRecord } from '../validation.js';
import type { Clock, EndReason, Status } from './clock.js';
import { GAME_FORMAT, getResult, type Deal, type Game } from './state.js';
import { upgradeMessage } from './upgrade-message.js';

export interface DealFormat1 {
  readonly tiles: Tiles;
  readonly seed: string | null;
  readonly possible: readonly [
    words: number,
    points: number,
    commonWords: number,
    commonPoints: number,
    checksum: number,
  ];
}

export interface GameFormat1 {
  readonly setup: {
    readonly rules: RulesInput;
    readonly dictionary: string;
    readonly timeLimit: number | null;
    readonly allowWords: readonly string[];
    readonly banWords: readonly string[];
    readonly multiplayer: boolean;
    readonly target?: Target;
  };
  readonly deal: DealFormat1;
  readonly status: Status;
  readonly endsAt: number | null;
  readonly players: readonly {
    readonly id: string;
    readonly name: string;
    readonly score: number;
    readonly words: readonly Solution[];
    readonly selection: Path;
    readonly message: string;
  }[];
}

export function upgradeDeal({ tiles, seed, possible }: DealFormat1): Deal {
  const [words, points, commonWords, commonPoints, checksum] = possible;
  return { ...createBoard(tiles), seed, totals: { words, points, commonWords, commonPoints }, checksum };
}

/** Formats 1 and 2 kept a message as English text. */
export function upgradeResult<Fields extends { readonly message: string | Message }>(
  fields: Fields,
): Omit<Fields, 'message'> & { readonly message: Message } {
  return { ...fields, message: upgradeMessage(fields.message) };
}

/** In format 1, `hunt` struck out shared words. Those games keep their result. */
function upgradeRules(rules: RulesInput): RulesInput {
  const overrides = typeof rules === 'string' ? { extends: rules } : rules;
  return overrides.extends === 'hunt' ? { ...overrides, cancelShared: overrides.cancelShared ?? true } : rules;
}

/** Format 1 did not say why a game ended before its time. */
export function inferEndReason(game: Game): EndReason {
  const { words } = game.deal.totals;
  const allFound = game.players.every(({ id }) => getResult(game, id).words.length >= words);
  return allFound && words > 0 && game.players.length > 0 ? 'all-found' : 'ended';
}

/** Format 1 kept no round number, and no time but the deadline. */
export function upgradeGame({ setup, deal, status, endsAt, players }: GameFormat1): Game {
  const { timeLimit, allowWords, banWords } = setup;
  const clock: Clock = endsAt === null ? { status } : { status, startedAt: endsAt - timeLimit! * 1000, endsAt };
  const game: Game = {
    format: GAME_FORMAT,
    setup: omitUndefinedFields({
      ...setup,
      rules: upgradeRules(setup.rules),
      timeLimit: timeLimit ?? undefined,
      allowWords: allowWords.length > 0 ? allowWords : undefined,
      banWords: banWords.length > 0 ? banWords : undefined,
    }),
    players: players.map(({ id, name }) => ({ id, name })),
    round: 1,
    deal: upgradeDeal(deal),
    clock,
    results: players.map(({ id, name: _, ...result }) => upgradeResult({ player: id, ...result })),
  };
  return status === 'ended' ? { ...game, clock: { ...clock, endReason: inferEndReason(game) } } : game;
}

/** A game in the current format. This checks its outline only, since going through every word would slow each move. */
export function checkGame(value: unknown): Game {
  if (isRecord(value) && isRecord(value.setup) && isRecord(value.deal) && Array.isArray(value.players)) {
    const { format, clock, results, deal } = value;
    if (isRecord(clock) && Array.isArray(results)) {
      const game = value as unknown as Game;
      if (format === GAME_FORMAT) return game;
      if (format === 2) return { ...game, format: GAME_FORMAT, results: game.results.map(upgradeResult) };
    }
    if (format === undefined && Array.isArray(deal.possible)) return upgradeGame(value as unknown as GameFormat1);
  }
  const isLater = isRecord(value) && typeof value.format === 'number' && value.format > GAME_FORMAT;
  throw createInvalidOptionError(
    '/game',
    isLater ? 'The game was saved by a later release.' : '"game" must come from createGame or play.',
  );
}
