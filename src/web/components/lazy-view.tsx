import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useForceUpdate } from '../hooks.js';
import { t } from '../messages.js';
import { Notice } from './notice.js';

/** Returns a component that calls `loadView` on first render, which keeps the initial bundle small. */
export function createLazyView<Props extends object>(
  loadView: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  let View: ComponentType<Props> | null | undefined;
  return function LazyView(props) {
    const forceUpdate = useForceUpdate();
    useEffect(() => {
      if (View) return;
      void loadView()
        .catch(() => null)
        .then((loadedView) => {
          View = loadedView;
          forceUpdate();
        });
    }, []);
    if (View) return <View {...props} />;
    if (View === undefined) return <p class="kind">{t('app.loading')}</p>;
    // Browsers cache a failed module import until the page is reloaded.
    return (
      <Notice text={t('app.load-failed')}>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t('app.try-again')}
        </button>
      </Notice>
    );
  };
}
