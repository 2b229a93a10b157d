import { Router } from 'express';
import type { ApiRequest, ApiResponse } from '../middleware/context.js';
import type { Services } from '../services/index.js';
import { sendLeaderboard } from './leaderboard.js';
import { sendJson, sendReply, sendText, setLocation } from './send.js';

/** `/puzzles` */
export function createPuzzlesRouter({ puzzles, answers, attempts, leaderboards }: Services): Router {
  const router = Router();

  router.post('/', async (request: ApiRequest<'createPuzzle'>, response: ApiResponse<'createPuzzle'>) => {
    const reply = await puzzles.create(request.body, response.locals.caller);
    setLocation(request, response, `/puzzles/${reply.value.id}`);
    sendReply(response, reply);
  });

  router.get('/', async ({ query }: ApiRequest<'listPuzzles'>, response: ApiResponse<'listPuzzles'>) => {
    sendJson(response, await puzzles.list(query, response.locals.caller));
  });

  router.get('/:id', async ({ params }: ApiRequest<'getPuzzle'>, response: ApiResponse<'getPuzzle'>) => {
    sendJson(response, await puzzles.get(params.id, response.locals.caller));
  });

  router.patch('/:id', async ({ params, body }: ApiRequest<'updatePuzzle'>, response: ApiResponse<'updatePuzzle'>) => {
    sendJson(response, await puzzles.update(params.id, body, response.locals.caller));
  });

  router.delete('/:id', async ({ params }: ApiRequest<'deletePuzzle'>, response: ApiResponse<'deletePuzzle'>) => {
    await puzzles.delete(params.id, response.locals.caller);
    response.status(204).end();
  });

  router.get(
    '/:id/solutions',
    async ({ params }: ApiRequest<'getPuzzleSolutions'>, response: ApiResponse<'getPuzzleSolutions'>) => {
      sendJson(response, await answers.getSolutions(params.id, response.locals.caller));
    },
  );

  router.get(
    '/:id/image',
    async ({ params, query }: ApiRequest<'getPuzzleImage'>, response: ApiResponse<'getPuzzleImage'>) => {
      const { token: _, ...options } = query;
      sendText(response, 'image/svg+xml', await answers.drawImage(params.id, options, response.locals.caller));
    },
  );

  router.get(
    '/:id/sheet',
    async ({ params, query }: ApiRequest<'getPuzzleSheet'>, response: ApiResponse<'getPuzzleSheet'>) => {
      sendText(response, 'text/html', await answers.renderSheet(params.id, query, response.locals.caller));
    },
  );

  router.get(
    '/:id/stats',
    async ({ params }: ApiRequest<'getPuzzleStats'>, response: ApiResponse<'getPuzzleStats'>) => {
      sendJson(response, await answers.getStats(params.id, response.locals.caller));
    },
  );

  router.post('/:id/attempts', async (request: ApiRequest<'startAttempt'>, response: ApiResponse<'startAttempt'>) => {
    const reply = await attempts.start(request.params.id, request.body, response.locals.caller);
    setLocation(request, response, `/boards/${reply.value.id}`);
    sendReply(response, reply);
  });

  router.get(
    '/:id/leaderboard',
    async ({ params, query }: ApiRequest<'getLeaderboard'>, response: ApiResponse<'getLeaderboard'>) => {
      await sendLeaderboard(response, await leaderboards.openForPuzzle(params.id, response.locals.caller), query);
    },
  );

  router.get('/:id/entries/:entryId', async ({ params }: ApiRequest<'getEntry'>, response: ApiResponse<'getEntry'>) => {
    sendJson(response, await leaderboards.getEntry(params.id, params.entryId, response.locals.caller));
  });

  router.delete(
    '/:id/entries/:entryId',
    async ({ params }: ApiRequest<'deleteEntry'>, response: ApiResponse<'deleteEntry'>) => {
      await leaderboards.removeEntry(params.id, params.entryId, response.locals.caller);
      response.status(204).end();
    },
  );

  return router;
}
