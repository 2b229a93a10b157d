import { useEffect } from 'preact/hooks';

/**
 * Calls `onPress` when the page's background is pressed and released. It does not use `click`, which also fires there
 * when a drag ends outside the grid, and which iOS does not fire on a non-interactive background.
 */
export function usePressOutside(onPress: () => void, isEnabled: boolean): void {
  useEffect(() => {
    if (!isEnabled) return;
    // Only the latest pointer is tracked, so lifting a finger that was resting on the screen does not call `onPress`.
    let activePointerId: number | undefined;
    function handlePointerEvent({ type, target, button, pointerId }: PointerEvent): void {
      if (type === 'pointerup' && pointerId === activePointerId) onPress();
      if (type !== 'pointerdown') return;
      activePointerId =
        button === 0 && !(target as Element).closest('.tray, button, a, input, dialog') ? pointerId : undefined;
    }
    const abortController = new AbortController();
    for (const type of ['pointerdown', 'pointerup'] as const) {
      document.body.addEventListener(type, handlePointerEvent, { signal: abortController.signal });
    }
    return () => abortController.abort();
  }, [isEnabled]);
}
