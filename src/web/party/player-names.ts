import { LOCALE } from '../catalog.js';
import { isolateText, t } from '../messages.js';
import type { Party, Player } from './use-party.js';

const MAX_LISTED_NAMES = 4;

/** Returns a list such as `Red, Blue and 3 more`. */
export function formatPlayerNames(players: readonly Pick<Player, 'name'>[]): string {
  const names = players.map(({ name }) => isolateText(name));
  const listedNames =
    names.length > MAX_LISTED_NAMES
      ? [...names.slice(0, MAX_LISTED_NAMES - 1), t('players.more', { count: names.length - MAX_LISTED_NAMES + 1 })]
      : names;
  return new Intl.ListFormat(LOCALE).format(listedNames);
}

/** The parameters of a message that names the host if a player is the host. */
export function getHostParams({ board, players }: Party): { hasName: boolean; name: string } {
  const host = players.filter(({ playerId }) => playerId === board.host?.playerId);
  return { hasName: host.length > 0, name: formatPlayerNames(host) };
}
