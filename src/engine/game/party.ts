// The commands of a multiplayer game: join, leave, done and start.
import { createInvalidOptionError, WordgridError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { ENGLISH } from '../messages/english.js';
import { omitUndefinedFields } from '../validation.js';
import type { Planner, PlanQuery } from './bots.js';
import { applyChange, type Change } from './changes.js';
import { getClockAt, startClock, getElapsedMs } from './clock.js';
import type { Command, JoinCommand } from './commands.js';
import type { GameContext } from './context.js';
import { createEndChanges, findEarlyEndReason } from './early-end.js';
import { cleanName, makeNameUnique } from './names.js';
import { isInRound, getResult, type Bot, type Game, type Player, type BotStrength } from './state.js';

function getPlayer({ players }: Game, id: string): Player {
  const player = players.find((other) => other.id === id);
  if (!player)
    throw createInvalidOptionError(
      '/player',
      `"player" is ${JSON.stringify(id.slice(0, 100))}, which has not joined the game.`,
    );
  return player;
}

export function checkHumanPlayer(game: Game, id: string): void {
  if (getPlayer(game, id).bot)
    throw createInvalidOptionError('/player', '"player" is a computer player, which takes no commands.');
}

function createBot({ players }: Game, strength: BotStrength): Bot {
  const bots = players.flatMap(({ bot }) => bot ?? []);
  if (bots.length >= LIMITS.bots)
    throw new WordgridError(
      'game-full',
      `The game is full: it has ${bots.length} computer players (limit: ${LIMITS.bots}).`,
      { playerMessage: { code: 'error.too-many-bots', params: { limit: LIMITS.bots } } },
    );
  let variant = 0;
  while (bots.some((bot) => bot.strength === strength && bot.variant === variant)) variant++;
  return { strength, variant };
}

/** Creates the plans of the bots among `players`. Words before the elapsed time `from` are dropped. */
function createPlanChanges(
  { setup, deal }: Game,
  players: readonly Player[],
  from: number,
  planner: Planner,
): Change[] {
  const bots = players.filter(({ bot }) => bot);
  if (bots.length === 0) return [];
  return planner({ setup, deal, bots: bots.map(({ bot }) => bot!) }).map((plan, index) => ({
    type: 'planned',
    player: bots[index]!.id,
    plan: plan.filter(({ at }) => at! > from),
  }));
}

/** What `command` would pass to its planner, if it needs plans: a start with bots, or a bot that joins during a round. */
export function getPlanQuery(game: Game, command: Command, now: number): PlanQuery | undefined {
  const { setup, deal, players, clock } = game;
  const isLateBot = command.type === 'join' && command.bot && getClockAt(clock, now).status === 'playing';
  if (isLateBot) return { setup, deal, bots: [createBot(game, command.bot)] };
  const bots = command.type === 'start' && clock.status === 'waiting' ? players.flatMap(({ bot }) => bot ?? []) : [];
  return bots.length > 0 ? { setup, deal, bots } : undefined;
}

export const getNextSeat = ({ seats = 0 }: Game): number => seats + 1;

export function decideJoin(
  game: Game,
  { player: id, name, bot }: JoinCommand,
  now: number,
  planner: Planner,
): Change[] {
  const { players, departed = [] } = game;
  const { status } = getClockAt(game.clock, now);
  if (name === undefined && !bot)
    throw createInvalidOptionError('/name', 'A player needs a "name", or a strength as "bot".');
  if (players.some((other) => other.id === id))
    throw createInvalidOptionError('/player', 'This player has already joined.');
  if (players.length >= LIMITS.players)
    throw new WordgridError(
      'game-full',
      `The game is full: it has ${players.length} players (limit: ${LIMITS.players}).`,
    );
  if (departed.some((other) => other.id === id)) {
    throw createInvalidOptionError(
      '/player',
      "This id is in the round's standings. Join with another, or in the next round.",
    );
  }
  const taken = players.map((other) => other.name);
  const player: Player = omitUndefinedFields({
    id,
    name: makeNameUnique(
      name === undefined ? ENGLISH.format('game.bot-name', { strength: bot! }) : cleanName(name),
      taken,
    ),
    seat: getNextSeat(game),
    firstRound: status === 'ended' ? game.round + 1 : undefined,
    bot: bot && createBot(game, bot),
  });
  const plans =
    status === 'playing' ? createPlanChanges(game, [player], getElapsedMs(game.clock, now) ?? 0, planner) : [];
  return [{ type: 'joined', player }, ...plans];
}

/** The change, followed by the round's end if no player is left to wait for. */
function appendEarlyEnd(game: Game, change: Change, context: GameContext, now: number): Change[] {
  return [change, ...createEndChanges(game, findEarlyEndReason(applyChange(game, change), context), now)];
}

export function decideLeave(game: Game, id: string, context: GameContext, now: number): Change[] {
  const player = getPlayer(game, id);
  const { status } = getClockAt(game.clock, now);
  const left: Change = { type: 'left', player, isRanked: status === 'ended' && isInRound(player, game) };
  return status === 'playing' ? appendEarlyEnd(game, left, context, now) : [left];
}

/** The round must be under way. */
export function decideDone(game: Game, player: string, done: boolean, context: GameContext, now: number): Change[] {
  checkHumanPlayer(game, player);
  const hasChanged = (getResult(game, player).done ?? false) !== done;
  return hasChanged ? appendEarlyEnd(game, { type: 'done', player, done }, context, now) : [];
}

export function decideStart(game: Game, now: number, planner: Planner): Change[] {
  return [
    { type: 'started', clock: startClock(now, game.setup) },
    ...createPlanChanges(game, game.players, 0, planner),
  ];
}
