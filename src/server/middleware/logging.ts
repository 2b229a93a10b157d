import type { Resources } from '../services/resources.js';
import type { Middleware } from './context.js';

/** As in nginx: the connection closed before the reply. */
const CLIENT_CLOSED_STATUS = 499;

/** Logs and measures each request by its route. Its URL would hold a game's id, and perhaps a token. */
export function logRequests({ logger, metrics }: Resources): Middleware {
  return ({ method }, response, next) => {
    const startedAt = performance.now();
    response.on('close', () => {
      const ms = performance.now() - startedAt;
      const status = response.headersSent ? response.statusCode : CLIENT_CLOSED_STATUS;
      const labels = { method, route: response.locals.operation.route, status };
      metrics.observeRequest(labels, ms / 1000);
      logger.info({ ...labels, ms: Math.round(ms * 100) / 100 }, 'request');
    });
    next();
  };
}
