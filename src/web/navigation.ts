// Routes: `#/` a solo game, `#/game/ID` a party, `#/share/CODE`, `#/daily`, `#/puzzle/ID`, `#/make`,
// `#/join`, `#/games` and `#/solver`.
// A solo game's id is its credential, so it is stored in the tab's `history.state` and not in the URL.
import { useEffect, useRef } from 'preact/hooks';
import { useForceUpdate } from './hooks.js';
import { loadItem, saveItem, type SavedGame } from './saved/storage.js';

export type Route =
  | { readonly name: 'solo'; readonly id: string | undefined }
  | { readonly name: 'party'; readonly id: string }
  | { readonly name: 'share'; readonly code: string }
  | { readonly name: 'puzzle'; readonly puzzle: string }
  | { readonly name: 'daily' | 'make' | 'join' | 'games' | 'solver' };

export function showGame(
  { id, isParty, puzzle }: Pick<SavedGame, 'id' | 'isParty' | 'puzzle'>,
  historyMethod: 'pushState' | 'replaceState' = 'pushState',
): void {
  const hash = isParty ? `#/game/${id}` : puzzle && `#/puzzle/${puzzle}`;
  if (!hash) saveItem('solo', { id });
  history[historyMethod](hash ? null : { solo: id }, '', hash ?? '#/');
  dispatchEvent(new PopStateEvent('popstate'));
}

export function useRoute(): Route {
  const forceUpdate = useForceUpdate();
  const lastSoloId = useRef<string>(undefined);
  useEffect(() => {
    // Another tab may have joined a party or added a game.
    for (const type of ['hashchange', 'popstate', 'storage']) addEventListener(type, () => forceUpdate());
    forceUpdate();
  }, []);

  const [, name, argument] = location.hash.split('/');
  if (name === 'solver' || name === 'games' || name === 'daily' || name === 'make' || name === 'join') return { name };
  if (name === 'puzzle') return { name, puzzle: argument ?? '' };
  if (name === 'game') return argument ? { name: 'party', id: argument } : { name: 'games' };
  if (name === 'share') return { name, code: argument ?? '' };
  const historyGameId = (history.state as { solo?: string } | null)?.solo;
  const id = (lastSoloId.current = historyGameId ?? lastSoloId.current ?? loadItem('solo')?.id);
  if (id !== historyGameId) history.replaceState({ solo: id }, '');
  return { name: 'solo', id };
}
