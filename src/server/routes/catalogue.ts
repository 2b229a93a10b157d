import { Router } from 'express';
import { RULE_SETS } from '../../engine/rules/presets.js';
import type { ApiRequest, ApiResponse } from '../middleware/context.js';
import type { Services } from '../services/index.js';
import { sendJson } from './send.js';

/** The rule sets, the dictionaries, the solver and the reader of word lists. */
export function createCatalogueRouter({ words }: Services): Router {
  const router = Router();

  router.post('/solve', async ({ query, body }: ApiRequest<'solve'>, response: ApiResponse<'solve'>) => {
    sendJson(response, await words.solve(body, query.echo, response.locals.caller));
  });

  router.post('/word-lists', async ({ body }: ApiRequest<'readWordList'>, response: ApiResponse<'readWordList'>) => {
    sendJson(response, await words.readWordList(body, response.locals.caller));
  });

  router.get('/rules', (_request: ApiRequest<'listRules'>, response: ApiResponse<'listRules'>) => {
    sendJson(response, { rules: Object.values(RULE_SETS) });
  });

  router.get(
    '/dictionaries',
    async (_request: ApiRequest<'listDictionaries'>, response: ApiResponse<'listDictionaries'>) => {
      sendJson(response, await words.listDictionaries());
    },
  );

  router.get(
    '/dictionaries/:name/words/:word',
    async ({ params }: ApiRequest<'lookUpWord'>, response: ApiResponse<'lookUpWord'>) => {
      sendJson(response, await words.lookUp(params.name, params.word));
    },
  );

  return router;
}
