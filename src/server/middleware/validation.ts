import { ApiError } from '../errors.js';
import type { Middleware } from './context.js';

/** Validates a request against its operation. It also answers OPTIONS, and any path or method that the contract lacks. */
export const validateRequest: Middleware = (request, response, next) => {
  const { operation, pathParameters } = response.locals;
  const { validators, route, allow } = operation;
  if (!validators) {
    if (allow === undefined) {
      // Throws a URIError, which is a 400, if a broken % escape kept the path from matching.
      decodeURIComponent(request.path);
      throw new ApiError('not-found', 'No route matches this path. /docs lists the API.');
    }
    response.setHeader('Allow', allow);
    if (request.method === 'OPTIONS') return response.status(204).end();
    throw new ApiError('method-not-allowed', `${route} does not support ${request.method}. Its methods are ${allow}.`);
  }
  if (request.url.includes('?')) {
    // Express parses the query anew on each access, which would lose the converted values.
    Object.defineProperty(request, 'query', { value: { ...request.query }, configurable: true });
    validators.query?.(request.query);
  }
  validators.body?.(request.body);
  validators.path?.(pathParameters);
  next();
};
