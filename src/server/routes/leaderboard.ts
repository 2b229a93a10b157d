import { stringify } from 'csv-stringify/sync';
import type { Response } from 'express';
import type { Schemas } from '../../contract/schemas.js';
import type { Locals } from '../middleware/context.js';
import { exportLeaderboard, type LeaderboardReader, type LeaderboardParameters } from '../services/leaderboards.js';
import { sendJson, sendText } from './send.js';

const COLUMNS = ['rank', 'name', 'score', 'wordCount', 'bonusCount', 'ms', 'status'];

/** The query of the request's next page, as a relative URL. */
function getNextUrl({ req }: Response, cursor: string): string {
  const query = new URL(req.url, 'http://localhost').searchParams;
  for (const name of ['offset', 'around']) query.delete(name);
  query.set('cursor', cursor);
  return `?${query.toString()}`;
}

/** Sends JSON, or CSV if `Accept` prefers it. */
export async function sendLeaderboard(
  response: Response<Schemas['Leaderboard'], Locals>,
  read: LeaderboardReader,
  parameters: LeaderboardParameters,
): Promise<void> {
  response.vary('Accept');
  if (response.req.accepts('json', 'csv') !== 'csv') return sendJson(response, await read(parameters));
  const { entries, nextCursor } = await exportLeaderboard(read, parameters);
  if (nextCursor !== undefined) response.links({ next: getNextUrl(response, nextCursor) });
  response.attachment('leaderboard.csv');
  const columns = [...COLUMNS, response.locals.operation.route.startsWith('/series') ? 'attemptCount' : 'hintsUsed'];
  // Excel needs the byte order mark to read UTF-8, and would run a name such as =1+1 as a formula.
  sendText(
    response,
    'text/csv',
    stringify([...entries], { header: true, columns, bom: true, escape_formulas: true, record_delimiter: 'windows' }),
  );
}
