import { Router } from 'express';
import type { ApiRequest, ApiResponse } from '../middleware/context.js';
import type { Services } from '../services/index.js';
import { sendJson } from './send.js';

/** `/players` */
export function createPlayersRouter({ players }: Services): Router {
  const router = Router();

  router.get('/me', async ({ query }: ApiRequest<'getPlayer'>, response: ApiResponse<'getPlayer'>) => {
    sendJson(response, await players.get(query, response.locals.caller));
  });

  router.patch('/me', async ({ body }: ApiRequest<'renamePlayer'>, response: ApiResponse<'renamePlayer'>) => {
    sendJson(response, await players.rename(body.name, response.locals.caller));
  });

  router.delete('/me', async (_request: ApiRequest<'erasePlayer'>, response: ApiResponse<'erasePlayer'>) => {
    await players.erase(response.locals.caller);
    response.status(204).end();
  });

  router.get('/me/attempts', async ({ query }: ApiRequest<'listAttempts'>, response: ApiResponse<'listAttempts'>) => {
    sendJson(response, await players.listAttempts(query, response.locals.caller));
  });

  router.delete('/:id', async ({ params }: ApiRequest<'erasePlayerById'>, response: ApiResponse<'erasePlayerById'>) => {
    await players.eraseById(params.id, response.locals.caller);
    response.status(204).end();
  });

  return router;
}
