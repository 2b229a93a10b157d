import type { Schemas } from '../../contract/schemas.js';
import type { StoredSeries } from '../../database/stored-series.js';
import { formatIsoTime } from '../../engine/game/calendar.js';

/** Only the owner gets the `template`, which can hold letters and words. */
export function createSeriesView(series: StoredSeries, playerCount: number, isOwner: boolean): Schemas['Series'] {
  const { id, title, schedule, maxPlayers, retentionDays } = series;
  return {
    ...{ id, title, schedule, maxPlayers, retentionDays, playerCount },
    visibility: series.isPrivate ? 'private' : 'public',
    sequential: series.isSequential,
    createdAt: formatIsoTime(series.createdAt),
    expiresAt: formatIsoTime(series.expiresAt),
    template: isOwner ? series.template : undefined,
  };
}
