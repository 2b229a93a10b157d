import express, { type Express } from 'express';
import { createInvalidOptionError } from '../engine/errors.js';
import { checkApiKey, identifyCaller } from './middleware/auth.js';
import { batchRequests } from './middleware/batching.js';
import { readBody } from './middleware/body.js';
import { handleCors } from './middleware/cors.js';
import { handleErrors } from './middleware/errors.js';
import { setDefaultHeaders } from './middleware/headers.js';
import { readIdempotencyKey } from './middleware/idempotency.js';
import { logRequests } from './middleware/logging.js';
import { passOnUnmatched } from './middleware/mounting.js';
import { identifyOperation } from './middleware/operation.js';
import { limitRate } from './middleware/rate-limit.js';
import { validateRequest } from './middleware/validation.js';
import { createBoardsRouter } from './routes/boards.js';
import { createCatalogueRouter } from './routes/catalogue.js';
import { createHealthRouter } from './routes/health.js';
import { createPagesRouter } from './routes/pages.js';
import { createPlayersRouter } from './routes/players.js';
import { createPuzzlesRouter } from './routes/puzzles.js';
import { createRoomsRouter } from './routes/rooms.js';
import { createSeriesRouter, createDailyRouter } from './routes/series.js';
import { Services } from './services/index.js';
import type { Resources } from './services/resources.js';

export function buildApp(resources: Resources): Express {
  const { options, limits } = resources;
  const services = new Services(resources);
  const app = express().disable('x-powered-by').disable('etag');
  try {
    if (options.trustProxy !== undefined) app.set('trust proxy', options.trustProxy);
  } catch (error) {
    throw createInvalidOptionError(
      '/trustProxy',
      `"trustProxy" (--trust-proxy) is not valid: ${(error as Error).message}`,
    );
  }

  app.use(identifyOperation());
  app.use(passOnUnmatched(app, options.trustProxy === undefined));
  app.use(logRequests(resources));
  app.use(setDefaultHeaders(resources));
  app.use(handleCors(options.corsOrigins));
  app.use(identifyCaller(resources));
  app.use(limitRate(limits, services.parties));
  app.use(readBody(limits));
  app.use(batchRequests);
  app.use(checkApiKey(resources));
  app.use(validateRequest);
  app.use(readIdempotencyKey);

  app.use('/boards', createBoardsRouter(services));
  app.use('/puzzles', createPuzzlesRouter(services));
  app.use('/series', createSeriesRouter(services));
  app.use('/players', createPlayersRouter(services));
  app.use('/daily', createDailyRouter(services));
  app.use('/rooms', createRoomsRouter(services));
  app.use(createCatalogueRouter(services));
  app.use(createHealthRouter(resources));
  app.use(createPagesRouter());

  app.use(handleErrors(resources));
  return app;
}
