import { useEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../client/index.js';
import { createApiClient, toApiResult, isTransientError, type ApiResult } from './api.js';
import { t } from './messages.js';

export function useForceUpdate(): () => void {
  const [, forceUpdate] = useReducer<number, void>((count) => count + 1, 0);
  return forceUpdate;
}

const RETRY_DELAY_MS = 1500;
const SLOW_RESPONSE_MS = 2500;
const SLOW_RESPONSE_RESULT = { errorMessage: t('connection.slow') };

/**
 * Calls `sendRequest` whenever `dependencies` change, and retries after transient errors. Returns undefined at first,
 * and an error result while the server is unreachable or takes longer than `SLOW_RESPONSE_MS`.
 */
export function useRequest<Data>(
  sendRequest: () => Promise<ApiResult<Data>> | undefined,
  dependencies: readonly unknown[],
): ApiResult<Data> | undefined {
  const requestKey = useMemo(() => ({}), dependencies);
  const [latest, setLatest] = useState<{ requestKey: object; result: ApiResult<Data> }>();
  useEffect(() => {
    let isActive = true;
    const slowResponseTimer = setTimeout(
      () => isActive && setLatest({ requestKey, result: SLOW_RESPONSE_RESULT }),
      SLOW_RESPONSE_MS,
    );
    async function fetchResult(): Promise<void> {
      const result = isActive ? await sendRequest() : undefined;
      clearTimeout(slowResponseTimer);
      if (!isActive || !result) return;
      setLatest({ requestKey, result });
      if (isTransientError(result)) setTimeout(() => void fetchResult(), RETRY_DELAY_MS);
    }
    void fetchResult();
    return () => (isActive = false);
  }, [requestKey]);
  return latest?.requestKey === requestKey ? latest.result : undefined;
}

export function useDictionaries(): Schemas['Dictionaries']['dictionaries'] | undefined {
  return useRequest(() => toApiResult(createApiClient().GET('/dictionaries')), [])?.data?.dictionaries;
}

/** The poll interval: 1 s per player, clamped to 10-60 s, which limits a large puzzle's total request rate. */
export const getPollMs = (playerCount = 0): number => 1000 * Math.min(Math.max(playerCount, 10), 60);

/** Polls `sendRequest` while the tab is visible, and when it becomes visible. Returns the latest data received. */
export function usePolledRequest<Data>(
  sendRequest: () => Promise<ApiResult<Data>>,
  dependencies: readonly unknown[],
  getIntervalMs: (data: Data | undefined) => number,
): Data | undefined {
  const [tickCount, incrementTickCount] = useReducer<number, void>((count) => count + 1, 0);
  const result = useRequest(sendRequest, [tickCount, ...dependencies]);
  const latest = useRef<Data>(undefined);
  latest.current = result?.data ?? latest.current;
  const [respondedAt, intervalMs] = [useMemo(() => performance.now(), [result]), getIntervalMs(latest.current)];
  useEffect(() => {
    if (!result) return;
    const pollIfVisible = (): unknown => document.visibilityState === 'visible' && incrementTickCount();
    const timer = setTimeout(pollIfVisible, respondedAt + intervalMs - performance.now());
    document.addEventListener('visibilitychange', pollIfVisible);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', pollIfVisible);
    };
  }, [result, intervalMs]);
  return latest.current;
}
