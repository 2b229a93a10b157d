import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LiveGame } from '../../client/index.js';
import { formatDuration } from '../formatting.js';
import { useForceUpdate } from '../hooks.js';
import { t } from '../messages.js';

const WARNING_SECONDS = 10;

export function Countdown({ game }: { game: LiveGame }): JSX.Element {
  const forceUpdate = useForceUpdate();
  useEffect(() => {
    const timer = setInterval(() => forceUpdate(), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((game.msLeft() ?? 0) / 1000);
  return (
    <>
      <span role="timer" class={seconds <= WARNING_SECONDS ? 'urgent' : undefined}>
        {formatDuration(seconds)}
      </span>
      <span class="unseen" role="status">
        {seconds <= WARNING_SECONDS ? t('play.last-seconds') : ''}
      </span>
    </>
  );
}
