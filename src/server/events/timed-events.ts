// Nothing is written when a bot finds a word or a host times out, so a feed derives those events from the time.
import { isDeepStrictEqual } from 'node:util';
import { getNextBotWordTime } from '../../engine/game/bots.js';
import { getClockAt, getDeadline } from '../../engine/game/clock.js';
import { getResult } from '../../engine/game/state.js';
import type { LoadedGame } from '../repositories/loader.js';
import { getAwayTime, getHostView } from '../views/host.js';
import { encodeEvent, encodePlayerEvent, type EventEncoder } from './encoding.js';

const isPlaying = ({ game, now }: LoadedGame): boolean => getClockAt(game.clock, now).status === 'playing';

/** The events of bots and of the host between two states of a game. */
export function getTimedEvents(previous: LoadedGame, current: LoadedGame): EventEncoder[] {
  const { game, now, version } = current;
  const bots = game.players.filter(
    ({ id, bot }) => bot && getNextBotWordTime(game, getResult(game, id), previous.now) <= now,
  );
  const events = isPlaying(current) ? bots.map((bot) => encodePlayerEvent('moved', bot, current)) : [];
  const host = getHostView(current);
  const hasHostChanged = host && !isDeepStrictEqual(host, getHostView(previous));
  return hasHostChanged ? [...events, encodeEvent({ type: 'host', host }, version)] : events;
}

/** The time of the next such event or of the round's deadline, or `Infinity`. */
export function getNextEventTime(loaded: LoadedGame): number {
  const { game, now } = loaded;
  const roundTimes = isPlaying(loaded)
    ? [getDeadline(game.clock) ?? Infinity, ...game.results.map((result) => getNextBotWordTime(game, result, now))]
    : [];
  return Math.min(...roundTimes, getAwayTime(loaded) > now ? getAwayTime(loaded) : Infinity);
}
