import { render } from 'preact';
import { App } from './app.js';
import { CATALOG_LOCALE } from './catalog.js';
import { sendWaitingWords } from './live-games.js';
import { PAGE_DIRECTION } from './messages.js';
import { upgradeStorage } from './saved/upgrade.js';

document.documentElement.lang = CATALOG_LOCALE;
document.documentElement.dir = PAGE_DIRECTION;
upgradeStorage();
render(<App />, document.getElementById('app')!);
sendWaitingWords();
