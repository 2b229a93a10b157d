import { Router } from 'express';
import type { ApiRequest, ApiResponse } from '../middleware/context.js';
import type { Services } from '../services/index.js';
import { sendLeaderboard } from './leaderboard.js';
import { setLocation, sendReply, sendJson } from './send.js';

/** `/series` */
export function createSeriesRouter({ series, leaderboards }: Services): Router {
  const router = Router();

  router.post('/', async (request: ApiRequest<'createSeries'>, response: ApiResponse<'createSeries'>) => {
    const reply = await series.create(request.body, response.locals.caller);
    setLocation(request, response, `/series/${reply.value.id}`);
    sendReply(response, reply);
  });

  router.get('/', async ({ query }: ApiRequest<'listSeries'>, response: ApiResponse<'listSeries'>) => {
    sendJson(response, await series.list(query, response.locals.caller));
  });

  router.get('/:id', async ({ params }: ApiRequest<'getSeries'>, response: ApiResponse<'getSeries'>) => {
    sendJson(response, await series.get(params.id, response.locals.caller));
  });

  router.patch('/:id', async ({ params, body }: ApiRequest<'updateSeries'>, response: ApiResponse<'updateSeries'>) => {
    sendJson(response, await series.update(params.id, body, response.locals.caller));
  });

  router.delete('/:id', async ({ params }: ApiRequest<'deleteSeries'>, response: ApiResponse<'deleteSeries'>) => {
    await series.delete(params.id, response.locals.caller);
    response.status(204).end();
  });

  router.get(
    '/:id/current',
    async ({ params }: ApiRequest<'getCurrentPuzzle'>, response: ApiResponse<'getCurrentPuzzle'>) => {
      sendJson(response, await series.getCurrentPuzzle(params.id, response.locals.caller));
    },
  );

  router.get(
    '/:id/puzzles',
    async ({ params, query }: ApiRequest<'listSeriesPuzzles'>, response: ApiResponse<'listSeriesPuzzles'>) => {
      sendJson(response, await series.listPuzzles(params.id, query, response.locals.caller));
    },
  );

  router.get(
    '/:id/puzzles/:date',
    async ({ params }: ApiRequest<'getDatedPuzzle'>, response: ApiResponse<'getDatedPuzzle'>) => {
      sendJson(response, await series.getDatedPuzzle(params.id, params.date, response.locals.caller));
    },
  );

  router.get(
    '/:id/leaderboard',
    async ({ params, query }: ApiRequest<'getSeriesLeaderboard'>, response: ApiResponse<'getSeriesLeaderboard'>) => {
      await sendLeaderboard(
        response,
        await leaderboards.openForSeries(params.id, query, response.locals.caller),
        query,
      );
    },
  );

  return router;
}

/** `/daily` */
export function createDailyRouter({ series }: Services): Router {
  return Router().get(
    '/:date',
    async ({ params, query }: ApiRequest<'getDaily'>, response: ApiResponse<'getDaily'>) => {
      sendJson(response, await series.getDaily(params.date, query.dictionary, response.locals.caller));
    },
  );
}
