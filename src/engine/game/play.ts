import { addBonusSuffixes } from '../board/bonuses.js';
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import { createNotStartedError, WordgridError } from '../errors.js';
import { reparseBoard } from '../rules/parse-board.js';
import { resolveRules } from '../rules/rules.js';
import { changeBoard, type BoardChangeQuery } from './after-word.js';
import { acceptsBonusWords, removeCosts } from './bonus-phase.js';
import { planBots, type Planner, type PlanQuery } from './bots.js';
import { applyChange } from './changes.js';
import { validateTimestamp, getClockAt, type Status } from './clock.js';
import { checkCommand, type Command, type Move, type ResetCommand } from './commands.js';
import { checkDictionaryMatches, getContext } from './context.js';
import { dealRound } from './deal.js';
import { createEndChanges } from './early-end.js';
import { createHintQuery, decideHint, selectHint, type HintQuery } from './hints.js';
import { decideMove, getBoardChangeQuery, type BoardChanger, type CommandEffects } from './moves.js';
import { decideJoin, decideLeave, decideDone, decideStart, getPlanQuery } from './party.js';
import { checkResettable, checkRound, createResetChange } from './rounds.js';
import { SOLO_PLAYER, type Game, type RevealedHint } from './state.js';
import { checkGame } from './upgrade.js';

export interface Outcome extends CommandEffects {
  readonly game: Game;
}

const createGameOverError = (): WordgridError => new WordgridError('game-over', 'The game is over.');

export function checkMultiplayer({ setup }: Game): void {
  if (!setup.multiplayer)
    throw new WordgridError('not-multiplayer', 'This is a solo game, and the command requires "multiplayer": true.');
}

function checkPlaying(status: Status): void {
  if (status !== 'playing') throw status === 'waiting' ? createNotStartedError() : createGameOverError();
}

function decideReset(game: Game, command: ResetCommand, dictionary: Dictionary, now: number): CommandEffects {
  checkResettable(game);
  const { type: _, round: __, deal, ...options } = command;
  const given = deal && {
    tiles: addBonusSuffixes(
      reparseBoard(deal, dictionary, resolveRules(options.rules ?? game.setup.rules, dictionary)),
    ),
  };
  const dealt = dealRound(dictionary, { ...given, ...options }, game);
  return { changes: [createResetChange(game, dealt, now)] };
}

/** The searches that a command may need. A caller that runs them on another thread passes its own. */
export interface Searches {
  readonly planBots: Planner;
  readonly selectHint: (query: HintQuery) => RevealedHint | undefined;
  readonly changeBoard: BoardChanger;
}

const createSearches = (dictionary: Dictionary): Searches => ({
  planBots: (query) => planBots(dictionary, query),
  selectHint: (query) => selectHint(dictionary, query),
  changeBoard: (query) => changeBoard(dictionary, query),
});

function decide(game: Game, command: Command, dictionary: Dictionary, now: number, searches: Searches): CommandEffects {
  const { status } = getClockAt(game.clock, now);
  if ('round' in command) checkRound(game, command.round);
  switch (command.type) {
    case 'path':
    case 'word':
    case 'click':
      if (acceptsBonusWords(game, now))
        return decideMove(game, command, removeCosts(getContext(game.setup, dictionary)), now, searches.changeBoard);
      checkPlaying(status);
      return decideMove(game, command, getContext(game.setup, dictionary), now, searches.changeBoard);
    case 'hint': {
      checkPlaying(status);
      const [{ player = SOLO_PLAYER.id }, { rules }] = [command, getContext(game.setup, dictionary)];
      const query = createHintQuery(game, player, rules);
      return {
        changes: decideHint(game, player, rules, searches.selectHint(query)),
      };
    }
    case 'join':
      checkMultiplayer(game);
      return { changes: decideJoin(game, command, now, searches.planBots) };
    case 'leave':
      checkMultiplayer(game);
      return { changes: decideLeave(game, command.player, getContext(game.setup, dictionary), now) };
    case 'done': {
      const { player = '', done = true } = command;
      checkMultiplayer(game);
      checkPlaying(status);
      return { changes: decideDone(game, player, done, getContext(game.setup, dictionary), now) };
    }
    case 'start':
      checkMultiplayer(game);
      if (status === 'ended') throw createGameOverError();
      if (status === 'playing') throw new WordgridError('already-started', 'The game has already started.');
      return { changes: decideStart(game, now, searches.planBots) };
    case 'end':
      if (status === 'waiting') throw createNotStartedError();
      return { changes: status === 'ended' ? [] : createEndChanges(game, 'ended', now) };
    case 'reset':
      return decideReset(game, command, dictionary, now);
  }
}

/** A search that `command` needs: the plans of bots, a hint, or the board after a word. */
export type SearchRequest =
  | { readonly type: 'plans'; readonly query: PlanQuery }
  | { readonly type: 'hint'; readonly query: HintQuery }
  | { readonly type: 'board'; readonly query: BoardChangeQuery };

export function getSearchRequest(
  game: Game,
  command: Command,
  dictionary: Dictionary,
  now: number,
): SearchRequest | undefined {
  const isMove = command.type === 'path' || command.type === 'word' || command.type === 'click';
  if (isMove || command.type === 'hint') {
    if (getClockAt(game.clock, now).status !== 'playing') return undefined;
    checkRound(game, command.round);
    const context = getContext(game.setup, dictionary);
    if (!isMove) return { type: 'hint', query: createHintQuery(game, command.player ?? SOLO_PLAYER.id, context.rules) };
    const query = getBoardChangeQuery(game, command, context);
    return query && { type: 'board', query };
  }
  const query = getPlanQuery(game, command, now);
  return query && { type: 'plans', query };
}

/** `play` for a command that has been validated already, as a request's is by the contract. */
export function applyCommand(
  game: Game,
  command: Command,
  dictionary: Dictionary,
  now: number,
  searches = createSearches(dictionary),
): Outcome {
  const namesDictionary = command.type === 'reset' && (command.dictionary ?? command.shareCode) !== undefined;
  if (!namesDictionary) checkDictionaryMatches(game, dictionary);
  const { changes, verdict } = decide(game, command, dictionary, now, searches);
  return { game: changes.reduce(applyChange, game), changes, verdict };
}

/**
 * Applies `command` at the time `now`. Throws a `WordgridError` if the input is invalid or the game's status does not
 * allow it.
 */
export function play(
  game: Game,
  command: Move & { type: 'path' | 'word' },
  dictionary: Dictionary,
  now: number,
): Required<Outcome>;
export function play(game: Game, command: Command, dictionary: Dictionary, now: number): Outcome;
export function play(game: Game, command: Command, dictionary: Dictionary, now: number): Outcome {
  return applyCommand(checkGame(game), checkCommand(command), checkDictionary(dictionary), validateTimestamp(now));
}
