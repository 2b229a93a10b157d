// The browser APIs that a live game uses, if it runs in a browser.
import type { LiveStorage } from './entry-storage.js';

export interface BrowserListeners {
  readonly onVisibility: () => void;
  readonly onOnline: () => void;
  /** Another tab has written this key. */
  readonly onStorage: (key: string) => void;
}

const isBrowser = (): boolean => typeof document !== 'undefined';

export const isTabHidden = (): boolean => isBrowser() && document.visibilityState === 'hidden';

export function getBrowserStorage(): LiveStorage | undefined {
  try {
    return isBrowser() ? localStorage : undefined;
  } catch {
    // The user's settings forbid it.
    return undefined;
  }
}

export function listenToBrowser({ onVisibility, onOnline, onStorage }: BrowserListeners, signal: AbortSignal): void {
  if (!isBrowser()) return;
  document.addEventListener('visibilitychange', onVisibility, { signal });
  addEventListener('online', onOnline, { signal });
  addEventListener('storage', ({ key }) => onStorage(key ?? ''), { signal });
}
