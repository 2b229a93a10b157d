// Fetches the catalog while the browser preloads the page's code, which needs it from its first statement.
import { loadCatalog } from './catalog.js';

void loadCatalog().then(() => import('./page.js'));
