import type { JSX } from 'preact';
import { CATALOG_LOCALE, LANGUAGE_NAMES } from '../catalog.js';
import { t } from '../messages.js';
import { saveItem } from '../saved/storage.js';

/** Reloads the page in another language. Games and queued words survive a reload. */
export function LanguageSelect(): JSX.Element {
  return (
    <select
      class="language"
      aria-label={t('app.language')}
      value={CATALOG_LOCALE}
      onChange={({ currentTarget }) => {
        saveItem('locale', currentTarget.value);
        location.reload();
      }}
    >
      {Object.entries(LANGUAGE_NAMES).map(([locale, name]) => (
        <option key={locale} value={locale} lang={locale}>
          {name}
        </option>
      ))}
    </select>
  );
}
