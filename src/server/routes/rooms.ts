import { Router } from 'express';
import type { ApiRequest, ApiResponse } from '../middleware/context.js';
import type { Services } from '../services/index.js';
import { sendJson } from './send.js';

/** `/rooms` */
export function createRoomsRouter({ rooms }: Services): Router {
  return Router().get('/:code', async ({ params }: ApiRequest<'getRoom'>, response: ApiResponse<'getRoom'>) => {
    sendJson(response, { id: await rooms.getGameId(params.code, response.locals.caller) });
  });
}
