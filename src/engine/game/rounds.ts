// Creates games, and the reset from one round to the next.
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import { WordgridError } from '../errors.js';
import { resolveRules } from '../rules/rules.js';
import { validate } from '../validation.js';
import { hasNoWords } from './after-word.js';
import type { ResetChange } from './changes.js';
import { validateTimestamp, getClockAt, startClock, WAITING, endClock } from './clock.js';
import { dealRound } from './deal.js';
import { gameOptionsSchema, type GameOptions } from './options.js';
import type { DealtRound } from './setup.js';
import { rankPlayers, getRoundScores, type FinalScores } from './standings.js';
import { GAME_FORMAT, SOLO_PLAYER, type Game, type Player, type Round } from './state.js';

/** A solo round starts at once, and a multiplayer one waits for its host. */
function createRound(round: number, { setup, deal }: DealtRound, now: number): Round {
  const clock = setup.multiplayer ? WAITING : startClock(now, setup);
  const isOver = hasNoWords(deal.totals) && resolveRules(setup.rules).afterWord !== 'keep';
  return { round, deal, clock: isOver ? endClock(clock, now, 'no-words') : clock, results: [] };
}

export function createGameFromDeal(dealt: DealtRound, now: number): Game {
  const { setup } = dealt;
  return { format: GAME_FORMAT, setup, players: setup.multiplayer ? [] : [SOLO_PLAYER], ...createRound(1, dealt, now) };
}

/** A new game from a `seed`, from `tiles` or from a `shareCode`. */
export function createGame(dictionary: Dictionary, options: GameOptions, now: number): Game {
  const dealt = dealRound(checkDictionary(dictionary), validate(gameOptionsSchema, options ?? {}));
  return createGameFromDeal(dealt, validateTimestamp(now));
}

function addFinalScores({ players }: Game, ranking: FinalScores): Player[] {
  const totals = new Map(ranking.players.map(({ playerId, total }) => [playerId, total]));
  return players.map((player) => ({ ...player, earlierTotal: totals.get(player.id) ?? 0 }));
}

/** Whether two rounds have equal setups and board sizes, which are what a reset without options keeps. */
export function isSameSetup(a: DealtRound, b: DealtRound): boolean {
  const isSameSize = a.deal.rows === b.deal.rows && a.deal.cols === b.deal.cols;
  return isSameSize && (a.setup === b.setup || JSON.stringify(a.setup) === JSON.stringify(b.setup));
}

/** `ranking` is for a caller that has ranked the round on another thread. */
export function createResetChange(game: Game, dealt: DealtRound, now: number, ranking?: FinalScores): ResetChange {
  // A setup can hold long lists of words, so the change has it only if it differs.
  const setup = isSameSetup(game, dealt) ? undefined : { setup: dealt.setup };
  const hadEnded = getClockAt(game.clock, now).status === 'ended';
  const next = { ...setup, ...createRound(game.round + 1, dealt, now) };
  // A round that is reset before its end adds nothing to the totals.
  if (!hadEnded) return { type: 'reset', hadEnded, next };
  const final = ranking ?? rankPlayers(game, resolveRules(game.setup.rules));
  const scores = game.setup.multiplayer && { scores: getRoundScores(game, final) };
  return { type: 'reset', hadEnded, next: { ...next, players: addFinalScores(game, final) }, ...scores };
}

/** Refuses a command that was meant for another round. */
export function checkRound(game: Game, round: number | undefined): void {
  if (round === undefined || round === game.round) return;
  throw new WordgridError('wrong-round', `"round" is ${round}, but the game is in round ${game.round}.`, {
    pointer: '/round',
  });
}

export function checkResettable({ setup }: Game): void {
  if (setup.sealed)
    throw new WordgridError('not-resettable', 'An attempt at a puzzle has one round, and cannot be reset.');
}
