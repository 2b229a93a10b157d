import { Router } from 'express';
import type { ApiRequest, ApiResponse } from '../middleware/context.js';
import type { Services } from '../services/index.js';
import { createEventStream } from './event-stream.js';
import { sendJson, sendReply, sendText, setLocation } from './send.js';

/** `/boards`. Routes are tried in order, so the most frequent come first. */
export function createBoardsRouter({ games, parties, puzzles, attempts }: Services): Router {
  const router = Router();

  router.post('/:id/paths', async ({ params, body }: ApiRequest<'playPath'>, response: ApiResponse<'playPath'>) => {
    const move = 'path' in body ? ({ type: 'path', ...body } as const) : ({ type: 'word', ...body } as const);
    sendReply(response, await games.playWord(params.id, move, response.locals.caller));
  });

  router.post('/:id/clicks', async ({ params, query, body }: ApiRequest<'click'>, response: ApiResponse<'click'>) => {
    sendReply(response, await games.click(params.id, { type: 'click', ...body }, response.locals.caller, query.short));
  });

  router.post('/', async (request: ApiRequest<'createBoard'>, response: ApiResponse<'createBoard'>) => {
    const reply = await games.create(request.body, response.locals.caller);
    setLocation(request, response, `/boards/${reply.value.id}`);
    sendReply(response, reply);
  });

  router.get('/:id', async ({ params }: ApiRequest<'getBoard'>, response: ApiResponse<'getBoard'>) => {
    sendJson(response, await games.get(params.id, response.locals.caller));
  });

  router.delete('/:id', async ({ params }: ApiRequest<'deleteBoard'>, response: ApiResponse<'deleteBoard'>) => {
    await games.delete(params.id, response.locals.caller);
    response.status(204).end();
  });

  router.post('/:id/start', async ({ params, body }: ApiRequest<'startBoard'>, response: ApiResponse<'startBoard'>) => {
    sendReply(response, await games.runCommand(params.id, { type: 'start', ...body }, response.locals.caller));
  });

  router.post('/:id/done', async ({ params, body }: ApiRequest<'sayDone'>, response: ApiResponse<'sayDone'>) => {
    sendReply(response, await games.runCommand(params.id, { type: 'done', ...body }, response.locals.caller));
  });

  router.post('/:id/end', async ({ params, body }: ApiRequest<'endBoard'>, response: ApiResponse<'endBoard'>) => {
    sendReply(response, await games.runCommand(params.id, { type: 'end', ...body }, response.locals.caller));
  });

  router.post('/:id/reset', async ({ params, body }: ApiRequest<'resetBoard'>, response: ApiResponse<'resetBoard'>) => {
    sendReply(response, await games.reset(params.id, body, response.locals.caller));
  });

  router.get(
    '/:id/solutions',
    async ({ params }: ApiRequest<'getSolutions'>, response: ApiResponse<'getSolutions'>) => {
      sendJson(response, await games.getSolutions(params.id, response.locals.caller));
    },
  );

  router.get('/:id/hints', async ({ params }: ApiRequest<'getHints'>, response: ApiResponse<'getHints'>) => {
    sendJson(response, await games.getHints(params.id, response.locals.caller));
  });

  router.post('/:id/hints', async ({ params, body }: ApiRequest<'revealHint'>, response: ApiResponse<'revealHint'>) => {
    sendReply(response, await games.revealHint(params.id, body, response.locals.caller));
  });

  router.get('/:id/image', async ({ params, query }: ApiRequest<'getImage'>, response: ApiResponse<'getImage'>) => {
    const { token: _, ...options } = query;
    sendText(response, 'image/svg+xml', await games.drawImage(params.id, options, response.locals.caller));
  });

  router.get('/:id/events', async ({ params, query }: ApiRequest<'getEvents'>, response: ApiResponse<'getEvents'>) => {
    const { caller } = response.locals;
    await games.subscribe(
      params.id,
      createEventStream(response, caller.getDisconnectSignal(), query.heartbeat),
      caller,
    );
  });

  router.post('/:id/players', async ({ params, body }: ApiRequest<'joinBoard'>, response: ApiResponse<'joinBoard'>) => {
    sendReply(response, await parties.join(params.id, body, response.locals.caller));
  });

  router.delete(
    '/:id/players/:playerId',
    async ({ params }: ApiRequest<'removePlayer'>, response: ApiResponse<'removePlayer'>) => {
      await parties.remove(params.id, params.playerId, response.locals.caller);
      response.status(204).end();
    },
  );

  router.post(
    '/:id/heartbeat',
    async ({ params }: ApiRequest<'sendHeartbeat'>, response: ApiResponse<'sendHeartbeat'>) => {
      sendJson(response, await parties.claimHost(params.id, 'host', response.locals.caller));
    },
  );

  router.post('/:id/takeover', async ({ params }: ApiRequest<'takeOver'>, response: ApiResponse<'takeOver'>) => {
    sendJson(response, await parties.claimHost(params.id, 'member', response.locals.caller));
  });

  router.post(
    '/:id/name',
    async ({ params, body }: ApiRequest<'renameAttempt'>, response: ApiResponse<'renameAttempt'>) => {
      sendReply(response, await attempts.rename(params.id, body.name, response.locals.caller));
    },
  );

  router.post(
    '/:id/challenge',
    async (request: ApiRequest<'createChallenge'>, response: ApiResponse<'createChallenge'>) => {
      const reply = await puzzles.createChallenge(request.params.id, request.body, response.locals.caller);
      setLocation(request, response, `/puzzles/${reply.value.id}`);
      sendReply(response, reply);
    },
  );

  return router;
}
