import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LanguageSelect } from './components/language-select.js';
import { createLazyView } from './components/lazy-view.js';
import { Notice } from './components/notice.js';
import { t } from './messages.js';
import { showGame, useRoute, type Route } from './navigation.js';
import { hasExpired, loadGame, findRunningGame } from './saved/games.js';
import { loadGames, loadSettings, saveItem } from './saved/storage.js';
import { buildNewGameRequest, useNewGame } from './use-new-game.js';
import { Game } from './views/game.js';
import { Games } from './views/games.js';
import { NewGameDialog } from './views/new-game.js';
import { Daily, LinkedPuzzle } from './views/puzzle.js';

const JoinRoomForm = createLazyView(async () => (await import('./party/join-room.js')).JoinRoomForm);
const MakePuzzleForm = createLazyView(async () => (await import('./views/make-puzzle.js')).MakePuzzleForm);
const Solver = createLazyView(async () => (await import('./views/solver.js')).Solver);

const SECTIONS = [
  ['#/', t('app.play'), ['solo', 'party', 'join', 'share', 'puzzle', 'make']],
  ['#/daily', t('app.daily'), ['daily']],
  ['#/games', t('app.games'), ['games']],
  ['#/solver', t('app.solver'), ['solver']],
] as const;

/** Links to the latest party that this browser hosts or plays in, or else to `#/join`. Hidden on a party's route. */
function PartyLink({ route }: { route: Route }): JSX.Element | null {
  const party = loadGames().find(
    (game) => (game.token ?? game.hostToken) !== undefined && !game.isComputer && !hasExpired(game),
  );
  if (route.name === 'party') return null;
  return (
    <a class="button small" href={party ? `#/game/${party.id}` : '#/join'}>
      {party ? t('app.back-to-party') : t('app.join-party')}
    </a>
  );
}

export function App(): JSX.Element {
  const route = useRoute();
  const [isDialogOpen, setDialogOpen] = useState(false);
  const { isStarting, errorMessage, startGame, cancelStart } = useNewGame();
  const id = 'id' in route ? route.id : undefined;
  const needsGame = route.name === 'share' || (route.name === 'solo' && id === undefined);

  useLayoutEffect(() => {
    // The history entry is replaced, so that a reload resumes the game and does not start another.
    const runningGame = route.name === 'share' ? findRunningGame(route.code) : undefined;
    if (runningGame) showGame(runningGame, 'replaceState');
    else if (route.name === 'share') startGame({ shareCode: route.code }, 'replaceState');
    else if (needsGame) startGame(buildNewGameRequest(loadSettings(), 'solo'), 'replaceState');
    else cancelStart();
  }, [JSON.stringify(route)]);

  function renderContent(): JSX.Element {
    const partyLink = <PartyLink route={route} />;
    const viewProps = { onNewGame: () => startGame(buildNewGameRequest(loadSettings(), 'solo')), aside: partyLink };
    if (id !== undefined) return <Game key={id} credentials={loadGame(id) ?? { id }} {...viewProps} />;
    if (route.name === 'daily') return <Daily {...viewProps} />;
    if (route.name === 'puzzle') return <LinkedPuzzle key={route.puzzle} id={route.puzzle} {...viewProps} />;
    if (route.name === 'join') return <JoinRoomForm />;
    if (route.name === 'make') return <MakePuzzleForm />;
    if (route.name === 'games') return <Games />;
    return (
      <>
        <div class="aside">{partyLink}</div>
        {route.name === 'solver' && <Solver />}
        {needsGame && errorMessage === undefined && <p class="kind">{t('app.rolling')}</p>}
        {needsGame && errorMessage !== undefined && (
          <Notice text={isStarting ? t('app.still-trying', { error: errorMessage }) : errorMessage}>
            {!isStarting && (
              <button type="button" class="button primary" onClick={() => setDialogOpen(true)}>
                {t('app.start-new-game')}
              </button>
            )}
          </Notice>
        )}
      </>
    );
  }

  return (
    <>
      <header>
        <h1>
          <img src="assets/icon.svg" alt="" width="28" height="28" />
          <span>wordgrid</span>
        </h1>
        <nav aria-label={t('app.sections')}>
          {SECTIONS.map(([href, title, routeNames]) => (
            <a href={href} aria-current={routeNames.some((name) => name === route.name) ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <button type="button" class="button" onClick={() => setDialogOpen(true)}>
          {isStarting && !needsGame ? t('app.starting') : t('app.new-game')}
        </button>
      </header>
      <main>
        {errorMessage !== undefined && !needsGame && (
          <div class={isStarting ? 'banner waiting' : 'banner'} role="alert">
            <p>{isStarting ? t('app.start-pending') : errorMessage}</p>
            <button type="button" class="button small" onClick={cancelStart}>
              {isStarting ? t('app.cancel') : t('app.dismiss')}
            </button>
          </div>
        )}
        {renderContent()}
      </main>
      <footer>
        <LanguageSelect />
        <a href="docs">API</a>
      </footer>
      {isDialogOpen && (
        <NewGameDialog
          onClose={() => setDialogOpen(false)}
          onStart={(settings, kind) => {
            saveItem('settings', settings);
            startGame(buildNewGameRequest(settings, kind));
          }}
        />
      )}
    </>
  );
}
